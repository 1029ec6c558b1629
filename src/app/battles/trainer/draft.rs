//! A draft as it is read from the database, written back, and turned into its battle.

use super::roster::Roster;
use super::seating::Seating;
use super::state::Battle;
use crate::api::{Frame, Language, Line, Timestamp};
use crate::app::runtime::{Change, frame};
use crate::app::shared::outcomes;
use crate::rules::Sides;
use crate::session::ending::Void;
use crate::session::trainer::Drafting;
use crate::session::trainer::clock::Moment;
use crate::store::{self, Conn, Header, Row};
use crate::view::trainer::draft::{self, Picking};

pub struct Draft {
    pub header: Header,
    pub session: Drafting,
    pub seating: Seating,
}

impl Draft {
    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let session = row.read()?;
        Self::seat(conn, row.header, session).await
    }

    pub(super) async fn seat(
        conn: &mut Conn,
        header: Header,
        session: Drafting,
    ) -> store::Result<Self> {
        Ok(Self {
            seating: Seating::read(conn, header.id, session.pace.computer()).await?,
            header,
            session,
        })
    }

    /// `now`, with the board that the next save will make.
    pub fn next_board(&self, now: Timestamp) -> Moment {
        Moment { now, revision: self.header.revision + 1 }
    }

    pub fn picking(&self, language: Language) -> Picking<'_> {
        let trainers = Sides::from_fn(|side| self.seating.identity(side));
        Picking { language, id: self.header.id, trainers, session: &self.session }
    }

    /// Writes it and returns its board, which after the last pick is that of the battle.
    pub async fn save(mut self, change: &mut Change<'_>, news: Vec<Line>) -> store::Result<Frame> {
        if !self.seating.is_whole() {
            return outcomes::void(change, &mut self.header, Void::Withdrawn).await;
        }
        let Some(turn) = self.session.draft().turn() else {
            return self.into_battle(change).await?.save(change, news).await;
        };
        change.save(&mut self.header, &mut self.session).await?;
        let (card, flow) = (
            draft::board(&self.picking(self.header.language)),
            self.seating.flow([turn].into_iter()),
        );
        Ok(Frame {
            news,
            wants_receipt: self.session.pace.is_held(),
            ..frame(&self.header, card, flow)
        })
    }

    /// Takes it up after a restart or an outage, with the whole time for the present pick.
    pub async fn resume(mut self, change: &mut Change<'_>) -> store::Result<Frame> {
        self.session.pace.resume(self.next_board(change.now));
        self.save(change, Vec::new()).await
    }

    /// The battle, with whatever was left to pick picked. It has yet to be saved.
    pub async fn into_battle(self, conn: &mut Conn) -> store::Result<Battle> {
        let (session, teams) = self.session.finish();
        Battle::begin(conn, self.header, session, teams.map(|team| Roster::lent(&team))).await
    }
}
