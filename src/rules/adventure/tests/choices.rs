//! What is refused. `Fight::refusal` also checks that a refusal costs nothing.

use super::*;

fn cure(target: Who) -> Choice {
    Choice::Cast { spell: spell("cure"), target: Some(target) }
}

#[test]
fn only_the_awaited_living_hero_may_act() {
    let mut fight = fight(&[1, 1]);
    assert_eq!(fight.round.check(&fight.heroes, Seat(99), ATTACK), Err(Illegal::NotInRound));

    fight.play(ATTACK);
    assert_eq!(fight.refusal(ATTACK), Illegal::OutOfTurn);

    fight.hero(ANA).hp = 0;
    assert_eq!(fight.refusal(ATTACK), Illegal::Fallen);
}

#[test]
fn nothing_can_be_done_once_the_round_is_over() {
    let mut fight = fight(&[1]);
    fight.win();

    assert_eq!(fight.refusal(ATTACK), Illegal::Over);
    assert_eq!(fight.foe_turn(), []);
}

#[test]
fn a_target_must_exist_and_be_standing() {
    let mut fight = fight(&[1, 1]);
    fight.foe(2).hp = 0;
    fight.hero(BEN).hp = 0;
    let attack = |foe| Choice::Attack { target: Some(foe) };

    for number in [0, 4, u8::MAX] {
        assert_eq!(fight.refusal(attack(number)), Illegal::NoSuchTarget);
    }
    assert_eq!(fight.refusal(cure(Who::Hero(Seat(99)))), Illegal::NoSuchTarget);
    assert_eq!(fight.refusal(attack(2)), Illegal::TargetDown(Who::Foe(2)));
    assert_eq!(fight.refusal(cure(Who::Hero(BEN))), Illegal::TargetDown(Who::Hero(BEN)));
}

#[test]
fn harm_is_for_creatures_and_help_for_heroes() {
    let mut fight = fight(&[1, 1]);
    let target = Some(Who::Hero(BEN));

    assert_eq!(fight.refusal(cure(Who::Foe(1))), Illegal::NeedsHero);
    assert_eq!(fight.refusal(Choice::Cast { spell: spell("spark"), target }), Illegal::NeedsFoe);
    assert_eq!(fight.refusal(Choice::Use { item: item("bomb"), target }), Illegal::NeedsFoe);
}

#[test]
fn what_would_do_nothing_is_refused() {
    let mut fight = fight(&[8]);

    for choice in [cast("cure"), cast("renew"), take("potion"), take("elixir")] {
        assert_eq!(fight.refusal(choice), Illegal::FullHp(ANA));
    }
    assert_eq!(fight.refusal(take("ether")), Illegal::FullMp(ANA));
    assert_eq!(fight.refusal(Choice::Cover { target: None }), Illegal::NoAlly);
}

#[test]
fn a_spell_must_be_learned_and_paid_for() {
    let mut fight = fight(&[1]);
    fight.hero(ANA).mp = 9;

    assert_eq!(fight.refusal(cast("meteor")), Illegal::NotLearned { spell: spell("meteor") });
    assert_eq!(fight.refusal(cast("spark")), Illegal::LowMp { has: 9, needs: 10 });
}

#[test]
fn a_veteran_keeps_their_spells_among_newcomers() {
    let fight = fight(&[40, 1]);

    assert_eq!(fight.round.check(&fight.heroes, ANA, cast("meteor")), Ok(()));
}

#[test]
fn an_item_must_be_in_the_bag() {
    let mut fight = fight(&[1]);
    fight.heroes[0].bag = [(item("bomb"), 0)].into();

    for key in ["bomb", "apple"] {
        assert_eq!(fight.refusal(take(key)), Illegal::NoneLeft { item: item(key) });
    }
}

#[test]
fn a_move_can_be_checked_ahead_of_its_turn() {
    let fight = fight(&[1, 1]);
    let ahead = |choice| fight.round.check_ahead(&fight.heroes, BEN, choice);

    assert_eq!(fight.round.check(&fight.heroes, BEN, ATTACK), Err(Illegal::OutOfTurn));
    assert_eq!((ahead(ATTACK), ahead(cast("cure"))), (Ok(()), Err(Illegal::FullHp(BEN))));
}
