//! Ending battles from outside them, for a moderator or because a player is gone.

use super::adventure;
use super::sessions::{Change, frame};
use crate::api::{Card, Flow, Language, ServerId, UserId};
use crate::session::adventure::Session;
use crate::store::battles::{self, Header, Kind};
use crate::store::moderation::find;
use crate::store::{self, players};
use crate::view::admin::battles as view;

/// Takes somebody out of every battle, name and all. Their allies play on. A trainer battle or a
/// challenge counts for nobody, and frees their rival. So does a battle that cannot be read, since
/// nobody can be taken out of it.
pub async fn withdraw(
    change: &mut Change<'_>,
    server: ServerId,
    user: UserId,
) -> store::Result<()> {
    let player = players::of_user(change, server, user).await?.map(|player| player.id);
    for id in find::battles_naming(change, server, user, player).await? {
        let row = match battles::get(change, id).await {
            Ok(Some(row)) => row,
            Ok(None) => continue,
            Err(error) if error.is_unreadable() => {
                battles::delete(change, id).await?;
                continue;
            }
            Err(error) => return Err(error),
        };
        match (row.header.kind, player) {
            (Kind::Party, Some(player)) if row.read::<Session>().is_ok() => {
                adventure::withdraw(change, row, player).await?;
            }
            _ => void(change, row.header, view::withdrawn).await?,
        }
    }
    Ok(())
}

/// Closes a battle without a result, and leaves `last` on its board.
pub async fn void(
    change: &mut Change<'_>,
    mut header: Header,
    last: fn(Language) -> Card,
) -> store::Result<()> {
    change.close(&mut header).await?;
    change.publish(frame(&header, last(header.language), Flow::Ended));
    Ok(())
}
