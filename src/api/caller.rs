//! Who is asking, from where, and what they hand over.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use super::ids::{ChannelId, RoleId, ServerId, UserId};

crate::word_enum! {
    /// A language that the game speaks.
    #[derive(Default, clap::ValueEnum)]
    pub enum Language {
        #[default]
        #[value(alias = "english")]
        En,
        #[value(aliases = ["spanish", "español", "espanol"])]
        Es,
        #[value(aliases = ["catalan", "català", "catala"])]
        Ca,
    }
}

impl Language {
    /// The language of a locale such as `es-419` or `ca_ES.UTF-8`, if the game speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        locale.split(['-', '_', '.']).next()?.parse().ok()
    }
}

/// Whoever sent a command or a press.
#[derive(Clone, Debug)]
pub struct Caller {
    pub server: ServerId,
    pub channel: ChannelId,
    pub account: Account,
    /// The language of their Discord client or terminal.
    pub locale: Option<Language>,
    /// The language that the server has on Discord, unless that is the default for every server.
    pub server_locale: Option<Language>,
    /// Whether they have Manage Server at this moment.
    pub manages_server: bool,
    pub roles: Vec<RoleId>,
}

/// A person as the front end knows them, whether or not they have played.
#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub id: UserId,
    /// Their display name, unchecked.
    pub name: String,
    pub bot: bool,
}

/// A person named in a command.
#[derive(Clone, Debug, PartialEq)]
pub enum Person {
    /// Picked from Discord's list of members.
    Picked(Account),
    /// An alias, or the start of one.
    Typed(String),
}

impl FromStr for Person {
    type Err = Infallible;

    fn from_str(alias: &str) -> Result<Self, Infallible> {
        Ok(Self::Typed(alias.to_owned()))
    }
}

/// A file given to a command, as far as the front end could fetch it.
#[derive(Clone, PartialEq)]
pub enum Upload {
    Bytes(Vec<u8>),
    /// Larger than [`Upload::MOST_BYTES`], so it was not read.
    TooLarge {
        bytes: u64,
    },
    /// The download failed.
    Unreachable,
}

impl Upload {
    /// No command takes a larger file.
    pub const MOST_BYTES: u64 = 10 << 20;
}

impl fmt::Debug for Upload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bytes(bytes) => write!(f, "{} bytes", bytes.len()),
            Self::TooLarge { bytes } => write!(f, "{bytes} bytes, unread"),
            Self::Unreachable => f.write_str("unreachable"),
        }
    }
}
