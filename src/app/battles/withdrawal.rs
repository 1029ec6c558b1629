//! Taking somebody out of every battle, because they are banned, erased or replaced.

use super::live;
use crate::api::{ServerId, UserId};
use crate::app::runtime::Change;
use crate::session::ending::Ending;
use crate::store::moderation::find;
use crate::store::{self, battles, in_server};

/// Their allies play on and their rivals are freed. No battle names them afterwards.
pub async fn withdraw(
    change: &mut Change<'_>,
    server: ServerId,
    user: UserId,
) -> store::Result<()> {
    let player = in_server(change, server).player_of(user).await?.map(|player| player.id);
    for id in find::battles_naming(change, server, user, player).await? {
        match battles::anywhere(change, id).await {
            Ok(Some(row)) if row.ending.is_none() => live::withdraw(change, row, player).await?,
            // The last board that it is still owed would name them.
            Ok(Some(mut row)) => {
                change.end(&mut row.header, Ending::Redacted).await?;
                row.ending = Some(Ending::Redacted);
                live::resume(change, row).await?;
            }
            Err(error) if !error.is_unreadable() => return Err(error),
            // It is of a kind that only another version has.
            Ok(None) | Err(_) => battles::delete(change, id).await?,
        }
    }
    Ok(())
}
