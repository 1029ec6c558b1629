//! `/battle`: bringing a board back, or beginning against the computer.

use super::{access, challenge};
use crate::api::{Answer, Frame, Person};
use crate::app::battles::challenge::OpenChallenge;
use crate::app::battles::trainer::{self, Battle, Rival, Setup};
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, own_teams};
use crate::content::Difficulty;
use crate::session::Kind;
use crate::session::trainer::Computer;
use crate::store::{Audience, Row, Team, battles};
use crate::view::trainer::board;
use crate::view::trainer::refusal::Refused;

pub async fn battle(
    request: &PlayerRequest<'_>,
    opponent: Option<Person>,
    team: Option<&str>,
    difficulty: Option<Difficulty>,
) -> Outcome {
    let mut change = request.change().await?;
    if let Some(row) = battles::of_player(&mut change, request.player.id, Kind::Trainer).await? {
        return bring_here(change, request, row).await;
    }
    let team = match team {
        Some(typed) => Some(own_teams::find_own(&mut change, request, Some(typed)).await?),
        None => None,
    };
    let frame = match (opponent, difficulty) {
        (Some(_), Some(_)) => return Err(Refused::DifficultyForPerson.into()),
        (Some(person), None) => {
            let invitee = challenge::invitee(&mut change, request, &person).await?;
            challenge::issue(&mut change, request, invitee, team).await?
        }
        (None, difficulty) => {
            let computer = Computer::Level(difficulty.unwrap_or_default());
            against(&mut change, request, computer, team).await?
        }
    };
    change.commit().await?;
    Ok(Answer::Post(frame))
}

pub async fn resume(request: &PlayerRequest<'_>) -> Outcome {
    let mut change = request.change().await?;
    let row = battles::of_player(&mut change, request.player.id, Kind::Trainer).await?;
    bring_here(change, request, row.ok_or(Refused::Finished)?).await
}

/// A trainer who has moved the board once during this choice may not again. If they are awaited,
/// they are given their controls in private, so that they can always choose.
async fn bring_here(mut change: Change<'_>, request: &PlayerRequest<'_>, row: Row) -> Outcome {
    let mut battle = Battle::read(&mut change, row).await?;
    let side = battle.side_of(request.player.id).ok_or(Refused::Spectator)?;
    let (channel, at) = (battle.header.channel, battle.next_board(change.now));
    if channel != request.caller.channel && !battle.session.move_board(side, at) {
        return match battle.session.battle().awaits(side) {
            true => Ok(Answer::Card(board::afar(battle.ongoing(request.language), side, channel))),
            false => Err(Refused::RivalChoosing(channel).into()),
        };
    }
    access::follow_caller(&mut battle, request);
    battle.take_to(&mut change, side, request.caller.channel);
    let frame = battle.save(&mut change, Vec::new()).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}

pub async fn against(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    computer: Computer,
    team: Option<Team>,
) -> Outcome<Frame> {
    let home = access::check_fit(change, request, team).await?;
    OpenChallenge::take_back(change, request.player.id).await?;
    let (venue, away) = (request.venue(Audience::Solo), Rival::Computer(computer));
    let setup = Setup { venue, home, away, challenge: None };
    Ok(trainer::start(change, setup, request.runtime.dice()).await?)
}
