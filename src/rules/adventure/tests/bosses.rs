//! Bosses and guardians, their warnings and their gear.

use std::collections::BTreeSet;

use super::*;
use crate::content::adventure::Guardian;

/// Rounds in which the boss has just given its warning to a rested party.
fn warned(levels: &[u32]) -> impl Iterator<Item = Fight> + use<> {
    draws(4, levels).map(|mut fight| {
        while !fight.advance(ATTACK).contains(&Event::Charging { foe: 1 }) {
            fight.foe(1).hp = fight.foe(1).max_hp;
            fight.round.heroes.iter_mut().for_each(|hero| hero.fighter.hp = hero.fighter.max_hp);
        }
        fight.foe(1).hp = fight.foe(1).max_hp;
        fight
    })
}

#[test]
fn a_boss_leads_every_fourth_round() {
    let led = |&number: &u32| draws(number, &[1]).next().unwrap().round.foes[0].rank == Rank::Boss;

    assert_eq!(Vec::from_iter((1..=13).filter(led)), [4, 8, 12]);
}

#[test]
fn every_hero_has_a_turn_between_the_warning_and_a_blow_at_them_all() {
    for mut fight in warned(&[1; 4]).take(30) {
        fight.round.foes[1..].iter_mut().for_each(|escort| escort.intent = Intent::Shell);
        while fight.round.state() != State::Foe(1) {
            fight.advance(Choice::Guard);
        }
        assert!(fight.round.is_blow_coming());
        assert!(fight.round.heroes().iter().all(|hero| hero.guarding));

        let targets = fight.foe_turn().into_iter().filter_map(|event| match event {
            Event::Hit { target, .. } | Event::Missed { target, .. } => Some(target),
            _ => None,
        });

        assert_eq!(Vec::from_iter(targets), SEATS.map(Who::Hero));
        assert!(!fight.round.is_blow_coming());
    }
}

#[test]
fn killing_a_charging_boss_stops_the_blow_and_gives_everyone_gear() {
    let mut fight = warned(&[1, 1]).find(|fight| fight.round.state() == State::Hero(ANA)).unwrap();

    let finders = fight.kill(1).into_iter().filter_map(|event| match event {
        Event::FoundGear { hero, .. } => Some(hero),
        _ => None,
    });

    assert_eq!(Vec::from_iter(finders), [ANA, BEN]);
    assert!(!fight.round.is_blow_coming());
}

#[test]
fn each_of_six_guardians_keeps_to_its_pattern() {
    let mut met = BTreeSet::new();
    for mut fight in draws(12, &[30]).take(40) {
        let Way::Guardian(guardian) = fight.round.way() else { panic!("no guardian") };
        met.insert(guardian);
        fight.hero(ANA).hp = u32::MAX;

        assert_eq!(fight.round.foes[0].species, guardian.species);
        for &intent in guardian.pattern.iter().cycle().take(10) {
            assert_eq!(fight.round.foes[0].intent, intent);
            fight.act(1);
        }
    }
    assert_eq!(met, Guardian::all().collect());
}

#[test]
fn later_bosses_drop_better_gear() {
    let bonuses = |number| -> BTreeSet<_> {
        let start = draws(number, &[1]).find(|f| f.round.state() == State::Hero(ANA)).unwrap();
        (start.retries(60).flat_map(|mut fight| fight.kill(1)))
            .filter_map(|event| match event {
                Event::FoundGear { gear, .. } => Some(gear.bonus()),
                _ => None,
            })
            .collect()
    };

    assert_eq!((bonuses(4), bonuses(28)), ([1, 2].into(), [2].into()));
}
