//! The league: leaders in order, and a badge, coins and a prize for the first victory over each.

use super::start;
use crate::api::{Answer, Card, Frame};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, creature, progress};
use crate::content::{Entry, Key, Leader};
use crate::rules::adventure::levels;
use crate::session::trainer::Computer;
use crate::store::players::{self, Player};
use crate::store::teams::Team;
use crate::store::trainers::{self, Badge};
use crate::store::{self, Conn};
use crate::view::trainer::league::{self as screens, Award, Standing};
use crate::view::trainer::refusal::Refused;

pub async fn show(visit: &Visit<'_>) -> Outcome {
    Ok(Answer::Card(ladder(&mut *visit.read().await?, visit).await?))
}

async fn ladder(conn: &mut Conn, visit: &Visit<'_>) -> store::Result<Card> {
    let badges = trainers::badges(conn, visit.player.id).await?;
    let next = next_leader(&badges);
    let standing = |leader| match badges.iter().find(|badge| badge.leader == leader) {
        Some(badge) if badge.prize_owed => Standing::Owed,
        Some(_) => Standing::Beaten,
        None if next == Some(leader) => Standing::Next,
        None => Standing::Locked,
    };
    let standings: Vec<_> = Leader::all().map(|leader| (leader, standing(leader))).collect();
    Ok(screens::ladder(visit.language, &standings))
}

fn next_leader(badges: &[Badge]) -> Option<Key<Leader>> {
    Leader::all().find(|&leader| badges.iter().all(|badge| badge.leader != leader))
}

pub async fn challenge(visit: &Visit<'_>, leader: Key<Leader>) -> Outcome {
    let mut change = visit.change().await?;
    let frame = face(&mut change, visit, leader, None).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}

/// Begins a battle with a leader whom the caller has beaten, or is due and fit to meet.
pub async fn face(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    leader: Key<Leader>,
    team: Option<Team>,
) -> Outcome<Frame> {
    let level = levels::level_at(visit.player.exp);
    match next_leader(&trainers::badges(change, visit.player.id).await?) {
        Some(next) if next < leader => Err(Refused::Locked(next).into()),
        Some(next) if next == leader && level < leader.level => {
            Err(Refused::TooGreen { leader, level }.into())
        }
        _ => start::against(change, visit, Computer::Leader(leader), team).await,
    }
}

/// Pays for a victory over `leader`, unless it is not the first.
pub async fn award(
    change: &mut Change<'_>,
    winner: &Player,
    leader: Key<Leader>,
) -> store::Result<Option<Award>> {
    let now = change.now;
    if !trainers::add_badge(change, winner.id, leader, now).await? {
        return Ok(None);
    }
    let coins = leader.coins;
    players::add_coins(change, winner.id, coins).await?;
    let joined = hand_over(change, winner, leader).await?;
    Ok(Some(Award { leader, coins, joined }))
}

pub async fn claim(visit: &Visit<'_>) -> Outcome {
    let mut change = visit.change().await?;
    let mut lines = Vec::new();
    for badge in trainers::badges(&mut change, visit.player.id).await? {
        if !badge.prize_owed {
            continue;
        }
        if hand_over(&mut change, &visit.player, badge.leader).await? {
            lines.push(screens::claimed(visit.language, badge.leader));
        } else if lines.is_empty() {
            return Err(Refused::NoRoom.into());
        }
    }
    let card = ladder(&mut change, visit).await?.lines(lines);
    change.commit().await?;
    Ok(Answer::Replace(card))
}

/// Gives a prize that is owed. Returns whether there was room for it.
async fn hand_over(
    change: &mut Change<'_>,
    owner: &Player,
    leader: Key<Leader>,
) -> store::Result<bool> {
    let room = creature::has_room(change, owner.id).await?;
    if room {
        progress::acquire(change, owner, leader.prize, false).await?;
        trainers::settle_prize(change, owner.id, leader).await?;
    }
    Ok(room)
}
