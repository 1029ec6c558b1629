//! The commands of the arena.

use super::creature::own as own_creatures;
use super::person;
use super::team::own as own_teams;
use super::{Context, Done, answer};
use crate::api::arena::Duel;
use serenity::all::User;

#[poise::command(slash_command, subcommands("solo", "team"))]
pub async fn duel(_: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn solo(
    ctx: Context<'_>,
    #[autocomplete = "own_creatures"] creature: Option<String>,
    against: Option<User>,
) -> Done {
    let against = against.map(|user| person(ctx, &user));
    answer(ctx, Duel::Solo { creature, against }).await
}

#[poise::command(slash_command)]
async fn team(
    ctx: Context<'_>,
    #[autocomplete = "own_teams"] team: Option<String>,
    against: Option<User>,
) -> Done {
    let against = against.map(|user| person(ctx, &user));
    answer(ctx, Duel::Team { team, against }).await
}
