//! A battle's events as sentences.

use super::{Ongoing, Rivals, colour, outcome};
use crate::api::trainer::Press;
use crate::api::{Card, ChannelId, Field, Language, Line, Span, Timestamp, Tone};
use crate::rules::Side;
use crate::rules::trainer::{Event, MatchUp, Who};
use crate::session::trainer::Entry;
use crate::session::trainer::clock::LAPSES_TO_FORFEIT;
use crate::view::{Page, Persona, marked, name, say};

const PAGE: u32 = 25;

pub fn line(rivals: Rivals, entry: Entry) -> Line {
    match entry {
        Entry::Event(event) => told(rivals, event),
        Entry::Lapsed(side, count) => {
            let (trainer, most) = (rivals.name(side), LAPSES_TO_FORFEIT);
            marked(
                "⏰",
                say!(
                    rivals.language,
                    "trainer-log-lapsed",
                    trainer = trainer,
                    count = count,
                    most = most
                ),
            )
        }
    }
}

pub(super) fn told(rivals: Rivals, event: Event) -> Line {
    let language = rivals.language;
    // Most sentences are about one creature.
    macro_rules! of {
        ($who:expr, $emoji:expr, $key:expr $(, $name:ident = $value:expr)*) => {
            marked($emoji, say!(language, $key, creature = rivals.creature($who) $(, $name = $value)*))
        };
    }
    match event {
        Event::TurnBegan { turn } => say!(language, "trainer-log-turn", turn = turn).strong(),
        Event::Switched { who, from } => {
            let trainer = rivals.name(who.side);
            let from = rivals.creature(Who { position: from, ..who });
            of!(who, colour(who.side), "trainer-log-switched", trainer = trainer, from = from)
        }
        Event::SentOut { who } => {
            of!(who, colour(who.side), "trainer-log-sent-out", trainer = rivals.name(who.side))
        }
        Event::Missed { who, used } => {
            of!(who, colour(who.side), "trainer-log-missed", used = name(language, used))
        }
        Event::Hit { who, used, match_up, kaito, damage, .. } => {
            let (key, used) = (hit_key(match_up), name(language, used));
            let hit = of!(who, colour(who.side), key, used = used, damage = damage);
            let kaito = (kaito > 0).then(|| say!(language, "trainer-log-kaito", bonus = kaito));
            Line::join([hit].into_iter().chain(kaito), " ")
        }
        Event::Drained { who, amount, .. } => of!(who, "💚", "trainer-log-drained", hp = amount),
        Event::Recoiled { who, damage, .. } => of!(who, "💢", "trainer-log-recoiled", hp = damage),
        Event::Suffered { who, damage, .. } => of!(who, "🤢", "trainer-log-suffered", hp = damage),
        Event::Weakened { who } => of!(who, "🔻", "trainer-log-weakened"),
        Event::Afflicted { who } => of!(who, "🤢", "trainer-log-afflicted"),
        Event::Fainted { who } => {
            of!(who, "💀", "trainer-log-fainted", trainer = rivals.name(who.side))
        }
        Event::Ended(ending) => marked("🏁", outcome::verdict(rivals, ending)),
    }
}

fn hit_key(match_up: MatchUp) -> &'static str {
    match match_up {
        MatchUp::Superior => "trainer-log-hit-superior",
        MatchUp::Even => "trainer-log-hit",
        MatchUp::Inferior => "trainer-log-hit-inferior",
    }
}

/// The news of a choice that is still secret.
pub fn chosen(rivals: Rivals, side: Side) -> Line {
    marked(colour(side), say!(rivals.language, "trainer-log-chosen", trainer = rivals.name(side)))
}

/// The reminder for a trainer who keeps their rival waiting.
pub fn reminder(language: Language, trainer: &Persona, deadline: Timestamp) -> Line {
    say!(language, "trainer-reminder", trainer = trainer.mention(), when = Span::Relative(deadline))
}

/// The last turn, with the lapses that led to it and whatever has followed it.
pub(super) fn tail(ongoing: Ongoing) -> Option<Field> {
    let log = ongoing.session.log();
    let began =
        log.iter().rposition(|entry| matches!(entry, Entry::Event(Event::TurnBegan { .. })))?;
    let lapses = log[..began].iter().rev().take_while(|entry| matches!(entry, Entry::Lapsed(..)));
    let entries = log[began - lapses.count()..began].iter().chain(&log[began + 1..]);
    let entries = entries.filter(|entry| !matches!(entry, Entry::Event(Event::Ended(_))));
    Some(Field {
        name: marked("📜", line(ongoing.rivals, log[began])),
        lines: entries.map(|&entry| line(ongoing.rivals, entry)).collect(),
    })
}

pub fn page(ongoing: Ongoing, wanted: u32) -> Card {
    let (language, log) = (ongoing.rivals.language, ongoing.session.log());
    let page = Page::nearest(wanted, log.len() as u32, PAGE);
    let card = Card::new(Tone::Info, marked("📜", ongoing.rivals.versus()))
        .lines(page.of(log).map(|&entry| line(ongoing.rivals, entry)))
        .lines(log.is_empty().then(|| say!(language, "trainer-log-empty")));
    page.turn(language, card, |number| Press::LogPage(ongoing.id, number))
}

/// Tells a trainer, where the board was, that their rival has taken it to `channel`.
pub fn moved(language: Language, trainer: &Persona, channel: ChannelId) -> Line {
    say!(language, "trainer-moved", trainer = trainer.mention(), channel = Span::Channel(channel))
}
