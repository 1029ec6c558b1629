//! Giving the creatures at the end of a path their ranks and stats.

use std::iter::{once, repeat_n};

use super::{Fighter, Foe, Path, Rank, Terms, Way, narrow, scaled, share};
use crate::content::adventure::tuning::{BossGroup, Group, Shares, TUNING};
use crate::content::adventure::{Build, Cost, Stat, Wild};
use crate::rules::Dice;

/// The largest party that has groups of its own.
const LARGEST_PARTY: usize = 4;

/// A place in a group, before a species fills it.
#[derive(Clone, Copy)]
struct Role {
    rank: Rank,
    shares: Shares,
    worth: u32,
}

/// How many creatures may wait on a path of this kind, once for each lot.
pub(super) fn group_sizes(way: Way, heroes: usize, terms: &Terms) -> Vec<usize> {
    let heroes = party_size(heroes);
    match way {
        Way::Boss => vec![(1 + boss_group(heroes).escorts + terms.stat(Stat::Escorts)) as usize],
        Way::Guardian(_) => vec![1 + boss_group(heroes).escorts as usize],
        _ => groups(heroes).flat_map(|it| repeat_n(it.size as usize, it.frequency)).collect(),
    }
}

/// What a party of `heroes` at `level` meets at the end of `path`, in round `number`.
pub(super) fn foes(
    path: &Path,
    number: u32,
    heroes: usize,
    level: u32,
    terms: &Terms,
    dice: &mut Dice,
) -> Vec<Foe> {
    let run = &TUNING.run;
    let (peer, hero) = (Fighter::hero(level + lead(number)), Fighter::hero(level));
    let heroes = party_size(heroes);
    let for_party = TUNING.tiers.for_party[heroes as usize - 1];
    let strength =
        share(100 + share(terms.tier.strength() - 100, for_party), strength_of(path.way));
    let is_gentle = !terms.has_met(run.boss_every, number);
    let might = might_of(path.way, number, heroes);
    let might = if is_gentle { share(might, TUNING.first_run.might) } else { might };

    let foes = (1..).zip(roles(path, heroes)).zip(&path.species);
    foes.map(|((number, Role { rank, shares, worth }), &species)| {
        let build = Wild::of(species).map_or(Build::Even, |wild| wild.build);
        let wanted = stats(shares, build, strength, &peer);
        let (fighter, excess) =
            if rank == Rank::Boss { (wanted, 100) } else { below(wanted, &hero) };
        let rank =
            if rank == Rank::Ordinary && !is_ordinary(&fighter) { Rank::Elite } else { rank };
        let mut foe = Foe::new(number, species, rank, fighter, worth);
        foe.golden = rank != Rank::Boss && dice.chance(run.golden);
        foe.might = share(might, excess);
        foe.local = path.local.filter(|_| usize::from(number) == path.species.len());
        foe
    })
    .collect()
}

/// The levels by which the creatures of round `number` lead the party.
fn lead(number: u32) -> u32 {
    let run = &TUNING.run;
    let early = (number.clamp(1, run.length) - 1) * run.levels_per_ten_rounds;
    let late = number.saturating_sub(run.length).saturating_mul(run.levels_past_guardian);
    (early.saturating_add(late) / 10).min(run.greatest_lead)
}

fn party_size(heroes: usize) -> u32 {
    heroes.clamp(1, LARGEST_PARTY) as u32
}

fn groups(heroes: u32) -> impl Iterator<Item = &'static Group> {
    TUNING.foes.groups.iter().filter(move |group| group.heroes == heroes)
}

fn boss_group(heroes: u32) -> &'static BossGroup {
    (TUNING.foes.bosses.iter().find(|group| group.heroes == heroes))
        .expect("every size of party has a boss")
}

/// A group of equals, or a boss and its escorts, each of which is worth half a solo round.
fn roles(path: &Path, heroes: u32) -> Vec<Role> {
    let size = path.species.len();
    if !path.way.has_boss() {
        let group = groups(heroes).find(|group| group.size as usize == size);
        let group = group.expect("a path has as many creatures as one of the groups");
        let rank = if path.way == Way::Elite { Rank::Elite } else { Rank::Ordinary };
        return vec![Role { rank, shares: group.each, worth: 100 * heroes / group.size }; size];
    }
    let group = boss_group(heroes);
    let mut shares = group.boss;
    if let Way::Guardian(guardian) = path.way {
        (shares.hp, shares.str) = (share(shares.hp, guardian.hp), share(shares.str, guardian.str));
    }
    let worth = TUNING.rewards.boss_worth * heroes - 50 * group.escorts;
    let escort = Role { rank: Rank::Ordinary, shares: group.escort, worth: 50 };
    once(Role { rank: Rank::Boss, shares, worth }).chain(repeat_n(escort, size - 1)).collect()
}

fn strength_of(way: Way) -> u32 {
    match way {
        Way::Elite => TUNING.paths.elite_strength,
        Way::Den(_) => TUNING.paths.den_strength,
        Way::Plain
        | Way::Event(_)
        | Way::Boss
        | Way::Guardian(_)
        | Way::Titan(..)
        | Way::Sighting => 100,
    }
}

fn might_of(way: Way, number: u32, heroes: u32) -> u32 {
    let (foes, run) = (&TUNING.foes, &TUNING.run);
    let (rounds, each) = match number.saturating_sub(run.length) {
        0 => (number.saturating_sub(run.boss_every), foes.might_per_round[heroes as usize - 1]),
        beyond => (beyond, foes.might_past_guardian),
    };
    let grown = rounds.saturating_mul(each).saturating_add(100);
    let paid = if let Some(Cost::Might(percent)) = way.cost() { percent } else { 0 };
    share(grown, 100 + paid)
}

/// A creature with these shares of the stats of `peer`, who is a hero of its level.
fn stats(shares: Shares, build: Build, strength: u32, peer: &Fighter) -> Fighter {
    let tilt = TUNING.foes.tilt;
    let (hp_tilt, str_tilt) = match build {
        Build::Even => (100, 100),
        Build::Sturdy => (100 + tilt, 100 - tilt),
        Build::Fierce => (100 - tilt, 100 + tilt),
    };
    let hp = scaled(peer.max_hp, [shares.hp, hp_tilt, strength]);
    let str = scaled(peer.str, [shares.str, str_tilt, strength]);
    let (def, mp) = (share(peer.def, shares.def), share(peer.max_mp, TUNING.foes.mp));
    Fighter { level: peer.level, hp, max_hp: hp, mp, max_mp: mp, str, def }
}

/// Holds each stat below the hero's. What that takes from HP and STR comes back as a percentage
/// for the creature's might, or runs would stop getting harder.
fn below(wanted: Fighter, hero: &Fighter) -> (Fighter, u32) {
    let hp = wanted.hp.min(hero.max_hp - 1);
    let (str, def) = (wanted.str.min(hero.str - 1), wanted.def.min(hero.def - 1));
    let product = |hp, str| u64::from(hp) * u64::from(str);
    let excess = narrow(100 * product(wanted.hp, wanted.str) / product(hp, str));
    (Fighter { hp, max_hp: hp, str, def, ..wanted }, excess)
}

fn is_ordinary(foe: &Fighter) -> bool {
    let peer = Fighter::hero(foe.level);
    3 * foe.max_hp <= peer.max_hp && 2 * foe.str <= peer.str && 2 * foe.def <= peer.def
}
