//! Earning boons, picking them, and what they do.

use std::collections::BTreeSet;

use super::*;
use crate::content::adventure::{Stat, Trigger};

/// A run whose first round Ana has just won with this percentage of her HP.
fn won(level: u32, health: u32) -> (Run, Vec<Hero>) {
    let heroes = party(&[level]);
    let mut run = Run::new(Setup::default(), &heroes, 1);
    run.depart(&heroes).unwrap();
    win_round(&mut run, &heroes, health);
    (run, heroes)
}

#[test]
fn ending_a_round_with_eighty_percent_earns_one_of_three() {
    assert_eq!([79, 80].map(|health| won(20, health).0.offer(ANA).len()), [0, 3]);
}

#[test]
fn a_boss_gives_a_boon_and_health_a_second() {
    let heroes = party(&[20]);
    let owed = |health| {
        let mut run = fork(4, Setup::default(), &heroes, 1);
        run.depart(&heroes).unwrap();
        win_round(&mut run, &heroes, health);
        run.hero(ANA).unwrap().kit.owed
    };

    assert_eq!([10, 100].map(owed), [1, 2]);
}

#[test]
fn only_a_boon_on_offer_can_be_picked_and_only_once() {
    let (mut run, heroes) = won(20, 100);
    let offer = run.offer(ANA);
    let (boon, other) = (offer[1], Boon::all().find(|it| !offer.contains(it)).unwrap());

    let stale = refusal(&mut run, &heroes, ANA, Choice::Pick { boon: other });
    run.step(&heroes, ANA, Choice::Pick { boon }).unwrap();

    assert_eq!(stale, Illegal::NotOffered { boon: other });
    assert_eq!(refusal(&mut run, &heroes, ANA, Choice::Pick { boon }), Illegal::NoOffer);
    run.depart(&heroes).unwrap();
    assert_eq!(Vec::from_iter(run.hero(ANA).unwrap().kit.boons.iter()), [(boon, 1)]);
}

#[test]
fn a_boon_that_was_not_picked_waits_for_the_next_fork() {
    let (mut run, heroes) = won(20, 100);
    let boon = run.offer(ANA)[0];

    run.step(&heroes, ANA, Choice::Path { path: 0 }).unwrap();
    assert_eq!(refusal(&mut run, &heroes, ANA, Choice::Pick { boon }), Illegal::MidRound);
    win_round(&mut run, &heroes, 10);

    assert_eq!(run.offer(ANA).len(), 3);
}

#[test]
fn a_redraw_shows_three_others_and_is_spent() {
    let (mut run, heroes) = won(20, 100);
    let before = run.offer(ANA);

    run.step(&heroes, ANA, Choice::Redraw).unwrap();

    assert!(run.offer(ANA).iter().all(|boon| !before.contains(boon)));
    assert_eq!(refusal(&mut run, &heroes, ANA, Choice::Redraw), Illegal::NoRedraws);
}

#[test]
fn an_offer_holds_only_open_families_and_the_elements_of_companions() {
    let offered = |level| -> BTreeSet<_> {
        let (run, _) = won(level, 100);
        (0..250).flat_map(|seed| run.skipping(0, seed).offer(ANA)).collect()
    };
    let missing =
        Vec::from_iter(BTreeSet::from_iter(Boon::all()).difference(&offered(100)).copied());

    assert!(offered(3).iter().all(|boon| Opened::at(3).has_family(boon.family)));
    assert!(offered(61).iter().all(|boon| boon.level <= Some(61)));
    assert_eq!(missing, [boon("chain-spark"), boon("tailwind")]);
}

#[test]
fn a_boon_is_offered_again_only_when_nearly_all_are_held() {
    let (mut run, heroes) = won(3, 100);
    let open = Boon::all().filter(|boon| Opened::at(3).has_boon(boon)).count();
    run.kit_mut(ANA).unwrap().owed = u8::MAX;
    let mut pick = || {
        let boon = run.offer(ANA)[0];
        run.step(&heroes, ANA, Choice::Pick { boon }).unwrap();
        boon
    };

    let first = BTreeSet::from_iter((2..open).map(|_| pick()));
    let later = Vec::from_iter((0..5).map(|_| pick()));

    assert_eq!(first.len(), open - 2);
    assert!(later.iter().any(|boon| first.contains(boon)));
}

#[test]
fn modifiers_add_up_and_the_log_names_them_once_a_round() {
    let plain = sparring();
    let mut fight = plain.clone().with_boon("bright-runes").with_boon("bright-runes");
    let by = boon("bright-runes").modifiers[0].by.unsigned_abs();
    let damage =
        |it: &Fight| it.round.outlook(&it.round.heroes[0], cast("spark"), &it.round.foes[0]);
    let named = Event::BoonApplied { hero: ANA, boon: boon("bright-runes") };

    assert!(
        percent_of(damage(&fight).unwrap().damage, damage(&plain).unwrap().damage)
            .abs_diff(100 + 2 * by)
            <= 1
    );
    assert!(fight.play(cast("spark")).contains(&named));
    fight.wait();
    assert!(!fight.play(cast("spark")).contains(&named));
}

#[test]
fn no_pile_of_boons_makes_a_hero_immortal_or_a_call_free() {
    let piled = ["heavy-armour", "light-whistle", "short-nap"].repeat(20);
    let Fight { round, .. } = piled.into_iter().fold(sparring(), Fight::with_boon);

    let stats =
        [Stat::DamageTaken, Stat::CallCost, Stat::Rest].map(|it| round.stat(&round.heroes[0], it));

    assert_eq!(stats, [25, 25, 1]);
}

#[test]
fn a_shield_takes_damage_first() {
    let mut fight = sparring();
    fight.round.heroes[0].shield = 5;
    let events = fight.retries(9).map(|mut it| (it.provoke(1, Intent::Jab), *it.hero(ANA)));

    for (events, hero) in events.filter(|(events, _)| first_hit(events).is_some()) {
        assert_eq!(events[1], Event::Absorbed { hero: ANA, damage: 5 });
        assert_eq!(hero.max_hp - hero.hp, first_hit(&events).unwrap() - 5);
    }
}

/// Does what `trigger` waits for, as a hurt hero.
fn set_off(mut fight: Fight, trigger: Trigger) -> Vec<Event> {
    let Fighter { hp, mp, .. } = *fight.hero(ANA);
    (fight.hero(ANA).hp, fight.hero(ANA).mp) = (hp / 2, mp / 2);
    match trigger {
        Trigger::RoundStart => {
            let (heroes, mut run) = (fight.heroes.clone(), Run::from(fight.round));
            win_round(&mut run, &heroes, 10);
            run.depart(&heroes).unwrap()
        }
        Trigger::Guard => fight.play(Choice::Guard),
        Trigger::Block => [fight.play(Choice::Guard), fight.provoke(1, Intent::Jab)].concat(),
        Trigger::Attack | Trigger::Critical => fight.play(ATTACK),
        Trigger::Call => fight.play(call(0, 1)),
        Trigger::Cancel => fight.play(call(1, 1)),
        Trigger::Kill => fight.kill(1),
        Trigger::Item => fight.play(take("apple")),
        Trigger::HealingSpell => fight.play(cast("cure")),
        Trigger::AttackSpell => fight.play(cast("spark")),
    }
}

#[test]
fn every_reaction_follows_its_trigger_and_the_log_says_so() {
    for (boon, reaction) in Boon::all().filter_map(|boon| Some((boon, boon.reaction?))) {
        let mut start = sparring().with_boon(boon.as_str());
        let first = &mut start.round.heroes[0].kit.companions[0].companion;
        first.element = reaction.element.unwrap_or(first.element);
        let acts = |trigger| {
            let acted = Event::BoonActed { hero: ANA, boon };
            start.retries(30).any(|fight| set_off(fight, trigger).contains(&acted))
        };

        assert!(acts(reaction.on), "{boon:?}");
        assert!(!acts(if reaction.on == Trigger::Item { Trigger::Guard } else { Trigger::Item }));
    }
}

#[test]
fn an_elements_boon_ignores_other_companions() {
    let acts = |companion| {
        let events = sparring().with_boon("wildfire").play(call(companion, 1));
        events.iter().any(|event| matches!(event, Event::BoonActed { .. }))
    };

    assert_eq!([0, 1, 2].map(acts), [false, true, false]);
}

#[test]
fn a_weakness_lasts_for_one_attack_even_if_a_guard_caused_it() {
    let start = sparring().with_boon("tit-for-tat");
    let blocked = |mut fight: Fight| {
        fight.play(Choice::Guard);
        first_hit(&fight.provoke(1, Intent::Jab)).map(|_| fight)
    };
    let mut fight = start.retries(9).find_map(blocked).unwrap();
    assert!(fight.round.foes[0].weakened > 0);

    fight.round.heroes[0].guarding = false;
    fight.provoke(1, Intent::Jab);

    assert_eq!(fight.round.foes[0].weakened, 0);
}
