//! EXP, levels, drops and coins.

use super::*;

fn earned(events: &[Event], seat: Seat) -> u64 {
    let gain = |event: &Event| match *event {
        Event::Earned { hero, exp } if hero == seat => exp,
        _ => 0,
    };
    events.iter().map(gain).sum()
}

fn drops(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Dropped { .. })).count()
}

#[test]
fn levels_come_from_a_table_that_ends_at_100() {
    assert_eq!([1, 2, 3, 4].map(levels::exp_for), [0, 100, 300, 600]);
    for level in 2..=levels::MAX {
        assert_eq!(levels::level_at(levels::exp_for(level)), level);
        assert_eq!(levels::level_at(levels::exp_for(level) - 1), level - 1);
    }
    assert_eq!([0, u64::MAX].map(levels::level_at), [1, 100]);
}

#[test]
fn every_level_raises_every_stat_by_about_seven_percent() {
    let stats = |level| {
        let hero = Fighter::hero(level);
        [hero.max_hp, hero.max_mp, hero.str, hero.def]
    };
    for level in 1..levels::MAX {
        for (old, new) in stats(level).into_iter().zip(stats(level + 1)) {
            assert!(new > old && (103..=110).contains(&(100 * new / old)), "{old} to {new}");
        }
    }
}

#[test]
fn an_ally_earns_half_of_a_kill_even_when_fallen() {
    let mut fight = fight(&[1, 1]);
    fight.hero(BEN).hp = 0;

    let events = fight.kill(1);

    assert_eq!((earned(&events, ANA), earned(&events, BEN)), (42, 21));
}

#[test]
fn each_hero_earns_for_their_own_level() {
    let mixed = fight(&[40, 1]).kill(1);

    assert_eq!(earned(&mixed, ANA), earned(&fight(&[40, 40]).kill(1), ANA));
    assert_eq!(earned(&mixed, BEN), earned(&fight(&[1, 1]).kill(1), BEN));
}

#[test]
fn a_run_pays_more_as_it_goes_and_at_a_higher_tier() {
    let pay = |tier, number| {
        let mut fight =
            draws_at(tier, number, &[1]).find(|f| f.round.state() == State::Hero(ANA)).unwrap();
        fight.round.foes.iter_mut().for_each(|foe| foe.golden = false);
        let events = fight.win();
        let coins = events.iter().find_map(|event| match event {
            Event::Paid { coins, .. } => Some(*coins),
            _ => None,
        });
        (earned(&events, ANA), coins.unwrap())
    };

    let early = pay(0, 1);

    for better in [pay(0, 7), pay(10, 1)] {
        assert!(better.0 > early.0 && better.1 > early.1, "{early:?} {better:?}");
    }
}

#[test]
fn a_new_level_restores_at_once_and_teaches_its_spells() {
    let mut fight = fight(&[2]);
    fight.heroes[0].exp = levels::exp_for(3) - 1;
    fight.hero(ANA).hp = 1;

    let events = fight.kill(1);

    assert!(events.contains(&Event::Levelled { hero: ANA, level: 3 }));
    assert!(events.contains(&Event::Learned { hero: ANA, spell: spell("fireball") }));
    assert_eq!(*fight.hero(ANA), Fighter::hero(3));
}

#[test]
fn three_kills_at_once_bring_a_level_once() {
    let mut fight = fight(&[1]);
    fight.heroes[0].exp = 99;

    let events = fight.win();

    assert_eq!(events.iter().filter(|event| matches!(event, Event::Levelled { .. })).count(), 1);
}

#[test]
fn the_party_rises_with_its_lowest_hero_and_only_that_hero_is_restored() {
    let mut fight = fight(&[40, 1]);
    fight.heroes[1].exp = 99;
    fight.hero(ANA).hp -= 30;

    fight.kill(1);

    assert_eq!(*fight.hero(BEN), Fighter::hero(2));
    assert_eq!((fight.hero(ANA).level, fight.hero(ANA).hp), (2, Fighter::hero(2).hp - 30));
}

#[test]
fn a_level_does_not_raise_the_dead() {
    let mut fight = fight(&[1, 1]);
    fight.heroes[1].exp = 99;
    fight.hero(BEN).hp = 0;

    assert!(fight.kill(1).contains(&Event::Levelled { hero: BEN, level: 2 }));
    assert!(!fight.hero(BEN).is_alive());
}

#[test]
fn a_veteran_left_alone_does_not_leap_to_their_own_level() {
    let mut fight = fight(&[40, 1]);
    fight.heroes[0].exp = levels::exp_for(41) - 1;
    fight.round.leave(BEN);

    let events = fight.kill(1);

    assert_eq!((fight.round.level(), earned(&events, BEN)), (2, 0));
}

#[test]
fn a_level_gained_elsewhere_counts_but_is_not_told_again() {
    let mut fight = fight(&[1]);
    fight.heroes[0].exp = levels::exp_for(5);

    let events = fight.play(cast("blizzard"));

    assert_eq!(fight.round.heroes()[0].own_level, 5);
    assert!(!events.iter().any(|event| matches!(event, Event::Levelled { .. })));
}

#[test]
fn a_quarter_of_kills_drop_one_of_that_species_items() {
    let start = fight(&[1]);
    let events: Vec<_> = start.retries(1000).flat_map(|mut fight| fight.kill(1)).collect();

    assert!((210..=290).contains(&drops(&events)));
    for event in events {
        if let Event::Dropped { item, .. } = event {
            assert!(start.round.foes()[0].wild().drops.contains(&item));
        }
    }
}

#[test]
fn drops_fill_the_bag_and_never_overfill_it() {
    let mut start = fight(&[1]);
    start.heroes[0].bag = Item::all().map(|item| (item, bag_limit())).collect();
    start.round.foes.iter_mut().for_each(|foe| foe.species = "ember-fox".parse().unwrap());

    // The only room is that left by the bomb, which these foes drop.
    assert_eq!(start.retries(300).map(|mut fight| drops(&fight.win())).max(), Some(1));
}

#[test]
fn a_run_resumed_from_a_save_earns_exp_only() {
    let mut start = draws(4, &[1, 1]).find(|f| f.round.state() == State::Hero(ANA)).unwrap();
    start.round.spoils = Spoils::ExpOnly;

    for events in start.retries(50).map(|mut fight| fight.win()) {
        assert!(earned(&events, ANA) > 0 && drops(&events) == 0);
        assert!(!events.iter().any(|e| matches!(
            e,
            Event::Paid { .. } | Event::FoundGear { .. } | Event::Bonded { .. }
        )));
    }
}
