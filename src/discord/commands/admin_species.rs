//! The subcommands of `/admin species`.

use super::lookups;
use serenity::all::Attachment;

use super::{Done, answer, answer_with_file};
use crate::api::Upload;
use crate::api::admin::{Command, Extras, Lookup, Species};
use crate::content::{Element, Habitat};
use crate::discord::Context;

lookups! {
    own => Lookup::OwnSpecies,
    talents => Lookup::Talents,
}

#[poise::command(slash_command, subcommands("add", "edit", "retire", "list", "export", "import"))]
pub async fn species(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    name: String,
    element: Element,
    habitat: Habitat,
    #[autocomplete = "talents"] talent: Option<String>,
    emoji: Option<String>,
    image: Option<Attachment>,
) -> Done {
    let command = |image| {
        Command::Species(Species::Add {
            name,
            element,
            habitat,
            extras: Extras { talent, emoji, image },
        })
    };
    answer_with_file(ctx, image, command).await
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "own"] species: String,
    name: Option<String>,
    element: Option<Element>,
    habitat: Option<Habitat>,
    #[autocomplete = "talents"] talent: Option<String>,
    emoji: Option<String>,
    image: Option<Attachment>,
) -> Done {
    let command = |image| {
        Command::Species(Species::Edit {
            species,
            name,
            element,
            habitat,
            extras: Extras { talent, emoji, image },
        })
    };
    answer_with_file(ctx, image, command).await
}

#[poise::command(slash_command)]
async fn retire(ctx: Context<'_>, #[autocomplete = "own"] species: String) -> Done {
    answer(ctx, Command::Species(Species::Retire { species })).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Species(Species::List)).await
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Species(Species::Export { file: None })).await
}

#[poise::command(slash_command)]
async fn import(ctx: Context<'_>, file: Attachment) -> Done {
    let command = |file: Option<Upload>| {
        Command::Species(Species::Import { file: file.unwrap_or(Upload::Unreachable) })
    };
    answer_with_file(ctx, Some(file), command).await
}
