//! The subcommands of `/admin`. Discord only hides them: the app is what checks the right.

use super::admin_species::species;
use super::schema::choices;
use crate::api::admin::Settings;
use crate::api::admin::{BanLength, Fight, Gift};
use crate::api::{ChannelId, progress};
use serenity::all::{Attachment, Role, User};

use super::{Context, Done, answer, answer_with_file, lookups, person};
use crate::api::admin::{Battle, Command, Creature, Details, Lookup, Player, Team};
use crate::api::creature::{Changes, Traits};
use crate::api::player::Preference;
use crate::api::{RoleId, Upload};
use crate::content::{Ability, Element, Habitat};

choices!(BanLength => "ban-length");

lookups! {
    creatures => Lookup::Creatures,
    teams => Lookup::Teams,
    battles => Lookup::Battles,
    fights => Lookup::Fights,
    any_species => Lookup::AnySpecies,
    wares => progress::Lookup::Wares,
}

#[poise::command(
    slash_command,
    default_member_permissions = "MANAGE_GUILD",
    subcommands(
        "player", "creature", "team", "battle", "fight", "species", "season", "setup", "settings",
        "restore", "log"
    )
)]
pub async fn admin(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(
    slash_command,
    subcommands(
        "player_create",
        "player_edit",
        "player_delete",
        "player_search",
        "player_show",
        "player_grant",
        "player_ban",
        "player_unban",
        "player_import"
    )
)]
async fn player(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command, rename = "create")]
async fn player_create(
    ctx: Context<'_>,
    player: User,
    alias: Option<String>,
    motto: Option<String>,
    level: Option<i64>,
    coins: Option<i64>,
) -> Done {
    let (player, details) = (person(ctx, &player), Details { alias, motto, level, coins });
    answer(ctx, Command::Player(Player::Create { player, details })).await
}

#[poise::command(slash_command, rename = "edit")]
async fn player_edit(
    ctx: Context<'_>,
    player: User,
    alias: Option<String>,
    motto: Option<String>,
    level: Option<i64>,
    coins: Option<i64>,
) -> Done {
    let (player, details) = (person(ctx, &player), Details { alias, motto, level, coins });
    answer(ctx, Command::Player(Player::Edit { player, details })).await
}

#[poise::command(slash_command, rename = "delete")]
async fn player_delete(ctx: Context<'_>, player: User) -> Done {
    answer(ctx, Command::Player(Player::Delete { player: person(ctx, &player) })).await
}

#[poise::command(slash_command, rename = "show")]
async fn player_show(ctx: Context<'_>, player: User) -> Done {
    answer(ctx, Command::Player(Player::Show { player: person(ctx, &player) })).await
}

#[poise::command(slash_command, rename = "grant")]
async fn player_grant(
    ctx: Context<'_>,
    player: User,
    coins: Option<i64>,
    #[autocomplete = "wares"] item: Option<String>,
    quantity: Option<i64>,
    #[autocomplete = "any_species"] creature: Option<String>,
    golden: Option<bool>,
) -> Done {
    let (player, gift) = (person(ctx, &player), Gift { coins, item, quantity, creature, golden });
    answer(ctx, Command::Player(Player::Grant { player, gift })).await
}

#[poise::command(slash_command, rename = "ban")]
async fn player_ban(
    ctx: Context<'_>,
    player: User,
    length: Option<BanLength>,
    reason: Option<String>,
) -> Done {
    answer(ctx, Command::Player(Player::Ban { player: person(ctx, &player), length, reason })).await
}

#[poise::command(slash_command, rename = "unban")]
async fn player_unban(ctx: Context<'_>, player: User) -> Done {
    answer(ctx, Command::Player(Player::Unban { player: person(ctx, &player) })).await
}

#[poise::command(slash_command, rename = "search")]
async fn player_search(ctx: Context<'_>, name: Option<String>, banned: Option<bool>) -> Done {
    answer(ctx, Command::Player(Player::Search { name, banned })).await
}

#[poise::command(slash_command, rename = "import")]
async fn player_import(
    ctx: Context<'_>,
    player: User,
    file: Attachment,
    replace: Option<bool>,
) -> Done {
    let player = person(ctx, &player);
    let command = |file: Option<Upload>| {
        let file = file.unwrap_or(Upload::Unreachable);
        Command::Player(Player::Import { player, file, replace })
    };
    answer_with_file(ctx, Some(file), command).await
}

#[poise::command(slash_command, subcommands("creature_edit", "creature_delete"))]
async fn creature(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command, rename = "edit")]
async fn creature_edit(
    ctx: Context<'_>,
    #[autocomplete = "creatures"] creature: String,
    name: Option<String>,
    race: Option<String>,
    element: Option<Element>,
    habitat: Option<Habitat>,
    hp: Option<i64>,
    attack: Option<i64>,
    defence: Option<i64>,
    ability: Option<Ability>,
    emoji: Option<String>,
    image: Option<Attachment>,
    ready: Option<bool>,
) -> Done {
    let command = |image| {
        let traits = Traits { race, element, habitat, hp, attack, defence, ability, emoji, image };
        let changes = Box::new(Changes { name, traits, ready });
        Command::Creature(Creature::Edit { creature, changes })
    };
    answer_with_file(ctx, image, command).await
}

#[poise::command(slash_command, rename = "delete")]
async fn creature_delete(ctx: Context<'_>, #[autocomplete = "creatures"] creature: String) -> Done {
    answer(ctx, Command::Creature(Creature::Delete { creature })).await
}

#[poise::command(slash_command, subcommands("team_rename", "team_delete"))]
async fn team(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command, rename = "rename")]
async fn team_rename(
    ctx: Context<'_>,
    #[autocomplete = "teams"] team: String,
    name: String,
) -> Done {
    answer(ctx, Command::Team(Team::Rename { team, name })).await
}

#[poise::command(slash_command, rename = "delete")]
async fn team_delete(ctx: Context<'_>, #[autocomplete = "teams"] team: String) -> Done {
    answer(ctx, Command::Team(Team::Delete { team })).await
}

#[poise::command(slash_command, subcommands("battle_list", "battle_end"))]
async fn battle(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command, rename = "list")]
async fn battle_list(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Battle(Battle::List)).await
}

#[poise::command(slash_command, rename = "end")]
async fn battle_end(ctx: Context<'_>, #[autocomplete = "battles"] battle: String) -> Done {
    answer(ctx, Command::Battle(Battle::End { battle })).await
}

#[poise::command(slash_command)]
async fn season(ctx: Context<'_>, #[min = 1] archive: Option<i64>) -> Done {
    answer(ctx, Command::Season { archive }).await
}

#[poise::command(slash_command, subcommands("fight_void"))]
async fn fight(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command, rename = "void")]
async fn fight_void(ctx: Context<'_>, #[autocomplete = "fights"] fight: String) -> Done {
    answer(ctx, Command::Fight(Fight::Void { fight })).await
}

#[poise::command(slash_command)]
async fn setup(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Setup).await
}

#[poise::command(slash_command)]
async fn restore(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Restore).await
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
async fn settings(
    ctx: Context<'_>,
    language: Option<Preference>,
    moderator_role: Option<Role>,
    uploads: Option<bool>,
    private_runs: Option<bool>,
    monthly_seasons: Option<bool>,
    open_cups: Option<bool>,
    #[channel_types("Text", "News", "PublicThread")] channel: Option<serenity::all::ChannelId>,
    ping_role: Option<Role>,
    #[channel_types("Text", "News", "PublicThread", "PrivateThread")] log_channel: Option<
        serenity::all::ChannelId,
    >,
    news: Option<bool>,
    sightings: Option<bool>,
    trading: Option<bool>,
) -> Done {
    let [moderator_role, ping_role] =
        [moderator_role, ping_role].map(|it| it.map(|role| RoleId(role.id.get())));
    let [channel, log_channel] = [channel, log_channel].map(|it| it.map(|id| ChannelId(id.get())));
    let changes = Settings {
        language,
        moderator_role,
        uploads,
        private_runs,
        monthly_seasons,
        open_cups,
        channel,
        ping_role,
        log_channel,
        news,
        sightings,
        trading,
    };
    answer(ctx, Command::Settings(changes)).await
}

#[poise::command(slash_command)]
async fn log(ctx: Context<'_>) -> Done {
    answer(ctx, Command::Log).await
}
