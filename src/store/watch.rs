//! Noticing that the database's files have been deleted or replaced, and saving the game.
//!
//! SQLite goes on writing to a file that has lost its name, and all of it is gone once that is
//! closed. Until then the game is still whole, so it can be copied out.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use tokio::sync::OnceCell;
use tokio::time::sleep;

use super::backup::Draft;
use super::copies::{self, Reason};
use super::{Error, Location, OpenError, Store};

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// The files that an open database lives in.
#[derive(Debug)]
pub(super) struct Files {
    database: Location,
    opened: Vec<(PathBuf, Option<Identity>)>,
    /// Held open, since closing any handle on it would give up SQLite's locks.
    main: Option<File>,
    /// What SQLite said when it first met a damaged page.
    pub(super) damage: OnceLock<String>,
    /// Where the game was saved to, or why it could not be.
    rescue: OnceCell<Result<Location, String>>,
}

/// What tells a file from another with the same name.
type Identity = (u64, u64);

impl Files {
    /// The files as they are now, which must be while the writing connection has them open.
    pub(super) fn of(database: &Location, record: PathBuf) -> Self {
        let paths =
            [database.real_path(), database.beside("-wal"), database.beside("-shm"), record];
        let opened = paths.map(|path| (path.clone(), identity(&path))).into();
        let (main, (damage, rescue)) = (File::open(database.path()).ok(), Default::default());
        Self { database: database.real_path().into(), opened, main, damage, rescue }
    }

    /// Whether what is committed now will be found at the next start.
    pub(super) fn are_in_place(&self) -> bool {
        self.opened.iter().all(|(path, opened)| identity(path) == *opened)
            && self.main.as_ref().is_some_and(has_a_log)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Other systems do not let an open file be deleted or replaced.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}

/// Whether the file's header says that it has a write-ahead log. No backup's does, so this tells
/// when one has been copied over the database, which keeps its identity.
#[cfg(unix)]
fn has_a_log(database: &File) -> bool {
    use std::os::unix::fs::FileExt;
    let mut versions = [0; 2];
    database.read_exact_at(&mut versions, 18).is_ok() && versions == [2, 2]
}

#[cfg(not(unix))]
fn has_a_log(_: &File) -> bool {
    true
}

impl Store {
    /// Remembers an error that shows the database to be damaged, so that the health check fails.
    pub fn note_failure(&self, error: &Error) {
        if error.is_damage() {
            self.files.damage.get_or_init(|| error.to_string());
        }
    }

    /// Waits until the database's files are no longer in place. No change is kept from then on.
    pub async fn until_lost(&self) {
        while self.files.are_in_place() {
            sleep(LOOK_EVERY).await;
        }
    }

    /// If the files are no longer in place, saves the game beside where they were, once, and fails
    /// with what to do next. It must come before [`close`](Self::close).
    pub async fn rescue_if_lost(&self) -> Result<(), OpenError> {
        if self.files.are_in_place() {
            return Ok(());
        }
        let database = self.files.database.clone();
        let rescue = async || self.rescue(&database).await.map_err(|error| error.to_string());
        Err(match self.files.rescue.get_or_init(rescue).await.clone() {
            Ok(copy) => OpenError::Rescued { database, copy },
            Err(reason) => OpenError::NotRescued { database, reason },
        })
    }

    async fn rescue(&self, database: &Location) -> Result<Location, OpenError> {
        fs::create_dir_all(database.folder()).map_err(|error| database.unwritable(error))?;
        let copy = copies::unused_name(database, Reason::Rescued);
        let draft = Draft::empty(&copy)?;
        self.writer.copy_to(draft.name()).await.map_err(|error| copy.unwritable(error))?;
        draft.verified(database).await?.publish(&copy)?;
        Ok(copy)
    }
}
