//! An adventure as it is read from the database, written back, and shown.

use crate::api::{Card, Flow, Frame, Language, PlayerId, ServerId, Timestamp};
use crate::app::runtime::sessions::Setup;
use crate::app::runtime::{Change, frame};
use crate::app::shared::persona;
use crate::rules::adventure::{Hero, Seat};
use crate::session::Kind;
use crate::session::adventure::Outing;
use crate::session::adventure::{Entry, Phase, Session};
use crate::session::ending::Ending;
use crate::store::seats::{self, Adventurer};
use crate::store::{self, Conn, Header, Player, Row, battles};
use crate::view::adventure::outing;
use crate::view::adventure::saves::Point;
use crate::view::adventure::{Prospects, Run, board, log, trail};
use crate::view::{self, Persona};

#[derive(Debug)]
pub struct Adventure {
    pub header: Header,
    pub session: Session,
    /// What each member owns, which the rules are told on every step.
    pub heroes: Vec<Hero>,
    seated: Vec<Adventurer>,
    personas: Vec<(Seat, Persona)>,
    pub(super) undo: Option<Point>,
    pub(super) prospects: Prospects,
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
        let mut adventure = Self::with_players(conn, row.header, session).await?;
        match row.ending {
            Some(_) => adventure.read_open_tiers(conn).await?,
            None => adventure.follow_raid(conn).await?,
        }
        Ok(adventure)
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
        let (heroes, seated, personas, prospects) = Default::default();
        let mut adventure =
            Self { header, session, heroes, seated, personas, undo: None, prospects };
        adventure.reload_players(conn).await?;
        adventure.read_locals(conn).await?;
        Ok(adventure)
    }

    /// Reads who is seated and what they own, afresh.
    pub async fn reload_players(&mut self, conn: &mut Conn) -> store::Result<()> {
        self.seated = seats::adventurers(conn, self.header.id).await?;
        self.personas = self.seated.iter().map(|it| (it.seat, persona(&it.player))).collect();
        let hero = |it: &Adventurer| Hero {
            seat: it.seat,
            exp: it.player.exp,
            bag: it.bag(),
            companions: Vec::new(),
        };
        self.heroes = self.members().map(hero).collect();
        if let Some(attempt) = self.session.attempt() {
            self.heroes = vec![attempt.trail.hero()];
            return Ok(());
        }
        if self.session.assault().is_some() {
            self.heroes = vec![Hero::raider(Outing::SEAT, Vec::new())];
            return Ok(());
        }
        match self.session.phase() {
            Phase::Fighting => Ok(()),
            Phase::Camp | Phase::Won | Phase::Lost => {
                Box::pin(self.read_between_rounds(conn)).await
            }
        }
    }

    pub fn members(&self) -> impl Iterator<Item = &Adventurer> {
        self.seated
            .iter()
            .filter(|it| self.session.members().iter().any(|member| member.seat == it.seat))
    }

    pub fn player(&self, seat: Seat) -> Option<&Player> {
        self.members().find(|it| it.seat == seat).map(|it| &it.player)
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

    /// A restart loses the only way to edit a private board, and no move must be made from one
    /// that has fallen behind.
    pub fn outdate_if_private(&mut self) {
        if self.header.is_private() {
            self.session.outdate_board();
        }
    }

    pub fn run(&self, language: Language) -> Run<'_> {
        Run {
            language,
            id: self.header.id,
            session: &self.session,
            private: self.header.is_private(),
            personas: &self.personas,
            heroes: &self.heroes,
            undo: self.undo.filter(|_| self.session.phase() == Phase::Camp),
            prospects: &self.prospects,
        }
    }

    /// Writes the session, and returns its board with `news` told.
    pub async fn save(&mut self, change: &mut Change<'_>, news: &[Entry]) -> store::Result<Frame> {
        change.save(&mut self.header, &mut self.session).await?;
        let run = self.run(self.header.language);
        let awaited = match self.session.run().filter(|_| self.session.is_party()) {
            Some(party) => party.awaited(),
            None => Vec::from_iter(self.session.awaited()),
        };
        let users = awaited.into_iter().filter_map(|seat| run.persona(seat)).map(|it| it.user);
        let flow =
            if self.session.is_running() { Flow::Running } else { Flow::Waiting(users.collect()) };
        let (may_move, news) = (news.iter().any(Entry::begins_round), log::news(run, news));
        Ok(Frame { news, may_move, ..frame(&self.header, board::board(run), flow) })
    }

    /// Ends the run, and returns its last board.
    pub async fn end(&mut self, change: &mut Change<'_>, ending: Ending) -> store::Result<Frame> {
        change.end(&mut self.header, ending).await?;
        if matches!(ending, Ending::Fled(_)) {
            self.read_open_tiers(change).await?;
        }
        Ok(self.last_board(ending))
    }

    pub fn last_board(&self, ending: Ending) -> Frame {
        let run = self.run(self.header.language);
        let (card, flow) = match ending {
            Ending::Finished | Ending::Fled(_) if self.session.outing().is_some() => {
                (outing::result(run), Flow::Ended)
            }
            Ending::Finished | Ending::Fled(_) if self.session.attempt().is_some() => {
                (trail::result(run), Flow::Ended)
            }
            Ending::Fled(seat) => {
                (board::fled(run, seat, self.player(seat).map(|it| it.id)), Flow::Ended)
            }
            Ending::Abandoned => (board::abandoned(run), Flow::Ended),
            // Its board stays as it is, less the controls.
            Ending::Replaced => (Card { rows: Vec::new(), ..board::board(run) }, Flow::Superseded),
            Ending::Decided(_)
            | Ending::Finished
            | Ending::Declined(_)
            | Ending::Lapsed
            | Ending::Voided(_)
            | Ending::Redacted => (view::void::redacted(run.language), Flow::Ended),
        };
        frame(&self.header, card, flow)
    }
}
