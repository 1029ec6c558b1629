//! What a player who is away is fought with, in a friendly.

use super::{Outcome, PlayerRequest};
use crate::api::TeamId;
use crate::store::{Conn, Creature, Player, fights};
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

/// What is left and ready of the line-up that they last fought with, which is no secret. Their
/// active team is one, so somebody who has never fought has no members here.
pub async fn of(conn: &mut Conn, request: &PlayerRequest<'_>, player: Player) -> Outcome<Double> {
    check(request, &player)?;
    let ((team, ids), mut members) =
        (fights::last_line_up(conn, player.id).await?.unzip(), Vec::new());
    for id in ids.unwrap_or_default() {
        let creature = request.here(conn).creature(id).await?;
        members.extend(creature.filter(|it| it.ready && it.player == player.id));
    }
    Ok(Double { player, team, members })
}
