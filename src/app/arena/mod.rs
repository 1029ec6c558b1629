//! Duels: sending a creature or a team in, and telling what came of it.

mod entrants;
#[cfg(test)]
mod tests;

use super::records::{self, Finished};
use super::sessions::Change;
use super::shows::{self, Stage};
use super::{Outcome, Visit};
use crate::api::arena::{Command, Duel, Press};
use crate::api::{Answer, FightId};
use crate::rules::rating::record::Kind;
use crate::rules::{Sides, arena};
use crate::store::creatures::CreatureId;
use crate::store::teams::TeamId;
use crate::store::{self, Conn, servers};
use crate::view::arena::{Events, Telling};
use entrants::{Pick, Squad};

const DUELS: &[Kind] = &[Kind::Solo, Kind::Team];

pub async fn command(visit: &Visit<'_>, Command::Duel(duel): Command) -> Outcome {
    let pick = match duel {
        Duel::Solo { creature } => creature.map_or(Pick::Creature(None), Pick::NamedCreature),
        Duel::Team { team } => team.map_or(Pick::Team(None), Pick::NamedTeam),
    };
    fight(visit, pick).await
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::Solo(creature) => fight(visit, Pick::Creature(creature.map(CreatureId))).await,
        Press::Team(team) => fight(visit, Pick::Team(team.map(TeamId))).await,
        Press::Again(id) => {
            let pick = Pick::as_in(&mut *visit.read().await?, visit, id).await?;
            fight(visit, pick).await
        }
        Press::Result(id, show) => {
            let telling = telling(&mut *visit.read().await?, visit, id).await?;
            Ok(shows::skip(visit, show, telling.verdict().card))
        }
        Press::Replay(id) => {
            let telling = telling(&mut *visit.read().await?, visit, id).await?;
            Ok(tell(shows::reserve(visit, shows::Kind::Replay)?, &telling.replayed()))
        }
    }
}

/// Fights a duel and stores it, and only then begins to tell it.
async fn fight(visit: &Visit<'_>, pick: Pick) -> Outcome {
    let stage = shows::reserve(visit, shows::Kind::Premiere)?;
    let mut change = visit.change().await?;
    let id = settle(&mut change, visit, pick).await?;
    let telling = telling(&mut change, visit, id).await?;
    change.commit().await?;
    Ok(tell(stage, &telling))
}

async fn settle(change: &mut Change<'_>, visit: &Visit<'_>, pick: Pick) -> Outcome<FightId> {
    let (mut dice, kind) = (visit.app.dice(), pick.kind());
    let home = pick.squad(change, visit, &mut dice).await?;
    let away = home.draw_opponent(change, visit, &mut dice).await?;
    let squads = Sides::new(home, away);
    let line_ups = squads.as_ref().map(|squad| squad.fighters.clone());
    let duel = match (line_ups.home.as_slice(), line_ups.away.as_slice()) {
        (&[home], &[away]) => arena::solo(Sides::new(home, away), &mut dice),
        (home, away) => arena::teams(Sides::new(home, away), &mut dice)
            .map_err(|_| store::Error::Inconsistent("a team's size is not that of its line-up"))?,
    };
    let entrants = squads.map(|Squad { entrant, .. }| entrant);
    let contenders = entrants.as_ref().map(|entrant| entrant.contender);
    let finished = Finished {
        server: visit.caller.server,
        kind,
        stakes: records::stakes(change, kind, contenders).await?,
        entrants,
        winner: duel.verdict.winner,
        events: &Events { line_ups, duel },
    };
    Ok(records::record(change, finished).await?.id)
}

async fn telling(conn: &mut Conn, visit: &Visit<'_>, id: FightId) -> Outcome<Telling> {
    let (fight, events) = records::replay(conn, visit, id, DUELS).await?;
    let language = servers::settings(conn, visit.caller.server).await?.language;
    Ok(Telling::new(language, fight, events))
}

fn tell(stage: Stage, telling: &Telling) -> Answer {
    let steps = telling.steps(stage.number);
    stage.tell(steps, telling.verdict())
}
