//! What the daily trail has that other runs lack: its terms, its score, and its replay.

use std::time::Duration;

use super::{Run, board, log, recap};
use crate::api::adventure::{Mode, Press};
use crate::api::records::{self, Leaderboard};
use crate::api::{Button, ButtonStyle, Card, Language, Line, PlaybackId, Span, Timestamp, Tone};
use crate::rules::adventure::{Mark, Record, Trail};
use crate::session::adventure::{Attempt, Entry};
use crate::view::records::Step;
use crate::view::{Persona, Refusal, effects, marked, name, next, say};

pub const EMOJI: &str = "🗺️";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    /// `/start` was given a tier for it.
    OwnTier,
    /// The day is too long ago, or its try has been erased.
    Gone,
    /// A try from before an upgrade no longer plays as it did.
    RulesChanged,
    /// A control of a board that is out of date.
    Stale,
    /// `/flee` could mean the try or another run.
    TwoRuns,
    NoSave,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::OwnTier => say!(language, "trail-own-tier"),
            Self::NoSave => say!(language, "trail-no-save"),
            Self::Gone => say!(language, "trail-gone"),
            Self::RulesChanged => say!(language, "trail-rules-changed"),
            Self::Stale => say!(language, "trail-stale"),
            Self::TwoRuns => say!(language, "trail-two-runs"),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        vec![play_button(language)]
    }
}

/// What stands between two rounds in place of a hero's gains.
pub(super) fn standing(run: Run, attempt: Attempt) -> Vec<Line> {
    let language = run.language;
    match run.session.trail_record().filter(|record| !record.marks.is_empty()) {
        Some(record) => vec![progress(language, record)],
        None => {
            let lent = run.heroes.iter().flat_map(|hero| &hero.companions);
            let lent = lent.map(|it| run.session.look(Trail::SEAT, it).label(language));
            vec![
                say!(language, if attempt.scored { "trail-scored" } else { "trail-practice" }),
                say!(language, "trail-lent", companions = Line::join(lent, ", ")),
                twist(language, attempt),
            ]
        }
    }
}

pub(super) fn twist(language: Language, attempt: Attempt) -> Line {
    let twist = attempt.trail.twist;
    marked(&twist.emoji, Span::Strong(name(language, twist)))
        + " · "
        + effects::twist(language, twist)
}

fn progress(language: Language, record: &Record) -> Line {
    let marks: String = record.marks.iter().map(|mark| mark.emoji()).collect();
    let score = say!(language, "trail-score", score = record.score);
    if marks.is_empty() { score } else { marked(&marks, score) }
}

/// The last board of a try, however it ended.
pub fn result(run: Run) -> Card {
    let (language, record) =
        (run.language, run.session.trail_record().cloned().unwrap_or_default());
    let (tone, emoji, title) = match record.marks.last() {
        Some(Mark::Cleared) => (Tone::Victory, "👑", "trail-cleared"),
        Some(Mark::Lost) => (Tone::Defeat, "💀", "log-lost"),
        _ => (Tone::Info, "🏃", "fled-title"),
    };
    let attempt = run.session.attempt();
    let scored = attempt.filter(|it| it.scored);
    let share = scored.map(|it| {
        Button::new(say!(language, "board-share"), Press::ShareTrail(it.day))
            .style(ButtonStyle::Success)
    });
    let again = Button::new(say!(language, "trail-practise"), Press::Start(Some(Mode::Daily)));
    let card = run
        .board(tone, run.title(emoji, say!(language, title)))
        .line(progress(language, &record))
        .line(say!(language, if scored.is_some() { "trail-counted" } else { "trail-not-counted" }))
        .buttons(share.into_iter().chain([ranking_button(language), again, next::home(language)]));
    if tone == Tone::Info { card } else { recap::add_to_ending(run, card) }
}

/// It tells how each round went, and nothing of what was met.
pub fn shared(language: Language, by: &Persona, day: i64, record: &Record) -> Card {
    // At noon, it is the same date nearly everywhere.
    let noon = Timestamp::start_of_day(day) + Duration::from_hours(12);
    Card::new(Tone::Info, marked(EMOJI, say!(language, "trail-name")))
        .line(Line::from(by.name()) + " · " + Span::Date(noon))
        .line(progress(language, record))
        .buttons([play_button(language).primary(), ranking_button(language)])
        .public()
}

/// One choice of a replay, on the board that followed it.
pub fn step(run: Run, news: &[Entry], playback: PlaybackId) -> Step {
    let day = run.session.attempt().map_or(0, |attempt| attempt.day);
    let skip = Button::new(say!(run.language, "trail-skip"), Press::TrailResult(day, playback));
    let board = if run.session.is_trail_over() { result(run) } else { board::board(run) };
    let footer = say!(run.language, "trail-replaying");
    let card = Card { rows: Vec::new(), scene: None, footer, ..board };
    Step { card: card.buttons([skip.emoji("⏩")]), news: log::news(run, news) }
}

/// The end of a replay.
pub fn replayed(language: Language, by: &Persona, day: i64, record: &Record) -> Step {
    Step { card: shared(language, by, day, record).button(next::home(language)), news: Vec::new() }
}

pub fn play_button(language: Language) -> Button {
    Button::new(say!(language, "trail-name"), Press::Start(Some(Mode::Daily))).emoji(EMOJI)
}

pub fn replay_button(language: Language, day: i64) -> Button {
    Button::new(say!(language, "trail-replay"), Press::ReplayTrail(day)).emoji("🎞️")
}

fn ranking_button(language: Language) -> Button {
    Button::new(say!(language, "ranking-button"), records::Press::Ranking(Leaderboard::Daily))
}
