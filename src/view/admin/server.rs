//! A server's settings and its log.

use crate::api::admin::{Action, Press};
use crate::api::{Card, Language, Line, RoleId, Span, Timestamp, Tone};
use crate::view::{Page, marked, say, word};

/// What a use of the settings changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Nothing,
    /// It named a role, from which Discord still hides the command.
    Role,
    Other,
}

/// An entry of the log. Whoever has been erased is `None`.
#[derive(Clone, Debug)]
pub struct Logged {
    pub at: Timestamp,
    pub action: Action,
    pub moderator: Option<Span>,
    pub subject: Option<Span>,
    pub detail: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// That of shared boards, if it has been set.
    pub language: Option<Language>,
    pub moderator_role: Option<RoleId>,
    pub uploads: bool,
    pub private_runs: bool,
    pub monthly_seasons: bool,
    pub open_cups: bool,
}

pub fn settings(language: Language, settings: Settings, saved: Saved) -> Card {
    let Settings {
        language: of_boards,
        moderator_role: role,
        uploads,
        private_runs,
        monthly_seasons,
        open_cups,
    } = settings;
    let title = if saved == Saved::Nothing { "admin-settings" } else { "admin-settings-saved" };
    let of_boards = word(language, "language", of_boards.map_or("automatic", Language::word));
    let unhide = |role| say!(language, "admin-unhide-steps", role = Span::Role(role));
    Card::new(Tone::Info, marked("⚙️", say!(language, title)))
        .line(say!(language, "admin-settings-language", language = of_boards))
        .line(match role {
            Some(role) => say!(language, "admin-settings-role", role = Span::Role(role)),
            None => say!(language, "admin-settings-no-role"),
        })
        .line(say!(language, if uploads { "admin-uploads-on" } else { "admin-uploads-off" }))
        .line(say!(language, if private_runs { "admin-private-on" } else { "admin-private-off" }))
        .line(say!(
            language,
            if monthly_seasons { "admin-monthly-on" } else { "admin-monthly-off" }
        ))
        .line(say!(language, if open_cups { "admin-cups-open" } else { "admin-cups-closed" }))
        .field(say!(language, "admin-unhide"), role.filter(|_| saved == Saved::Role).map(unhide))
}

pub fn log(language: Language, page: Page, entries: Vec<Logged>) -> Card {
    let empty = entries.is_empty().then(|| say!(language, "admin-log-empty"));
    let card = Card::new(Tone::Info, marked("📜", say!(language, "admin-log")))
        .lines(entries.into_iter().map(|entry| line(language, entry)))
        .lines(empty);
    page.turn(language, card, Press::LogPage)
}

fn line(language: Language, Logged { at, action, moderator, subject, detail }: Logged) -> Line {
    let who = |person: Option<Span>| person.map_or_else(|| say!(language, "someone"), Line::from);
    let key = format!("admin-did-{}", action.word());
    let deed = say!(language, &key, moderator = who(moderator), player = who(subject));
    let detail = (!detail.is_empty()).then(|| detail.into());
    Line::join([Span::Relative(at).into(), deed].into_iter().chain(detail), " · ")
}
