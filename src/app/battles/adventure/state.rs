//! An adventure as it is read from the database, written back, and shown.

use crate::api::{Card, Flow, Frame, Language, PlayerId, ServerId, Timestamp};
use crate::app::runtime::sessions::Setup;
use crate::app::runtime::{Change, frame};
use crate::app::shared::outcomes::{self, Decision};
use crate::app::shared::persona;
use crate::rules::adventure::{Hero, Seat, Spoils};
use crate::session::Kind;
use crate::session::adventure::{Entry, Phase, Session};
use crate::session::ending::Ending;
use crate::session::fight_log::TrainerLog;
use crate::store::seats::{self, Adventurer};
use crate::store::{self, Conn, Header, Row, battles, saves};
use crate::view::adventure::saves::Point;
use crate::view::adventure::{Run, board, log};
use crate::view::{self, Persona};

#[derive(Debug)]
pub struct Adventure {
    pub header: Header,
    pub session: Session,
    /// What each member owns, which the rules are told on every step.
    pub heroes: Vec<Hero>,
    seated: Vec<Adventurer>,
    personas: Vec<(Seat, Persona)>,
    undo: Option<Point>,
}

impl Adventure {
    pub async fn start(
        change: &mut Change<'_>,
        setup: Setup<'_>,
        session: Session,
    ) -> store::Result<Self> {
        let header = change.start(setup, &session).await?;
        Self::with_players(change, header, session).await
    }

    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let session = row.read()?;
        Self::with_players(conn, row.header, session).await
    }

    /// The player's solo run or their party.
    pub async fn of(conn: &mut Conn, player: PlayerId, kind: Kind) -> store::Result<Option<Self>> {
        let Some(row) = battles::of_player(conn, player, kind).await? else { return Ok(None) };
        Self::read(conn, row).await.map(Some)
    }

    async fn with_players(
        conn: &mut Conn,
        header: Header,
        session: Session,
    ) -> store::Result<Self> {
        let (heroes, seated, personas) = Default::default();
        let mut adventure = Self { header, session, heroes, seated, personas, undo: None };
        adventure.reload_players(conn).await?;
        Ok(adventure)
    }

    /// Reads who is seated and what they own, afresh.
    pub async fn reload_players(&mut self, conn: &mut Conn) -> store::Result<()> {
        self.seated = seats::adventurers(conn, self.header.id).await?;
        self.personas = self.seated.iter().map(|it| (it.seat, persona(&it.player))).collect();
        let hero = |it: &Adventurer| Hero { seat: it.seat, exp: it.player.exp, bag: it.bag() };
        self.heroes = self.members().map(hero).collect();
        let session = &self.session;
        let just_loaded = session.phase() == Phase::Camp && session.spoils() == Spoils::ExpOnly;
        self.undo = match self.seated.first().filter(|_| just_loaded) {
            Some(hero) => undo_point(conn, hero.player.id).await?,
            None => None,
        };
        Ok(())
    }

    pub fn members(&self) -> impl Iterator<Item = &Adventurer> {
        self.seated
            .iter()
            .filter(|it| self.session.members().iter().any(|member| member.seat == it.seat))
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.members().find(|it| it.player.id == player).map(|it| it.seat)
    }

    /// Whether this is a party that its members have walked away from. At a terminal a company
    /// comes back to its party after any time.
    pub fn is_abandoned(&self, now: Timestamp) -> bool {
        self.session.is_party()
            && self.header.server != ServerId::TERMINAL
            && self.session.is_idle(now)
    }

    pub fn run(&self, language: Language) -> Run<'_> {
        Run {
            language,
            id: self.header.id,
            session: &self.session,
            personas: &self.personas,
            heroes: &self.heroes,
            undo: self.undo.filter(|_| self.session.phase() == Phase::Camp),
        }
    }

    /// Writes the session, and returns its board with `news` told.
    pub async fn save(&mut self, change: &mut Change<'_>, news: &[Entry]) -> store::Result<Frame> {
        change.save(&mut self.header, &mut self.session).await?;
        let run = self.run(self.header.language);
        let flow = match self.session.awaited() {
            None if self.session.phase() == Phase::Fighting => Flow::Running,
            seat => Flow::Waiting(
                seat.and_then(|seat| run.persona(seat)).map(|it| it.user).into_iter().collect(),
            ),
        };
        let news = news.iter().map(|entry| log::line(run, entry)).collect();
        Ok(Frame { news, ..frame(&self.header, board::board(run), flow) })
    }

    /// Ends the run, and returns its last board.
    pub async fn end(
        &mut self,
        change: &mut Change<'_>,
        ending: Ending<Decision<TrainerLog>>,
    ) -> store::Result<Frame> {
        let ending = outcomes::end(change, &mut self.header, ending).await?;
        Ok(self.last_board(ending))
    }

    pub fn last_board(&self, ending: Ending) -> Frame {
        let run = self.run(self.header.language);
        let (card, flow) = match ending {
            Ending::Fled(seat) => (board::fled(run, seat), Flow::Ended),
            Ending::Abandoned => (board::abandoned(run), Flow::Ended),
            // Its board stays as it is, less the controls.
            Ending::Replaced => (Card { rows: Vec::new(), ..board::board(run) }, Flow::Superseded),
            Ending::Decided(_)
            | Ending::Declined(_)
            | Ending::Lapsed
            | Ending::Voided(_)
            | Ending::Redacted => (view::void::redacted(run.language), Flow::Ended),
        };
        frame(&self.header, card, flow)
    }
}

/// Where **Undo** leads, if there is a load to undo.
pub async fn undo_point(conn: &mut Conn, player: PlayerId) -> store::Result<Option<Point>> {
    let saves = saves::all(conn, player).await?;
    let undo = saves.into_iter().find(|save| save.slot == saves::UNDO);
    Ok(undo.map(|save| Point { exp: save.exp, next_round: save.round + 1 }))
}
