use super::*;
use crate::rules::trainer::strike::power;

const SWITCH: Choice = Choice::Switch(1);

#[test]
fn switches_go_first_then_quick_moves_then_extreme_speed_then_less_hp() {
    let quick = Choice::Move(2);
    let fast = |hp| able(Ability::ExtremeSpeed, hp);
    let table = [
        ((bulky(Water, 500), SWITCH), (fast(300), quick)),
        ((bulky(Water, 500), quick), (fast(300), PLAIN)),
        ((fast(500), quick), (creature(Water), quick)),
        ((fast(500), PLAIN), (creature(Water), PLAIN)),
        ((fast(300), PLAIN), (fast(301), PLAIN)),
        ((creature(Water), PLAIN), (bulky(Water, 301), PLAIN)),
    ];
    for (first, second) in table {
        for seed in 0..10 {
            assert_eq!(
                movers(&clones(first.0, second.0, seed).both(first.1, second.1)),
                [Home, Away]
            );
            assert_eq!(
                movers(&clones(second.0, first.0, seed).both(second.1, first.1)),
                [Away, Home]
            );
        }
    }
}

#[test]
fn between_equals_a_coin_decides_whatever_hp_they_have_left() {
    let battle = |seed| clones(creature(Water), creature(Water), seed).with_hp(Home, 250);

    let home_first = (0..1000).filter(|&seed| movers(&battle(seed).both(PLAIN, PLAIN))[0] == Home);

    assert!((450..=550).contains(&home_first.count()));
}

#[test]
fn a_creature_knocked_out_first_loses_its_move() {
    let mut battle = one_on_one(creature(Water), bulky(Water, 500)).with_hp(Away, 1);

    let events = battle.both(PLAIN, PLAIN);

    assert_eq!(movers(&events), [Home]);
    assert_eq!(battle.outcome(), Some(Outcome { winner: Some(Home), cause: Cause::Knockout }));
}

#[test]
fn a_move_hits_whoever_was_switched_in() {
    let mut battle = clones(creature(Water), creature(Water), 1);

    let damage = damage_by(Home, &battle.both(PLAIN, SWITCH)).unwrap();

    assert_eq!(battle.field[Away].members.map(|member| member.hp)[..2], [300, 300 - damage]);
}

#[test]
fn drain_gives_back_a_share_of_the_hp_taken_but_never_past_the_maximum() {
    let (drainer, drain) = knowing("energy-orb");
    let battle = |hp| clones(drainer, bulky(Plant, 500), 1).with_hp(Home, hp).with_hp(Away, 20);
    let amount = (20 * Tuning::get().drain).div_ceil(100);

    let drained = |amount, hp| Event::Drained { who: HOME, amount, hp };
    assert!(battle(100).both(drain, PLAIN).contains(&drained(amount, 100 + amount)));
    assert!(battle(299).both(drain, PLAIN).contains(&drained(1, 300)));
}

#[test]
fn recoil_costs_a_share_of_the_hp_taken() {
    let (reckless, recoil) = knowing("air-raid");
    let mut battle = clones(reckless, creature(Flying), 1);

    let events = battle.both(recoil, SWITCH);

    let damage = (damage_by(Home, &events).unwrap() * Tuning::get().recoil).div_ceil(100);
    assert_eq!(events.last(), Some(&Event::Recoiled { who: HOME, damage, hp: 300 - damage }));
}

#[test]
fn a_weakened_creature_hits_less_hard_until_it_leaves_the_field() {
    let (weakener, weaken) = knowing("bubble-ray");
    let mut battle = clones(weakener, bulky(Plant, 500), 1);
    let strength = |battle: &Battle| power(&battle.field[AWAY], &key("sharp-leaf"));
    let full = strength(&battle);

    assert!(battle.both(weaken, Choice::Move(3)).contains(&Event::Weakened { who: AWAY }));
    assert_eq!(strength(&battle), full - Tuning::get().weaken);

    battle.both(SWITCH, SWITCH);
    assert_eq!(strength(&battle), full);
}

#[test]
fn an_ailment_hurts_after_every_turn_on_the_field_and_outlasts_a_switch() {
    let (burner, burn) = knowing("fire-whirl");
    let mut battle = clones(burner, bulky(Fire, 500), 1);
    let damage = Tuning::get().ailment;

    assert!(battle.both(burn, PLAIN).contains(&Event::Afflicted { who: AWAY }));
    let hp = battle.field[AWAY].hp;
    battle.both(SWITCH, SWITCH);
    assert_eq!(battle.field[AWAY].hp, hp);

    let back = battle.both(Choice::Switch(2), Choice::Switch(0));
    assert_eq!(back.last(), Some(&Event::Suffered { who: AWAY, damage, hp: hp - damage }));
}

#[test]
fn both_last_creatures_falling_together_is_a_draw() {
    let (reckless, recoil) = knowing("air-raid");
    let mut battle = one_on_one(reckless, bulky(Flying, 500)).with_hp(Home, 1).with_hp(Away, 1);

    let events = battle.both(recoil, PLAIN);

    assert!([HOME, AWAY].iter().all(|&who| events.contains(&Event::Fainted { who })));
    assert_eq!(
        events.last(),
        Some(&Event::Ended(Outcome { winner: None, cause: Cause::Knockout }))
    );
}

#[test]
fn an_ailment_does_not_take_back_a_victory() {
    let mut battle = one_on_one(creature(Fire), bulky(Fire, 500)).with_hp(Home, 1).with_hp(Away, 1);
    battle.field.active_mut(Home).ailing = true;

    battle.both(PLAIN, PLAIN);

    assert_eq!(battle.outcome().unwrap().winner, Some(Home));
}
