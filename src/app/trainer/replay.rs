//! What a finished battle still offers: its replay, and a rematch.

use super::challenge::{self, Invitee};
use super::ending::Story;
use super::{league, start};
use crate::api::{Answer, FightId, Language};
use crate::app::shows::{self, Kind as Show};
use crate::app::{Outcome, Visit, records};
use crate::rules::rating::record::{Kind, StandIn};
use crate::session::trainer::{Computer, replay};
use crate::store::fights::{self, Corner};
use crate::store::{Conn, players, servers, teams};
use crate::view::records::{self as history, Fight};
use crate::view::trainer::refusal::Refused;
use crate::view::trainer::replay::Replay;

pub async fn tell(visit: &Visit<'_>, id: FightId) -> Outcome {
    let (language, fight, story) = load(visit, id).await?;
    let turns = replay::turns(story.line_ups, &story.events);
    let stage = shows::reserve(visit, Show::Replay)?;
    let replay = Replay { language, fight: &fight, turns: &turns };
    let (steps, last) = (replay.steps(stage.number), replay.last());
    Ok(stage.tell(steps, last))
}

pub async fn skip(visit: &Visit<'_>, id: FightId, show: u64) -> Outcome {
    let (language, fight, story) = load(visit, id).await?;
    let turns = replay::turns(story.line_ups, &story.events);
    Ok(shows::skip(visit, show, Replay { language, fight: &fight, turns: &turns }.last().card))
}

async fn load(visit: &Visit<'_>, id: FightId) -> Outcome<(Language, Fight, Story)> {
    let mut conn = visit.read().await?;
    let (fight, story) = records::replay(&mut conn, visit, id, &[Kind::Trainer]).await?;
    Ok((servers::settings(&mut conn, visit.caller.server).await?.language, fight, story))
}

/// The same rival again, with the same team if it still exists.
pub async fn rematch(visit: &Visit<'_>, id: FightId) -> Outcome {
    let mut change = visit.change().await?;
    let (own, rival) = corners(&mut change, visit, id).await?;
    let team = match own.team {
        Some(team) => teams::get(&mut change, team).await?,
        None => None,
    };
    let frame = match rival.map(|rival| (rival.player, rival.stand_in)) {
        Some((Some(player), _)) => {
            let player = players::get(&mut change, player).await?.ok_or(Refused::Unavailable)?;
            challenge::issue(&mut change, visit, Invitee::Player(player), team).await?
        }
        Some((_, Some(StandIn::Computer(level)))) => {
            start::against(&mut change, visit, Computer::Level(level), team).await?
        }
        Some((_, Some(StandIn::Leader(leader)))) => {
            league::face(&mut change, visit, leader, team).await?
        }
        _ => return Err(Refused::Unavailable.into()),
    };
    change.commit().await?;
    Ok(Answer::Post(frame))
}

/// The caller's corner of a fight, and their rival's unless they have been erased.
async fn corners(
    conn: &mut Conn,
    visit: &Visit<'_>,
    id: FightId,
) -> Outcome<(Corner, Option<Corner>)> {
    let (Kind::Trainer, own) = records::own_corner(conn, visit, id).await? else {
        return Err(history::Refused::NoSuchFight.into());
    };
    let (side, own) = own.ok_or(Refused::Spectator)?;
    Ok((own, fights::corner(conn, (id, side.rival())).await?))
}
