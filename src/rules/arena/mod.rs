//! The arena: a duel is a function of two line-ups and the dice.

mod clash;

use serde::{Deserialize, Serialize};

pub use self::clash::Clash;
use super::creature::Fighter;
use super::{Dice, Side, Sides, team};
use crate::content::Habitat;

/// The most passes that a team duel lasts.
pub const PASSES: u8 = 3;
/// The fewest members that fight a team duel.
pub const SMALLEST_TEAM: usize = 2;

/// All that happened in a duel. With the line-ups, it is enough to tell the duel again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub terrain: Terrain,
    /// In the order that they were fought. A solo duel has one.
    #[serde(rename = "bouts")]
    pub pairings: Vec<Pairing>,
    pub verdict: Verdict,
}

/// Where a duel is fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Terrain {
    pub habitat: Habitat,
    /// The side whose habitat was taken, unless it was drawn at random.
    pub host: Option<Side>,
}

/// A clash, and its place in a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Pairing {
    /// Counted from 1.
    pub pass: u8,
    /// Who met, as indices into the line-ups.
    pub positions: Sides<usize>,
    pub clash: Clash,
    /// How many are alive afterwards.
    pub survivors: Sides<usize>,
    /// How many clashes each side has won, this one included.
    pub clashes_won: Sides<usize>,
}

/// Who won a clash or a duel, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// Nobody, exactly when the reason is [`Reason::Draw`].
    pub winner: Option<Side>,
    pub reason: Reason,
}

crate::word_enum! {
    /// What decided a clash (the first four) or a team duel (the next four).
    pub enum Reason {
        /// Only the winner survived.
        Knockout,
        /// On points: the greater margin.
        Margin,
        /// On points: both lived, and the winner has the higher attack.
        Attack,
        /// On points: both died, and the winner has the higher defence.
        Defence,
        /// The loser has nobody left.
        WipedOut,
        /// The loser fell too many members behind.
        Outnumbered,
        /// The winner has more members left after the last pass.
        Survivors,
        /// The survivors are level, and the winner won more clashes.
        Clashes,
        /// Nothing tells the sides apart.
        Draw,
    }
}

impl Verdict {
    /// The verdict of the first test that has a winner.
    fn first_of(tests: impl IntoIterator<Item = (Option<Side>, Reason)>) -> Self {
        let decisive = tests.into_iter().find(|(winner, _)| winner.is_some());
        let (winner, reason) = decisive.unwrap_or((None, Reason::Draw));
        Self { winner, reason }
    }
}

/// Line-ups that cannot meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a team duel needs equal sizes of 2 to {}, not {} and {}", team::SIZE, sizes.home, sizes.away)]
pub struct Mismatch {
    pub sizes: Sides<usize>,
}

/// Fights one clash.
pub fn solo(fighters: Sides<Fighter>, dice: &mut Dice) -> Duel {
    let terrain = Terrain::draw(fighters.map(|fighter| Some(fighter.build.habitat())), dice);
    let clash = Clash::fight(fighters.as_ref(), terrain.habitat, dice);
    let pairing = Pairing {
        pass: 1,
        positions: Sides::new(0, 0),
        clash,
        survivors: clash.showings.map(|showing| usize::from(showing.survived)),
        clashes_won: Sides::from_fn(|side| usize::from(clash.verdict.winner == Some(side))),
    };
    Duel { terrain, pairings: vec![pairing], verdict: clash.verdict }
}

/// Fights a duel between two teams of the same size.
pub fn teams(line_ups: Sides<&[Fighter]>, dice: &mut Dice) -> Result<Duel, Mismatch> {
    let sizes = line_ups.map(<[_]>::len);
    if sizes.home != sizes.away || !(SMALLEST_TEAM..=team::SIZE).contains(&sizes.home) {
        return Err(Mismatch { sizes });
    }
    let terrain = Terrain::draw(line_ups.map(team::specialist_habitat), dice);
    Ok(fight_passes(line_ups, terrain, dice))
}

/// How many members a team of `size` may fall behind and fight on.
pub fn tolerated_deficit(size: usize) -> usize {
    if size >= 5 { 2 } else { 1 }
}

fn fight_passes(line_ups: Sides<&[Fighter]>, terrain: Terrain, dice: &mut Dice) -> Duel {
    let size = line_ups.home.len();
    let mut living = Sides::from_fn(|_| Vec::from_iter(0..size));
    let mut survivors = Sides::new(size, size);
    let mut clashes_won = Sides::new(0, 0);
    let mut pairings = Vec::new();

    for pass in 1..=PASSES {
        for positions in pairs(&living, usize::from(pass - 1)) {
            let fighters = Sides::from_fn(|side| &line_ups[side][positions[side]]);
            let clash = Clash::fight(fighters, terrain.habitat, dice);
            for side in Side::BOTH {
                living[side].retain(|&at| at != positions[side] || clash.showings[side].survived);
                survivors[side] = living[side].len();
                clashes_won[side] += usize::from(clash.verdict.winner == Some(side));
            }
            pairings.push(Pairing { pass, positions, clash, survivors, clashes_won });
            if let Some(verdict) = rout(survivors, size) {
                return Duel { terrain, pairings, verdict };
            }
        }
    }
    let verdict = Verdict::first_of([
        (survivors.leader(), Reason::Survivors),
        (clashes_won.leader(), Reason::Clashes),
    ]);
    Duel { terrain, pairings, verdict }
}

/// Pairs the living in line-up order, the away side `shift` places along. The rest sit out.
fn pairs(living: &Sides<Vec<usize>>, shift: usize) -> Vec<Sides<usize>> {
    let places = living.home.len().max(living.away.len());
    let pair = |place: usize| {
        Some(Sides::new(*living.home.get(place)?, *living.away.get((place + shift) % places)?))
    };
    (0..places).filter_map(pair).collect()
}

/// The verdict, if one team cannot go on.
fn rout(survivors: Sides<usize>, size: usize) -> Option<Verdict> {
    let leader = survivors.leader()?;
    let trailing = survivors[leader.rival()];
    let reason = match survivors[leader] - trailing {
        _ if trailing == 0 => Reason::WipedOut,
        deficit if deficit > tolerated_deficit(size) => Reason::Outnumbered,
        _ => return None,
    };
    Some(Verdict { winner: Some(leader), reason })
}

impl Terrain {
    fn draw(habitats: Sides<Option<Habitat>>, dice: &mut Dice) -> Self {
        let host = Side::BOTH.get(dice.roll(0..=2) as usize).copied();
        let habitat = host
            .and_then(|side| habitats[side])
            .unwrap_or_else(|| Habitat::ALL[dice.roll(0..=Habitat::ALL.len() as u32 - 1) as usize]);
        Self { habitat, host }
    }
}

#[cfg(test)]
mod tests;
