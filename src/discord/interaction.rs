//! One interaction, and the ways left to answer it: that depends on whether it was deferred.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serenity::all::{
    self as discord, CommandInteraction, ComponentInteraction, GuildId, Member, MessageFlags,
    MessageId, ModalInteraction,
};

use super::omitted::Omitted;
use super::render::{Draft, Rights};
use super::rest::{Callback, Failure, InteractionToken, Target, TokenMessage, Written};
use super::{Bot, forms, presses};
use crate::api::{
    Account, Caller, Card, ChannelId, Input, Language, RoleId, ServerId, Tone, UserId,
};
use crate::view::say;

pub struct Interaction<'a> {
    pub bot: &'a Arc<Bot>,
    pub hook: InteractionToken,
    pub user: discord::UserId,
    pub channel: discord::ChannelId,
    pub rights: Rights,
    pub language: Language,
    /// The message whose control was pressed.
    pub source: Option<Source>,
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// A command's private "thinking" message waits to be filled.
    Thinking,
    Answered,
}

/// Who sent an interaction, if it came from a server.
pub fn caller(
    member: Option<&Member>,
    server: Option<GuildId>,
    channel: discord::ChannelId,
    locale: &str,
    server_locale: Option<&str>,
) -> Option<Caller> {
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
    pub fn of_command(bot: &'a Arc<Bot>, command: &CommandInteraction) -> Self {
        Self {
            bot,
            hook: bot.rest.hook(command.id, &command.token),
            user: command.user.id,
            channel: command.channel_id,
            rights: Rights::of(command.app_permissions),
            language: Language::of_locale(&command.locale).unwrap_or_default(),
            source: None,
            stage: Stage::Unanswered,
        }
    }

    pub fn of_press(bot: &'a Arc<Bot>, press: &ComponentInteraction) -> Self {
        Self {
            bot,
            hook: bot.rest.hook(press.id, &press.token),
            user: press.user.id,
            channel: press.channel_id,
            rights: Rights::of(press.app_permissions),
            language: Language::of_locale(&press.locale).unwrap_or_default(),
            source: Some(Source::of(&press.message)),
            stage: Stage::Unanswered,
        }
    }

    /// A form counts as a press on the message that it was opened from.
    pub fn of_form(bot: &'a Arc<Bot>, form: &ModalInteraction) -> Self {
        Self {
            bot,
            hook: bot.rest.hook(form.id, &form.token),
            user: form.user.id,
            channel: form.channel_id,
            rights: Rights::of(form.app_permissions),
            language: Language::of_locale(&form.locale).unwrap_or_default(),
            source: form.message.as_deref().map(Source::of),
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

    /// Sends a new message without what is `omitted`, and tells all that it had to leave out.
    pub async fn say(
        &mut self,
        card: &Card,
        omitted: Omitted,
    ) -> Result<(TokenMessage, Omitted), Failure> {
        let (draft, stage) = (Draft { omitted, ..Draft::new(card, self.rights) }, self.stage);
        self.stage = Stage::Answered;
        let original = Target::Token(&self.hook, TokenMessage::Original);
        match stage {
            Stage::Unanswered => {
                Ok((TokenMessage::Original, self.call_back(Callback::Message, draft).await?))
            }
            Stage::Thinking if !card.public => {
                Ok((TokenMessage::Original, self.write(original, draft).await?.omitted))
            }
            Stage::Thinking => {
                // A follow-up would take the private message's place, so that is filled first.
                let note = Card::note(Tone::Info, say!(self.language, "board-follows"));
                self.write(original, Draft::new(&note, self.rights)).await?;
                let posted = self.follow_up(draft).await?;
                let _ = self.bot.rest.delete(original).await;
                Ok(posted)
            }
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

    pub async fn follow_up(&self, draft: Draft<'_>) -> Result<(TokenMessage, Omitted), Failure> {
        let Written { id, omitted } = self.write(Target::FollowUp(&self.hook), draft).await?;
        Ok((TokenMessage::FollowUp(id.ok_or(Failure::Passing)?), omitted))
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
    let pauses =
        ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).with_max_times(4);
    request.retry(pauses).when(|failure| *failure == Failure::Passing).await
}
