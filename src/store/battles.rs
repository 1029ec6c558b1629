//! Battles under way, as snapshots, and who sits in them.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::types::Json;
use sqlx::{AssertSqlSafe, FromRow};

use super::columns::word_columns;
use super::players::{Player, PlayerId, player_columns, signed};
use super::{Conn, Error, Result};
use crate::api::{BattleId, Bookmark, ChannelId, Language, ServerId, Timestamp};
use crate::content::adventure::Bag;
use crate::content::economy::Deed;
use crate::rules::adventure::Seat;

/// The version of the snapshots that this build writes. One that older builds cannot read gets the
/// next number, and [`Row::read`] learns to convert the last.
const FORMAT: u32 = 1;

/// Stands for the revision in a timer that rings because the process has started. No battle is
/// ever committed at it.
pub const RESUMED: u64 = 0;

/// Room for most snapshots, in bytes.
const USUAL_SNAPSHOT: usize = 2048;

/// Longer than a board usually takes to reach Discord.
const LAST_MOMENTS_MS: i64 = 2000;

crate::word_enum! {
    /// A player is in one battle of each kind at most. A challenge counts only for its challenger,
    /// and becomes a trainer battle when it is accepted.
    pub enum Kind { Solo, Party, Challenge, Trainer }
}

word_columns!(Kind);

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
}

/// A battle whose snapshot has not been read yet.
#[derive(Debug, FromRow)]
pub struct Row {
    #[sqlx(flatten)]
    pub header: Header,
    pub set_aside: bool,
    format: u32,
    snapshot: String,
}

impl Row {
    /// The state in the snapshot, which must be of the type that the battle's kind keeps.
    pub fn read<S: DeserializeOwned>(&self) -> Result<S> {
        let unreadable = |reason| Error::Unreadable { battle: self.header.id, reason };
        if self.set_aside {
            return Err(Error::SetAside(self.header.id));
        }
        if self.format != FORMAT {
            return Err(unreadable(format!("its format is {}", self.format)));
        }
        serde_json::from_str(&self.snapshot).map_err(|error| unreadable(error.to_string()))
    }
}

macro_rules! select_rows {
    ($filter:literal) => {
        sqlx::query_as(concat!(
            "SELECT battles.*, servers.language FROM battles
             JOIN servers ON servers.id = battles.server_id ",
            $filter
        ))
    };
}

pub async fn get(conn: &mut Conn, id: BattleId) -> Result<Option<Row>> {
    Ok(select_rows!("WHERE battles.id = +?").bind(id).fetch_optional(conn).await?)
}

/// The battle of this kind that keeps the player busy.
pub async fn of_player(conn: &mut Conn, player: PlayerId, kind: Kind) -> Result<Option<Row>> {
    let query = select_rows!(
        "JOIN seats ON seats.battle_id = battles.id WHERE player_id = +? AND busy_as = +?"
    );
    Ok(query.bind(player).bind(kind).fetch_optional(conn).await?)
}

pub async fn is_busy(conn: &mut Conn, player: PlayerId, kind: Kind) -> Result<bool> {
    let query =
        sqlx::query_scalar("SELECT count(*) FROM seats WHERE player_id = ? AND busy_as = ?");
    Ok(query.bind(player).bind(kind).fetch_one(conn).await?)
}

pub async fn party_in(
    conn: &mut Conn,
    server: ServerId,
    channel: ChannelId,
) -> Result<Option<Row>> {
    let query = select_rows!(
        "WHERE kind = 'party' AND NOT set_aside AND server_id = +? AND channel_id = +?"
    );
    Ok(query.bind(server).bind(channel).fetch_optional(conn).await?)
}

pub async fn create(
    conn: &mut Conn,
    server: ServerId,
    channel: ChannelId,
    kind: Kind,
    state: &(impl Serialize + Sync),
) -> Result<Header> {
    let insert = sqlx::query_as(
        "INSERT INTO battles (server_id, channel_id, kind, revision, format, snapshot)
         VALUES (?1, ?2, ?3, 0, ?4, ?5)
         RETURNING id, server_id, channel_id, kind, revision, bookmark,
                   (SELECT language FROM servers WHERE servers.id = ?1) AS language",
    );
    let insert = insert.bind(server).bind(channel).bind(kind).bind(FORMAT).bind(Json(state));
    Ok(insert.fetch_one(conn).await?)
}

/// A battle's next revision, ready to be written.
#[derive(Debug)]
pub(crate) struct Save {
    pub(super) battle: BattleId,
    follows: i64,
    channel: ChannelId,
    kind: Kind,
    changed: Timestamp,
    due: Option<Timestamp>,
    snapshot: String,
}

impl Save {
    /// `due` is when the battle must be woken, if ever.
    pub(crate) fn new(
        header: &Header,
        state: &impl Serialize,
        now: Timestamp,
        due: Option<Timestamp>,
    ) -> Result<Self> {
        let mut snapshot = Vec::with_capacity(USUAL_SNAPSHOT);
        let written = serde_json::to_writer(&mut snapshot, state).ok();
        let snapshot = written.and_then(|()| String::from_utf8(snapshot).ok());
        Ok(Self {
            battle: header.id,
            follows: signed(header.revision)?,
            channel: header.channel,
            kind: header.kind,
            changed: now,
            due,
            snapshot: snapshot.ok_or(Error::Inconsistent("a battle has no snapshot"))?,
        })
    }
}

/// Writes the battle's next revision, with the time at which it must be woken, if any.
pub async fn save(
    conn: &mut Conn,
    header: &mut Header,
    state: &(impl Serialize + Sync),
    now: Timestamp,
    due: Option<Timestamp>,
) -> Result<()> {
    write(conn, ["", ""], vec![Save::new(header, state, now, due)?]).await?;
    header.revision += 1;
    Ok(())
}

/// Writes `saves` between two statements that change no rows, all in one trip to SQLite's thread.
pub(super) async fn write(
    conn: &mut Conn,
    [before, after]: [&'static str; 2],
    saves: Vec<Save>,
) -> Result<()> {
    const UPDATE: &str = "
        UPDATE battles SET revision = revision + 1, channel_id = ?, kind = ?, due_at = ?,
                           changed_at = ?, format = ?, snapshot = ?
        WHERE id = ? AND revision = ?;";
    let count = saves.len();
    let mut query = sqlx::query(AssertSqlSafe([before, &UPDATE.repeat(count), after].concat()));
    for Save { battle, follows, channel, kind, changed, due, snapshot } in saves {
        query = query.bind(channel).bind(kind).bind(due).bind(changed);
        query = query.bind(FORMAT).bind(snapshot).bind(battle).bind(follows);
    }
    if query.execute(conn).await?.rows_affected() != count as u64 {
        return Err(Error::Inconsistent("a battle changed after it was read"));
    }
    Ok(())
}

pub async fn set_bookmark(conn: &mut Conn, id: BattleId, bookmark: &Bookmark) -> Result<()> {
    let update = sqlx::query("UPDATE battles SET bookmark = ? WHERE id = ?");
    update.bind(bookmark).bind(id).execute(conn).await?;
    Ok(())
}

pub async fn delete(conn: &mut Conn, id: BattleId) -> Result<()> {
    sqlx::query("DELETE FROM battles WHERE id = ?").bind(id).execute(conn).await?;
    Ok(())
}

/// Takes a battle out of play, snapshot and all, and frees its players. Returns whether it was in.
pub async fn set_aside(conn: &mut Conn, id: BattleId) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE battles SET set_aside = 1, due_at = NULL, revision = revision + 1
         WHERE id = ?1 AND NOT set_aside;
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

/// The battles that are set aside in a format that this version knows, in the terminal's world or
/// in all the others.
pub async fn worth_bringing_back(conn: &mut Conn, terminal: bool) -> Result<Vec<BattleId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM battles WHERE set_aside AND format <= ? AND (server_id = ?) = ?",
    );
    Ok(query.bind(FORMAT).bind(ServerId::TERMINAL).bind(terminal).fetch_all(conn).await?)
}

/// The id, revision and wait in milliseconds of each battle that needs a timer, in the terminal's
/// world or in all the others. If the clock has gone back, a wait is no longer than it was at first.
///
/// A trainer battle is due at once and at [`RESUMED`], because its clock must not count the time
/// for which no process ran it.
pub async fn timers(
    conn: &mut Conn,
    terminal: bool,
    now: Timestamp,
) -> Result<Vec<(BattleId, u64, u64)>> {
    let query = sqlx::query_as(
        "SELECT id, iif(kind = ?1, ?2, revision),
                iif(kind = ?1, 0, max(0, due_at - max(changed_at, ?5)))
         FROM battles WHERE due_at IS NOT NULL AND (server_id = ?3) = ?4",
    );
    let query = query.bind(Kind::Trainer).bind(signed(RESUMED)?);
    Ok(query.bind(ServerId::TERMINAL).bind(terminal).bind(now).fetch_all(conn).await?)
}

/// The parties on Discord that last changed after `now`, as when the clock has been put back.
pub async fn parties_ahead_of(conn: &mut Conn, now: Timestamp) -> Result<Vec<BattleId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM battles INDEXED BY battles_by_change
         WHERE changed_at > ? AND kind = 'party' AND NOT set_aside AND server_id <> ?",
    );
    Ok(query.bind(now).bind(ServerId::TERMINAL).fetch_all(conn).await?)
}

/// The battles on Discord that changed in the last moments of the process that ran them, and so
/// may have a board that never showed it. Those that were about to change again are left out.
pub async fn last_changed(conn: &mut Conn) -> Result<Vec<BattleId>> {
    let query = sqlx::query_scalar(
        "SELECT id FROM battles
         WHERE changed_at > (SELECT max(changed_at) FROM battles) - ?1 AND changed_at > 0
           AND NOT set_aside
           AND (due_at IS NULL OR due_at > changed_at + ?1) AND kind <> ?2 AND server_id <> ?3
         ORDER BY changed_at DESC LIMIT 1000",
    );
    let query = query.bind(LAST_MOMENTS_MS).bind(Kind::Challenge).bind(ServerId::TERMINAL);
    Ok(query.fetch_all(conn).await?)
}

/// A player in their seat.
#[derive(Clone, Debug, FromRow)]
pub struct Seated {
    pub seat: Seat,
    #[sqlx(flatten)]
    pub player: Player,
}

/// A player in their seat, with all else that a turn of an adventure asks about them.
#[derive(Clone, Debug, FromRow)]
pub struct Adventurer {
    pub seat: Seat,
    #[sqlx(flatten)]
    pub player: Player,
    #[sqlx(json)]
    pub bag: Bag,
    pub in_party: bool,
    /// The deeds of their unfinished quests, of whatever day.
    #[sqlx(json)]
    pub quests: Vec<Deed>,
}

macro_rules! select_seats {
    ($columns:literal) => {
        sqlx::query_as(concat!(
            "SELECT ",
            $columns,
            ", ",
            player_columns!(),
            " FROM seats JOIN players ON players.id = player_id
             WHERE battle_id = +? ORDER BY seat"
        ))
    };
}

/// Everyone who has a seat, in its order, those who have left it included.
pub async fn seated(conn: &mut Conn, id: BattleId) -> Result<Vec<Seated>> {
    Ok(select_seats!("seat").bind(id).fetch_all(conn).await?)
}

/// Like [`seated`]. It is one query because it holds up the writer.
pub async fn adventurers(conn: &mut Conn, id: BattleId) -> Result<Vec<Adventurer>> {
    let query = select_seats!(
        "seat,
         (SELECT json_group_object(item, count) FROM items
          WHERE player_id = players.id AND count > 0) AS bag,
         EXISTS (SELECT 1 FROM seats WHERE player_id = players.id AND busy_as = 'party') AS in_party,
         (SELECT json_group_array(deed) FROM quests
          WHERE player_id = players.id AND done < goal) AS quests"
    );
    Ok(query.bind(id).fetch_all(conn).await?)
}

/// Gives the player a seat, which keeps them from a second battle of the kind `busy_as`.
pub async fn sit(
    conn: &mut Conn,
    id: BattleId,
    seat: Seat,
    player: PlayerId,
    busy_as: Option<Kind>,
) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO seats (battle_id, seat, player_id, busy_as) VALUES (?, ?, ?, ?)
         ON CONFLICT (battle_id, seat) DO UPDATE SET busy_as = excluded.busy_as",
    );
    upsert.bind(id).bind(seat).bind(player).bind(busy_as).execute(conn).await?;
    Ok(())
}

/// Frees a seat's player for other battles. The seat keeps their name.
pub async fn stand(conn: &mut Conn, id: BattleId, seat: Seat) -> Result<()> {
    let update = sqlx::query("UPDATE seats SET busy_as = NULL WHERE battle_id = ? AND seat = ?");
    update.bind(id).bind(seat).execute(conn).await?;
    Ok(())
}

/// Removes a seat, name and all.
pub async fn unseat(conn: &mut Conn, id: BattleId, seat: Seat) -> Result<()> {
    let delete = sqlx::query("DELETE FROM seats WHERE battle_id = ? AND seat = ?");
    delete.bind(id).bind(seat).execute(conn).await?;
    Ok(())
}

/// Forgets the seats that were left.
pub async fn clear_empty_seats(conn: &mut Conn, id: BattleId) -> Result<()> {
    let delete = sqlx::query("DELETE FROM seats WHERE battle_id = ? AND busy_as IS NULL");
    delete.bind(id).execute(conn).await?;
    Ok(())
}
