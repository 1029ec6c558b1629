//! Reasons to come back: the daily reward with its quests, the shop and the bestiary.

mod bestiary;
mod daily;
mod shop;
#[cfg(test)]
mod tests;

use super::{Call, Outcome, Visit};
use crate::api::progress::{Command, Lookup, Press};
use crate::api::{Answer, Suggestion};
pub use bestiary::acquire;
pub use daily::{count_deed, quest_news};

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    Ok(Answer::Card(match command {
        Command::Daily => daily::claim(visit).await?,
        Command::Shop { item, quantity } => shop::typed(visit, item, quantity).await?,
        Command::Bestiary { species: None } => bestiary::page(visit, 1).await?,
        Command::Bestiary { species: Some(typed) } => bestiary::typed(visit, &typed).await?,
    }))
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::Daily => daily::claim(visit).await.map(Answer::Card),
        Press::Shop => shop::typed(visit, None, None).await.map(Answer::Card),
        Press::Bestiary => bestiary::page(visit, 1).await.map(Answer::Card),
        Press::Buy(ware, purchases) => {
            shop::pressed(visit, ware, purchases).await.map(Answer::Replace)
        }
        Press::BestiaryPage(page) => bestiary::page(visit, page).await.map(Answer::Replace),
        Press::Species(species) => bestiary::entry(visit, species).await.map(Answer::Replace),
    }
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    Ok(match lookup {
        Lookup::Wares => suggest_to_anyone(visit, lookup, typed),
        Lookup::KnownSpecies => Suggestion::matching(typed, bestiary::suggestions(visit).await?),
    })
}

/// The suggestions that need no player.
pub fn suggest_to_anyone(call: &Call<'_>, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
    match lookup {
        Lookup::Wares => Suggestion::matching(typed, shop::suggestions(call.language)),
        Lookup::KnownSpecies => Vec::new(),
    }
}
