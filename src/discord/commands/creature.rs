//! The subcommands of `/creature`.

use serenity::all::{Attachment, User};

use super::schema::choices;
use super::{Context, Done, answer, answer_with_file, lookups, person};
use crate::api::creature::{Armour, Changes, Command, Lookup, Search, Sort, Traits, Weapon};
use crate::content::{Ability, Element, Habitat};

choices! {
    Ability => "ability",
    Armour => "creature-armour",
    Element => "element",
    Habitat => "habitat",
    Sort => "creature-sort",
    Weapon => "creature-weapon",
}
lookups! {
    pub own => Lookup::Own,
    pub any => Lookup::Any,
    names => Lookup::Names,
    catalogue => Lookup::Catalogue,
    races => Lookup::Species,
}

#[poise::command(
    slash_command,
    subcommands("add", "create", "edit", "moves", "equip", "delete", "show", "list", "search")
)]
pub async fn creature(_ctx: Context<'_>) -> Done {
    Ok(())
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "catalogue"] species: String,
    name: Option<String>,
) -> Done {
    answer(ctx, Command::Add { species, name }).await
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    name: String,
    race: Option<String>,
    element: Option<Element>,
    habitat: Option<Habitat>,
    hp: Option<i64>,
    attack: Option<i64>,
    defence: Option<i64>,
    ability: Option<Ability>,
    emoji: Option<String>,
    image: Option<Attachment>,
) -> Done {
    let command = |image| {
        let traits = Traits { race, element, habitat, hp, attack, defence, ability, emoji, image };
        Command::Create { name, traits: Box::new(traits) }
    };
    answer_with_file(ctx, image, command).await
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "own"] creature: String,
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
        Command::Edit { creature, changes: Box::new(Changes { name, traits, ready }) }
    };
    answer_with_file(ctx, image, command).await
}

#[poise::command(slash_command)]
async fn moves(ctx: Context<'_>, #[autocomplete = "own"] creature: String) -> Done {
    answer(ctx, Command::Moves { creature }).await
}

#[poise::command(slash_command)]
async fn equip(
    ctx: Context<'_>,
    #[autocomplete = "own"] creature: String,
    weapon: Option<Weapon>,
    armour: Option<Armour>,
) -> Done {
    answer(ctx, Command::Equip { creature, weapon, armour }).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "own"] creature: String) -> Done {
    answer(ctx, Command::Delete { creature }).await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "any"] creature: String) -> Done {
    answer(ctx, Command::Show { creature }).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>, sort: Option<Sort>) -> Done {
    answer(ctx, Command::List { sort }).await
}

#[expect(clippy::too_many_arguments, reason = "they are the command's options")]
#[poise::command(slash_command)]
async fn search(
    ctx: Context<'_>,
    #[autocomplete = "names"] name: Option<String>,
    #[autocomplete = "any"] code: Option<String>,
    #[autocomplete = "races"] race: Option<String>,
    element: Option<Element>,
    habitat: Option<Habitat>,
    ability: Option<Ability>,
    min_attack: Option<i64>,
    max_attack: Option<i64>,
    min_defence: Option<i64>,
    max_defence: Option<i64>,
    owner: Option<User>,
) -> Done {
    let owner = owner.map(|user| person(ctx, &user));
    let search = Search {
        name,
        code,
        race,
        element,
        habitat,
        ability,
        min_attack,
        max_attack,
        min_defence,
        max_defence,
        owner,
    };
    answer(ctx, Command::Search(Box::new(search))).await
}
