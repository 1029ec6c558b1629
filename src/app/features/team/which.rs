//! How a request names one of the caller's teams.

use crate::api::TeamId;
use crate::app::shared::{Outcome, PlayerRequest, own_teams};
use crate::store::{Conn, Team};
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
                let team = request.here(conn).team(id).await?;
                Ok(team.filter(|it| it.player == request.player.id).ok_or(Refused::Gone)?)
            }
        }
    }
}
