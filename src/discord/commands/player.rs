//! The commands about a player, and the manual.

use serenity::all::User;

use super::schema::choices;
use super::{Context, Done, answer, person};
use crate::api::player::{Command, Preference, Topic};

choices!(Preference => "choice", Topic => "help-title");

#[poise::command(slash_command)]
pub async fn profile(ctx: Context<'_>, player: Option<User>) -> Done {
    answer(ctx, Command::Profile { player: player.map(|user| person(ctx, &user)) }).await
}

#[poise::command(slash_command)]
pub async fn settings(
    ctx: Context<'_>,
    alias: Option<String>,
    motto: Option<String>,
    language: Option<Preference>,
) -> Done {
    answer(ctx, Command::Settings { alias, motto, language }).await
}

#[poise::command(slash_command)]
pub async fn help(ctx: Context<'_>, topic: Option<Topic>) -> Done {
    answer(ctx, Command::Help { topic }).await
}

#[poise::command(slash_command)]
pub async fn about(ctx: Context<'_>) -> Done {
    answer(ctx, Command::About).await
}

#[poise::command(slash_command)]
pub async fn home(ctx: Context<'_>) -> Done {
    answer(ctx, crate::api::Command::Home).await
}
