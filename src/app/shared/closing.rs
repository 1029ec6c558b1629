//! One step of archiving a season, and of giving the best of each ladder their medals and coins.

use super::channel::announce;
use crate::api::admin::Ladder;
use crate::api::community::News;
use crate::api::{PlayerId, ServerId};
use crate::app::runtime::Change;
use crate::rules::rating;
use crate::rules::season::{self, MEDALS};
use crate::store::closing::{self, Closing, Placing};
use crate::store::seasons::{self, Medal};
use crate::store::wallet::{self, Reason};
use crate::store::{self, in_server};

/// The rows that a medal writes.
const TO_AWARD: u64 = 4;

/// Returns how far it has got, unless that is the end.
pub async fn step(
    change: &mut Change<'_>,
    server: ServerId,
    mut placing: Placing,
) -> store::Result<Option<Placing>> {
    let (conn, effort) = change.for_step();
    let Some(closing) = in_server(conn, server).closing().await? else { return Ok(None) };
    closing.turn_more(conn, effort).await?;
    while !change.effort.is_spent() {
        place_more(change, closing, &mut placing).await?;
        if change.effort.is_spent() {
            break;
        }
        if placing.ladder == Ladder::Players {
            let winner = match placing.winner {
                Some(id) => in_server(change, server).player(id).await?.map(|it| it.id),
                None => None,
            };
            announce(change, server, winner, News::SeasonEnd(closing.season)).await?;
        }
        match Ladder::ALL.get(placing.ladder as usize + 1) {
            Some(&next) => placing = Placing::of(next),
            None => return closing.finish(change).await.map(|()| None),
        }
    }
    Ok(Some(placing))
}

/// Goes on until the ladder or the effort is at an end. Entries that are level share a place.
async fn place_more(
    change: &mut Change<'_>,
    closing: Closing,
    placing: &mut Placing,
) -> store::Result<()> {
    let (most, mut places) = (change.effort.left(), Vec::new());
    let at_first = if placing.ladder == Ladder::Players { 0 } else { rating::START };
    for entry in closing.unplaced(change, placing.ladder, most).await? {
        placing.entries += 1;
        let key = (entry.rating, entry.tiebreak);
        let place = placing
            .last
            .filter(|&(_, last)| last == key)
            .map_or(placing.entries, |(place, _)| place);
        placing.last = Some((place, key));
        places.push((entry.row, place));
        // Nobody who has ended behind where they began gets a medal.
        if !entry.banned && entry.rating >= at_first {
            award(change, closing.season, placing, (entry.player_id, place)).await?;
        }
        change.effort.spend(1);
        if change.effort.is_spent() {
            break;
        }
    }
    closing::place(change, &places).await
}

/// A player counts once, by their best entry, and those who are level share a medal.
async fn award(
    change: &mut Change<'_>,
    season: u32,
    placing: &mut Placing,
    (player, place): (PlayerId, u32),
) -> store::Result<()> {
    let rank = placing
        .last_medal
        .filter(|&(_, last)| last == place)
        .map_or(placing.medals + 1, |(rank, _)| rank);
    if rank > MEDALS {
        return Ok(());
    }
    let (coins, now) = (season::prize(rank), change.now);
    if seasons::award(change, player, Medal { season, ladder: placing.ladder, place: rank, coins })
        .await?
    {
        wallet::add(change, player, coins.into(), Reason::Season, now).await?;
        change.leave_news(player).await?;
        change.effort.spend(TO_AWARD);
        placing.winner =
            if rank == 1 { (placing.medals == 0).then_some(player) } else { placing.winner };
        (placing.medals, placing.last_medal) = (placing.medals + 1, Some((rank, place)));
    }
    Ok(())
}
