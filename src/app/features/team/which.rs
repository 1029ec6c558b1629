//! How a request names one of the caller's teams.

use crate::api::TeamId;
use crate::app::shared::failure::Outcome;
use crate::app::shared::own_teams;
use crate::app::shared::request::PlayerRequest;
use crate::store::teams::Team;
use crate::store::{Conn, in_server};
use crate::view::team::Refused;

#[derive(Clone, Copy)]
pub enum WhichTeam<'a> {
    /// By default the active one.
    Typed(Option<&'a str>),
    Pressed(TeamId),
}

impl WhichTeam<'_> {
    pub async fn get(self, conn: &mut Conn, request: &PlayerRequest<'_>) -> Outcome<Team> {
        match self {
            Self::Typed(typed) => own_teams::find_own(conn, request, typed).await,
            Self::Pressed(id) => {
                let team = in_server(conn, request.server()).team(id).await?;
                Ok(team.filter(|it| it.player == request.player.id).ok_or(Refused::Gone)?)
            }
        }
    }
}
