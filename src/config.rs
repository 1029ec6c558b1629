//! The host's settings, from the environment and from `.env` in the working folder.

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, fs, io};

use tracing_subscriber::EnvFilter;

use crate::store::{Location, OpenError};
use crate::text;

/// At `info`, serenity formats its whole map of rate limits on every request.
const DEFAULT_FILTER: &str = "info,serenity=warn";
/// Every setting that is read from `.env`.
const NAMES: [&str; 9] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "DISCORD_GUILD_ID",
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
    #[error("line {0} of .env is not NAME=value: correct it, or begin it with #")]
    Line(usize),
    #[error(
        "line {0} of .env sets nothing that Wildclash reads: spell its name as in .env.example, or begin it with #"
    )]
    UnknownName(usize),
    #[error(
        "DISCORD_TOKEN is not set: copy the token from the Bot page of Discord's developer portal into the environment or .env"
    )]
    NoToken,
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

/// A bot token. It shows as nothing in `Debug`.
#[derive(Clone)]
pub struct Token(String);

/// What it takes to reach Discord.
#[derive(Clone, Debug)]
pub struct Discord {
    pub token: Token,
    /// The one server to register commands in, instead of all.
    pub server: Option<NonZeroU64>,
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
        let mut settings = match fs::read(".env") {
            Ok(bytes) => Self::parse(&bytes)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Self::default(),
            Err(error) => return Err(Error::Unreadable(error.to_string())),
        };
        for (name, value) in std::env::vars_os() {
            if let (Some(name), Some(value)) = (name.to_str(), value.to_str()) {
                settings.set(name, value);
            }
        }
        Ok(settings)
    }

    fn parse(file: &[u8]) -> Result<Self, Error> {
        // What is not Unicode is in a comment, or else fails its setting's own check.
        let text =
            text::decode(file).unwrap_or_else(|_| String::from_utf8_lossy(file).into_owned());
        let mut settings = Self::default();
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            let (name, value) = match dotenvy::from_read_iter(line.trim().as_bytes()).next() {
                None => continue,
                Some(Ok(setting)) => setting,
                // dotenvy takes no space or backslash outside quotes, and people paste both.
                Some(Err(_)) => {
                    let (name, value) = line.split_once('=').ok_or(Error::Line(number))?;
                    let value = value.split_once(" #").map_or(value, |(value, _comment)| value);
                    (name.trim().trim_start_matches("export ").to_owned(), value.to_owned())
                }
            };
            let name = name.to_ascii_uppercase();
            if !NAMES.contains(&name.as_str()) {
                settings.stray_line.get_or_insert(number);
            }
            settings.set(&name, &value);
        }
        Ok(settings)
    }

    fn set(&mut self, name: &str, value: &str) {
        let wrapping = |c: char| c.is_whitespace() || "\"'“”‘’\u{200b}\u{feff}".contains(c);
        let value = value.trim_matches(wrapping);
        if !value.is_empty() {
            self.values.insert(name.to_owned(), value.to_owned());
        }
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

    pub fn database(&self) -> Result<Location, OpenError> {
        self.get("DATABASE_URL").unwrap_or("sqlite://wildclash.db").parse()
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
            token: token.ok_or(Error::NoToken)?,
            server: self.parsed(
                "DISCORD_GUILD_ID",
                "a server's id, which is all digits, or leave it out",
            )?,
            stand_in,
        })
    }
}

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

/// The text is not shaped like a token.
#[derive(Debug)]
pub struct NotAToken;

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(pasted: &str) -> Result<Self, NotAToken> {
        let token = match pasted.split_once(char::is_whitespace) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bot") => token.trim(),
            _ => pasted,
        };
        let shaped = token.bytes().all(|byte| byte.is_ascii_graphic());
        shaped.then(|| Self(token.to_owned())).ok_or(NotAToken)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn discord(file: &str) -> Result<Discord, Error> {
        Settings::parse(file.as_bytes())?.discord()
    }

    #[test]
    fn a_token_is_found_however_it_was_pasted() {
        for file in [
            "DISCORD_TOKEN=a.b-c",
            "\u{feff}DISCORD_TOKEN=a.b-c\r\n\r\n# Done.\r\n",
            "# Old Macs\rDISCORD_TOKEN=a.b-c\r",
            "DISCORD_TOKEN = \"a.b-c\" # mine",
            "DISCORD_TOKEN='Bot a.b-c'",
            "export DISCORD_TOKEN=Bot a.b-c # mine",
            "DISCORD_TOKEN=“a.b-c”\u{a0}",
            "DISCORD_TOKEN=a.b-c\nDISCORD_GUILD_ID=\nDISCORD_TOKEN=",
        ] {
            assert_eq!(discord(file).unwrap().token.expose(), "a.b-c", "{file:?}");
        }
    }

    #[test]
    fn an_error_names_the_place_and_never_the_value() {
        let error = |file| discord(file).unwrap_err().to_string();

        assert_eq!(
            error("\r\nsecret.token"),
            "line 2 of .env is not NAME=value: correct it, or begin it with #"
        );
        assert!(error("DISCORD_TOKEN=").starts_with("DISCORD_TOKEN is not set"));
        assert!(
            error("DISCORD_TOKEN=t\nDISCORD_GUILD_ID=secret")
                .starts_with("DISCORD_GUILD_ID is not valid")
        );
        assert!(!error("DISCORD_TOKEN=my secret").contains("secret"));
    }

    #[test]
    fn a_port_alone_serves_metrics_to_this_machine_only() {
        let address =
            |value| Settings::parse(format!("METRICS_ADDR={value}").as_bytes())?.metrics();

        assert_eq!(address("9184").unwrap(), "127.0.0.1:9184".parse().ok());
        assert_eq!(address("localhost:9184").unwrap(), "127.0.0.1:9184".parse().ok());
        assert_eq!(address("[::]:9184").unwrap(), "[::]:9184".parse().ok());
        assert_eq!(address("").unwrap(), None);
        assert!(address("yes").is_err());
    }

    #[test]
    fn every_name_in_the_example_is_known_and_a_misspelt_one_is_not() {
        let example = include_str!("../.env.example").lines().map(|line| {
            line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line)
        });
        let names = |file: &str| Settings::parse(file.as_bytes()).unwrap().check_names();

        names(&example.collect::<Vec<_>>().join("\n")).unwrap();
        assert!(matches!(names("log_format=json\nDATABSE_URL=x"), Err(Error::UnknownName(2))));
    }

    #[test]
    fn half_a_stand_in_is_refused_lest_a_test_reach_discord() {
        assert!(matches!(
            discord("DISCORD_TOKEN=t\nDISCORD_CA_FILE=ca.pem"),
            Err(Error::HalfAStandIn)
        ));
    }
}
