use std::collections::BTreeSet;

use super::*;
use crate::content::{Ability, Gear};
use crate::rules::Side::{Away, Home};
use crate::rules::creature::Draft;

/// Where none of these tests' creatures is at home, unless it says so.
const NEUTRAL: Habitat = Habitat::Cave;

fn able(attack: i64, defence: i64, ability: Ability) -> Fighter {
    let (attack, defence, ability) = (Some(attack), Some(defence), Some(ability));
    Draft { attack, defence, ability, ..Draft::default() }.create().unwrap().into()
}

fn plain(attack: i64, defence: i64) -> Fighter {
    able(attack, defence, Ability::None)
}

fn fast(attack: i64, defence: i64) -> Fighter {
    able(attack, defence, Ability::ExtremeSpeed)
}

fn native(fighter: Fighter) -> Fighter {
    fighter.build.edit(&Draft { habitat: Some(NEUTRAL), ..Draft::default() }).unwrap().into()
}

fn clash(home: Fighter, away: Fighter) -> Clash {
    Clash::fight(Sides::new(&home, &away), NEUTRAL, &mut Dice::seeded(1))
}

fn duel(home: &[Fighter], away: &[Fighter]) -> Duel {
    let terrain = Terrain { habitat: NEUTRAL, host: None };
    fight_passes(Sides::new(home, away), terrain, &mut Dice::seeded(1))
}

fn won(side: Side, reason: Reason) -> Verdict {
    Verdict { winner: Some(side), reason }
}

fn met(duel: &Duel) -> Vec<(u8, usize, usize)> {
    duel.pairings
        .iter()
        .map(|pairing| (pairing.pass, pairing.positions.home, pairing.positions.away))
        .collect()
}

#[test]
fn a_creature_kills_when_its_attack_is_greater_than_the_others_defence() {
    let table = [
        ("both die", plain(8, 3), plain(7, 4), (false, false)),
        ("one dies", plain(6, 5), plain(4, 5), (true, false)),
        ("both survive", plain(2, 9), plain(3, 8), (true, true)),
        ("attack equal to defence", plain(5, 5), plain(5, 5), (true, true)),
        ("terrain adds attack", native(plain(5, 5)), plain(5, 5), (true, false)),
        ("terrain adds defence", native(plain(1, 5)), plain(6, 5), (true, true)),
        ("terrain adds only one", native(plain(4, 5)), plain(6, 5), (true, true)),
        ("a dagger adds one", plain(5, 5).wearing([Gear::Dagger]), plain(5, 5), (true, false)),
        ("a sword adds two", plain(4, 5).wearing([Gear::Sword]), plain(5, 5), (true, false)),
        ("a buckler adds one", plain(1, 5).wearing([Gear::Buckler]), plain(7, 4), (false, true)),
        ("a breastplate two", plain(1, 5).wearing([Gear::Breastplate]), plain(7, 4), (true, true)),
        ("speed kills first", fast(8, 1), plain(10, 1), (true, false)),
        ("speed that fails is struck back", fast(4, 5), plain(6, 5), (false, true)),
        ("two with speed strike together", fast(8, 1), fast(7, 2), (false, false)),
    ];
    for (case, one, other, survived) in table {
        let Sides { home, away } = clash(one, other).showings;
        assert_eq!((home.survived, away.survived), survived, "{case}");

        let Sides { home, away } = clash(other, one).showings;
        assert_eq!((away.survived, home.survived), survived, "{case}, from the other side");
    }
}

#[test]
fn a_creature_killed_by_extreme_speed_does_not_strike_back() {
    let outsped = clash(plain(10, 1), fast(8, 1));
    assert_eq!(outsped.first, Some(Away));
    assert_eq!(outsped.showings.map(|showing| showing.struck), Sides::new(false, true));

    assert_eq!(clash(fast(8, 1), fast(8, 1)).first, None);
}

#[test]
fn kaitos_attack_adds_one_to_three() {
    let fighters = Sides::new(able(4, 5, Ability::KaitosAttack), plain(5, 6));
    let mut dice = Dice::seeded(1);

    let seen: BTreeSet<_> = (0..100)
        .map(|_| Clash::fight(fighters.as_ref(), NEUTRAL, &mut dice).showings)
        .map(|Sides { home, away }| (home.kaito, home.attack, away.survived))
        .collect();

    assert_eq!(seen, [(1, 5, true), (2, 6, true), (3, 7, false)].into());
}

#[test]
fn without_a_lone_survivor_a_clash_goes_to_points() {
    let draw = Verdict { winner: None, reason: Reason::Draw };
    let table = [
        (plain(6, 5), plain(4, 5), won(Home, Reason::Knockout)),
        (plain(2, 8), plain(2, 9), won(Away, Reason::Margin)),
        (native(plain(2, 9)), plain(3, 8), won(Home, Reason::Margin)),
        (plain(3, 8), plain(2, 9), won(Home, Reason::Attack)),
        (plain(8, 3), plain(7, 4), won(Away, Reason::Defence)),
        (plain(8, 3), plain(8, 3), draw),
        (plain(8, 3).wearing([Gear::Sword, Gear::Breastplate]), plain(8, 3), draw),
    ];
    for (home, away, verdict) in table {
        assert_eq!(clash(home, away).verdict, verdict, "{home:?} against {away:?}");
    }
}

#[test]
fn the_terrain_is_one_sides_the_others_or_random_a_third_each() {
    let fighters = Sides::new(plain(6, 5), native(plain(6, 5)));
    let mut dice = Dice::seeded(1);
    let terrains: Vec<_> = (0..3000).map(|_| solo(fighters, &mut dice).terrain).collect();

    for (host, habitats) in
        [(Some(Home), &[Habitat::Sea][..]), (Some(Away), &[NEUTRAL]), (None, Habitat::ALL)]
    {
        let hosted = terrains.iter().filter(|terrain| terrain.host == host);
        assert!((900..1100).contains(&hosted.clone().count()));
        let seen = BTreeSet::from_iter(hosted.map(|terrain| terrain.habitat));
        assert_eq!(Vec::from_iter(seen), habitats);
    }
}

#[test]
fn a_team_duel_needs_equal_sizes_of_two_to_six() {
    let pool = [plain(6, 5); 7];
    for (home, away) in [(2, 3), (6, 5), (0, 0), (1, 1), (7, 7)] {
        let refused = teams(Sides::new(&pool[..home], &pool[..away]), &mut Dice::seeded(1));

        assert_eq!(refused, Err(Mismatch { sizes: Sides::new(home, away) }));
    }
}

#[test]
fn a_team_too_far_behind_loses_at_once() {
    let table = [
        (2, 2, Reason::WipedOut),
        (3, 2, Reason::Outnumbered),
        (4, 2, Reason::Outnumbered),
        (5, 3, Reason::Outnumbered),
        (6, 3, Reason::Outnumbered),
    ];
    for (size, clashes, reason) in table {
        let duel = duel(&vec![plain(0, 1); size], &vec![plain(6, 5); size]);

        assert_eq!((duel.pairings.len(), duel.verdict), (clashes, won(Away, reason)));
    }
}

#[test]
fn the_pairs_shift_by_one_each_pass_and_three_passes_end_it() {
    let duel = duel(&[plain(1, 10); 3], &[plain(1, 10); 3]);

    let passes = [
        [(1, 0, 0), (1, 1, 1), (1, 2, 2)],
        [(2, 0, 1), (2, 1, 2), (2, 2, 0)],
        [(3, 0, 2), (3, 1, 0), (3, 2, 1)],
    ];
    assert_eq!(met(&duel), passes.concat());
    assert_eq!(duel.verdict, Verdict { winner: None, reason: Reason::Draw });
}

#[test]
fn the_dead_clash_no_more_who_has_no_partner_rests_and_more_survivors_wins() {
    let duel = duel(&[plain(2, 9); 3], &[plain(0, 1), plain(3, 8), plain(3, 8)]);

    assert_eq!(met(&duel)[3..], [(2, 0, 2), (2, 2, 1), (3, 1, 1), (3, 2, 2)]);
    assert_eq!(duel.verdict, won(Home, Reason::Survivors));
}

#[test]
fn with_level_survivors_more_clashes_won_wins() {
    assert_eq!(duel(&[plain(3, 8); 2], &[plain(2, 9); 2]).verdict, won(Home, Reason::Clashes));

    let both_wiped_out = duel(&[plain(8, 3); 2], &[plain(7, 4); 2]);
    assert_eq!(both_wiped_out.pairings.last().unwrap().survivors, Sides::new(0, 0));
    assert_eq!(both_wiped_out.verdict, won(Away, Reason::Clashes));
}

#[test]
fn every_team_duel_ends_within_three_passes_and_survives_storage() {
    let mut dice = Dice::seeded(1);
    for size in (2..=team::SIZE).cycle().take(300) {
        let line_ups = Sides::from_fn(|_| {
            Vec::from_iter(
                team::house(&Default::default(), size, &mut dice).into_iter().map(Fighter::of),
            )
        });

        let duel = teams(line_ups.as_ref().map(Vec::as_slice), &mut dice).unwrap();

        assert!((2..=3 * size).contains(&duel.pairings.len()));
        assert_eq!(duel.verdict.winner.is_none(), duel.verdict.reason == Reason::Draw);
        let stored = serde_json::to_string(&duel).unwrap();
        assert_eq!(serde_json::from_str::<Duel>(&stored).unwrap(), duel);
    }
}
