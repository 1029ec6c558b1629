//! A battle's events as sentences.

use super::{Ongoing, Rivals, colour, outcome};
use crate::api::trainer::Press;
use crate::api::{Call, Card, ChannelId, Field, Language, Line, Span, Tone};
use crate::rules::Side;
use crate::rules::Sides;
use crate::rules::trainer::{Event, MatchUp, Who};
use crate::session::trainer::Entry;
use crate::session::trainer::clock::{LAPSES_TO_FORFEIT, Lapse, Reminder};
use crate::view::{Page, Persona, marked, name, next, say};

pub fn line(rivals: Rivals, entry: Entry) -> Line {
    match entry {
        Entry::Event(event) => told(rivals, event),
        Entry::Lapsed(side, count) => lapsed(rivals.language, rivals.name(side), count),
    }
}

pub(super) fn lapsed(language: Language, trainer: Line, count: u8) -> Line {
    marked(
        "⏰",
        say!(
            language,
            "trainer-log-lapsed",
            trainer = trainer,
            count = count,
            most = LAPSES_TO_FORFEIT
        ),
    )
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

/// The reminder for the trainers who keep a battle waiting, with what a lapse would do to each.
/// `played` is the message for one that does not forfeit.
pub fn reminder(
    language: Language,
    people: Sides<Option<&Persona>>,
    Reminder { late, deadline }: Reminder,
    played: &str,
) -> Call {
    let late = Side::BOTH.into_iter().filter_map(|side| people[side].zip(late[side]));
    let sentence = |(trainer, lapse): (&Persona, Lapse)| {
        let key = match lapse {
            Lapse::Played => played,
            Lapse::Forfeit => "trainer-reminder-forfeit",
        };
        say!(language, key, trainer = trainer.mention(), when = Span::Relative(deadline))
    };
    let users = late.clone().map(|(trainer, _)| trainer.user).collect();
    Call { users, line: Line::join(late.map(sentence), " ") }
}

/// The last turn, with the lapses that led to it and whatever has followed it.
fn tail(ongoing: Ongoing<'_>) -> Option<impl Iterator<Item = Entry>> {
    let log = ongoing.session.log();
    let began =
        log.iter().rposition(|entry| matches!(entry, Entry::Event(Event::TurnBegan { .. })))?;
    let lapses = log[..began].iter().rev().take_while(|entry| matches!(entry, Entry::Lapsed(..)));
    let entries = log[began - lapses.count()..began].iter().chain(&log[began + 1..]).copied();
    Some(entries.filter(|entry| !matches!(entry, Entry::Event(Event::Ended(_)))))
}

pub(super) fn last_turn(ongoing: Ongoing) -> Option<Field> {
    let lines = tail(ongoing)?.map(|entry| line(ongoing.rivals, entry)).chain([Line::default()]);
    Some(Field { name: Line::default(), lines: lines.collect() })
}

pub(super) fn last_turn_in_brief(ongoing: Ongoing) -> Option<Field> {
    let line = Line::join(tail(ongoing)?.map(|entry| brief(ongoing.rivals, entry)), " · ");
    Some(Field { name: Line::default(), lines: vec![line] })
}

/// An entry with faces in place of names.
fn brief(rivals: Rivals, entry: Entry) -> Line {
    let language = rivals.language;
    let of =
        |who: Who, line: Line| marked(&[colour(who.side), &rivals.look(who).emoji].concat(), line);
    let Entry::Event(event) = entry else { return line(rivals, entry) };
    match event {
        Event::Hit { who, used, damage, .. } => of(
            who,
            say!(language, "trainer-brief-hit", used = name(language, used), damage = damage),
        ),
        Event::Missed { who, .. } => of(who, say!(language, "brief-missed")),
        Event::Switched { who, .. } | Event::SentOut { who } => {
            of(who, say!(language, "trainer-brief-in"))
        }
        Event::Drained { who, amount, .. } => of(who, format!("💚 +{amount}").into()),
        Event::Recoiled { who, damage, .. } => of(who, format!("💢 −{damage}").into()),
        Event::Suffered { who, damage, .. } => of(who, format!("🤢 −{damage}").into()),
        Event::Weakened { who } => of(who, say!(language, "trainer-weakened")),
        Event::Afflicted { who } => of(who, say!(language, "trainer-ailing")),
        Event::Fainted { who } => of(who, say!(language, "trainer-fainted")),
        Event::TurnBegan { .. } | Event::Ended(_) => told(rivals, event),
    }
}

pub fn page(ongoing: Ongoing, wanted: u32) -> Card {
    let (language, log) = (ongoing.rivals.language, ongoing.session.log());

    let card = Card::new(Tone::Info, marked("📜", ongoing.rivals.versus()))
        .lines(log.is_empty().then(|| say!(language, "trainer-log-empty")))
        .buttons([next::back(language, Press::More(ongoing.id))]);
    let lines = log.iter().map(|&entry| vec![line(ongoing.rivals, entry)]);
    Page::fill(language, card, lines, wanted, |number| Press::LogPage(ongoing.id, number))
}

/// Tells a trainer, where the board was, that their rival has taken it to `channel`.
pub fn moved(language: Language, trainer: &Persona, channel: ChannelId) -> Call {
    let channel = Span::Channel(channel);
    trainer.call(say!(language, "trainer-moved", trainer = trainer.mention(), channel = channel))
}
