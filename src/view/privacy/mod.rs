//! The screens of `/data`, and of any import.

mod refusal;

use super::{Persona, marked, question, say};
use crate::api::privacy::Press;
use crate::api::{Card, File, Language, Line, Span, Tone};
use crate::rules::adventure::levels::level_at;
pub use refusal::{Breach, Refused, Rule};

/// What an import brought.
#[derive(Clone, Debug)]
pub struct Imported {
    pub who: Persona,
    pub exp: u64,
    pub creatures: usize,
    pub teams: usize,
    /// Because the server has turned uploads off.
    pub pictures_left_out: usize,
}

/// Why an erased account's id is still stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kept {
    pub for_ban: bool,
    /// Today's limits count it.
    pub for_today: bool,
    /// For how long the moderators' log names them, if it does.
    pub log_days: Option<u64>,
}

impl Kept {
    fn reasons(self, language: Language) -> impl Iterator<Item = Line> {
        let log = self.log_days.map(|days| say!(language, "data-kept-log", days = days));
        let today = self.for_today.then(|| say!(language, "data-kept-today"));
        self.for_ban.then(|| say!(language, "data-only-ban")).into_iter().chain(log).chain(today)
    }
}

/// `left_out` is how many rows had no room in the file.
pub fn exported(language: Language, file: File, left_out: u32) -> Card {
    let key = if left_out == 0 { "data-export-whole" } else { "data-export-cut" };
    let card = Card::new(Tone::Info, marked("📦", say!(language, "data-export-title")))
        .line(say!(language, key, file = Span::Name(file.name.clone()), rows = left_out))
        .line(say!(language, "data-export-hint"));
    Card { file: Some(file), ..card }
}

pub fn ask_to_erase(language: Language, yes: Press) -> Card {
    question(language, say!(language, "data-question"), say!(language, "data-delete"), yes)
        .line(say!(language, "data-question-hint"))
}

pub fn erased(language: Language, kept: Kept) -> Card {
    Card::note(Tone::Info, marked("✅", say!(language, "data-erased")))
        .lines(kept.reasons(language))
        .lines((!kept.for_ban).then(|| say!(language, "data-erased-hint")))
}

pub fn imported(language: Language, imported: &Imported) -> Card {
    let Imported { ref who, exp, creatures, teams, pictures_left_out: pictures } = *imported;
    Card::new(Tone::Victory, marked("📦", say!(language, "import-done", player = who.name())))
        .line(say!(
            language,
            "import-summary",
            level = level_at(exp),
            creatures = creatures,
            teams = teams
        ))
        .lines((pictures > 0).then(|| say!(language, "import-no-pictures", pictures = pictures)))
}
