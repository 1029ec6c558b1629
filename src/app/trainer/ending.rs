//! Ending a battle: into the records, or for nobody. Either way its players are free.

use serde::{Deserialize, Serialize};

use super::league;
use super::stored::Bout;
use crate::api::{Flow, Frame};
use crate::app::records::{self, Contender, Entrant, Finished};
use crate::app::sessions::{Change, frame};
use crate::rules::rating::record::Kind;
use crate::rules::trainer::{Event, LineUp, Outcome};
use crate::rules::{Side, Sides};
use crate::session::trainer::{COMPUTER, Computer, Void};
use crate::store::battles::Header;
use crate::store::{self, Conn, trainers};
use crate::view::trainer::outcome::{self, Aftermath};

/// What history keeps of a battle, to tell it again.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Story {
    pub line_ups: Sides<LineUp>,
    pub events: Vec<Event>,
}

/// Records the result, pays for it, and returns the last board.
pub async fn conclude(
    change: &mut Change<'_>,
    bout: &mut Bout,
    outcome: Outcome,
) -> store::Result<Frame> {
    let (session, winner) = (&bout.session, outcome.winner);
    let line_ups =
        Sides::from_fn(|side| session.battle().field()[side].members.map(|it| it.fighter));
    let home = entrant(change, bout, Side::Home).await?;
    let finished = Finished {
        server: bout.header.server,
        kind: Kind::Trainer,
        stakes: session.stakes(),
        entrants: Sides::new(home, entrant(change, bout, Side::Away).await?),
        winner,
        events: &Story { line_ups, events: session.events().collect() },
    };
    let recorded = records::record(change, finished).await?;

    let award = match (session.computer(), &bout.players[COMPUTER.rival()]) {
        (Some(Computer::Leader(leader)), Some(player)) if winner == Some(COMPUTER.rival()) => {
            league::award(change, player, leader).await?
        }
        _ => None,
    };
    change.close(&mut bout.header).await?;
    let aftermath = Aftermath { fight: recorded.id, ratings: recorded.ratings, award };
    let card = outcome::finished(bout.live(bout.header.language), outcome, aftermath);
    Ok(frame(&bout.header, card, Flow::Ended))
}

async fn entrant(conn: &mut Conn, bout: &Bout, side: Side) -> store::Result<Entrant> {
    let contender = match (&bout.players[side], bout.session.computer()) {
        (Some(player), _) => Contender::Player(player.id),
        (None, Some(computer)) => Contender::StandIn(computer.into()),
        (None, None) => return Err(store::Error::Inconsistent("a side has no trainer")),
    };
    let team = trainers::team(conn, bout.header.id, side).await?.map(|team| team.id);
    let copies = trainers::line_up(conn, bout.header.id, side).await?;
    Ok(Entrant {
        contender,
        team,
        line_up: copies.into_iter().map(|it| (it.creature, it.look)).collect(),
    })
}

/// Ends a battle or a challenge so that it counts for nobody, and returns its last board.
pub async fn void(change: &mut Change<'_>, header: &mut Header, why: Void) -> store::Result<Frame> {
    change.close(header).await?;
    Ok(frame(header, outcome::void(header.language, why), Flow::Ended))
}
