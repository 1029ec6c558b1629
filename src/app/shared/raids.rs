//! A server's raid: finding this week's, and paying a player for those that are over.

use crate::api::ServerId;
use crate::app::runtime::Change;
use crate::app::shared::creatures::collection::{has_room, welcome};
use crate::rules::raid::Raid;
use crate::rules::season::week_of;
use crate::store::raids::{self, Part};
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, Player, in_server};
use crate::view::raid::{Reward, Young};

/// This week's, or the one that a first attempt would begin.
pub async fn current(conn: &mut Conn, server: ServerId, day: i64) -> store::Result<Raid> {
    match in_server(conn, server).raid(week_of(day)).await? {
        Some(raid) => Ok(raid),
        None => Ok(Raid::new(day, in_server(conn, server).raid(week_of(day) - 1).await?.as_ref())),
    }
}

/// Pays a player for each raid that is over, once, and hands over any young that there is room for.
/// Each member is paid as they come, so a last blow takes no longer in a large server.
pub async fn collect(change: &mut Change<'_>, player: &Player) -> store::Result<Vec<Reward>> {
    let (now, mut rewards) = (change.now, Vec::new());
    for Part { week, attempts, damage, paid, young_owed } in raids::parts(change, player.id).await?
    {
        let raid = in_server(change, player.server).raid(week).await?;
        let Some(raid) = raid.filter(|it| it.is_over(now.day())) else { continue };
        let young = match if paid { young_owed } else { raid.has_fallen() } {
            false => Young::None,
            true if has_room(change, player.id).await? => {
                welcome(change, player, raid.titan.young, false).await?;
                Young::Joined
            }
            true => Young::Owed,
        };
        if !paid {
            let coins = raid.pay(attempts, damage);
            wallet::add(change, player.id, coins.into(), Reason::Raid, now).await?;
            rewards.push(Reward { raid, attempts, coins, young });
        }
        // A part is kept for a week more, so that a clock that is put back pays nothing again.
        match young != Young::Owed && week + 1 < week_of(now.day()) {
            true => raids::forget_part(change, player.id, week).await?,
            false => raids::set_paid(change, player.id, week, young == Young::Owed).await?,
        }
    }
    Ok(rewards)
}
