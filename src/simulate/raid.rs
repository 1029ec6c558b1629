//! Weeks of raids, by servers whose members keep coming, each with every attempt.

use super::{Figure, Target};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Item, Spell};
use crate::content::{Entry, Species};
use crate::rules::Dice;
use crate::rules::adventure::{Choice, Companion, Event, Hero, Opened, Phase, Run, Seat};
use crate::rules::raid::Raid;
use crate::rules::season::first_day_of;

const SEAT: Seat = Seat(0);
/// Each titan comes once.
const WEEKS: i64 = 6;

pub(super) fn figures(games: u32, seed: u64) -> Vec<Figure> {
    let (dice, mut figures) = (&mut Dice::seeded(seed), Vec::new());
    for (members, servers) in [(3, games.div_ceil(20)), (300, games.div_ceil(1000))] {
        let days = Vec::from_iter((0..servers).flat_map(|_| weeks(members, dice)));
        let percent = |count: usize| 100.0 * count as f64 / days.len() as f64;
        let mean = days.iter().sum::<i64>() as f64 / days.len() as f64;
        let in_time = percent(days.iter().filter(|it| (4..=6).contains(*it)).count());
        figures.push(Figure::new(
            format!("{members} members: the day on which the titan falls"),
            mean,
            "",
            Target::Between(4.0, 6.0),
        ));
        figures.push(Figure::new(
            format!("{members} members: titans that fall on day four to six"),
            in_time,
            "%",
            Target::AtLeast(90.0),
        ));
    }
    figures
}

/// The day of each week on which its titan fell, from the server's first raid on. It is 8 if it did not.
fn weeks(members: u32, dice: &mut Dice) -> Vec<i64> {
    let heroes = Vec::from_iter((0..members).map(|_| raider(dice)));
    let (mut last, mut opening_waits) = (None, false);
    let week = |week| {
        let monday = first_day_of(week);
        let (mut raid, mut fell_on) = (Raid::new(monday, last.as_ref()), 8);
        'week: for day in 0..7 {
            for hero in &heroes {
                if day == 0 {
                    raid.admit(monday);
                }
                // Nobody takes their own opening, so only a member's first attempt finds one.
                let mut has_opening = std::mem::take(&mut opening_waits);
                for _ in 0..TUNING.raid.attempts {
                    let (damage, left_opening) =
                        attempt(&raid, hero, std::mem::take(&mut has_opening), dice);
                    opening_waits |= left_opening;
                    raid.strike(damage, monday + day);
                    if raid.has_fallen() {
                        fell_on = day + 1;
                        break 'week;
                    }
                }
            }
        }

        last = Some(raid);
        fell_on
    };
    (1..=WEEKS).map(week).collect()
}

/// Somebody who brings the same companions to every titan.
fn raider(dice: &mut Dice) -> Hero {
    let mut common = Vec::from_iter(Species::all().filter(|it| it.source.is_common()));
    dice.shuffle(&mut common);
    let companions = common.into_iter().take(Opened::at(TUNING.raid.level).companions);
    Hero::raider(SEAT, companions.map(|it| Companion::of(it, dice.roll(1..=6) as u8)).collect())
}

/// Its damage, and whether it left an opening.
fn attempt(raid: &Raid, hero: &Hero, has_opening: bool, dice: &mut Dice) -> (u32, bool) {
    let (mut run, _) = Run::against_titan(raid.titan, raid.phase(), has_opening, hero, dice.seed());
    run.set_titan_hp(raid.hp, raid.max_hp);
    let mut events = Vec::new();
    while run.round().and_then(|it| it.turns_left()) > Some(0) {
        events.extend(match run.phase() {
            Phase::Hero(_) => run.step(&[], SEAT, choose(&run)).unwrap_or_default(),
            Phase::Foe(_) => run.foe_turn(&[]),
            Phase::Fork | Phase::Lost | Phase::Finished => break,
        });
    }
    let hp = run.round().and_then(|it| it.foes().first()).map_or(0, |it| it.fighter.hp);
    (raid.hp - hp, events.iter().any(Event::leaves_opening))
}

/// It heals when it is low, and else calls the first companion who can come, or attacks.
fn choose(run: &Run) -> Choice {
    let is_low = run.hero(SEAT).is_some_and(|it| it.health() < 40);
    let items = Item::all().map(|item| Choice::Use { item, target: None });
    let cure = Spell::all().take(1).map(|spell| Choice::Cast { spell, target: None });
    let calls = (0..3).map(|companion| Choice::Call { companion, target: None });
    let mut choices = items.chain(cure).filter(|_| is_low).chain(calls);
    choices.find(|&it| run.check(&[], SEAT, it).is_ok()).unwrap_or(Choice::Attack { target: None })
}

#[test]
fn three_members_and_three_hundred_bring_a_titan_down_in_four_to_six_days() {
    for figure in figures(200, 1) {
        assert!(figure.holds(), "{figure}");
    }
}
