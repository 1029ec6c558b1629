//! The copies that expire: dated backups, and those that are left beside the database.
//!
//! Only a game's own backups make its older ones expire. Those of any other game stay.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use time::format_description::BorrowedFormatItem;
use time::macros::format_description;
use time::{OffsetDateTime, PrimitiveDateTime};

use super::game::GameId;
use super::{Location, OpenError, backup, health};

/// How long a copy stays beside the database: as long as a daily backup does by default.
const LIFE: Duration = Duration::from_hours(14 * 24);

const DATED: &[BorrowedFormatItem] =
    format_description!("wildclash-[year][month][day]T[hour][minute][second]Z.db");

/// What SQLite may keep beside a database, under its name and one of these.
pub(super) const LOGS: [&str; 3] = ["-wal", "-shm", "-journal"];

/// Why a copy was left beside the database. Its name says so.
#[derive(Clone, Copy, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Reason {
    /// An upgrade followed.
    Before,
    /// A backup was restored in its place.
    Replaced,
    /// The database was deleted while it was open.
    Rescued,
}

/// What a rotation did.
#[derive(Debug)]
pub struct Rotation {
    pub backup: Location,
    /// The copies that it left alone, since they are not of this game.
    pub of_other_games: Vec<Location>,
}

/// Makes a dated backup in `folder`, and removes all of this game's but the newest `keep`. Copies
/// beside the database go as a backup of their age would.
pub async fn rotate(
    database: &Location,
    folder: &Path,
    keep: usize,
) -> Result<Rotation, OpenError> {
    let unwritable =
        |error: &dyn std::error::Error| Location::from(folder.to_owned()).unwritable(error);
    fs::create_dir_all(folder).map_err(|error| unwritable(&error))?;
    let name = OffsetDateTime::now_utc().format(DATED).map_err(|error| unwritable(&error))?;
    let backup = Location::from(folder.join(name));
    backup::back_up(database, &backup).await?;

    let game = health::read(&backup, GameId::read).await?;
    let (mut own, mut of_other_games) = sort_out(&game, dated_in(folder)).await;
    // A date after the newest backup's came from a wrong clock, and must not hold a place for long.
    own.sort_by_key(|it| (it.path() <= backup.path(), it.path().to_owned()));
    let oldest_kept = own.len().checked_sub(keep);
    own[..oldest_kept.unwrap_or(0)].iter().try_for_each(remove)?;

    let outdated = oldest_kept.and_then(|oldest| made(own.get(oldest)?));
    of_other_games.extend(remove_beside(database, &game, outdated).await?);
    Ok(Rotation { backup, of_other_games })
}

/// Removes this game's copies beside the database that have had their time.
pub async fn expire(database: &Location) -> Result<(), OpenError> {
    if !beside(database).is_empty() {
        remove_beside(database, &health::read(database, GameId::read).await?, None).await?;
    }
    Ok(())
}

/// Removes the copies that are past their [`LIFE`] or older than `outdated`, and returns those of
/// other games.
async fn remove_beside(
    database: &Location,
    game: &GameId,
    outdated: Option<SystemTime>,
) -> Result<Vec<Location>, OpenError> {
    let limit = outdated.max(SystemTime::now().checked_sub(LIFE));
    let (own, others) = sort_out(game, beside(database)).await;
    own.iter().filter(|copy| made(copy).is_some_and(|at| Some(at) < limit)).try_for_each(remove)?;
    Ok(others)
}

/// The copies of `game`, and the rest. One that is too damaged to tell is of no use to any other.
async fn sort_out(game: &GameId, copies: Vec<Location>) -> (Vec<Location>, Vec<Location>) {
    let (mut own, mut others) = (Vec::new(), Vec::new());
    for copy in copies {
        match GameId::of(&copy).await {
            Ok(found) if found.as_ref().is_none_or(|it| it == game) => own.push(copy),
            _ => others.push(copy),
        }
    }
    (own, others)
}

/// The dated backups in a folder, oldest first.
pub(super) fn dated_in(folder: &Path) -> Vec<Location> {
    files_in(folder, |name| PrimitiveDateTime::parse(name, DATED).is_ok())
}

/// The copies beside the database.
pub(super) fn beside(database: &Location) -> Vec<Location> {
    let own_name = database.file_name();
    files_in(&database.folder(), |name| {
        let is_number = |text: &str| text.bytes().all(|it| it.is_ascii_digit() || it == b'-');
        <Reason as strum::VariantArray>::VARIANTS.iter().any(|reason| {
            name.strip_prefix(&format!("{own_name}.{reason}-")).is_some_and(is_number)
        })
    })
}

/// A name for one more copy beside the database, with today's date in it.
pub(super) fn unused_name(database: &Location, reason: Reason) -> Location {
    let (today, mut number) = (OffsetDateTime::now_utc().date(), 1);
    loop {
        let path = database.beside(&format!(".{reason}-{today}-{number}"));
        if !path.exists() {
            return path.into();
        }
        number += 1;
    }
}

/// Starts a copy's time now, however long ago its contents last changed.
pub(super) fn date_now(copy: &Location) -> std::io::Result<()> {
    File::open(copy.path())?.set_modified(SystemTime::now())
}

/// The files in a folder whose names pass a test, in the order of those.
pub(super) fn files_in(folder: &Path, wanted: impl Fn(&str) -> bool) -> Vec<Location> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.filter(|entry| entry.file_name().to_str().is_some_and(&wanted));
    let mut paths: Vec<PathBuf> = named.map(|it| it.path()).filter(|it| it.is_file()).collect();
    paths.sort();
    paths.into_iter().map(Location::from).collect()
}

pub(super) fn made(copy: &Location) -> Option<SystemTime> {
    copy.path().metadata().and_then(|file| file.modified()).ok()
}

fn remove(copy: &Location) -> Result<(), OpenError> {
    for log in LOGS {
        let _ = fs::remove_file(copy.beside(log));
    }
    fs::remove_file(copy.path()).map_err(|error| copy.unwritable(error))
}
