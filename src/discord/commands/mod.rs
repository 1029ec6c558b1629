//! The slash commands. Each is a signature, which is its schema, and one call.
//!
//! Their descriptions are in `locales/`: `command-list-players` for `/list players`,
//! `command-cast-spell` for an option, and `choice-solo` for one of an option's choices.

mod admin;
mod adventure;
mod arena;
mod creature;
mod player;
mod privacy;
mod progress;
mod records;
mod schema;
mod team;
mod trainer;

use std::sync::Arc;

use serenity::all::{
    AutocompleteChoice, CommandInteraction, CreateAutocompleteResponse, InteractionContext, User,
};

use super::answer::DEFER_AT;
use super::interaction::{self, Interaction};
use super::{Bot, Context, Never};
use crate::api::{Caller, Command, Lookup, Person};
use crate::text::shorten;
use crate::view::refusal::General;

type Slash = poise::Command<Arc<Bot>, Never>;
type Done = Result<(), Never>;
/// What poise hands to an autocomplete function.
type Typing<'a> = poise::Context<'a, Arc<Bot>, Never>;

pub fn all() -> Vec<Slash> {
    let mut commands: Vec<Slash> = [
        adventure::all(),
        creature::all(),
        team::all(),
        arena::all(),
        records::all(),
        trainer::all(),
        progress::all(),
        admin::all(),
        privacy::all(),
        player::all(),
    ]
    .into_iter()
    .flatten()
    .collect();
    for command in &mut commands {
        command.interaction_context = Some(vec![InteractionContext::Guild]);
        schema::describe(command, "command");
    }
    commands
}

async fn answer(ctx: Context<'_>, command: impl Into<Command>) -> Done {
    answer_later(ctx, std::future::ready(command.into())).await
}

/// For a command that takes time to put together, because it has a file to download.
async fn answer_later(ctx: Context<'_>, command: impl Future<Output = Command>) -> Done {
    let bot = ctx.framework.user_data;
    let interaction = Interaction::of_command(bot, ctx.interaction);
    match caller(ctx.interaction) {
        Some(caller) => {
            interaction.answer(async { bot.app.command(caller, command.await).await }).await
        }
        None => interaction.refuse(General::OutsideServer).await,
    }
    Ok(())
}

pub async fn refuse(bot: &Arc<Bot>, command: &CommandInteraction, why: General) {
    if command.data.autocomplete().is_none() {
        Interaction::of_command(bot, command).refuse(why).await;
    }
}

/// Autocomplete cannot be deferred, so what is not found in time is not offered.
async fn suggest(
    ctx: Typing<'_>,
    lookup: impl Into<Lookup>,
    typed: &str,
) -> CreateAutocompleteResponse {
    let Typing::Application(ctx) = ctx else { return CreateAutocompleteResponse::new() };
    let Some(caller) = caller(ctx.interaction) else { return CreateAutocompleteResponse::new() };
    let found = tokio::time::timeout(
        DEFER_AT,
        ctx.framework.user_data.app.suggest(caller, lookup.into(), typed),
    );
    let choices =
        found.await.unwrap_or_default().into_iter().filter(|it| it.value.chars().count() <= 100);
    let choices = choices.map(|it| AutocompleteChoice::new(shorten(it.label, 100), it.value));
    CreateAutocompleteResponse::new().set_choices(choices.take(25).collect())
}

/// Declares autocomplete functions, each for one [`Lookup`].
macro_rules! lookups {
    ($($vis:vis $name:ident => $lookup:expr),* $(,)?) => {$(
        $vis async fn $name(
            ctx: $crate::discord::commands::Typing<'_>,
            typed: &str,
        ) -> serenity::all::CreateAutocompleteResponse {
            $crate::discord::commands::suggest(ctx, $lookup, typed).await
        }
    )*};
}
use lookups;

fn caller(command: &CommandInteraction) -> Option<Caller> {
    interaction::caller(
        command.member.as_deref(),
        command.guild_id,
        command.channel_id,
        &command.locale,
    )
}

/// A member picked in an option, by the name that the server knows them by.
fn person(ctx: Context<'_>, user: &User) -> Person {
    let mut account = interaction::account(user);
    let member = ctx.interaction.data.resolved.members.get(&user.id);
    if let Some(nickname) = member.and_then(|member| member.nick.clone()) {
        account.name = nickname;
    }
    Person::Picked(account)
}
