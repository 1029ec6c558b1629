//! What creatures show and then do, and the guard that answers it.

use super::*;
use crate::content::adventure::tuning::TUNING;

/// The damage of every hit in many tries of one intent.
fn hits(start: &Fight) -> Vec<u32> {
    start.retries(200).filter_map(|mut fight| first_hit(&fight.act(1))).collect()
}

fn intending(intent: Intent) -> Fight {
    let mut fight = sparring();
    fight.round.intend(1, intent);
    fight
}

fn shown(fight: &Fight) -> u32 {
    fight.round.threat(&fight.round.foes[0]).amount
}

#[test]
fn a_hit_does_about_what_the_board_said() {
    for intent in [Intent::Jab, Intent::Smash, Intent::Sap, Intent::Blow] {
        let fight = intending(intent);
        let near = shown(&fight) * 85 / 100..=shown(&fight) * 125 / 100;

        assert!(hits(&fight).iter().all(|damage| near.contains(damage)), "{intent:?}");
    }
    assert!(shown(&intending(Intent::Smash)) > 3 * shown(&intending(Intent::Jab)));
}

#[test]
fn a_hit_goes_to_the_hero_whom_the_board_named() {
    for mut fight in draws(1, &[1; 4]).take(30) {
        fight.round.intend(1, Intent::Jab);
        let named = fight.round.threat(&fight.round.foes[0]).target.map(Who::Hero);

        let (Event::Hit { target, .. } | Event::Missed { target, .. }) = fight.act(1)[0] else {
            panic!("no attack was made");
        };

        assert_eq!(Some(target), named);
    }
}

#[test]
fn no_hero_is_smashed_before_their_first_turn() {
    for mut fight in draws(1, &[1]).take(100) {
        while let State::Foe(number) = fight.round.state() {
            assert!(!fight.round.numbered(number).intent.is_heavy());
            fight.foe_turn();
        }
    }
}

#[test]
fn an_intent_turns_from_a_hero_who_has_left() {
    let mut fight = fight(&[1, 1]);
    (fight.round.foes[0].intent, fight.round.foes[0].target) = (Intent::Jab, Some(BEN));

    fight.round.leave(BEN);

    assert_eq!(fight.round.foes[0].target, Some(ANA));
}

#[test]
fn a_species_draws_by_its_own_odds() {
    let mut fight = sparring();
    fight.round.foes[0].species = species("gloom-cap");
    let drawn = Vec::from_iter((0..2000).map(|_| fight.round.draw_intent(1)));
    let odds = &fight.round.foes[0].wild().intents;

    for intent in Intent::ALL {
        let expected = 2000 * odds.get(intent).unwrap_or(&0) / odds.values().sum::<u32>();
        let count = drawn.iter().filter(|&it| it == intent).count() as u32;
        assert!(count.abs_diff(expected) <= expected / 6, "{intent:?}: {count}");
    }
}

#[test]
fn a_guard_lets_a_third_through_until_the_next_turn() {
    let mut fight = intending(Intent::Smash);
    let open = shown(&fight);

    assert_eq!(fight.play(Choice::Guard), [Event::Guarded { hero: ANA }]);
    assert!(shown(&fight).abs_diff(open / 3) <= open / 100);
    assert!(hits(&fight).iter().all(|&damage| damage < open / 2));

    fight.wait();
    assert!(fight.round.guard_of(ANA).is_none());
}

#[test]
fn a_cover_guards_the_ally_and_not_the_hero() {
    let mut fight = fight(&[1, 1]);
    assert_eq!(fight.refusal(Choice::Cover { target: Some(ANA) }), Illegal::NoAlly);

    let events = fight.play(Choice::Cover { target: None });

    assert_eq!(events, [Event::Covered { hero: ANA, ally: BEN }]);
    assert_eq!(fight.round.guard_of(BEN).map(|hero| hero.seat), Some(ANA));
    assert!(fight.round.guard_of(ANA).is_none());
}

#[test]
fn a_shell_halves_damage_until_the_creature_acts_again() {
    let mut fight = sparring();
    let bomb = |fight: &Fight| first_hit(&fight.clone().play(take("bomb"))).unwrap();
    let whole = bomb(&fight);

    fight.provoke(1, Intent::Shell);
    assert_eq!(bomb(&fight), whole.div_ceil(2));

    fight.provoke(1, Intent::Jab);
    assert_eq!(bomb(&fight), whole);
}

#[test]
fn a_sap_drains_mp_unless_it_is_guarded() {
    let mut fight = intending(Intent::Sap);
    let drains = |start: &Fight| {
        start
            .retries(10)
            .any(|mut it| !it.act(1).is_empty() && it.hero(ANA).mp < it.hero(ANA).max_mp)
    };

    assert!(drains(&fight));
    fight.play(Choice::Guard);
    assert!(!drains(&fight));
}

#[test]
fn a_mend_heals_the_most_hurt_and_a_rally_strengthens_all() {
    let mut fight = intending(Intent::Smash);
    let before = shown(&fight);
    fight.foe(3).hp -= 10;

    assert_eq!(fight.provoke(2, Intent::Mend), [Event::Mended { foe: 2, target: 3, hp: 10 }]);
    fight.provoke(2, Intent::Rally);
    assert!(shown(&fight) > before * 115 / 100);
}

#[test]
fn only_a_golden_creature_bolts_and_never_at_once() {
    let first_bolts = |golden| {
        let mut start = sparring();
        start.round.foes[0].golden = golden;
        start.round.intend(1, Intent::Jab);
        start.hero(ANA).hp = u32::MAX;
        let turn_of_bolt =
            |mut fight: Fight| (1..9).find(|_| fight.act(1) == [Event::Bolted { foe: 1 }]);
        start.retries(30).filter_map(turn_of_bolt).min()
    };

    assert_eq!((first_bolts(true), first_bolts(false)), (Some(3), None));
}

#[test]
fn the_round_is_won_when_the_last_creature_bolts() {
    let mut fight = sparring();
    (fight.foe(2).hp, fight.foe(3).hp) = (0, 0);

    let events = fight.provoke(1, Intent::Bolt);

    assert_eq!(events.last(), Some(&Event::Won));
    assert!(!events.iter().any(|event| matches!(event, Event::Earned { .. })));
}

#[test]
fn after_ten_turns_a_creature_grows_stronger_with_each() {
    let mut fight = sparring();
    let mights = Vec::from_iter((0..12).map(|_| {
        fight.provoke(1, Intent::Shell);
        fight.round.foes[0].might
    }));

    assert_eq!(TUNING.combat.patience, 10);
    assert!(mights[0] == mights[8] && mights[8..].is_sorted_by(|a, b| a < b), "{mights:?}");
}
