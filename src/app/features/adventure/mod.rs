//! Adventures, solo and in parties.

mod access;
mod cards;
mod leaving;
mod lookups;
mod moves;
mod panel;
mod party;
mod saves;
mod start;
mod targets;
#[cfg(test)]
pub mod tests;
mod trail;

use crate::api::adventure::{Command, Control, Press};
use crate::api::{Answer, BattleId};
use crate::app::shared::{Outcome, PlayerRequest};
pub use lookups::suggest;
use start::Wish;
use targets::Order;

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    match command {
        Command::Start { mode, name, tier, private } => {
            start::typed(request, Wish { mode, tier, private }, name.as_deref()).await
        }
        Command::Attack { target } => moves::typed(request, Order::Attack, target).await,
        Command::Cure { target } => moves::typed(request, Order::Cure, target).await,
        Command::Cast { spell, target } => moves::typed(request, Order::Cast(spell), target).await,
        Command::Use { item, target } => moves::typed(request, Order::Use(item), target).await,
        Command::Tame { target } => moves::typed(request, Order::Tame, target).await,
        Command::Guard { target } => moves::typed(request, Order::Guard, target).await,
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
        Press::Panel(id, round, own) => panel::press(request, id, round, own).await,
        Press::Start(mode) => start::pressed(request, Wish { mode, ..Wish::default() }).await,
        Press::Anew(player, mode) => start::in_place_of_ending(request, player, mode).await,
        Press::StartAt(mode, tier) => {
            let tier = Some(tier.number().into());
            start::pressed(request, Wish { mode: Some(mode), tier, private: None }).await
        }
        Press::Stats => lookups::stats(request).await.map(Answer::Card),
        Press::Bag => lookups::bag(request).await.map(Answer::Card),
        Press::Saves => saves::show(request).await.map(Answer::Card),
        Press::ShareTrail(day) => trail::share(request, day).await.map(Answer::Card),
        Press::ReplayTrail(day) => trail::replay(request, day).await,
        Press::TrailResult(day, playback) => trail::skip(request, day, playback).await,
        Press::Rules(id, page) => cards::rules(request, id, page).await.map(Answer::Replace),
        Press::LeaveParty(id) => leaving::from_card(request, id, None).await,
        Press::Quit(id, stake) => leaving::from_card(request, id, Some(stake)).await,
        Press::LogPage(id, page) => cards::log(request, id, page).await.map(Answer::Replace),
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
        Control::Log => cards::log(request, id, 1).await.map(Answer::Card),
        Control::More => cards::more(request, id).await.map(Answer::Card),
        Control::Panel => panel::open(request, id).await,
        Control::Share => cards::share(request, id).await.map(Answer::Card),
        Control::Save => saves::save_pressed(request, id, prompt).await.map(Answer::Card),
        Control::Undo => saves::undo_pressed(request, id, prompt).await,
    }
}
