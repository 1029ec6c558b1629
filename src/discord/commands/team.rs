//! The subcommands of `/team`.

use super::creature::own as creatures;
use super::{Context, Done, answer, lookups};
use crate::api::team::{Command, Lookup, Members};

lookups! {
    pub own => Lookup::Own,
    members => Lookup::Members,
}

#[poise::command(
    slash_command,
    subcommands("create", "show", "list", "add", "remove", "rename", "use_team", "delete")
)]
pub async fn team(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    name: String,
    #[autocomplete = "creatures"] first: Option<String>,
    #[autocomplete = "creatures"] second: Option<String>,
    #[autocomplete = "creatures"] third: Option<String>,
    #[autocomplete = "creatures"] fourth: Option<String>,
    #[autocomplete = "creatures"] fifth: Option<String>,
    #[autocomplete = "creatures"] sixth: Option<String>,
) -> Done {
    let members = Box::new(Members { first, second, third, fourth, fifth, sixth });
    answer(ctx, Command::Create { name, members }).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "own"] team: Option<String>) -> Done {
    answer(ctx, Command::Show { team }).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    answer(ctx, Command::List).await
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "creatures"] creature: String,
    #[autocomplete = "own"] team: Option<String>,
    #[min = 1]
    #[max = 6]
    position: Option<i64>,
) -> Done {
    answer(ctx, Command::Add { creature, team, position }).await
}

#[poise::command(slash_command)]
async fn remove(ctx: Context<'_>, #[autocomplete = "members"] creature: String) -> Done {
    answer(ctx, Command::Remove { creature }).await
}

#[poise::command(slash_command)]
async fn rename(ctx: Context<'_>, #[autocomplete = "own"] team: String, name: String) -> Done {
    answer(ctx, Command::Rename { team, name }).await
}

#[poise::command(slash_command, rename = "use")]
async fn use_team(ctx: Context<'_>, #[autocomplete = "own"] team: String) -> Done {
    answer(ctx, Command::Use { team }).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "own"] team: String) -> Done {
    answer(ctx, Command::Delete { team }).await
}
