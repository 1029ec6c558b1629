//! Starting a trainer battle, or its draft, from plain values.

use super::draft::Draft;
use super::roster::{Person, Roster};
use super::state::Battle;
use crate::api::{Frame, ServerId};
use crate::app::runtime::{Change, sessions};
use crate::app::shared::doubles::Double;
use crate::app::shared::fights::recording;
use crate::content::Difficulty;
use crate::rules::rating::record::Stakes;
use crate::rules::trainer::{self as rules, Format, draft};
use crate::rules::{Dice, Side, Sides, team};
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{Computer, Drafting, Pace, Session};
use crate::session::{Kind, Snapshot};
use crate::store::battles::Venue;
use crate::store::{self, Header, Team, seats, trainers};

pub struct Setup {
    pub venue: Venue,
    pub format: Format,
    pub home: Person,
    pub away: Rival,
    /// The challenge whose row and board it takes over, if any.
    pub challenge: Option<Header>,
}

pub enum Rival {
    Person(Box<Person>),
    /// A person, in a cup's match.
    Entrant(Box<Person>),
    Computer(Computer),
    /// The computer, with a team of the home player's own.
    Sparring(Difficulty, Box<Team>),
    Double(Box<Double>),
}

/// Starts a battle between players who are free for one, and returns its first board.
pub async fn start(change: &mut Change<'_>, setup: Setup, mut dice: Dice) -> store::Result<Frame> {
    let (stakes, pace) = setup.terms(change).await?;
    let rosters = match setup.format {
        Format::Own => setup.own_rosters(change, &mut dice).await?,
        Format::Random => draft::deal(change.content, &mut dice).map(|team| Roster::lent(&team)),
        Format::Draft => {
            let session =
                Drafting::new(draft::Draft::new(change.content, &mut dice), stakes, pace, dice);
            let header = setup.seat(change, &session).await?;
            return Draft::seat(change, header, session).await?.save(change, Vec::new()).await;
        }
    };
    let battle = rules::Battle::new(rosters.as_ref().map(|it| it.fighters), dice);
    let session = Session::new(battle, setup.format, stakes, pace);
    let header = setup.seat(change, &session).await?;
    Battle::begin(change, header, session, rosters).await?.save(change, Vec::new()).await
}

impl Setup {
    async fn terms(&self, change: &mut Change<'_>) -> store::Result<(Stakes, Pace)> {
        let now = change.now;
        let between_people = match self.venue.server {
            ServerId::TERMINAL => Pace::Untimed,
            _ => Pace::timed(Moment {
                now,
                revision: self.challenge.as_ref().map_or(0, |it| it.revision) + 1,
            }),
        };
        let computer = match &self.away {
            Rival::Person(away) => {
                let stakes =
                    recording::stakes_between(change, [self.home.player.id, away.player.id])
                        .await?;
                return Ok((stakes, between_people));
            }
            Rival::Entrant(_) => return Ok((Stakes::Cup, between_people)),
            Rival::Computer(computer) => *computer,
            Rival::Sparring(level, _) => Computer::Level(*level),
            Rival::Double(_) => Computer::Double,
        };
        Ok((computer.stakes(), Pace::Computer { computer, since: now }))
    }

    async fn own_rosters(
        &self,
        change: &mut Change<'_>,
        dice: &mut Dice,
    ) -> store::Result<Sides<Roster>> {
        let (content, Person { player, team }) = (change.content, &self.home);
        let home = Roster::of_team(change, content, player, team.as_ref(), dice).await?;
        let away = match &self.away {
            Rival::Person(it) | Rival::Entrant(it) => {
                Roster::of_team(change, content, &it.player, it.team.as_ref(), dice).await?
            }
            Rival::Sparring(_, team) => {
                Roster::of_team(change, content, player, Some(team), dice).await?
            }
            Rival::Double(it) => {
                Roster::of_members(content, &it.player, it.team, &it.members, dice)
            }
            Rival::Computer(Computer::Leader(leader)) => Roster::of_leader(&leader.team),
            Rival::Computer(Computer::Rematch(leader)) => Roster::of_leader(&leader.rematch_team()),
            Rival::Computer(Computer::Level(_) | Computer::Double) => {
                Roster::lent(&team::house(content, team::SIZE, dice))
            }
        };
        Ok(Sides::new(home, away))
    }

    /// Gives the battle its row and its seats. A double's player is named there, and is not busy.
    async fn seat(self, change: &mut Change<'_>, session: &impl Snapshot) -> store::Result<Header> {
        let Self { venue, home, away, challenge, .. } = self;
        let mut header = match challenge {
            Some(header) => header,
            None => change.start(sessions::Setup { venue, seats: &[] }, session).await?,
        };
        header.move_to(venue);
        let busy = Some(Kind::Trainer);
        let away = match away {
            Rival::Person(it) | Rival::Entrant(it) => Some((Side::Away, it.player.id, busy)),
            Rival::Double(it) => Some((Side::Away, it.player.id, None)),
            Rival::Computer(_) | Rival::Sparring(..) => None,
        };
        trainers::forget_offer(change, header.id).await?;
        for (side, player, busy_as) in [(Side::Home, home.player.id, busy)].into_iter().chain(away)
        {
            seats::sit(change, header.id, trainers::seat(side), player, busy_as).await?;
        }
        Ok(header)
    }
}
