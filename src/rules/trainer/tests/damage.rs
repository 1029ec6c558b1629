use super::*;

fn base(element: Element, attack: u32) -> u32 {
    let plain = Move::of(element).next().unwrap();
    Tuning::get().element_base(element) + u32::from(plain.base) + Tuning::get().per_attack * attack
}

#[test]
fn damage_is_base_plus_30_to_90_then_doubled_halved_or_less_defence() {
    let superior = [
        (Water, Fire),
        (Fire, Plant),
        (Plant, Water),
        (Plant, Electric),
        (Electric, Water),
        (Electric, Flying),
        (Flying, Plant),
    ];
    let guard = Tuning::get().per_defence * 4;
    for &striking in Element::ALL {
        for &target in Element::ALL {
            let (least, most) = (base(striking, 5) + 30, base(striking, 5) + 90);
            let expected = if superior.contains(&(striking, target)) {
                (least * 2, most * 2)
            } else if superior.contains(&(target, striking)) {
                (least / 2, most / 2)
            } else {
                (least - guard, most - guard)
            };

            let seen = damage_range(creature(striking), creature(target));

            assert_eq!(seen, expected, "{striking:?} against {target:?}");
        }
    }
}

#[test]
fn gear_counts_as_attack_and_defence() {
    let armed = creature(Water).wearing([Gear::Sword]);
    let armoured = creature(Water).wearing([Gear::Buckler]);
    let base = base(Water, 7) - Tuning::get().per_defence * 5;

    assert_eq!(damage_range(armed, armoured), (base + 30, base + 90));
}

#[test]
fn kaitos_attack_adds_one_to_three_to_attack() {
    let seen = damage_range(able(Ability::KaitosAttack, 300), creature(Fire));

    assert_eq!(seen, (2 * (base(Water, 6) + 30), 2 * (base(Water, 8) + 90)));
}

#[test]
fn a_hit_does_at_least_one() {
    let feeble = designed(Water, Draft { attack: Some(0), ..Draft::default() });
    let wall = designed(Water, Draft { attack: Some(1), defence: Some(10), ..Draft::default() });
    let user = Member { weakened: true, ..feeble.into() };
    let target = wall.wearing([Gear::Breastplate]).into();

    assert_eq!(strike::damage(&user, &key("water-tail"), &target, 30), 1);
}

#[test]
fn a_signature_strikes_as_its_own_element() {
    let mut moves = creature(Water).build.moves();
    moves[0] = key("embers");
    let draft = Draft { moves: Some(moves.into()), signature: Some(moves[0]), ..Draft::default() };

    let seen = damage_range(designed(Water, draft), creature(Plant));

    assert_eq!(seen, damage_range(creature(Fire), creature(Plant)));
}

#[test]
fn bulk_lowers_precision_and_moves_land_as_often_as_shown() {
    let shown = |hp| precision(&bulky(Water, hp).build, &key("water-pistol"));
    assert_eq!((shown(300), shown(500)), (100, 100 - Tuning::get().bulk_penalty));
    assert!(shown(500) < shown(400) && shown(400) < shown(300));

    let turn = |seed| clones(bulky(Water, 500), creature(Water), seed).both(PLAIN, PLAIN);
    let landed = (0..2000).filter_map(|seed| damage_by(Home, &turn(seed))).count();

    assert!(landed.abs_diff(20 * shown(500) as usize) < 60, "{landed}");
}
