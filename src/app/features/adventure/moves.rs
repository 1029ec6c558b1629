//! A hero's move, typed or pressed.

use super::access;
use super::targets::Order;
use crate::api::{Answer, BattleId, Frame};
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::shared::creatures::has_room;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::adventure::Choice;
use crate::session::adventure::{Denied, Entry};
use crate::store::{self, Conn};
use crate::view::adventure::refusal::Refused;

pub async fn typed(request: &PlayerRequest<'_>, order: Order, target: Option<String>) -> Outcome {
    let mut change = request.change().await?;
    let Some((mut adventure, seat)) = access::current(&mut change, request).await? else {
        return Err(access::lacking(&mut change, request).await);
    };
    access::check_channel(&adventure, request)?;
    access::follow_caller(&mut adventure, request);
    let choice = order.resolve(adventure.run(request.language), seat, target.as_deref())?;
    check_room(&mut change, request, choice).await?;
    let played = adventure.act(&mut change, seat, choice).await?;
    finish(change, request, adventure, played).await.map(Answer::Post)
}

/// A command takes the obvious target, but a press cannot name one, so the board may ask for it.
pub async fn pressed(
    request: &PlayerRequest<'_>,
    id: BattleId,
    prompt: u32,
    choice: Choice,
) -> Outcome {
    let mut change = request.change().await?;
    let (mut adventure, seat) = access::at_prompt(&mut change, request, id, prompt).await?;
    check_room(&mut change, request, choice).await?;
    let played = match adventure.session.settle_aim(&adventure.heroes, seat, choice) {
        Some(choice) => adventure.act(&mut change, seat, choice).await?,
        None => Ok(Vec::new()),
    };
    finish(change, request, adventure, played).await.map(Answer::Update)
}

pub async fn cancel_aim(request: &PlayerRequest<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = request.change().await?;
    let (mut adventure, seat) = access::at_prompt(&mut change, request, id, prompt).await?;
    let cancelled = adventure.session.cancel_aim(seat).map(|()| Vec::new());
    finish(change, request, adventure, cancelled).await.map(Answer::Update)
}

pub async fn skip(request: &PlayerRequest<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = request.change().await?;
    let (mut party, by) = access::at_prompt(&mut change, request, id, prompt).await?;
    let skipped = party.session.skip(&party.heroes, by, change.now);
    finish(change, request, party, skipped).await.map(Answer::Update)
}

/// Refuses a snare whose catch would have no place in the caller's collection.
pub async fn check_room(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    choice: Choice,
) -> Outcome<()> {
    if choice.tames() && !has_room(conn, request.player.id).await? {
        let owned = store::creatures::count(conn, request.player.id).await?;
        return Err(Refused::CollectionFull(owned).into());
    }
    Ok(())
}

async fn finish(
    mut change: Change<'_>,
    request: &PlayerRequest<'_>,
    mut adventure: Adventure,
    played: Result<Vec<Entry>, Denied>,
) -> Outcome<Frame> {
    let news = played.map_err(|denied| access::refusal(&adventure, request, &denied))?;
    let board = adventure.settle(&mut change, &news).await?;
    change.commit().await?;
    Ok(board)
}
