//! The daily trail.

use std::collections::BTreeSet;

use super::*;
use crate::content::adventure::{Prize, Twist};

const HERO: Seat = Trail::SEAT;

/// Plays a try to its end, with calls where it can and otherwise attacks.
fn played(trail: Trail) -> (Run, Vec<Event>) {
    let (mut run, mut events) = (trail.begin(), Vec::new());
    while !matches!(run.phase(), Phase::Lost | Phase::Finished) {
        let calls = (0..3).map(|companion| Choice::Call { companion, target: None });
        let picks = run.offer(HERO).into_iter().map(|boon| Choice::Pick { boon });
        let mut choices = calls.chain(picks).chain([ATTACK, Choice::Path { path: 0 }]);
        let news = choices.find_map(|choice| run.step(&party(&[1]), HERO, choice).ok());
        events.extend(news.unwrap_or_else(|| run.foe_turn(&[])));
    }
    (run, events)
}

#[test]
fn what_is_met_and_offered_does_not_depend_on_the_dice_of_a_fight_or_the_boons_taken() {
    let journey = |variant: usize| {
        let mut run = Trail::new(5, 0).begin();
        Vec::from_iter((0..12).map(|_| {
            let (paths, offer) = (run.paths(), run.offer(HERO));
            while let Some(&boon) = run.offer(HERO).get(variant) {
                run.step(&[], HERO, Choice::Pick { boon }).unwrap();
            }
            run.step(&[], HERO, Choice::Path { path: paths.len() as u8 - 1 }).unwrap();
            let round = run.round.as_mut().unwrap();
            let met = (round.foes.clone(), round.order().to_vec());
            round.dice = Dice::seeded(variant as u64);
            win_round(&mut run, &[], 100);
            (paths, offer, met)
        }))
    };

    assert_eq!(journey(0), journey(2));
}

#[test]
fn no_path_offers_a_snare_since_nothing_can_be_tamed() {
    let paths = (0..200).flat_map(|seed| Trail::new(5, 0).begin().skipping(1, seed).paths());
    let prizes = Vec::from_iter(paths.filter_map(|path| path.way.prize()));

    assert!(prizes.contains(&Prize::Item(item("bomb"))));
    assert!(!prizes.contains(&Prize::Item(item("snare"))));
}

#[test]
fn the_seed_lends_three_companions_of_different_elements() {
    let lent = |seed| Trail::new(seed, 0).hero().companions;

    assert_eq!(BTreeSet::from_iter(lent(1).iter().map(|it| it.element)).len(), 3);
    assert!(lent(1) == lent(1) && lent(1) != lent(2));
}

#[test]
fn the_twist_changes_on_mondays_and_every_one_has_its_week() {
    let twist = |day| Trail::new(0, day).twist;
    let monday = 4;

    assert!(twist(monday - 1) != twist(monday) && twist(monday) == twist(monday + 6));
    assert_eq!(BTreeSet::from_iter((0..70).map(twist)), Twist::all().collect());
}

#[test]
fn a_try_gives_the_player_nothing() {
    use Event::{Bonded, Dropped, Earned, FoundGear, Paid};
    let (run, events) = played(Trail::new(1, 0));

    assert!(run.rounds_won() > 0);
    assert!(!events.iter().any(|it| matches!(
        it,
        Earned { .. } | Paid { .. } | Dropped { .. } | FoundGear { .. } | Bonded { .. }
    )));
}

#[test]
fn a_try_is_replayed_from_its_seed_and_its_choices() {
    for trail in (0..8).map(|week| Trail::new(week, 7 * week as i64)) {
        let ((run, events), mut told) = (played(trail), Vec::new());

        let mut again = trail.begin();
        for &choice in &run.record().unwrap().choices {
            told.extend(again.step(&[], Trail::SEAT, choice).unwrap());
            while matches!(again.phase(), Phase::Foe(_)) {
                told.extend(again.foe_turn(&[]));
            }
        }

        assert_eq!((again, told), (run, events));
    }
}

#[test]
fn a_departure_without_a_vote_is_replayed_too() {
    let trail = Trail::new(1, 0);
    let mut run = trail.begin();

    run.depart(&[]).unwrap();

    assert_eq!(run.record().unwrap().choices, [Choice::Path { path: 0 }]);
}

#[test]
fn each_round_has_a_mark_and_a_score_and_the_trail_ends_at_its_guardian() {
    let mut run = Trail::new(1, 0).begin();
    for health in [100, 40].repeat(6) {
        run.depart(&[]).unwrap();
        win_round(&mut run, &[], health);
    }
    let record = run.record().unwrap().clone();

    assert_eq!(record.marks[..2], [Mark::Clean, Mark::Won]);
    assert_eq!((record.marks.len(), record.marks[11]), (12, Mark::Cleared));
    assert_eq!(record.score, 12 * 100 + 6 * 140 + 500 + 4 * 25);
    assert_eq!(refusal(&mut run, &[], HERO, Choice::Path { path: 0 }), Illegal::Over);
    assert_eq!(played(Trail::new(1, 0)).0.record().unwrap().marks.last(), Some(&Mark::Lost));
}
