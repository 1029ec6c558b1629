//! Forming teams.

mod cards;
mod line_up;
mod manage;
#[cfg(test)]
mod tests;
mod which;

use crate::api::team::{Command, Control, Lookup, Members, Press};
use crate::api::{Answer, Card, Suggestion, TeamId};
use crate::app::shared::creatures::{Which, names};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::store::{Team, creatures, teams};
use crate::view::team::card::Screen;
use which::WhichTeam;

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    use WhichTeam::Typed;

    let card = match command {
        Command::Create { name, members } => manage::create(request, &name, *members).await,
        Command::Show { team } => cards::open(request, Typed(team.as_deref()), Screen::Card).await,
        Command::List => cards::list(request, 1).await,
        Command::Add { creature, team, position } => {
            line_up::add(request, Typed(team.as_deref()), Which::Typed(&creature), position).await
        }
        Command::Remove { creature } => {
            line_up::remove(request, None, Which::Typed(&creature)).await
        }
        Command::Rename { team, name } => {
            manage::rename_own(request, Typed(Some(&team)), &name).await
        }
        Command::Use { team } => manage::activate(request, Typed(Some(&team))).await,
        Command::Delete { team } => cards::ask_delete(request, Typed(Some(&team))).await,
    };
    card.map(Answer::Card)
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    use Which::Pressed;

    let (team, control) = match press {
        Press::List => return cards::list(request, 1).await.map(Answer::Card),
        Press::ListPage(page) => return cards::list(request, page).await.map(Answer::Card),
        Press::Active => return cards::active(request).await.map(Answer::Card),
        Press::Own(id, control) => (WhichTeam::Pressed(id), control),
    };
    let card = match control {
        Control::AskDelete => return cards::ask_delete(request, team).await.map(Answer::Card),
        Control::Open => cards::open(request, team, Screen::Card).await,
        Control::Reserves(page) => cards::open(request, team, Screen::LineUp(page)).await,
        Control::Use => manage::activate(request, team).await,
        Control::Add(id) => line_up::add(request, team, Pressed(id), None).await,
        Control::Swap(new, old) => line_up::swap(request, team, Pressed(new), Pressed(old)).await,
        Control::Lead(id) => line_up::lead(request, team, Pressed(id)).await,
        Control::Remove(id) => line_up::remove(request, Some(team), Pressed(id)).await,
        Control::Ready => line_up::make_ready(request, team).await,
        Control::Delete => manage::delete(request, team).await,
    };
    card.map(Answer::Replace)
}

/// Makes a team with no members yet.
pub async fn create(request: &PlayerRequest<'_>, name: &str) -> Outcome<Card> {
    manage::create(request, name, Members::default()).await
}

pub async fn rename(request: &PlayerRequest<'_>, id: TeamId, name: &str) -> Outcome<Card> {
    manage::rename_own(request, WhichTeam::Pressed(id), name).await
}

pub async fn suggest(
    request: &PlayerRequest<'_>,
    lookup: Lookup,
    typed: &str,
) -> Outcome<Vec<Suggestion>> {
    let (mut conn, owner) = (request.read().await?, &request.player);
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
            Ok(names::suggestions(request.language, owner, &owned, typed))
        }
    }
}
