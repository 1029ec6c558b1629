//! Finding the battle that a request is about, and whether somebody is free and fit for one.

use crate::api::BattleId;
use crate::app::battles::trainer::{Battle, Person};
use crate::app::shared::{Outcome, PlayerRequest, Request, own_teams};
use crate::rules::Side;
use crate::session::Kind;
use crate::store::{self, Audience, Conn, Player, Team, seats, teams};
use crate::view::trainer::refusal::Refused;

/// The battle with this id, if it is in the caller's server.
pub async fn get(conn: &mut Conn, request: &Request<'_>, id: BattleId) -> Outcome<Battle> {
    let row = request.here(conn).battle(id).await?.filter(|row| row.header.kind == Kind::Trainer);
    Ok(Battle::read(conn, row.ok_or(Refused::Finished)?).await?)
}

/// The battle whose control the caller pressed, if they are in it, and their side.
pub async fn own(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: BattleId,
) -> Outcome<(Battle, Side)> {
    let battle = get(conn, request, id).await?;
    let side = battle.side_of(request.player.id).ok_or(Refused::Spectator)?;
    Ok((battle, side))
}

/// The caller with the team that they bring, if both are free to battle.
pub async fn check_fit(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    named: Option<Team>,
) -> Outcome<Person> {
    if seats::is_busy(conn, request.player.id, Kind::Trainer).await? {
        return Err(Refused::Busy.into());
    }
    let person = with_team(conn, request.player.clone(), named).await?;
    if let Some(team) = unready_team(&person) {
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

/// An empty team will do, since the catalogue fills it.
pub fn unready_team(person: &Person) -> Option<&Team> {
    person.team.as_ref().filter(|team| team.size > 0 && !team.ready)
}

/// A battle against the computer is in the language of its player's last request.
pub fn follow_caller(battle: &mut Battle, request: &Request<'_>) {
    if battle.session.computer().is_some() {
        (battle.header.language, battle.header.audience) = (request.language, Audience::Solo);
    }
}
