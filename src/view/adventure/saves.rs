//! Saving and loading.

use crate::api::adventure::{Origin, Press};
use crate::api::{self, Button, Card, File, Language, Line, Span, Timestamp, Tone};
use crate::rules::adventure::levels::level_at;
use crate::view::refusal::echo;
use crate::view::{Refusal, marked, question, say};

pub const SLOTS: u8 = 3;

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub number: u8,
    pub exp: u64,
    pub round: u32,
    pub saved_at: Timestamp,
}

fn slot_lines(language: Language, slots: &[Slot]) -> impl Iterator<Item = Line> {
    (1..=SLOTS).map(move |number| match slots.iter().find(|slot| slot.number == number) {
        None => say!(language, "slot-empty", slot = number),
        Some(slot) => say!(
            language,
            "slot-full",
            slot = number,
            level = level_at(slot.exp),
            round = slot.round,
            when = Span::Relative(slot.saved_at)
        ),
    })
}

pub fn saved(language: Language, number: u8, slots: &[Slot]) -> Card {
    Card::new(Tone::Victory, marked("💾", say!(language, "saved-title", slot = number)))
        .lines(slot_lines(language, slots))
        .line(Line::default())
        .line(say!(language, "saved-hint"))
}

pub fn saved_to_file(language: Language, file: File) -> Card {
    let line = say!(language, "saved-file", file = Span::Name(file.name.clone()));
    Card { file: Some(file), ..Card::note(Tone::Victory, marked("💾", line)) }
}

/// Asks which save to give up, when every slot is taken.
pub fn which_slot(language: Language, slots: &[Slot]) -> Card {
    let replace =
        |slot: u8| Button::new(say!(language, "slot-replace", slot = slot), Press::SaveOver(slot));
    let cancel = Button::new(say!(language, "cancel"), api::Press::Cancel);
    Card::note(Tone::Warning, say!(language, "slots-taken"))
        .lines(slot_lines(language, slots))
        .buttons((1..=SLOTS).map(replace).chain([cancel]))
}

pub fn lower_level(language: Language, origin: Origin, from_exp: u64, to_exp: u64) -> Card {
    let key = if origin == Origin::Undo { "undo-lowers" } else { "load-lowers" };
    let line = say!(language, key, from = level_at(from_exp), to = level_at(to_exp));
    question(language, line, say!(language, "load-anyway"), Press::LoadAnyway(origin, from_exp))
}

pub fn loaded(language: Language, exp: u64) -> Card {
    Card::note(Tone::Info, say!(language, "loaded", level = level_at(exp)))
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NoSuchSlot(i64),
    NothingWon,
    NoSaves,
    EmptySlot(u8, Vec<Slot>),
    NothingToUndo,
    MidRound,
    InParty,
    /// The hero's EXP is not what it was when the question was asked.
    Outdated,
    /// The file is not JSON, or not a save: the parser's words for what and where.
    NotASave(String),
    NewerFile(u32),
    ImpossibleFile {
        field: &'static str,
        most: u64,
    },
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NoSuchSlot(slot) => say!(language, "refused-slot", slot = *slot, slots = SLOTS),
            Self::NothingWon => say!(language, "refused-save-now"),
            Self::NoSaves => say!(language, "refused-no-saves"),
            Self::EmptySlot(slot, _) => say!(language, "refused-empty-slot", slot = *slot),
            Self::NothingToUndo => say!(language, "refused-no-undo"),
            Self::MidRound => say!(language, "refused-load-mid-round"),
            Self::InParty => say!(language, "refused-load-in-party"),
            Self::Outdated => say!(language, "refused-load-outdated"),
            Self::NotASave(detail) => {
                say!(language, "refused-not-a-save", detail = crate::text::shorten(detail, 200))
            }
            Self::NewerFile(version) => say!(language, "refused-newer-save", version = *version),
            Self::ImpossibleFile { field, most } => {
                say!(language, "refused-impossible-save", field = echo(field), most = *most)
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        let Self::EmptySlot(_, slots) = self else { return Vec::new() };
        let load = |slot: &Slot| {
            let label = say!(language, "slot-load", slot = slot.number, level = level_at(slot.exp));
            Button::new(label, Press::Load(Origin::Slot(slot.number)))
        };
        slots.iter().map(load).collect()
    }
}
