//! Trainer battles, against people and the computer, and the league.

mod access;
mod challenge;
mod draft;
mod league;
mod lobby;
mod moves;
mod replay;
mod start;
#[cfg(test)]
mod tests;

use crate::api::trainer::{Battle, Format, Opponent};
use crate::api::trainer::{Command, Press};
use crate::api::{Answer, BattleId, Card};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::view::trainer::{Ongoing, log, more};
use moves::Source;

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    match command {
        Command::Battle(options) => start::battle(request, options).await,
        Command::League => league::show(request).await,
    }
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    match press {
        Press::Quick => start::battle(request, Battle::default()).await,
        Press::Computer(level) => {
            start::pressed(request, Format::Own, Opponent::Computer(level)).await
        }
        Press::Rivals(page) => lobby::of_format(request, Format::Own, page).await.map(Answer::Card),
        Press::Lobby(format, page) => {
            lobby::of_format(request, format, page).await.map(Answer::Card)
        }
        Press::Friendlies(page) => lobby::friendlies(request, page).await.map(Answer::Card),
        Press::Challenge(player) => {
            start::pressed(request, Format::Own, Opponent::Player(player)).await
        }
        Press::Begin(format, opponent) => start::pressed(request, format, opponent).await,
        Press::Double(player) => start::double_pressed(request, player).await,
        Press::Spar(team) => start::spar_pressed(request, team).await,
        Press::Pick(id, place) => draft::pick(request, id, place.into()).await,
        Press::Pool(id, page) => draft::pool(request, id, page).await,
        Press::Resume => start::resume(request).await,
        Press::Accept(id) => challenge::accept(request, id).await,
        Press::Decline(id) => challenge::decline(request, id).await,
        Press::Choose(id, prompt, side, choice) => {
            moves::choose(request, id, prompt, side, choice, Source::Board).await
        }
        Press::Afar(id, prompt, side, choice) => {
            moves::choose(request, id, prompt, side, choice, Source::PrivateCard).await
        }
        Press::Flee(id) => moves::ask_to_surrender(request, id).await,
        Press::Surrender(id) => moves::surrender(request, id).await,
        Press::More(id) => {
            let battle = access::get(&mut *request.read().await?, request, id).await?;
            Ok(Answer::Card(more::card(
                battle.ongoing(request.language),
                battle.seating.side_of(request.player.id),
            )))
        }
        Press::Teams(id) => look(request, id, |it| more::teams(it, 1)).await.map(Answer::Card),
        Press::TeamsPage(id, page) => {
            look(request, id, |it| more::teams(it, page)).await.map(Answer::Replace)
        }
        Press::Log(id) => {
            look(request, id, |ongoing| log::page(ongoing, u32::MAX)).await.map(Answer::Card)
        }
        Press::LogPage(id, page) => {
            look(request, id, |ongoing| log::page(ongoing, page)).await.map(Answer::Replace)
        }
        Press::Rematch(fight) => replay::rematch(request, fight).await,
        Press::Replay(fight) => replay::tell(request, fight).await,
        Press::Result(fight, playback) => replay::skip(request, fight, playback).await,
        Press::League => league::show(request).await,
        Press::Leader(leader) => league::challenge(request, leader).await,
        Press::Scout(leader) => league::scout(request, leader).await,
        Press::Claim => league::claim(request).await,
    }
}

/// Anyone who can see a board may read its teams and its log.
async fn look(
    request: &PlayerRequest<'_>,
    id: BattleId,
    draw: impl FnOnce(Ongoing) -> Card,
) -> Outcome<Card> {
    let battle = access::get(&mut *request.read().await?, request, id).await?;
    Ok(draw(battle.ongoing(request.language)))
}
