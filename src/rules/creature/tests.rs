use super::*;
use crate::content::Entry;

fn stats(attack: i64, defence: i64) -> Draft {
    Draft { attack: Some(attack), defence: Some(defence), ..Draft::default() }
}

fn moves(keys: &[&str]) -> Vec<Key<Move>> {
    keys.iter().map(|key| key.parse().unwrap()).collect()
}

fn knowing(keys: &[&str]) -> Draft {
    Draft { moves: Some(moves(keys)), ..Draft::default() }
}

#[test]
fn create_and_edit_refuse_alike_and_name_the_rule_with_its_numbers() {
    let hp = |hp| Draft { hp: Some(hp), ..Draft::default() };
    let range = |stat, given, least, most| Broken::OutOfRange { stat, given, least, most };
    let over =
        |attack, defence, most, ability| Broken::OverBudget { attack, defence, most, ability };
    let speed = Ability::ExtremeSpeed;
    let table = [
        (hp(299), range(Stat::Hp, 299, 300, 500)),
        (hp(501), range(Stat::Hp, 501, 300, 500)),
        (hp(65_536 + 400), range(Stat::Hp, 65_936, 300, 500)),
        (stats(11, 1), range(Stat::Attack, 11, 0, 10)),
        (stats(-1, 1), range(Stat::Attack, -1, 0, 10)),
        (stats(5, 0), range(Stat::Defence, 0, 1, 10)),
        (stats(0, i64::MAX), range(Stat::Defence, i64::MAX, 1, 10)),
        (stats(8, 4), over(8, 4, 11, Ability::None)),
        (Draft { ability: Some(speed), ..stats(5, 5) }, over(5, 5, 9, speed)),
        (knowing(&["surf"]), Broken::MoveCount { given: 1 }),
        (
            knowing(&["surf", "waterfall", "water-bomb", "surf"]),
            Broken::RepeatedMove { repeated: "surf".parse().unwrap() },
        ),
        (
            knowing(&["surf", "waterfall", "water-bomb", "embers"]),
            Broken::ForeignMove { foreign: "embers".parse().unwrap(), element: Element::Water },
        ),
    ];
    let existing = Draft::default().create().unwrap();

    for (draft, broken) in table {
        assert_eq!(draft.create(), Err(broken));
        assert_eq!(existing.edit(&draft), Err(broken));
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    for (hp, attack, defence) in [(300, 10, 1), (500, 1, 10), (400, 0, 1)] {
        let build = Draft { hp: Some(hp), ..stats(attack, defence) }.create().unwrap();

        assert_eq!(
            (hp, attack, defence),
            (build.hp().into(), build.attack().into(), build.defence().into())
        );
    }
}

#[test]
fn a_creature_at_eleven_cannot_add_an_ability() {
    let ability = Ability::KaitosAttack;
    let changes = Draft { ability: Some(ability), ..Draft::default() };

    let edited = stats(6, 5).create().unwrap().edit(&changes);

    assert_eq!(edited, Err(Broken::OverBudget { attack: 6, defence: 5, most: 9, ability }));
}

#[test]
fn what_is_left_out_takes_the_rest_of_the_budget() {
    let speed = Some(Ability::ExtremeSpeed);
    let table = [
        (None, None, None, (6, 5)),
        (None, None, speed, (5, 4)),
        (Some(8), None, None, (8, 3)),
        (Some(0), None, None, (0, 10)),
        (None, Some(9), speed, (0, 9)),
    ];
    for (attack, defence, ability, spent) in table {
        let build = Draft { attack, defence, ability, ..Draft::default() }.create().unwrap();

        assert_eq!((build.attack(), build.defence()), spent);
    }
}

#[test]
fn an_edit_keeps_what_it_does_not_name_but_a_new_element_resets_the_moves() {
    let crab = Build::tamed("tide-crab".parse().unwrap());
    let to = |element| crab.edit(&Draft { element: Some(element), ..Draft::default() }).unwrap();

    assert_eq!(to(Element::Water), crab);
    assert_eq!(
        to(Element::Fire).moves()[..],
        moves(&["embers", "blaze", "fire-wheel", "fire-whirl"])
    );
    assert_eq!(to(Element::Fire).hp(), crab.hp());
}

#[test]
fn only_a_tamed_creature_may_swap_a_move_for_its_signature() {
    for species in Species::all() {
        let mut swapped = species.moves;
        swapped[0] = species.signature;

        assert_eq!(Build::tamed(species).with_moves(&swapped).unwrap().moves(), swapped);
        assert_eq!(Build::tamed(species).learnable().count(), 9);
        assert!(Build::of(species).with_moves(&swapped).is_err());
        assert_eq!(Build::of(species).learnable().count(), 8);
    }
}

#[test]
fn a_stored_fighter_comes_back_the_same_unless_it_is_damaged() {
    let fighter = Fighter::from(Build::tamed("ember-fox".parse().unwrap())).wearing([Gear::Sword]);
    let mut stored = serde_json::to_value(fighter).unwrap();
    assert_eq!(serde_json::from_value::<Fighter>(stored.clone()).unwrap(), fighter);

    stored["build"]["moves"] = serde_json::json!(["embers"]);

    assert!(serde_json::from_value::<Fighter>(stored).is_err());
}

#[test]
fn a_build_stored_under_other_limits_is_read_and_fights_but_an_edit_must_mend_it() {
    let today = Draft::default().create().unwrap();
    let with_hp = |hp: u16| {
        let mut stored = serde_json::to_value(today).unwrap();
        stored["hp"] = hp.into();
        serde_json::from_value::<Build>(stored).unwrap()
    };
    let precision = |hp| crate::rules::trainer::precision(&with_hp(hp), &today.moves()[0]);

    assert_eq!([precision(250), precision(9000)], [precision(300), precision(500)]);
    assert!(with_hp(250).edit(&Draft::default()).is_err());
    assert_eq!(with_hp(250).edit(&Draft { hp: Some(400), ..Draft::default() }), Ok(today));
}

#[test]
fn gear_counts_on_top_of_the_limits_one_piece_to_a_slot() {
    let fighter = Fighter::from(stats(10, 1).create().unwrap());

    let geared = fighter.wearing([Gear::Dagger, Gear::Buckler, Gear::Sword]);

    assert_eq!((geared.attack(), geared.defence()), (12, 2));
}
