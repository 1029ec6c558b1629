//! A player's teams: finding, naming and summing one up.

use super::creatures::editing::checked;
use super::creatures::names;
use super::failure::Outcome;
use super::request::PlayerRequest;
use crate::store::{Conn, Creature, Player, Team, teams};
use crate::text::{self, Found, fold};
use crate::view::arena;
use crate::view::creature::Record;
use crate::view::team::{Refused, Summary};

/// The most teams that a player has.
pub const MOST: usize = 10;

/// The name as it is stored, unless one of `others` has it.
pub fn claim(others: &[Team], typed: &str) -> Outcome<String> {
    let name = checked("name", typed)?;
    match others.iter().find(|team| fold(&team.name) == fold(&name)) {
        Some(team) => Err(Refused::NameTaken(team.name.clone()).into()),
        None => Ok(name),
    }
}

/// Renames a team, whoever it belongs to.
pub async fn rename(conn: &mut Conn, team: &Team, name: &str) -> Outcome<()> {
    let mut others = teams::of_player(conn, team.player).await?;
    others.retain(|other| other.id != team.id);
    let name = claim(&others, name)?;
    Ok(teams::rename(conn, team, &name).await?)
}

/// The caller's team with this name, or start of a name; by default their active team.
pub async fn find_own(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    typed: Option<&str>,
) -> Outcome<Team> {
    let Some(typed) = typed else {
        return Ok(teams::active(conn, request.player.id).await?.ok_or(Refused::NoTeams)?);
    };
    let owned = teams::of_player(conn, request.player.id).await?;
    match text::find(typed, owned.iter().map(|team| (team, &team.name))) {
        Found::One(team) => Ok(team.clone()),
        Found::None => Err(Refused::NotOwned(typed.to_owned()).into()),
        Found::Several(alike) => {
            Err(Refused::Several(alike.iter().map(|it| it.name.clone()).collect()).into())
        }
    }
}

/// The refusal that names those of `members` who are not ready.
pub fn resting(members: &[Creature], owner: &Player) -> arena::Refused {
    let resting = members.iter().filter(|member| !member.ready);
    arena::Refused::Resting(resting.map(|it| names::look(it, owner)).collect())
}

pub fn summary(team: &Team) -> Summary {
    let Team { id, active, size, ready, habitat, wins, losses, draws, rating, .. } = *team;
    Summary {
        id,
        name: team.name.clone(),
        active,
        size: size.into(),
        ready,
        potential: team.potential(),
        habitat,
        record: Record { wins, losses, draws, rating },
    }
}
