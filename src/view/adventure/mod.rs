//! The screens of an adventure.

mod aim;
pub mod board;
mod controls;
pub mod fighters;
pub mod hero;
pub mod leaving;
pub mod log;
mod outcome;
pub mod party;
pub mod refusal;
pub mod saves;

use super::{Persona, marked, name, say};
use crate::api::adventure::{Control, Press};
use crate::api::{BattleId, Language, Line};
use crate::content::Key;
use crate::content::adventure::{Item, snare};
use crate::rules::adventure::{Foe, Hero, Seat, Spoils, Who};
use crate::session::adventure::Session;

/// An adventure with the people in it, as its screens need it.
#[derive(Clone, Copy, Debug)]
pub struct Run<'a> {
    pub language: Language,
    pub id: BattleId,
    pub session: &'a Session,
    /// Whoever has or had a seat and is still known.
    pub personas: &'a [(Seat, Persona)],
    /// What the members own.
    pub heroes: &'a [Hero],
    /// Where an undo leads, for a run that a load has just set down.
    pub undo: Option<saves::Point>,
}

impl<'a> Run<'a> {
    pub fn persona(self, seat: Seat) -> Option<&'a Persona> {
        self.personas.iter().find(|(known, _)| *known == seat).map(|(_, persona)| persona)
    }

    /// A hero's alias, or "Someone" once their player has been erased.
    pub fn alias(self, seat: Seat) -> Line {
        self.persona(seat).map_or_else(|| say!(self.language, "someone"), |it| it.name().into())
    }

    pub fn belongings(self, seat: Seat) -> Option<&'a Hero> {
        self.heroes.iter().find(|hero| hero.seat == seat)
    }

    pub fn foe(self, number: u8) -> Option<&'a Foe> {
        self.session.round()?.foe(number)
    }

    /// A fighter's name, as the log gives it.
    pub fn name(self, who: Who) -> Line {
        match who {
            Who::Hero(seat) => self.alias(seat),
            Who::Foe(number) => self
                .foe(number)
                .map(|foe| name(self.language, foe.species))
                .unwrap_or_default()
                .into(),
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

    /// A board's title, which says so if the run earns EXP only.
    fn title(self, emoji: &str, title: Line) -> Line {
        let mark = match self.session.spoils() {
            Spoils::All => None,
            Spoils::ExpOnly => Some(say!(self.language, "board-exp-only")),
        };
        marked(emoji, Line::join([title].into_iter().chain(mark), " · "))
    }

    fn press(self, control: Control) -> Press {
        Press::Board(self.id, self.session.prompt(), control)
    }
}
