//! Who has the database open, told by locks that the system frees when a process dies.
//!
//! The locks are on files beside the database, because closing any handle of the database itself
//! would release SQLite's own locks. The files stay, and mean nothing while they are unlocked.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Location, OpenError, copies};

const BOT_LOCK: &str = ".bot.lock";

/// Long enough for a process that is exiting, or is creating the same database, to finish.
pub(super) const PATIENCE: Duration = Duration::from_secs(2);
pub(super) const PAUSE: Duration = Duration::from_millis(20);

/// What a process wants of a database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LockKind {
    /// To use it alongside others.
    Share,
    /// To replace or migrate it, while nobody else has it open.
    Alone,
    /// To be its only bot. This is held as well as one of the others.
    Bot,
}

/// A claim that was granted, until this is dropped.
#[derive(Debug)]
pub(super) struct Lock {
    _file: File,
}

impl LockKind {
    /// Takes the lock, waiting a moment for whoever is in the way.
    pub(super) async fn take(self, location: &Location) -> Result<Lock, OpenError> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.try_take(location)? {
                Some(lock) => return Ok(lock),
                None if Instant::now() < deadline => sleep(PAUSE).await,
                None => return Err(self.refusal(location)),
            }
        }
    }

    pub(super) fn try_take(self, location: &Location) -> Result<Option<Lock>, OpenError> {
        let path = location.beside(if self == Self::Bot { BOT_LOCK } else { ".lock" });
        // Reading is enough to lock, so a lock file that root made does not shut the bot out.
        let file = File::open(&path)
            .or_else(|error| match error.kind() {
                io::ErrorKind::NotFound => File::create(&path),
                _ => Err(error),
            })
            .map_err(|error| location.unusable(error))?;
        match if self == Self::Share { file.try_lock_shared() } else { file.try_lock() } {
            Ok(()) => Ok(Some(Lock { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(location.unusable(error)),
        }
    }

    fn refusal(self, location: &Location) -> OpenError {
        match self {
            Self::Share => OpenError::BeingReplaced(location.clone()),
            Self::Alone => OpenError::InUse(location.clone()),
            Self::Bot => OpenError::SecondBot(location.clone()),
        }
    }
}

/// The databases in a folder that a bot has run on, whether or not they still exist.
pub(super) fn databases_of_bots(folder: &Path) -> Vec<Location> {
    let locks = copies::files_in(folder, |name| name.ends_with(BOT_LOCK));
    let database =
        |lock: &Location| folder.join(lock.file_name().trim_end_matches(BOT_LOCK)).into();
    locks.iter().map(database).collect()
}

/// Whether a bot is running on the database.
pub fn has_bot(database: &Location) -> Result<bool, OpenError> {
    Ok(database.beside(BOT_LOCK).exists() && LockKind::Bot.try_take(database)?.is_none())
}
