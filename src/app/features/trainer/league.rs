//! The league: leaders in order, and a badge, coins and a prize for the first victory over each.

use super::start;
use crate::api::{Answer, Card, Frame};
use crate::app::battles::trainer::Rival;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, badges};
use crate::content::{Entry, Key, Leader};
use crate::rules::adventure::levels;
use crate::rules::trainer::Format;
use crate::session::trainer::Computer;
use crate::store::trainers::{self, Badge};
use crate::store::{self, Conn, Team};
use crate::view::trainer::league::{self as screens, Standing};
use crate::view::trainer::refusal::Refused;

pub async fn show(request: &PlayerRequest<'_>) -> Outcome {
    Ok(Answer::Card(ladder(&mut *request.read().await?, request).await?))
}

async fn ladder(conn: &mut Conn, request: &PlayerRequest<'_>) -> store::Result<Card> {
    let badges = trainers::badges(conn, request.player.id).await?;
    let next = next_leader(&badges);
    let standing = |leader| match badges.iter().find(|badge| badge.leader == leader) {
        Some(badge) if badge.prize_owed => Standing::Owed,
        Some(_) => Standing::Beaten,
        None if next == Some(leader) => Standing::Next,
        None => Standing::Locked,
    };
    let standings: Vec<_> = Leader::all().map(|leader| (leader, standing(leader))).collect();
    Ok(screens::ladder(request.language, &standings))
}

fn next_leader(badges: &[Badge]) -> Option<Key<Leader>> {
    Leader::all().find(|&leader| badges.iter().all(|badge| badge.leader != leader))
}

pub async fn challenge(request: &PlayerRequest<'_>, leader: Key<Leader>) -> Outcome {
    let mut change = request.change().await?;
    let frame = face(&mut change, request, leader, None).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}

/// Begins a battle with a leader whom the caller has beaten, or is due and fit to meet.
pub async fn face(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    leader: Key<Leader>,
    team: Option<Team>,
) -> Outcome<Frame> {
    let level = levels::level_at(request.player.exp);
    match next_leader(&trainers::badges(change, request.player.id).await?) {
        Some(next) if next < leader => Err(Refused::Locked(next).into()),
        Some(next) if next == leader && level < leader.level => {
            Err(Refused::TooGreen { leader, level }.into())
        }
        next => {
            let computer =
                if next.is_none() { Computer::Rematch(leader) } else { Computer::Leader(leader) };
            start::against(change, request, Rival::Computer(computer), Format::Own, team).await
        }
    }
}

/// The team that a leader would field against the caller.
pub async fn scout(request: &PlayerRequest<'_>, leader: Key<Leader>) -> Outcome {
    let badges = trainers::badges(&mut *request.read().await?, request.player.id).await?;
    Ok(Answer::Card(screens::team(request.language, leader, next_leader(&badges).is_none())))
}

pub async fn claim(request: &PlayerRequest<'_>) -> Outcome {
    let mut change = request.change().await?;
    let mut lines = Vec::new();
    for badge in trainers::badges(&mut change, request.player.id).await? {
        if !badge.prize_owed {
            continue;
        }
        if badges::hand_over(&mut change, &request.player, badge.leader).await? {
            lines.push(screens::claimed(request.language, badge.leader));
        } else if lines.is_empty() {
            return Err(Refused::NoRoom.into());
        }
    }
    let card = ladder(&mut change, request).await?.lines(lines);
    change.commit().await?;
    Ok(Answer::Replace(card))
}
