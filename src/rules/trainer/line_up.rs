//! The six that a trainer brings.

use crate::content::league::Recruit;
use crate::content::{Content, Key, Species};
use crate::rules::creature::{Build, Fighter, MOVES};
use crate::rules::{Dice, team};

/// A whole team, in order.
pub type LineUp = [Fighter; team::SIZE];

/// Makes a whole line-up of the first six `members`, and names the catalogue species that were
/// put after them to fill it.
pub fn fill(
    content: &Content,
    members: &[Fighter],
    dice: &mut Dice,
) -> (LineUp, Vec<Key<Species>>) {
    let added = team::fillers(content, members.len(), dice);
    let line_up = std::array::from_fn(|position| match members.get(position) {
        Some(&member) => member,
        None => Fighter::of(added[position - members.len()]),
    });
    (line_up, added)
}

/// The line-up of a league leader who fields this team.
pub fn leader_line_up(team: &[Recruit; team::SIZE]) -> LineUp {
    team.each_ref().map(Fighter::from)
}

/// Six species as the game lends them.
///
/// # Panics
/// If there are fewer.
pub fn lent(species: &[Key<Species>]) -> LineUp {
    std::array::from_fn(|position| Fighter::of(species[position]))
}

impl From<&Recruit> for Fighter {
    fn from(recruit: &Recruit) -> Self {
        let Recruit { species, gear, signature } = recruit;
        let mut moves = species.moves;
        if *signature {
            moves[MOVES - 1] = species.signature;
        }
        let build =
            Build::tamed(*species).with_moves(&moves).expect("it may learn its own signature");
        Self::from(build).wearing(gear.iter().copied())
    }
}
