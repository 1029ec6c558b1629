use super::*;
use crate::rules::trainer::computer::choose;

/// Plays random teams to the end, and gives the field as it began, the events and the last field.
fn whole_battle(levels: Sides<Difficulty>, seed: u64) -> (Field, Vec<Event>, Field) {
    let mut dice = Dice::seeded(seed);
    let mut battle =
        Battle::new(Sides::from_fn(|_| fill(&Default::default(), &[], &mut dice).0), dice.fork());
    let (opening, mut events) = (battle.field, Vec::new());
    while let Some(side) = { battle.awaited().next() } {
        let choice = choose(levels[side], battle.field(), side, &mut dice).unwrap();
        events.extend(battle.step(side, choice).unwrap());
    }
    (opening, events, battle.field)
}

#[test]
fn every_level_makes_legal_choices_to_the_end() {
    for &level in Difficulty::ALL {
        let (_, events, end) = whole_battle(Sides::new(level, level), 1);

        assert!(matches!(
            events.last(),
            Some(Event::Ended(Outcome { cause: Cause::Knockout, .. }))
        ));
        assert_eq!(choose(level, &end, Home, &mut Dice::seeded(1)), None);
    }
}

#[test]
fn stored_events_alone_tell_everyones_hp_and_who_is_out() {
    for seed in 0..50 {
        let (mut told, events, end) =
            whole_battle(Sides::new(Difficulty::Easy, Difficulty::Easy), seed);
        let stored = serde_json::to_string(&events).unwrap();

        for event in serde_json::from_str::<Vec<Event>>(&stored).unwrap() {
            match event {
                Event::Switched { who, .. } | Event::SentOut { who } => {
                    told.squads[who.side].out = who.position;
                }
                Event::Hit { target: who, hp, .. }
                | Event::Drained { who, hp, .. }
                | Event::Recoiled { who, hp, .. }
                | Event::Suffered { who, hp, .. } => {
                    told.squads[who.side].members[who.position].hp = hp
                }
                _ => {}
            }
        }

        let seen =
            |field: Field| field.squads.map(|squad| (squad.out, squad.members.map(|m| m.hp)));
        assert_eq!(seen(told), seen(end));
    }
}

/// A fire creature faces water, with a plant at position 3 and more fire on the bench.
fn outmatched() -> Battle {
    let mut home = [creature(Fire); 6];
    home[3] = bulky(Plant, 400);
    Battle::new(Sides::new(home, [creature(Water); 6]), Dice::seeded(1))
}

#[test]
fn normal_replaces_a_fainted_creature_with_the_best_match_up() {
    let battle = outmatched().with_hp(Home, 0);
    let normal = |side| choose(Difficulty::Normal, battle.field(), side, &mut Dice::seeded(1));

    assert_eq!((normal(Home), normal(Away)), (Some(Choice::Switch(3)), None));
}

#[test]
fn normal_finishes_a_creature_with_a_quick_move() {
    let battle = outmatched().with_hp(Home, 20);

    let choice = choose(Difficulty::Normal, battle.field(), Away, &mut Dice::seeded(1));

    assert_eq!(choice, Some(Choice::Move(2)));
}

#[test]
fn hard_saves_a_creature_for_a_better_match_up_where_normal_fights_on() {
    let (mut home, mut away) = ([creature(Plant); 6], [creature(Plant); 6]);
    (home[0], away[0]) = (creature(Fire), creature(Water));
    let field = Field::new(Sides::new(home, away));
    let choice = |level| choose(level, &field, Home, &mut Dice::seeded(1));

    assert!(matches!(choice(Difficulty::Hard), Some(Choice::Switch(_))));
    assert!(matches!(choice(Difficulty::Normal), Some(Choice::Move(_))));
}
