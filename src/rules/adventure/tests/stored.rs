//! What 0.1.0 stored, and what is stored now.

use super::*;

/// A party's first round, as 0.1.0 wrote it. The hero in seat 1 is awaited, and has half their HP.
const ROUND: &str = include_str!("round-0.1.0.json");

fn owners() -> Vec<Hero> {
    (0..).zip(party(&[1, 1])).map(|(seat, hero)| Hero { seat: Seat(seat), ..hero }).collect()
}

fn upgraded(json: &str) -> Run {
    serde_json::from_str::<Round>(json).unwrap().into()
}

#[test]
fn an_old_round_gains_intents_and_plays_on_into_the_next() {
    let (mut run, heroes) = (upgraded(ROUND), owners());
    let round = run.round().unwrap();
    assert_eq!((run.phase(), round.heroes()[1].fighter.hp), (Phase::Hero(Seat(1)), 50));
    assert!(round.foes().iter().all(|foe| foe.intent.is_aimed() == foe.target.is_some()));

    run.step(&heroes, Seat(1), take("potion")).unwrap();
    win_round(&mut run, &heroes, 50);
    run.depart(&heroes).unwrap();

    assert_eq!(run.round().unwrap().number(), 2);
    assert!(run.heroes().all(|hero| hero.kit.companions.len() == 2));
}

#[test]
fn an_old_warning_is_still_followed_by_its_blow() {
    let ordinary = r#""rank":"ordinary","golden":false,"charging":false"#;
    let run =
        upgraded(&ROUND.replacen(ordinary, r#""rank":"boss","golden":false,"charging":true"#, 1));

    assert!(run.round().unwrap().is_blow_coming());
    assert_eq!(run.round().unwrap().way(), Way::Boss);
}

#[test]
fn old_choices_and_saves_are_read() {
    let choices: [Choice; 2] =
        serde_json::from_str(r#"["guard",{"attack":{"target":1}}]"#).unwrap();
    let save: Save = serde_json::from_str(r#"{"rounds":3}"#).unwrap();

    assert_eq!(choices, [Choice::Guard, Choice::Attack { target: Some(1) }]);
    assert_eq!(save, Save { rounds: 3, ..Save::default() });
    assert!(serde_json::from_str::<Save>(r#"{"tier":21}"#).is_err());
}

#[test]
fn a_stored_run_is_the_same_run_at_every_step() {
    let heroes = party(&[60, 60]);
    let mut run = Run::new(Setup { tier: Tier::at_most(2), ..Setup::default() }, &heroes, 1);

    while run.phase() != Phase::Lost {
        let events = match run.awaited().first() {
            Some(&seat) => run.step(&heroes, seat, call(1, 1)).or_else(|_| run.skip(&heroes, seat)),
            None => Ok(run.foe_turn(&heroes)),
        };
        let state = (run.clone(), events.unwrap());
        let json = serde_json::to_string(&state).unwrap();
        assert_eq!(serde_json::from_str::<(Run, Vec<Event>)>(&json).unwrap(), state);
    }
    assert!(run.rounds_won() > 0);
}
