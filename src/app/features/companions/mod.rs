//! Choosing companions, evolving creatures, and sending the others on errands.

mod choosing;
mod errands;
mod evolving;
#[cfg(test)]
mod tests;

use crate::api::Answer;
use crate::api::companions::{Command, Press};
use crate::app::shared::creatures::finding::Which::{Pressed, Typed};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::view::companions::Refused;

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    let card = match command {
        Command::Companions { first: None, second: None, third: None } => {
            choosing::show(request, 1).await
        }
        Command::Companions { first, second, third } => {
            let typed = (0..).zip([&first, &second, &third]);
            let wanted = typed.filter_map(|(place, name)| Some((place, Typed(name.as_deref()?))));
            choosing::choose(request, &Vec::from_iter(wanted)).await
        }
        Command::Errands { creature: None, habitat: None, hours: None } => {
            errands::show(request, 1).await
        }
        Command::Errands { creature: None, .. } => Err(Refused::NobodyNamed.into()),
        Command::Errands { creature: Some(name), habitat, hours: None } => {
            errands::plan(request, Typed(&name), habitat).await
        }
        Command::Errands { creature: Some(name), habitat, hours: Some(hours) } => {
            errands::send(request, Typed(&name), habitat, hours).await
        }
    };
    card.map(Answer::Card)
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    let card = match press {
        Press::Open => return choosing::show(request, 1).await.map(Answer::Card),
        Press::Errands => return errands::show(request, 1).await.map(Answer::Card),
        Press::Page(page) => choosing::show(request, page).await,
        Press::Place(place, page) => choosing::offer(request, place, page).await,
        Press::Choose(place, id) => choosing::choose(request, &[(place, Pressed(id))]).await,
        Press::Reset => choosing::reset(request).await,
        Press::Forms(id) => evolving::ask(request, id).await,
        Press::Evolve(id, form) => evolving::evolve(request, id, form).await,
        Press::ErrandsPage(page) => errands::show(request, page).await,
        Press::Plan(id, habitat) => errands::plan(request, Pressed(id), habitat).await,
        Press::Send(id, habitat, hours) => {
            errands::send(request, Pressed(id), Some(habitat), hours.into()).await
        }
        Press::AskRecall(id) => errands::ask_recall(request, id).await,
        Press::Recall(id, left_at) => errands::recall(request, id, left_at).await,
    };
    card.map(Answer::Replace)
}
