//! The subcommands of `/data`.

use super::{Context, Done, answer};
use crate::api::privacy::{Command, Data};

#[poise::command(slash_command, subcommands("export", "delete"))]
pub async fn data(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn export(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Data(Data::Export { file: None })).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Data(Data::Delete)).await
}
