//! What each account has had today of something that is limited. Erasure does not reset it.

use super::{Conn, Player, Result};
use crate::api::PlayerId;
use crate::api::Timestamp;
use crate::api::player::Reported;
use crate::rules::rating::record::{Kind, Stakes};

/// The word under which fights of a kind, for these stakes, are counted.
pub(super) fn word(kind: Kind, stakes: Stakes) -> String {
    format!("{}-{}", kind.word(), stakes.word())
}

/// How many such fights two players have had on `day`.
pub async fn fights(
    conn: &mut Conn,
    (kind, stakes): (Kind, Stakes),
    [player, rival]: [PlayerId; 2],
    day: i64,
) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT count FROM players own, players rival, daily_counts counts
         WHERE own.id = +? AND rival.id = +? AND counts.server_id = own.server_id
           AND counts.user_id = own.user_id AND rival_user_id = rival.user_id AND day = +? AND what = +?",
    );
    let query = query.bind(player).bind(rival).bind(day).bind(word(kind, stakes));
    Ok(query.fetch_optional(conn).await?.unwrap_or(0))
}

/// Counts a fight for both of its players.
pub async fn add_fight(
    conn: &mut Conn,
    (kind, stakes): (Kind, Stakes),
    [player, rival]: [PlayerId; 2],
    day: i64,
) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO daily_counts SELECT own.server_id, own.user_id, ?3, ?4, rival.user_id, 1
         FROM players own, players rival
         WHERE own.id IN (?1, ?2) AND rival.id IN (?1, ?2) AND own.id <> rival.id
         ON CONFLICT DO UPDATE SET count = count + 1",
    );
    upsert.bind(player).bind(rival).bind(day).bind(word(kind, stakes)).execute(conn).await?;
    Ok(())
}

/// Something that an account may do only so often in a day.
#[derive(Clone, Copy, Debug)]
pub enum Allowance {
    /// The scored try at the daily trail.
    Trail,
    Raid,
    /// A trophy from a cup that no moderator created.
    Trophy,
    /// A choice of partner, which only an erasure lets anybody make again.
    Partner,
    /// A try at the sighting that ends at this time.
    Sighting(Timestamp),
    Report,

    ReportOf(Reported),
}

impl Allowance {
    fn word(self) -> String {
        match self {
            Self::Trail => "trail".to_owned(),
            Self::Raid => "raid".to_owned(),
            Self::Sighting(ends_at) => format!("sighting-{}", ends_at.0),
            Self::Trophy => "trophy".to_owned(),
            Self::Partner => "partner".to_owned(),
            Self::Report => "report".to_owned(),
            Self::ReportOf(Reported::Player(id)) => format!("report-player-{}", id.0),
            Self::ReportOf(Reported::Creature(id)) => format!("report-creature-{}", id.0),
        }
    }

    /// How often the player's account has done it on `day`.
    pub async fn spent(self, conn: &mut Conn, player: &Player, day: i64) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT count FROM daily_counts WHERE server_id = ? AND user_id = ? AND day = ? AND what = ?",
        );
        Ok(query
            .bind(player.server)
            .bind(player.user)
            .bind(day)
            .bind(self.word())
            .fetch_optional(conn)
            .await?
            .unwrap_or(0))
    }

    /// Uses up one of the `most` that `day` allows. Returns whether one was left.
    pub async fn spend(
        self,
        conn: &mut Conn,
        player: &Player,
        day: i64,
        most: u32,
    ) -> Result<bool> {
        let upsert = sqlx::query(
            "INSERT INTO daily_counts VALUES (?1, ?2, ?3, ?4, ?2, 1)
             ON CONFLICT DO UPDATE SET count = count + 1 WHERE count < ?5",
        );
        Ok(upsert
            .bind(player.server)
            .bind(player.user)
            .bind(day)
            .bind(self.word())
            .bind(most)
            .execute(conn)
            .await?
            .rows_affected()
            == 1)
    }
}

/// Deletes up to `most` of earlier days. Returns whether there may be more.
pub async fn forget_before(conn: &mut Conn, today: i64, most: u32) -> Result<bool> {
    let delete = sqlx::query("DELETE FROM daily_counts WHERE (server_id, user_id, day, what, rival_user_id) IN
         (SELECT server_id, user_id, day, what, rival_user_id FROM daily_counts WHERE day < ? LIMIT ?)");
    Ok(delete.bind(today).bind(most).execute(conn).await?.rows_affected() > 0)
}
