//! One interaction, and the ways left to answer it: that depends on whether it was deferred.

use std::borrow::Borrow;
use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{
    self as discord, CommandInteraction, ComponentInteraction, GuildId, InteractionId, Member,
    MessageFlags, MessageId, ModalInteraction, Permissions,
};

use super::omitted::Omitted;
use super::render::{Draft, Rights};
use super::rest::{Callback, Failure, InteractionToken, Target, TokenMessage, Written};
use super::{Bot, forms, presses};
use crate::api::{
    Account, Caller, Card, ChannelId, Input, Language, RoleId, ServerId, Tone, UserId,
};
use crate::view::say;

const PAUSES: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).with_max_times(4);

pub struct Interaction<'a> {
    pub bot: &'a Arc<Bot>,
    pub hook: InteractionToken,
    pub user: discord::UserId,
    pub channel: discord::ChannelId,
    pub rights: Rights,
    pub language: Language,
    /// The message whose control was pressed.
    pub source: Option<Source>,
    /// Whether the control is a menu. It shows its pick, and takes that no more, until its message is edited.
    pub is_pick: bool,
    /// Whether the bot may post in the channel without a token.
    may_post: bool,
    stage: Stage,
}

#[derive(Clone, Copy)]
pub struct Source {
    pub message: MessageId,
    pub private: bool,
    /// Whether it has controls that [play](crate::api::Press::is_play) a battle.
    pub plays: bool,
}

impl Source {
    fn of(message: &discord::Message) -> Self {
        let private = message.flags.is_some_and(|it| it.contains(MessageFlags::EPHEMERAL));
        // Only a private message is ever asked, and reading its controls is not free.
        Self { message: message.id, private, plays: private && presses::any_plays(message) }
    }

    /// Whether it is a private card that the next one takes the place of.
    pub fn is_card(self) -> bool {
        self.private && !self.plays
    }
}

/// How a new message can be reached.
#[derive(Clone, Copy)]
pub enum Posted {
    Token(TokenMessage),
    /// Only through its channel, and only if Discord has told its id.
    Channel(Option<MessageId>),
}

/// What a new message is. A second copy of a private card does no harm, and its loss would.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Saying {
    Card,
    Board,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A command's private "thinking" message waits to be filled.
    Thinking,
    Answered,
}

/// What every kind of interaction tells of who sent it, from where, and how it is answered.
pub struct Envelope<'i> {
    id: InteractionId,
    token: &'i str,
    user: discord::UserId,
    member: Option<&'i Member>,
    server: Option<GuildId>,
    channel: discord::ChannelId,
    locale: &'i str,
    server_locale: Option<&'i str>,
    permissions: Option<Permissions>,
}

/// serenity's kinds of interaction have the same fields, and no trait for them.
macro_rules! enveloped {
    ($($kind:ty),*) => {$(
        impl<'i> From<&'i $kind> for Envelope<'i> {
            fn from(it: &'i $kind) -> Self {
                Self {
                    id: it.id,
                    token: &it.token,
                    user: it.user.id,
                    member: it.member.as_ref().map(Borrow::borrow),
                    server: it.guild_id,
                    channel: it.channel_id,
                    locale: &it.locale,
                    server_locale: it.guild_locale.as_deref(),
                    permissions: it.app_permissions,
                }
            }
        }
    )*};
}
enveloped!(CommandInteraction, ComponentInteraction, ModalInteraction);

/// Who sent an interaction, if it came from a server.
pub fn caller<'i>(sent: impl Into<Envelope<'i>>) -> Option<Caller> {
    let Envelope { member, server, channel, locale, server_locale, .. } = sent.into();
    let member = member?;
    Some(Caller {
        server: ServerId(server?.get()),
        channel: ChannelId(channel.get()),
        account: Account { name: member.display_name().to_owned(), ..account(&member.user) },
        locale: Language::of_locale(locale),
        // Discord gives English for every server that has not chosen a language.
        server_locale: server_locale.and_then(Language::of_locale).filter(|&it| it != Language::En),
        manages_server: member
            .permissions
            .is_some_and(|it| it.manage_guild() || it.administrator()),
        roles: member.roles.iter().map(|role| RoleId(role.get())).collect(),
    })
}

pub fn account(user: &discord::User) -> Account {
    Account { id: UserId(user.id.get()), name: user.display_name().to_owned(), bot: user.bot }
}

impl<'a> Interaction<'a> {
    /// `source` is the message whose control was pressed, or that a form was opened from.
    pub fn new<'i>(
        bot: &'a Arc<Bot>,
        sent: impl Into<Envelope<'i>>,
        source: Option<&discord::Message>,
    ) -> Self {
        let Envelope { id, token, user, channel, locale, permissions, .. } = sent.into();
        Self {
            bot,
            hook: bot.rest.hook(id, token),
            user,
            channel,
            rights: Rights::of(permissions),
            language: Language::of_locale(locale).unwrap_or_default(),
            source: source.map(Source::of),
            is_pick: false,
            may_post: permissions.is_some_and(|it| {
                it.view_channel() && (it.send_messages() || it.send_messages_in_threads())
            }),
            stage: Stage::Unanswered,
        }
    }

    /// Opens a form. Returns whether it did: Discord takes one only as the first response.
    pub async fn open(&mut self, input: &Input) -> bool {
        if self.stage != Stage::Unanswered {
            return false;
        }
        let form = forms::modal(input);
        let opened = persist(|| self.bot.rest.open_form(&self.hook, &form)).await;
        let is_open = matches!(opened, Ok(()) | Err(Failure::AlreadyAnswered));
        if is_open {
            self.stage = Stage::Answered;
        }
        if is_open && self.is_pick {
            let _ = self.bot.rest.touch(Target::Token(&self.hook, TokenMessage::Original)).await;
        }
        is_open
    }

    /// Waits for `work`, and defers the interaction if that takes it past `deadline` of age.
    pub async fn defer_unless<T>(
        &mut self,
        deadline: Duration,
        work: impl Future<Output = T>,
    ) -> T {
        let mut work = std::pin::pin!(work);
        match tokio::time::timeout(deadline.saturating_sub(self.hook.age()), &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, self.defer()).0,
        }
    }

    /// Answers without showing anything, if it has not been answered. Whether a command's reply is
    /// private is fixed by this, so it is: a public one can follow.
    pub async fn defer(&mut self) {
        self.clear_pick().await;
        if self.stage != Stage::Unanswered {
            return;
        }
        let (kind, stage) = match self.source {
            Some(_) => (Callback::Acknowledge, Stage::Answered),
            None => (Callback::Think, Stage::Thinking),
        };
        self.stage = stage;
        let _ = persist(|| self.bot.rest.defer(&self.hook, kind)).await;
    }

    /// Answers a pick by updating its message with nothing. If that is gone, the answer is still to be given.
    async fn clear_pick(&mut self) {
        if self.stage == Stage::Unanswered && std::mem::take(&mut self.is_pick) {
            let cleared = persist(|| self.bot.rest.defer(&self.hook, Callback::Update)).await;
            if cleared != Err(Failure::Gone) {
                self.stage = Stage::Answered;
            }
        }
    }

    /// Sends a new message without what is `omitted`, and tells all that it had to leave out.
    pub async fn say(
        &mut self,
        card: &Card,
        omitted: Omitted,
        what: Saying,
    ) -> Result<(Posted, Omitted), Failure> {
        self.clear_pick().await;
        let (draft, stage) = (Draft { omitted, ..Draft::new(card, self.rights) }, self.stage);
        self.stage = Stage::Answered;
        let (original, first) = (
            Target::Token(&self.hook, TokenMessage::Original),
            Posted::Token(TokenMessage::Original),
        );
        match stage {
            Stage::Unanswered => Ok((first, self.call_back(Callback::Message, draft).await?)),
            Stage::Thinking if !card.public => {
                Ok((first, self.write(original, draft).await?.omitted))
            }
            Stage::Thinking => {
                // A follow-up would take the private message's place, so that is filled first.
                let note = Card::note(Tone::Info, say!(self.language, "board-follows"));
                self.write(original, Draft::new(&note, self.rights)).await?;
                let posted = self.add_once(draft).await?;
                let _ = self.bot.rest.delete(original).await;
                Ok(posted)
            }
            Stage::Answered if card.public || what == Saying::Board => self.add_once(draft).await,
            Stage::Answered => self.follow_up(draft).await,
        }
    }

    /// Edits the message whose control was pressed, and tells what it had to leave out.
    pub async fn update(&mut self, draft: Draft<'_>) -> Result<Omitted, Failure> {
        if self.stage != Stage::Unanswered {
            let original = Target::Token(&self.hook, TokenMessage::Original);
            return Ok(self.write(original, draft).await?.omitted);
        }
        let updated = self.call_back(Callback::Update, draft).await;
        if updated != Err(Failure::Gone) {
            self.stage = Stage::Answered;
        }
        updated
    }

    async fn call_back(&self, kind: Callback, draft: Draft<'_>) -> Result<Omitted, Failure> {
        match self.write(Target::Callback(&self.hook, kind), draft).await {
            Ok(written) => Ok(written.omitted),
            // An earlier try got through after all.
            Err(Failure::AlreadyAnswered) => Ok(draft.omitted),
            Err(failure) => Err(failure),
        }
    }

    pub async fn follow_up(&self, draft: Draft<'_>) -> Result<(Posted, Omitted), Failure> {
        let Written { id, omitted, .. } = self.write(Target::FollowUp(&self.hook), draft).await?;
        Ok((Posted::Token(TokenMessage::FollowUp(id.ok_or(Failure::Unsure)?)), omitted))
    }

    /// Adds a message that must not be there twice. Only a channel takes a nonce.
    async fn add_once(&self, draft: Draft<'_>) -> Result<(Posted, Omitted), Failure> {
        let rest = &self.bot.rest;
        if draft.card.public && self.may_post && rest.is_free(self.channel) {
            match self.write(Target::Channel(self.channel, rand::random()), draft).await {
                Ok(Written { id, omitted, .. }) => return Ok((Posted::Channel(id), omitted)),
                Err(Failure::Unsure) => return Ok((Posted::Channel(None), draft.omitted)),
                Err(_) => {}
            }
        }
        match persist_once(|| rest.write(Target::FollowUp(&self.hook), draft)).await {
            Ok(Written { id: Some(id), omitted, .. }) => {
                Ok((Posted::Token(TokenMessage::FollowUp(id)), omitted))
            }
            Ok(_) | Err(Failure::Unsure) => Ok((Posted::Channel(None), draft.omitted)),
            Err(failure) => Err(failure),
        }
    }

    async fn write(&self, target: Target<'_>, draft: Draft<'_>) -> Result<Written, Failure> {
        persist(|| self.bot.rest.write(target, draft)).await
    }
}

/// Tries again after a passing failure, quickly enough to stay inside the three seconds.
pub async fn persist<T, F>(request: impl FnMut() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    request.retry(PAUSES).when(|failure| failure.may_pass()).await
}

/// Like [`persist`], for a follow-up. That takes no nonce, so one that may have got through is not repeated.
pub async fn persist_once<T, F>(request: impl FnMut() -> F) -> Result<T, Failure>
where
    F: Future<Output = Result<T, Failure>>,
{
    request.retry(PAUSES).when(|failure| *failure == Failure::Passing).await
}
