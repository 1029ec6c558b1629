//! Forming teams.

mod cards;
mod line_up;
pub mod manage;
#[cfg(test)]
mod tests;

use super::creature::{Which, names};
use super::{Outcome, Visit};
use crate::api::team::{Command, Control, Lookup, Press};
use crate::api::{Answer, Suggestion};
use crate::store::creatures::Creature;
use crate::store::players::Player;
use crate::store::teams::{self, Team, TeamId};
use crate::store::{Conn, creatures};
use crate::text::{self, Found};
use crate::view::arena;
use crate::view::team::Refused;
pub use cards::summary;

/// How a request names one of the caller's teams.
#[derive(Clone, Copy)]
enum WhichTeam<'a> {
    /// By default the active one.
    Typed(Option<&'a str>),
    Pressed(u64),
}

impl WhichTeam<'_> {
    async fn get(self, conn: &mut Conn, visit: &Visit<'_>) -> Outcome<Team> {
        match self {
            Self::Typed(typed) => find_own(conn, visit, typed).await,
            Self::Pressed(id) => {
                let team = teams::get(conn, TeamId(id)).await?;
                Ok(team.filter(|it| it.player == visit.player.id).ok_or(Refused::Gone)?)
            }
        }
    }
}

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    use WhichTeam::Typed;

    let card = match command {
        Command::Create { name, members } => manage::create(visit, &name, *members).await,
        Command::Show { team } => cards::open(visit, Typed(team.as_deref()), 1).await,
        Command::List => cards::list(visit).await,
        Command::Add { creature, team, position } => {
            line_up::add(visit, Typed(team.as_deref()), Which::Typed(&creature), position).await
        }
        Command::Remove { creature } => line_up::remove(visit, None, Which::Typed(&creature)).await,
        Command::Rename { team, name } => {
            manage::rename_own(visit, Typed(Some(&team)), &name).await
        }
        Command::Use { team } => manage::activate(visit, Typed(Some(&team))).await,
        Command::Delete { team } => cards::ask_delete(visit, Typed(Some(&team))).await,
    };
    card.map(Answer::Card)
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    use Which::Pressed;

    let (team, control) = match press {
        Press::List => return cards::list(visit).await.map(Answer::Card),
        Press::Own(id, control) => (WhichTeam::Pressed(id), control),
    };
    let card = match control {
        Control::AskDelete => return cards::ask_delete(visit, team).await.map(Answer::Card),
        Control::Open => cards::open(visit, team, 1).await,
        Control::Reserves(page) => cards::open(visit, team, page).await,
        Control::Use => manage::activate(visit, team).await,
        Control::Add(id) => line_up::add(visit, team, Pressed(id), None).await,
        Control::Swap(new, old) => line_up::swap(visit, team, Pressed(new), Pressed(old)).await,
        Control::Lead(id) => line_up::lead(visit, team, Pressed(id)).await,
        Control::Remove(id) => line_up::remove(visit, Some(team), Pressed(id)).await,
        Control::Ready => line_up::make_ready(visit, team).await,
        Control::Delete => manage::delete(visit, team).await,
    };
    card.map(Answer::Replace)
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    let (mut conn, owner) = (visit.read().await?, &visit.player);
    match lookup {
        Lookup::Own => {
            let offer = |team: Team| Suggestion { label: team.name.clone(), value: team.name };
            let owned = teams::of_player(&mut conn, owner.id).await?;
            Ok(Suggestion::matching(typed, owned.into_iter().map(offer)))
        }
        Lookup::Members => {
            let memberships = teams::memberships(&mut conn, owner.id).await?;
            let mut owned = creatures::of_player(&mut conn, owner.id).await?;
            owned.retain(|creature| memberships.contains_key(&creature.id));
            Ok(names::suggestions(visit.language, owner, &owned, typed))
        }
    }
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

/// The refusal that names those of `members` who are not ready.
pub fn resting(members: &[Creature], owner: &Player) -> arena::Refused {
    let resting = members.iter().filter(|member| !member.ready);
    arena::Refused::Resting(resting.map(|it| names::look(it, owner)).collect())
}
