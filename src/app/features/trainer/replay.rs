//! What a finished battle still offers: its replay, and a rematch.

use crate::app::battles::trainer::Rival;
use crate::rules::Side;
use crate::rules::rating::record::Stakes;
use std::time::Duration;

use super::{challenge, league, start};
use crate::api::{Answer, FightId, Language, PlaybackId};
use crate::app::battles::challenge::Invitee;
use crate::app::runtime::playbacks::PlaybackKind;
use crate::app::shared::fights::reading;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::rating::record::{Kind, StandIn};
use crate::session::fight_log::TrainerLog;
use crate::session::trainer::{Computer, replay};
use crate::store::Conn;
use crate::store::fights::{self, Corner};
use crate::view::records::{self as history, Fight};
use crate::view::trainer::refusal::Refused;
use crate::view::trainer::replay::Replay;

/// How long after a battle its rival is taken to be still looking at it.
const STILL_WATCHING: Duration = Duration::from_mins(2);

pub async fn tell(request: &PlayerRequest<'_>, id: FightId) -> Outcome {
    let (language, fight, log) = load(request, id).await?;
    let turns = replay::turns(log.line_ups, &log.events);
    let (player, channel) = (request.player.id, request.caller.channel);
    let playback = request.runtime.playbacks.reserve(player, channel, PlaybackKind::Replay)?;
    let replay = Replay { language, fight: &fight, turns: &turns };
    let (steps, last) = (replay.steps(playback.id), replay.last());
    Ok(Answer::Update(playback.play(steps, last)))
}

pub async fn skip(request: &PlayerRequest<'_>, id: FightId, playback: PlaybackId) -> Outcome {
    let (language, fight, log) = load(request, id).await?;
    let turns = replay::turns(log.line_ups, &log.events);
    let last = Replay { language, fight: &fight, turns: &turns }.last().card;
    Ok(request.runtime.playbacks.skip(
        (playback, PlaybackKind::Replay),
        request.player.id,
        request.caller.channel,
        last,
    ))
}

async fn load(request: &PlayerRequest<'_>, id: FightId) -> Outcome<(Language, Fight, TrainerLog)> {
    let mut conn = request.read().await?;
    let (fight, log) = reading::replay(&mut conn, request, id, &[Kind::Trainer]).await?;
    Ok((request.language, fight, log))
}

/// The same rival again, with the same team if it still exists. It takes the message of the last
/// battle, unless the rival has to be mentioned, which only a new message does.
pub async fn rematch(request: &PlayerRequest<'_>, id: FightId) -> Outcome {
    let mut change = request.change().await?;
    let (side, own, rival) = corners(&mut change, request, id).await?;
    let team = match own.team {
        Some(team) => request.here(&mut change).team(team).await?,
        None => None,
    };
    let fight = request.here(&mut change).fight(id).await?.ok_or(history::Refused::NoSuchFight)?;
    let (format, is_against_double) =
        (fight.format, fight.stakes == Stakes::Double && side == Side::Home);
    let is_watching = rival.as_ref().is_some_and(|it| it.stand_in.is_some())
        || is_against_double
        || (fight.stakes != Stakes::Double && change.now.since(fight.ended_at) < STILL_WATCHING);
    let sparring = match rival.as_ref().and_then(|it| it.team) {
        Some(team) => request.here(&mut change).team(team).await?,
        None => None,
    };
    let frame = match rival.map(|rival| (rival.player, rival.stand_in)) {
        Some((Some(player), _)) if is_against_double => {
            start::double(&mut change, request, player, team).await?
        }
        Some((Some(player), _)) => {
            let player =
                request.here(&mut change).player(player).await?.ok_or(Refused::Unavailable)?;
            challenge::issue(&mut change, request, Invitee::Player(player), format, team).await?
        }
        Some((_, Some(StandIn::Computer(level)))) => {
            let rival = match sparring {
                Some(theirs) => Rival::Sparring(level, theirs.into()),
                None => Rival::Computer(Computer::Level(level)),
            };
            start::against(&mut change, request, rival, format, team).await?
        }
        Some((_, Some(StandIn::Leader(leader)))) => {
            league::face(&mut change, request, leader, team).await?
        }
        _ => return Err(Refused::Unavailable.into()),
    };
    change.commit().await?;
    Ok(if is_watching { Answer::Update(frame) } else { Answer::Post(frame) })
}

/// The caller's side and corner of a fight, and their rival's unless they have been erased.
async fn corners(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: FightId,
) -> Outcome<(Side, Corner, Option<Corner>)> {
    let (Kind::Trainer, own) = reading::own_corner(conn, request, id).await? else {
        return Err(history::Refused::NoSuchFight.into());
    };
    let (side, own) = own.ok_or(Refused::Spectator)?;
    Ok((side, own, fights::corner(conn, (id, side.rival())).await?))
}
