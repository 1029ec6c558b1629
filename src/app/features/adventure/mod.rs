//! Adventures, solo and in parties.

mod access;
mod leaving;
mod lookups;
mod moves;
mod party;
mod saves;
mod start;
mod targets;
#[cfg(test)]
pub mod tests;

use crate::api::adventure::{Command, Control, Press};
use crate::api::{Answer, BattleId, Card};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::view::adventure::log;
pub use lookups::suggest;
use targets::Order;

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    match command {
        Command::Start { mode, name } => start::start(request, mode, name.as_deref()).await,
        Command::Attack { target } => moves::typed(request, Order::Attack, target).await,
        Command::Cure { target } => moves::typed(request, Order::Cure, target).await,
        Command::Cast { spell, target } => moves::typed(request, Order::Cast(spell), target).await,
        Command::Use { item, target } => moves::typed(request, Order::Use(item), target).await,
        Command::Tame { target } => moves::typed(request, Order::Tame, target).await,
        Command::Guard => moves::typed(request, Order::Guard, None).await,
        Command::Flee => leaving::flee(request).await,
        Command::Stats => lookups::stats(request).await.map(Answer::Card),
        Command::List(list) => lookups::list(request, list).await.map(Answer::Card),
        Command::Bag => lookups::bag(request).await.map(Answer::Card),
        Command::Save { slot, file } => saves::save(request, slot, file).await.map(Answer::Card),
        Command::Load { slot, file } => saves::load(request, slot, file).await,
    }
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    match press {
        Press::Board(id, prompt, control) => on_board(request, id, prompt, control).await,
        Press::Start(mode) => start::start(request, mode, None).await,
        Press::LeaveParty(id) => leaving::from_card(request, id, None).await,
        Press::Quit(id, stake) => leaving::from_card(request, id, Some(stake)).await,
        Press::LogPage(id, page) => log_page(request, id, page).await.map(Answer::Replace),
        Press::PlayersPage(page) => {
            lookups::players_page(request, &mut *request.read().await?, page)
                .await
                .map(Answer::Replace)
        }
        Press::Drop(id, prompt, seat) => party::drop_hero(request, id, prompt, seat).await,
        Press::SaveOver(slot) => saves::replace(request, slot, None).await.map(Answer::Replace),
        Press::Replace(slot, exp, round) => {
            saves::replace(request, slot, Some((exp, round))).await.map(Answer::Replace)
        }
        Press::Load(origin) => saves::load_pressed(request, origin, None).await,
        Press::LoadAnyway(origin, exp) => saves::load_pressed(request, origin, Some(exp)).await,
    }
}

async fn on_board(
    request: &PlayerRequest<'_>,
    id: BattleId,
    prompt: u32,
    control: Control,
) -> Outcome {
    match control {
        Control::Act(choice) => moves::pressed(request, id, prompt, choice).await,
        Control::CancelAim => moves::cancel_aim(request, id, prompt).await,
        Control::Skip => moves::skip(request, id, prompt).await,
        Control::Next => start::next(request, id, prompt).await,
        Control::Join => party::join(request, id).await,
        Control::Flee | Control::Leave => leaving::from_board(request, id).await,
        Control::Drop => party::ask_to_drop(request, id, prompt).await,
        Control::Log => log_page(request, id, 1).await.map(Answer::Card),
        Control::Save => saves::save_pressed(request, id, prompt).await.map(Answer::Card),
        Control::Undo => saves::undo_pressed(request, id, prompt).await,
    }
}

/// Anyone who can see a board may read its log.
async fn log_page(request: &PlayerRequest<'_>, id: BattleId, page: u32) -> Outcome<Card> {
    let adventure = access::get(&mut *request.read().await?, request, id).await?;
    Ok(log::page(adventure.run(request.language), page))
}
