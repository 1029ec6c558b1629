//! The screens of `/creature`.

pub mod card;
pub mod design;
pub mod lists;
mod look;
mod refusal;
pub mod search;
pub mod training;

use crate::api::creature::{Control, Press};
use crate::api::{Button, CreatureId, Language, Line};
use crate::rules::creature::Fighter;
use crate::rules::look::Look;
use crate::view::say;
pub use look::{move_detail, move_line};
pub use refusal::Refused;

/// A creature in brief.
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub id: CreatureId,
    pub look: Look,
    pub fighter: Fighter,
    pub record: Record,
}

/// How a creature or a team has done in the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub rating: i64,
}

impl Brief {
    fn press(&self, control: Control) -> Press {
        Press::Own(self.id, control)
    }

    /// Its element and its numbers, with what gear adds: `💧 HP 380 · ATK 6+1 · DEF 5`.
    pub fn stats(&self, language: Language) -> Line {
        let (fighter, build) = (self.fighter, self.fighter.build);
        let with_gear = |own: u8, total: u8| match total - own {
            0 => own.to_string(),
            bonus => format!("{own}+{bonus}"),
        };
        let stats = say!(
            language,
            "creature-stats",
            hp = build.hp(),
            attack = with_gear(build.attack(), fighter.attack()),
            defence = with_gear(build.defence(), fighter.defence())
        );
        super::marked(build.element().emoji(), stats)
    }
}

impl Record {
    pub fn line(self, language: Language) -> Line {
        let Self { wins, losses, draws, rating } = self;
        say!(
            language,
            "creature-record",
            rating = rating,
            wins = wins,
            losses = losses,
            draws = draws
        )
    }
}

/// A line that belongs to the one above it, in a list.
pub fn beneath(line: Line) -> Line {
    Line::from("└ ") + line
}

/// Marks a creature that is not ready.
pub const RESTING: &str = "💤";

pub fn list_button(language: Language) -> Button {
    Button::new(say!(language, "creature-list-button"), Press::List).emoji("🐾")
}
