//! A challenge that waits for its answer. A player has one open at most, and it makes nobody busy.

use super::trainer;
use crate::api::{Flow, Frame, PlayerId, ServerId, Timestamp, UserId};
use crate::app::runtime::sessions::Setup;
use crate::app::runtime::{Change, Runtime, frame};
use crate::app::shared::fights::recording::{self};
use crate::app::shared::persona;
use crate::rules::rating::record::Stakes;
use crate::rules::trainer::Format;
use crate::rules::{Side, Sides};
use crate::session::Kind;
use crate::session::ending::Ending;
use crate::session::trainer::Challenge;
use crate::store::battles::{self, Venue};
use crate::store::{self, Conn, Header, Player, Row, in_server, seats, trainers};
use crate::view::Persona;
use crate::view::trainer::challenge::{self as screens, Offer};

const NOBODY: store::Error = store::Error::Inconsistent("a challenge lacks one of its people");

/// Whom a challenge is for.
pub enum Invitee {
    Player(Player),
    /// Somebody who has never played.
    Guest(UserId),
    /// Whoever accepts first.
    Anyone,
}

impl Invitee {
    pub async fn of(conn: &mut Conn, server: ServerId, user: UserId) -> store::Result<Self> {
        Ok(in_server(conn, server).player_of(user).await?.map_or(Self::Guest(user), Self::Player))
    }

    pub fn user(&self) -> Option<UserId> {
        match self {
            Self::Player(player) => Some(player.user),
            Self::Guest(user) => Some(*user),
            Self::Anyone => None,
        }
    }
}

pub struct OpenChallenge {
    pub header: Header,
    session: Challenge,
    pub challenger: Player,
    pub invitee: Invitee,
}

impl OpenChallenge {
    /// Starts a challenge in place of any other that the challenger has open.
    pub async fn start(
        change: &mut Change<'_>,
        venue: Venue,
        challenger: Player,
        invitee: Invitee,
        format: Format,
    ) -> store::Result<Self> {
        Self::take_back(change, challenger.id).await?;
        let ([home, away], session) = (
            Side::BOTH.map(trainers::seat),
            Challenge::new(format, invitee.user().is_none(), change.now),
        );
        let setup = Setup { venue, seats: &[(home, challenger.id)] };
        let header = change.start(setup, &session).await?;
        match &invitee {
            Invitee::Player(player) => seats::sit(change, header.id, away, player.id, None).await?,
            Invitee::Guest(user) => trainers::invite_guest(change, header.id, *user).await?,
            Invitee::Anyone => {}
        }
        Ok(Self { header, session, challenger, invitee })
    }

    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let (session, header): (Challenge, _) = (row.read()?, row.header);
        let Sides { home, away } = trainer::seated(conn, header.id).await?;
        let invitee = match away {
            Some(player) => Invitee::Player(player),
            None if session.open => Invitee::Anyone,
            None => {
                let guest = trainers::guest(conn, header.id).await?.ok_or(NOBODY)?;
                Invitee::of(conn, header.server, guest).await?
            }
        };
        Ok(Self { header, session, challenger: home.ok_or(NOBODY)?, invitee })
    }

    pub async fn by(conn: &mut Conn, challenger: PlayerId) -> store::Result<Option<Self>> {
        let row = battles::of_player(conn, challenger, Kind::Challenge).await?;
        let Some(row) = row else { return Ok(None) };
        Self::read(conn, row).await.map(Some)
    }

    pub fn format(&self) -> Format {
        self.session.format
    }

    pub fn stands_at(&self, now: Timestamp) -> bool {
        now < self.session.lapses_at
    }

    pub async fn save(&mut self, change: &mut Change<'_>) -> store::Result<Frame> {
        change.save(&mut self.header, &mut self.session).await?;
        let stakes = match &self.invitee {
            Invitee::Player(rival) => {
                recording::stakes_between(change, [self.challenger.id, rival.id]).await?
            }
            Invitee::Guest(_) | Invitee::Anyone => Stakes::Rated,
        };
        let card = screens::board(&self.offer(), self.session.lapses_at, stakes);
        Ok(frame(&self.header, card, Flow::Waiting(Vec::from_iter(self.invitee.user()))))
    }

    /// Like [`save`](Self::save), and the board mentions the challenged, unless its challenger has
    /// lately had them mentioned.
    pub async fn announce(
        &mut self,
        runtime: &Runtime,
        change: &mut Change<'_>,
    ) -> store::Result<Frame> {
        let mut frame = self.save(change).await?;
        let may_mention =
            |&user: &UserId| runtime.mentions.admit((self.challenger.id, user), change.now);
        let call =
            self.invitee.user().filter(may_mention).and_then(|_| screens::mention(&self.offer()));
        frame.card.call = call.or(frame.card.call);
        Ok(frame)
    }

    /// Takes back the player's open challenge, if they have one.
    pub async fn take_back(change: &mut Change<'_>, player: PlayerId) -> store::Result<()> {
        if let Some(open) = Self::by(change, player).await? {
            let last = open.end(change, Some(Side::Home)).await?;
            change.publish(last);
        }
        Ok(())
    }

    pub async fn lapse(self, change: &mut Change<'_>) -> store::Result<()> {
        let last = self.end(change, None).await?;
        change.publish(last);
        Ok(())
    }

    /// Ends it as declined `by` a side, or else as lapsed, and returns its last board.
    pub async fn end(mut self, change: &mut Change<'_>, by: Option<Side>) -> store::Result<Frame> {
        let ending = by.map_or(Ending::Lapsed, Ending::Declined);
        change.end(&mut self.header, ending).await?;
        Ok(self.last_board(ending))
    }

    pub fn last_board(&self, ending: Ending) -> Frame {
        let by = if let Ending::Declined(side) = ending { Some(side) } else { None };
        frame(&self.header, screens::closed(&self.offer(), by), Flow::Ended)
    }

    fn offer(&self) -> Offer {
        let language = self.header.language;
        let (away, double) = match &self.invitee {
            Invitee::Player(player) => (Some(persona(player)), Some(player.id)),
            &Invitee::Guest(user) => (Some(Persona::stranger(language, user)), None),
            Invitee::Anyone => (None, None),
        };
        Offer {
            language,
            id: self.header.id,
            format: self.format(),
            home: persona(&self.challenger),
            away,
            double,
        }
    }
}
