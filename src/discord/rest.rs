//! Requests to Discord, and what its errors mean.

use crate::api::Closed;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use serenity::all::{
    ApplicationId, Attachment, ChannelId, CreateAttachment, CreateModal, Http, HttpBuilder,
    HttpError, InteractionId, LightMethod, MessageId, Multipart, MultipartUpload, Request, Route,
};
use tokio::time::{Instant, sleep_until};

use super::Login;
use super::in_flight::{InFlight, Priority};
use super::omitted::Omitted;
use super::pace::Pace;
use super::render::{Draft, Illustration, Payload};
use crate::api::{Call, Upload};
use crate::config::Token;
use crate::metrics::METRICS;
use crate::sync::lock;

/// Discord gives an interaction's token 15 minutes.
pub const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60 + 30);
/// Room for most boards, in bytes.
const USUAL_BODY: usize = 4096;

/// What a failed request means for whoever made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Failure {
    /// The message was deleted, or takes no more edits: post it anew.
    Gone,
    /// Use the channel instead.
    DeadToken,
    /// The interaction's three seconds have passed.
    TooLate,
    AlreadyAnswered,
    /// The channel is gone, closed or locked, or a permission is missing.
    NoAccess(Closed),
    /// The server's filters object to a player's text.
    Blocked,
    /// The edit was made without its embed: Embed Links has been taken away.
    Stripped,
    /// Worth trying again.
    Passing,
    /// It was not sent, because an answer wanted its board while it waited for its turn.
    GaveWay,
    /// Discord calls the request malformed: for an emoji that it does not know, or by our bug.
    Rejected,
}

/// An interaction's token: a way to write that needs no channel permission and is outside the
/// global rate limit. Discord limits each token apart, so each has a client of its own.
#[derive(Clone)]
pub struct InteractionToken(Arc<TokenParts>);

struct TokenParts {
    id: InteractionId,
    token: String,
    issued: Instant,
    http: Http,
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
}

pub struct Rest {
    client: reqwest::Client,
    token: Token,
    application: ApplicationId,
    /// For channel routes.
    http: Http,
    global: Mutex<Pace>,
    channels: Mutex<HashMap<(ChannelId, LightMethod), Pace>>,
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
    pub fn new(login: &Login) -> Self {
        Self {
            client: login.client.clone(),
            token: login.config.token.clone(),
            application: login.application,
            http: login.http(),
            global: Mutex::new(Pace::new(45, Duration::from_millis(1100))),
            channels: Mutex::default(),
            in_flight: InFlight::new(),
        }
    }

    pub fn hook(&self, id: InteractionId, token: &str) -> InteractionToken {
        let http = HttpBuilder::new(self.token.expose()).client(self.client.clone()).build();
        InteractionToken(Arc::new(TokenParts {
            id,
            token: token.to_owned(),
            issued: Instant::now(),
            http,
        }))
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
            tokio::select! {
                biased;
                () = self.wait_for_turn(target, target.write_method()) => {}
                () = &mut wanted => return Err(Failure::GaveWay),
            }
            let failure = match self.send(target, draft.render()).await {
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
        let id = match Echo::of(&answer) {
            echo if !target.is_edit() => echo.map(|echo| echo.id),
            Some(echo) if draft.rights.embeds && echo.embeds.is_empty() => {
                return Err(Failure::Stripped);
            }
            _ => None,
        };
        Ok(Written { id, omitted: draft.omitted })
    }

    /// Mentions people, without players' text if Discord refuses that.
    pub async fn ping(
        &self,
        target: Target<'_>,
        call: &Call,
    ) -> Result<Option<MessageId>, Failure> {
        let send = |plain| async move {
            self.wait_for_turn(target, LightMethod::Post).await;
            self.send(target, Payload::ping(call, plain)).await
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
        let target = Target::Callback(hook, Callback::Form);
        self.request(target, LightMethod::Post, body, Vec::new()).await.map(drop).map_err(given_up)
    }

    /// Returns the body of Discord's answer.
    async fn send(&self, target: Target<'_>, mut payload: Payload) -> Result<Vec<u8>, Failure> {
        let files = std::mem::take(&mut payload.files);
        if target.is_edit() || matches!(target, Target::Callback(_, Callback::Update)) {
            payload.flags = None;
        }
        let body = match target {
            Target::Callback(_, kind) => to_json(&Response { kind: kind as u8, data: payload }),
            Target::Channel(_, nonce) => to_json(&payload.once(nonce)),
            _ => to_json(&payload),
        };
        self.request(target, target.write_method(), body, files).await
    }

    /// Answers an interaction without showing anything yet. Thinking is private.
    pub async fn defer(&self, hook: &InteractionToken, kind: Callback) -> Result<(), Failure> {
        let body = match kind {
            Callback::Think => json!({ "type": kind as u8, "data": { "flags": Payload::PRIVATE } }),
            _ => json!({ "type": kind as u8 }),
        };
        let target = Target::Callback(hook, kind);
        self.request(target, LightMethod::Post, to_json(&body), Vec::new())
            .await
            .map(drop)
            .map_err(given_up)
    }

    pub async fn original_id(&self, hook: &InteractionToken) -> Result<Option<MessageId>, Failure> {
        let target = Target::Token(hook, TokenMessage::Original);
        let answer =
            self.request(target, LightMethod::Get, None, Vec::new()).await.map_err(given_up)?;
        Ok(Echo::of(&answer).map(|echo| echo.id))
    }

    pub async fn delete(&self, target: Target<'_>) -> Result<(), Failure> {
        self.wait_for_turn(target, LightMethod::Delete).await;
        self.request(target, LightMethod::Delete, None, Vec::new())
            .await
            .map(drop)
            .map_err(given_up)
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

    /// Forgets the rate limits of channels that have been quiet.
    pub async fn sweep(&self, now: Instant) {
        lock(&self.channels).retain(|_, pace| !pace.is_rested(now));
        if let Some(limiter) = &self.http.ratelimiter {
            let over = |reset: std::time::SystemTime| reset.elapsed().is_ok();
            limiter.routes().write().await.retain(|_, bucket| {
                !bucket.try_lock().is_ok_and(|bucket| bucket.reset().is_none_or(over))
            });
        }
    }

    /// One through a channel must have [waited for its turn](Self::wait_for_turn).
    async fn request(
        &self,
        target: Target<'_>,
        method: LightMethod,
        body: Option<Vec<u8>>,
        files: Vec<CreateAttachment>,
    ) -> Result<Vec<u8>, Failure> {
        let http = match target {
            Target::Callback(hook, _) | Target::Token(hook, _) | Target::FollowUp(hook) => {
                &hook.0.http
            }
            Target::Message(..) | Target::Channel(..) => &self.http,
        };
        let _place = self.in_flight.enter(target.priority()).await;
        let request = Request::new(self.route(target), method);
        let request = if files.is_empty() {
            request.body(body)
        } else {
            let upload = MultipartUpload::Attachments(files);
            let payload_json = body.and_then(|body| String::from_utf8(body).ok());
            request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json }))
        };
        let response = http.request(request).await.map_err(|error| classify(&error));
        let response = response.inspect_err(|failure| METRICS.discord_error(failure.into()))?;
        if let Target::Callback(hook, _) = target {
            METRICS.answer_seconds.observe(hook.age().as_secs_f64());
        }
        // It has succeeded; the body is read to free the connection, and for a new message's id.
        Ok(response.bytes().await.map(Vec::from).unwrap_or_default())
    }

    /// Discord allows 50 requests a second in all, and commonly 5 in 5 seconds on a channel.
    async fn wait_for_turn(&self, target: Target<'_>, method: LightMethod) {
        let (Target::Message(channel, _) | Target::Channel(channel, _)) = target else { return };
        let new = || Pace::new(5, Duration::from_millis(5250));
        let turn = lock(&self.channels)
            .entry((channel, method))
            .or_insert_with(new)
            .reserve(Instant::now());
        sleep_until(turn).await;
        let turn = lock(&self.global).reserve(Instant::now());
        sleep_until(turn).await;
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
struct Echo {
    id: MessageId,
    embeds: Vec<IgnoredAny>,
}

impl Echo {
    fn of(answer: &[u8]) -> Option<Self> {
        serde_json::from_slice(answer).ok()
    }
}

/// A rejection is our bug only once nothing is left to try.
fn given_up(failure: Failure) -> Failure {
    if failure == Failure::Rejected {
        tracing::error!("Discord rejected a request: the warning before this one says why");
    }
    failure
}

/// An error's `Debug` holds the token, so only its status, code and message are logged.
fn classify(error: &serenity::Error) -> Failure {
    let serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) = error else {
        tracing::warn!(%error, "Discord did not answer");
        return Failure::Passing;
    };
    let (status, code) = (response.status_code.as_u16(), response.error.code);
    let failure = match (status, code) {
        (_, 10008 | 30046) => Failure::Gone,
        (_, 10015 | 50027) => Failure::DeadToken,
        (_, 10062) => Failure::TooLate,
        (_, 40060) => Failure::AlreadyAnswered,
        (_, 200_000 | 200_001 | 240_000) => Failure::Blocked,
        (_, 50013 | 50083 | 160_005) => Failure::NoAccess(Closed::Muted),
        (401 | 403, _) => Failure::NoAccess(Closed::Unseen),
        (404, _) => Failure::NoAccess(Closed::Gone),
        (408 | 429 | 500.., _) => Failure::Passing,
        _ => Failure::Rejected,
    };
    match failure {
        Failure::Passing | Failure::TooLate | Failure::Rejected => {
            tracing::warn!(status, code, %error, "a request failed")
        }
        _ => tracing::debug!(status, code, %error, "a request was turned away"),
    }
    failure
}
