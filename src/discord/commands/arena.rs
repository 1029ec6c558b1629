//! The commands of the arena.

use super::creature::own as own_creatures;
use super::team::own as own_teams;
use super::{Context, Done, Slash, answer};
use crate::api::arena::Duel;

pub fn all() -> Vec<Slash> {
    vec![duel()]
}

#[poise::command(slash_command, subcommands("solo", "team"))]
async fn duel(_: Context<'_>) -> Done {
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
