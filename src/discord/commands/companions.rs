//! Companions and errands.

use super::creature::own as creatures;
use super::{Context, Done, answer};
use crate::api::companions::Command;
use crate::content::Habitat;

#[poise::command(slash_command, guild_only)]
pub async fn companions(
    ctx: Context<'_>,
    #[autocomplete = "creatures"] first: Option<String>,
    #[autocomplete = "creatures"] second: Option<String>,
    #[autocomplete = "creatures"] third: Option<String>,
) -> Done {
    answer(ctx, Command::Companions { first, second, third }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn errands(
    ctx: Context<'_>,
    #[autocomplete = "creatures"] creature: Option<String>,
    habitat: Option<Habitat>,
    hours: Option<i64>,
) -> Done {
    answer(ctx, Command::Errands { creature, habitat, hours }).await
}
