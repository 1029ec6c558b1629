//! Moving one server from a database to another, while no bot runs on either.
//!
//! The file in between is a database that holds that server alone, so a later version opens it through the
//! migrations like any other.

mod ids;
mod tables;

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor};

use super::backup::Draft;
use super::health::{self, Schema};
use super::open::{self, MIGRATIONS};
use super::{Conn, Location, OpenError, backlog, departures, folds, record, servers};
use crate::api::{FightId, ServerId};
use ids::Renumbering;

/// A job names its server, if it has one, as its first value.
const OWN_JOBS: &str =
    "coalesce(job ->> '$.season[0]', job ->> '$.news', job ->> '$.sighting') = ?1";

/// Each message is one line and ends with the cure.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("server {} is not in {}: `wildclash server list` names those that are", .0.0, .1)]
    Absent(ServerId, Location),
    #[error("server {} is already in {}, and is left as it is: `wildclash server remove` deletes it first", .0.0, .1)]
    Present(ServerId, Location),
    #[error("{0} does not hold exactly one server: name a file from `wildclash server export`")]
    NotOneServer(Location),
    #[error(
        "{0} is a backup that was taken in the middle of long work: restore it in another folder, and run `wildclash server export` there"
    )]
    Unfinished(Location),
    #[error("{0} is damaged ({1}): copy it here again, or run `wildclash server export` again")]
    DamagedFile(Location, String),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(
        "the database failed ({0}), and nothing has changed: see that its disk has room, and try again"
    )]
    Store(#[from] super::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Store(error.into())
    }
}

pub struct Arrival {
    pub server: ServerId,
    /// Whether its creatures have new codes, and its boards need new buttons.
    pub is_renumbered: bool,
}

/// Writes a server to a new file. The database's backlog must have been worked off.
pub async fn export(database: &Location, server: ServerId, file: &Location) -> Result<(), Error> {
    if file.path().exists() {
        return Err(OpenError::Exists(file.clone()).into());
    }
    let (source, _alone) = open::alone(database).await?;
    source.close().await?;
    let draft = Draft::empty(file)?;
    let mut conn = upgraded(&draft).await?;
    attach(&mut conn, &database.real_path().to_string_lossy()).await?;
    let mut copy = conn.begin().await?;
    for table in tables::all(&mut copy).await? {
        let (name, filter) = (&table.name, table.filter()?);
        let insert = format!("INSERT INTO main.{name} SELECT * FROM moved.{name} WHERE {filter}");
        sqlx::query(AssertSqlSafe(insert)).bind(server).execute(&mut *copy).await?;
    }
    let rest = format!("INSERT INTO main.jobs SELECT * FROM moved.jobs WHERE {OWN_JOBS};
         DELETE FROM main.sqlite_sequence; INSERT INTO main.sqlite_sequence SELECT * FROM moved.sqlite_sequence");
    sqlx::query(AssertSqlSafe(rest)).bind(server).execute(&mut *copy).await?;
    let is_there = has(&mut copy, server).await?;
    copy.commit().await?;
    conn.close().await?;
    if !is_there {
        return Err(Error::Absent(server, database.clone()));
    }
    Ok(draft.verified(database).await?.publish(file)?)
}

/// Adds the file's server to the database, all at once. The file is left as it is.
pub async fn import(database: &Location, file: &Location) -> Result<Arrival, Error> {
    let (draft, server) = read(file, database).await.map_err(|error| match error {
        Error::Open(OpenError::Damaged(file, reason)) => Error::DamagedFile(file, reason),
        other => other,
    })?;
    let (mut conn, _alone) = open::alone(database).await?;
    let arrived = match has(&mut conn, server).await? {
        true => Err(Error::Present(server, database.clone())),
        false => take_in(&mut conn, &draft).await,
    };
    conn.close().await?;
    Ok(Arrival { server, is_renumbered: arrived? })
}

/// A copy of the file beside the database, with today's tables, and whose it is.
async fn read(file: &Location, database: &Location) -> Result<(Draft, ServerId), Error> {
    std::fs::File::open(file.path())
        .map_err(|error| OpenError::Unreadable(file.clone(), error.to_string()))?;
    if !file.path().is_file() || health::age(file, &MIGRATIONS).await? == Schema::Blank {
        return Err(OpenError::Foreign(file.clone()).into());
    }

    let draft = Draft::of(file, database).await?;
    let mut conn = upgraded(&draft).await?;
    folds::refold_if_due(&mut conn).await?;
    let servers: Vec<ServerId> =
        sqlx::query_scalar("SELECT id FROM servers LIMIT 2").fetch_all(&mut conn).await?;
    let is_finished = backlog::is_empty(&mut conn).await?;
    conn.close().await?;
    match servers[..] {
        [server @ ServerId(1..)] if is_finished => Ok((draft, server)),
        [ServerId(1..)] => Err(Error::Unfinished(file.clone())),
        _ => Err(Error::NotOneServer(file.clone())),
    }
}

async fn take_in(conn: &mut Conn, draft: &Draft) -> Result<bool, Error> {
    attach(conn, &draft.name()).await?;
    let mut change = conn.begin_with("BEGIN IMMEDIATE").await?;
    change.execute("PRAGMA defer_foreign_keys = ON").await?;
    let tables = tables::all(&mut change).await?;
    let ids = Renumbering::plan(&mut change, &tables).await?;
    ids.rewrite(&mut change).await?;
    for table in &tables {
        let (name, values) =
            (&table.name, Vec::from_iter(table.columns.iter().map(|it| ids.value(table, it))));
        let insert =
            format!("INSERT INTO main.{name} SELECT {} FROM moved.{name}", values.join(", "));
        change.execute(AssertSqlSafe(insert)).await?;
    }
    change.execute("INSERT OR IGNORE INTO main.jobs (job, set_at, due_at) SELECT job, set_at, due_at FROM moved.jobs").await?;
    record::note_ids(&mut change).await?;
    change.commit().await?;
    Ok(ids.is_visible())
}

/// How many players a removal would delete. It fails where the removal would.
pub async fn players_of(database: &Location, server: ServerId) -> Result<u32, Error> {
    let (mut conn, _alone) = open::alone(database).await?;
    let (is_there, (players, _)) =
        (has(&mut conn, server).await?, servers::size(&mut conn, server).await?);
    conn.close().await?;
    if is_there { Ok(players) } else { Err(Error::Absent(server, database.clone())) }
}

/// Deletes a server, all at once. As after an erasure, no restore brings its players back.
pub async fn remove(database: &Location, server: ServerId) -> Result<(), Error> {
    let (mut conn, _alone) = open::alone(database).await?;
    let mut change = conn.begin_with("BEGIN IMMEDIATE").await?;
    let was_there = has(&mut change, server).await?;
    while has(&mut change, server).await? {
        match &departures::fights_after(&mut change, server, FightId(0)).await?[..] {
            [] => departures::delete_more(&mut change, server).await?,
            fights => departures::delete_fights(&mut change, fights).await?,
        }
    }
    sqlx::query(AssertSqlSafe(format!("DELETE FROM jobs WHERE {OWN_JOBS}")))
        .bind(server)
        .execute(&mut *change)
        .await?;
    change.commit().await?;
    conn.close().await?;
    if was_there { Ok(()) } else { Err(Error::Absent(server, database.clone())) }
}

/// A connection to a draft that has today's tables, and checks no foreign key.
async fn upgraded(draft: &Draft) -> Result<Conn, Error> {
    let location = Location::from(std::path::PathBuf::from(draft.name()));
    let mut conn = location.options().connect().await?;
    open::apply(&MIGRATIONS, &mut conn)
        .await
        .map_err(|source| OpenError::Migration { location, source })?;
    Ok(conn)
}

async fn attach(conn: &mut Conn, file: &str) -> sqlx::Result<()> {
    sqlx::query("ATTACH ? AS moved").bind(file).execute(conn).await.map(drop)
}

async fn has(conn: &mut Conn, server: ServerId) -> sqlx::Result<bool> {
    sqlx::query_scalar("SELECT count(*) FROM main.servers WHERE id = ? AND id <> 0")
        .bind(server)
        .fetch_one(conn)
        .await
}
