//! What each account has had today of something that is limited. Erasure does not reset it.

use super::{Conn, Player, Result};
use crate::api::PlayerId;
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

/// Uses up the account's scored try at the day's trail. Returns whether it was left.
pub(super) async fn spend_trail(conn: &mut Conn, player: &Player, day: i64) -> Result<bool> {
    let insert =
        sqlx::query("INSERT OR IGNORE INTO daily_counts VALUES (?1, ?2, ?3, 'trail', ?2, 1)");
    Ok(insert.bind(player.server).bind(player.user).bind(day).execute(conn).await?.rows_affected()
        == 1)
}

pub async fn forget_before(conn: &mut Conn, today: i64) -> Result<()> {
    sqlx::query("DELETE FROM daily_counts WHERE day < ?").bind(today).execute(conn).await?;
    Ok(())
}
