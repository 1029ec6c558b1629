//! A trainer battle as it is read from the database, written back, shown and ended.

use crate::api::{BattleId, ChannelId, Flow, Frame, Language, Line, PlayerId, Timestamp};
use crate::app::runtime::{Change, frame};
use crate::app::shared::fights::recording::{Contender, Entrant, Finished};
use crate::app::shared::outcomes::{self, Origin};
use crate::app::shared::persona;
use crate::rules::look::{Look, Name};
use crate::rules::rating::record;
use crate::rules::trainer::{Outcome, Squad, Who};
use crate::rules::{Side, Sides, team};
use crate::session::ending::{Aftermath, Ending, Void};
use crate::session::fight_log::TrainerLog;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{COMPUTER, Computer, Entry, Session};
use crate::store::trainers::{self, Copied};
use crate::store::{self, Conn, Header, Player, Row, seats};
use crate::view;
use crate::view::records::Who as Identity;
use crate::view::trainer::{Ongoing, Rivals, Trainer, board, log, outcome};

/// A battle under way, with the people in it.
#[derive(Debug)]
pub struct Battle {
    pub header: Header,
    pub session: Session,
    /// The computer's side has none, and neither has that of a player who was erased.
    pub players: Sides<Option<Player>>,
    line_ups: Sides<Vec<Copied>>,
    trainers: Sides<Trainer>,
}

impl Battle {
    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let session = row.read()?;
        Self::with_players(conn, row.header, session).await
    }

    pub(super) async fn with_players(
        conn: &mut Conn,
        header: Header,
        session: Session,
    ) -> store::Result<Self> {
        let players = seated(conn, header.id).await?;
        let home = trainers::line_up(conn, header.id, Side::Home).await?;
        let line_ups = Sides::new(home, trainers::line_up(conn, header.id, Side::Away).await?);
        let trainers = Sides::from_fn(|side| {
            let looks = line_ups[side].iter().map(|copied| copied.look.clone()).collect();
            let computer = session.computer().filter(|_| side == COMPUTER);
            trainer(players[side].as_ref(), computer, looks, &session.battle().field()[side])
        });
        Ok(Self { header, session, players, line_ups, trainers })
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        let seats = |&side: &Side| self.players[side].as_ref().is_some_and(|it| it.id == player);
        Side::BOTH.into_iter().find(seats)
    }

    /// Puts the board in the channel of `side`. Their rival may not see that one, and so is told in
    /// the old one.
    pub fn take_to(&mut self, change: &mut Change<'_>, side: Side, channel: ChannelId) {
        if let Some(rival) = self.players[side.rival()].as_ref().map(persona)
            && self.header.channel != channel
            && self.session.battle().outcome().is_none()
        {
            change.ping(&self.header, log::moved(self.header.language, &rival, channel));
        }
        self.header.channel = channel;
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
        if Side::BOTH.iter().any(|&side| matches!(self.trainers[side].identity, Identity::Erased)) {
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
        let wants_receipt = self.session.wants_receipt();
        Ok(Frame { news, wants_receipt, ..frame(&self.header, card, self.flow()) })
    }

    /// Takes it up after a restart or an outage. The present choice gets its whole time from when
    /// the board that this returns is delivered.
    pub async fn resume(&mut self, change: &mut Change<'_>) -> store::Result<Frame> {
        self.session.resume(self.next_board(change.now));
        self.save(change, Vec::new()).await
    }

    pub fn last_board(&self, ending: Ending) -> Frame {
        let language = self.header.language;
        let card = match (ending, self.session.battle().outcome()) {
            (Ending::Decided(aftermath), Some(it)) => {
                outcome::finished(self.ongoing(language), it, aftermath)
            }
            _ => view::void::board(language, Void::Broken),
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
            log: TrainerLog { line_ups, events: self.session.events().collect() },
        };
        let origin = match self.session.computer() {
            Some(Computer::Leader(leader)) => Origin::League(leader),
            Some(Computer::Level(_)) | None => Origin::Players,
        };
        outcomes::decide(change, origin, fight).await
    }

    async fn entrant(&self, conn: &mut Conn, side: Side) -> store::Result<Entrant> {
        let contender = match (&self.players[side], self.session.computer()) {
            (Some(player), _) => Contender::Player(player.id),
            (None, Some(computer)) => Contender::StandIn(computer.into()),
            (None, None) => return Err(store::Error::Inconsistent("a side has no trainer")),
        };
        let team = trainers::team(conn, self.header.id, side).await?.map(|team| team.id);
        let line_up = self.line_ups[side].iter().map(|it| (it.creature, it.look.clone())).collect();
        Ok(Entrant { contender, team, line_up })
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
            let position = self.session.battle().field()[side].out;
            if self.line_ups[side].get(position).is_some_and(|out| out.has_portrait)
                && self.players[side].as_ref().is_some_and(|it| !it.banned)
            {
                let out = Who { side, position };
                self.trainers[side].portrait =
                    trainers::portrait(conn, self.header.id, out).await?;
            }
        }
        Ok(())
    }
}

pub async fn seated(conn: &mut Conn, id: BattleId) -> store::Result<Sides<Option<Player>>> {
    let seated = seats::seated(conn, id).await?;
    Ok(Sides::from_fn(|side| {
        seated.iter().find(|it| it.seat == trainers::seat(side)).map(|it| it.player.clone())
    }))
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
