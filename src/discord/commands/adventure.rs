//! The commands of an adventure.

use super::schema::choices;
use super::{Context, Done, answer, lookups};
use crate::api::adventure::{Command, List, Lookup, Mode};

choices!(Mode => "choice");
lookups! {
    foes => Lookup::Foes,
    heroes => Lookup::Heroes,
    fighters => Lookup::Fighters,
    spells => Lookup::Spells,
    items => Lookup::Items,
}

#[poise::command(slash_command, guild_only)]
pub async fn start(
    ctx: Context<'_>,
    mode: Option<Mode>,
    name: Option<String>,
    #[min = 0]
    #[max = 20]
    tier: Option<i64>,
    private: Option<bool>,
) -> Done {
    answer(ctx, Command::Start { mode, name, tier, private }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn attack(ctx: Context<'_>, #[autocomplete = "foes"] target: Option<String>) -> Done {
    answer(ctx, Command::Attack { target }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn cure(ctx: Context<'_>, #[autocomplete = "heroes"] target: Option<String>) -> Done {
    answer(ctx, Command::Cure { target }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn cast(
    ctx: Context<'_>,
    #[autocomplete = "spells"] spell: String,
    #[autocomplete = "fighters"] target: Option<String>,
) -> Done {
    answer(ctx, Command::Cast { spell, target }).await
}

#[poise::command(slash_command, guild_only, rename = "use")]
pub async fn use_item(
    ctx: Context<'_>,
    #[autocomplete = "items"] item: String,
    #[autocomplete = "fighters"] target: Option<String>,
) -> Done {
    answer(ctx, Command::Use { item, target }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn tame(ctx: Context<'_>, #[autocomplete = "foes"] target: Option<String>) -> Done {
    answer(ctx, Command::Tame { target }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn guard(ctx: Context<'_>, #[autocomplete = "heroes"] target: Option<String>) -> Done {
    answer(ctx, Command::Guard { target }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn flee(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Flee).await
}

#[poise::command(slash_command, guild_only)]
pub async fn stats(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Stats).await
}

#[poise::command(
    slash_command,
    guild_only,
    subcommand_required,
    subcommands("players", "creatures")
)]
pub async fn list(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command, guild_only)]
async fn players(ctx: Context<'_>) -> Done {
    answer(ctx, Command::List(List::Players)).await
}

#[poise::command(slash_command, guild_only)]
async fn creatures(ctx: Context<'_>) -> Done {
    answer(ctx, Command::List(List::Creatures)).await
}

#[poise::command(slash_command, guild_only)]
pub async fn bag(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Bag).await
}

#[poise::command(slash_command, guild_only)]
pub async fn save(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 3]
    slot: Option<i64>,
) -> Done {
    answer(ctx, Command::Save { slot, file: None }).await
}

#[poise::command(slash_command, guild_only)]
pub async fn load(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 3]
    slot: Option<i64>,
) -> Done {
    answer(ctx, Command::Load { slot, file: None }).await
}
