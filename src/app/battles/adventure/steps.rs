//! What moves an adventure on: a move's news, a new round, its timer, and a hero leaving.

use super::facts;
use super::state::Adventure;
use crate::api::{Frame, PlayerId, Timestamp};
use crate::app::runtime::{Change, Runtime};
use crate::app::shared::outcomes::{self, Fact};
use crate::rules::adventure::{Seat, Spoils};
use crate::session::adventure::{Entry, Phase, Tick};
use crate::session::ending::Ending;
use crate::store::{self, seats};
use crate::view::adventure::party;

impl Adventure {
    /// Reports what `news` means outside the adventure, writes the session, and returns its board.
    pub async fn settle(
        &mut self,
        change: &mut Change<'_>,
        news: &[Entry],
    ) -> store::Result<Frame> {
        if self.report(change, facts::of_news(&self.session, news)).await? {
            self.reload_players(change).await?;
        }
        self.save(change, news).await
    }

    /// Returns whether a fact changed what a hero owns.
    async fn report(
        &self,
        change: &mut Change<'_>,
        facts: Vec<(Seat, Fact)>,
    ) -> store::Result<bool> {
        let owned = facts.iter().any(|(_, fact)| !matches!(fact, Fact::Did(_)));
        for (seat, fact) in facts {
            if let Some(hero) = self.members().find(|it| it.seat == seat) {
                outcomes::hear(change, &hero.player, fact).await?;
            }
        }
        Ok(owned)
    }

    pub async fn begin_round(&mut self, change: &mut Change<'_>) -> store::Result<()> {
        self.session.begin_round(&self.heroes, change.now);
        self.report(change, facts::of_new_round(&self.session)).await.map(drop)
    }

    /// Plays a creature's turn, or hurries a hero who keeps a party waiting.
    pub async fn wake(mut self, runtime: &Runtime, change: &mut Change<'_>) -> store::Result<()> {
        let since = runtime.listening_since();
        let postponed = since <= change.now && self.session.discount_outage(since);
        let news = match if postponed { None } else { self.session.tick(change.now) } {
            Some(Tick::Played(news)) => news,
            Some(Tick::Overdue) | None => Vec::new(),
            Some(Tick::Mention(seat)) => {
                let run = self.run(self.header.language);
                if let Some(hero) = run.persona(seat) {
                    change.ping(&self.header, hero.user, party::your_turn(run.language, hero));
                }
                return change.save(&mut self.header, &mut self.session).await;
            }
        };
        let board = self.settle(change, &news).await?;
        change.publish(board);
        Ok(())
    }

    /// To flee a round is to lose it, or nobody would stay for a defeat.
    pub fn is_lost_by_leaving(&self, seat: Seat, now: Timestamp) -> bool {
        let under_way = self.session.phase() == Phase::Fighting && !self.is_abandoned(now);
        under_way && self.session.spoils() == Spoils::All && self.session.is_in_round(seat)
    }

    /// Like [`remove`](Self::remove), for a hero who chose to go.
    pub async fn quit(&mut self, change: &mut Change<'_>, seat: Seat) -> store::Result<Frame> {
        if self.is_lost_by_leaving(seat, change.now) {
            self.report(change, vec![(seat, Fact::RoundLost)]).await?;
        }
        self.remove(change, seat).await
    }

    /// Takes a hero out, and ends the run if they were its last. Returns the board that follows.
    pub async fn remove(&mut self, change: &mut Change<'_>, seat: Seat) -> store::Result<Frame> {
        if self.session.members().len() == 1 {
            return self.end(change, Ending::Fled(seat)).await;
        }
        if self.session.is_in_round(seat) {
            seats::stand(change, self.header.id, seat).await?;
        } else {
            seats::unseat(change, self.header.id, seat).await?;
        }
        let news = self.session.leave(seat, change.now);
        self.reload_players(change).await?;
        self.settle(change, &news).await
    }

    /// A party's board once it has lost a player without a trace: the log calls them "Someone", even
    /// in a seat that they had left. A solo run cannot go on without them.
    pub async fn without(
        mut self,
        change: &mut Change<'_>,
        player: Option<PlayerId>,
    ) -> store::Result<Option<Frame>> {
        let Some(player) = player.filter(|_| self.session.is_party()) else { return Ok(None) };
        let (id, seat) = (self.header.id, self.seat_of(player));
        for own in seats::seated(change, id).await?.iter().filter(|it| it.player.id == player) {
            seats::unseat(change, id, own.seat).await?;
        }
        self.reload_players(change).await?;
        Ok(Some(match seat {
            Some(seat) => self.remove(change, seat).await?,
            None => self.save(change, &[]).await?,
        }))
    }

    /// Ends the run for another to follow it.
    pub async fn make_way(&mut self, change: &mut Change<'_>) -> store::Result<()> {
        let last = self.end(change, Ending::Replaced).await?;
        change.publish(last);
        Ok(())
    }
}
