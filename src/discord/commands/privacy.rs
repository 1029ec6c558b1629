//! The subcommands of `/data`.

use super::{Context, Done, Slash, answer};
use crate::api::privacy::{Command, Data};

pub fn all() -> Vec<Slash> {
    vec![data()]
}

#[poise::command(slash_command, subcommands("export", "delete"))]
async fn data(_ctx: Context<'_>) -> Done {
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
