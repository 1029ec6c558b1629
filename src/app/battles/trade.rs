//! An open trade. It runs as a battle that keeps only its opener busy, and holds no creature: each
//! stays its owner's until both have agreed.

use crate::api::{CreatureId, Flow, Frame, PlayerId};
use crate::app::battles::trainer::seated;
use crate::app::runtime::sessions::Setup;
use crate::app::runtime::{Change, frame};
use crate::app::shared::creatures::public_brief;
use crate::app::shared::persona;
use crate::rules::{Side, Sides};
use crate::session::Kind;
use crate::session::ending::Ending;
use crate::session::trade::Session;
use crate::store::battles::{self, Venue};
use crate::store::{
    self, Conn, Creature, Header, Player, Row, creatures, in_server, seats, trainers,
};
use crate::view::trade::{self as view, Deal, Offered, Trader};

pub struct Trade {
    pub header: Header,
    pub session: Session,
    pub traders: Sides<Player>,
}

impl Trade {
    /// Opens a trade in place of any other that its opener has.
    pub async fn start(
        change: &mut Change<'_>,
        venue: Venue,
        traders: Sides<Player>,
        salt: u64,
    ) -> store::Result<Self> {
        if let Some(earlier) = Self::by(change, traders.home.id).await? {
            earlier.close(change, Ending::Declined(Side::Home)).await?;
        }
        let (session, [home, away]) =
            (Session::new(salt, change.now), Side::BOTH.map(trainers::seat));
        let header =
            change.start(Setup { venue, seats: &[(home, traders.home.id)] }, &session).await?;
        seats::sit(change, header.id, away, traders.away.id, None).await?;
        Ok(Self { header, session, traders })
    }

    pub async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        let (session, Sides { home, away }) = (row.read()?, seated(conn, row.header.id).await?);
        let (home, away) =
            home.zip(away).ok_or(store::Error::Inconsistent("a trade lacks one of its people"))?;
        Ok(Self { header: row.header, session, traders: Sides::new(home, away) })
    }

    pub async fn by(conn: &mut Conn, opener: PlayerId) -> store::Result<Option<Self>> {
        let Some(row) = battles::of_player(conn, opener, Kind::Trade).await? else {
            return Ok(None);
        };
        Self::read(conn, row).await.map(Some)
    }

    pub fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.traders[side].id == player)
    }

    /// What each side has offered and still owns. It also takes note of any change to those.
    pub async fn offers(&mut self, conn: &mut Conn) -> store::Result<Sides<Vec<Creature>>> {
        let home = self.given(conn, Side::Home, Side::Home).await?;
        let offers = Sides::new(home, self.given(conn, Side::Away, Side::Away).await?);
        self.set_offers(conn, &offers).await?;
        Ok(offers)
    }

    pub async fn set_offers(
        &mut self,
        conn: &mut Conn,
        offers: &Sides<Vec<Creature>>,
    ) -> store::Result<()> {
        let mut known = Vec::new();
        for Creature { id, name, species, race, emoji, golden, talent, build, .. } in
            offers.home.iter().chain(&offers.away)
        {
            let traits = serde_json::json!([name, species, race, emoji, golden, talent, build]);
            known.push((traits.to_string(), creatures::portrait(conn, *id).await?));
        }
        self.session.set_offers(
            offers.as_ref().map(|it| it.iter().map(|it| it.id.into()).collect()),
            known,
        );
        Ok(())
    }

    /// Those of a side's offer that belong to `owner`.
    async fn given(
        &self,
        conn: &mut Conn,
        side: Side,
        owner: Side,
    ) -> store::Result<Vec<Creature>> {
        let mut given = Vec::new();
        for &id in self.session.offer(side) {
            let creature =
                in_server(conn, self.header.server).creature(CreatureId::from(id)).await?;
            given.extend(creature.filter(|it| it.player == self.traders[owner].id));
        }
        Ok(given)
    }

    pub async fn save(&mut self, change: &mut Change<'_>) -> store::Result<Frame> {
        let offers = self.offers(change).await?;
        change.save(&mut self.header, &mut self.session).await?;
        let awaited = Side::BOTH.into_iter().filter(|&side| !self.session.has_confirmed(side));
        let flow = Flow::Waiting(awaited.map(|side| self.traders[side].user).collect());
        Ok(frame(&self.header, view::board(&self.deal(&offers)), flow))
    }

    pub async fn end(mut self, change: &mut Change<'_>, ending: Ending) -> store::Result<Frame> {
        change.end(&mut self.header, ending).await?;
        self.last_board(change, ending).await
    }

    /// Like [`end`](Self::end), where the board answers nobody.
    pub async fn close(self, change: &mut Change<'_>, ending: Ending) -> store::Result<()> {
        let last = self.end(change, ending).await?;
        change.publish(last);
        Ok(())
    }

    pub async fn last_board(&self, conn: &mut Conn, ending: Ending) -> store::Result<Frame> {
        let home = self.given(conn, Side::Home, Side::Away).await?;
        let deal = self.deal(&Sides::new(home, self.given(conn, Side::Away, Side::Home).await?));
        let card = match ending {
            Ending::Finished => view::made(&deal),
            Ending::Declined(side) => view::closed(&deal, Some(side)),
            _ => view::closed(&deal, None),
        };
        Ok(frame(&self.header, card, Flow::Ended))
    }

    fn deal(&self, offers: &Sides<Vec<Creature>>) -> Deal<'_> {
        let trader = |side: Side| {
            let player = &self.traders[side];
            Trader {
                persona: persona(player),
                offer: offers[side].iter().map(|it| offered(it, player)).collect(),
            }
        };
        Deal {
            language: self.header.language,
            id: self.header.id,
            session: &self.session,
            traders: Sides::from_fn(trader),
        }
    }
}

pub fn offered(creature: &Creature, owner: &Player) -> Offered {
    Offered {
        brief: public_brief(creature, owner),
        species: creature.species,
        server_species: creature.race.clone().filter(|_| creature.talent.is_some()),
        is_tamed: creature.build.signature().is_some(),
    }
}
