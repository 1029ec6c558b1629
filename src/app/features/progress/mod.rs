//! Reasons to come back: the daily reward with its quests, the shop and the bestiary.

mod bestiary;
mod daily;
mod locals;
mod shop;
#[cfg(test)]
mod tests;

use crate::api::progress::{Command, Lookup, Press};
use crate::api::{Answer, Suggestion};
use crate::app::shared::{Outcome, PlayerRequest, Request};

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    Ok(Answer::Card(match command {
        Command::Daily => daily::claim(request).await?,
        Command::Shop { item, quantity } => shop::typed(request, item, quantity).await?,
        Command::Bestiary { species: None } => bestiary::overview(request).await?,
        Command::Bestiary { species: Some(typed) } => match locals::named(request, &typed).await? {
            Some(id) => locals::entry(request, id).await?,
            None => bestiary::typed(request, &typed).await?,
        },
    }))
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    match press {
        Press::Daily => daily::claim(request).await.map(Answer::Card),
        Press::Shop => shop::typed(request, None, None).await.map(Answer::Card),
        Press::Bestiary => bestiary::overview(request).await.map(Answer::Card),
        Press::ShareBestiary => bestiary::share(request).await.map(Answer::Card),
        Press::Buy(ware, purchases) => {
            shop::pressed(request, ware, purchases).await.map(Answer::Replace)
        }
        Press::BestiaryPage(page) => bestiary::page(request, page).await.map(Answer::Replace),
        Press::Locals(page) => locals::page(request, page).await.map(Answer::Replace),
        Press::Local(id) => locals::entry(request, id).await.map(Answer::Replace),
        Press::Claim => bestiary::claim(request).await.map(Answer::Replace),
        Press::Species(species) => bestiary::entry(request, species).await.map(Answer::Replace),
        Press::Facts(species) => bestiary::facts(request, species).await.map(Answer::Replace),
    }
}

pub async fn suggest(
    request: &Request<'_>,
    lookup: Lookup,
    typed: &str,
) -> Outcome<Vec<Suggestion>> {
    let offers = match (lookup, &PlayerRequest::of_known(request)) {
        (Lookup::Wares, _) => shop::suggestions(request.language),
        (Lookup::KnownSpecies, Some(request)) => {
            [locals::suggestions(request).await?, bestiary::suggestions(request).await?].concat()
        }
        (Lookup::KnownSpecies, None) => Vec::new(),
    };
    Ok(Suggestion::matching(typed, offers))
}
