//! Heroes and creatures, as the board and the lists show them.

use super::Run;
use crate::api::{Card, Gauge, Language, Line, Span, Tone};
use crate::rules::adventure::{Fighter, Foe, HeroState, Rank, Round, Who};
use crate::view::{marked, say};

/// `[LVL: 1, HP: 20, MP: 10, STR: 2, DEF: 1]`
pub fn stats(language: Language, fighter: &Fighter) -> Line {
    let Fighter { level, hp, mp, str, def, .. } = *fighter;
    say!(language, "fighter-stats", level = level, hp = hp, mp = mp, str = str, def = def)
}

fn listed(run: Run, who: Who, fighter: &Fighter) -> Line {
    run.label(who) + " " + stats(run.language, fighter)
}

pub(super) fn foe_lines(run: Run, foe: &Foe) -> Vec<Line> {
    let (language, who) = (run.language, Who::Foe(foe.number));
    if !foe.is_fighting() {
        let (emoji, key) = if foe.tamed { ("🐾", "foe-tamed") } else { ("💀", "foe-dead") };
        return vec![marked(emoji, say!(language, key, foe = run.label(who)))];
    }
    let rank = match foe.rank {
        Rank::Elite => Some(say!(language, "foe-elite")),
        Rank::Boss => Some(marked("👑", say!(language, "foe-boss"))),
        Rank::Ordinary => None,
    };
    let golden = foe.golden.then(|| marked("✨", say!(language, "foe-golden")));
    let bar = Line::from(Span::meter(Gauge::Hp, foe.fighter.hp, foe.fighter.max_hp));
    vec![
        marked(&foe.species.emoji, listed(run, who, &foe.fighter)),
        Line::join([bar].into_iter().chain(rank).chain(golden), " "),
    ]
}

pub(super) fn hero_lines(run: Run, hero: &HeroState) -> Vec<Line> {
    let (language, alias) = (run.language, run.alias(hero.seat));
    if !hero.fighter.is_alive() {
        return vec![marked("💀", say!(language, "hero-fallen", hero = alias))];
    }
    let mut heading = say!(language, "hero-heading", hero = alias, level = hero.own_level);
    if hero.fighter.level != hero.own_level {
        heading += Line::from(" ") + say!(language, "hero-fights-at", level = hero.fighter.level);
    }
    if hero.guarding {
        heading += " 🛡️";
    }
    [heading].into_iter().chain(bars(language, &hero.fighter)).collect()
}

/// The HP and MP bars.
pub(super) fn bars(language: Language, fighter: &Fighter) -> [Line; 2] {
    let Fighter { hp, max_hp, mp, max_mp, .. } = *fighter;
    let bar = |emoji, key, gauge, value: u32, most: u32| {
        marked(emoji, Span::meter(gauge, value, most))
            + " "
            + say!(language, key, value = value, most = most)
    };
    [bar("❤️", "meter-hp", Gauge::Hp, hp, max_hp), bar("🔷", "meter-mp", Gauge::Mp, mp, max_mp)]
}

pub fn living_heroes(run: Run, round: &Round) -> Card {
    let living = round.heroes().iter().filter(|hero| hero.fighter.is_alive());
    Card::new(Tone::Info, say!(run.language, "board-heroes", heroes = round.heroes().len()))
        .lines(living.map(|hero| listed(run, Who::Hero(hero.seat), &hero.fighter)))
}

pub fn living_foes(run: Run, round: &Round) -> Card {
    let living = round.foes().iter().filter(|foe| foe.is_fighting());
    Card::new(Tone::Info, say!(run.language, "board-creatures", creatures = round.foes().len()))
        .lines(living.map(|foe| listed(run, Who::Foe(foe.number), &foe.fighter)))
}

/// A fighter as a target to choose.
pub fn with_hp(run: Run, who: Who, fighter: &Fighter) -> Line {
    run.label(who)
        + " · "
        + say!(run.language, "meter-hp", value = fighter.hp, most = fighter.max_hp)
}

/// A fighter as a target for something that restores MP.
pub(super) fn with_mp(run: Run, who: Who, fighter: &Fighter) -> Line {
    run.label(who)
        + " · "
        + say!(run.language, "meter-mp", value = fighter.mp, most = fighter.max_mp)
}
