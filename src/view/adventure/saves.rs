//! Saving and loading.

use crate::api::adventure::{LoadFrom, Press};
use crate::api::{
    self, Button, Card, File, Language, Line, MenuEntry, Span, Timestamp, Tone, home,
};
use crate::rules::adventure::levels::level_at;
use crate::rules::adventure::limits::SLOTS;
use crate::view::file::Damage;
use crate::view::refusal::echo;
use crate::view::{Refusal, marked, next, question, say};

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub number: u8,
    pub exp: u64,
    pub round: u32,
    pub tier: u8,
    pub saved_at: Timestamp,
}

/// Where a load or an undo leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub exp: u64,
    pub next_round: u32,
}

pub(super) fn undo_button(language: Language, to: Point, press: Press) -> Button {
    let label = say!(language, "load-undo", level = level_at(to.exp), round = to.next_round);
    Button::new(label, press).emoji("↩️")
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
            tier = slot.tier,
            when = Span::Relative(slot.saved_at)
        ),
    })
}

/// The slots, with a way to save in each and to load those that are taken.
pub fn list(language: Language, slots: &[Slot], undo: Option<Point>) -> Card {
    let save =
        |slot: u8| MenuEntry::new(say!(language, "slot-save", slot = slot), Press::SaveOver(slot));
    Card::new(Tone::Info, marked("💾", say!(language, "saves-title")))
        .lines(slot_lines(language, slots))
        .line(say!(language, "saves-hint"))
        .line(exp_only(language))
        .menu(say!(language, "saves-save-menu"), (1..=SLOTS).map(save))
        .menu(
            say!(language, "saves-load-menu"),
            slots.iter().map(|it| load_button(language, it).into()),
        )
        .buttons(undo.map(|to| undo_button(language, to, Press::Load(LoadFrom::Undo))))
        .button(next::back(language, home::Press::Adventures))
}

fn load_button(language: Language, slot: &Slot) -> Button {
    let label = say!(language, "slot-load", slot = slot.number, level = level_at(slot.exp));
    Button::new(label, Press::Load(LoadFrom::Slot(slot.number)))
}

pub fn saved(language: Language, number: u8, slots: &[Slot]) -> Card {
    Card::new(Tone::Victory, marked("💾", say!(language, "saved-title", slot = number)))
        .lines(slot_lines(language, slots))
        .line(Line::default())
        .line(say!(language, "saved-hint"))
        .line(exp_only(language))
}

pub fn saved_to_file(language: Language, file: File) -> Card {
    let line = say!(language, "saved-file", file = Span::Name(file.name.clone()));
    Card { file: Some(file), ..Card::note(Tone::Victory, marked("💾", line)) }
        .line(exp_only(language))
}

pub(super) fn exp_only(language: Language) -> Line {
    marked("⚠️", say!(language, "camp-exp-only"))
}

/// Asks which save to give up, when every slot is taken.
pub fn which_slot(language: Language, slots: &[Slot]) -> Card {
    ask_for_slot(language, say!(language, "slots-taken"), slots)
}

/// Asks again, when the slot that was chosen may not hold what the question showed.
pub fn which_slot_now(language: Language, slots: &[Slot]) -> Card {
    ask_for_slot(language, say!(language, "slots-changed"), slots)
}

fn ask_for_slot(language: Language, question: Line, slots: &[Slot]) -> Card {
    let replace = |&Slot { number, exp, round, .. }: &Slot| {
        Button::new(
            say!(language, "slot-replace", slot = number),
            Press::Replace(number, exp, round),
        )
    };
    let cancel = Button::new(say!(language, "cancel"), api::Press::Cancel);
    Card::note(Tone::Warning, question)
        .lines(slot_lines(language, slots))
        .buttons(slots.iter().map(replace).chain([cancel]))
}

/// Asks a hero who has `exp` before a load that lowers their level.
pub fn ask_to_load(language: Language, from: LoadFrom, exp: u64, to: Point, undo: Point) -> Card {
    let line = say!(
        language,
        "load-lowers",
        from = level_at(exp),
        to = level_at(to.exp),
        level = level_at(undo.exp),
        round = undo.next_round
    );
    question(language, line, say!(language, "load-anyway"), Press::LoadAnyway(from, exp))
}

/// Asks before a load from `here` that no undo would return to, since it leads to `undo`.
pub fn ask_to_give_up(language: Language, from: LoadFrom, here: Point, undo: Point) -> Card {
    let line = say!(
        language,
        "load-gives-up",
        exp = here.exp,
        next = here.next_round,
        level = level_at(undo.exp),
        round = undo.next_round
    );
    question(language, line, say!(language, "load-anyway"), Press::LoadAnyway(from, here.exp))
}

pub fn ask_to_undo(language: Language, exp: u64, to: Point) -> Card {
    let line = say!(
        language,
        "undo-lowers",
        from = level_at(exp),
        had = exp,
        to = level_at(to.exp),
        exp = to.exp,
        round = to.next_round
    );
    question(language, line, say!(language, "undo-anyway"), Press::LoadAnyway(LoadFrom::Undo, exp))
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
    NotASave(Damage),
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
            Self::NotASave(damage) => {
                say!(language, "refused-not-a-save", detail = damage.reason(language))
            }
            Self::NewerFile(version) => say!(language, "refused-newer-save", version = *version),
            Self::ImpossibleFile { field, most } => {
                say!(language, "refused-impossible-save", field = echo(field), most = *most)
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        let Self::EmptySlot(_, slots) = self else { return Vec::new() };
        slots.iter().map(|slot| load_button(language, slot)).collect()
    }
}
