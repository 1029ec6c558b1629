//! Ids, users and files, in the shapes that Discord sends.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::body::Bytes;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use serenity::all::Permissions;

pub const APPLICATION: Id = Id(1_000_000_000_000_000_001);
/// The only bot token that the stand-in accepts.
pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAwMQ.StandI.this-opens-nothing-but-the-stand-in";
pub const LONG_AGO: &str = "2025-01-01T00:00:00Z";

/// What a bot or a member may do in an ordinary channel.
pub const USUAL: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

/// A snowflake: later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

impl Id {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1_400_000_000_000_000_000);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    /// Discord takes an id as a string or as a number.
    pub fn of(value: &Value) -> Option<Self> {
        value.as_u64().map(Self).or_else(|| Self::parse(value.as_str()?))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A user, as a member of a server.
#[derive(Clone, Debug)]
pub struct Member {
    pub id: Id,
    pub name: String,
    pub bot: bool,
    pub roles: Vec<Id>,
    pub permissions: Permissions,
    /// More fields of their user.
    pub oddities: Value,
}

impl Member {
    pub fn to_json(&self) -> Value {
        let mut user = user(self.id, &self.name, self.bot);
        for (key, value) in self.oddities.as_object().into_iter().flatten() {
            user[key] = value.clone();
        }
        json!({
            "user": user, "roles": self.roles, "flags": 0,
            "permissions": self.permissions, "joined_at": LONG_AGO, "deaf": false, "mute": false,
        })
    }
}

pub fn user(id: Id, name: &str, bot: bool) -> Value {
    json!({
        "id": id, "username": format!("u{id}"), "global_name": name, "discriminator": "0",
        "avatar": null, "bot": bot,
    })
}

pub fn bot_user() -> Value {
    user(APPLICATION, "Wildclash", true)
}

#[derive(Clone, Debug)]
pub struct Role {
    pub id: Id,
    pub name: String,
}

impl Role {
    pub fn new(name: &str) -> Self {
        Self { id: Id::fresh(), name: name.to_owned() }
    }

    pub(super) fn to_json(&self) -> Value {
        json!({
            "id": self.id, "name": self.name, "position": 1, "permissions": "0", "flags": 0,
            "hoist": false, "managed": false, "mentionable": true, "color": 0,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        })
    }
}

/// An attachment, a player's or the bot's.
#[derive(Clone)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub bytes: Bytes,
}

impl File {
    pub fn new(name: &str, bytes: impl Into<Bytes>) -> Self {
        Self { id: Id::fresh(), name: name.to_owned(), bytes: bytes.into() }
    }

    pub(super) fn to_json(&self) -> Value {
        let url = format!("https://cdn.discordapp.com/attachments/{}/{}", self.id, self.name);
        let kind = match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("jpg" | "jpeg") => "image/jpeg",
            Some("gif") => "image/gif",
            Some("webp") => "image/webp",
            Some("json") => "application/json",
            _ => "application/octet-stream",
        };
        json!({
            "id": self.id, "filename": self.name, "size": self.bytes.len(), "content_type": kind,
            "url": url, "proxy_url": url,
        })
    }
}

impl fmt::Debug for File {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} ({} bytes)", self.name, self.bytes.len())
    }
}

/// The elements of a JSON array; none if it is anything else.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a JSON string; empty if it is anything else.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
