//! The daily reward, the shop and the bestiary.

use super::{Context, Done, answer, lookups};
use crate::api::progress::{Command, Lookup};

lookups! {
    wares => Lookup::Wares,
    known_species => Lookup::KnownSpecies,
}

#[poise::command(slash_command)]
pub async fn daily(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Daily).await
}

#[poise::command(slash_command)]
pub async fn shop(
    ctx: Context<'_>,
    #[autocomplete = "wares"] item: Option<String>,
    quantity: Option<i64>,
) -> Done {
    answer(ctx, Command::Shop { item, quantity }).await
}

#[poise::command(slash_command)]
pub async fn bestiary(
    ctx: Context<'_>,
    #[autocomplete = "known_species"] species: Option<String>,
) -> Done {
    answer(ctx, Command::Bestiary { species }).await
}
