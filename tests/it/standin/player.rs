//! A person at Discord's client, who types commands, presses controls and reads.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Instant;

use serde_json::{Value, json};
use serenity::all::Permissions;
use tokio::sync::watch;
use tokio::time::timeout;

use super::command::{self, Argument, Suggestion};
use super::interaction::{self, DEADLINE, Interaction, Kind, Progress, Reply};
use super::model::{APPLICATION, Id, Member, Role, USUAL};
use super::state::PATIENCE;
use super::{Channel, Control, Message};

#[derive(Clone)]
pub struct Player {
    pub(super) member: Member,
    pub channel: Channel,
    locale: String,
}

/// A command being typed. Awaiting it sends it.
#[must_use = "a command is sent when it is awaited"]
pub struct Command<'a> {
    player: &'a Player,
    line: String,
    arguments: Vec<(String, Argument)>,
}

/// An interaction that has been sent. Awaiting it gives the reply, and fails if none comes.
#[must_use = "await the reply"]
pub struct Pending {
    what: String,
    channel: Channel,
    pressed: Option<Message>,
    progress: watch::Receiver<Progress>,
}

impl Player {
    pub(super) fn new(name: &str, channel: Channel) -> Self {
        let (id, name) = (Id::fresh(), name.to_owned());
        let member = Member {
            id,
            name,
            bot: false,
            roles: Vec::new(),
            permissions: USUAL,
            oddities: Value::Null,
        };
        Self { member, channel, locale: "en-US".to_owned() }
    }

    pub fn id(&self) -> Id {
        self.member.id
    }

    pub fn name(&self) -> &str {
        &self.member.name
    }

    /// The same person in another channel, which may be in another server.
    pub fn at(&self, channel: &Channel) -> Self {
        Self { channel: channel.clone(), ..self.clone() }
    }

    pub fn speaking(self, locale: &str) -> Self {
        Self { locale: locale.to_owned(), ..self }
    }

    /// With Manage Server.
    pub fn moderator(mut self) -> Self {
        self.member.permissions |= Permissions::MANAGE_GUILD;
        self
    }

    pub fn with_role(mut self, role: &Role) -> Self {
        self.member.roles.push(role.id);
        self
    }

    /// With more fields in their user, as decorations and flags are.
    pub fn with_fields(mut self, oddities: Value) -> Self {
        self.member.oddities = oddities;
        self
    }

    pub fn bot(mut self) -> Self {
        self.member.bot = true;
        self
    }

    /// The channel's public messages and this player's private ones, oldest first.
    pub fn screen(&self) -> Vec<Message> {
        self.channel.seen_by(Some(self.id()))
    }

    /// Waits for a message that says `words`, and returns the newest.
    pub async fn sees(&self, words: &str) -> Message {
        self.sees_one(&format!("{words:?}"), |message| message.says(words)).await
    }

    pub async fn sees_one(&self, what: &str, fits: impl Fn(&Message) -> bool) -> Message {
        self.channel.until(what, || self.screen().into_iter().rfind(&fits)).await
    }

    /// Every command that the client lists, as it was registered.
    pub fn commands(&self) -> Vec<Arc<Value>> {
        self.channel.discord.lock().commands.values().cloned().collect()
    }

    /// `line` is a command's name and its subcommand's, without the slash.
    pub fn run(&self, line: &str) -> Command<'_> {
        Command { player: self, line: line.to_owned(), arguments: Vec::new() }
    }

    /// Presses the button or menu entry whose label holds `label`, on the newest message with one.
    pub fn press(&self, label: &str) -> Pending {
        let message = self.screen().into_iter().rfind(|it| it.control(label).is_some());
        let message = message.unwrap_or_else(|| panic!("{} sees no {label:?}", self.name()));
        self.press_on(&message, label)
    }

    /// Presses on a message as it was, whatever has become of it since.
    pub fn press_on(&self, message: &Message, label: &str) -> Pending {
        let control = message.control(label);
        self.operate(message, &control.unwrap_or_else(|| panic!("no {label:?} on {message:?}")))
    }

    /// Whether a menu of the message still shows this player's pick, which then cannot be picked again.
    pub fn has_pick_stuck_on(&self, message: &Message) -> bool {
        let (now, state) = (self.channel.message(message.id), self.channel.discord.lock());
        let mut picks = state
            .interactions
            .values()
            .filter(|it| it.user == self.id())
            .filter_map(|it| it.pick.as_ref());
        now.is_some_and(|now| {
            picks.any(|picked| picked.id == now.id && picked.written == now.written)
        })
    }

    pub fn operate(&self, message: &Message, control: &Control) -> Pending {
        let data = match &control.value {
            None => json!({ "custom_id": control.custom_id, "component_type": 2 }),
            Some(value) => {
                json!({ "custom_id": control.custom_id, "component_type": 3, "values": [value] })
            }
        };
        self.send(format!("[{}]", control.label), Kind::Press, data, Some(message))
    }

    /// Presses a control that opens a form, and sends that with `text` in its one field.
    pub async fn fill_in(&self, message: &Message, label: &str, text: &str) -> Reply {
        let opened = self.press_on(message, label).first_response().await.and_then(|it| it.form);
        let form = opened.unwrap_or_else(|| panic!("{label:?} opened no form"));
        let field = &form["components"][0]["components"][0]["custom_id"];
        let row =
            json!({ "type": 1, "components": [{ "type": 4, "custom_id": field, "value": text }] });
        let data = json!({ "custom_id": form["custom_id"], "components": [row] });
        self.send(format!("the form of [{label}]"), Kind::Form, data, Some(message)).await
    }

    fn send(&self, what: String, kind: Kind, data: Value, pressed: Option<&Message>) -> Pending {
        let Channel { id: channel, server, discord, .. } = &self.channel;
        assert!(pressed.is_none_or(|it| it.channel == *channel), "{what} is in another channel");
        let (id, mut state, is_pick) = (Id::fresh(), discord.lock(), data["values"].is_array());
        let Ok(room) = state.room(*channel) else { panic!("{what} in a deleted channel") };
        let (permissions, channel_type) = (room.permissions, if room.thread { 11 } else { 0 });
        let mut event = json!({
            "id": id, "application_id": APPLICATION, "type": kind as u8, "version": 1,
            "token": interaction::token(id), "data": data, "member": self.member.to_json(),
            "guild_id": server, "guild_locale": "en-US", "locale": self.locale, "context": 0,
            "channel_id": channel, "channel": { "id": channel, "type": channel_type },
            "app_permissions": permissions, "attachment_size_limit": 10 << 20,
            "entitlements": [], "authorizing_integration_owners": { "0": server },
        });
        if let Some(pressed) = pressed {
            event["message"] = pressed.to_json();
        }
        let (reporter, progress) = watch::channel(Progress::default());
        let interaction = Interaction {
            kind,
            user: self.id(),
            channel: *channel,
            permissions,
            original: pressed.map(|it| it.id),
            pick: pressed.filter(|_| is_pick).cloned(),
            sent: Instant::now(),
            answered: false,
            expired: false,
            progress: Some(reporter),
        };
        state.begin(id, interaction);
        state.gateway.shard_of(*server).dispatch("INTERACTION_CREATE", &event);
        Pending { what, channel: self.channel.clone(), pressed: pressed.cloned(), progress }
    }
}

impl Command<'_> {
    pub fn with(mut self, option: &str, value: impl Into<Argument>) -> Self {
        self.arguments.push((option.to_owned(), value.into()));
        self
    }

    /// What autocomplete offers for `option` once `typed` is in it.
    pub async fn suggest(self, option: &str, typed: &str) -> Vec<Suggestion> {
        let answer = self.type_in(option, typed).first_response().await;
        answer.expect("autocomplete is answered within three seconds").suggestions
    }

    /// Asks for suggestions without waiting for them.
    pub fn type_in(self, option: &str, typed: &str) -> Pending {
        self.with(option, Argument::Typing(typed.to_owned())).send_as(Kind::Autocomplete)
    }

    /// Sends it without waiting for the reply.
    pub fn send(self) -> Pending {
        self.send_as(Kind::Command)
    }

    fn send_as(self, kind: Kind) -> Pending {
        let Self { player, line, arguments } = self;
        let mut state = player.channel.discord.lock();
        for (_, argument) in &arguments {
            if let Argument::File(file) = argument {
                state.uploads.insert(file.id, file.clone());
            }
        }
        let registered = line.split(' ').next().and_then(|name| state.commands.get(name).cloned());
        drop(state);
        let registered = registered.unwrap_or_else(|| panic!("there is no command /{line}"));
        player.send(format!("/{line}"), kind, command::data(&registered, &line, &arguments), None)
    }
}

impl Pending {
    /// The reply, or none if the bot misses its three seconds or never follows up its deferral.
    pub async fn answered(mut self) -> Option<Reply> {
        let Progress { latency, deferred, .. } = self.first_response().await?;
        // A press may be acknowledged and no more.
        let patience = if self.pressed.is_some() { PATIENCE / 3 } else { PATIENCE };
        let _ = timeout(patience, self.progress.wait_for(|it| it.message.is_some())).await;
        let shown = self.progress.borrow().message.clone();
        let untouched = |was: &Message| {
            self.channel.message(was.id).is_some_and(|now| now.written == was.written)
        };
        if shown.is_none() && self.pressed.as_ref().is_none_or(untouched) {
            self.channel.discord.lock().traffic.unanswered += 1;
        }
        let pressed = self.pressed.map(|it| self.channel.message(it.id).unwrap_or(it));
        let message = shown.or(pressed)?;
        Some(Reply { private: message.only_for.is_some(), message, deferred, latency: latency? })
    }

    pub async fn first_response(&mut self) -> Option<Progress> {
        let _ = timeout(DEADLINE, self.progress.wait_for(|it| it.latency.is_some())).await;
        let progress = Some(self.progress.borrow().clone()).filter(|it| it.latency.is_some());
        if progress.is_none() {
            self.channel.discord.lock().traffic.unanswered += 1;
        }
        progress
    }
}

impl IntoFuture for Pending {
    type Output = Reply;
    type IntoFuture = Pin<Box<dyn Future<Output = Reply> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        let what = self.what.clone();
        Box::pin(async move {
            self.answered().await.unwrap_or_else(|| panic!("{what} was not answered in time"))
        })
    }
}

impl IntoFuture for Command<'_> {
    type Output = Reply;
    type IntoFuture = <Pending as IntoFuture>::IntoFuture;

    fn into_future(self) -> Self::IntoFuture {
        self.send().into_future()
    }
}
