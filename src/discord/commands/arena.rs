//! The commands of the arena.

use super::creature::own as own_creatures;
use super::team::own as own_teams;
use super::{Context, Done, answer};
use crate::api::arena::Duel;

#[poise::command(slash_command, subcommands("solo", "team"))]
pub async fn duel(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn solo(
    ctx: Context<'_>,
    #[autocomplete = "own_creatures"] creature: Option<String>,
) -> Done {
    answer(ctx, Duel::Solo { creature }).await
}

#[poise::command(slash_command)]
async fn team(ctx: Context<'_>, #[autocomplete = "own_teams"] team: Option<String>) -> Done {
    answer(ctx, Duel::Team { team }).await
}
