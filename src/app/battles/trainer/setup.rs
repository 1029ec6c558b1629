//! Starting a trainer battle from plain values.

use super::state::Battle;
use crate::api::{BattleId, CreatureId, Frame, ServerId};
use crate::app::runtime::{Change, sessions};
use crate::app::shared::creatures::look;
use crate::app::shared::fights::recording::{self, Contender};
use crate::content::Content;
use crate::rules::creature::Fighter;
use crate::rules::look::Look;
use crate::rules::rating::record;
use crate::rules::trainer::{self as rules, LineUp, fill, leader_line_up};
use crate::rules::{Dice, Side, Sides, team};
use crate::session::Kind;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{Computer, Session};
use crate::store::battles::Venue;
use crate::store::{self, Conn, Creature, Header, Player, Team, seats, teams, trainers};

pub struct Setup {
    pub venue: Venue,
    pub home: Person,
    pub away: Rival,
    /// The challenge whose row and board it takes over, if any.
    pub challenge: Option<Header>,
}

/// A player with their team, which the catalogue fills if it is short or missing.
pub struct Person {
    pub player: Player,
    pub team: Option<Team>,
}

pub enum Rival {
    Person(Box<Person>),
    Computer(Computer),
}

/// The copies that one side brings.
struct Roster<'a> {
    person: Option<&'a Person>,
    fighters: LineUp,
    looks: Vec<(Option<CreatureId>, Look)>,
}

/// Starts a battle between players who are free for one, and returns its first board.
pub async fn start(change: &mut Change<'_>, setup: Setup, mut dice: Dice) -> store::Result<Frame> {
    let Setup { venue, home, away, challenge } = setup;
    let (Venue { server, channel, .. }, now) = (venue, change.now);
    let rosters = Sides::new(
        Roster::person(change, &home, &mut dice).await?,
        match &away {
            Rival::Person(person) => Roster::person(change, person, &mut dice).await?,
            &Rival::Computer(computer) => Roster::computer(change.content, computer, &mut dice),
        },
    );
    let battle = rules::Battle::new(rosters.as_ref().map(|it| it.fighters), dice);
    let session = match &away {
        &Rival::Computer(computer) => Session::against(computer, battle, now),
        Rival::Person(away) => {
            let contenders = Sides::new(home.player.id, away.player.id).map(Contender::Player);
            let stakes = recording::stakes(change, record::Kind::Trainer, contenders).await?;
            let revision = challenge.as_ref().map_or(0, |it| it.revision) + 1;
            match server {
                ServerId::TERMINAL => Session::untimed(battle, stakes),
                _ => Session::timed(battle, stakes, Moment { now, revision }),
            }
        }
    };
    let header = match challenge {
        Some(header) => Header { channel, ..header },
        None => change.start(sessions::Setup { venue, seats: &[] }, &session).await?,
    };
    for side in Side::BOTH {
        rosters[side].enter(change, header.id, side).await?;
    }
    Battle::with_players(change, header, session).await?.save(change, Vec::new()).await
}

impl<'a> Roster<'a> {
    async fn person(
        change: &mut Change<'_>,
        person: &'a Person,
        dice: &mut Dice,
    ) -> store::Result<Self> {
        let members = match &person.team {
            Some(team) => teams::members(change, team.id).await?,
            None => Vec::new(),
        };
        let fighters = Vec::from_iter(members.iter().map(Creature::fighter));
        let (fighters, fillers) = fill(change.content, &fighters, dice);
        let own = members.iter().map(|it| (Some(it.id), look(it, &person.player)));
        let looks = own.chain(fillers.into_iter().map(|it| (None, Look::of(it)))).collect();
        Ok(Self { person: Some(person), fighters, looks })
    }

    fn computer(content: &Content, computer: Computer, dice: &mut Dice) -> Self {
        let (fighters, species) = match computer {
            Computer::Leader(leader) => {
                (leader_line_up(&leader), leader.team.iter().map(|it| it.species).collect())
            }
            Computer::Level(_) => {
                let species = team::house(content, team::SIZE, dice);
                (std::array::from_fn(|position| Fighter::of(species[position])), species)
            }
        };
        let looks = species.into_iter().map(|it| (None, Look::of(it))).collect();
        Self { person: None, fighters, looks }
    }

    /// Seats the player, which makes them busy, and keeps the copies.
    async fn enter(&self, conn: &mut Conn, battle: BattleId, side: Side) -> store::Result<()> {
        let player = self.person.map(|it| it.player.id);
        if let Some(player) = player {
            seats::sit(conn, battle, trainers::seat(side), player, Some(Kind::Trainer)).await?;
        }
        if let Some(team) = self.person.and_then(|it| it.team.as_ref()) {
            trainers::set_team(conn, battle, side, team.id).await?;
        }
        trainers::copy_line_up(conn, battle, side, player, &self.looks).await
    }
}
