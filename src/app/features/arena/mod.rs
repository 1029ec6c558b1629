//! Duels: sending a creature or a team in, and telling what came of it.

mod entrants;
#[cfg(test)]
mod tests;

use crate::api::arena::{Command, Duel, Press};
use crate::api::{Answer, FightId};
use crate::app::runtime::Change;
use crate::app::runtime::playbacks::{Playback, PlaybackKind};
use crate::app::shared::fights::reading;
use crate::app::shared::fights::recording::{self, Finished};
use crate::app::shared::outcomes::{self, Origin};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::rating::record::Kind;
use crate::rules::{Sides, arena};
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
    fight(request, pick).await
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    match press {
        Press::Solo(creature) => fight(request, Pick::Creature(creature)).await,
        Press::Team(team) => fight(request, Pick::Team(team)).await,
        Press::Again(id) => {
            let pick = Pick::as_in(&mut *request.read().await?, request, id).await?;
            fight(request, pick).await
        }
        Press::Result(id, playback) => {
            let screens = screens(&mut *request.read().await?, request, id).await?;
            let (player, channel) = (request.player.id, request.caller.channel);
            Ok(request.runtime.playbacks.skip(playback, player, channel, screens.verdict().card))
        }
        Press::Replay(id) => {
            let screens = screens(&mut *request.read().await?, request, id).await?;
            Ok(tell(reserve(request, PlaybackKind::Replay)?, &screens.replayed()))
        }
    }
}

/// Fights a duel and stores it, and only then begins to tell it.
async fn fight(request: &PlayerRequest<'_>, pick: Pick) -> Outcome {
    let playback = reserve(request, PlaybackKind::First)?;
    let mut change = request.change().await?;
    let id = settle(&mut change, request, pick).await?;
    let screens = screens(&mut change, request, id).await?;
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
) -> Outcome<DuelScreens> {
    let (fight, events) = reading::replay(conn, request, id, DUELS).await?;
    let language = request.here(conn).settings().await?.language;
    Ok(DuelScreens::new(language, fight, events))
}

fn tell(playback: Playback, screens: &DuelScreens) -> Answer {
    let steps = screens.steps(playback.id);
    playback.play(steps, screens.verdict())
}

fn reserve(request: &PlayerRequest<'_>, kind: PlaybackKind) -> Outcome<Playback> {
    Ok(request.runtime.playbacks.reserve(request.player.id, request.caller.channel, kind)?)
}
