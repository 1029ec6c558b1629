//! Who sits on each side of a draft or a battle.

use crate::api::{BattleId, ChannelId, Flow, PlayerId};
use crate::app::runtime::Change;
use crate::app::shared::fights::recording::Contender;
use crate::app::shared::persona;
use crate::rules::{Side, Sides};
use crate::session::trainer::{COMPUTER, Computer};
use crate::store::{self, Conn, Header, Player, seats, trainers};
use crate::view::records::Who;
use crate::view::trainer::log;

#[derive(Debug)]
pub struct Seating {
    /// A side has none if it is a stand-in's, or its player was erased.
    players: Sides<Option<Player>>,
    computer: Option<Computer>,
}

pub async fn seated(conn: &mut Conn, id: BattleId) -> store::Result<Sides<Option<Player>>> {
    let seated = seats::seated(conn, id).await?;
    Ok(Sides::from_fn(|side| {
        seated.iter().find(|it| it.seat == trainers::seat(side)).map(|it| it.player.clone())
    }))
}

impl Seating {
    pub(super) async fn read(
        conn: &mut Conn,
        id: BattleId,
        computer: Option<Computer>,
    ) -> store::Result<Self> {
        Ok(Self { players: seated(conn, id).await?, computer })
    }

    /// Whose team a side has, even if the computer plays it.
    pub(super) fn owner(&self, side: Side) -> Option<&Player> {
        self.players[side].as_ref()
    }

    /// Who plays a side in person.
    fn person(&self, side: Side) -> Option<&Player> {
        self.owner(side).filter(|_| side != COMPUTER || self.computer.is_none())
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.person(side).is_some_and(|it| it.id == player))
    }

    pub(super) fn identity(&self, side: Side) -> Who {
        match (self.person(side), self.contender(side), self.owner(side)) {
            (Some(player), ..) => Who::Player(persona(player)),
            (None, Some(Contender::StandIn(stand_in)), _) => Who::StandIn(stand_in),
            (None, _, Some(player)) => Who::Double(persona(player)),
            (None, _, None) => Who::Erased,
        }
    }

    /// Who a side is on record, unless they have been erased.
    pub(super) fn contender(&self, side: Side) -> Option<Contender> {
        let stand_in = self.computer.filter(|_| side == COMPUTER).and_then(Computer::stand_in);
        self.owner(side).map(|it| Contender::Player(it.id)).or(stand_in.map(Contender::StandIn))
    }

    pub(super) fn is_whole(&self) -> bool {
        Side::BOTH.iter().all(|&side| self.contender(side).is_some())
    }

    /// What follows a board on which these sides are awaited.
    pub(super) fn flow(&self, awaited: impl Iterator<Item = Side>) -> Flow {
        let people = Vec::from_iter(awaited.filter_map(|side| Some(self.person(side)?.user)));
        if people.is_empty() { Flow::Running } else { Flow::Waiting(people) }
    }

    /// Puts the board in the channel of `side`. Their rival may not see that one, and so is told in
    /// the old one.
    pub fn take_to(
        &self,
        change: &mut Change<'_>,
        header: &mut Header,
        side: Side,
        channel: ChannelId,
    ) {
        if let Some(rival) = self.person(side.rival()).filter(|_| header.channel != channel) {
            change.ping(header, log::moved(header.language, &persona(rival), channel));
        }
        header.channel = channel;
    }
}
