//! What a player who is away is fought with, in a friendly.

use super::{Outcome, PlayerRequest};
use crate::api::TeamId;
use crate::store::{Conn, Creature, Player, fights, teams};
use crate::view::trainer::refusal::Refused;

/// A player who is away, and their team.
pub struct Double {
    pub player: Player,
    pub team: Option<TeamId>,
    /// Those who are ready, in order.
    pub members: Vec<Creature>,
}

pub fn check(request: &PlayerRequest<'_>, friend: &Player) -> Result<(), Refused> {
    match friend {
        _ if friend.id == request.player.id => Err(Refused::Yourself),
        _ if friend.banned => Err(Refused::Unavailable),
        _ => Ok(()),
    }
}

/// The line-up that they last fought with, which is no secret. If they never have, or fewer than
/// `least` of those are left and ready, it is their active team.
pub async fn of(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    player: Player,
    least: usize,
) -> Outcome<Double> {
    check(request, &player)?;
    if let Some((team, ids)) = fights::last_line_up(conn, player.id).await? {
        let mut members = Vec::new();
        for id in ids {
            let creature = request.here(conn).creature(id).await?;
            members.extend(creature.filter(|it| it.ready && it.player == player.id));
        }
        if members.len() >= least {
            return Ok(Double { player, team: Some(team), members });
        }
    }
    let team = teams::active(conn, player.id).await?.map(|team| team.id);
    let mut members = match team {
        Some(team) => teams::members(conn, team).await?,
        None => Vec::new(),
    };
    members.retain(|it| it.ready);
    Ok(Double { player, team, members })
}
