//! The screens of trainer battles and the league.

pub mod board;
pub mod challenge;
mod controls;
pub mod draft;
pub mod league;
pub mod lobby;
pub mod log;
pub mod more;
pub mod outcome;
pub mod refusal;
pub mod replay;
pub mod squads;

use super::records::{Who as Identity, colour};
use super::{Persona, marked, say, word};
use crate::api::{BattleId, Card, Language, Line, Scene, Span};
use crate::picture::Portrait;
use crate::rules::look::Look;
use crate::rules::rating::record::StandIn;
use crate::rules::trainer::{Squad, Who};
use crate::rules::{Side, Sides, team};
use crate::session::trainer::Session;

/// One side of a battle, as it is shown.
#[derive(Clone, Debug)]
pub struct Trainer {
    pub identity: Identity,
    /// In line-up order.
    pub looks: [Look; team::SIZE],
    /// The uploaded picture of the creature that is out.
    pub portrait: Option<Portrait>,
}

/// Both trainers, and the language that they are told of in.
#[derive(Clone, Copy, Debug)]
pub struct Rivals<'a> {
    pub language: Language,
    pub trainers: &'a Sides<Trainer>,
}

/// A battle under way, as its screens need it.
#[derive(Clone, Copy, Debug)]
pub struct Ongoing<'a> {
    pub rivals: Rivals<'a>,
    pub id: BattleId,
    pub session: &'a Session,
}

impl<'a> Rivals<'a> {
    pub fn persona(self, side: Side) -> Option<&'a Persona> {
        match &self.trainers[side].identity {
            Identity::Player(persona) => Some(persona),
            Identity::StandIn(_) | Identity::Double(_) | Identity::Erased => None,
        }
    }

    pub fn name(self, side: Side) -> Line {
        self.trainers[side].identity.name(self.language).into()
    }

    /// A trainer's name behind the colour of their buttons.
    fn heading(self, side: Side) -> Line {
        marked(colour(side), self.name(side))
    }

    fn motto(self, side: Side) -> Option<Line> {
        let stock = |whose| Span::Quote(word(self.language, "trainer-motto", whose));
        Some(Line::from(match &self.trainers[side].identity {
            Identity::Player(persona) | Identity::Double(persona) => persona.motto(self.language),
            Identity::StandIn(StandIn::Computer(level)) => stock(level.word()),
            Identity::StandIn(StandIn::Leader(it)) if it.is_known() => stock(it.as_str()),
            Identity::StandIn(StandIn::House | StandIn::Leader(_)) | Identity::Erased => {
                return None;
            }
        }))
    }

    fn look(self, who: Who) -> &'a Look {
        &self.trainers[who.side].looks[who.position]
    }

    fn creature(self, who: Who) -> Span {
        self.look(who).name(self.language)
    }

    fn versus(self) -> Line {
        let Sides { home, away } = Sides::from_fn(|side| self.name(side));
        say!(self.language, "trainer-versus", home = home, away = away)
    }

    /// Adds the picture of the two creatures that are out, unless one of them has fainted.
    fn face_off(self, card: Card, squads: &Sides<Squad>) -> Card {
        if Side::BOTH.iter().any(|&side| squads[side].active().has_fainted()) {
            return card;
        }
        let out = Sides::from_fn(|side| Who { side, position: squads[side].out });
        let Sides { home, away } =
            out.map(|who| self.look(who).figure(self.trainers[who.side].portrait.clone()));
        let names = out.map(|who| self.creature(who));
        let description =
            say!(self.language, "trainer-scene", home = names.home, away = names.away);
        card.scene(Scene::FaceOff { home, away }, description)
    }
}

impl Ongoing<'_> {
    fn squads(self) -> Sides<Squad> {
        Sides::from_fn(|side| self.session.battle().field()[side])
    }
}
