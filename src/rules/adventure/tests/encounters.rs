//! What a round begins with.

use std::collections::BTreeSet;

use super::*;
use crate::content::Habitat;
use crate::content::adventure::Wild;

fn met(level: u32) -> Vec<Key<Species>> {
    draws(1, &[level]).take(400).flat_map(|fight| fight.round.foes).map(|foe| foe.species).collect()
}

#[test]
fn a_hero_meets_up_to_three_creatures_and_a_party_up_to_five() {
    let sizes = |levels| -> BTreeSet<_> {
        draws(1, levels).take(100).map(|fight| fight.round.foes().len()).collect()
    };

    assert_eq!(sizes(&[1]), BTreeSet::from([1, 2, 3]));
    assert_eq!(sizes(&[1; 4]).last(), Some(&5));
}

#[test]
fn only_a_boss_matches_a_hero_in_any_stat() {
    for (number, level, size) in grid() {
        let hero = Fighter::hero(level);
        let foes = draws(number, &vec![level; size]).take(4).flat_map(|fight| fight.round.foes);
        for Foe { fighter: foe, .. } in foes.filter(|foe| foe.rank != Rank::Boss) {
            assert!(foe.max_hp < hero.max_hp && foe.str < hero.str && foe.def < hero.def);
        }
    }
}

#[test]
fn a_hero_has_thrice_the_hp_and_twice_the_str_and_def_of_an_ordinary_peer() {
    let ordinary: Vec<_> = grid()
        .flat_map(|(number, level, size)| draws(number, &vec![level; size]).take(4))
        .flat_map(|fight| fight.round.foes)
        .filter(|foe| foe.rank == Rank::Ordinary)
        .collect();

    assert!(ordinary.len() > 100);
    for Foe { fighter: foe, .. } in ordinary {
        let hero = Fighter::hero(foe.level);
        assert!(hero.max_hp >= 3 * foe.max_hp, "{foe:?}");
        assert!(hero.str >= 2 * foe.str && hero.def >= 2 * foe.def, "{foe:?}");
    }
}

/// Rounds, levels and sizes of party.
fn grid() -> impl Iterator<Item = (u32, u32, usize)> {
    [1, 4, 9, 10_001].into_iter().flat_map(|number| {
        (1..=12).chain([50, 100]).flat_map(move |level| (1..=4).map(move |n| (number, level, n)))
    })
}

#[test]
fn a_lone_creature_is_elite() {
    let lone = draws(1, &[1]).find(|fight| fight.round.foes().len() == 1).unwrap();

    assert_eq!(lone.round.foes()[0].rank, Rank::Elite);
}

#[test]
fn creatures_gain_four_levels_in_five_rounds() {
    let level = |number| draws(number, &[10]).next().unwrap().foe(1).level;

    assert_eq!([1, 2, 3, 4, 5, 21].map(level), [10, 10, 11, 12, 13, 21]);
}

#[test]
fn might_grows_up_to_the_guardian_and_begins_again_after_it() {
    let might =
        |number| draws(number, &[10]).map(|it| it.round.foes[0].might).take(20).min().unwrap();

    assert!(might(3) < might(7) && might(7) < might(11));
    assert!(might(13) < might(7) && might(13) < might(23));
}

#[test]
fn a_party_fights_at_its_lowest_level() {
    let round = fight(&[40, 2]).round;

    assert_eq!(round.level(), 2);
    assert_eq!(round.heroes()[0].own_level, 40);
    assert_eq!(round.heroes()[0].fighter, Fighter::hero(2));
}

#[test]
fn a_newcomer_stays_in_the_forest_and_meets_crazy_creature_most() {
    let met = met(1);
    let commonest = Species::all().max_by_key(|kind| met.iter().filter(|&m| m == kind).count());

    assert!(met.iter().all(|species| species.habitat == Habitat::Forest));
    assert_eq!(commonest.unwrap().as_str(), "crazy-creature");
}

#[test]
fn a_veteran_meets_every_common_species() {
    let wild: BTreeSet<_> = Species::all().filter(|kind| kind.source.is_common()).collect();

    assert_eq!(BTreeSet::from_iter(met(100)), wild);
}

#[test]
fn a_solo_hero_never_meets_two_creatures_of_one_name() {
    for fight in (1..=30).flat_map(|level| draws(1, &[level]).take(10)) {
        let species: BTreeSet<_> = fight.round.foes().iter().map(|foe| foe.species).collect();
        assert_eq!(species.len(), fight.round.foes().len());
    }
}

#[test]
fn every_wild_species_has_a_free_attack_and_something_to_drop() {
    for wild in Wild::table() {
        assert!(wild.attacks[0].mp == 0 && wild.blow.mp == 0, "{wild:?}");
        assert!(!wild.drops.is_empty(), "{wild:?}");
    }
}

#[test]
fn a_few_creatures_are_golden() {
    let foes = draws(1, &[1]).flat_map(|fight| fight.round.foes).take(3000);

    assert!((35..=85).contains(&foes.filter(|foe| foe.golden).count()));
}
