//! A cup as it is read from the database, brought up to date, written back, shown and ended.

use crate::api::{Flow, Frame, PlayerId};
use crate::app::runtime::sessions::Setup;
use crate::app::runtime::{Change, frame};
use crate::app::shared::cups::Roll;
use crate::app::shared::outcomes;
use crate::session::cup::Session;
use crate::session::ending::{Ending, Void};
use crate::store::battles::Venue;
use crate::store::daily_counts::Allowance;
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, Header, Player, Row, cups};
use crate::view::cup::{Sheet, board};

pub struct Cup {
    pub header: Header,
    pub session: Session,
    pub roll: Roll,
    /// Whether a match has opened, whose players the next save must call.
    pub(super) has_opened: bool,
}

impl Cup {
    pub async fn start(
        change: &mut Change<'_>,
        venue: Venue,
        host: &Player,
        name: &str,
        session: Session,
    ) -> store::Result<Frame> {
        let header = change.start(Setup { venue, seats: &[] }, &session).await?;
        cups::create(change, header.id, host, name).await?;
        let roll = Roll::read(change, header.id).await?;
        Self { header, session, roll, has_opened: false }.save(change).await
    }

    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let (session, roll) = (row.read()?, Roll::read(conn, row.header.id).await?);
        Ok(Self { header: row.header, session, roll, has_opened: false })
    }

    /// Takes in the matches that have ended, passes over those who are gone, and moves on if it can.
    pub async fn catch_up(&mut self, change: &mut Change<'_>) -> store::Result<()> {
        let (id, now) = (self.header.id, change.now);
        self.roll = Roll::read(change, id).await?;
        let Some(play) = &mut self.session.play else { return Ok(()) };
        for (place, winner) in cups::take_ended_matches(change, id).await? {
            play.note_result(place as usize, winner, now);
            self.has_opened |= winner.is_none();
        }
        if play.settle(|seed| self.roll.seeded(Some(seed)).is_some(), now) {
            self.has_opened = true;
            cups::forget_matches(change, id).await?;
        }
        Ok(())
    }

    /// Writes it, ends it if its final is over, and returns its board.
    pub async fn save(mut self, change: &mut Change<'_>) -> store::Result<Frame> {
        self.catch_up(change).await?;
        let sheet = self.sheet();
        if let Some(call) = board::call(&sheet).filter(|_| self.has_opened) {
            change.ping(&self.header, call);
        }
        change.save(&mut self.header, &mut self.session).await?;
        let Some(play) = self.session.play.as_ref().filter(|it| it.bracket.is_over()) else {
            let awaited = sheet.awaited().map(|it| it.user).collect();
            return Ok(frame(&self.header, board::board(&sheet), Flow::Waiting(awaited)));
        };
        let Some(winner) = self.roll.seeded(play.bracket.champion()).map(|it| it.player.clone())
        else {
            return outcomes::void(change, &mut self.header, Void::CalledOff).await;
        };
        let now = change.now;
        let has_trophy = self.session.is_official
            || Allowance::Trophy.spend(change, &winner, now.day(), 1).await?;
        let winner = winner.id;
        cups::finish(change, self.header.id, &self.session, winner, has_trophy).await?;
        wallet::add(change, winner, self.session.prize.into(), Reason::Cup, now).await?;
        change.leave_news(winner).await?;
        change.end(&mut self.header, Ending::Finished).await?;
        Ok(self.last_board())
    }

    pub fn last_board(&self) -> Frame {
        frame(&self.header, board::finished(&self.sheet()), Flow::Ended)
    }

    /// It goes on without a player who is banned or erased.
    pub async fn without(
        self,
        change: &mut Change<'_>,
        player: Option<PlayerId>,
    ) -> store::Result<Frame> {
        if let Some(player) = player {
            cups::leave(change, self.header.id, player).await?;
            cups::dismiss_host(change, self.header.id, player).await?;
        }
        self.save(change).await
    }

    fn sheet(&self) -> Sheet {
        self.roll.sheet(self.header.language, self.header.id, &self.session)
    }
}
