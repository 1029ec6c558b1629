//! The subcommands of `/cup`.

use super::schema::choices;
use super::{Context, Done, answer, lookups};
use crate::api::cup::{Command, Format, Lookup};

choices!(Format => "format");

lookups! {
    cups => Lookup::Cups,
}

#[poise::command(slash_command, subcommands("create", "show", "cancel"))]
pub async fn cup(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    name: String,
    format: Option<Format>,
    starts: Option<String>,
    prize: Option<i64>,
) -> Done {
    answer(ctx, Command::Create { name, format, starts, prize }).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "cups"] cup: Option<String>) -> Done {
    answer(ctx, Command::Show { cup }).await
}

#[poise::command(slash_command)]
async fn cancel(ctx: Context<'_>, #[autocomplete = "cups"] cup: Option<String>) -> Done {
    answer(ctx, Command::Cancel { cup }).await
}
