//! A trainer battle as it is read from the database, written back, and shown.

use std::num::NonZeroUsize;

use serde::Serialize;

use super::ending;
use crate::api::{BattleId, BoardId, ChannelId, Flow, Frame, Language, Line, Ping, Timestamp};
use crate::app::gate::persona;
use crate::app::sessions::{self, Change, Turn, frame};
use crate::app::{App, Outcome, Visit};
use crate::rules::trainer::{Squad, Who};
use crate::rules::{Side, Sides, team};
use crate::session::Timed;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{COMPUTER, Computer, Entry, Session, Void};
use crate::store::battles::{self, Header, Kind, Row};
use crate::store::players::{Player, PlayerId};
use crate::store::trainers::{self, Copied};
use crate::store::{self, Conn};
use crate::view::creature::{Look, Name};
use crate::view::records::Who as Identity;
use crate::view::trainer::refusal::Refused;
use crate::view::trainer::{Cast, Live, Trainer, board, log};

/// A battle under way, with the people in it.
#[derive(Debug)]
pub struct Bout {
    pub header: Header,
    pub session: Session,
    /// The computer's side has none, and neither has that of a player who was erased.
    pub players: Sides<Option<Player>>,
    trainers: Sides<Trainer>,
    /// Whether any creature of a side has an uploaded picture.
    portrayed: Sides<bool>,
}

impl sessions::Live for Bout {
    const ROOM: NonZeroUsize = NonZeroUsize::new(400).expect("it is not zero");

    fn parts(&mut self) -> (&mut Header, &mut (impl Serialize + Timed)) {
        (&mut self.header, &mut self.session)
    }

    fn players(&self) -> impl Iterator<Item = &Player> {
        Side::BOTH.into_iter().filter_map(|side| self.players[side].as_ref())
    }
}

impl Bout {
    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let session = row.read()?;
        Self::mustered(conn, row.header, session).await
    }

    pub async fn mustered(
        conn: &mut Conn,
        header: Header,
        session: Session,
    ) -> store::Result<Self> {
        let players = seated(conn, header.id).await?;
        let home = trainers::line_up(conn, header.id, Side::Home).await?;
        let copies = Sides::new(home, trainers::line_up(conn, header.id, Side::Away).await?);
        let trainers = Sides::from_fn(|side| {
            let looks =
                copies[side].iter().map(|Copied::<Look> { look, .. }| look.clone()).collect();
            let computer = session.computer().filter(|_| side == COMPUTER);
            trainer(players[side].as_ref(), computer, looks, &session.battle().field()[side])
        });
        let portrayed = trainers::portrayed(conn, header.id).await?;
        Ok(Self { header, session, players, trainers, portrayed })
    }

    /// The battle with this id, if it is in the caller's server.
    pub async fn get(conn: &mut Conn, visit: &Visit<'_>, id: BattleId) -> Outcome<Self> {
        let row = row_of(conn, visit, id, Kind::Trainer).await?.ok_or(Refused::Finished)?;
        Ok(Self::read(conn, row).await?)
    }

    /// The battle whose control the caller pressed, if they are in it, and their side.
    pub async fn own(conn: &mut Conn, visit: &Visit<'_>, id: BattleId) -> Outcome<(Self, Side)> {
        let bout = Self::get(conn, visit, id).await?;
        let side = bout.side_of(visit.player.id)?;
        Ok((bout, side))
    }

    /// Like [`own`](Self::own), from the shelf if the caller is plainly free to move.
    pub async fn to_move(
        turn: &mut Turn<'_>,
        visit: &Visit<'_>,
        id: BattleId,
    ) -> Outcome<(Self, Side)> {
        if let Some(bout) = turn.recall(&visit.app.bouts, id)
            && let Ok(side) = bout.side_of(visit.player.id)
            && bout.players[side].as_ref().is_some_and(|player| !player.banned)
        {
            return Ok((bout, side));
        }
        let change = turn.change().await?;
        visit.check_standing(change).await?;
        Self::own(change, visit, id).await
    }

    pub fn side_of(&self, player: PlayerId) -> Result<Side, Refused> {
        let seats = |&side: &Side| self.players[side].as_ref().is_some_and(|it| it.id == player);
        Side::BOTH.into_iter().find(seats).ok_or(Refused::Spectator)
    }

    /// Puts the board in the channel of `side`. Their rival may not see that one, and so is told in
    /// the old one.
    pub fn take_to(&mut self, change: &mut Change<'_>, side: Side, channel: ChannelId) {
        let left = std::mem::replace(&mut self.header.channel, channel);
        if let Some(rival) = self.players[side.rival()].as_ref().map(persona)
            && left != channel
            && self.session.battle().outcome().is_none()
        {
            let line = log::moved(self.header.language, &rival, channel);
            let board = BoardId::Battle(self.header.id);
            change.ping(Ping { board, channel: left, user: rival.user, line });
        }
    }

    /// `now`, with the board that the next save will make.
    pub fn next_board(&self, now: Timestamp) -> Moment {
        next_board(&self.header, now)
    }

    pub fn live(&self, language: Language) -> Live<'_> {
        let cast = Cast { language, trainers: &self.trainers };
        Live { cast, id: self.header.id, session: &self.session }
    }

    /// The lines that tell `entries` on the board.
    pub fn news(&self, entries: &[Entry]) -> Vec<Line> {
        let cast = self.live(self.header.language).cast;
        entries.iter().map(|&entry| log::line(cast, entry)).collect()
    }

    /// Writes the session, or its result if it is over, and returns its board. A battle that has
    /// lost a player is void.
    pub async fn save(&mut self, change: &mut Change<'_>, news: Vec<Line>) -> store::Result<Frame> {
        if self.has_lost_a_player() {
            return ending::void(change, &mut self.header, Void::Withdrawn).await;
        }
        self.fetch_portraits(change).await?;
        if let Some(outcome) = self.session.battle().outcome() {
            return Ok(Frame { news, ..ending::conclude(change, self, outcome).await? });
        }
        change.save(&mut self.header, &mut self.session).await?;
        Ok(self.frame(news))
    }

    /// Ends a turn, and returns as [`save`](Self::save).
    pub async fn commit(
        mut self,
        app: &App,
        mut turn: Turn<'_>,
        news: Vec<Line>,
    ) -> store::Result<Frame> {
        if self.has_lost_a_player() || self.session.battle().outcome().is_some() {
            let mut change = turn.into_change().await?;
            let last = self.save(&mut change, news).await?;
            return change.commit().await.map(|()| last);
        }
        if Side::BOTH.iter().any(|&side| self.portrayed[side]) {
            self.fetch_portraits(turn.change().await?).await?;
        }
        turn.commit(&app.bouts, self, |bout| bout.frame(news)).await
    }

    /// Portraits go with the frame: they are too large to shelve.
    fn frame(&mut self, news: Vec<Line>) -> Frame {
        let card = board::board(self.live(self.header.language));
        Side::BOTH.into_iter().for_each(|side| self.trainers[side].portrait = None);
        let wants_receipt = self.session.wants_receipt();
        Frame { news, wants_receipt, ..frame(&self.header, card, self.flow()) }
    }

    fn has_lost_a_player(&self) -> bool {
        Side::BOTH.iter().any(|&side| matches!(self.trainers[side].identity, Identity::Erased))
    }

    fn flow(&self) -> Flow {
        if self.session.thinking().is_some() {
            return Flow::Running;
        }
        let awaited =
            self.session.battle().awaited().filter_map(|side| self.players[side].as_ref());
        Flow::Waiting(awaited.map(|player| player.user).collect())
    }

    async fn fetch_portraits(&mut self, conn: &mut Conn) -> store::Result<()> {
        for side in Side::BOTH {
            if self.portrayed[side] && self.players[side].as_ref().is_some_and(|it| !it.banned) {
                let out = Who { side, position: self.session.battle().field()[side].out };
                self.trainers[side].portrait =
                    trainers::portrait(conn, self.header.id, out).await?;
            }
        }
        Ok(())
    }
}

/// The stored battle with this id, if it is of this kind and in the caller's server.
pub async fn row_of(
    conn: &mut Conn,
    visit: &Visit<'_>,
    id: BattleId,
    kind: Kind,
) -> store::Result<Option<Row>> {
    let row = battles::get(conn, id).await?;
    Ok(row.filter(|row| row.header.server == visit.caller.server && row.header.kind == kind))
}

pub async fn seated(conn: &mut Conn, id: BattleId) -> store::Result<Sides<Option<Player>>> {
    let seated = battles::seated(conn, id).await?;
    Ok(Sides::from_fn(|side| {
        seated.iter().find(|it| it.seat == trainers::seat(side)).map(|it| it.player.clone())
    }))
}

pub fn next_board(header: &Header, now: Timestamp) -> Moment {
    Moment { now, revision: header.revision + 1 }
}

/// How a side is shown. `looks` may be missing, since they go when their player is erased.
fn trainer(
    player: Option<&Player>,
    computer: Option<Computer>,
    looks: Vec<Look>,
    squad: &Squad,
) -> Trainer {
    let identity = match (player, computer) {
        (Some(player), _) => Identity::Player(persona(player)),
        (None, Some(computer)) => Identity::StandIn(computer.into()),
        (None, None) => Identity::Erased,
    };
    let looks = <[Look; team::SIZE]>::try_from(looks).unwrap_or_else(|_| {
        squad.members.map(|member| {
            let element = member.fighter.build.element();
            Look { name: Name::Hidden, emoji: element.emoji().into(), element, golden: false }
        })
    });
    let banned = player.is_some_and(|player| player.banned);
    Trainer {
        identity,
        looks: if banned { looks.map(Look::hidden) } else { looks },
        portrait: None,
    }
}
