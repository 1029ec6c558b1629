//! Calls, cancels, talents and swaps.

use super::*;
use crate::content::Element;
use crate::content::adventure::{Effect, Talent};
use crate::rules::adventure::forecast::Outlook;
use crate::rules::trainer::MatchUp;

/// The places of Ana's companions. She spars with plants.
const WATER: u8 = 0;
const FIRE: u8 = 1;

fn outlook(fight: &Fight, companion: u8) -> Outlook {
    fight.round.outlook(&fight.round.heroes[0], call(companion, 1), &fight.round.foes[0]).unwrap()
}

fn cancels(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Cancelled { foe: 1, .. }))
}

#[test]
fn a_hero_brings_two_companions_and_a_third_from_level_five() {
    let brought = |level| fight(&[level]).round.heroes[0].kit.companions.len();

    assert_eq!([1, 4, 5, 100].map(brought), [2, 2, 3, 3]);
}

#[test]
fn by_default_they_are_the_first_and_the_next_of_other_elements() {
    let owned = ["puddle-frog", "tide-crab", "ember-fox"].map(|key| Companion::of(species(key), 1));

    assert_eq!(Companion::by_default(&owned, 2), [owned[0], owned[2]]);
    assert_eq!(Companion::by_default(&owned, 3), [owned[0], owned[2], owned[1]]);
}

#[test]
fn a_call_costs_mp_and_the_turn_and_three_turns_of_rest() {
    let mut fight = sparring();
    let cost = fight.round.call_cost(&fight.round.heroes[0]);

    fight.play(call(FIRE, 1));

    assert_eq!(fight.hero(ANA).mp, Fighter::hero(50).mp - cost);
    assert_ne!(fight.round.state(), State::Hero(ANA));
    for turns in [3, 2, 1] {
        fight.wait();
        assert_eq!(fight.refusal(call(FIRE, 1)), Illegal::Resting { companion: FIRE, turns });
        fight.play(Choice::Guard);
    }
    fight.wait();
    assert_eq!(fight.round.check(&fight.heroes, ANA, call(FIRE, 1)), Ok(()));
}

#[test]
fn a_call_needs_a_companion_and_mp() {
    let mut fight = fight(&[1]);
    fight.hero(ANA).mp = 5;

    assert_eq!(fight.refusal(call(2, 1)), Illegal::NoSuchCompanion);
    assert_eq!(fight.refusal(call(0, 1)), Illegal::LowMp { has: 5, needs: 6 });
}

#[test]
fn a_superior_hit_cancels_as_the_board_says_and_an_inferior_one_does_not() {
    for (companion, match_up) in [(FIRE, MatchUp::Superior), (WATER, MatchUp::Inferior)] {
        let mut fight = sparring();
        let said = outlook(&fight, companion);

        let events = fight.play(call(companion, 1));

        assert_eq!((said.match_up, said.cancels), (match_up, match_up == MatchUp::Superior));
        assert_eq!(cancels(&events), said.cancels);
        assert!(first_hit(&events).unwrap().abs_diff(said.damage) <= said.damage / 10 + 1);
    }
}

#[test]
fn a_cancelled_creature_loses_one_turn_and_cannot_lose_the_next() {
    let mut fight = sparring();
    fight.play(call(FIRE, 1));
    assert_eq!(fight.clone().act(1)[0], Event::LostTurn { foe: 1 });
    fight.wait();
    fight.round.heroes[0].kit.companions[usize::from(FIRE)].rest = 0;

    assert!(!outlook(&fight, FIRE).cancels && !cancels(&fight.clone().play(call(FIRE, 1))));

    fight.provoke(1, Intent::Shell);
    assert!(outlook(&fight, FIRE).cancels);
}

#[test]
fn an_unaimed_call_goes_for_the_hardest_intent_that_it_can_cancel() {
    let mut fight = sparring();
    for (foe, intent) in [(1, Intent::Jab), (2, Intent::Smash), (3, Intent::Blow)] {
        fight.round.intend(foe, intent);
    }
    fight.round.foes[2].alert = true;

    let events = fight.play(Choice::Call { companion: FIRE, target: None });

    assert!(events.contains(&Event::Cancelled { hero: ANA, foe: 2, intent: Intent::Smash }));
}

#[test]
fn every_talent_acts_and_grows_with_bond() {
    for talent in Talent::all() {
        let kind = Species::all().find(|species| species.talent == talent).unwrap();
        let mut start = sparring();
        let companion = Companion { element: Element::Plant, ..Companion::of(kind, 10) };
        start.round.heroes[0].kit.companions[0] = companion.into();
        (start.hero(ANA).hp, start.foe(1).hp) = (1, 400_000);

        let acted = Event::TalentActed { hero: ANA, talent };
        assert!(start.retries(10).any(|mut it| it.play(call(0, 1)).contains(&acted)), "{talent:?}");
        assert_eq!(
            (Companion::of(kind, 1).talent_amount(), companion.talent_amount()),
            talent.amount
        );
        assert!(talent.amount.0 < talent.amount.1);
    }
}

#[test]
fn a_designed_creature_has_no_talent_and_hits_harder() {
    let mut fight = sparring();
    let usual = outlook(&fight, FIRE).damage;
    fight.round.heroes[0].kit.companions[usize::from(FIRE)].companion.species = None;

    assert!(outlook(&fight, FIRE).damage > usual);
    assert!(!fight.play(call(FIRE, 1)).iter().any(|it| matches!(it, Event::TalentActed { .. })));
}

#[test]
fn a_burn_hurts_after_each_turn_and_can_win_the_round() {
    let mut fight = sparring();
    let events = fight.play(call(FIRE, 1));
    let Some(&Event::Affected { effect: Effect::Burn, amount, .. }) = events.last() else {
        panic!("{events:?}");
    };
    (fight.foe(1).hp, fight.foe(2).hp, fight.foe(3).hp) = (amount + 1, 0, 0);

    assert!(fight.act(1).ends_with(&[Event::Burned { foe: 1, damage: amount }]));
    let events = fight.provoke(1, Intent::Jab);
    assert!(
        events.contains(&Event::Killed { hero: ANA, foe: 1 }) && events.ends_with(&[Event::Won])
    );
}

#[test]
fn a_creature_that_was_just_tamed_may_take_a_place_and_then_earns_bond() {
    let mut fight = fight(&[1]);
    fight.foe(1).hp = 1;
    let (kind, heroes) = (fight.round.foes[0].species, fight.heroes.clone());
    let mut run = Run::from(fight.round);
    let swap = |companion| Choice::Swap { companion };
    assert_eq!(refusal(&mut run, &heroes, ANA, swap(0)), Illegal::NoRecruit);

    run.round.as_mut().unwrap().foes[0].lured = 100;
    run.step(&heroes, ANA, Choice::Tame { target: Some(1) }).unwrap();
    run.identify_recruit(ANA, CreatureId(9));
    assert_eq!(refusal(&mut run, &heroes, ANA, swap(2)), Illegal::NoSuchCompanion);
    run.step(&heroes, ANA, swap(0)).unwrap();

    let bonded = win_round(&mut run, &heroes, 100).into_iter().filter_map(|event| match event {
        Event::Bonded { creature, .. } => Some(creature),
        _ => None,
    });
    assert_eq!(Vec::from_iter(bonded), [CreatureId(9), CreatureId(2)]);
    run.depart(&heroes).unwrap();
    assert_eq!(run.hero(ANA).unwrap().kit.companions[0].companion.species, Some(kind));
}
