//! Cups: creating, joining, playing, showing and cancelling them.

mod acts;
mod finding;
mod planning;
mod showing;
#[cfg(test)]
mod tests;
mod when;

pub use finding::suggest;
pub use planning::plan_named;

use crate::api::Answer;
use crate::api::cup::{Command, Press};
use crate::app::shared::{Outcome, PlayerRequest};

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    match command {
        Command::Create { name, format, starts, prize } => {
            planning::typed(request, &name, format, starts, prize).await
        }
        Command::Show { cup } => showing::typed(request, cup.as_deref()).await,
        Command::Cancel { cup } => {
            showing::cancel_typed(request, cup.as_deref()).await.map(Answer::Card)
        }
    }
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    let card = match press {
        Press::List(page) => showing::list(request, page).await,
        Press::Show(id) => showing::card(request, id).await,
        Press::Details(id, page) => showing::details(request, id, page).await,
        Press::AskCancel(id) => showing::ask_to_cancel(request, id).await,
        Press::Cancel(id) => acts::cancel(request, id).await,
        Press::Act(id, act, source) => return acts::act(request, id, act, source).await,
        Press::Plan(id, step) => return planning::step(request, id, step).await,
    };
    card.map(Answer::Card)
}
