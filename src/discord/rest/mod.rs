//! Writing to Discord: through an interaction's token, or through a channel.

mod failure;
mod in_flight;
mod limits;
mod pace;

use super::omitted::Omitted;
use super::render::{Draft, Illustration, Payload};
use super::wire::{Fault, Scope};
use super::{Error, Login, login};
pub use failure::Failure;
use failure::given_up;
use in_flight::{InFlight, Permit, Priority};
use limits::Limits;
use pace::Pace;

use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::{
    ApplicationId, Attachment, ChannelId, CreateModal, InteractionId, LightMethod, MessageId,
    Multipart, MultipartUpload, Request, Route,
};
use tokio::time::Instant;

use crate::api::{Call, Upload};
use crate::metrics::METRICS;

/// Discord gives an interaction's token 15 minutes.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// Room for most boards, in bytes.
const USUAL_BODY: usize = 4096;

/// An interaction's token: a way to write that needs no channel permission and is outside the
/// global rate limit. Discord limits each token apart, so each has a pace of its own.
#[derive(Clone)]
pub struct InteractionToken(Arc<TokenParts>);

struct TokenParts {
    id: InteractionId,
    token: String,
    issued: Instant,
    pace: Mutex<Pace>,
}

/// The first response to an interaction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callback {
    Message = 4,
    Think = 5,
    Acknowledge = 6,
    Update = 7,
    Form = 9,
}

/// A message that a hook can edit: the interaction's own, or a follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenMessage {
    Original,
    FollowUp(MessageId),
}

/// Where a request goes.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    Callback(&'a InteractionToken, Callback),
    Token(&'a InteractionToken, TokenMessage),
    FollowUp(&'a InteractionToken),
    Message(ChannelId, MessageId),
    /// A new message. Discord makes one for each nonce, however often it is sent.
    Channel(ChannelId, u64),
}

/// A message that Discord has taken.
#[derive(Clone, Copy)]
pub struct Written {
    /// Its id, if it is new and Discord tells it.
    pub id: Option<MessageId>,
    pub omitted: Omitted,
    /// It is new, and was posted without its embed: the bot lacks Embed Links.
    pub is_stripped: bool,
}

pub struct Rest {
    /// For downloads.
    client: reqwest::Client,
    application: ApplicationId,
    limits: Limits,
    in_flight: InFlight,
}

impl Target<'_> {
    fn is_edit(self) -> bool {
        matches!(self, Self::Token(..) | Self::Message(..))
    }

    fn write_method(self) -> LightMethod {
        if self.is_edit() { LightMethod::Patch } else { LightMethod::Post }
    }

    fn priority(self) -> Priority {
        match self {
            Self::Callback(..) => Priority::Answer,
            Self::Token(..) | Self::FollowUp(_) => Priority::Token,
            Self::Message(..) | Self::Channel(..) => Priority::Channel,
        }
    }
}

impl InteractionToken {
    /// An id as old as the interaction, to order its answer among a channel's messages.
    pub fn as_message(&self) -> MessageId {
        MessageId::new(self.0.id.get())
    }

    pub fn age(&self) -> Duration {
        self.0.issued.elapsed()
    }
}

impl Rest {
    pub fn new(login: &Login) -> Result<Self, Error> {
        Ok(Self {
            client: login.line.wire.client.clone(),
            application: login.application,
            limits: Limits::new(login.shards()),
            in_flight: InFlight::new(|| login::wire(&login.config))?,
        })
    }

    pub fn hook(&self, id: InteractionId, token: &str) -> InteractionToken {
        let (issued, pace) = (Instant::now(), Mutex::new(limits::token_pace()));
        InteractionToken(Arc::new(TokenParts { id, token: token.to_owned(), issued, pace }))
    }

    /// Creates or edits a message. While Discord refuses it, it goes again with less of what
    /// players chose.
    pub async fn write(&self, target: Target<'_>, draft: Draft<'_>) -> Result<Written, Failure> {
        self.write_unless(target, draft, std::future::pending()).await
    }

    /// Like [`write`](Self::write), unless `wanted` comes before its turn under the rate limits.
    pub async fn write_unless(
        &self,
        target: Target<'_>,
        mut draft: Draft<'_>,
        wanted: impl Future<Output = ()>,
    ) -> Result<Written, Failure> {
        let mut wanted = std::pin::pin!(wanted);
        let answer = loop {
            let place = tokio::select! {
                biased;
                place = self.take_turn(target, target.write_method()) => place?,
                () = &mut wanted => return Err(Failure::GaveWay),
            };
            let failure = match self.send(place, target, draft.render()).await {
                Ok(answer) => break answer,
                Err(failure) => failure,
            };
            match draft.omitted.after(failure, draft.card) {
                Some(omitted) => draft.omitted = omitted,
                // The picture may be the cause, and the card is shown without it.
                None if matches!(draft.illustration, Illustration::Upload(_)) => {
                    return Err(failure);
                }
                None => return Err(given_up(failure)),
            }
        };
        let echo = Echo::of(&answer);
        let is_stripped =
            draft.rights.embeds && echo.as_ref().is_some_and(|it| it.embeds.is_empty());
        if is_stripped && target.is_edit() {
            return Err(Failure::Stripped);
        }
        Ok(Written {
            id: echo.filter(|_| !target.is_edit()).map(|it| it.id),
            omitted: draft.omitted,
            is_stripped,
        })
    }

    /// Mentions people, without players' text if Discord refuses that.
    pub async fn ping(
        &self,
        target: Target<'_>,
        call: &Call,
    ) -> Result<Option<MessageId>, Failure> {
        let send = |plain| async move {
            self.send(
                self.take_turn(target, LightMethod::Post).await?,
                target,
                Payload::ping(call, plain),
            )
            .await
        };
        let sent = match send(false).await {
            Err(Failure::Blocked | Failure::Rejected) => send(true).await,
            sent => sent,
        };
        Ok(Echo::of(&sent.map_err(given_up)?).map(|echo| echo.id))
    }

    pub async fn open_form(
        &self,
        hook: &InteractionToken,
        form: &CreateModal,
    ) -> Result<(), Failure> {
        let body = to_json(&json!({ "type": Callback::Form as u8, "data": form }));
        self.plain(Target::Callback(hook, Callback::Form), LightMethod::Post, body).await.map(drop)
    }

    /// Returns the body of Discord's answer.
    async fn send(
        &self,
        place: Permit<'_>,
        target: Target<'_>,
        payload: Payload,
    ) -> Result<Vec<u8>, Failure> {
        self.exchange(place, target, self.writing(target, payload))
            .await
            .map_err(|fault| note(&fault))
    }

    /// Answers an interaction without showing anything yet. Thinking is private.
    pub async fn defer(&self, hook: &InteractionToken, kind: Callback) -> Result<(), Failure> {
        let body = match kind {
            Callback::Think => json!({ "type": kind as u8, "data": { "flags": Payload::PRIVATE } }),
            Callback::Update => json!({ "type": kind as u8, "data": {} }),
            _ => json!({ "type": kind as u8 }),
        };
        self.plain(Target::Callback(hook, kind), LightMethod::Post, to_json(&body)).await.map(drop)
    }

    pub async fn original_id(&self, hook: &InteractionToken) -> Result<Option<MessageId>, Failure> {
        let target = Target::Token(hook, TokenMessage::Original);
        let answer = self.plain(target, LightMethod::Get, None).await?;
        Ok(Echo::of(&answer).map(|echo| echo.id))
    }

    pub async fn delete(&self, target: Target<'_>) -> Result<(), Failure> {
        self.plain(target, LightMethod::Delete, None).await.map(drop)
    }

    /// Edits a message without changing it.
    pub async fn touch(&self, target: Target<'_>) -> Result<(), Failure> {
        self.plain(target, LightMethod::Patch, to_json(&json!({}))).await.map(drop)
    }

    /// Writes a message as it is, or deletes it if there is none, and tells exactly what Discord said.
    pub async fn try_once(
        &self,
        target: Target<'_>,
        payload: Option<Payload>,
    ) -> Result<Option<Echo>, Fault> {
        let request = payload.map_or(Request::new(self.route(target), LightMethod::Delete), |it| {
            self.writing(target, it)
        });
        let place = self.take_turn(target, *request.method_ref()).await;
        let place = place.map_err(|_| Fault::Unsent("a long rate limit is in force".into()))?;
        Ok(Echo::of(&self.exchange(place, target, request).await?))
    }

    /// Whether a post in the channel would go at once.
    pub fn is_free(&self, channel: ChannelId) -> bool {
        self.limits.is_free(channel)
    }

    /// Fetches an attachment at once, since its address expires, and never past the limit.
    pub async fn download(&self, attachment: &Attachment) -> Upload {
        let too_large = |bytes| (bytes > Upload::MOST_BYTES).then_some(Upload::TooLarge { bytes });
        if let Some(refused) = too_large(attachment.size.into()) {
            return refused;
        }
        let fetched = async {
            let mut response = self.client.get(&attachment.url).send().await?.error_for_status()?;
            // Room that is never written costs nothing, and the allocator gives a block this large
            // straight back to the system, where it would keep a smaller one.
            let mut bytes = Vec::with_capacity(Upload::MOST_BYTES as usize);
            while let Some(chunk) = response.chunk().await? {
                if let Some(refused) = too_large((bytes.len() + chunk.len()) as u64) {
                    return Ok(refused);
                }
                bytes.extend_from_slice(&chunk);
            }
            reqwest::Result::Ok(Upload::Bytes(bytes))
        };
        fetched.await.unwrap_or(Upload::Unreachable)
    }

    pub fn sweep(&self, now: Instant) {
        self.limits.sweep(now);
    }

    /// A request that holds no card.
    async fn plain(
        &self,
        target: Target<'_>,
        method: LightMethod,
        body: Option<Vec<u8>>,
    ) -> Result<Vec<u8>, Failure> {
        let (place, request) =
            (self.take_turn(target, method).await?, Request::new(self.route(target), method));
        self.exchange(place, target, request.body(body))
            .await
            .map_err(|fault| given_up(note(&fault)))
    }

    fn writing<'a>(&self, target: Target<'a>, mut payload: Payload) -> Request<'a> {
        let files = std::mem::take(&mut payload.files);
        if target.is_edit() || matches!(target, Target::Callback(_, Callback::Update)) {
            payload.flags = None;
        }
        let body = match target {
            Target::Callback(_, kind) => to_json(&Response { kind: kind as u8, data: payload }),
            Target::Channel(_, nonce) => to_json(&payload.once(nonce)),
            _ => to_json(&payload),
        };
        let request = Request::new(self.route(target), target.write_method());
        if files.is_empty() {
            return request.body(body);
        }
        let (upload, payload_json) =
            (MultipartUpload::Attachments(files), body.and_then(|it| String::from_utf8(it).ok()));
        request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json }))
    }

    async fn exchange(
        &self,
        place: Permit<'_>,
        target: Target<'_>,
        request: Request<'_>,
    ) -> Result<Vec<u8>, Fault> {
        let method = *request.method_ref();
        let taken = place.wire.send(request).await.inspect_err(|fault| match *fault {
            // That one is about a single old message.
            Fault::Limited { wait, scope, code } if code != 30046 => {
                self.limits.hold(target, method, scope, wait)
            }
            _ => {}
        })?;
        self.limits.note_taken();
        if let Some(wait) = taken.spent_for {
            self.limits.hold(target, method, Scope::Route, wait);
        }
        if let Target::Callback(hook, _) = target {
            METRICS.answer_seconds.observe(hook.age().as_secs_f64());
        }
        Ok(taken.body)
    }

    async fn take_turn(
        &self,
        target: Target<'_>,
        method: LightMethod,
    ) -> Result<Permit<'_>, Failure> {
        self.limits.wait_for_turn(target, method).await?;
        Ok(self.in_flight.enter(target.priority()).await)
    }

    fn route<'a>(&self, target: Target<'a>) -> Route<'a> {
        let application_id = self.application;
        match target {
            Target::Callback(InteractionToken(hook), _) => {
                Route::InteractionResponse { interaction_id: hook.id, token: &hook.token }
            }
            Target::Token(InteractionToken(hook), TokenMessage::Original) => {
                Route::WebhookOriginalInteractionResponse { application_id, token: &hook.token }
            }
            Target::Token(InteractionToken(hook), TokenMessage::FollowUp(message_id)) => {
                Route::WebhookFollowupMessage { application_id, token: &hook.token, message_id }
            }
            Target::FollowUp(InteractionToken(hook)) => {
                Route::WebhookFollowupMessages { application_id, token: &hook.token }
            }
            Target::Message(channel_id, message_id) => {
                Route::ChannelMessage { channel_id, message_id }
            }
            Target::Channel(channel_id, _) => Route::ChannelMessages { channel_id },
        }
    }
}

fn note(fault: &Fault) -> Failure {
    let failure = Failure::of(fault);
    METRICS.discord_error(failure.into());
    failure
}

fn to_json(body: &impl serde::Serialize) -> Option<Vec<u8>> {
    let mut json = Vec::with_capacity(USUAL_BODY);
    serde_json::to_writer(&mut json, body).ok().map(|()| json)
}

/// serenity's own type would always remove a message's picture.
#[derive(serde::Serialize)]
struct Response {
    #[serde(rename = "type")]
    kind: u8,
    data: Payload,
}

/// A message, as Discord says that it now stands.
#[derive(Deserialize)]
pub struct Echo {
    pub id: MessageId,
    pub embeds: Vec<IgnoredAny>,
}

impl Echo {
    fn of(answer: &[u8]) -> Option<Self> {
        serde_json::from_slice(answer).ok()
    }
}
