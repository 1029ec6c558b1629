use super::*;

fn even() -> Battle {
    clones(creature(Water), bulky(Water, 400), 1)
}

fn refuses(battle: &mut Battle, side: Side, choice: Choice, why: Illegal) {
    let before = battle.clone();
    assert_eq!(battle.step(side, choice), Err(why));
    assert_eq!(*battle, before);
}

#[test]
fn a_choice_stays_secret_until_both_are_in() {
    let mut battle = even();

    assert_eq!(battle.step(Away, Choice::Switch(3)), Ok(Vec::new()));

    assert_eq!((battle.field(), battle.prompt()), (even().field(), 1));
    assert_eq!(Vec::from_iter(battle.awaited()), [Home]);
    assert_eq!((battle.choices(Home).count(), battle.choices(Away).count()), (9, 0));

    assert_eq!(battle.step(Home, PLAIN).unwrap()[0], Event::TurnBegan { turn: 1 });
    assert_eq!((battle.turn(), battle.prompt(), battle.field[Away].out), (2, 2, 3));
}

#[test]
fn a_secret_choice_and_the_dice_survive_storage() {
    let mut battle = even();
    battle.step(Home, Choice::Move(1)).unwrap();

    let mut stored: Battle =
        serde_json::from_str(&serde_json::to_string(&battle).unwrap()).unwrap();

    assert_eq!(stored.step(Away, PLAIN), battle.step(Away, PLAIN));
    assert_eq!(stored, battle);
}

#[test]
fn an_illegal_choice_changes_nothing() {
    let mut battle = even();
    battle.field.squads.home.members[2].hp = 0;

    refuses(&mut battle, Home, Choice::Move(4), Illegal::NoSuchMove);
    refuses(&mut battle, Home, Choice::Switch(6), Illegal::NoSuchCreature);
    refuses(&mut battle, Home, Choice::Switch(0), Illegal::AlreadyOut);
    refuses(&mut battle, Home, Choice::Switch(2), Illegal::Fainted);
    battle.step(Home, PLAIN).unwrap();
    refuses(&mut battle, Home, Choice::Move(1), Illegal::AlreadyChosen);
}

#[test]
fn a_trainer_whose_creature_faints_chooses_the_next_and_it_costs_no_turn() {
    let mut battle = even().with_hp(Away, 1);
    battle.both(PLAIN, PLAIN);

    refuses(&mut battle, Home, PLAIN, Illegal::NotAwaited);
    refuses(&mut battle, Away, PLAIN, Illegal::MustSwitch);
    assert!(battle.choices(Away).eq((1..6).map(Choice::Switch)));
    let events = battle.step(Away, Choice::Switch(4)).unwrap();

    assert_eq!(events, [Event::SentOut { who: Who { side: Away, position: 4 } }]);
    assert_eq!((battle.turn(), battle.prompt(), battle.awaited().count()), (2, 3, 2));
}

#[test]
fn when_both_faint_both_choose_the_next_in_secret() {
    let (reckless, recoil) = knowing("air-raid");
    let mut battle = clones(reckless, bulky(Flying, 500), 1).with_hp(Home, 1).with_hp(Away, 1);
    battle.both(recoil, PLAIN);

    let events = battle.both(Choice::Switch(1), Choice::Switch(2));

    let sent = |side, position| Event::SentOut { who: Who { side, position } };
    assert_eq!(events, [sent(Home, 1), sent(Away, 2)]);
}

#[test]
fn a_trainer_may_surrender_at_any_time_and_then_nothing_more_is_taken() {
    let mut chosen = even();
    chosen.step(Home, PLAIN).unwrap();
    let mut not_awaited = even().with_hp(Away, 1);
    not_awaited.both(PLAIN, PLAIN);

    for mut battle in [even(), chosen, not_awaited] {
        let outcome = Outcome { winner: Some(Away), cause: Cause::Surrender };
        assert_eq!(battle.step(Home, Choice::Surrender), Ok(vec![Event::Ended(outcome)]));
        assert_eq!(battle.awaited().count(), 0);
        refuses(&mut battle, Away, PLAIN, Illegal::Over);
        refuses(&mut battle, Away, Choice::Surrender, Illegal::Over);
    }
}

#[test]
fn a_forfeit_is_told_apart_from_a_surrender() {
    let outcome = Outcome { winner: Some(Home), cause: Cause::Forfeit };

    assert_eq!(even().forfeit(Away), Ok(vec![Event::Ended(outcome)]));
}

#[test]
fn at_the_turn_limit_the_side_with_more_hp_left_wins() {
    let level = clones(creature(Water), creature(Water), 1);
    for (mut battle, winner) in [(even(), Some(Away)), (level, None)] {
        while battle.outcome().is_none() {
            let switch = Choice::Switch(1 - battle.field[Home].out);
            battle.both(switch, switch);
        }

        assert_eq!(battle.turn(), Tuning::get().turn_limit);
        assert_eq!(battle.outcome(), Some(Outcome { winner, cause: Cause::TurnLimit }));
    }
}

#[test]
fn a_short_team_keeps_its_order_and_is_filled_behind() {
    let members = [creature(Fire), creature(Plant)];

    let (line_up, added) = fill(&Default::default(), &members, &mut Dice::seeded(1));

    assert_eq!(line_up[..2], members);
    assert_eq!(line_up[2..], Vec::from_iter(added.into_iter().map(Fighter::of)));
}

#[test]
fn a_leaders_creatures_wear_their_gear_and_know_their_signatures() {
    for leader in Leader::table() {
        for (fighter, recruit) in leader_line_up(&leader.team).iter().zip(&leader.team) {
            assert_eq!(
                fighter.build.moves().contains(&recruit.species.signature),
                recruit.signature
            );
            assert_eq!(
                Vec::from_iter(fighter.weapon().into_iter().chain(fighter.armour())),
                recruit.gear
            );
        }
    }
}
