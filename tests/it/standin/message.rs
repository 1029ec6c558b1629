//! A message of the bot's, as it stood at one moment.

use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use serde_json::{Value, json};

use super::markdown::plain;
use super::model::{File, Id, LONG_AGO, bot_user, list, text};

pub const EPHEMERAL: u64 = 1 << 6;

/// Cheap to clone, and never changed by a later edit.
#[derive(Clone)]
pub struct Message(Arc<(Version, OnceLock<String>)>);

#[derive(Clone)]
pub struct Version {
    pub id: Id,
    pub channel: Id,
    /// The one user who sees it, if it is private.
    pub only_for: Option<Id>,
    /// The interaction whose token made it.
    pub cause: Option<Id>,
    pub content: String,
    pub embeds: Value,
    pub rows: Value,
    pub files: Vec<File>,
    /// The users and roles that it notified.
    pub pings: Vec<Id>,
    /// A deferred answer that has not come yet.
    pub thinking: bool,
    pub written: Instant,
    /// When the bot sent this version.
    pub sent: Instant,
}

/// A button, or one entry of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    /// Its emoji, if it has one, then its words.
    pub label: String,
    pub custom_id: String,
    /// A menu entry's value.
    pub value: Option<String>,
    pub enabled: bool,
}

impl Version {
    pub(super) fn blank(channel: Id) -> Self {
        Self {
            id: Id::fresh(),
            channel,
            only_for: None,
            cause: None,
            content: String::new(),
            embeds: json!([]),
            rows: json!([]),
            files: Vec::new(),
            pings: Vec::new(),
            thinking: false,
            written: Instant::now(),
            sent: Instant::now(),
        }
    }

    /// Its content and every text of its embeds, as the bot wrote them.
    pub fn markdown(&self) -> impl Iterator<Item = &str> {
        let embeds = list(&self.embeds).iter().flat_map(embed_texts).map(|(_, text, _)| text);
        [self.content.as_str()].into_iter().chain(embeds).filter(|text| !text.is_empty())
    }

    pub fn controls(&self) -> Vec<Control> {
        let mut controls = Vec::new();
        for component in list(&self.rows).iter().flat_map(|row| list(&row["components"])) {
            let control = |face: &Value| Control {
                label: format!("{} {}", text(&face["emoji"]["name"]), text(&face["label"]))
                    .trim()
                    .to_owned(),
                custom_id: text(&component["custom_id"]).to_owned(),
                value: face["value"].as_str().map(str::to_owned),
                enabled: component["disabled"] != true && component["custom_id"].is_string(),
            };
            match component["options"].as_array() {
                Some(entries) => controls.extend(entries.iter().map(control)),
                None => controls.push(control(component)),
            }
        }
        controls
    }

    /// The first enabled control whose label holds `label`, or whose id does if that is in quotes.
    pub fn control(&self, label: &str) -> Option<Control> {
        let face = |it: &Control| {
            if label.starts_with('"') {
                it.custom_id.contains(label)
            } else {
                it.label.contains(label)
            }
        };
        self.controls().into_iter().find(|it| it.enabled && face(it))
    }

    pub(super) fn to_json(&self) -> Value {
        let files: Vec<_> = self.files.iter().map(File::to_json).collect();
        json!({
            "id": self.id, "channel_id": self.channel, "author": bot_user(), "type": 0,
            "content": self.content, "embeds": self.embeds, "components": self.rows,
            "attachments": files, "flags": self.only_for.map_or(0, |_| EPHEMERAL),
            "timestamp": LONG_AGO, "edited_timestamp": null, "tts": false, "pinned": false,
            "mentions": [], "mention_roles": [], "mention_everyone": false,
        })
    }
}

impl Message {
    /// What a reader sees, without Markdown and without the controls.
    pub fn text(&self) -> &str {
        self.0.1.get_or_init(|| self.markdown().map(plain).collect::<Vec<_>>().join("\n"))
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    #[track_caller]
    pub fn assert_says(&self, words: &str) -> &Self {
        assert!(self.says(words), "expected {words:?} in {self:?}");
        self
    }
}

impl From<Version> for Message {
    fn from(version: Version) -> Self {
        Self(Arc::new((version, OnceLock::new())))
    }
}

impl Deref for Message {
    type Target = Version;

    fn deref(&self) -> &Version {
        &self.0.0
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let audience = if self.only_for.is_some() { "private" } else { "public" };
        let labels: Vec<_> = self.controls().into_iter().map(|it| it.label).collect();
        writeln!(formatter, "\n── {audience} message {} {:?}", self.id, self.files)?;
        writeln!(formatter, "{}\n[{}]", self.text(), labels.join("] ["))
    }
}

/// Each text of an embed: what it is, what it says, and the most characters that it may have.
pub fn embed_texts(embed: &Value) -> impl Iterator<Item = (&'static str, &str, usize)> {
    let fields = list(&embed["fields"]).iter().flat_map(|field| {
        [("a field's name", &field["name"], 256), ("a field's value", &field["value"], 1024)]
    });
    [
        ("an author", &embed["author"]["name"], 256),
        ("a title", &embed["title"], 256),
        ("a description", &embed["description"], 4096),
    ]
    .into_iter()
    .chain(fields)
    .chain([("a footer", &embed["footer"]["text"], 2048)])
    .map(|(what, value, most)| (what, text(value), most))
}
