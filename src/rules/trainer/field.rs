//! What both trainers can see: who is out, and how everyone is doing.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Cause, Choice, Illegal, LineUp, Outcome, Who};
use crate::rules::creature::{Fighter, MOVES};
use crate::rules::{Side, Sides, team};

/// The open part of a battle, indexed by [`Side`] or by [`Who`]. It holds no choice and no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Field {
    pub(super) squads: Sides<Squad>,
}

/// One side's creatures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squad {
    pub members: [Member; team::SIZE],
    /// The position of the creature that is out. One that faints stays until it is replaced.
    pub out: usize,
}

/// A creature in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub fighter: Fighter,
    pub hp: u32,
    pub weakened: bool,
    pub ailing: bool,
}

impl Member {
    pub fn max_hp(&self) -> u32 {
        self.fighter.build.hp().into()
    }

    pub fn has_fainted(&self) -> bool {
        self.hp == 0
    }
}

impl From<Fighter> for Member {
    fn from(fighter: Fighter) -> Self {
        Self { fighter, hp: fighter.build.hp().into(), weakened: false, ailing: false }
    }
}

impl Squad {
    /// The creature that is out.
    pub fn active(&self) -> &Member {
        &self.members[self.out]
    }

    /// The positions that can be switched to.
    pub fn bench(&self) -> impl Iterator<Item = usize> + Clone {
        (0..team::SIZE).filter(|&at| at != self.out && !self.members[at].has_fainted())
    }

    /// The HP of all its members together.
    pub fn hp(&self) -> u32 {
        self.members.iter().map(|member| member.hp).sum()
    }

    fn is_beaten(&self) -> bool {
        self.active().has_fainted() && self.bench().next().is_none()
    }
}

impl Field {
    pub(super) fn new(line_ups: Sides<LineUp>) -> Self {
        Self {
            squads: line_ups.map(|line_up| Squad { members: line_up.map(Member::from), out: 0 }),
        }
    }

    /// Whether a fainted creature is to be replaced before the next turn.
    pub fn is_replacing(&self) -> bool {
        self.squads.home.active().has_fainted() || self.squads.away.active().has_fainted()
    }

    /// Whether the present prompt is put to `side`.
    pub(super) fn asks(&self, side: Side) -> bool {
        self[side].active().has_fainted() || !self[side.rival()].active().has_fainted()
    }

    pub(super) fn choices(&self, side: Side) -> impl Iterator<Item = Choice> + Clone {
        let moves = if self[side].active().has_fainted() { 0 } else { MOVES };
        (0..moves).map(Choice::Move).chain(self[side].bench().map(Choice::Switch))
    }

    pub(super) fn check(&self, side: Side, choice: Choice) -> Result<(), Illegal> {
        let squad = &self[side];
        match choice {
            Choice::Move(_) if squad.active().has_fainted() => Err(Illegal::MustSwitch),
            Choice::Move(index) if index >= MOVES => Err(Illegal::NoSuchMove),
            Choice::Switch(to) if to >= team::SIZE => Err(Illegal::NoSuchCreature),
            Choice::Switch(to) if squad.members[to].has_fainted() => Err(Illegal::Fainted),
            Choice::Switch(to) if to == squad.out => Err(Illegal::AlreadyOut),
            Choice::Move(_) | Choice::Switch(_) | Choice::Surrender => Ok(()),
        }
    }

    /// The outcome, if a side has nobody left.
    pub(super) fn knockout(&self) -> Option<Outcome> {
        let over = self.squads.home.is_beaten() || self.squads.away.is_beaten();
        over.then(|| Outcome { cause: Cause::Knockout, ..self.on_hp() })
    }

    /// The outcome if the turns ran out now.
    pub(super) fn on_hp(&self) -> Outcome {
        Outcome { winner: self.squads.as_ref().map(Squad::hp).leader(), cause: Cause::TurnLimit }
    }

    pub(super) fn who(&self, side: Side) -> Who {
        Who { side, position: self[side].out }
    }

    pub(super) fn active_mut(&mut self, side: Side) -> &mut Member {
        let squad = &mut self.squads[side];
        &mut squad.members[squad.out]
    }
}

impl Index<Side> for Field {
    type Output = Squad;

    fn index(&self, side: Side) -> &Squad {
        &self.squads[side]
    }
}

impl Index<Who> for Field {
    type Output = Member;

    fn index(&self, who: Who) -> &Member {
        &self[who.side].members[who.position]
    }
}
