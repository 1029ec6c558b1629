//! The screens of an adventure.

mod aim;
pub mod board;
pub mod clear;
mod controls;
pub mod fighters;
mod fit;
mod fork;
mod gains;
pub mod hero;
pub mod leaving;
pub mod log;
pub mod more;
pub mod moves;
mod offers;
mod outcome;
pub mod outing;
pub mod panel;
pub mod party;
mod recap;
pub mod refusal;
pub mod saves;
mod scene;
pub mod tiers;
pub mod trail;

use super::{Persona, effects, marked, name, say};
use crate::api::Span;
use crate::api::adventure::{Control, Press};
use crate::api::{BattleId, Budget, Card, Language, Line, Tone};
use crate::content::Key;
use crate::content::adventure::Titan;
use crate::content::adventure::{Item, snare};
use crate::rules::adventure::{Companion, Foe, Hero, HeroState, Seat, Spoils, Tier, Way, Who};
use crate::rules::look::Look;
use crate::session::adventure::Session;
use crate::view::locals::Shown;

/// The mark of a line of help.
const HELP: &str = "💡";

/// An adventure with the people in it, as its screens need it.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    pub language: Language,
    pub id: BattleId,
    pub session: &'a Session,
    /// Whether only its player sees its board.
    pub private: bool,
    /// Whoever has or had a seat and is still known.
    pub personas: &'a [(Seat, Persona)],
    /// What the members own.
    pub heroes: &'a [Hero],
    /// Where an undo leads, for a run that a load has just set down.
    pub undo: Option<saves::Point>,
    pub prospects: &'a Prospects,
}

/// What the members could do outside this run.
#[derive(Clone, Debug, Default)]
pub struct Prospects {
    /// The highest tier that one of them has opened.
    pub highest_tier: Tier,
    /// Their companions that may evolve.
    pub evolving: Vec<Look>,
    /// How the server's own species in the present round look. Every board shows that.
    pub locals: Vec<Shown>,
}

impl<'a> Run<'a> {
    pub fn persona(self, seat: Seat) -> Option<&'a Persona> {
        self.personas.iter().find(|(known, _)| *known == seat).map(|(_, persona)| persona)
    }

    /// A hero's alias, or "Someone" once their player has been erased.
    pub fn alias(self, seat: Seat) -> Line {
        self.persona(seat).map_or_else(|| say!(self.language, "someone"), |it| it.name().into())
    }

    pub fn aliases(self, seats: &[Seat]) -> Line {
        Line::join(seats.iter().map(|&seat| self.alias(seat)), ", ")
    }

    /// The name of the companion in one of a hero's places.
    pub fn companion(self, seat: Seat, place: u8) -> Line {
        let hero = self.session.run().and_then(|run| run.hero(seat));
        let place = hero.and_then(|hero| hero.kit.companions.get(usize::from(place)));
        let look = place.map(|place| self.session.look(seat, &place.companion));
        look.map(|look| look.name(self.language).into()).unwrap_or_default()
    }

    /// What a companion's talent does for this hero.
    fn talent(self, hero: &HeroState, companion: &Companion) -> Line {
        let terms = self.session.run().map(|run| run.terms()).unwrap_or_default();
        effects::talent_for(self.language, companion, hero, terms)
    }

    pub fn foe(self, number: u8) -> Option<&'a Foe> {
        self.session.round()?.foe(number)
    }

    fn titan(self) -> Option<Key<Titan>> {
        if let Way::Titan(titan, _) = self.session.round()?.way() { Some(titan) } else { None }
    }

    fn local(self, foe: &Foe) -> Option<&'a Shown> {
        self.prospects
            .locals
            .iter()
            .find(|it| foe.local.is_some_and(|local| local.id == it.local.id))
    }

    /// A titan and a server's own species only borrow a species' numbers.
    pub fn is_what_it_seems(self, foe: &Foe) -> bool {
        self.titan().is_none() && self.local(foe).is_none()
    }

    fn foe_name(self, foe: &Foe) -> Line {
        match (self.titan(), self.local(foe)) {
            (Some(titan), _) => name(self.language, titan).into(),
            (_, Some(local)) => Span::Name(local.name.clone()).into(),
            _ => name(self.language, foe.species).into(),
        }
    }

    fn foe_emoji(self, foe: &Foe) -> &'a str {
        let own = self.titan().map(|it| &it.get().emoji).or(self.local(foe).map(|it| &it.emoji));
        own.unwrap_or(&foe.species.get().emoji)
    }

    /// A fighter's name, as the log gives it.
    pub fn name(self, who: Who) -> Line {
        match who {
            Who::Hero(seat) => self.alias(seat),
            Who::Foe(number) => self.foe(number).map(|foe| self.foe_name(foe)).unwrap_or_default(),
        }
    }

    /// A fighter's name, a creature's behind its number.
    pub fn label(self, who: Who) -> Line {
        match who {
            Who::Hero(_) => self.name(who),
            Who::Foe(number) => Line::from(format!("({number}) ")) + self.name(who),
        }
    }

    /// Nothing can be tamed in a run from a save, so it has no use for a snare.
    pub fn allows(self, item: Key<Item>) -> bool {
        item != snare() || self.session.spoils() == Spoils::All
    }

    /// Whether the run is over after a round of this kind, so that its boons are of no use.
    fn ends_with(self, way: Way) -> bool {
        self.session.attempt().is_some() && matches!(way, Way::Guardian(_))
    }

    /// A board with only its title.
    fn board(self, tone: Tone, title: Line) -> Card {
        let budget = if self.session.is_party() { Budget::Shared } else { Budget::Screen };
        Card { public: !self.private, budget, ..Card::new(tone, title) }
    }

    /// Whether the hero has never had one of this creature's species.
    fn is_new_to(self, seat: Seat, foe: u8) -> bool {
        self.session.member(seat).is_some_and(|member| member.new_foes.contains(&foe))
    }

    /// A board's title, with any tier but the first.
    fn title(self, emoji: &str, title: Line) -> Line {
        let tier = Some(self.session.tier()).filter(|tier| tier.number() > 0);
        let tier = tier.map(|tier| tiers::tier_name(self.language, tier));
        let tier = self.session.attempt().map(|_| say!(self.language, "trail-name")).or(tier);
        marked(emoji, Line::join([title].into_iter().chain(tier).chain(self.exp_only()), " · "))
    }

    fn exp_only(self) -> Option<Line> {
        (self.session.spoils() == Spoils::ExpOnly).then(|| say!(self.language, "board-exp-only"))
    }

    fn greeting(self) -> Vec<Line> {
        let persona = self.session.greeted().and_then(|seat| self.persona(seat));
        let lines = |it: &Persona| {
            [say!(self.language, "board-welcome", hero = it.name()), it.motto(self.language).into()]
        };
        persona.into_iter().flat_map(lines).collect()
    }

    /// Who seems to be away.
    fn overdue_line(self) -> Option<Line> {
        let away = Some(self.session.overdue()).filter(|seats| !seats.is_empty())?;
        Some(say!(self.language, "board-overdue", heroes = self.aliases(&away)))
    }

    fn press(self, control: Control) -> Press {
        Press::Board(self.id, self.session.prompt(), control)
    }
}
