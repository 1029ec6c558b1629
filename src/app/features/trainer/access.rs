//! Finding the battle that a request is about.

use crate::api::BattleId;
use crate::app::battles::trainer::Battle;
use crate::app::shared::{Outcome, PlayerRequest, Request};
use crate::rules::Side;
use crate::session::Kind;
use crate::session::trainer::Pace;
use crate::store::Header;
use crate::store::{Audience, Conn};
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
    let side = battle.seating.side_of(request.player.id).ok_or(Refused::Spectator)?;
    Ok((battle, side))
}

/// A battle against the computer is in the language of its player's last request.
pub fn follow_caller(header: &mut Header, pace: &Pace, request: &Request<'_>) {
    if pace.computer().is_some() {
        (header.language, header.audience) = (request.language, Audience::Solo);
    }
}
