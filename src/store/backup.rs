//! Copying the database while it is in use, and putting a copy back.
//!
//! A copy is written under another name, checked, flushed, and only then renamed, so that a file
//! with a backup's name is always a whole one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::{ConnectOptions, Connection};

use super::copies::{self, LOGS, Reason};
use super::health::{self, Schema};
use super::lock::LockKind;
use super::open::MIGRATIONS;
use super::record::{self, Occasion};
use super::{Location, OpenError, private};

/// Writes the database, as it is at one instant, to a new file. The bot does not wait for it.
pub async fn back_up(database: &Location, file: &Location) -> Result<(), OpenError> {
    if !database.path().exists() {
        return Err(OpenError::Missing(database.clone()));
    }
    if file.path().exists() {
        return Err(OpenError::Exists(file.clone()));
    }
    let _shared = LockKind::Share.take(database).await?;
    health::require(database).await?;
    copy(database, file).await
}

/// Puts a backup in the database's place, with the erasures, bans and ids that have come since.
/// Returns where the database that was there now is.
pub async fn restore(database: &Location, file: &Location) -> Result<Option<Location>, OpenError> {
    File::open(file.path())
        .map_err(|error| OpenError::Unreadable(file.clone(), error.to_string()))?;
    if !file.path().is_file() || health::age(file, &MIGRATIONS).await? == Schema::Blank {
        return Err(OpenError::Foreign(file.clone()));
    }
    health::verify(file).await?;

    let _alone = LockKind::Alone.take(database).await?;
    let draft = Draft::of(file, database).await?;
    settle(database).await?;
    if health::age(database, &MIGRATIONS).await.is_ok_and(|age| age != Schema::Blank) {
        // A database that is too damaged for this is the usual reason for a restore.
        let _ = reconcile(database, database, Occasion::Replacing).await;
    }
    reconcile(&draft.0.clone().into(), database, Occasion::Restoring).await?;
    // Nothing is awaited from here on, so a stop cannot come between the renames.
    private::inherit_owner(&draft.0, &database.real_path());
    let kept = set_aside(database).map_err(|error| database.unwritable(error))?;
    draft.publish(database)?;
    Ok(kept)
}

/// Brings `file` into line with the record that its game has at `database`.
async fn reconcile(
    file: &Location,
    database: &Location,
    occasion: Occasion,
) -> Result<(), OpenError> {
    let mut conn = file.writing_options().connect().await.map_err(|error| file.diagnose(error))?;
    let reconciled = record::reconcile(&mut conn, database, occasion).await;
    conn.close().await.map_err(|error| file.diagnose(error))?;
    reconciled.map(drop)
}

/// Replaces `to` with a sound copy of `from`.
pub(super) async fn copy(from: &Location, to: &Location) -> Result<(), OpenError> {
    Draft::of(from, to).await?.publish(to)
}

/// A copy under a name of its own, which is removed unless it is published.
pub(super) struct Draft(PathBuf);

impl Draft {
    pub(super) fn empty(target: &Location) -> Result<Self, OpenError> {
        let path = target.beside(&format!(".{}.partial", std::process::id()));
        // A process with the same number may have been killed, and left its draft.
        let _ = fs::remove_file(&path);
        private::create(&path).map_err(|error| target.unwritable(error))?;
        Ok(Self(path))
    }

    pub(super) async fn of(source: &Location, target: &Location) -> Result<Self, OpenError> {
        let draft = Self::empty(target)?;
        let copy = sqlx::query("VACUUM INTO ?").bind(draft.name());
        match health::read(source, async |conn| copy.execute(conn).await).await {
            Err(OpenError::Unusable(_, reason)) => return Err(target.unwritable(reason)),
            copied => copied?,
        };
        draft.verified(source).await
    }

    /// Its path, as SQLite takes one.
    pub(super) fn name(&self) -> String {
        self.0.to_string_lossy().into_owned()
    }

    /// Damage in the copy is blamed on its `source`.
    pub(super) async fn verified(self, source: &Location) -> Result<Self, OpenError> {
        match health::verify(&self.0.clone().into()).await {
            Err(OpenError::Damaged(_, flaw)) => Err(OpenError::Damaged(source.clone(), flaw)),
            verified => verified.map(|()| self),
        }
    }

    pub(super) fn publish(self, target: &Location) -> Result<(), OpenError> {
        let path = target.real_path();
        File::options()
            .write(true)
            .open(&self.0)
            .and_then(|file| file.sync_all())
            .and_then(|()| fs::rename(&self.0, &path))
            .map_err(|error| target.unwritable(error))?;
        // This makes the rename durable, on the systems that can flush a folder.
        if let Some(Ok(folder)) = path.parent().map(File::open) {
            let _ = folder.sync_all();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
        let _ = fs::remove_file(Location::from(self.0.clone()).beside("-journal"));
    }
}

/// Folds the write-ahead log into the file. SQLite refuses while any other program has the file
/// open, which finds those that know nothing of our locks. Other faults do not stop a restore:
/// they are the usual reason for one.
async fn settle(database: &Location) -> Result<(), OpenError> {
    let folded = async {
        let mut conn = database.options().busy_timeout(Duration::ZERO).connect().await?;
        let folded = sqlx::raw_sql("PRAGMA journal_mode = DELETE").execute(&mut conn).await;
        conn.close().await.and(folded)
    };
    match folded.await.map_err(|error| database.diagnose(error)) {
        Err(in_use @ OpenError::InUse(_)) => Err(in_use),
        _ => Ok(()),
    }
}

/// Gives the database a second name, so that its own is never missing, and moves its logs there:
/// SQLite would apply them to whatever file came next.
fn set_aside(database: &Location) -> io::Result<Option<Location>> {
    let (path, kept) = (database.real_path(), copies::unused_name(database, Reason::Replaced));
    let exists = path.exists();
    if exists {
        fs::hard_link(&path, kept.path()).or_else(|_| copy_durably(&path, kept.path()))?;
        private::restrict(kept.path());
        copies::date_now(&kept)?;
    }
    for log in LOGS {
        private::restrict(&database.beside(log));
        match fs::rename(database.beside(log), kept.beside(log)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(exists.then_some(kept))
}

fn copy_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    File::options().write(true).open(to)?.sync_all()
}
