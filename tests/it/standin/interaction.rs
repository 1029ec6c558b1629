//! Interactions: their three seconds, their first response, and their token.

use std::ops::Deref;
use std::time::{Duration, Instant};

use axum::http::Method;
use serde_json::Value;
use serenity::all::Permissions;
use tokio::sync::watch;

use super::command::Suggestion;
use super::fault::Refusal;
use super::limits;
use super::message::{EPHEMERAL, Message, Version};
use super::model::{Id, list};
use super::rest::Body;
use super::state::State;

pub const DEADLINE: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// Every interaction's token begins so.
pub const TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb246";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Command = 2,
    Press = 3,
    Autocomplete = 4,
    Form = 5,
}

pub struct Interaction {
    pub kind: Kind,
    pub user: Id,
    pub channel: Id,
    /// The bot's, as the interaction reported them.
    pub permissions: Permissions,
    /// What `@original` means: the pressed message, until a response makes another.
    pub original: Option<Id>,
    /// The message as it was when one of its menus was used.
    pub pick: Option<Message>,
    pub sent: Instant,
    pub answered: bool,
    pub expired: bool,
    /// Dropped once the player has seen something.
    pub progress: Option<watch::Sender<Progress>>,
}

/// What the player has seen of the answer so far.
#[derive(Clone, Default)]
pub struct Progress {
    pub latency: Option<Duration>,
    pub deferred: bool,
    pub message: Option<Message>,
    pub suggestions: Vec<Suggestion>,
    /// The form that was opened.
    pub form: Option<Value>,
}

/// The first message that an interaction made or changed.
#[derive(Clone, Debug)]
pub struct Reply {
    pub message: Message,
    pub private: bool,
    pub deferred: bool,
    /// From the interaction until the bot sent its first response.
    #[allow(dead_code, reason = "for the load benchmark")]
    pub latency: Duration,
}

impl Deref for Reply {
    type Target = Message;

    fn deref(&self) -> &Message {
        &self.message
    }
}

pub fn token(id: Id) -> String {
    format!("{TOKEN_PREFIX}{id}")
}

pub fn of_token(token: &str) -> Option<Id> {
    Id::parse(token.strip_prefix(TOKEN_PREFIX)?)
}

impl Interaction {
    fn new_message(&self, id: Id, body: &Body) -> Version {
        let private = body.json["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
        let only_for = private.then_some(self.user);
        Version { only_for, cause: Some(id), ..Version::blank(self.channel) }
    }

    fn report(&mut self, change: impl FnOnce(&mut Progress)) {
        if let Some(progress) = &self.progress {
            progress.send_modify(change);
        }
    }

    fn show(&mut self, message: Option<Message>) {
        self.report(|progress| progress.message = message);
        self.progress = None;
    }
}

impl State {
    /// Takes in an interaction, and forgets those whose tokens have died of age.
    pub fn begin(&mut self, id: Id, interaction: Interaction) {
        while let Some(oldest) = self.interactions.first_entry()
            && oldest.get().sent.elapsed() > TOKEN_LIFE
        {
            oldest.remove();
        }
        self.traffic.interactions += 1;
        self.interactions.insert(id, interaction);
    }

    /// `POST /interactions/…/callback`
    pub fn respond(&mut self, id: Id, mut body: Body) -> Result<(), Refusal> {
        let interaction = self.interactions.get(&id).ok_or(Refusal::TOO_LATE)?;
        let latency = body.arrived().saturating_duration_since(interaction.sent);
        if interaction.answered {
            return Err(Refusal::ANSWERED);
        } else if interaction.sent.elapsed() > DEADLINE {
            return Err(Refusal::TOO_LATE);
        }
        let response = body.json["type"].as_u64().unwrap_or(0);
        body.json = body.json.get_mut("data").map(Value::take).unwrap_or_default();
        body.knows_permissions = !interaction.permissions.embed_links();
        let (channel, new) = (interaction.channel, interaction.new_message(id, &body));
        let choices = list(&body.json["choices"]);
        let message = match (interaction.kind, response, interaction.original) {
            (Kind::Command | Kind::Press | Kind::Form, 4, _) => Some(self.write(new, &body)?),
            (Kind::Command | Kind::Press, 5, _) => {
                let thinking = Message::from(Version { thinking: true, ..new });
                self.room(channel)?.put(thinking.clone());
                Some(thinking)
            }
            (Kind::Press | Kind::Form, 6, _) => None,
            (Kind::Command | Kind::Press, 9, _) => {
                self.require_valid(limits::form(&body.json))?;
                None
            }
            (Kind::Press | Kind::Form, 7, Some(pressed)) => {
                let pressed = self.find(channel, pressed)?;
                Some(self.write(Version::clone(&pressed), &body)?)
            }
            (Kind::Autocomplete, 8, _) => {
                self.require_valid(limits::suggestions(choices))?;
                None
            }
            (kind, ..) => {
                return self.require_valid(vec![format!("response {response} to a {kind:?}")]);
            }
        };

        let interaction = self.interactions.get_mut(&id).ok_or(Refusal::TOO_LATE)?;
        // An edit that changes nothing only clears a menu's pick.
        let deferred =
            matches!(response, 5 | 6) || (response == 7 && body.json == serde_json::json!({}));
        interaction.answered = true;
        interaction.original = message.as_ref().map(|it| it.id).or(interaction.original);
        interaction.report(|progress| {
            (progress.latency, progress.deferred) = (Some(latency), deferred);
            progress.form = (response == 9).then(|| body.json.clone());
            progress.suggestions = choices.iter().map(Suggestion::of).collect();
        });
        if !deferred {
            interaction.show(message);
        }
        Ok(())
    }

    /// `/webhooks/…`: a follow-up if `message` is none, or else a request about that message.
    pub fn use_token(
        &mut self,
        id: Id,
        method: &Method,
        message: Option<&str>,
        mut body: Body,
    ) -> Result<Option<Message>, Refusal> {
        let interaction = self.interactions.get(&id).ok_or(Refusal::DEAD_TOKEN)?;
        if !interaction.answered {
            return Err(Refusal::NO_WEBHOOK);
        } else if interaction.expired || interaction.sent.elapsed() > TOKEN_LIFE {
            return Err(Refusal::DEAD_TOKEN);
        }
        body.knows_permissions = !interaction.permissions.embed_links();
        let (channel, new) = (interaction.channel, interaction.new_message(id, &body));
        let original = interaction.original.ok_or(Refusal::NO_MESSAGE);
        let original = original.and_then(|original| self.find(channel, original));
        let outcome = match message {
            None => {
                // The first follow-up takes the place of a deferral, and keeps its audience.
                let thinking = original.ok().filter(|it| it.thinking);
                Some(self.write(thinking.map_or(new, |it| Version::clone(&it)), &body)?)
            }
            Some("@original" | "%40original") => self.apply(method, original?, &body)?,
            Some(other) => {
                let found = self.find(channel, Id::parse(other).ok_or(Refusal::NO_MESSAGE)?)?;
                if found.cause != Some(id) {
                    return Err(Refusal::NO_MESSAGE);
                }
                self.apply(method, found, &body)?
            }
        };
        if let Some(interaction) = self.interactions.get_mut(&id)
            && matches!(*method, Method::POST | Method::PATCH)
        {
            interaction.show(outcome.clone());
        }
        Ok(outcome)
    }
}
