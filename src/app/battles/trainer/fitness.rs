//! Whether somebody is free for a battle, and their team is fit for it.

use super::roster::Person;
use crate::app::shared::{Outcome, PlayerRequest, own_teams};
use crate::rules::trainer::Format;
use crate::session::Kind;
use crate::store::{self, Conn, Player, Team, seats, teams};
use crate::view::trainer::refusal::Refused;

/// The caller with the team that they bring, if both are free to battle.
pub async fn check_fit(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    format: Format,
    named: Option<Team>,
) -> Outcome<Person> {
    if seats::is_busy(conn, request.player.id, Kind::Trainer).await? {
        return Err(Refused::Busy.into());
    }
    let person = with_team(conn, request.player.clone(), named).await?;
    if let Some(team) = unready_team(&person, format) {
        let members = teams::members(conn, team.id).await?;
        return Err(own_teams::resting(&members, &request.player).into());
    }
    Ok(person)
}

/// A player with the team that was named, or else their active one.
pub async fn with_team(
    conn: &mut Conn,
    player: Player,
    named: Option<Team>,
) -> store::Result<Person> {
    let team = if named.is_some() { named } else { teams::active(conn, player.id).await? };
    Ok(Person { player, team })
}

/// An empty team will do, since the catalogue fills it, and any team where the creatures are lent.
pub fn unready_team(person: &Person, format: Format) -> Option<&Team> {
    person.team.as_ref().filter(|team| format == Format::Own && team.size > 0 && !team.ready)
}
