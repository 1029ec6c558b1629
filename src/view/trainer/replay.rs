//! A finished battle, told again a turn at a time.

use super::{Rivals, Trainer, log, outcome, squads};
use crate::api::trainer::Press;
use crate::api::{Button, Card, Field, Language, Line, PlaybackId, Tone};
use crate::rules::trainer::Event;
use crate::rules::{Side, Sides};
use crate::session::trainer::replay::Turn;
use crate::view::records::{Fight, Step};
use crate::view::{marked, next, say};

#[derive(Clone, Copy, Debug)]
pub struct Replay<'a> {
    pub language: Language,
    pub fight: &'a Fight,
    /// The opening, and then each turn.
    pub turns: &'a [Turn<'a>],
}

impl Replay<'_> {
    /// A card for each turn, whose button skips the show with this number to its end.
    pub fn steps(self, playback: PlaybackId) -> Vec<Step> {
        let skip = Button::new(
            say!(self.language, "trainer-result"),
            Press::Result(self.fight.id, playback),
        );
        let step = |turn| {
            let Step { card, news } = self.step(turn);
            Step { card: card.buttons([skip.clone().emoji("⏭️")]), news }
        };
        self.turns.iter().map(step).collect()
    }

    pub fn last(self) -> Step {
        let (language, fight) = (self.language, self.fight);
        let ending = self.turns.last().and_then(|turn| match turn.events.last()? {
            Event::Ended(ending) => Some((turn, *ending)),
            _ => None,
        });
        let card = ending.map_or_else(Card::default, |(turn, ending)| {
            let rivals = Rivals { language, trainers: &self.trainers(turn) };
            let ratings = fight.corners.as_ref().map(|corner| corner.rated);
            outcome::result(rivals, ending, fight.stakes, ratings, fight.cut_short)
        });
        let buttons = [outcome::replay_button(language, fight.id), next::home(language)];
        let card = card.buttons(buttons);
        Step { card, news: Vec::new() }
    }

    fn step(self, turn: &Turn) -> Step {
        let rivals = Rivals { language: self.language, trainers: &self.trainers(turn) };
        let title = say!(self.language, "trainer-replay");
        let mut card = Card::new(Tone::Battle, marked("🎞️", title));
        for side in Side::BOTH {
            let squad = &turn.squads[side];
            card = card
                .line(rivals.heading(side) + " " + squads::team(rivals, side, squad))
                .lines(rivals.motto(side).filter(|_| turn.events.is_empty()))
                .lines(squads::standing(rivals, side, squad));
        }
        let told = turn.events.iter().filter(|event| !matches!(event, Event::Ended(_)));
        let news: Vec<Line> = told.map(|&event| log::told(rivals, event)).collect();
        card.log = news.split_first().map(|(heading, lines)| Field {
            name: marked("📜", heading.clone()),
            lines: lines.to_vec(),
        });
        Step { card: rivals.face_off(card, &turn.squads), news }
    }

    fn trainers(self, turn: &Turn) -> Sides<Trainer> {
        Sides::from_fn(|side| {
            let (corner, squad) = (&self.fight.corners[side], &turn.squads[side]);
            let member = |at: usize| corner.member(at, squad.members[at].fighter.build.element());
            Trainer {
                identity: corner.who.clone(),
                looks: std::array::from_fn(|at| member(at).look),
                portrait: member(squad.out).portrait,
            }
        })
    }
}
