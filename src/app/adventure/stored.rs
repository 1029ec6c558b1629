//! An adventure as it is read from the database, written back, and shown.

use std::num::NonZeroUsize;

use serde::Serialize;

use super::saves;
use crate::api::{BattleId, Card, Flow, Frame, Language, ServerId, Timestamp};
use crate::app::gate::persona;
use crate::app::sessions::{Change, Live, Turn, frame};
use crate::app::stop::Stop;
use crate::app::{App, Outcome, Visit};
use crate::rules::adventure::{Hero, Seat, Spoils};
use crate::session::Timed;
use crate::session::adventure::{Denied, Entry, Phase, Session};
use crate::store::battles::{self, Adventurer, Header, Kind, Row};
use crate::store::players::{Player, PlayerId};
use crate::store::{self, Conn};
use crate::view::Persona;
use crate::view::adventure::refusal::{self, Refused};
use crate::view::adventure::saves::Point;
use crate::view::adventure::{Run, board, log};

#[derive(Debug)]
pub struct Adventure {
    pub header: Header,
    pub session: Session,
    /// What each member owns, which the rules are told on every step.
    pub heroes: Vec<Hero>,
    seated: Vec<Adventurer>,
    cast: Vec<(Seat, Persona)>,
    undo: Option<Point>,
}

impl Live for Adventure {
    const ROOM: NonZeroUsize = NonZeroUsize::new(1600).expect("it is not zero");

    fn parts(&mut self) -> (&mut Header, &mut (impl Serialize + Timed)) {
        (&mut self.header, &mut self.session)
    }

    fn players(&self) -> impl Iterator<Item = &Player> {
        self.seated.iter().map(|it| &it.player)
    }
}

impl Adventure {
    /// Stores a new session where the caller is, with these players in its seats.
    pub async fn create(
        change: &mut Change<'_>,
        visit: &Visit<'_>,
        session: Session,
        seats: &[(Seat, PlayerId)],
    ) -> store::Result<Self> {
        let kind = if session.is_party() { Kind::Party } else { Kind::Solo };
        let (server, channel) = (visit.caller.server, visit.caller.channel);
        let header = battles::create(change, server, channel, kind, &session).await?;
        for &(seat, player) in seats {
            battles::sit(change, header.id, seat, player, Some(kind)).await?;
        }
        Self::mustered(change, header, session).await
    }

    pub async fn read(conn: &mut Conn, row: Option<Row>) -> store::Result<Option<Self>> {
        let Some(row) = row else { return Ok(None) };
        let session = row.read()?;
        Self::mustered(conn, row.header, session).await.map(Some)
    }

    /// The adventure with this id, if it is in the caller's server.
    pub async fn get(
        conn: &mut Conn,
        visit: &Visit<'_>,
        id: BattleId,
    ) -> store::Result<Option<Self>> {
        let row = battles::get(conn, id).await?.filter(|row| {
            row.header.server == visit.caller.server
                && matches!(row.header.kind, Kind::Solo | Kind::Party)
        });
        Self::read(conn, row).await
    }

    pub async fn of(conn: &mut Conn, player: PlayerId, kind: Kind) -> store::Result<Option<Self>> {
        let row = battles::of_player(conn, player, kind).await?;
        Self::read(conn, row).await
    }

    /// The caller's party, or else their solo run, and their seat in it.
    pub async fn current(
        conn: &mut Conn,
        visit: &Visit<'_>,
    ) -> store::Result<Option<(Self, Seat)>> {
        for kind in [Kind::Party, Kind::Solo] {
            if let Some(adventure) = Self::of(conn, visit.player.id, kind).await? {
                return Ok(adventure.seat_of(visit.player.id).map(|seat| (adventure, seat)));
            }
        }
        Ok(None)
    }

    /// Why a caller who has no adventure cannot fight or flee. They may have meant another battle.
    pub async fn lacking(conn: &mut Conn, visit: &Visit<'_>) -> Stop {
        match battles::is_busy(conn, visit.player.id, Kind::Trainer).await {
            Ok(true) => Refused::OnlyTrainerBattle.into(),
            Ok(false) => Refused::NoAdventure.into(),
            Err(error) => error.into(),
        }
    }

    /// The adventure whose control the caller pressed, if they are in it, and their seat.
    pub async fn own(conn: &mut Conn, visit: &Visit<'_>, id: BattleId) -> Outcome<(Self, Seat)> {
        let adventure = Self::get(conn, visit, id).await?.ok_or(Refused::Finished)?;
        let stranger =
            if adventure.session.is_party() { Refused::NotInParty } else { Refused::NotYours };
        let seat = adventure.seat_of(visit.player.id).ok_or(stranger)?;
        Ok((adventure, seat))
    }

    /// Like [`own`](Self::own), for a control that plays on from what its board showed.
    pub async fn at_prompt(
        conn: &mut Conn,
        visit: &Visit<'_>,
        id: BattleId,
        prompt: u32,
    ) -> Outcome<(Self, Seat)> {
        let (adventure, seat) = Self::own(conn, visit, id).await?;
        if adventure.waits_for_a_party()
            && let Some(party) = battles::of_player(conn, visit.player.id, Kind::Party).await?
        {
            return Err(Refused::InParty(party.header.id, party.header.channel).into());
        }
        adventure.check_prompt(visit, prompt)?;
        Ok((adventure, seat))
    }

    /// Like [`at_prompt`](Self::at_prompt), from the shelf if the caller is plainly free to move.
    pub async fn to_move(
        turn: &mut Turn<'_>,
        visit: &Visit<'_>,
        id: BattleId,
        prompt: u32,
    ) -> Outcome<(Self, Seat)> {
        if let Some(adventure) = turn.recall(&visit.app.adventures, id)
            && let Some(seat) = adventure.seat_of(visit.player.id)
            && !adventure.players().any(|player| player.banned)
            && !adventure.waits_for_a_party()
        {
            adventure.check_prompt(visit, prompt)?;
            return Ok((adventure, seat));
        }
        let change = turn.change().await?;
        visit.check_standing(change).await?;
        Self::at_prompt(change, visit, id, prompt).await
    }

    /// Whether this is a solo run whose hero is in a party.
    fn waits_for_a_party(&self) -> bool {
        !self.session.is_party() && self.seated.iter().any(|hero| hero.in_party)
    }

    fn check_prompt(&self, visit: &Visit<'_>, prompt: u32) -> Result<(), Refused> {
        self.check_channel(visit)?;
        if self.session.prompt() == prompt { Ok(()) } else { Err(Refused::Stale) }
    }

    async fn mustered(conn: &mut Conn, header: Header, session: Session) -> store::Result<Self> {
        let mut adventure = Self {
            header,
            session,
            heroes: Vec::new(),
            seated: Vec::new(),
            cast: Vec::new(),
            undo: None,
        };
        adventure.muster(conn).await?;
        Ok(adventure)
    }

    /// Reads who is seated and what they own, afresh.
    pub async fn muster(&mut self, conn: &mut Conn) -> store::Result<()> {
        self.seated = battles::adventurers(conn, self.header.id).await?;
        self.cast = self.seated.iter().map(|it| (it.seat, persona(&it.player))).collect();
        self.heroes = self.members().map(hero).collect();
        let session = &self.session;
        let just_loaded = session.phase() == Phase::Camp && session.spoils() == Spoils::ExpOnly;
        self.undo = match self.seated.first().filter(|_| just_loaded) {
            Some(hero) => saves::undo_point(conn, hero.player.id).await?,
            None => None,
        };
        Ok(())
    }

    /// Spares a [`muster`](Self::muster), when only these players' figures have changed.
    pub fn take_note_of(&mut self, players: &[Player]) {
        for seated in &mut self.seated {
            if let Some(player) = players.iter().find(|it| it.id == seated.player.id) {
                seated.player.clone_from(player);
            }
        }
        self.heroes = self.members().map(hero).collect();
    }

    pub fn members(&self) -> impl Iterator<Item = &Adventurer> {
        self.seated
            .iter()
            .filter(|it| self.session.members().iter().any(|member| member.seat == it.seat))
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        self.members().find(|it| it.player.id == player).map(|it| it.seat)
    }

    pub fn player_at(&self, seat: Seat) -> store::Result<PlayerId> {
        let seated = self.seated.iter().find(|it| it.seat == seat);
        seated.map(|it| it.player.id).ok_or(store::Error::Inconsistent("a hero has no player"))
    }

    /// Whether this is a party that its members have walked away from. At a terminal a company
    /// comes back to its party after any time.
    pub fn is_abandoned(&self, now: Timestamp) -> bool {
        self.session.is_party()
            && self.header.server != ServerId::TERMINAL
            && self.session.is_idle(now)
    }

    /// An adventure is played where its board is.
    pub fn check_channel(&self, visit: &Visit<'_>) -> Result<(), Refused> {
        let Header { id, channel, .. } = self.header;
        match self.session.is_party() {
            _ if channel == visit.caller.channel => Ok(()),
            true => Err(Refused::InParty(id, channel)),
            false => Err(Refused::SoloElsewhere(channel)),
        }
    }

    pub fn run(&self, language: Language) -> Run<'_> {
        Run {
            language,
            id: self.header.id,
            session: &self.session,
            cast: &self.cast,
            heroes: &self.heroes,
            undo: self.undo,
        }
    }

    pub fn refusal(&self, visit: &Visit<'_>, denied: &Denied) -> Refused {
        refusal::denied(self.run(visit.language), denied)
    }

    /// Writes the session, and returns its board with `news` told.
    pub async fn save(&mut self, change: &mut Change<'_>, news: &[Entry]) -> store::Result<Frame> {
        change.save(&mut self.header, &mut self.session).await?;
        Ok(self.frame(news))
    }

    /// Ends a turn that leaves a round under way or just over, and returns as [`save`](Self::save).
    /// The adventure must know of all that the turn wrote.
    pub async fn commit(
        mut self,
        app: &App,
        turn: Turn<'_>,
        news: &[Entry],
    ) -> store::Result<Frame> {
        // It comes from the saves, which the shelf does not follow, and only a camp shows it.
        self.undo = None;
        turn.commit(&app.adventures, self, |adventure| adventure.frame(news)).await
    }

    fn frame(&self, news: &[Entry]) -> Frame {
        let run = self.run(self.header.language);
        let flow = match self.session.awaited() {
            None if self.session.phase() == Phase::Fighting => Flow::Running,
            seat => Flow::Waiting(
                seat.and_then(|seat| run.persona(seat)).map(|it| it.user).into_iter().collect(),
            ),
        };
        let news = news.iter().map(|entry| log::line(run, entry)).collect();
        Frame { news, ..frame(&self.header, board::board(run), flow) }
    }

    /// Ends the run, and returns its last board as `draw` makes it.
    pub async fn close(
        &mut self,
        change: &mut Change<'_>,
        draw: impl FnOnce(Run) -> Card,
    ) -> store::Result<Frame> {
        change.close(&mut self.header).await?;
        Ok(frame(&self.header, draw(self.run(self.header.language)), Flow::Ended))
    }

    /// Ends the run for another to follow it. Its board stays as it is, less the controls.
    pub async fn supersede(&mut self, change: &mut Change<'_>) -> store::Result<()> {
        let last = self.close(change, |run| Card { rows: Vec::new(), ..board::board(run) }).await?;
        change.publish(Frame { flow: Flow::Superseded, ..last });
        Ok(())
    }
}

fn hero(adventurer: &Adventurer) -> Hero {
    Hero { seat: adventurer.seat, exp: adventurer.player.exp, bag: adventurer.bag.clone() }
}
