//! Turn order, endings, leaving and storing.

use super::*;

fn awaited(round: &Round) -> Who {
    match round.state() {
        State::Hero(seat) => Who::Hero(seat),
        State::Foe(number) => Who::Foe(number),
        over => panic!("{over:?}"),
    }
}

#[test]
fn the_order_holds_lap_after_lap_and_skips_the_dead() {
    let mut fight = fight(&[1, 1]);
    let mut lap = fight.round.order().to_vec();
    lap.retain(|&who| who != Who::Foe(1));
    fight.foe(1).hp = 0;
    (fight.foe(2).hp, fight.foe(2).max_hp) = (1000, 1000);

    for &who in lap.iter().chain(&lap) {
        assert_eq!(awaited(&fight.round), who);
        fight.advance(ATTACK);
    }
}

#[test]
fn an_attack_goes_to_the_first_creature_alive_which_keeps_its_number() {
    let mut fight = fight(&[1]);
    fight.foe(1).hp = 0;

    let (Event::Hit { target, .. } | Event::Missed { target, .. }) = fight.play(ATTACK)[0] else {
        panic!("no attack was made");
    };

    assert_eq!(target, Who::Foe(2));
}

#[test]
fn the_last_death_loses_the_round() {
    let mut fight = fight(&[1]);
    fight.hero(ANA).hp = 1;
    let mut events = Vec::new();

    while !fight.is_over() {
        events = fight.advance(ATTACK);
    }

    assert!(events.ends_with(&[Event::Died { hero: ANA }, Event::Lost]));
    assert_eq!(fight.round.leave(ANA), []);
}

#[test]
fn a_leaver_passes_the_turn_on_only_if_it_was_theirs() {
    for mut fight in draws(1, &[1, 1]).take(50) {
        fight.advance(ATTACK);
        let (order, before) = (fight.round.order().to_vec(), awaited(&fight.round));
        let next = order.iter().cycle().skip_while(|&&who| who != before).nth(1);
        if fight.round.foes().iter().any(|foe| !foe.is_fighting()) {
            continue;
        }

        assert_eq!(fight.round.leave(ANA), []);

        let expected = if before == Who::Hero(ANA) { *next.unwrap() } else { before };
        assert_eq!(awaited(&fight.round), expected);
        assert!(fight.round.hero(ANA).is_none() && !fight.round.order().contains(&Who::Hero(ANA)));
    }
}

#[test]
fn the_round_is_lost_when_the_last_hero_standing_leaves() {
    let mut fight = fight(&[1, 1]);
    fight.hero(BEN).hp = 0;

    assert_eq!(fight.round.leave(ANA), [Event::Lost]);
    assert_eq!(fight.round.leave(ANA), []);
}

#[test]
fn a_won_round_stays_won_when_everyone_leaves() {
    let mut fight = fight(&[1]);
    fight.win();

    assert_eq!(fight.round.leave(ANA), []);
    assert_eq!(fight.round.state(), State::Won);
}

#[test]
fn a_stored_round_goes_on_exactly_as_it_would_have() {
    let mut fight = draws(4, &[100; 4]).next().unwrap();

    while !fight.is_over() {
        let json = serde_json::to_string(&fight.round).unwrap();
        let mut stored = Fight { round: serde_json::from_str(&json).unwrap(), ..fight.clone() };
        let events = serde_json::to_string(&fight.advance(ATTACK)).unwrap();

        assert_eq!(stored.advance(ATTACK), serde_json::from_str::<Vec<Event>>(&events).unwrap());
        assert!(json.len() < 4500, "{}", json.len());
    }
}

fn any_choice(dice: &mut Dice) -> Choice {
    let foe = dice.chance(50).then(|| dice.roll(0..=6) as u8);
    let hero = Who::Hero(*dice.pick(&SEATS).unwrap());
    let target = if dice.chance(25) { Some(hero) } else { foe.map(Who::Foe) };
    let spell = *dice.pick(&Vec::from_iter(Spell::all())).unwrap();
    let item = *dice.pick(&Vec::from_iter(Item::all())).unwrap();
    let choices = [
        Choice::Attack { target: foe },
        Choice::Cast { spell, target },
        Choice::Use { item, target },
        Choice::Tame { target: foe },
        Choice::Guard,
        Choice::Cover { target: dice.pick(&SEATS).copied() },
        Choice::Call { companion: dice.roll(0..=3) as u8, target: foe },
    ];
    *dice.pick(&choices).unwrap()
}

#[test]
fn any_play_at_any_level_and_round_with_any_boons_comes_to_one_ending() {
    let mut dice = Dice::seeded(1);
    let parties: [&[u32]; 4] = [&[1], &[100], &[1, 100, 7], &[100; 4]];
    for (number, levels) in [1, 4, 10_000, u32::MAX].iter().flat_map(|&n| parties.map(|p| (n, p))) {
        for mut fight in draws(number, levels).take(20) {
            for hero in &mut fight.round.heroes {
                let held = Boon::all().map(|boon| (boon, *dice.pick(&[0, 0, 0, 1, 255]).unwrap()));
                hero.kit.boons = std::collections::BTreeMap::from_iter(held).into();
            }
            let mut events = Vec::new();
            for _ in 0..10_000 {
                let seat = *dice.pick(&SEATS).unwrap();
                let choice = any_choice(&mut dice);
                events.extend(fight.round.step(&fight.heroes, seat, choice).unwrap_or_default());
                events.extend(fight.foe_turn());
                if dice.roll(1..=200) == 1 {
                    events.extend(fight.round.leave(seat));
                }
                if fight.is_over() {
                    break;
                }
            }

            let ending = events.iter().position(|event| matches!(event, Event::Won | Event::Lost));
            assert_eq!(ending, Some(events.len() - 1));
            for HeroState { fighter, .. } in fight.round.heroes() {
                assert!(fighter.hp <= fighter.max_hp && fighter.mp <= fighter.max_mp);
            }
        }
    }
}
