//! Where a database is, and why it may be of no use.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;
use std::{fmt, fs, path};

use log::LevelFilter;
use percent_encoding::percent_decode_str;
use sqlx::ConnectOptions;
use sqlx::migrate::MigrateError;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};

/// How long a write waits for another process that holds the database.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

/// The path of a database file, written as a `sqlite://` URL or bare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location(PathBuf);

/// Why a database cannot be used. Each message is one line and ends with the cure.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("DATABASE_URL must name a SQLite file: set it like sqlite://wildclash.db")]
    NotAFile,
    #[error(
        "DATABASE_URL could mean {0} or {1}, and both exist: set it to the game's path, without sqlite://"
    )]
    TwoFiles(Location, Location),
    #[error(
        "there is no game in {database}, though one has been played here before, in {earlier}: correct DATABASE_URL, or bring back a backup with `wildclash restore FILE`, or begin afresh on purpose with `wildclash new-game`"
    )]
    Lost { database: Location, earlier: Location },
    #[error(
        "{0} holds a game, and is left as it is: to begin another, set DATABASE_URL to a new file and run this again"
    )]
    Played(Location),
    #[error(
        "the files of the database {database} were deleted or replaced while in use, and the game has been saved up to its last move: bring it back with `wildclash restore {copy}`"
    )]
    Rescued { database: Location, copy: Location },
    #[error(
        "the files of the database {database} were deleted or replaced while in use, and the game could not be saved ({reason}): bring back the latest backup with `wildclash restore FILE`"
    )]
    NotRescued { database: Location, reason: String },
    #[error(
        "no move could be stored in {0} ({1}): free some space on its disk, and see that this user can write there"
    )]
    CannotStore(Location, String),
    #[error(
        "cannot read {0} ({1}), the record of erasures and bans: let this user write to it, or delete it if it is damaged, and it is made again from the database"
    )]
    Record(Location, String),
    #[error("there is no database at {0}: run this in the bot's folder, or set DATABASE_URL")]
    Missing(Location),
    #[error(
        "cannot open the database {0} ({1}): set DATABASE_URL to a SQLite file in a folder that exists and that this user can write to"
    )]
    Unusable(Location, String),
    #[error("{0} is not a Wildclash database, and is left as it is: name another file")]
    Foreign(Location),
    #[error(
        "{0} is from a newer version of Wildclash, and is left as it is: install that version, or restore a backup from before the upgrade"
    )]
    Newer(Location),
    #[error(
        "{0} is from a build of Wildclash with other tables, and is left as it is: use that build, or name another file"
    )]
    Altered(Location),
    #[error("{0} is damaged ({1}): restore a sound backup with `wildclash restore FILE`")]
    Damaged(Location, String),
    #[error("another bot is running on the database {0}: stop it, or give this one its own")]
    SecondBot(Location),
    #[error(
        "the database {0} is in use: stop the bot and every other program that has it open, then try again"
    )]
    InUse(Location),
    #[error("the database {0} is being restored or upgraded: try again when that has finished")]
    BeingReplaced(Location),
    #[error("{0} already exists, and is not replaced: choose a new name")]
    Exists(Location),
    #[error(
        "cannot write {0} ({1}): see that its folder exists, has room, and can be written to by this user"
    )]
    Unwritable(Location, String),
    #[error("cannot read {0} ({1}): name a file that this user can read")]
    Unreadable(Location, String),
    #[error(
        "cannot bring the database {location} up to date ({source}): free some disk space and start again, or restore the backup beside it and run the previous version"
    )]
    Migration { location: Location, source: MigrateError },
}

impl Location {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file itself, so that two names for one database lead to the same locks.
    pub(super) fn real_path(&self) -> PathBuf {
        let absolute = fs::canonicalize(&self.0).or_else(|_| path::absolute(&self.0));
        absolute.unwrap_or_else(|_| self.0.clone())
    }

    /// The folder that the file itself is in.
    pub fn folder(&self) -> PathBuf {
        let mut path = self.real_path();
        path.pop();
        fs::canonicalize(&path).unwrap_or(path)
    }

    pub(super) fn file_name(&self) -> String {
        self.real_path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The file whose name is this one's and then `suffix`.
    pub(super) fn beside(&self, suffix: &str) -> PathBuf {
        let mut path = self.real_path().into_os_string();
        path.push(suffix);
        path.into()
    }

    pub(super) fn options(&self) -> SqliteConnectOptions {
        SqliteConnectOptions::new()
            .filename(self.real_path())
            .foreign_keys(true)
            .busy_timeout(BUSY_TIMEOUT)
            // At this level a statement is logged without its values.
            .log_statements(LevelFilter::Debug)
            .log_slow_statements(LevelFilter::Debug, BUSY_TIMEOUT)
    }

    /// For a connection that changes what the file holds.
    pub(super) fn writing_options(&self) -> SqliteConnectOptions {
        self.options()
            .synchronous(SqliteSynchronous::Full)
            // Otherwise what a player erases stays readable in the file's free space.
            .pragma("secure_delete", "ON")
            // A savepoint's copies of pages would otherwise spill into a temporary file.
            .pragma("temp_store", "MEMORY")
    }

    pub(super) fn unusable(&self, reason: impl fmt::Display) -> OpenError {
        OpenError::Unusable(self.clone(), reason.to_string())
    }

    pub(super) fn unwritable(&self, reason: impl fmt::Display) -> OpenError {
        OpenError::Unwritable(self.clone(), reason.to_string())
    }

    /// What an error of SQLite's says about this file.
    pub(super) fn diagnose(&self, error: sqlx::Error) -> OpenError {
        let Some(fault) = error.as_database_error() else { return self.unusable(error) };
        match code_of(&error) {
            Some(BUSY) => OpenError::InUse(self.clone()),
            Some(CORRUPT) => OpenError::Damaged(self.clone(), fault.message().to_owned()),
            Some(FULL) => OpenError::CannotStore(self.clone(), fault.message().to_owned()),
            Some(NOT_A_DATABASE) => OpenError::Foreign(self.clone()),
            _ => self.unusable(fault.message()),
        }
    }
}

const BUSY: u32 = 5;
pub(super) const CORRUPT: u32 = 11;
const FULL: u32 = 13;
pub(super) const NOT_A_DATABASE: u32 = 26;

/// SQLite's primary result code.
pub(super) fn code_of(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xFF)
}

impl From<PathBuf> for Location {
    fn from(path: PathBuf) -> Self {
        Self(path)
    }
}

impl FromStr for Location {
    type Err = OpenError;

    /// In a URL, `%20` is a space. Version 0.1.0 took it literally, and any scheme but `sqlite:` too, so a game that
    /// it stored under such a name is used where it is.
    fn from_str(url: &str) -> Result<Self, OpenError> {
        let file = |path: &str| match path {
            "" | ":memory:" => Err(OpenError::NotAFile),
            path => Ok(Self(path.into())),
        };
        let is_scheme = |it: &str| it.len() > 1 && it.chars().all(|c| c.is_ascii_alphanumeric());
        let rest = match url.split_once(':').filter(|(scheme, _)| is_scheme(scheme)) {
            Some(("sqlite", rest)) => rest,
            _ if Path::new(url).is_file() => return file(url),
            Some((scheme, rest)) if ["sqlite", "file"].contains(&&*scheme.to_lowercase()) => rest,
            None if !url.contains("://") => return file(url),
            _ => return Err(OpenError::NotAFile),
        };
        let rest = rest.strip_prefix("//").unwrap_or(rest);
        let written = rest.split_once('?').map_or(rest, |(path, _options)| path);
        let decoded = percent_decode_str(written).decode_utf8().map_err(|_| OpenError::NotAFile);
        match (file(written)?, decoded.and_then(|path| file(&path))) {
            (literal, meant) if !literal.0.exists() => meant,
            (literal, Ok(meant)) if meant != literal && meant.0.exists() => {
                Err(OpenError::TwoFiles(meant, literal))
            }
            (literal, _) => Ok(literal),
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_location_is_a_sqlite_url_or_a_bare_path() {
        let path = |url: &str| url.parse::<Location>().ok().map(|location| location.0);

        assert_eq!(path("sqlite://game.db"), Some("game.db".into()));
        assert_eq!(path("sqlite:///var/game.db?mode=rwc"), Some("/var/game.db".into()));
        assert_eq!(path("sqlite:game.db"), Some("game.db".into()));
        assert_eq!(path("SQLite://game.db"), Some("game.db".into()));
        assert_eq!(path("file:game.db"), Some("game.db".into()));
        assert_eq!(path("file:///var/game.db"), Some("/var/game.db".into()));
        assert_eq!(path("my games/game.db"), Some("my games/game.db".into()));
        assert_eq!(path("postgres://user:secret@host/game"), None);
        assert_eq!(path("jdbc:sqlite:game.db"), None);
        assert_eq!(path(r"C:\game.db"), Some(r"C:\game.db".into()));
        assert_eq!(path("sqlite::memory:"), None);
    }

    #[test]
    fn only_a_url_is_decoded_and_a_game_under_its_literal_name_is_not_lost() {
        let folder = tempfile::tempdir().unwrap();
        let [literal, meant] = ["my%20game.db", "my game.db"].map(|it| folder.path().join(it));
        let parse = |prefix| format!("{prefix}{}", literal.display()).parse::<Location>();

        assert_eq!(parse("sqlite://").unwrap().0, meant);
        assert_eq!(parse("").unwrap().0, literal);
        fs::write(&literal, "a game").unwrap();
        assert_eq!(parse("sqlite://").unwrap().0, literal);
        fs::write(&meant, "another").unwrap();
        assert!(matches!(parse("sqlite://"), Err(OpenError::TwoFiles(..))));
    }
}
