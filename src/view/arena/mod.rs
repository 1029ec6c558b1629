//! A duel, told a step at a time: mottos, terrain, line-ups, clashes and verdict.

mod clashes;
mod refusal;

use super::habitat::habitat_emoji;
use super::records::{self, Fight, Member, Step, Who, colour};
use super::{marked, next, say, word};
use crate::api::arena::Press;
use crate::api::{Budget, Button, Card, Field, Language, Line, PlaybackId, Scene, Span, Tone};
use crate::content::Ability;
use crate::rules::arena::{Duel, Pairing};
use crate::rules::creature::Fighter;
use crate::rules::rating::record::Kind;
use crate::rules::team::Potential;
use crate::rules::{Side, Sides};
use crate::session::fight_log::DuelLog;
pub use refusal::Refused;

/// The most beats that a card shows. A solo duel has no more than these.
const LOG: usize = 3;

pub struct DuelScreens {
    language: Language,
    fight: Fight,
    duel: Duel,
    line_ups: Sides<Vec<Fighter>>,
    members: Sides<Vec<Member>>,
    replay: bool,
}

/// One step of the fighting.
struct Exchange {
    lines: Vec<Line>,
    /// How many pairings are over once it has been told.
    fought: usize,
}

impl DuelScreens {
    pub fn new(language: Language, fight: Fight, DuelLog { line_ups, duel }: DuelLog) -> Self {
        let members = Sides::from_fn(|side| {
            let member =
                |(at, it): (_, &Fighter)| fight.corners[side].member(at, it.build.element());
            line_ups[side].iter().enumerate().map(member).collect()
        });
        Self { language, fight, duel, line_ups, members, replay: false }
    }

    /// The same in private, saying when it was fought.
    #[must_use]
    pub fn replayed(self) -> Self {
        Self { replay: true, ..self }
    }

    /// Every step before the verdict, of the show with this number.
    pub fn steps(&self, playback: PlaybackId) -> Vec<Step> {
        let language = self.language;
        let skip = if self.replay { Press::ReplayResult } else { Press::Result };
        let result = Button::new(say!(language, "records-result"), skip(self.fight.id, playback));
        let opening = self
            .card(Tone::Battle, self.title())
            .lines(self.mottos())
            .line(records::stakes(language, self.fight.stakes))
            .buttons([result.emoji("⏩")]);
        let arena = self.illustrated(opening.clone().line(self.terrain()), &[]);
        let fighting = Card { body: vec![self.terrain()], ..arena.clone() };
        let mut steps = vec![
            Step { card: opening, news: Vec::new() },
            Step { card: arena, news: vec![self.terrain()] },
        ];
        // A phone has room for one team at a time.
        let together = if self.fight.kind == Kind::Solo { 2 } else { 1 };
        for sides in Side::BOTH.chunks(together) {
            let card = self.with_line_ups(fighting.clone(), sides);
            let listed = card.fields.iter().flat_map(|it| [&it.name].into_iter().chain(&it.lines));
            steps.push(Step { news: listed.cloned().collect(), card });
        }
        let beats = self.beats();
        for (at, &Exchange { ref lines, fought }) in beats.iter().enumerate() {
            let pairings = &self.duel.pairings[..fought];
            let card = Side::BOTH.into_iter().fold(fighting.clone(), |card, side| {
                card.field(self.heading(side), [self.standing(side, pairings)])
            });
            let card = self.with_log(self.illustrated(card, pairings), &beats[..=at]);
            steps.push(Step { card, news: lines.clone() });
        }
        steps
    }

    fn card(&self, tone: Tone, title: Line) -> Card {
        Card { public: !self.replay, ..Card::new(tone, title) }
    }

    /// The last step, which stays in the channel and is therefore short.
    pub fn verdict(&self) -> Step {
        let (language, winner) = (self.language, self.duel.verdict.winner);
        let (tone, title) = match winner {
            Some(side) => (
                if side == Side::Home { Tone::Victory } else { Tone::Defeat },
                marked("🏆", say!(language, "duel-won", winner = self.who(side))),
            ),
            None => (Tone::Info, marked("⚖️", say!(language, "duel-drawn"))),
        };
        let spoils = Side::BOTH.into_iter().filter_map(|side| {
            let prize = self.fight.prize(side);
            Some(records::spoils(self.who(side), side, self.fight.corners[side].rated?, prize))
        });
        let mut card = self.card(tone, title).lines(spoils);
        if card.body.is_empty() {
            card = card.line(self.title());
        }
        let budget = if self.replay { Budget::Screen } else { Budget::Result };
        let card = card.line(records::short_stakes(language, self.fight.stakes)).budget(budget);
        let card = card.buttons(self.next_steps()).lines_if_room([self.reason()]);
        // A front end that scrolls has room for the reason in any case.
        let news = Vec::from_iter(Some(self.reason()).filter(|reason| !card.body.contains(reason)));
        Step { card, news }
    }

    fn title(&self) -> Line {
        let (home, away) = (self.who(Side::Home), self.who(Side::Away));
        marked("⚔️", say!(self.language, "records-versus", home = home, away = away))
    }

    fn mottos(&self) -> impl Iterator<Item = Line> {
        let language = self.language;
        let mottos = Side::BOTH.into_iter().filter_map(move |side| {
            let motto = match &self.fight.corners[side].who {
                Who::Player(persona) | Who::Double(persona) => persona.motto(language),
                Who::StandIn(_) => Span::Quote(say!(language, "duel-house-motto").to_string()),
                Who::Erased => return None,
            };
            let line = say!(language, "duel-motto", who = self.who(side), motto = motto);
            Some(marked(colour(side), line))
        });
        let when = Span::Relative(self.fight.ended_at);
        let replay = self.replay.then(|| marked("🎞️", say!(language, "duel-replay", when = when)));
        replay.into_iter().chain(mottos)
    }

    fn terrain(&self) -> Line {
        let (language, terrain) = (self.language, self.duel.terrain);
        let habitat = Span::Strong(word(language, "habitat", terrain.habitat.word()));
        let line = match terrain.host {
            Some(host) => {
                say!(language, "duel-terrain-of", habitat = habitat, host = self.who(host))
            }
            None => say!(language, "duel-terrain-random", habitat = habitat),
        };
        marked(habitat_emoji(terrain.habitat), line)
    }

    /// Adds the picture of those who stand after these pairings.
    fn illustrated(&self, card: Card, pairings: &[Pairing]) -> Card {
        let (language, terrain) = (self.language, self.duel.terrain.habitat);
        let figure = |member: &Member| member.look.figure(member.portrait.clone());
        let Sides { home, away } = Sides::from_fn(|side| {
            let members = self.members[side].iter().enumerate();
            Vec::from_iter(
                members
                    .filter(|&(at, _)| !has_fallen(side, at, pairings))
                    .map(|(_, it)| figure(it)),
            )
        });
        let habitat = word(language, "habitat", terrain.word());
        let description = say!(language, "duel-picture", habitat = habitat);
        card.scene(Scene::LineUps { terrain, home, away }, description)
    }

    fn with_line_ups(&self, card: Card, sides: &[Side]) -> Card {
        sides.iter().fold(card, |card, &side| {
            let potential = Potential::of(&self.line_ups[side]);
            let Potential { attack, defence, gear } = potential;
            let bar = Span::Potential { attack, defence, gear }.into();
            let total = say!(self.language, "duel-potential", total = potential.total());
            let members = (0..self.members[side].len()).map(|at| self.member_line(side, at, &[]));
            card.field(self.heading(side), members.chain([total, bar]))
        })
    }

    /// Who is left on a side after these pairings.
    fn standing(&self, side: Side, pairings: &[Pairing]) -> Line {
        let face = |(at, member): (_, &Member)| {
            Line::from(if has_fallen(side, at, pairings) { "💀" } else { &member.look.emoji })
        };
        match self.members[side].as_slice() {
            [_] => self.member_line(side, 0, pairings),
            members => Line::join(members.iter().enumerate().map(face), " "),
        }
    }

    fn member_line(&self, side: Side, at: usize, pairings: &[Pairing]) -> Line {
        let (look, fighter) = (&self.members[side][at].look, &self.line_ups[side][at]);
        if has_fallen(side, at, pairings) {
            return marked("💀", look.title(self.language));
        }
        let (attack, defence) = (fighter.attack(), fighter.defence());
        let mut line = look.label(self.language) + format!(" ⚔️{attack} 🛡️{defence}");
        if fighter.build.habitat() == self.duel.terrain.habitat {
            line += format!(" {}+1", habitat_emoji(self.duel.terrain.habitat));
        }
        match fighter.build.ability() {
            Ability::None => line,
            Ability::ExtremeSpeed => line + " 💨",
            Ability::KaitosAttack => line + " 🎲",
        }
    }

    /// Adds as many of the last beats as fit. They are shown whole, since half of one would tell
    /// only one side's advantages.
    fn with_log(&self, mut card: Card, beats: &[Exchange]) -> Card {
        for shown in (1..=LOG).rev() {
            let earlier = beats.len().saturating_sub(shown);
            let told = beats[earlier..].iter().flat_map(|beat| beat.lines.iter().cloned());
            let lines = (earlier > 0).then(|| Line::from("…")).into_iter().chain(told).collect();
            card.log = Some(Field { name: say!(self.language, "duel-log"), lines });
            if card.fits() {
                break;
            }
        }
        card
    }

    fn next_steps(&self) -> [Button; 3] {
        let (language, id) = (self.language, self.fight.id);
        [
            Button::new(say!(language, "duel-again"), Press::Again(id)).primary(),
            Button::new(say!(language, "records-replay"), Press::Replay(id)),
            next::home(language),
        ]
    }

    fn heading(&self, side: Side) -> Line {
        let heading = marked(colour(side), self.who(side));
        match &self.fight.corners[side].team {
            Some(team) => heading + " · " + Span::from(team),
            None => heading,
        }
    }

    fn who(&self, side: Side) -> Span {
        self.fight.corners[side].who.name(self.language)
    }
}

fn has_fallen(side: Side, at: usize, pairings: &[Pairing]) -> bool {
    pairings
        .iter()
        .any(|pairing| pairing.positions[side] == at && !pairing.clash.showings[side].survived)
}
