//! `/battle`: bringing a board back, or beginning against the computer.

use super::challenge::{self, Invitee};
use super::line_up::{self, Roster};
use super::stored::Bout;
use crate::api::{Answer, Frame, Person};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, team};
use crate::content::Difficulty;
use crate::rules::trainer::Battle;
use crate::rules::{Side, Sides};
use crate::session::trainer::{Computer, Pinned, Session};
use crate::store::Conn;
use crate::store::battles::{self, Kind, Row};
use crate::store::teams::{self, Team};
use crate::view::trainer::board;
use crate::view::trainer::refusal::Refused;

pub async fn battle(
    visit: &Visit<'_>,
    opponent: Option<Person>,
    team: Option<&str>,
    difficulty: Option<Difficulty>,
) -> Outcome {
    let mut change = visit.change().await?;
    if let Some(row) = battles::of_player(&mut change, visit.player.id, Kind::Trainer).await? {
        return bring_here(change, visit, row).await;
    }
    let team = match team {
        Some(typed) => Some(team::find_own(&mut change, visit, Some(typed)).await?),
        None => None,
    };
    let frame = match (opponent, difficulty) {
        (Some(_), Some(_)) => return Err(Refused::DifficultyForPerson.into()),
        (Some(person), None) => {
            let invitee = Invitee::named(&mut change, visit, &person).await?;
            challenge::issue(&mut change, visit, invitee, team).await?
        }
        (None, difficulty) => {
            let computer = Computer::Level(difficulty.unwrap_or_default());
            against(&mut change, visit, computer, team).await?
        }
    };
    change.commit().await?;
    Ok(Answer::Post(frame))
}

pub async fn resume(visit: &Visit<'_>) -> Outcome {
    let mut change = visit.change().await?;
    let row = battles::of_player(&mut change, visit.player.id, Kind::Trainer).await?;
    bring_here(change, visit, row.ok_or(Refused::Finished)?).await
}

/// A running clock runs on, or moving the board would be a way to stall. A trainer who is awaited
/// and may not move it is given their controls in private, so that they can always choose.
async fn bring_here(mut change: Change<'_>, visit: &Visit<'_>, row: Row) -> Outcome {
    let mut bout = Bout::read(&mut change, row).await?;
    let (side, channel) = (bout.side_of(visit.player.id)?, bout.header.channel);
    if channel != visit.caller.channel {
        match bout.session.move_board(side) {
            Ok(()) => bout.take_to(&mut change, side, visit.caller.channel),
            Err(Pinned::ForRival) => return Err(Refused::RivalChoosing(channel).into()),
            Err(Pinned::MovedOnce) => {
                return Ok(Answer::Card(board::afar(bout.live(visit.language), side, channel)));
            }
        }
    }
    let frame = bout.save(&mut change, Vec::new()).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}

pub async fn against(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    computer: Computer,
    team: Option<Team>,
) -> Outcome<Frame> {
    let team = check_fit(change, visit, team).await?;
    challenge::withdraw(change, visit.player.id).await?;

    let mut dice = visit.app.dice();
    let person = Roster::person(change, &visit.player, team.as_ref(), &mut dice).await?;
    let rosters = Sides::new(person, Roster::computer(computer, &mut dice));
    let battle = Battle::new(rosters.as_ref().map(|it| it.fighters), dice);
    let session = Session::against(computer, battle, change.now);

    let (server, channel) = (visit.caller.server, visit.caller.channel);
    let header = battles::create(change, server, channel, Kind::Trainer, &session).await?;
    for side in Side::BOTH {
        rosters[side].enter(change, header.id, side).await?;
    }
    Ok(Bout::mustered(change, header, session).await?.save(change, Vec::new()).await?)
}

/// The team that the caller brings, if both they and it are free to battle.
pub async fn check_fit(
    conn: &mut Conn,
    visit: &Visit<'_>,
    named: Option<Team>,
) -> Outcome<Option<Team>> {
    if battles::is_busy(conn, visit.player.id, Kind::Trainer).await? {
        return Err(Refused::Busy.into());
    }
    let team = line_up::or_active(conn, visit.player.id, named).await?;
    if let Some(team) = team.as_ref().filter(|team| !line_up::is_fit(team)) {
        let members = teams::members(conn, team.id).await?;
        return Err(team::resting(&members, &visit.player).into());
    }
    Ok(team)
}
