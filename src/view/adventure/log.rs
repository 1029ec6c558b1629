//! A round's log, a sentence for each thing that happened.

use super::Run;
use crate::api::adventure::Press;
use crate::api::{Card, Line, Span, Tone};
use crate::content::adventure::Effect;
use crate::rules::adventure::{Action, Companion, CreatureId, Event, Seat, Who};
use crate::session::adventure::Entry;
use crate::view::{Page, effects, marked, name, say, word};

/// All that the session remembers of the round, a page at a time.
pub fn page(run: Run, wanted: u32) -> Card {
    let log = run.session.log();
    let round = run.session.round().map_or(1, |round| round.number());
    let card = Card::new(Tone::Info, marked("📜", say!(run.language, "log-title", round = round)))
        .lines(log.is_empty().then(|| say!(run.language, "log-empty")));
    let cut = run.session.is_log_full().then(|| say!(run.language, "log-cut"));
    let lines = cut.into_iter().chain(log.iter().map(|entry| line(run, entry)));
    Page::fill(run.language, card, lines.map(|it| vec![it]), wanted, |to| {
        Press::LogPage(run.id, to)
    })
}

pub fn line(run: Run, entry: &Entry) -> Line {
    let language = run.language;
    match entry {
        Entry::Event(event) => told(run, event),
        Entry::Left(seat) => marked("🏃", say!(language, "log-left", hero = run.alias(*seat))),
        Entry::Skipped(seat) => {
            marked("⏭️", say!(language, "log-skipped", hero = run.alias(*seat)))
        }
        Entry::Abstained(seat) => {
            marked("⏭️", say!(language, "log-abstained", hero = run.alias(*seat)))
        }
        Entry::AskedAgain(seat) => {
            marked("❓", say!(language, "log-asked-again", hero = run.alias(*seat)))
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
    macro_rules! of_foe {
        ($number:expr, $emoji:expr, $key:expr $(, $name:ident = $value:expr)*) => {
            marked($emoji, say!(language, $key, foe = foe_name($number) $(, $name = $value)*))
        };
    }
    match *event {
        Event::Began { number, .. } => marked("🧭", say!(language, "log-began", round = number)),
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
        Event::Dropped { hero, item } | Event::Found { hero, item } => {
            of!(hero, "🎁", "log-found", item = name(language, item))
        }
        Event::FoundGear { hero, gear } => {
            of!(hero, "🎁", "log-found", item = word(language, "gear", gear.word()))
        }
        Event::Paid { hero, coins } => of!(hero, "🪙", "log-paid", coins = coins),
        Event::Tamed { hero, foe } => of!(hero, "🐾", "log-tamed", foe = foe_name(foe)),
        Event::BrokeFree { hero, foe } => of!(hero, "💨", "log-broke-free", foe = foe_name(foe)),
        Event::Guarded { hero } => of!(hero, "🛡️", "log-guarded"),
        Event::Covered { hero, ally } => of!(hero, "🛡️", "log-covered", ally = run.alias(ally)),
        Event::Called { hero, companion } => {
            of!(hero, "🐾", "log-called", companion = called(run, hero, &companion))
        }
        Event::Cancelled { hero, foe, intent } => {
            let intent = effects::intent_name(language, intent);
            of!(hero, "✋", "log-cancelled", foe = foe_name(foe), intent = intent)
        }
        Event::TalentActed { hero, talent } => {
            of!(hero, &talent.emoji, "log-talent", talent = name(language, talent))
        }
        Event::BoonActed { hero, boon } | Event::BoonApplied { hero, boon } => {
            of!(hero, boon.family.emoji(), "log-boon", boon = name(language, boon))
        }
        Event::Affected { target, effect, amount } => affected(run, target, effect, amount),
        Event::Absorbed { hero, damage } => of!(hero, "🔰", "log-absorbed", damage = damage),
        Event::Charging { foe } => of_foe!(foe, "⚠️", "log-charging"),
        Event::Burned { foe, damage } => of_foe!(foe, "🔥", "log-burned", damage = damage),
        Event::Sapped { foe, hero, mp } => {
            of!(hero, "🌀", "log-sapped", foe = foe_name(foe), mp = mp)
        }
        Event::Shelled { foe } => of_foe!(foe, "🛡️", "log-shelled"),
        Event::Mended { foe, target, hp } => {
            of_foe!(foe, "💚", "log-mended", target = foe_name(target), hp = hp)
        }
        Event::Rallied { foe, percent } => of_foe!(foe, "📣", "log-rallied", percent = percent),
        Event::Enraged { foe, percent } => of_foe!(foe, "💢", "log-enraged", percent = percent),
        Event::Bolted { foe } => of_foe!(foe, "💨", "log-bolted"),
        Event::LostTurn { foe } => of_foe!(foe, "💫", "log-lost-turn"),
        Event::Swapped { hero, left, joined } => {
            let (left, joined) = (called(run, hero, &left), called(run, hero, &joined));
            of!(hero, "🔄", "log-swapped", left = left, joined = joined)
        }
        Event::Opened { hero, unlock } => {
            of!(hero, "🔓", "log-opened", what = effects::unlock(language, unlock))
        }
        Event::Bonded { hero, creature, points } => {
            of!(hero, "💞", "log-bonded", companion = bonded(run, hero, creature), points = points)
        }
        Event::EarnedBoon { hero, for_health: true } => of!(hero, "🎁", "log-boon-for-health"),
        Event::EarnedBoon { hero, for_health: false } => of!(hero, "🎁", "log-boon-as-prize"),
        Event::EarnedRedraw { hero } => of!(hero, "🎲", "log-earned-redraw"),
        Event::Picked { hero, boon } => {
            of!(hero, boon.family.emoji(), "log-picked", boon = name(language, boon))
        }
        Event::Redrew { hero } => of!(hero, "🎲", "log-redrew"),
        Event::Voted { hero, path } => of!(hero, "🗳️", "log-voted", path = path + 1),
        Event::Cleared { tier, .. } => {
            marked("👑", say!(language, "clear-title", tier = tier.number()))
        }
        Event::Won => marked("🏆", say!(language, "log-won")),
        Event::Lost => marked("🪦", say!(language, "log-lost")),
    }
}

fn hit(run: Run, by: Who, with: Action, target: Who, damage: u32, critical: bool) -> Line {
    let language = run.language;
    let (by_name, action, target) = (run.name(by), action(run, by, with), run.name(target));
    let hit =
        say!(language, "log-hit", by = by_name, action = action, target = target, damage = damage);
    match (critical, by) {
        (true, _) => marked("💥", say!(language, "log-critical", hit = hit)),
        (false, Who::Hero(_)) => marked("⚔️", hit),
        (false, Who::Foe(_)) => marked("🩸", hit),
    }
}

fn missed(run: Run, by: Who, with: Action, target: Who) -> Line {
    let (by, action, target) = (run.name(by), action(run, by, with), run.name(target));
    marked("💨", say!(run.language, "log-missed", by = by, action = action, target = target))
}

fn action(run: Run, by: Who, action: Action) -> Line {
    let language = run.language;
    match (action, by) {
        (Action::Attack(attack), _) => name(language, attack).into(),
        (Action::Spell(spell), _) => name(language, spell).into(),
        (Action::Item(item), _) => name(language, item).into(),
        (Action::Talent(talent), _) => name(language, talent).into(),
        (Action::Boon(boon), _) => name(language, boon).into(),
        (Action::Companion(companion), Who::Hero(hero)) => called(run, hero, &companion).into(),
        (Action::Companion(_), Who::Foe(_)) => run.name(by),
    }
}

fn called(run: Run, hero: Seat, companion: &Companion) -> Span {
    run.session.look(hero, companion).name(run.language)
}

fn bonded(run: Run, hero: Seat, creature: CreatureId) -> Line {
    let look = run.session.look_of(hero, creature);
    look.map_or_else(|| say!(run.language, "log-a-companion"), |it| it.name(run.language).into())
}

/// A lasting effect. Those that act at once have events of their own.
fn affected(run: Run, target: Who, effect: Effect, amount: u32) -> Line {
    let (target, effect) = (run.name(target), effect.word());
    marked(
        "✳️",
        say!(run.language, "log-affected", target = target, effect = effect, amount = amount),
    )
}

/// The lines for what has just happened. The board's title tells that a round has begun.
pub fn news(run: Run, entries: &[Entry]) -> Vec<Line> {
    entries.iter().filter(|it| !it.begins_round()).map(|it| line(run, it)).collect()
}
