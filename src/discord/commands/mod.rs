//! The slash commands. Each is a signature, which is its schema, and one call.
//!
//! Their descriptions are in `locales/`: `command-list-players` for `/list players`,
//! `command-cast-spell` for an option, and `choice-solo` for one of an option's choices.

mod admin;
mod admin_species;
mod adventure;
mod arena;
mod community;
mod companions;
mod creature;
mod cup;
mod player;
mod privacy;
mod progress;
mod records;
mod schema;
mod team;
mod trainer;
mod uploads;

use serenity::all::InstallationContext;
use std::sync::Arc;

use serenity::all::{
    Attachment, AutocompleteChoice, CommandInteraction, CreateAutocompleteResponse,
    InteractionContext, User,
};

use super::answer::DEFER_AT;
use super::interaction::{self, Interaction, caller};
use super::{Bot, Context, Never};
use crate::api::{Caller, Command, Lookup, Person, Reply, Suggestion, Upload};
use crate::text::{isolate, shorten};
use crate::view::refusal::General;

type Slash = poise::Command<Arc<Bot>, Never>;
type Done = Result<(), Never>;
/// What poise hands to an autocomplete function.
type Typing<'a> = poise::Context<'a, Arc<Bot>, Never>;

pub fn all() -> Vec<Slash> {
    let mut commands = vec![
        player::home(),
        adventure::start(),
        adventure::attack(),
        adventure::cure(),
        adventure::cast(),
        adventure::use_item(),
        adventure::tame(),
        adventure::guard(),
        adventure::flee(),
        adventure::stats(),
        adventure::list(),
        adventure::bag(),
        adventure::save(),
        adventure::load(),
        companions::companions(),
        companions::errands(),
        creature::creature(),
        team::team(),
        arena::duel(),
        records::ranking(),
        records::history(),
        trainer::battle(),
        trainer::league(),
        cup::cup(),
        community::raid(),
        community::trade(),
        progress::daily(),
        progress::shop(),
        progress::bestiary(),
        admin::admin(),
        privacy::data(),
        player::profile(),
        player::settings(),
        player::help(),
        player::about(),
    ];
    for command in &mut commands {
        command.interaction_context = Some(vec![InteractionContext::Guild]);
        // Left unsaid, a user could install it, and run it in servers that the bot is not in.
        command.install_context = Some(vec![InstallationContext::Guild]);
        schema::describe(command, "command");
    }
    commands
}

async fn answer(ctx: Context<'_>, command: impl Into<Command>) -> Done {
    let (bot, command) = (ctx.framework.user_data, command.into());
    reply(ctx, |caller| bot.app.command(caller, command)).await
}

/// Answers a command that may have a file to fetch first, if there is a place for one.
async fn answer_with_file<C: Into<Command>>(
    ctx: Context<'_>,
    file: Option<Attachment>,
    command: impl FnOnce(Option<Upload>) -> C,
) -> Done {
    static SLOTS: uploads::UploadSlots = uploads::UploadSlots::new();

    let bot = ctx.framework.user_data;
    let Some(file) = file else { return answer(ctx, command(None)).await };
    let place = match SLOTS.take(ctx.interaction.user.id) {
        Ok(place) => place,
        Err(why) => {
            refuse(bot, ctx.interaction, why).await;
            return Ok(());
        }
    };
    reply(ctx, |caller| async move {
        // It is free again before the answer is sent, so whoever has seen theirs may send another.
        let place = place;
        let _room = place.room().await;
        let command: Command = command(Some(bot.rest.download(&file).await)).into();
        bot.app.command(caller, command).await
    })
    .await
}

async fn reply<F: Future<Output = Reply>>(ctx: Context<'_>, ask: impl FnOnce(Caller) -> F) -> Done {
    let interaction = Interaction::new(ctx.framework.user_data, ctx.interaction, None);
    match caller(ctx.interaction) {
        Some(caller) => interaction.answer(ask(caller)).await,
        None => interaction.refuse(General::OutsideServer).await,
    }
    Ok(())
}

pub async fn refuse(bot: &Arc<Bot>, command: &CommandInteraction, why: General) {
    if command.data.autocomplete().is_none() {
        Interaction::new(bot, command, None).refuse(why).await;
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
    CreateAutocompleteResponse::new().set_choices(choices.map(choice).take(25).collect())
}

fn choice(Suggestion { label, value }: Suggestion) -> AutocompleteChoice {
    // A label that is only its value is a bare name, which no span has isolated.
    let label = if label == value { isolate(&label).into_owned() } else { label };
    AutocompleteChoice::new(shorten(label, 100), value)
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

/// A member picked in an option, by the name that the server knows them by.
fn person(ctx: Context<'_>, user: &User) -> Person {
    let mut account = interaction::account(user);
    let member = ctx.interaction.data.resolved.members.get(&user.id);
    if let Some(nickname) = member.and_then(|member| member.nick.clone()) {
        account.name = nickname;
    }
    Person::Picked(account)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::Subcommand;

    use super::*;

    fn on_discord(path: &str, commands: &[Slash]) -> BTreeSet<String> {
        let of = |it: &Slash| {
            let path = format!("{path}/{}", it.name);
            let options = it.parameters.iter().map(|option| format!("{path} {}", option.name));
            options
                .chain(on_discord(&path, &it.subcommands))
                .chain([path.clone()])
                .collect::<Vec<_>>()
        };
        commands.iter().flat_map(of).collect()
    }

    fn in_terminal(path: &str, parent: &clap::Command) -> BTreeSet<String> {
        let of = |it: &clap::Command| {
            let path = format!("{path}/{}", it.get_name());
            let options = it.get_arguments().map(|option| format!("{path} {}", option.get_id()));
            options.chain(in_terminal(&path, it)).chain([path.clone()]).collect::<Vec<_>>()
        };
        parent.get_subcommands().flat_map(of).collect()
    }

    #[test]
    fn the_terminal_has_the_same_commands_and_options_and_files_besides() {
        let discord = on_discord("", &all());
        let terminal = in_terminal("", &Command::augment_subcommands(clap::Command::new("")));

        let differences =
            Vec::from_iter(discord.symmetric_difference(&terminal).map(String::as_str));

        let files = [
            "/admin/species/export file",
            "/data/export file",
            "/data/import",
            "/data/import file",
            "/data/import replace",
            "/load file",
            "/save file",
        ];
        assert_eq!(differences, files);
        assert!(discord.is_subset(&terminal));
    }
}
