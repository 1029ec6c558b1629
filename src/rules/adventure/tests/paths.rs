//! Paths, and the votes that choose one.

use super::*;
use crate::content::Habitat;
use crate::content::adventure::{Cost, Prize};

fn forks(number: u32, setup: Setup, levels: &[u32]) -> impl Iterator<Item = Run> + use<> {
    let heroes = party(levels);
    (0..).map(move |seed| fork(number, setup, &heroes, seed))
}

/// A solo round that has just begun, at the end of such a path.
fn entered(is_it: impl Fn(Way) -> bool) -> Run {
    let enter = |mut run: Run| {
        let (path, _) = (0..).zip(run.paths()).find(|(_, path)| is_it(path.way))?;
        run.step(&party(&[30]), ANA, Choice::Path { path }).ok().map(|_| run)
    };
    forks(2, Setup::default(), &[30]).find_map(enter).unwrap()
}

fn three_ways() -> (Run, Vec<Hero>) {
    let run = forks(2, Setup::default(), &[1; 3]).find(|run| run.paths().len() == 3).unwrap();
    (run, party(&[1; 3]))
}

#[test]
fn there_are_two_or_three_paths_and_the_first_is_plain() {
    let all = Vec::from_iter(forks(2, Setup::default(), &[30]).take(50).map(|run| run.paths()));

    assert!(all.iter().all(|paths| paths[0].way == Way::Plain && (2..=3).contains(&paths.len())));
    assert!(all.iter().any(|paths| paths.len() == 2));
    assert!(forks(2, Setup::default(), &[50]).take(50).all(|run| run.paths().len() == 3));
}

#[test]
fn a_path_leads_to_what_it_says() {
    for (number, levels) in [(2, &[30][..]), (4, &[30; 2]), (7, &[9; 4]), (12, &[30])] {
        for run in forks(number, Setup::default(), levels).take(10) {
            for (index, path) in (0..).zip(run.paths()) {
                let (mut run, heroes) = (run.clone(), party(levels));
                for hero in &heroes {
                    run.step(&heroes, hero.seat, Choice::Path { path: index }).unwrap();
                }

                let round = run.round().unwrap();
                assert_eq!((round.way(), round.habitat()), (path.way, path.habitat));
                assert!(round.foes().iter().map(|foe| foe.species.element).eq(path.elements()));
            }
        }
    }
}

#[test]
fn elites_give_a_boon_however_little_hp_is_left() {
    let mut run = entered(|way| way == Way::Elite);

    let events = win_round(&mut run, &party(&[30]), 1);

    assert!(events.contains(&Event::EarnedBoon { hero: ANA, for_health: false }));
}

#[test]
fn an_event_takes_its_cost_and_gives_its_prize() {
    let mut run = entered(|way| {
        matches!((way.cost(), way.prize()), (Some(Cost::Hp(_)), Some(Prize::Item(_))))
    });
    let way = run.round().unwrap().way();
    let (Some(Cost::Hp(cost)), Some(Prize::Item(item))) = (way.cost(), way.prize()) else {
        unreachable!()
    };

    assert!(run.hero(ANA).unwrap().health().abs_diff(100 - cost) <= 1);
    assert!(win_round(&mut run, &party(&[30]), 1).contains(&Event::Dropped { hero: ANA, item }));
}

#[test]
fn a_den_holds_its_rare_species_and_a_lead_finds_one_at_any_tier() {
    let den = entered(|way| matches!(way, Way::Den(_)));
    assert_eq!(den.round().unwrap().foes()[0].species, species("dream-sloth"));

    let led = Setup { lead: Some(Habitat::Sky), ..Setup::default() };
    assert!(
        forks(2, led, &[30])
            .take(20)
            .all(|run| run.paths()[1].way == Way::Den(species("halo-dove")))
    );
}

#[test]
fn most_votes_win_and_a_tie_goes_to_the_earlier_path() {
    for (votes, winner) in [([2, 1, 2], 2), ([2, 1, 0], 0)] {
        let (mut run, heroes) = three_ways();
        let way = run.paths()[winner].way;

        let events = SEATS
            .into_iter()
            .zip(votes)
            .map(|(seat, path)| run.step(&heroes, seat, Choice::Path { path }));
        let events = Vec::from_iter(events.map(|events| events.unwrap().remove(0)));

        assert_eq!(events[0], Event::Voted { hero: ANA, path: 2 });
        assert_eq!(events[2], Event::Began { number: 2, way });
    }
}

#[test]
fn a_vote_can_be_changed_and_the_absent_hold_nobody_up() {
    let (mut run, heroes) = three_ways();
    let way = run.paths()[2].way;
    assert_eq!(refusal(&mut run, &heroes, ANA, Choice::Path { path: 3 }), Illegal::NoSuchPath);
    run.kit_mut(BEN).unwrap().owed = 2;

    for path in [1, 2] {
        run.step(&heroes, ANA, Choice::Path { path }).unwrap();
    }
    let skipped = run.skip(&heroes, BEN).unwrap();

    assert!(matches!(skipped[..], [Event::Picked { .. }, Event::Picked { .. }]));
    assert_eq!(run.awaited(), [SEATS[2]]);
    assert_eq!(run.leave(&heroes, SEATS[2])[0], Event::Began { number: 2, way });
}

#[test]
fn votes_are_void_when_a_newcomer_closes_the_habitats_that_they_were_for() {
    let heroes = party(&[30, 30, 1]);
    let leads_away = |run: &Run| run.paths()[1].habitat != Habitat::Forest;
    let mut run = forks(2, Setup::default(), &[30, 30]).find(leads_away).unwrap();
    run.step(&heroes, ANA, Choice::Path { path: 1 }).unwrap();

    run.join(&heroes[2]);

    assert_eq!(run.awaited(), SEATS[..3]);
}

#[test]
fn an_imagined_round_has_the_elements_of_its_path_and_not_always_its_species() {
    let run = forks(2, Setup::default(), &[1])
        .find(|run| run.paths()[0].species.contains(&species("thorn-hog")));
    let (run, mut differs) = (run.unwrap(), false);
    let path = &run.paths()[0];

    for round in (0..20).map(|seed| run.imagine(path, Dice::seeded(seed))) {
        assert!(round.foes().iter().map(|foe| foe.species.element).eq(path.elements()));
        differs |= !round.foes().iter().map(|foe| &foe.species).eq(&path.species);
    }
    assert!(differs);
}
