//! The host's settings, from the environment and from `.env` in the working folder.

mod file;
mod shards;
#[cfg(test)]
mod tests;
mod token;

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fs, io};

use reqwest::Url;
use tracing_subscriber::EnvFilter;

use crate::store::{Location, OpenError};
use file::{EnvFile, Flaw};
pub use shards::Shards;
pub use token::Token;

/// At `info`, serenity formats its whole map of rate limits on every request.
const DEFAULT_FILTER: &str = "info,serenity=warn";
/// In bytes. It leaves room for the rest of a line on Discord.
const LONGEST_URL: usize = 500;
/// Every setting that is read from `.env`.
const NAMES: [&str; 11] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_GUILD_ID",
    "DISCORD_SHARDS",
    "PRIVACY_URL",
    "METRICS_ADDR",
    "LOG_FORMAT",
    "RUST_LOG",
    "NO_COLOR",
    "DISCORD_ADDRESS",
    "DISCORD_CA_FILE",
];

/// What is wrong with the settings. Each message is one line, ends with the cure, and never
/// repeats a value, which could be a token in the wrong place.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read .env ({0}): save it as plain text that this user can read")]
    Unreadable(String),
    #[error("line {0} of .env {1}")]
    Line(usize, Flaw),
    #[error(
        "line {0} of .env sets nothing that Wildclash reads: spell its name as in .env.example, or begin it with #"
    )]
    UnknownName(usize),
    #[error(
        "DISCORD_TOKEN is not set: copy the token from the Bot page of Discord's developer portal into the environment or .env"
    )]
    NoToken,
    #[error(
        "DISCORD_TOKEN is not set, because settings are read from .env and not from {0}: save that file as exactly .env (in Notepad, with \"Save as type: All files\")"
    )]
    Misnamed(String),
    #[error("{name} is not valid: set it to {expected}")]
    Invalid { name: &'static str, expected: &'static str },
    #[error("DISCORD_ADDRESS and DISCORD_CA_FILE go together: set both, or neither")]
    HalfAStandIn,
}

/// The settings by name. The environment wins over the file, and an empty value is none.
#[derive(Default)]
pub struct Settings {
    values: HashMap<String, String>,
    /// The first line of the file that sets something else.
    stray_line: Option<usize>,
    /// Where the file was looked for.
    folder: PathBuf,
}

/// What to log, and how.
#[derive(Clone, Debug)]
pub struct Log {
    pub format: LogFormat,
    pub filter: String,
    pub colour: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

/// What it takes to reach Discord.
#[derive(Clone, Debug)]
pub struct Discord {
    pub token: Token,
    /// The one server to register commands in, instead of all.
    pub server: Option<NonZeroU64>,
    /// The shards to run, instead of all.
    pub shards: Option<Shards>,
    pub stand_in: Option<StandIn>,
}

/// A server that plays Discord's part, for tests.
#[derive(Clone, Debug)]
pub struct StandIn {
    pub address: SocketAddr,
    /// The only certificate authority to trust.
    pub authority: PathBuf,
}

impl Settings {
    pub fn load() -> Result<Self, Error> {
        let mut environment = HashMap::new();
        for (name, value) in env::vars_os() {
            match (name.to_str(), value.to_str(), NAMES.into_iter().find(|known| name == *known)) {
                (Some(name), Some(value), _) => _ = environment.insert(name.into(), value.into()),
                (_, _, Some(name)) => return Err(Error::Invalid { name, expected: "UTF-8 text" }),
                _ => {}
            }
        }
        Self::read(Path::new("."), environment)
    }

    fn read(folder: &Path, mut environment: HashMap<String, String>) -> Result<Self, Error> {
        environment.values_mut().for_each(|value| *value = unwrapped(value).to_owned());
        environment.retain(|_, value| !value.is_empty());
        let EnvFile { mut values, strays } = match fs::read(folder.join(file::NAME)) {
            Ok(bytes) => EnvFile::parse(&bytes, &environment)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => EnvFile::default(),
            Err(error) => return Err(Error::Unreadable(error.to_string())),
        };
        values.extend(environment);
        Ok(Self { values, stray_line: strays.into_values().min(), folder: folder.to_owned() })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    /// A setting's value, if it is set. `expected` completes "set it to …".
    fn parsed<T: FromStr>(
        &self,
        name: &'static str,
        expected: &'static str,
    ) -> Result<Option<T>, Error> {
        self.get(name)
            .map(|value| value.parse().map_err(|_| Error::Invalid { name, expected }))
            .transpose()
    }

    /// A misspelt name is silently no setting at all, so `wildclash check` looks for one.
    pub fn check_names(&self) -> Result<(), Error> {
        self.stray_line.map_or(Ok(()), |line| Err(Error::UnknownName(line)))
    }

    pub fn log(&self) -> Result<Log, Error> {
        self.parsed::<EnvFilter>("RUST_LOG", "a level or a list, like info,serenity=warn")?;
        Ok(Log {
            format: self.parsed("LOG_FORMAT", "text or json")?.unwrap_or_default(),
            filter: self.get("RUST_LOG").unwrap_or(DEFAULT_FILTER).to_owned(),
            colour: self.get("NO_COLOR").is_none(),
        })
    }

    pub fn metrics(&self) -> Result<Option<SocketAddr>, Error> {
        let expected = "an address and port, like 127.0.0.1:9184, or leave it out";
        let local = self.get("METRICS_ADDR").map(|it| it.trim_start_matches("localhost:").parse());
        match local {
            Some(Ok(port)) => Ok(Some((Ipv4Addr::LOCALHOST, port).into())),
            _ => self.parsed("METRICS_ADDR", expected),
        }
    }

    /// The address of the host's privacy policy.
    pub fn privacy_url(&self) -> Result<Option<String>, Error> {
        let name = "PRIVACY_URL";
        let expected = "a web address of up to 500 characters with no space or password, like https://example.com/privacy, or leave it out";
        let Some(url) = self.parsed::<Url>(name, expected)? else { return Ok(None) };
        let sound = matches!(url.scheme(), "http" | "https")
            && (url.username(), url.password()) == ("", None)
            && url.as_str().len() <= LONGEST_URL
            && !self.get(name).is_some_and(|typed| typed.contains(char::is_whitespace));
        sound.then(|| Some(url.into())).ok_or(Error::Invalid { name, expected })
    }

    pub fn database(&self) -> Result<Location, OpenError> {
        self.get("DATABASE_URL").unwrap_or("sqlite://wildclash.db").parse()
    }

    pub fn shards(&self) -> Result<Option<Shards>, Error> {
        self.parsed("DISCORD_SHARDS", "this process's shards and then their total, like 0-3/8 or 2/8, counted from 0, or leave it out")
    }

    pub fn discord(&self) -> Result<Discord, Error> {
        let token = self
            .parsed("DISCORD_TOKEN", "the bot's token alone, as the developer portal gives it")?;
        let address = self.parsed("DISCORD_ADDRESS", "an address and port, like 127.0.0.1:8443")?;
        let stand_in = match (address, self.get("DISCORD_CA_FILE")) {
            (Some(address), Some(authority)) => {
                Some(StandIn { address, authority: authority.into() })
            }
            (None, None) => None,
            _ => return Err(Error::HalfAStandIn),
        };
        Ok(Discord {
            token: token.ok_or_else(|| {
                file::misnamed(&self.folder).map_or(Error::NoToken, Error::Misnamed)
            })?,
            server: self.parsed(
                "DISCORD_GUILD_ID",
                "a server's id, which is all digits, or leave it out",
            )?,
            shards: self.shards()?,
            stand_in,
        })
    }
}

/// A value without the spaces and quotes that come along when it is pasted.
fn unwrapped(value: &str) -> &str {
    value.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’\u{200b}\u{feff}".contains(c))
}
