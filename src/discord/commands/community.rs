//! `/raid` and `/trade`.

use serenity::all::User;

use super::{Done, answer, person};
use crate::api::community::Command;
use crate::discord::Context;

#[poise::command(slash_command)]
pub async fn raid(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Raid).await
}

#[poise::command(slash_command)]
pub async fn trade(ctx: Context<'_>, player: User) -> Done {
    answer(ctx, Command::Trade { player: person(ctx, &player) }).await
}
