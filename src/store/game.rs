//! Telling one game from another, and a first start from one that has lost its game.
//!
//! The bot lists each game that it runs in a hidden file, in its working folder and in the
//! database's. Deleting the database, or misspelling its name, leaves that list in place.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use super::health::{self, Schema};
use super::open::MIGRATIONS;
use super::{Conn, Location, OpenError, Store, copies};

/// A line for each game: its id, a space and its database.
const LIST: &str = ".wildclash-games";

/// The same for a database and all its backups, of any version, and different for any other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct GameId(String);

impl GameId {
    /// It is made of when the first migration ran, and how many nanoseconds that took.
    pub(super) async fn read(conn: &mut Conn) -> sqlx::Result<Self> {
        let query = sqlx::query_scalar(
            "SELECT printf('%x-%x', unixepoch(installed_on), execution_time)
             FROM main._sqlx_migrations ORDER BY version LIMIT 1",
        );
        query.fetch_one(conn).await.map(Self)
    }

    /// The game in a file, unless it holds none, or none that can be made out.
    pub(super) async fn of(file: &Location) -> Result<Option<Self>, OpenError> {
        match health::age(file, &MIGRATIONS).await {
            Ok(Schema::Blank) | Err(OpenError::Foreign(_) | OpenError::Damaged(..)) => Ok(None),
            Ok(_) | Err(OpenError::Newer(_) | OpenError::Altered(_)) => {
                health::read(file, Self::read).await.map(Some)
            }
            Err(error) => Err(error),
        }
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Refuses a database that nobody has played in, if there are signs of an earlier game.
pub async fn check_not_lost(database: &Location) -> Result<(), OpenError> {
    let blank = health::age(database, &MIGRATIONS).await? == Schema::Blank;
    let listed: BTreeMap<_, _> = folders(database).iter().flat_map(|it| list_in(it)).collect();
    let is_listed = GameId::of(database).await?.is_some_and(|game| listed.contains_key(&game));
    if is_listed || (!blank && is_played(database).await?) {
        return Ok(());
    }
    let earlier = match listed.into_values().next_back() {
        Some(listed) => Some(listed),
        None => unlisted_game(database).await,
    };
    earlier.map_or(Ok(()), |earlier| Err(OpenError::Lost { database: database.clone(), earlier }))
}

/// Makes an empty database that the bot will start on, whatever was played here before.
pub async fn begin_afresh(database: &Location) -> Result<(), OpenError> {
    if health::age(database, &MIGRATIONS).await? != Schema::Blank && is_played(database).await? {
        return Err(OpenError::Played(database.clone()));
    }
    Store::open(database).await?.close().await;
    enlist(database).await
}

/// Adds the database's game to the lists. A working folder that cannot be written to has none.
pub async fn enlist(database: &Location) -> Result<(), OpenError> {
    let game = health::read(database, GameId::read).await?;
    let here = Location::from(database.real_path());
    for folder in folders(database) {
        let mut list = list_in(&folder);
        if list.insert(game.clone(), here.clone()).as_ref() == Some(&here) {
            continue;
        }
        let line = |(game, at): (&GameId, &Location)| format!("{game} {}\n", at.path().display());
        let path = folder.join(LIST);
        match fs::write(&path, list.iter().map(line).collect::<String>()) {
            Ok(()) => super::private::inherit_owner(&path, &folder),
            Err(error) if folder == database.folder() => return Err(database.unusable(error)),
            Err(_) => {}
        }
    }
    Ok(())
}

fn folders(database: &Location) -> BTreeSet<PathBuf> {
    env::current_dir().into_iter().chain([database.folder()]).collect()
}

fn list_in(folder: &Path) -> BTreeMap<GameId, Location> {
    let text = fs::read_to_string(folder.join(LIST)).unwrap_or_default();
    let entries = text.lines().filter_map(|line| line.split_once(' '));
    entries.map(|(game, path)| (GameId(game.to_owned()), PathBuf::from(path).into())).collect()
}

/// Whether it has been used in any Discord server.
async fn is_played(file: &Location) -> Result<bool, OpenError> {
    let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM servers WHERE id <> 0)");
    health::read(file, async |conn| query.fetch_one(conn).await).await
}

/// A game that no list has, as after an upgrade: one that a bot's lock names, or a copy of one.
async fn unlisted_game(database: &Location) -> Option<Location> {
    let mut candidates = copies::beside(database);
    for folder in folders(database) {
        for locked in super::lock::databases_of_bots(&folder) {
            if matches!(health::age(&locked, &MIGRATIONS).await, Ok(Schema::Blank)) {
                return Some(locked);
            }
            candidates.push(locked);
        }
        candidates.extend(copies::dated_in(&folder.join("backups")));
    }
    for candidate in candidates.into_iter().rev() {
        if is_played(&candidate).await.is_ok_and(|played| played) {
            return Some(candidate);
        }
    }
    None
}
