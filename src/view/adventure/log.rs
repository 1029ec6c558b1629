//! A round's log, a sentence for each thing that happened.

use super::Run;
use crate::api::adventure::Press;
use crate::api::{Card, Field, Language, Line, Tone};
use crate::rules::adventure::{Action, Event, Who};
use crate::session::adventure::{Entry, Phase};
use crate::view::{Page, marked, name, say, word};

const LINES_ON_BOARD: usize = 5;
/// A party's board is tall enough with its heroes.
const LINES_ON_PARTY_BOARD: usize = 3;
/// As many of the longest lines as one card holds.
const LINES_ON_PAGE: u32 = 15;

/// The lines that the board shows.
pub(super) fn tail(run: Run) -> Option<Field> {
    let log = run.session.log();
    let entries = match run.session.phase() {
        Phase::Won => victory(log),
        Phase::Lost => defeat(log),
        _ if run.session.is_party() => last_move(log),
        _ => log[log.len().saturating_sub(LINES_ON_BOARD)..].iter().collect(),
    };
    let lines: Vec<Line> = entries.into_iter().map(|entry| line(run, entry)).collect();
    (!lines.is_empty()).then(|| Field { name: say!(run.language, "board-log"), lines })
}

/// The place of the last event that fits.
fn last(log: &[Entry], fits: impl Fn(&Event) -> bool) -> Option<usize> {
    log.iter().rposition(|entry| matches!(entry, Entry::Event(event) if fits(event)))
}

/// A party's last lines, reaching back to the deed that they follow from. Everyone's share of EXP
/// is left out, as it would crowd out the rest.
fn last_move(log: &[Entry]) -> Vec<&Entry> {
    let is_result = |entry: &&&Entry| {
        use Event::{Died, Dropped, FoundGear, Killed, Learned, Levelled, Recovered};
        matches!(
            entry,
            Entry::Event(
                Killed { .. }
                    | Died { .. }
                    | Recovered { .. }
                    | Levelled { .. }
                    | Learned { .. }
                    | Dropped { .. }
                    | FoundGear { .. }
            )
        )
    };
    let mut told: Vec<_> =
        log.iter().filter(|it| !matches!(it, Entry::Event(Event::Earned { .. }))).collect();
    let results = told.iter().rev().take_while(is_result).count();
    told.split_off(told.len().saturating_sub(LINES_ON_PARTY_BOARD.max(results + 1)))
}

/// The last creature's end, with the levels reached since one last moved, or else with the blow.
fn victory(log: &[Entry]) -> Vec<&Entry> {
    let end = last(log, |it| matches!(it, Event::Killed { .. } | Event::Tamed { .. }));
    let foes_move = last(log, |it| {
        matches!(
            it,
            Event::Hit { by: Who::Foe(_), .. }
                | Event::Missed { by: Who::Foe(_), .. }
                | Event::Charging { .. }
        )
    });
    closing(log, end, |place, entry| {
        Some(place) > foes_move && matches!(entry, Entry::Event(Event::Levelled { .. }))
    })
}

/// The last hero's death, with whoever left after it, or else with the blow.
fn defeat(log: &[Entry]) -> Vec<&Entry> {
    let end = last(log, |it| matches!(it, Event::Died { .. }));
    closing(log, end, |place, entry| Some(place) > end && matches!(entry, Entry::Left(_)))
}

/// The entry at `end` and those that `matter`. If none does, the one before it makes two.
fn closing(
    log: &[Entry],
    end: Option<usize>,
    matter: impl Fn(usize, &Entry) -> bool,
) -> Vec<&Entry> {
    let kept =
        log.iter().enumerate().filter(|&(place, it)| Some(place) == end || matter(place, it));
    let kept: Vec<_> = kept.map(|(_, entry)| entry).collect();
    match end {
        Some(end) if kept.len() == 1 => log[end.saturating_sub(1)..=end].iter().collect(),
        _ => kept,
    }
}

/// All that the session remembers of the round, a page at a time.
pub fn page(run: Run, wanted: u32) -> Card {
    let log = run.session.log();
    let page = Page::nearest(wanted, log.len() as u32, LINES_ON_PAGE);
    let round = run.session.round().map_or(1, |round| round.number());
    let card = Card::new(Tone::Info, marked("📜", say!(run.language, "log-title", round = round)))
        .lines(
            (page.number == 1 && run.session.is_log_full()).then(|| say!(run.language, "log-cut")),
        )
        .lines(page.of(log).map(|entry| line(run, entry)))
        .lines(log.is_empty().then(|| say!(run.language, "log-empty")));
    page.turn(run.language, card, |number| Press::LogPage(run.id, number))
}

pub fn line(run: Run, entry: &Entry) -> Line {
    let language = run.language;
    match entry {
        Entry::Event(event) => told(run, event),
        Entry::Left(seat) => marked("🏃", say!(language, "log-left", hero = run.alias(*seat))),
        Entry::Skipped(seat) => {
            marked("⏭️", say!(language, "log-skipped", hero = run.alias(*seat)))
        }
    }
}

fn told(run: Run, event: &Event) -> Line {
    let language = run.language;
    let foe_name = |number| run.name(Who::Foe(number));
    // Most sentences are about one hero.
    macro_rules! of {
        ($seat:expr, $emoji:expr, $key:expr $(, $name:ident = $value:expr)*) => {
            marked($emoji, say!(language, $key, hero = run.alias($seat) $(, $name = $value)*))
        };
    }
    match *event {
        Event::Hit { by, with, target, damage, critical } => {
            hit(run, by, with, target, damage, critical)
        }
        Event::Missed { by, with, target } => missed(run, by, with, target),
        Event::Cast { hero, spell } => {
            of!(hero, &spell.emoji, "log-cast", spell = name(language, spell))
        }
        Event::Used { hero, item } => {
            of!(hero, &item.emoji, "log-used", item = name(language, item))
        }
        Event::Recovered { hero, hp, mp: 0 } => of!(hero, "💚", "log-recovered-hp", hp = hp),
        Event::Recovered { hero, hp: 0, mp } => of!(hero, "🔷", "log-recovered-mp", mp = mp),
        Event::Recovered { hero, hp, mp } => {
            of!(hero, "💚", "log-recovered-both", hp = hp, mp = mp)
        }
        Event::Killed { hero, foe } => of!(hero, "☠️", "log-killed", foe = foe_name(foe)),
        Event::Died { hero } => of!(hero, "💀", "log-died"),
        Event::Earned { hero, exp } => of!(hero, "✨", "log-earned", exp = exp),
        Event::Levelled { hero, level } => of!(hero, "⭐", "log-levelled", level = level),
        Event::Learned { hero, spell } => {
            of!(hero, "📖", "log-learned", spell = name(language, spell))
        }
        Event::Dropped { hero, item } => of!(hero, "🎁", "log-found", item = name(language, item)),
        Event::FoundGear { hero, gear } => {
            of!(hero, "🎁", "log-found", item = word(language, "gear", gear.word()))
        }
        Event::Paid { hero, coins } => of!(hero, "🪙", "log-paid", coins = coins),
        Event::Tamed { hero, foe } => of!(hero, "🐾", "log-tamed", foe = foe_name(foe)),
        Event::BrokeFree { hero, foe } => of!(hero, "💨", "log-broke-free", foe = foe_name(foe)),
        Event::Guarded { hero } => of!(hero, "🛡️", "log-guarded"),
        Event::Charging { foe } => {
            marked("⚠️", say!(language, "log-charging", foe = foe_name(foe)))
        }
        Event::Won => marked("🏆", say!(language, "log-won")),
        Event::Lost => marked("🪦", say!(language, "log-lost")),
    }
}

fn hit(run: Run, by: Who, with: Action, target: Who, damage: u32, critical: bool) -> Line {
    let language = run.language;
    let (by_name, action, target) = (run.name(by), action(language, with), run.name(target));
    let hit =
        say!(language, "log-hit", by = by_name, action = action, target = target, damage = damage);
    match (critical, by) {
        (true, _) => marked("💥", say!(language, "log-critical", hit = hit)),
        (false, Who::Hero(_)) => marked("⚔️", hit),
        (false, Who::Foe(_)) => marked("🩸", hit),
    }
}

fn missed(run: Run, by: Who, with: Action, target: Who) -> Line {
    let (by, action, target) = (run.name(by), action(run.language, with), run.name(target));
    marked("💨", say!(run.language, "log-missed", by = by, action = action, target = target))
}

fn action(language: Language, action: Action) -> String {
    match action {
        Action::Attack(attack) => name(language, attack),
        Action::Spell(spell) => name(language, spell),
        Action::Item(item) => name(language, item),
    }
}
