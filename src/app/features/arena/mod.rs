//! Duels: sending a creature or a team in, and telling what came of it.

mod entrants;
#[cfg(test)]
mod tests;

use crate::api::PlayerId;
use crate::api::arena::{Command, Duel, Press};
use crate::api::{Answer, FightId, Frame, PlaybackId};
use crate::app::runtime::Change;
use crate::app::runtime::playbacks::{Playback, PlaybackKind};
use crate::app::shared::duels;
use crate::app::shared::fights::reading;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::rating::record::Kind;
use crate::rules::rating::record::Stakes;
use crate::rules::{Side, Sides};
use crate::store::Conn;
use crate::store::fights::{self, matchmaking};
use crate::view::arena::DuelScreens;
use entrants::{Pick, Squad};

const DUELS: &[Kind] = &[Kind::Solo, Kind::Team];

pub async fn command(request: &PlayerRequest<'_>, Command::Duel(duel): Command) -> Outcome {
    let (pick, against) = match duel {
        Duel::Solo { creature, against } => {
            (creature.map_or(Pick::Creature(None), Pick::NamedCreature), against)
        }
        Duel::Team { team, against } => (team.map_or(Pick::Team(None), Pick::NamedTeam), against),
    };
    let friend = match against {
        Some(person) => Some(request.find_player(&mut *request.read().await?, &person).await?.id),
        None => None,
    };
    fight(request, pick, friend).await.map(Answer::Post)
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    match press {
        Press::Solo(creature) => {
            fight(request, Pick::Creature(creature), None).await.map(Answer::Post)
        }
        Press::Team(team) => fight(request, Pick::Team(team), None).await.map(Answer::Post),
        Press::SoloAgainst(friend) => {
            fight(request, Pick::Creature(None), Some(friend)).await.map(Answer::Post)
        }
        Press::TeamAgainst(friend) => {
            fight(request, Pick::Team(None), Some(friend)).await.map(Answer::Post)
        }
        Press::Again(id) => again(request, id).await,
        Press::Result(id, playback) => skip(request, id, (playback, PlaybackKind::First)).await,
        Press::ReplayResult(id, playback) => {
            skip(request, id, (playback, PlaybackKind::Replay)).await
        }
        Press::Replay(id) => {
            let screens =
                screens(&mut *request.read().await?, request, id, PlaybackKind::Replay).await?;
            Ok(Answer::Update(tell(reserve(request, PlaybackKind::Replay)?, &screens)))
        }
    }
}

/// The duel takes the message of the last, if that was the caller's own.
async fn again(request: &PlayerRequest<'_>, id: FightId) -> Outcome {
    let mut conn = request.read().await?;
    let (kind, own) = reading::own_corner(&mut conn, request, id).await?;
    let began_it = matches!(own, Some((Side::Home, _)));
    let pick = Pick::as_in(&mut conn, id, kind, own).await?;
    let stakes = request.here(&mut conn).fight(id).await?.map(|fight| fight.stakes);
    let rival = fights::corner(&mut conn, (id, Side::Away)).await?.and_then(|it| it.player);
    drop(conn);
    fight(request, pick, rival.filter(|_| began_it && stakes == Some(Stakes::Double)))
        .await
        .map(if began_it { Answer::Update } else { Answer::Post })
}

async fn skip(
    request: &PlayerRequest<'_>,
    id: FightId,
    playback: (PlaybackId, PlaybackKind),
) -> Outcome {
    let screens = screens(&mut *request.read().await?, request, id, playback.1).await?;
    let (player, channel) = (request.player.id, request.caller.channel);
    Ok(request.runtime.playbacks.skip(playback, player, channel, screens.verdict().card))
}

/// Fights a duel and stores it, and only then begins to tell it.
async fn fight(
    request: &PlayerRequest<'_>,
    pick: Pick,
    friend: Option<PlayerId>,
) -> Outcome<Frame> {
    let playback = reserve(request, PlaybackKind::First)?;
    let mut change = request.change().await?;
    let id = settle(&mut change, request, pick, friend).await?;
    let screens = screens(&mut change, request, id, PlaybackKind::First).await?;
    change.commit().await?;
    Ok(tell(playback, &screens))
}

async fn settle(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    pick: Pick,
    friend: Option<PlayerId>,
) -> Outcome<FightId> {
    let (mut dice, kind) = (request.runtime.dice(), pick.kind());
    let mut home = pick.squad(change, request, &mut dice).await?;
    let (away, stakes) = match friend {
        Some(friend) => (home.meet(change, request, friend, &mut dice).await?, Stakes::Double),
        None => {
            matchmaking::set_in_arena(change, request.player.id, true).await?;
            home.draw_opponent(change, request, &mut dice).await?
        }
    };
    let sides = Sides::new(home, away).map(|Squad { entrant, fighters, .. }| (entrant, fighters));
    Ok(duels::fight(change, request.server(), (kind, stakes), sides, &mut dice).await?.0)
}

async fn screens(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: FightId,
    kind: PlaybackKind,
) -> Outcome<DuelScreens> {
    let (fight, events) = reading::replay(conn, request, id, DUELS).await?;
    Ok(match kind {
        PlaybackKind::First => {
            DuelScreens::new(request.shared_language(conn).await?, fight, events)
        }
        PlaybackKind::Replay => DuelScreens::new(request.language, fight, events).replayed(),
    })
}

fn tell(playback: Playback, screens: &DuelScreens) -> Frame {
    let steps = screens.steps(playback.id);
    playback.play(steps, screens.verdict())
}

fn reserve(request: &PlayerRequest<'_>, kind: PlaybackKind) -> Outcome<Playback> {
    Ok(request.runtime.playbacks.reserve(request.player.id, request.caller.channel, kind)?)
}
