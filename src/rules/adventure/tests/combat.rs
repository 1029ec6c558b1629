//! Attacks, spells and items.

use super::*;
use crate::content::adventure::Attack;

#[test]
fn damage_grows_with_level_str_and_atk_and_falls_with_def() {
    let [tackle, bite]: [Key<Attack>; 2] = ["tackle", "bite"].map(|key| key.parse().unwrap());
    let hero = Fighter::hero(20);
    let usual = hero.max_damage(tackle, &hero);

    assert!(Fighter { level: 22, ..hero }.max_damage(tackle, &hero) > usual);
    assert!(Fighter { str: hero.str + 10, ..hero }.max_damage(tackle, &hero) > usual);
    assert!(hero.max_damage(bite, &hero) > usual);
    assert!(hero.max_damage(tackle, &Fighter { def: hero.def + 10, ..hero }) < usual);
}

#[test]
fn eight_attacks_in_a_hundred_miss_and_ten_do_110_percent_of_the_maximum() {
    let mut start = fight(&[50]);
    let (hero, foe) = (*start.hero(ANA), *start.foe(1));
    let (mut misses, mut criticals) = (0, 0);

    for mut fight in start.retries(4000) {
        match fight.play(ATTACK)[0] {
            Event::Hit { with: Action::Attack(attack), damage, critical, .. } => {
                let most = hero.max_damage(attack, &foe);
                let allowed = if critical {
                    (most * 11 + 5) / 10..=(most * 11 + 5) / 10
                } else {
                    most * 8 / 10..=most
                };
                assert!(allowed.contains(&damage), "{damage} is not in {allowed:?}");
                criticals += u32::from(critical);
            }
            Event::Missed { .. } => misses += 1,
            ref other => panic!("{other:?}"),
        }
    }

    assert!((270..=370).contains(&misses), "{misses}");
    assert!((340..=460).contains(&criticals), "{criticals}");
}

#[test]
fn a_spell_does_80_to_150_percent_of_its_nominal_value() {
    let mut start = fight(&[1]);
    start.hero(ANA).hp = 1;
    let healed = || {
        start.retries(300).map(|mut fight| {
            fight.play(cast("cure"));
            fight.hero(ANA).hp - 1
        })
    };

    assert_eq!(Fighter::hero(1).nominal(spell("cure")), 22);
    assert_eq!((healed().min(), healed().max()), (Some(18), Some(33)));
}

#[test]
fn a_cure_costs_mp_stops_at_the_maximum_and_keeps_the_turn() {
    let mut fight = fight(&[1]);
    fight.hero(ANA).hp -= 2;

    let events = fight.play(cast("cure"));

    assert_eq!(events[1], Event::Recovered { hero: ANA, hp: 2, mp: 0 });
    assert_eq!(*fight.hero(ANA), Fighter { mp: 20, ..Fighter::hero(1) });
    assert_eq!(fight.round.state(), State::Hero(ANA));
}

#[test]
fn a_rested_hero_can_cure_three_times_at_every_level() {
    for hero in (1..=levels::MAX).map(Fighter::hero) {
        assert_eq!(hero.mp / hero.cost_of(spell("cure")), 3);
        assert!(Spell::all().all(|spell| hero.cost_of(spell) <= hero.mp));
    }
}

#[test]
fn a_cure_goes_to_the_caster_or_else_to_the_most_hurt_ally() {
    let mut fight = fight(&[1, 1, 1]);
    fight.hero(ANA).hp -= 1;
    fight.hero(BEN).hp = 50;
    fight.hero(SEATS[2]).hp = 10;

    assert!(matches!(fight.play(cast("cure"))[1], Event::Recovered { hero: ANA, .. }));
    assert!(matches!(fight.play(cast("cure"))[1], Event::Recovered { hero: Seat(8), .. }));
}

#[test]
fn renew_heals_every_hurt_hero_but_not_the_fallen() {
    let mut fight = fight(&[8, 8, 8]);
    for (seat, hp) in SEATS.into_iter().zip([1, 1, 0]) {
        fight.hero(seat).hp = hp;
    }

    fight.play(cast("renew"));

    assert!(fight.hero(ANA).hp > 1 && fight.hero(BEN).hp > 1);
    assert!(!fight.hero(SEATS[2]).is_alive());
}

#[test]
fn a_blizzard_or_a_bomb_hits_every_creature_and_ends_the_turn() {
    for choice in [cast("blizzard"), take("bomb")] {
        let mut fight = fight(&[5, 5]);

        fight.play(choice);

        assert!(fight.round.foes().iter().all(|foe| foe.fighter.is_hurt()));
        assert_ne!(fight.round.state(), State::Hero(ANA));
    }
}

#[test]
fn food_and_drink_restore_their_share_and_keep_the_turn() {
    for (key, hp, mp) in [("apple", 20, 0), ("potion", 50, 0), ("ether", 0, 18), ("elixir", 99, 30)]
    {
        let mut fight = fight(&[1]);
        *fight.hero(ANA) = Fighter { hp: 1, mp: 0, ..Fighter::hero(1) };

        let events = fight.play(take(key));

        let used = Event::Used { hero: ANA, item: item(key) };
        assert_eq!(events, [used, Event::Recovered { hero: ANA, hp, mp }]);
        assert_eq!(fight.round.state(), State::Hero(ANA));
    }
}

#[test]
fn a_creature_smashes_with_its_element_while_its_mp_lasts() {
    let mut fight = sparring();
    let mut smash = || match fight.provoke(1, Intent::Smash)[0] {
        Event::Hit { with, .. } | Event::Missed { with, .. } => {
            *fight.hero(ANA) = Fighter::hero(50);
            with
        }
        ref other => panic!("{other:?}"),
    };

    let [thorns, ram] = ["thorns", "ram"].map(|key| Action::Attack(key.parse().unwrap()));
    assert_eq!([smash(), smash(), smash()], [thorns, thorns, ram]);
}
