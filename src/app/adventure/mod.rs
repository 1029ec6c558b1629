//! Adventures, solo and in parties.

mod leaving;
mod lookups;
mod moves;
mod party;
mod rewards;
mod saves;
mod start;
mod stored;
mod targets;
#[cfg(test)]
pub(super) mod tests;
mod withdraw;

use super::{Outcome, Visit, player};
use crate::api::adventure::{Command, Control, Press};
use crate::api::{Answer, BattleId, Card};
use crate::view::adventure::log;
use crate::view::adventure::refusal::Refused;
pub use lookups::suggest;
pub use moves::{resume, tick, wake};
pub use stored::Adventure;
use targets::Order;
pub use withdraw::withdraw;

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    match command {
        Command::Start { mode, name } => start::start(visit, mode, name.as_deref()).await,
        Command::Attack { target } => moves::typed(visit, Order::Attack, target).await,
        Command::Cure { target } => moves::typed(visit, Order::Cure, target).await,
        Command::Cast { spell, target } => moves::typed(visit, Order::Cast(spell), target).await,
        Command::Use { item, target } => moves::typed(visit, Order::Use(item), target).await,
        Command::Tame { target } => moves::typed(visit, Order::Tame, target).await,
        Command::Guard => moves::typed(visit, Order::Guard, None).await,
        Command::Flee => leaving::flee(visit).await,
        Command::Stats => lookups::stats(visit).await.map(Answer::Card),
        Command::List(list) => lookups::list(visit, list).await.map(Answer::Card),
        Command::Bag => lookups::bag(visit).await.map(Answer::Card),
        Command::Save { slot, file } => saves::save(visit, slot, file).await.map(Answer::Card),
        Command::Load { slot, file } => saves::load(visit, slot, file).await,
    }
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::Board(id, prompt, control) => on_board(visit, id, prompt, control).await,
        Press::Start(mode) => start::start(visit, mode, None).await,
        Press::LeaveParty(id) => leaving::from_card(visit, id, None).await,
        Press::Quit(id, stake) => leaving::from_card(visit, id, Some(stake)).await,
        Press::LogPage(id, page) => log_page(visit, id, page).await.map(Answer::Replace),
        Press::PlayersPage(page) => {
            player::list(visit, &mut *visit.read().await?, page).await.map(Answer::Replace)
        }
        Press::Drop(id, prompt, seat) => party::drop_hero(visit, id, prompt, seat).await,
        Press::SaveOver(slot) => saves::replace(visit, slot, None).await.map(Answer::Replace),
        Press::Replace(slot, exp, round) => {
            saves::replace(visit, slot, Some((exp, round))).await.map(Answer::Replace)
        }
        Press::Load(origin) => saves::load_pressed(visit, origin, None).await,
        Press::LoadAnyway(origin, exp) => saves::load_pressed(visit, origin, Some(exp)).await,
    }
}

async fn on_board(visit: &Visit<'_>, id: BattleId, prompt: u32, control: Control) -> Outcome {
    match control {
        Control::Act(choice) => moves::pressed(visit, id, prompt, choice).await,
        Control::CancelAim => moves::cancel_aim(visit, id, prompt).await,
        Control::Skip => moves::skip(visit, id, prompt).await,
        Control::Next => start::next(visit, id, prompt).await,
        Control::Join => party::join(visit, id).await,
        Control::Flee | Control::Leave => leaving::from_board(visit, id).await,
        Control::Drop => party::ask_to_drop(visit, id, prompt).await,
        Control::Log => log_page(visit, id, 1).await.map(Answer::Card),
        Control::Save => saves::save_pressed(visit, id, prompt).await.map(Answer::Card),
        Control::Undo => saves::undo_pressed(visit, id, prompt).await,
    }
}

/// Anyone who can see a board may read its log.
async fn log_page(visit: &Visit<'_>, id: BattleId, page: u32) -> Outcome<Card> {
    let adventure = Adventure::get(&mut *visit.read().await?, visit, id).await?;
    Ok(log::page(adventure.ok_or(Refused::Finished)?.run(visit.language), page))
}
