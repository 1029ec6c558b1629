//! What moves an adventure on: a move's news, a new round, its timer, and a hero leaving.

use super::facts;
use super::state::Adventure;
use crate::api::{Frame, PlayerId, Timestamp};
use crate::app::runtime::{Change, Runtime};
use crate::app::shared::creatures::{companions, has_room};
use crate::app::shared::outcomes::{self, Fact};
use crate::content::adventure::tuning::TUNING;
use crate::rules::adventure::{Choice, Companion, Event, Idea, Seat, Spoils, Tier};
use crate::session::adventure::{Denied, Entry, Phase, Tick};
use crate::session::ending::Ending;
use crate::store::in_server;
use crate::store::own_species::OwnSpecies;
use crate::store::{self, battles, runs, seats};
use crate::view::Refusal;
use crate::view::adventure::{log, party, refusal};

impl Adventure {
    /// Begins the run, at its tier or at the highest that its members have opened.
    pub async fn set_out(&mut self, change: &mut Change<'_>) -> store::Result<Vec<Entry>> {
        let tier = self.session.tier().min(Tier::highest_open(self.best_cleared(change).await?));
        // Whoever has yet to win as far as the first choice of paths still meets one idea at a time.
        let first_run = self.members().all(|it| it.player.best_run + 1 < TUNING.first_run.paths);
        let mut lead = None;
        for player in Vec::from_iter(self.members().map(|it| it.player.id)) {
            runs::note_played(change, player, tier).await?;
            if lead.is_none() && !first_run && self.session.spoils() == Spoils::All {
                lead = companions::take_lead(change, player).await?;
            }
        }
        self.session.set_tier(tier);
        let roaming = in_server(change, self.header.server).roaming_species().await?;
        let locals = Vec::from_iter(roaming.iter().map(OwnSpecies::local));
        let news = self.session.set_out(&self.heroes, first_run, lead, &locals, change.now);
        if news.is_empty() {
            self.describe_members(change).await?;
        }
        Ok(news)
    }

    /// Plays a hero's choice. The line of help that they had before them has then been told.
    pub async fn act(
        &mut self,
        change: &mut Change<'_>,
        seat: Seat,
        choice: Choice,
    ) -> store::Result<Result<Vec<Entry>, Denied>> {
        let idea = self.session.idea(seat);
        let played = self.session.act(&self.heroes, seat, choice, change.now);
        if let (Some(idea), Ok(_)) = (idea, &played) {
            self.note_told(change, seat, idea).await?;
        }
        Ok(played)
    }

    async fn note_told(
        &mut self,
        change: &mut Change<'_>,
        seat: Seat,
        idea: Idea,
    ) -> store::Result<()> {
        self.session.note_told(seat, &[idea]);
        match self.player(seat) {
            Some(player) => runs::note_told(change, player.id, idea).await,
            None => Ok(()),
        }
    }

    /// Reports what `news` means outside the adventure, writes the session, and returns its board.
    pub async fn settle(
        &mut self,
        change: &mut Change<'_>,
        news: &[Entry],
    ) -> store::Result<Frame> {
        use Event::{Began, Dropped, Earned, Lost, Tamed, Used, Won};
        let has = |fits: fn(&Event) -> bool| news.iter().filter_map(Entry::event).any(fits);

        self.report(change, facts::of_news(&self.session, news)).await?;
        if self.session.assault().is_some() {
            Box::pin(self.strike(change, news)).await?;
        }
        if has(|it| matches!(it, Won | Lost)) {
            self.report(change, Vec::from_iter(facts::of_trail(&self.session, change.now))).await?;
        }
        if self.session.is_party() && has(|it| matches!(it, Began { .. })) {
            seats::clear_empty_seats(change, self.header.id).await?;
        }
        if has(|it| matches!(it, Earned { .. } | Dropped { .. } | Used { .. } | Won | Lost)) {
            self.reload_players(change).await?;
        }
        if has(|it| matches!(it, Began { .. } | Tamed { .. })) {
            Box::pin(self.describe_members(change)).await?;
        }
        if !self.session.is_over() {
            return self.save(change, news).await;
        }
        change.save(&mut self.header, &mut self.session).await?;
        let last = self.end(change, Ending::Finished).await?;
        Ok(Frame { news: log::news(self.run(self.header.language), news), ..last })
    }

    async fn report(
        &mut self,
        change: &mut Change<'_>,
        facts: Vec<(Seat, Fact)>,
    ) -> store::Result<()> {
        for (seat, fact) in facts {
            let Some(player) = self.player(seat) else { continue };
            if let Some(tamed) = outcomes::hear(change, player, fact).await? {
                self.session.identify_recruit(seat, tamed.into());
            }
        }
        Ok(())
    }

    /// Plays a creature's turn or a move that was chosen ahead, or hurries whoever keeps a party
    /// waiting.
    pub async fn wake(mut self, runtime: &Runtime, change: &mut Change<'_>) -> store::Result<()> {
        let (since, now) = (runtime.listening_since(self.header.server), change.now);
        if since > self.session.touched() {
            self.outdate_if_private();
        }
        let planner = self.session.due_plan().map(|(seat, _)| seat);
        let tick = match self.snare_without_room(change).await? {
            Some(seat) => Some(Tick::Played(self.session.ask_again(seat, now))),
            None if since <= now && self.session.discount_outage(since) => None,
            None => self.session.tick(&self.heroes, now),
        };
        let run = self.run(self.header.language);
        let news = match tick {
            Some(Tick::Played(news)) => {
                // A heal that was chosen ahead leaves the turn with somebody who is not watching.
                let still_to_move = planner.filter(|_| planner == self.session.awaited());
                if let Some(seat) = still_to_move {
                    change.ping(&self.header, party::your_turn(run, &[seat]));
                }
                news
            }
            Some(Tick::Overdue) | None => Vec::new(),
            Some(Tick::AskedAgain(seat, why, news)) => {
                let reason = refusal::denied(run, Some(seat), &why).reason(run.language);
                if let Some(hero) = run.persona(seat) {
                    change.ping(&self.header, party::choose_again(run.language, hero, reason));
                }
                news
            }
            Some(Tick::Mention(seats)) => {
                change.ping(&self.header, party::your_turn(run, &seats));
                return change.save(&mut self.header, &mut self.session).await;
            }
        };
        let board = self.settle(change, &news).await?;
        change.publish(board);
        Ok(())
    }

    /// The hero who chose ahead to throw a snare now, if their collection has filled up since.
    async fn snare_without_room(&self, change: &mut Change<'_>) -> store::Result<Option<Seat>> {
        let due = self.session.due_plan().filter(|(_, choice)| choice.tames());
        let Some((seat, player)) = due.and_then(|(seat, _)| Some((seat, self.player(seat)?)))
        else {
            return Ok(None);
        };
        Ok((!has_room(change, player.id).await?).then_some(seat))
    }

    /// To flee a round is to lose it, or nobody would stay for a defeat.
    pub fn is_lost_by_leaving(&self, seat: Seat, now: Timestamp) -> bool {
        let under_way = self.session.phase() == Phase::Fighting && !self.is_abandoned(now);
        under_way
            && self.session.outing().is_none()
            && self.session.spoils() == Spoils::All
            && self.session.is_in_round(seat)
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
        let news = self.session.leave(&self.heroes, seat, change.now);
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

    /// Lets a creature of a lone hero's take their last companion's place. If the rules do not
    /// allow that at this moment, the board offers it.
    pub async fn take_along(
        &mut self,
        change: &mut Change<'_>,
        seat: Seat,
        creature: Companion,
    ) -> store::Result<Frame> {
        let hero = self.session.run().and_then(|run| run.hero(seat));
        let companion = hero.map_or(0, |hero| hero.kit.companions.len().saturating_sub(1)) as u8;
        self.session.offer_recruit(seat, creature);
        self.describe_members(change).await?;
        let swapped = self.session.act(&self.heroes, seat, Choice::Swap { companion }, change.now);
        self.settle(change, &swapped.unwrap_or_default()).await
    }

    /// Ends the run for another that takes over its message, so no last board is owed.
    pub async fn give_up_board(&mut self, change: &mut Change<'_>) -> store::Result<()> {
        change.end(&mut self.header, Ending::Replaced).await?;
        battles::delete(change, self.header.id).await
    }

    /// Ends the run for another to follow it.
    pub async fn make_way(&mut self, change: &mut Change<'_>) -> store::Result<()> {
        let last = self.end(change, Ending::Replaced).await?;
        change.publish(last);
        Ok(())
    }
}
