//! A server's settings and its log.

use crate::api::admin::{Action, Press};
use crate::api::admin::{Purpose, Step, Switch};
use crate::api::{Button, ChannelId, MenuEntry, PlayerId};
use crate::api::{Card, Language, Line, RoleId, Span, Timestamp, Tone};
use crate::view::{Page, marked, say, word};
use crate::view::{locals, next};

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

#[derive(Clone, Debug)]
pub struct Settings {
    /// That of shared boards, if it has been set.
    pub language: Option<Language>,
    pub moderator_role: Option<RoleId>,
    pub channel: Option<ChannelId>,
    pub ping_role: Option<RoleId>,
    pub log_channel: Option<ChannelId>,
    /// The switches that are on.
    pub on: Vec<Switch>,
}

impl Settings {
    pub(super) fn switch_line(&self, language: Language, switch: Switch) -> Line {
        say!(
            language,
            &format!(
                "admin-{}-{}",
                switch.word(),
                if self.on.contains(&switch) { "on" } else { "off" }
            )
        )
    }

    pub(super) fn language_line(&self, language: Language) -> Line {
        say!(
            language,
            "admin-settings-language",
            language =
                word(language, "language", self.language.map_or("automatic", Language::word))
        )
    }

    pub(super) fn channel_line(&self, language: Language, purpose: Purpose) -> Line {
        match if purpose == Purpose::Game { self.channel } else { self.log_channel } {
            Some(channel) => say!(
                language,
                &format!("admin-{}-channel", purpose.word()),
                channel = Span::Channel(channel)
            ),
            None => say!(language, &format!("admin-no-{}-channel", purpose.word())),
        }
    }
}

pub fn settings(language: Language, settings: &Settings, saved: Saved) -> Card {
    let title = if saved == Saved::Nothing { "admin-settings" } else { "admin-settings-saved" };
    let (role, card) =
        (settings.moderator_role, Card::new(Tone::Info, marked("⚙️", say!(language, title))));
    let card = card.line(settings.language_line(language)).line(match role {
        Some(role) => say!(language, "admin-settings-role", role = Span::Role(role)),
        None => say!(language, "admin-settings-no-role"),
    });
    let unhide = |role| say!(language, "admin-unhide-steps", role = Span::Role(role));
    let channels = Purpose::ALL.iter().map(|&it| settings.channel_line(language, it));
    let ping =
        settings.ping_role.map(|role| say!(language, "admin-ping-role", role = Span::Role(role)));
    card.field(say!(language, "admin-unhide"), role.filter(|_| saved == Saved::Role).map(unhide))
        .buttons([setup_button(language)])
        .lines_if_room(
            channels
                .chain(ping)
                .chain(Switch::ALL.iter().map(|&it| settings.switch_line(language, it))),
        )
}

fn setup_button(language: Language) -> Button {
    Button::new(say!(language, "setup-title"), Press::Setup(Step::Channel)).emoji("⚙️")
}

pub fn tools_button(language: Language) -> Button {
    Button::new(say!(language, "admin-tools"), Press::Open).emoji("🛠️")
}

/// Where a moderator's screens begin.
pub fn tools(language: Language) -> Card {
    let entry = |key, emoji, press| MenuEntry::new(say!(language, key), press).emoji(emoji);
    Card::new(Tone::Info, marked("🛠️", say!(language, "admin-tools")))
        .line(say!(language, "admin-tools-about"))
        .menu(
            say!(language, "admin-tools-menu"),
            [
                entry("players-title", "👥", Press::PlayersPage(None, 1)),
                entry("admin-tools-battles", "⚔️", Press::BattlesPage(1)),
                entry("locals-title", locals::EMOJI, Press::SpeciesPage(1)),
                entry("bin-title", "🗑️", Press::Bins(1)),
                entry("admin-log", "📜", Press::LogPage(1)),
            ],
        )
        .buttons([setup_button(language).primary(), next::home(language)])
}

/// An entry, as the log's channel gets it. `player` is the one whom it is about.
pub fn mirrored(
    language: Language,
    entry: Logged,
    more: Option<Line>,
    player: Option<PlayerId>,
) -> Card {
    let tone = if entry.action == Action::Report { Tone::Warning } else { Tone::Info };
    let sheet = player.map(|id| Button::new(say!(language, "admin-sheet"), Press::Sheet(id)));
    Card::note(tone, line(language, entry)).lines(more).buttons(sheet)
}

pub fn log(language: Language, page: Page, entries: Vec<Logged>) -> Card {
    let empty = entries.is_empty().then(|| say!(language, "admin-log-empty"));
    let card = Card::new(Tone::Info, marked("📜", say!(language, "admin-log")))
        .lines(entries.into_iter().map(|entry| line(language, entry)))
        .lines(empty);
    page.turn(language, card, Press::LogPage)
}

pub(super) fn line(
    language: Language,
    Logged { at, action, moderator, subject, detail }: Logged,
) -> Line {
    let who = |person: Option<Span>| person.map_or_else(|| say!(language, "someone"), Line::from);
    let key = format!("admin-did-{}", action.word());
    let deed = say!(language, &key, moderator = who(moderator), player = who(subject));
    let detail = (!detail.is_empty()).then(|| detail.into());
    Line::join([Span::Relative(at).into(), deed].into_iter().chain(detail), " · ")
}
