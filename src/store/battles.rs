//! Battles under way, as snapshots.
//!
//! A battle that has ended keeps its row until its last board has been delivered. Features do not
//! see it meanwhile; the runtime and withdrawal do, through [`anywhere`].

use sqlx::FromRow;
use sqlx::types::Json;

use super::columns::word_columns;
use super::players::signed;
use super::{Conn, Error, InServer, Result};
use crate::api::{BattleId, Bookmark, ChannelId, Language, PlayerId, ServerId, Timestamp};
use crate::session::ending::Ending;
use crate::session::{Kind, Snapshot};

/// All that is kept of a battle besides its state.
#[derive(Clone, Debug, FromRow)]
pub struct Header {
    pub id: BattleId,
    #[sqlx(rename = "server_id")]
    pub server: ServerId,
    #[sqlx(rename = "channel_id")]
    pub channel: ChannelId,
    pub kind: Kind,
    pub revision: u64,
    pub bookmark: Option<Bookmark>,
    /// The language of its board.
    pub language: Language,
    pub audience: Audience,
}

crate::word_enum! {
    /// Who reads a battle's board.
    pub enum Audience {
        /// Several play it. It is in the server's language, if a moderator has set one.
        Shared,
        /// One plays it in their own language, for the channel to see.
        Solo,
        Private,
    }
}
word_columns!(Audience);

/// Where a new battle's board is, and who reads it in which language.
#[derive(Clone, Copy, Debug)]
pub struct Venue {
    pub server: ServerId,
    pub channel: ChannelId,
    pub language: Language,
    pub audience: Audience,
}

impl Header {
    /// Puts the board somewhere else in its server.
    pub fn move_to(&mut self, Venue { channel, language, audience, .. }: Venue) {
        (self.channel, self.language, self.audience) = (channel, language, audience);
    }

    pub fn is_private(&self) -> bool {
        self.audience == Audience::Private
    }
}

/// A battle whose snapshot has not been read yet.
#[derive(Debug, FromRow)]
pub struct Row {
    #[sqlx(flatten)]
    pub header: Header,
    pub set_aside: bool,
    #[sqlx(json(nullable))]
    pub ending: Option<Ending>,
    format: u32,
    snapshot: String,
}

impl Row {
    /// The state in the snapshot, which must be of the type that the battle's kind keeps.
    pub fn read<S: Snapshot>(&self) -> Result<S> {
        let unreadable = |reason| Error::Unreadable { battle: self.header.id, reason };
        if self.set_aside {
            return Err(Error::SetAside(self.header.id));
        }
        if self.format > S::FORMAT {
            return Err(unreadable(format!("its format is {}", self.format)));
        }
        serde_json::from_str(&self.snapshot).map_err(|error| unreadable(error.to_string()))
    }
}

macro_rules! select_rows {
    ($filter:literal) => {
        sqlx::query_as(concat!(
            "SELECT battles.id, server_id, channel_id, kind, revision, bookmark, audience,
                    iif(audience = 'shared' AND language_set, servers.language,
                        coalesce(battles.language, servers.language)) AS language,
                    set_aside, ending, format, snapshot
             FROM battles JOIN servers ON servers.id = battles.server_id ",
            $filter
        ))
    };
}

impl InServer<'_> {
    pub async fn battle(self, id: BattleId) -> Result<Option<Row>> {
        let row = anywhere(self.conn, id).await?;
        Ok(row.filter(|row| row.header.server == self.server && row.ending.is_none()))
    }

    pub async fn party_in(self, channel: ChannelId) -> Result<Option<Row>> {
        let query = select_rows!(
            "WHERE kind = 'party' AND NOT set_aside AND ending IS NULL
               AND server_id = +? AND channel_id = +?"
        );
        Ok(query.bind(self.server).bind(channel).fetch_optional(self.conn).await?)
    }
}

/// A battle of any server, ended or not, by an id that no player gave.
pub async fn anywhere(conn: &mut Conn, id: BattleId) -> Result<Option<Row>> {
    Ok(select_rows!("WHERE battles.id = +?").bind(id).fetch_optional(conn).await?)
}

/// The battle of this kind that keeps the player busy.
pub async fn of_player(conn: &mut Conn, player: PlayerId, kind: Kind) -> Result<Option<Row>> {
    let query = select_rows!(
        "JOIN seats ON seats.battle_id = battles.id WHERE player_id = +? AND busy_as = +?"
    );
    Ok(query.bind(player).bind(kind).fetch_optional(conn).await?)
}

/// Of the private runs that a player has beside their own, the one that they last played.
pub async fn latest_side_run(conn: &mut Conn, player: PlayerId) -> Result<Option<Row>> {
    let query = select_rows!(
        "JOIN seats ON seats.battle_id = battles.id
         WHERE player_id = +? AND busy_as IN ('trail', 'raid', 'sighting') ORDER BY changed_at DESC, battles.id DESC LIMIT 1"
    );
    Ok(query.bind(player).fetch_optional(conn).await?)
}

pub async fn create<S: Snapshot>(conn: &mut Conn, venue: Venue, session: &S) -> Result<Header> {
    let insert = sqlx::query_as(
        "INSERT INTO battles
             (server_id, channel_id, language, audience, kind, revision, format, snapshot)
         VALUES (?, ?, ?, ?, ?, 0, ?, ?)
         RETURNING id, server_id, channel_id, kind, revision, bookmark, language, audience",
    );
    let Venue { server, channel, language, audience } = venue;
    let insert = insert.bind(server).bind(channel).bind(language).bind(audience);
    Ok(insert.bind(session.kind()).bind(S::FORMAT).bind(Json(session)).fetch_one(conn).await?)
}

/// Writes the battle's next revision, with the time at which it must be woken, if any.
pub async fn save<S: Snapshot>(
    conn: &mut Conn,
    header: &mut Header,
    session: &S,
    now: Timestamp,
    due: Option<Timestamp>,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE battles SET revision = revision + 1, channel_id = ?, kind = ?, due_at = ?,
                            changed_at = ?, format = ?, snapshot = ?, language = ?, audience = ?
         WHERE id = ? AND revision = ?",
    );
    let update = update.bind(header.channel).bind(session.kind()).bind(due).bind(now);
    let update = update.bind(S::FORMAT).bind(Json(session));
    let update = update.bind(header.language).bind(header.audience).bind(header.id);
    if update.bind(signed(header.revision)?).execute(conn).await?.rows_affected() == 0 {
        return Err(Error::Inconsistent("a battle changed after it was read"));
    }
    (header.kind, header.revision) = (session.kind(), header.revision + 1);
    Ok(())
}

/// Frees the battle's players, and keeps its ending as its last revision. The terminal shows no
/// board again, so there the battle goes at once.
pub async fn end(
    conn: &mut Conn,
    header: &mut Header,
    ending: Ending,
    now: Timestamp,
) -> Result<()> {
    header.revision += 1;
    if header.server == ServerId::TERMINAL {
        return delete(conn, header.id).await;
    }
    let update = sqlx::query(
        "UPDATE battles SET ending = ?2, channel_id = ?3, changed_at = ?4, due_at = NULL,
                            set_aside = 0, revision = revision + 1
         WHERE id = ?1;
         UPDATE seats SET busy_as = NULL WHERE battle_id = ?1",
    );
    let update = update.bind(header.id).bind(Json(ending)).bind(header.channel).bind(now);
    update.execute(&mut *conn).await?;
    if !ending.needs_state() {
        let forget = sqlx::query(
            "UPDATE battles SET snapshot = 'null' WHERE id = ?1;
             DELETE FROM seats WHERE battle_id = ?1; DELETE FROM guests WHERE battle_id = ?1",
        );
        forget.bind(header.id).execute(conn).await?;
    }
    Ok(())
}

pub async fn delete(conn: &mut Conn, id: BattleId) -> Result<()> {
    sqlx::query("DELETE FROM battles WHERE id = ?").bind(id).execute(conn).await?;
    Ok(())
}

/// Makes a battle that is in play due now, and returns its revision.
pub async fn set_due(conn: &mut Conn, id: BattleId, now: Timestamp) -> Result<Option<u64>> {
    let update = sqlx::query_scalar(
        "UPDATE battles SET due_at = ? WHERE id = ? AND ending IS NULL AND NOT set_aside RETURNING revision",
    );
    Ok(update.bind(now).bind(id).fetch_optional(conn).await?)
}

pub async fn set_bookmark(conn: &mut Conn, id: BattleId, bookmark: &Bookmark) -> Result<()> {
    let update = sqlx::query("UPDATE battles SET bookmark = ? WHERE id = ?");
    update.bind(bookmark).bind(id).execute(conn).await?;
    Ok(())
}

/// Notes which revision each board shows, and deletes ended battles whose last board has been shown.
pub async fn set_delivered(conn: &mut Conn, shown: &[(BattleId, u64)]) -> Result<()> {
    let update = sqlx::query(
        "UPDATE battles SET delivered = max(delivered, value ->> 1)
         FROM json_each(?) WHERE battles.id = value ->> 0;
         DELETE FROM battles INDEXED BY ended_battles
         WHERE ending IS NOT NULL AND delivered >= revision",
    );
    update.bind(Json(shown)).execute(conn).await?;
    Ok(())
}

/// Gives up on the last boards of up to `most` battles that ended before this time. Returns whether it did.
pub async fn forget_ended(conn: &mut Conn, before: Timestamp, most: u32) -> Result<bool> {
    let delete = sqlx::query(
        "DELETE FROM battles WHERE id IN (SELECT id FROM battles WHERE ending IS NOT NULL AND changed_at < ? LIMIT ?)",
    );
    Ok(delete.bind(before).bind(most).execute(conn).await?.rows_affected() > 0)
}

/// The battles that ended before this time, and whose last board has not been shown.
pub async fn ended_unshown(conn: &mut Conn, before: Timestamp) -> Result<Vec<BattleId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM battles INDEXED BY ended_battles WHERE ending IS NOT NULL AND changed_at < ?",
    );
    Ok(query.bind(before).fetch_all(conn).await?)
}

/// The battles on Discord whose board is behind. Those due within `soon` milliseconds of their last
/// change are left out, since their timer redraws them.
pub async fn behind(conn: &mut Conn, soon: i64) -> Result<Vec<BattleId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM battles INDEXED BY battles_behind
         WHERE delivered < revision AND server_id <> 0 AND coalesce(due_at > changed_at + ?, true)",
    );
    Ok(query.bind(soon).fetch_all(conn).await?)
}

/// Takes a battle out of play, snapshot and all, and frees its players. Returns whether it was in.
pub async fn set_aside(conn: &mut Conn, id: BattleId) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE battles SET set_aside = 1, due_at = NULL, revision = revision + 1
         WHERE id = ?1 AND NOT set_aside AND ending IS NULL;
         UPDATE seats SET was_busy_as = busy_as, busy_as = NULL
         WHERE battle_id = ?1 AND busy_as IS NOT NULL",
    );
    Ok(update.bind(id).execute(conn).await?.rows_affected() > 0)
}

/// Undoes [`set_aside`], unless a later battle has taken one of its players or its channel's party.
/// Returns whether it did. If not, the change must be dropped.
pub async fn bring_back(conn: &mut Conn, row: &mut Row) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE battles SET set_aside = 0 WHERE id = ?1;
         UPDATE seats SET busy_as = was_busy_as, was_busy_as = NULL WHERE battle_id = ?1",
    );
    match update.bind(row.header.id).execute(conn).await {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => return Ok(false),
        updated => updated?,
    };
    row.set_aside = false;
    Ok(true)
}

/// The battles that are set aside, in the terminal's world or in all the others.
pub async fn all_set_aside(conn: &mut Conn, terminal: bool) -> Result<Vec<BattleId>> {
    let query =
        sqlx::query_scalar("SELECT id FROM battles WHERE set_aside AND (server_id = 0) = ?");
    Ok(query.bind(terminal).fetch_all(conn).await?)
}

/// A battle that must be woken.
#[derive(FromRow)]
pub struct Timer {
    pub id: BattleId,
    pub kind: Kind,
    pub revision: u64,
    /// In milliseconds. If the clock has gone back, it is no longer than it was at first.
    pub wait: u64,
}

/// The timers of the terminal's world, or of all the others.
pub async fn timers(conn: &mut Conn, terminal: bool, now: Timestamp) -> Result<Vec<Timer>> {
    let query = sqlx::query_as(
        "SELECT id, kind, revision, max(0, due_at - max(changed_at, ?)) AS wait
         FROM battles WHERE due_at IS NOT NULL AND (server_id = 0) = ?",
    );
    Ok(query.bind(now).bind(terminal).fetch_all(conn).await?)
}

/// The parties on Discord that last changed after `now`, as when the clock has been put back.
pub async fn parties_ahead_of(conn: &mut Conn, now: Timestamp) -> Result<Vec<BattleId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM battles INDEXED BY one_party_per_channel
         WHERE kind = 'party' AND NOT set_aside AND ending IS NULL
           AND server_id <> 0 AND changed_at > ?",
    );
    Ok(query.bind(now).fetch_all(conn).await?)
}
