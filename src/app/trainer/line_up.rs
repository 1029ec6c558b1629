//! The copies that a side brings to a battle.

use crate::api::BattleId;
use crate::app::creature;
use crate::content::{Key, Species};
use crate::rules::creature::Fighter;
use crate::rules::trainer::{LineUp, fill, leader_line_up};
use crate::rules::{Dice, Side, team};
use crate::session::trainer::Computer;
use crate::store::battles::{self, Kind};
use crate::store::creatures::Creature;
use crate::store::players::{Player, PlayerId};
use crate::store::teams::{self, Team, TeamId};
use crate::store::trainers::{self, Copied};
use crate::store::{self, Conn};
use crate::view::creature::Look;

/// One side, about to enter a battle.
pub struct Roster {
    pub fighters: LineUp,
    copies: Vec<Copied<Look>>,
    player: Option<PlayerId>,
    team: Option<TeamId>,
}

impl Roster {
    /// A player with their team, which the catalogue fills if it is short or missing.
    pub async fn person(
        conn: &mut Conn,
        player: &Player,
        team: Option<&Team>,
        dice: &mut Dice,
    ) -> store::Result<Self> {
        let members = match team {
            Some(team) => teams::members(conn, team.id).await?,
            None => Vec::new(),
        };
        let (fighters, fillers) =
            fill(&Vec::from_iter(members.iter().map(Creature::fighter)), dice);
        let own = members
            .iter()
            .map(|it| Copied { creature: Some(it.id), look: creature::look(it, player) });
        let copies = own.chain(fillers.into_iter().map(stock)).collect();
        Ok(Self { fighters, copies, player: Some(player.id), team: team.map(|team| team.id) })
    }

    pub fn computer(computer: Computer, dice: &mut Dice) -> Self {
        let (fighters, species) = match computer {
            Computer::Leader(leader) => {
                (leader_line_up(&leader), leader.team.iter().map(|it| it.species).collect())
            }
            Computer::Level(_) => {
                let species = team::house(team::SIZE, dice);
                (std::array::from_fn(|position| Fighter::of(species[position])), species)
            }
        };
        Self {
            fighters,
            copies: species.into_iter().map(stock).collect(),
            player: None,
            team: None,
        }
    }

    /// Seats the player, which makes them busy, and keeps the copies.
    pub async fn enter(&self, conn: &mut Conn, battle: BattleId, side: Side) -> store::Result<()> {
        if let Some(player) = self.player {
            battles::sit(conn, battle, trainers::seat(side), player, Some(Kind::Trainer)).await?;
        }
        if let Some(team) = self.team {
            trainers::set_team(conn, battle, side, team).await?;
        }
        trainers::copy_line_up(conn, battle, side, self.player, &self.copies).await
    }
}

/// The team that was named, if it still exists, or else the player's active one.
pub async fn or_active(
    conn: &mut Conn,
    player: PlayerId,
    named: Option<Team>,
) -> store::Result<Option<Team>> {
    match named {
        Some(team) => Ok(Some(team)),
        None => teams::active(conn, player).await,
    }
}

/// An empty team will do, since the catalogue fills it.
pub fn is_fit(team: &Team) -> bool {
    team.size == 0 || team.ready
}

fn stock(species: Key<Species>) -> Copied<Look> {
    Copied { creature: None, look: Look::of(species) }
}
