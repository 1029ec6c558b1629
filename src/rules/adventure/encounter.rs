//! Drawing a round's habitat and creatures.

use std::iter::{once, repeat_n};

use super::{Fighter, Foe, Rank, share};
use crate::content::adventure::tuning::{Shares, TUNING};
use crate::content::adventure::{Build, Wild};
use crate::content::{Entry, Habitat};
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

/// What a party of `heroes` at `level` meets in a run's `round`.
pub(super) fn draw(round: u32, heroes: usize, level: u32, dice: &mut Dice) -> (Habitat, Vec<Foe>) {
    let run = &TUNING.run;
    let lead = round.saturating_sub(1).saturating_mul(run.levels_per_ten_rounds) / 10;
    let foe_level = level + lead.min(run.greatest_lead);
    let heroes = heroes.clamp(1, LARGEST_PARTY) as u32;
    let roles =
        if round.is_multiple_of(run.boss_every) { court(heroes) } else { pack(heroes, dice) };
    let (habitat, species) = wildlife(level, roles.len(), dice);

    let foes = (1..).zip(roles).zip(species).map(|((number, role), wild)| Foe {
        number,
        species: wild.species,
        rank: role.rank,
        golden: role.rank != Rank::Boss && dice.chance(run.golden),
        charging: false,
        tamed: false,
        fighter: stats(role, wild.build, foe_level, level),
        worth: role.worth,
        fury: 0,
    });
    (habitat, foes.collect())
}

/// A group of equals.
fn pack(heroes: u32, dice: &mut Dice) -> Vec<Role> {
    let groups: Vec<_> = TUNING.foes.groups.iter().filter(|group| group.heroes == heroes).collect();
    let group = dice.pick(&groups).expect("every size of party has a group");
    vec![follower(group.each, 100 * heroes / group.size); group.size as usize]
}

/// A boss and its escorts, each of which is worth half a solo round.
fn court(heroes: u32) -> Vec<Role> {
    let group = (TUNING.foes.bosses.iter().find(|group| group.heroes == heroes))
        .expect("every size of party has a boss");
    let worth = TUNING.rewards.boss_worth * heroes - 50 * group.escorts;
    once(Role { rank: Rank::Boss, shares: group.boss, worth })
        .chain(repeat_n(follower(TUNING.foes.escort, 50), group.escorts as usize))
        .collect()
}

fn follower(shares: Shares, worth: u32) -> Role {
    let at_best = |stat| share(stat, 100 + TUNING.foes.tilt);
    let ordinary = at_best(shares.hp) <= 33 && at_best(shares.str) <= 50 && shares.def <= 50;
    Role { rank: if ordinary { Rank::Ordinary } else { Rank::Elite }, shares, worth }
}

/// An open habitat and `count` of its species, which repeat only once all have been drawn.
fn wildlife(level: u32, count: usize, dice: &mut Dice) -> (Habitat, Vec<&'static Wild>) {
    let natives = |habitat| {
        (Wild::table().iter())
            .filter(move |wild| wild.level <= level && wild.species.habitat == habitat)
    };
    let open: Vec<_> =
        Habitat::ALL.iter().copied().filter(|&habitat| natives(habitat).next().is_some()).collect();
    let habitat = *dice.pick(&open).expect("a habitat is open at level 1");

    let mut lots = Vec::new();
    let species = (0..count).map(|_| {
        if lots.is_empty() {
            lots.extend(natives(habitat).flat_map(|wild| repeat_n(wild, wild.frequency)));
        }
        let drawn = *dice.pick(&lots).expect("an open habitat has a species");
        lots.retain(|wild| wild.species != drawn.species);
        drawn
    });
    (habitat, species.collect())
}

fn stats(role: Role, build: Build, level: u32, party_level: u32) -> Fighter {
    let (peer, hero) = (Fighter::hero(level), Fighter::hero(party_level));
    let tilt = TUNING.foes.tilt;
    let (hp_tilt, str_tilt) = match build {
        Build::Even => (100, 100),
        Build::Sturdy => (100 + tilt, 100 - tilt),
        Build::Fierce => (100 - tilt, 100 + tilt),
    };
    let below = |stat: u32, heros: u32| match role.rank {
        Rank::Boss => stat,
        Rank::Ordinary | Rank::Elite => stat.min(heros - 1),
    };

    let hp = below(share(peer.max_hp, share(role.shares.hp, hp_tilt)), hero.max_hp);
    let str = below(share(peer.str, share(role.shares.str, str_tilt)), hero.str);
    let def = below(share(peer.def, role.shares.def), hero.def);
    let mp = share(peer.max_mp, TUNING.foes.mp);
    Fighter { level, hp, max_hp: hp, mp, max_mp: mp, str, def }
}
