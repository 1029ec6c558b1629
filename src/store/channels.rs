//! What the game's channel goes by: when its server plays, what it has been sent, and what waits.

use sqlx::types::Json;

use super::columns::word_columns;
use super::{InServer, Result};
use crate::api::community::News;
use crate::api::{ChannelId, Closed, PlayerId, Timestamp};
use crate::rules::adventure::Sighting;
use crate::rules::sightings::Hours;

/// An hour at which nobody has come for this many days is forgotten.
const HOURS_KEPT: i64 = 14;
/// More news than this is not kept for one message.
const MOST_NEWS: u32 = 30;

crate::word_enum! {
    /// A kind of message that has a daily number.
    pub enum Posting { News, Sighting }
}

word_columns!(Closed, Posting);

impl InServer<'_> {
    /// The last day on which anybody played.
    pub async fn played_on(self) -> Result<Option<i64>> {
        let query = sqlx::query_scalar("SELECT played_on FROM servers WHERE id = ?");
        Ok(query.bind(self.server).fetch_optional(self.conn).await?.flatten())
    }

    /// Counts a member's first visit of the day. What an hour had on earlier days fades.
    pub async fn note_visit(self, now: Timestamp) -> Result<()> {
        let update = sqlx::query(
            "UPDATE servers SET played_on = ?3 WHERE id = ?1 AND played_on IS NOT ?3;
             INSERT INTO play_hours VALUES (?1, ?2, 1, ?3) ON CONFLICT DO UPDATE
             SET visits = 1 + iif(last_day = ?3, visits, visits * 7 / 8), last_day = ?3",
        );
        let hour = now.seconds().div_euclid(3600).rem_euclid(24);
        update.bind(self.server).bind(hour).bind(now.day()).execute(self.conn).await?;
        Ok(())
    }

    pub async fn hours(self, today: i64) -> Result<Hours> {
        let query = sqlx::query_as(
            "SELECT hour, visits FROM play_hours WHERE server_id = ? AND last_day > ?",
        );
        let rows: Vec<(u8, u32)> =
            query.bind(self.server).bind(today - HOURS_KEPT).fetch_all(self.conn).await?;
        Ok(std::array::from_fn(|hour| {
            rows.iter().find(|it| usize::from(it.0) == hour).map_or(0, |it| it.1)
        }))
    }

    /// When the last message of a kind was posted, and how many were on that day.
    pub async fn last_post(self, kind: Posting) -> Result<Option<(Timestamp, u32)>> {
        let query = sqlx::query_as(
            "SELECT last_at, count FROM post_counts WHERE server_id = ? AND kind = ?",
        );
        Ok(query.bind(self.server).bind(kind).fetch_optional(self.conn).await?)
    }

    pub async fn set_last_post(self, kind: Posting, (at, count): (Timestamp, u32)) -> Result<()> {
        let replace = sqlx::query("REPLACE INTO post_counts VALUES (?, ?, ?, ?)");
        replace.bind(self.server).bind(kind).bind(at).bind(count).execute(self.conn).await?;
        Ok(())
    }

    pub async fn add_news(self, player: Option<PlayerId>, news: News) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO news (server_id, player_id, news)
             SELECT ?1, ?2, ?3 WHERE (SELECT count(*) FROM news WHERE server_id = ?1) < ?4",
        );
        insert
            .bind(self.server)
            .bind(player)
            .bind(Json(news))
            .bind(MOST_NEWS)
            .execute(self.conn)
            .await?;
        Ok(())
    }

    /// All the news that waits, oldest first, but for what only another version can read.
    pub async fn take_news(self) -> Result<Vec<(Option<PlayerId>, News)>> {
        let delete =
            sqlx::query_as("DELETE FROM news WHERE server_id = ? RETURNING id, player_id, news");
        let mut rows: Vec<(i64, _, String)> = delete.bind(self.server).fetch_all(self.conn).await?;
        rows.sort_unstable();
        Ok(rows
            .into_iter()
            .filter_map(|(_, player, news)| Some((player, serde_json::from_str(&news).ok()?)))
            .collect())
    }

    /// The creature that is there at `now`, and when it leaves.
    pub async fn sighting(self, now: Timestamp) -> Result<Option<(Sighting, Timestamp)>> {
        let query = sqlx::query_as(
            "SELECT sighting, ends_at FROM public_sightings WHERE server_id = ? AND ends_at > ?",
        );
        let row: Option<(String, _)> =
            query.bind(self.server).bind(now).fetch_optional(self.conn).await?;
        Ok(row
            .and_then(|(sighting, ends_at)| Some((serde_json::from_str(&sighting).ok()?, ends_at))))
    }

    pub async fn set_sighting(self, sighting: Sighting, ends_at: Timestamp) -> Result<()> {
        let replace = sqlx::query("REPLACE INTO public_sightings VALUES (?, ?, ?)");
        replace.bind(self.server).bind(ends_at).bind(Json(sighting)).execute(self.conn).await?;
        Ok(())
    }

    /// Stops using a channel, and keeps why for the next moderator.
    pub async fn lose_channel(self, channel: ChannelId, why: Closed) -> Result<()> {
        let update = sqlx::query(
            "REPLACE INTO lost_channels SELECT id, ?2, ?3 FROM servers WHERE id = ?1 AND ?2 IN (game_channel_id, log_channel_id);
             UPDATE servers SET game_channel_id = nullif(game_channel_id, ?2), log_channel_id = nullif(log_channel_id, ?2) WHERE id = ?1",
        );
        update.bind(self.server).bind(channel).bind(why).execute(self.conn).await?;
        Ok(())
    }

    pub async fn lost_channels(self) -> Result<Vec<(ChannelId, Closed)>> {
        let query = sqlx::query_as("SELECT channel_id, why FROM lost_channels WHERE server_id = ?");
        Ok(query.bind(self.server).fetch_all(self.conn).await?)
    }

    pub async fn forget_lost_channels(self) -> Result<()> {
        sqlx::query("DELETE FROM lost_channels WHERE server_id = ?")
            .bind(self.server)
            .execute(self.conn)
            .await?;
        Ok(())
    }
}
