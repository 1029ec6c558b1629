//! Channels: their messages, who may write in them, and what a write does.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, LazyLock};
use std::time::Instant;

use axum::body::Bytes;
use axum::http::Method;
use regex::Regex;
use serde_json::{Value, json};
use serenity::all::Permissions;
use tokio::sync::{Notify, mpsc};

use super::fault::Refusal;
use super::limits;
use super::message::{Message, Version};
use super::model::{File, Id, USUAL, list, text};
use super::rest::Body;
use super::state::{Discord, State, wait};

/// A channel, as a test holds it.
#[derive(Clone)]
pub struct Channel {
    pub id: Id,
    pub server: Id,
    pub(super) discord: Discord,
    bell: Arc<Notify>,
}

/// A channel, as the stand-in keeps it.
#[derive(Default)]
pub struct Room {
    pub thread: bool,
    pub permissions: Permissions,
    deleted: bool,
    locked: bool,
    blocked_words: Vec<String>,
    pub messages: BTreeMap<Id, Message>,
    pub history: Vec<Message>,
    nonces: HashMap<String, Message>,
    bell: Arc<Notify>,
    follower: Option<mpsc::UnboundedSender<Write>>,
}

/// A message being made or edited.
#[allow(dead_code, reason = "for the load benchmark")]
pub struct Write {
    pub before: Option<Message>,
    pub after: Message,
}

impl Channel {
    pub(super) fn open(discord: &Discord, server: Id, thread: bool) -> Self {
        let (id, room) = (Id::fresh(), Room { thread, permissions: USUAL, ..Room::default() });
        let bell = Arc::clone(&room.bell);
        discord.lock().rooms.insert(id, room);
        discord.lock().servers.insert(server);
        Self { id, server, discord: discord.clone(), bell }
    }

    /// A new channel in the same server.
    #[allow(dead_code, reason = "for the load benchmark")]
    pub fn sibling(&self) -> Self {
        Self::open(&self.discord, self.server, false)
    }

    /// Every write here from now on, in order. A channel has one follower at a time.
    #[allow(dead_code, reason = "for the load benchmark")]
    pub fn follow(&self) -> mpsc::UnboundedReceiver<Write> {
        let (follower, writes) = mpsc::unbounded_channel();
        self.room(|room| room.follower = Some(follower));
        writes
    }

    /// The messages that everybody sees, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        self.seen_by(None)
    }

    /// A message as it is now, unless it has been deleted.
    pub fn message(&self, id: Id) -> Option<Message> {
        self.room(|room| room.messages.get(&id).cloned())
    }

    /// Every version of every message, private and deleted ones too, in the order written.
    pub fn history(&self) -> Vec<Message> {
        self.room(|room| room.history.clone())
    }

    /// Waits until `look` finds something. It looks whenever a message here changes.
    pub async fn until<T>(&self, what: &str, look: impl FnMut() -> Option<T>) -> T {
        wait(&self.bell, what, look).await
    }

    /// Sets what the bot may do here.
    pub fn allow(&self, permissions: Permissions) {
        self.room(|room| room.permissions = permissions);
    }

    pub fn set_locked(&self, locked: bool) {
        self.room(|room| room.locked = locked);
    }

    /// Has the server's filter turn away every message that holds `word`.
    pub fn block(&self, word: &str) {
        self.room(|room| room.blocked_words.push(word.to_owned()));
    }

    pub fn delete_message(&self, id: Id) {
        self.room(|room| room.remove(id));
    }

    pub fn delete(&self) {
        self.room(|room| {
            room.deleted = true;
            room.messages.clear();
        });
    }

    pub(super) fn seen_by(&self, user: Option<Id>) -> Vec<Message> {
        let visible = |message: &&Message| message.only_for.is_none() || message.only_for == user;
        self.room(|room| room.messages.values().filter(visible).cloned().collect())
    }

    fn room<T>(&self, with: impl FnOnce(&mut Room) -> T) -> T {
        with(self.discord.lock().rooms.get_mut(&self.id).expect("a channel keeps its room"))
    }
}

impl Room {
    pub fn put(&mut self, message: Message) {
        let before = self.messages.insert(message.id, message.clone());
        if let Some(follower) = &self.follower {
            let _ = follower.send(Write { before, after: message });
        }
        self.bell.notify_waiters();
    }

    pub fn remove(&mut self, id: Id) {
        self.messages.remove(&id);
        self.bell.notify_waiters();
    }

    fn admits(&self, message: &Version, body: &Body) -> Result<(), Refusal> {
        let holds = |word: &String| message.markdown().any(|text| text.contains(word));
        if self.locked && message.only_for.is_none() {
            Err(Refusal::LOCKED)
        } else if !body.files.is_empty() && !self.permissions.attach_files() {
            Err(Refusal::NO_PERMISSION)
        } else if self.blocked_words.iter().any(holds) {
            Err(Refusal::BLOCKED)
        } else {
            Ok(())
        }
    }
}

impl State {
    pub fn room(&mut self, channel: Id) -> Result<&mut Room, Refusal> {
        self.rooms.get_mut(&channel).filter(|room| !room.deleted).ok_or(Refusal::NO_CHANNEL)
    }

    pub fn find(&mut self, channel: Id, message: Id) -> Result<Message, Refusal> {
        self.room(channel)?.messages.get(&message).cloned().ok_or(Refusal::NO_MESSAGE)
    }

    /// `POST /channels/…/messages`
    pub fn post(&mut self, channel: Id, body: &Body) -> Result<Message, Refusal> {
        let room = self.visible_room(channel)?;
        let needed = match room.thread {
            true => Permissions::SEND_MESSAGES_IN_THREADS,
            false => Permissions::SEND_MESSAGES,
        };
        if !room.permissions.contains(needed) {
            return Err(Refusal::NO_PERMISSION);
        }
        let nonce = (body.json["enforce_nonce"] == true).then(|| body.json["nonce"].to_string());
        if let Some(earlier) = nonce.as_ref().and_then(|nonce| room.nonces.get(nonce)) {
            return Ok(earlier.clone());
        }
        let message = self.write(Version::blank(channel), body)?;
        self.room(channel)?.nonces.extend(nonce.map(|nonce| (nonce, message.clone())));
        Ok(message)
    }

    /// A message that the bot may reach without an interaction's token.
    pub fn find_public(&mut self, channel: Id, message: Id) -> Result<Message, Refusal> {
        let found = self.visible_room(channel)?.messages.get(&message);
        found.filter(|it| it.only_for.is_none()).cloned().ok_or(Refusal::NO_MESSAGE)
    }

    /// Reads, edits or deletes a message.
    pub fn apply(
        &mut self,
        method: &Method,
        message: Message,
        body: &Body,
    ) -> Result<Option<Message>, Refusal> {
        match *method {
            Method::GET => {
                self.traffic.reads += 1;
                Ok(Some(message))
            }
            Method::PATCH => self.write(Version::clone(&message), body).map(Some),
            Method::DELETE => {
                self.traffic.deletions += 1;
                self.room(message.channel)?.remove(message.id);
                Ok(None)
            }
            _ => Err(Refusal::NO_ROUTE),
        }
    }

    /// Makes or edits a message.
    pub fn write(&mut self, mut message: Version, body: &Body) -> Result<Message, Refusal> {
        overlay(&mut message, body);
        self.require_valid(limits::message(&message))?;
        if limits::has_unknown_emoji(&message) {
            return Err(Refusal::MALFORMED);
        }
        let room = self.room(message.channel)?;
        room.admits(&message, body)?;
        let (embeds, new) =
            (room.permissions.embed_links(), !room.messages.contains_key(&message.id));
        if !embeds && !list(&message.embeds).is_empty() {
            message.embeds = json!([]);
            // Without a token, the bot has no way to learn that the permission is gone.
            if message.content.is_empty() && body.knows_permissions {
                self.problems.push("a message has nothing to read without Embed Links".to_owned());
            }
        }
        let pings = self.pings(&message, &body.json["allowed_mentions"]);
        if new {
            message.pings = pings;
        }
        self.traffic.uploads += body.files.len() as u64;
        let keeps_history = self.keeps_history;
        if !keeps_history {
            message.files.iter_mut().for_each(|file| file.bytes = Bytes::new());
        }
        let message = Message::from(message);
        let room = self.room(message.channel)?;
        room.history.extend(keeps_history.then(|| message.clone()));
        room.put(message.clone());
        Ok(message)
    }

    fn visible_room(&mut self, channel: Id) -> Result<&mut Room, Refusal> {
        let room = self.room(channel)?;
        if room.permissions.view_channel() { Ok(room) } else { Err(Refusal::NO_ACCESS) }
    }

    /// Whom a message notifies. Reaching a crowd that the bot did not list by id is a problem.
    fn pings(&mut self, message: &Version, allowed: &Value) -> Vec<Id> {
        static MENTION: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"<@(?<role>&)?!?(?<id>\d+)>|@everyone|@here").expect("the pattern is valid")
        });
        let mut pings = Vec::new();
        for mention in MENTION.captures_iter(&message.content) {
            let id = mention.name("id").and_then(|id| Id::parse(id.as_str()));
            let kind = match (id, mention.name("role")) {
                (None, _) => "everyone",
                (_, Some(_)) => "roles",
                (_, None) => "users",
            };
            let parsed = allowed.is_null() || list(&allowed["parse"]).iter().any(|it| it == kind);
            if parsed && kind != "users" {
                self.problems.push(format!("a message pings {}", &mention[0]));
            }
            if parsed || list(&allowed[kind]).iter().any(|listed| Id::of(listed) == id) {
                pings.extend(id);
            }
        }
        pings
    }
}

/// What a request leaves out stays as it is. `attachments` lists the files to keep.
fn overlay(message: &mut Version, body: &Body) {
    if let Some(content) = body.json.get("content") {
        message.content = text(content).to_owned();
    }
    if let Some(embeds) = body.json.get("embeds") {
        message.embeds = list(embeds).into();
    }
    if let Some(rows) = body.json.get("components") {
        message.rows = list(rows).into();
    }
    if let Some(kept) = body.json.get("attachments") {
        let listed = |file: &File| list(kept).iter().any(|it| Id::of(&it["id"]) == Some(file.id));
        message.files.retain(listed);
    }
    message.files.extend_from_slice(&body.files);
    (message.thinking, message.written, message.sent) = (false, Instant::now(), body.arrived());
}
