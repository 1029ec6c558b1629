//! The copies that one side brings to a battle.

use crate::api::{BattleId, CreatureId, PlayerId, TeamId};
use crate::app::shared::creatures::look;
use crate::content::league::Recruit;
use crate::content::{Content, Key, Species};
use crate::rules::look::Look;
use crate::rules::trainer::{LineUp, fill, leader_line_up, lent};
use crate::rules::{Dice, Side, team};
use crate::store::{self, Conn, Creature, Player, Team, teams, trainers};

/// A player with their team, which the catalogue fills if it is short or missing.
pub struct Person {
    pub player: Player,
    pub team: Option<Team>,
}

pub(super) struct Roster {
    pub fighters: LineUp,
    /// With whom the copies are erased.
    owner: Option<PlayerId>,
    team: Option<TeamId>,
    looks: Vec<(Option<CreatureId>, Look)>,
}

impl Roster {
    pub async fn of_team(
        conn: &mut Conn,
        content: &Content,
        owner: &Player,
        team: Option<&Team>,
        dice: &mut Dice,
    ) -> store::Result<Self> {
        let members = match team {
            Some(team) => teams::members(conn, team.id).await?,
            None => Vec::new(),
        };
        Ok(Self::of_members(content, owner, team.map(|it| it.id), &members, dice))
    }

    pub fn of_members(
        content: &Content,
        owner: &Player,
        team: Option<TeamId>,
        members: &[Creature],
        dice: &mut Dice,
    ) -> Self {
        let (fighters, fillers) =
            fill(content, &Vec::from_iter(members.iter().map(Creature::fighter)), dice);
        let own = members.iter().map(|it| (Some(it.id), look(it, owner)));
        let looks = own.chain(fillers.into_iter().map(|it| (None, Look::of(it)))).collect();
        Self { fighters, owner: Some(owner.id), team, looks }
    }

    pub fn lent(species: &[Key<Species>]) -> Self {
        let looks = species.iter().map(|&it| (None, Look::of(it))).collect();
        Self { fighters: lent(species), owner: None, team: None, looks }
    }

    pub fn of_leader(team: &[Recruit; team::SIZE]) -> Self {
        Self { fighters: leader_line_up(team), ..Self::lent(&team.each_ref().map(|it| it.species)) }
    }

    pub async fn keep(&self, conn: &mut Conn, battle: BattleId, side: Side) -> store::Result<()> {
        if let Some(team) = self.team {
            trainers::set_team(conn, battle, side, team).await?;
        }
        trainers::copy_line_up(conn, battle, side, self.owner, &self.looks).await
    }
}
