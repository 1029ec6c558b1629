//! A run from its first fork to its clear, and what it carries along.

use std::collections::BTreeSet;

use super::*;
use crate::rules::bestiary::{Fact, facts};

fn usable(run: &Run, heroes: &[Hero], key: &str) -> u32 {
    run.round().unwrap().usable(heroes, run.hero(ANA).unwrap(), item(key))
}

#[test]
fn a_run_spends_only_what_the_bag_held_when_it_began_and_still_holds() {
    let mut heroes = party(&[1]);
    let mut run = Run::new(Setup::default(), &heroes, 1);
    run.depart(&heroes).unwrap();

    heroes[0].bag.extend([(item("potion"), 5), (item("apple"), 0)]);

    assert_eq!((usable(&run, &heroes, "potion"), usable(&run, &heroes, "apple")), (1, 0));
}

#[test]
fn a_find_enters_the_runs_bag_even_when_the_players_is_full() {
    let mut start = fight(&[1]);
    start.heroes[0].bag = Item::all().map(|item| (item, bag_limit())).collect();

    let found = start.retries(30).find_map(|mut fight| {
        fight.kill(1).into_iter().find_map(|event| match event {
            Event::Found { item, .. } => {
                Some(fight.round.usable(&fight.heroes, &fight.round.heroes[0], item))
            }
            _ => None,
        })
    });

    assert_eq!(found, Some(2));
}

#[test]
fn the_twelfth_round_clears_the_tier_and_the_run_may_go_on() {
    let (heroes, tier) = (party(&[30]), Tier::MAX);
    let mut run = Run::new(Setup { tier, ..Setup::default() }, &heroes, 1);
    let cleared = Event::Cleared { tier, guardian: run.guardian() };

    for number in 1..=25 {
        run.depart(&heroes).unwrap();
        let events = win_round(&mut run, &heroes, 10);

        assert_eq!(events.contains(&cleared), number == 12);
        assert_eq!((run.rounds_won(), run.is_cleared()), (number, number >= 12));
    }
}

#[test]
fn the_bestiary_hears_of_sightings_companions_at_a_clear_and_a_guardian_that_joins() {
    let heroes = party(&[1]);
    let heard = |tier| {
        let mut run = fork(12, Setup { tier, ..Setup::default() }, &heroes, 1);
        let events = [run.depart(&heroes).unwrap(), win_round(&mut run, &heroes, 10)].concat();
        let facts = events.iter().flat_map(|event| facts(run.round().unwrap(), event));
        Vec::from_iter(facts.map(|(_, species, fact)| (species.as_str(), fact)))
    };

    let beside = Fact::ClearedBeside(Tier::MAX);
    let guardian = "heartwood-elder";
    let all = [
        (guardian, Fact::Seen),
        ("puddle-frog", beside),
        ("ember-fox", beside),
        (guardian, Fact::Earned),
    ];
    assert_eq!(heard(Tier::MAX), all);
    assert!(!heard(Tier::default()).contains(&all[3]));
}

#[test]
fn a_save_keeps_the_tier_and_the_boons_and_its_run_earns_exp_only() {
    let heroes = party(&[40]);
    let mut run = fork(6, Setup { tier: Tier::at_most(3), ..Setup::default() }, &heroes, 1);
    run.step(&heroes, ANA, Choice::Pick { boon: run.offer(ANA)[0] }).unwrap();
    let save = run.save(ANA).unwrap();

    let loaded = Run::load(save.clone(), &heroes[0], 2);

    assert_eq!((save.rounds, save.tier.number(), save.boons.iter().count()), (5, 3, 1));
    assert_eq!((loaded.save(ANA), loaded.spoils()), (Some(save), Spoils::ExpOnly));
}

#[test]
fn who_joins_enters_at_the_next_round_and_the_fallen_return() {
    let heroes = party(&[1, 1]);
    let mut run = Run::new(Setup::default(), &heroes[..1], 1);
    run.depart(&heroes).unwrap();

    run.join(&heroes[1]);
    assert_eq!(refusal(&mut run, &heroes, BEN, ATTACK), Illegal::NotInRound);
    win_round(&mut run, &heroes, 10);
    run.round.as_mut().unwrap().heroes[0].fighter.hp = 0;
    run.depart(&heroes).unwrap();

    assert_eq!(run.round().unwrap().living_heroes().count(), 2);
}

#[test]
fn a_lost_run_takes_no_choice() {
    let heroes = party(&[1]);
    let mut run = Run::new(Setup::default(), &heroes, 1);
    run.depart(&heroes).unwrap();
    run.round.as_mut().unwrap().heroes[0].fighter.hp = 0;

    for choice in [ATTACK, Choice::Redraw, Choice::Path { path: 0 }] {
        assert_eq!(refusal(&mut run, &heroes, ANA, choice), Illegal::Over);
    }
    assert_eq!((run.phase(), run.depart(&heroes)), (Phase::Lost, Err(Illegal::Over)));
}

#[test]
fn a_first_run_meets_companions_boons_and_paths_one_at_a_time() {
    let heroes = party(&[1]);
    let mut run = Run::new(Setup { first_run: true, ..Setup::default() }, &heroes, 1);

    let met = [1, 2, 3].map(|_| {
        run.depart(&heroes).unwrap();
        let foes = run.round().unwrap().foes();
        assert!(foes.iter().all(|foe| matches!(foe.intent, Intent::Jab | Intent::Smash)));
        let companions = !run.hero(ANA).unwrap().kit.companions.is_empty();
        win_round(&mut run, &heroes, 100);
        [companions, !run.offer(ANA).is_empty(), run.paths().len() > 1]
    });

    assert_eq!(met, [[false; 3], [true, true, false], [true; 3]]);
}

#[test]
fn an_idea_is_told_when_it_first_matters_and_one_at_a_time() {
    let mut run = Run::from(sparring().round);
    for (foe, intent) in [(1, Intent::Smash), (2, Intent::Jab), (3, Intent::Jab)] {
        run.round.as_mut().unwrap().intend(foe, intent);
    }
    let mut known = BTreeSet::new();

    while let Some(idea) = run.idea(ANA, |idea| known.contains(&idea)) {
        known.insert(idea);
    }

    assert_eq!(known, [Idea::Intents, Idea::Guard, Idea::Companions, Idea::Cancel].into());
}

#[test]
fn something_opens_at_least_every_five_levels_and_is_named() {
    let opens = |level| !Unlock::at(level).is_empty() || Spell::all().any(|it| it.level == level);
    assert!((2..=96).all(|first| (first..first + 5).any(opens)));

    let mut fight = fight(&[4]);
    fight.heroes[0].exp = levels::exp_for(5) - 1;
    assert!(fight.kill(1).contains(&Event::Opened { hero: ANA, unlock: Unlock::Companions(3) }));
}
