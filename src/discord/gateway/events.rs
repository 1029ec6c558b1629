//! Where the gateway's events go: presses and forms to their handlers, and commands to poise.

use std::sync::Arc;

use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use serenity::all::{
    Context, Event, FullEvent, Interaction, RawEventHandler, ShardManager, UserId,
};
use tokio::sync::mpsc::UnboundedSender;

use super::essentials;
use super::signs::Sign;
use crate::discord::{Bot, Never, commands, forms, presses};
use crate::view::refusal::General;

/// What poise needs to run a command. All shards share it.
pub struct Commands {
    pub bot: Arc<Bot>,
    pub manager: Arc<ShardManager>,
    options: FrameworkOptions<Arc<Bot>, Never>,
    bot_id: UserId,
}

/// One session's events.
pub struct Router {
    pub commands: Arc<Commands>,
    pub signs: UnboundedSender<Sign>,
}

impl Commands {
    pub fn new(bot: Arc<Bot>, bot_id: UserId, manager: Arc<ShardManager>) -> Self {
        let options = FrameworkOptions {
            commands: commands::all(),
            on_error: |error| Box::pin(on_error(error)),
            ..Default::default()
        };
        Self { bot, manager, options, bot_id }
    }

    async fn run(&self, context: Context, interaction: Interaction) {
        let Self { bot: user_data, manager: shard_manager, options, bot_id } = self;
        let framework = FrameworkContext {
            serenity_context: &context,
            bot_id: *bot_id,
            options,
            user_data,
            shard_manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
    }
}

impl Router {
    fn interaction_in(&self, event: Event) -> Option<Interaction> {
        match event {
            Event::InteractionCreate(event) => Some(event.interaction),
            // serenity calls an event unknown if any one field of it does not parse.
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                essentials::read(&event.value)
                    .inspect_err(|error| tracing::warn!(%error, "an interaction cannot be read"))
                    .ok()
            }
            _ => self.signs.send(Sign::Up).ok().and(None),
        }
    }
}

#[serenity::async_trait]
impl RawEventHandler for Router {
    async fn raw_event(&self, context: Context, event: Event) {
        let Commands { bot, .. } = &*self.commands;
        // Each is made before it is awaited, so that a press's message is not kept meanwhile.
        let answer: poise::BoxFuture<'_, ()> = match self.interaction_in(event) {
            Some(Interaction::Component(press)) => Box::pin(presses::handle(bot, press)),
            Some(Interaction::Modal(form)) => Box::pin(forms::handle(bot, form)),
            Some(command) => Box::pin(self.commands.run(context, command)),
            None => return,
        };
        answer.await;
    }
}

/// What poise turns away itself must still be answered.
async fn on_error(error: FrameworkError<'_, Arc<Bot>, Never>) {
    let why = match error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            return commands::refuse(framework.user_data, interaction, General::UnknownCommand)
                .await;
        }
        FrameworkError::GuildOnly { .. } => General::OutsideServer,
        FrameworkError::CommandPanic { .. } => General::FaultWithUnknownResult,
        _ => General::UnknownCommand,
    };
    if let Some(poise::Context::Application(ctx)) = error.ctx() {
        commands::refuse(ctx.framework.user_data, ctx.interaction, why).await;
    }
}
