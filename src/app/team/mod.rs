//! Forming teams.

use super::{Outcome, Visit};
use crate::api::Suggestion;
use crate::api::team::{Command, Lookup, Press};
use crate::store::Conn;
use crate::store::players::Player;
use crate::store::teams::{self, Team};
use crate::text::{self, Found};
use crate::view::team::Refused;

pub async fn command(_visit: &Visit<'_>, command: Command) -> Outcome {
    match command {}
}

pub async fn press(_visit: &Visit<'_>, press: Press) -> Outcome {
    match press {}
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    let Lookup::Own = lookup;
    let owned = teams::of_player(&mut *visit.read().await?, visit.player.id).await?;
    let offer = |team: Team| Suggestion { label: team.name.clone(), value: team.name };
    Ok(Suggestion::matching(typed, owned.into_iter().map(offer)))
}

/// The caller's team with this name, or start of a name; by default their active team.
pub async fn find_own(conn: &mut Conn, visit: &Visit<'_>, typed: Option<&str>) -> Outcome<Team> {
    match typed {
        Some(typed) => find_of(conn, &visit.player, typed).await,
        None => Ok(teams::active(conn, visit.player.id).await?.ok_or(Refused::NoTeams)?),
    }
}

/// Any player's team with this name, or start of a name.
pub async fn find_of(conn: &mut Conn, owner: &Player, typed: &str) -> Outcome<Team> {
    let owned = teams::of_player(conn, owner.id).await?;
    match text::find(typed, owned.iter().map(|team| (team, &team.name))) {
        Found::One(team) => Ok(team.clone()),
        Found::None => Err(Refused::NotOwned(typed.to_owned()).into()),
        Found::Several(alike) => {
            Err(Refused::Several(alike.iter().map(|it| it.name.clone()).collect()).into())
        }
    }
}
