//! Snares.

use super::*;

const TAME: Choice = Choice::Tame { target: None };

#[test]
fn a_snare_holds_more_often_the_lower_the_hp() {
    let mut start = fight(&[1]);
    let full = start.foe(1).hp;

    let chances = [full - 1, full / 2, 1].map(|hp| {
        start.foe(1).hp = hp;
        let chance = start.round.tame_chance(1);
        let held = (start.retries(1000))
            .flat_map(|mut fight| fight.play(TAME))
            .filter(|event| matches!(event, Event::Tamed { .. }));
        assert!(chance.abs_diff(held.count() as u32 / 10) <= 4);
        chance
    });

    assert!(chances[0] < chances[1] && chances[1] < chances[2], "{chances:?}");
}

#[test]
fn a_throw_spends_a_snare_and_the_turn_even_if_it_fails() {
    let mut start = fight(&[1]);
    start.foe(1).hp -= 1;
    let failure =
        [Event::Used { hero: ANA, item: item("snare") }, Event::BrokeFree { hero: ANA, foe: 1 }];

    let fight = start.retries(50).find_map(|mut f| (f.play(TAME) == failure).then_some(f)).unwrap();

    assert!(fight.round.foes()[0].is_fighting());
    assert_ne!(fight.round.state(), State::Hero(ANA));
}

#[test]
fn using_a_snare_is_taming_the_weakest_creature() {
    let mut fight = fight(&[1]);
    fight.foe(1).hp -= 1;
    fight.foe(3).hp = 1;

    let events = fight.clone().play(take("snare"));

    assert_eq!(events, fight.play(TAME));
    assert!(matches!(events[1], Event::Tamed { foe: 3, .. } | Event::BrokeFree { foe: 3, .. }));
}

#[test]
fn taming_the_last_creature_wins_and_gives_the_exp_of_a_kill() {
    let mut start = fight(&[1]);
    for (foe, hp) in [(1, 1), (2, 0), (3, 0)] {
        start.foe(foe).hp = hp;
    }
    let by_kill = start.clone().kill(1).into_iter().find(|e| matches!(e, Event::Earned { .. }));

    let mut throws = start.retries(50).map(|mut fight| fight.play(TAME));
    let events = throws.find(|events| events.ends_with(&[Event::Won])).unwrap();

    assert_eq!(events[1..=2], [Event::Tamed { hero: ANA, foe: 1 }, by_kill.unwrap()]);
}

#[test]
fn no_snare_is_wasted_on_the_unhurt_the_tamed_or_a_boss() {
    let mut fight = fight(&[1]);
    assert_eq!(fight.refusal(TAME), Illegal::Unhurt(1));

    fight.foe(1).hp = 1;
    fight.round.foe_mut(1).tamed = true;
    assert_eq!(fight.refusal(Choice::Tame { target: Some(1) }), Illegal::TargetDown(Who::Foe(1)));

    fight.foe(2).hp = 1;
    fight.round.foe_mut(2).rank = Rank::Boss;
    assert_eq!(fight.refusal(Choice::Tame { target: Some(2) }), Illegal::Untameable(2));
    assert_eq!([1, 2, 3, 9].map(|foe| fight.round.tame_chance(foe)), [0; 4]);
}

#[test]
fn taming_needs_a_snare_and_a_run_that_was_not_loaded() {
    let mut fight = fight(&[1]);
    fight.foe(1).hp = 1;

    fight.heroes[0].bag.clear();
    assert_eq!(fight.refusal(TAME), Illegal::NoneLeft { item: item("snare") });

    fight.round.spoils = Spoils::ExpOnly;
    assert_eq!(fight.refusal(TAME), Illegal::NoTamingAfterLoad);
}
