//! A round's log, a sentence for each thing that happened.

use super::Run;
use crate::api::adventure::Press;
use crate::api::{Card, Field, Language, Line, Tone};
use crate::rules::adventure::{Action, Event, Who};
use crate::session::adventure::{Entry, Phase};
use crate::view::{Page, marked, name, say, word};

const LINES_ON_BOARD: usize = 5;
/// As many of the longest lines as one card holds.
const LINES_ON_PAGE: u32 = 15;

/// The last lines, for the board. A round that has ended sums up its gains above them instead.
pub(super) fn tail(run: Run) -> Option<Field> {
    let ended = run.session.phase() != Phase::Fighting;
    let summed_up = |entry: &&Entry| {
        let Entry::Event(event) = entry else { return false };
        ended
            && matches!(event, Event::Earned { .. } | Event::Paid { .. } | Event::Won | Event::Lost)
    };
    let entries = run.session.log().iter().rev().filter(|entry| !summed_up(entry));
    let mut lines: Vec<Line> = entries.take(LINES_ON_BOARD).map(|entry| line(run, entry)).collect();
    lines.reverse();
    (!lines.is_empty()).then(|| Field { name: say!(run.language, "board-log"), lines })
}

/// The whole round, a page at a time.
pub fn page(run: Run, wanted: u32) -> Card {
    let log = run.session.log();
    let page = Page::nearest(wanted, log.len() as u32, LINES_ON_PAGE);
    let round = run.session.round().map_or(1, |round| round.number());
    let card = Card::new(Tone::Info, marked("📜", say!(run.language, "log-title", round = round)))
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
            let (by_name, action, target) =
                (run.name(by), action(language, with), run.name(target));
            let hit = say!(
                language,
                "log-hit",
                by = by_name,
                action = action,
                target = target,
                damage = damage
            );
            match (critical, by) {
                (true, _) => marked("💥", say!(language, "log-critical", hit = hit)),
                (false, Who::Hero(_)) => marked("⚔️", hit),
                (false, Who::Foe(_)) => marked("🩸", hit),
            }
        }
        Event::Missed { by, with, target } => {
            let (by, action, target) = (run.name(by), action(language, with), run.name(target));
            marked("💨", say!(language, "log-missed", by = by, action = action, target = target))
        }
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

fn action(language: Language, action: Action) -> String {
    match action {
        Action::Attack(attack) => name(language, attack),
        Action::Spell(spell) => name(language, spell),
        Action::Item(item) => name(language, item),
    }
}
