//! Which tiers are open, and what they change.

use super::*;
use crate::content::adventure::Stat;

#[test]
fn a_clear_opens_the_next_tier_up_to_twenty() {
    let tier = Tier::at_most;

    assert_eq!(Tier::choose(0, None), Ok(tier(0)));
    assert_eq!(Tier::choose(1, None), Err(BadTier::Closed { asked: tier(1), highest: tier(0) }));
    assert_eq!(Tier::choose(5, Some(tier(4))), Ok(tier(5)));
    for asked in [-1, 21, 256] {
        assert_eq!(Tier::choose(asked, Some(Tier::MAX)), Err(BadTier::NoSuch { asked }));
    }
}

#[test]
fn an_odd_tier_adds_strength_and_an_even_one_a_rule() {
    for number in 1..=20 {
        let (below, tier) = (Tier::at_most(number - 1), Tier::at_most(number));
        let rules = tier.hardships().count() - below.hardships().count();

        assert_eq!(
            (tier.strength() > below.strength(), rules),
            (number % 2 == 1, usize::from(number % 2 == 0))
        );
    }
}

#[test]
fn a_high_tier_brings_tougher_creatures_and_an_escort_for_a_lone_boss() {
    let first = |tier, number| draws_at(tier, number, &[30]).next().unwrap().round.foes;

    assert!(first(20, 4)[0].fighter.max_hp > first(0, 4)[0].fighter.max_hp);
    assert_eq!([first(0, 4).len(), first(20, 4).len()], [1, 2]);
    assert!(draws_at(20, 4, &[30; 4]).take(5).all(|fight| fight.round.foes.len() == 5));
}

#[test]
fn a_high_tier_limits_what_is_packed_but_not_the_snares() {
    let mut heroes = party(&[30]);
    heroes[0].bag = Item::all().map(|item| (item, bag_limit())).collect();
    let run = Run::new(Setup { tier: Tier::MAX, ..Setup::default() }, &heroes, 1);
    let bag = run.hero(ANA).unwrap().kit.bag.as_ref().unwrap();

    assert_eq!(run.terms().stat(Stat::BagLimit), 1);
    assert_eq!([bag[&item("elixir")], bag[&item("snare")]], [1, bag_limit()]);
}
