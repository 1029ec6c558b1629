//! The screens on which a rival is chosen by tapping.

use crate::api::{Card, PlayerId};
use crate::app::shared::{Outcome, PlayerRequest, own_teams, persona};
use crate::rules::trainer::Format;
use crate::store::{Conn, teams};
use crate::view::trainer::lobby as screens;
use crate::view::{Page, Persona};

pub async fn of_format(request: &PlayerRequest<'_>, format: Format, wanted: u32) -> Outcome<Card> {
    let (page, rivals) = others(&mut *request.read().await?, request, wanted).await?;
    Ok(screens::of_format(request.language, format, page, &rivals))
}

pub async fn friendlies(request: &PlayerRequest<'_>, wanted: u32) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let (page, friends) = others(conn, request, wanted).await?;
    let teams = teams::of_player(conn, request.player.id).await?;
    let teams = Vec::from_iter(teams.iter().map(own_teams::summary));
    Ok(screens::friendlies(request.language, page, &friends, &teams))
}

/// A page of the server's other players, each with their hero's EXP.
async fn others(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    wanted: u32,
) -> Outcome<(Page, Vec<(PlayerId, Persona, u64)>)> {
    let page =
        Page::nearest(wanted, request.here(conn).count_players().await?, Card::MENU_MOST as u32);
    let players = request.here(conn).players(page.skip(), page.size).await?;
    let others = players.iter().filter(|it| it.id != request.player.id && !it.banned);
    Ok((page, others.map(|it| (it.id, persona(it), it.exp)).collect()))
}
