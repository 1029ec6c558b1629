//! What a board tells of the log: the last hero's move in full sentences, and the rest in brief.

use super::{Run, fit, log};
use crate::api::{Card, Field, Line};
use crate::rules::adventure::{Action, Event, Seat, Who};
use crate::session::adventure::Entry;
use crate::view::fit::lines as lines_of;
use crate::view::{effects, marked, name, say};

/// However much room there is, more brief notes than this are not read.
const BRIEFS: usize = 5;

/// Adds the last hero's move, and as much of what has happened since as there is room for. If
/// there is none even for the move, the picture gives way.
pub(super) fn add_to_fight(run: Run, card: &mut Card) {
    let entries = last_move(run.session.log());
    let deed = entries.iter().position(|entry| entry.event().is_some_and(is_deed));
    let mut lines = sentences(run, entries, deed);
    let needed: i32 = lines.iter().map(lines_of).sum();
    if card.room() < needed {
        card.scene = None;
        fit::make_room(card, needed);
    }
    let others = entries.iter().enumerate().filter(|&(place, _)| Some(place) != deed);
    let briefs = Vec::from_iter(others.filter_map(|(_, entry)| brief(run, entry.event()?)));
    let mut room = card.room() - needed;
    let mut latest = (briefs.len().saturating_sub(BRIEFS)..briefs.len()).map(|first| {
        let cut = (first > 0).then(|| Line::from("…"));
        Line::join(cut.into_iter().chain(briefs[first..].iter().cloned()), " · ")
    });
    if let Some(line) = latest.find(|line| lines_of(line) <= room) {
        room -= lines_of(&line);
        lines.push(line);
    }
    set_log(card, lines, room);
}

/// Adds how the round ended: who fell, and the blow if there is room for it. If there is none for
/// all who fell, it tells the last.
pub(super) fn add_to_ending(run: Run, mut card: Card) -> Card {
    let log = run.session.log();
    let is_end = |it: &Entry| matches!(it.event(), Some(Event::Won | Event::Lost));
    let entries = last_move(&log[..log.iter().position(is_end).unwrap_or(log.len())]);
    let is_fall =
        |it: &Entry| matches!(it.event(), Some(Event::Killed { .. } | Event::Died { .. }));
    let blow = entries.iter().rposition(is_fall).and_then(|fall| fall.checked_sub(1));
    let blow = blow.filter(|&it| matches!(entries[it].event(), Some(Event::Hit { .. })));
    let height = |lines: &[Line]| lines.iter().map(lines_of).sum::<i32>();
    let last_fall = entries.iter().rposition(is_fall);
    let brief = (0..).zip(entries).filter(|&(place, it)| !is_fall(it) || Some(place) == last_fall);
    let brief = sentences(run, &Vec::from_iter(brief.map(|(_, it)| it.clone())), None);
    if card.room() < height(&sentences(run, entries, None)) {
        card.body.retain(|line| !line.is_empty());
    }
    let mut fuller = [blow, None].into_iter().map(|deed| sentences(run, entries, deed));
    let lines = fuller.find(|lines| height(lines) <= card.room()).unwrap_or(brief);
    fit::make_room(&mut card, height(&lines));
    let room = card.room() - height(&lines);
    set_log(&mut card, lines, room);
    card
}

/// The log has no heading, and a blank line under it if there is `room`.
fn set_log(card: &mut Card, mut lines: Vec<Line>, room: i32) {
    if !lines.is_empty() {
        lines.extend((room > 0).then(Line::default));
        card.log = Some(Field { name: Line::default(), lines });
    }
}

/// The log from the beginning of the last hero's move.
fn last_move(log: &[Entry]) -> &[Entry] {
    let begins = |entry: &Entry| match entry.event() {
        Some(Event::Hit { by, with, .. } | Event::Missed { by, with, .. }) => {
            matches!((by, with), (Who::Hero(_), Action::Attack(_)))
        }
        Some(Event::Cast { .. } | Event::Used { .. } | Event::Called { .. }) => true,
        event => matches!(event, Some(Event::Guarded { .. } | Event::Covered { .. })),
    };
    let start = log.iter().rposition(begins).unwrap_or(0);
    let was_skipped = start > 0 && matches!(log[start - 1], Entry::Skipped(_));
    &log[start - usize::from(was_skipped)..]
}

/// Whether it can be what a hero's move was for.
fn is_deed(event: &Event) -> bool {
    matches!(
        event,
        Event::Hit { by: Who::Hero(_), .. }
            | Event::Missed { by: Who::Hero(_), .. }
            | Event::Recovered { .. }
            | Event::Guarded { .. }
            | Event::Covered { .. }
            | Event::BrokeFree { .. }
    )
}

/// The entry at `deed`, and those that change who is fighting or at what level.
fn sentences(run: Run, entries: &[Entry], deed: Option<usize>) -> Vec<Line> {
    let sentence = |(place, entry): (usize, &Entry)| match entry {
        // What a level opens is told for the first hero to reach it.
        &Entry::Event(Event::Levelled { hero, level }) if is_first_at(level, &entries[..place]) => {
            Some(log::line(run, entry) + opened(run, hero, &entries[place + 1..]))
        }
        Entry::Event(
            Event::Killed { .. }
            | Event::Died { .. }
            | Event::Tamed { .. }
            | Event::Bolted { .. }
            | Event::Levelled { .. },
        ) => Some(log::line(run, entry)),
        Entry::Event(_) if Some(place) != deed => None,
        _ => Some(log::line(run, entry)),
    };
    entries.iter().enumerate().filter_map(sentence).collect()
}

fn is_first_at(reached: u32, before: &[Entry]) -> bool {
    let mut events = before.iter().filter_map(Entry::event);
    !events.any(|event| matches!(*event, Event::Levelled { level, .. } if level == reached))
}

/// What a level has opened, from the entries that follow it.
fn opened(run: Run, seat: Seat, after: &[Entry]) -> Line {
    let gain = |entry: &Entry| match *entry.event()? {
        Event::Learned { hero, spell } if hero == seat => {
            Some(marked(&spell.emoji, name(run.language, spell)))
        }
        Event::Opened { hero, unlock } if hero == seat => {
            Some(effects::unlock(run.language, unlock))
        }
        _ => None,
    };
    after.iter().map_while(gain).fold(Line::default(), |line, gain| line + " · " + gain)
}

fn brief(run: Run, event: &Event) -> Option<Line> {
    let language = run.language;
    let foe = |number| run.foe(number).map_or("", |foe| run.foe_emoji(foe));
    let of_foe = |number, key| marked(foe(number), say!(language, key));
    Some(match *event {
        Event::Hit { by: Who::Foe(by), target, damage, .. } => {
            marked(foe(by), say!(language, "brief-hit", target = run.name(target), damage = damage))
        }
        Event::Hit { target: Who::Foe(number), damage, .. }
        | Event::Burned { foe: number, damage } => {
            marked(foe(number), say!(language, "brief-took", damage = damage))
        }
        Event::Missed { by: Who::Foe(by), .. } => of_foe(by, "brief-missed"),
        Event::Shelled { foe } => of_foe(foe, "brief-shelled"),
        Event::Mended { foe, .. } => of_foe(foe, "brief-mended"),
        Event::Rallied { foe, .. } => of_foe(foe, "brief-rallied"),
        Event::Enraged { foe, .. } => of_foe(foe, "brief-enraged"),
        Event::LostTurn { foe } => of_foe(foe, "brief-lost-turn"),
        Event::Sapped { mp, .. } => Line::from("−") + say!(language, "mp", mp = mp),
        Event::BoonActed { boon, .. } => marked(boon.family.emoji(), name(language, boon)),
        Event::TalentActed { talent, .. } => marked(&talent.emoji, name(language, talent)),
        Event::Dropped { item, .. } | Event::Found { item, .. } => {
            marked("🎁", name(language, item))
        }
        _ => return None,
    })
}
