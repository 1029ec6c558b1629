//! Where the gateway's events go: presses and forms to their handlers, and all else to poise.

use std::sync::Arc;

use poise::FrameworkError;
use serenity::all::{Client, Context, Framework, FullEvent, Interaction};

use super::{Bot, Never, commands, forms, presses};
use crate::view::refusal::General;

/// poise would keep a press, message and all, until it had been answered.
pub struct Router {
    bot: Arc<Bot>,
    poise: poise::Framework<Arc<Bot>, Never>,
}

impl Router {
    pub fn new(bot: &Arc<Bot>) -> Self {
        let data = Arc::clone(bot);
        let poise = poise::Framework::builder()
            .options(poise::FrameworkOptions {
                commands: commands::all(),
                on_error: |error| Box::pin(on_error(error)),
                ..Default::default()
            })
            .initialize_owners(false)
            .setup(|_, _, _| Box::pin(async { Ok(data) }))
            .build();
        Self { bot: Arc::clone(bot), poise }
    }
}

#[serenity::async_trait]
impl Framework for Router {
    async fn init(&mut self, client: &Client) {
        self.poise.init(client).await;
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        if let FullEvent::Ready { data_about_bot } = &event {
            tracing::info!(name = ?data_about_bot.user.name, "connected to Discord");
        }
        match event {
            FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
                Box::pin(presses::handle(&self.bot, press)).await;
            }
            FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
                Box::pin(forms::handle(&self.bot, form)).await;
            }
            other => self.poise.dispatch(context, other).await,
        }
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
