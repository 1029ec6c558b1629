//! A trainer battle as it is read from the database, written back, shown and ended.

use super::roster::Roster;
use super::seating::Seating;
use crate::api::{Flow, Frame, Language, Line, Timestamp};
use crate::app::runtime::{Change, frame};
use crate::app::shared::fights::recording::{Contender, Entrant, Finished};
use crate::app::shared::outcomes::{self, Origin};
use crate::rules::look::{Look, Name};
use crate::rules::rating::record;
use crate::rules::rating::record::Stakes;
use crate::rules::trainer::{Outcome, Squad, Who};
use crate::rules::{Side, Sides, team};
use crate::session::Kind;
use crate::session::ending::{Aftermath, Ending, Void};
use crate::session::fight_log::TrainerLog;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{Computer, Entry, Session};
use crate::store::trainers::{self, Copied};
use crate::store::{self, Conn, Header, Row};
use crate::view;
use crate::view::trainer::{Ongoing, Rivals, Trainer, board, log, outcome};

/// A battle under way, with the people in it.
#[derive(Debug)]
pub struct Battle {
    pub header: Header,
    pub session: Session,
    pub seating: Seating,
    line_ups: Sides<Vec<Copied>>,
    trainers: Sides<Trainer>,
}

impl Battle {
    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let session = row.read()?;
        Self::with_players(conn, row.header, session).await
    }

    /// Keeps the copies of a battle that has its row and its seats.
    pub(super) async fn begin(
        conn: &mut Conn,
        header: Header,
        session: Session,
        rosters: Sides<Roster>,
    ) -> store::Result<Self> {
        for side in Side::BOTH {
            rosters[side].keep(conn, header.id, side).await?;
        }
        Self::with_players(conn, header, session).await
    }

    async fn with_players(
        conn: &mut Conn,
        header: Header,
        session: Session,
    ) -> store::Result<Self> {
        let seating = Seating::read(conn, header.id, session.computer()).await?;
        let home = trainers::line_up(conn, header.id, Side::Home).await?;
        let line_ups = Sides::new(home, trainers::line_up(conn, header.id, Side::Away).await?);
        let trainers = Sides::from_fn(|side| {
            let looks = line_ups[side].iter().map(|copied| copied.look.clone()).collect();
            trainer(&seating, side, looks, &session.battle().field()[side])
        });
        Ok(Self { header, session, seating, line_ups, trainers })
    }

    /// `now`, with the board that the next save will make.
    pub fn next_board(&self, now: Timestamp) -> Moment {
        Moment { now, revision: self.header.revision + 1 }
    }

    pub fn ongoing(&self, language: Language) -> Ongoing<'_> {
        let rivals = Rivals { language, trainers: &self.trainers };
        Ongoing { rivals, id: self.header.id, session: &self.session }
    }

    /// The lines that tell `entries` on the board.
    pub fn news(&self, entries: &[Entry]) -> Vec<Line> {
        let rivals = self.ongoing(self.header.language).rivals;
        entries.iter().map(|&entry| log::line(rivals, entry)).collect()
    }

    /// Writes the session, and its result if it is over, and returns its board. A battle that has
    /// lost a player is void.
    pub async fn save(&mut self, change: &mut Change<'_>, news: Vec<Line>) -> store::Result<Frame> {
        if !self.seating.is_whole() {
            return outcomes::void(change, &mut self.header, Void::Withdrawn).await;
        }
        self.fetch_portraits(change).await?;
        change.save(&mut self.header, &mut self.session).await?;
        if let Some(outcome) = self.session.battle().outcome() {
            let ending = Ending::Decided(self.decide(change, outcome).await?);
            change.end(&mut self.header, ending).await?;
            return Ok(Frame { news, ..self.last_board(ending) });
        }
        let card = board::board(self.ongoing(self.header.language));
        let (wants_receipt, flow) =
            (self.session.pace.is_held(), self.seating.flow(self.session.battle().awaited()));
        Ok(Frame { news, wants_receipt, ..frame(&self.header, card, flow) })
    }

    /// Takes it up after a restart or an outage. The present choice gets its whole time from when
    /// the board that this returns is delivered.
    pub async fn resume(&mut self, change: &mut Change<'_>) -> store::Result<Frame> {
        self.session.pace.resume(self.next_board(change.now));
        self.save(change, Vec::new()).await
    }

    pub fn last_board(&self, ending: Ending) -> Frame {
        let language = self.header.language;
        let card = match (ending, self.session.battle().outcome()) {
            (Ending::Decided(aftermath), Some(it)) => {
                outcome::finished(self.ongoing(language), it, aftermath)
            }
            _ => view::void::board(language, Kind::Trainer, Void::Broken),
        };
        frame(&self.header, card, Flow::Ended)
    }

    async fn decide(&self, change: &mut Change<'_>, outcome: Outcome) -> store::Result<Aftermath> {
        let field = self.session.battle().field();
        let line_ups = Sides::from_fn(|side| field[side].members.map(|it| it.fighter));
        let home = self.entrant(change, Side::Home).await?;
        let fight = Finished {
            server: self.header.server,
            kind: record::Kind::Trainer,
            stakes: self.session.stakes(),
            entrants: Sides::new(home, self.entrant(change, Side::Away).await?),
            winner: outcome.winner,
            format: self.session.format,
            cut_short: self.session.battle().was_cut_short(),
            log: TrainerLog { line_ups, events: self.session.events().collect() },
        };
        let origin = match self.session.computer() {
            Some(Computer::Leader(leader)) => Origin::League(leader),
            Some(Computer::Level(_) | Computer::Rematch(_) | Computer::Double) | None => {
                Origin::Players
            }
        };
        if fight.stakes == Stakes::Cup {
            outcomes::tell_cup(change, self.header.id, outcome.winner).await?;
        }
        outcomes::decide(change, origin, fight).await
    }

    async fn entrant(&self, conn: &mut Conn, side: Side) -> store::Result<Entrant> {
        let contender = self
            .seating
            .contender(side)
            .ok_or(store::Error::Inconsistent("a side has no trainer"))?;
        let team = trainers::team(conn, self.header.id, side).await?.map(|team| team.id);
        // No erasure finds a stand-in's corner, so it keeps nothing of a team that was lent to it.
        let member = |it: &Copied| match contender {
            Contender::Player(_) => (it.creature, it.look.clone()),
            Contender::StandIn(_) => (None, it.look.clone().hidden()),
        };
        Ok(Entrant { contender, team, line_up: self.line_ups[side].iter().map(member).collect() })
    }

    async fn fetch_portraits(&mut self, conn: &mut Conn) -> store::Result<()> {
        for side in Side::BOTH {
            let position = self.session.battle().field()[side].out;
            if self.line_ups[side].get(position).is_some_and(|out| out.has_portrait)
                && self.seating.owner(side).is_none_or(|it| !it.banned)
            {
                let out = Who { side, position };
                self.trainers[side].portrait =
                    trainers::portrait(conn, self.header.id, out).await?;
            }
        }
        Ok(())
    }
}

/// How a side is shown. `looks` may be missing, since they go when their player is erased.
fn trainer(seating: &Seating, side: Side, looks: Vec<Look>, squad: &Squad) -> Trainer {
    let looks = <[Look; team::SIZE]>::try_from(looks).unwrap_or_else(|_| {
        squad.members.map(|member| {
            let element = member.fighter.build.element();
            Look { name: Name::Hidden, emoji: element.emoji().into(), element, golden: false }
        })
    });
    let banned = seating.owner(side).is_some_and(|player| player.banned);
    Trainer {
        identity: seating.identity(side),
        looks: if banned { looks.map(Look::hidden) } else { looks },
        portrait: None,
    }
}
