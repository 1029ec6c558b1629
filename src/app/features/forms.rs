//! Opening a form, with what its field holds now.

use crate::api::{Answer, Form};
use crate::app::shared::creatures::Which;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::view;

pub async fn open(request: &PlayerRequest<'_>, form: Form) -> Outcome {
    let (conn, player) = (&mut *request.read().await?, &request.player);
    let value = match form {
        Form::Alias => Some(player.alias.clone()),
        Form::Motto => player.motto.clone(),
        Form::CreatureName(id) => Which::Pressed(id).get(conn, request).await?.name,
        Form::Race(id) => Which::Pressed(id).get(conn, request).await?.race,
        Form::TeamName(id) => {
            let team = request.here(conn).team(id).await?.filter(|it| it.player == player.id);
            Some(team.ok_or(view::team::Refused::Gone)?.name)
        }
        Form::NewCreature | Form::Search | Form::NewTeam | Form::NewCup => None,
    };
    Ok(Answer::Form(view::form::input(request.language, form, value)))
}
