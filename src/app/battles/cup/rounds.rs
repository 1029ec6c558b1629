//! Moving a cup on: seeding it, fighting an arena round, and beginning a live match.

use std::cmp::Reverse;

use super::state::Cup;
use crate::api::{BoardId, Frame};
use crate::app::battles::trainer::{self, Person, Rival, Setup};
use crate::app::runtime::{Change, Runtime};
use crate::app::shared::creatures::companions::figurehead;
use crate::app::shared::creatures::look;
use crate::app::shared::fights::recording::{self, Contender};
use crate::app::shared::{duels, outcomes};
use crate::rules::creature::Fighter;
use crate::rules::cup::{Format, SIZE, Seed};
use crate::rules::look::Look;
use crate::rules::rating::record::{Kind, Stakes};
use crate::rules::{Dice, Sides, rating, team};
use crate::session::cup::{Play, State};
use crate::session::ending::Void;
use crate::store::battles::Venue;
use crate::store::cups::{self, Locked};
use crate::store::fights::totals;
use crate::store::{self, Conn, Player, in_server, teams};

const GONE: store::Error = store::Error::Inconsistent("an open match lacks an entrant");

impl Cup {
    /// Does whatever is due. It is also woken early, when one of its matches has ended.
    pub async fn wake(mut self, runtime: &Runtime, change: &mut Change<'_>) -> store::Result<()> {
        self.catch_up(change).await?;
        let is_due = self.session.next_at().is_some_and(|at| at <= change.now);
        let board = match (&mut self.session.play, self.session.format.live()) {
            (Some(play), Some(_)) => {
                play.lapse(runtime.listening_since(self.header.server), change.now);
                self.save(change).await?
            }
            _ if is_due => self.go_on(change, runtime.dice()).await?,
            _ => self.save(change).await?,
        };
        change.publish(board);
        Ok(())
    }

    /// Starts it, or fights the present round of an arena cup.
    pub async fn go_on(mut self, change: &mut Change<'_>, mut dice: Dice) -> store::Result<Frame> {
        match self.session.play.take() {
            None if !SIZE.contains(&self.roll.entrants.len()) => {
                return outcomes::void(change, &mut self.header, Void::TooFew).await;
            }
            None => self.seed(change, &mut dice).await?,
            Some(mut play) => {
                self.fight_round(change, &mut play, &mut dice).await?;
                self.session.play = Some(play);
            }
        }
        self.save(change).await
    }

    /// Ranks the entrants by rating, and those who are level by who joined first.
    async fn seed(&mut self, change: &mut Change<'_>, dice: &mut Dice) -> store::Result<()> {
        let (format, mut rated) = (self.session.format, Vec::new());
        for entrant in self.roll.entrants.drain(..) {
            let rating = match format {
                Format::Arena => teams::active(change, entrant.player.id)
                    .await?
                    .map_or(rating::START, |it| it.rating),
                Format::Draft | Format::Random | Format::Own => {
                    totals::of_player(change, entrant.player.id).await?.trainer_rating
                }
            };
            rated.push((rating, entrant));
        }
        rated.sort_by_key(|&(rating, _)| Reverse(rating));
        self.session.play = Some(Play::new(rated.len() as u8, change.now));
        for (seed, (_, mut entrant)) in (1..).zip(rated) {
            let face = figurehead(change, &entrant.player).await?;
            (entrant.seed, entrant.emblem) =
                (Some(Seed(seed)), face.map(|it| look(&it, &entrant.player).emoji));
            let locked = match format {
                Format::Arena => Some(lock(change, &entrant.player, dice).await?),
                Format::Draft | Format::Random | Format::Own => None,
            };
            cups::seed(change, self.header.id, &entrant, locked.as_ref()).await?;
        }
        self.has_opened = true;
        Ok(())
    }

    /// A draw leaves its match open, and so is fought again at once.
    async fn fight_round(
        &self,
        change: &mut Change<'_>,
        play: &mut Play,
        dice: &mut Dice,
    ) -> store::Result<()> {
        let (round, now) = (play.bracket.rounds().len() - 1, change.now);
        loop {
            let Some((place, open, _)) = play.open().next() else { return Ok(()) };
            let sides = Sides::new(
                self.field(change, open.seeds.home).await?,
                self.field(change, open.seeds.away).await?,
            );
            let (fight, winner) =
                duels::fight(change, self.header.server, (Kind::Team, Stakes::Cup), sides, dice)
                    .await?;
            play.note_result(place, winner, now);
            play.duels.extend(winner.map(|_| (round, place, fight)));
        }
    }

    /// An entrant's locked line-up, under the names that its creatures have now.
    async fn field(
        &self,
        conn: &mut Conn,
        seed: Option<Seed>,
    ) -> store::Result<(recording::Entrant, Vec<Fighter>)> {
        let player = &self.roll.seeded(seed).ok_or(GONE)?.player;
        let Locked { team, members } = cups::locked(conn, self.header.id, player.id).await?;
        let (mut line_up, mut fighters) = (Vec::new(), Vec::new());
        for (id, locked, fighter) in members {
            let creature = match id {
                Some(id) => in_server(conn, player.server).creature(id).await?,
                None => None,
            };
            line_up.push(match creature {
                Some(it) => (id, Look { element: locked.element, ..look(&it, player) }),
                None => (None, locked),
            });
            fighters.push(fighter);
        }
        Ok((
            recording::Entrant { contender: Contender::Player(player.id), team, line_up },
            fighters,
        ))
    }

    /// Starts the battle of a live match, and returns its first board. The cup has yet to be saved.
    pub async fn begin_match(
        &mut self,
        change: &mut Change<'_>,
        place: usize,
        people: Sides<Person>,
        venue: Venue,
        dice: Dice,
    ) -> store::Result<Frame> {
        let (format, away) =
            (self.session.format.live().unwrap_or_default(), Rival::Entrant(people.away.into()));
        let setup = Setup { venue, format, home: people.home, away, challenge: None };
        let board = trainer::start(change, setup, dice).await?;
        if let (BoardId::Battle(battle), Some(play)) = (board.board, &mut self.session.play) {
            play.set_state(place, State::Playing);
            cups::add_match(change, self.header.id, place, battle).await?;
        }
        Ok(board)
    }
}

/// A player's active team as it is now, filled from the catalogue. Those who rest stay at home.
async fn lock(change: &mut Change<'_>, player: &Player, dice: &mut Dice) -> store::Result<Locked> {
    let team = teams::active(change, player.id).await?.map(|team| team.id);
    let own = match team {
        Some(team) => teams::members(change, team).await?,
        None => Vec::new(),
    };
    let own = own
        .iter()
        .filter(|it| it.ready)
        .map(|it| (Some(it.id), look(it, player).hidden(), it.fighter()));
    let mut members = Vec::from_iter(own);
    let fillers = team::fillers(change.content, members.len(), dice);
    members.extend(fillers.into_iter().map(|it| (None, Look::of(it), Fighter::of(it))));
    Ok(Locked { team, members })
}
