//! The league's badges, and the coins and the prize that come with each.

use super::creatures::collection::{adopt, has_room};
use crate::api::community::News;
use crate::api::{PlayerId, ServerId};
use crate::app::runtime::Change;
use crate::app::shared::channel::announce;
use crate::content::Entry;
use crate::content::{Key, Leader};
use crate::session::ending::Award;
use crate::store::wallet::{self, Reason};
use crate::store::{self, Player, in_server, trainers};

/// Pays for a victory over `leader`, unless it is not the first.
pub async fn award(
    change: &mut Change<'_>,
    server: ServerId,
    winner: PlayerId,
    leader: Key<Leader>,
) -> store::Result<Option<Award>> {
    let now = change.now;
    let Some(winner) = &in_server(change, server).player(winner).await? else { return Ok(None) };
    if !trainers::add_badge(change, winner.id, leader, now).await? {
        return Ok(None);
    }
    if Leader::all().last() == Some(leader) {
        announce(change, server, Some(winner.id), News::Champion).await?;
    }
    let coins = leader.coins;
    wallet::add(change, winner.id, coins.into(), Reason::Badge, now).await?;
    let joined = hand_over(change, winner, leader).await?;
    Ok(Some(Award { leader, coins, joined }))
}

/// Gives a prize that is owed. Returns whether there was room for it.
pub async fn hand_over(
    change: &mut Change<'_>,
    owner: &Player,
    leader: Key<Leader>,
) -> store::Result<bool> {
    let room = has_room(change, owner.id).await?;
    if room {
        adopt(change, owner, leader.prize, false).await?;
        trainers::settle_prize(change, owner.id, leader).await?;
    }
    Ok(room)
}
