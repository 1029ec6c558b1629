//! Duels: sending a creature or a team in, and telling what came of it.

mod entrants;
#[cfg(test)]
mod tests;

use crate::api::arena::{Command, Duel, Press};
use crate::api::{Answer, FightId, Frame, PlaybackId};
use crate::app::runtime::Change;
use crate::app::runtime::playbacks::{Playback, PlaybackKind};
use crate::app::shared::fights::reading;
use crate::app::shared::fights::recording::{self, Finished};
use crate::app::shared::outcomes::{self, Origin};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::rating::record::Kind;
use crate::rules::{Side, Sides, arena};
use crate::session::fight_log::DuelLog;
use crate::store::{self, Conn};
use crate::view::arena::DuelScreens;
use entrants::{Pick, Squad};

const DUELS: &[Kind] = &[Kind::Solo, Kind::Team];

pub async fn command(request: &PlayerRequest<'_>, Command::Duel(duel): Command) -> Outcome {
    let pick = match duel {
        Duel::Solo { creature } => creature.map_or(Pick::Creature(None), Pick::NamedCreature),
        Duel::Team { team } => team.map_or(Pick::Team(None), Pick::NamedTeam),
    };
    fight(request, pick).await.map(Answer::Post)
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    match press {
        Press::Solo(creature) => fight(request, Pick::Creature(creature)).await.map(Answer::Post),
        Press::Team(team) => fight(request, Pick::Team(team)).await.map(Answer::Post),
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
    drop(conn);
    fight(request, pick).await.map(if began_it { Answer::Update } else { Answer::Post })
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
async fn fight(request: &PlayerRequest<'_>, pick: Pick) -> Outcome<Frame> {
    let playback = reserve(request, PlaybackKind::First)?;
    let mut change = request.change().await?;
    let id = settle(&mut change, request, pick).await?;
    let screens = screens(&mut change, request, id, PlaybackKind::First).await?;
    change.commit().await?;
    Ok(tell(playback, &screens))
}

async fn settle(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    pick: Pick,
) -> Outcome<FightId> {
    let (mut dice, kind) = (request.runtime.dice(), pick.kind());
    let home = pick.squad(change, request, &mut dice).await?;
    let away = home.draw_opponent(change, request, &mut dice).await?;
    let squads = Sides::new(home, away);
    let line_ups = squads.as_ref().map(|squad| squad.fighters.clone());
    let duel = match (line_ups.home.as_slice(), line_ups.away.as_slice()) {
        (&[home], &[away]) => arena::solo(Sides::new(home, away), &mut dice),
        (home, away) => arena::teams(Sides::new(home, away), &mut dice)
            .map_err(|_| store::Error::Inconsistent("a team's size is not that of its line-up"))?,
    };
    let entrants = squads.map(|Squad { entrant, .. }| entrant);
    let contenders = entrants.as_ref().map(|entrant| entrant.contender);
    let fight = Finished {
        server: request.server(),
        kind,
        stakes: recording::stakes(change, kind, contenders).await?,
        entrants,
        winner: duel.verdict.winner,
        log: DuelLog { line_ups, duel },
    };
    Ok(outcomes::decide(change, Origin::Players, fight).await?.fight)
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
