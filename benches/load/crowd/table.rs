//! A table: one channel, whose people watch their board, think and move.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};
use tokio::time::sleep_until;

use super::ledger::Ledger;
use super::routine::Step;
use super::script::{APPROACH, Action, Game, Script, Side};
use super::{Habits, PATIENCE, Service, SharedTally};
use crate::standin::{Id, Message, Pending, Reply, Write};

const CREATURE_TURN: Duration = Duration::from_secs(1);
/// Older messages are cleared away, so that the stand-in's memory stays flat.
const MESSAGES_KEPT: usize = 6;

/// The colour of a card that turns something down.
const REFUSAL: u32 = 0x95A5A6;

pub struct Table {
    script: Script,
    think: Duration,
    writes: mpsc::UnboundedReceiver<Write>,
    /// None when the players have to ask for one.
    board: Option<Message>,
    /// The latest message that has been the board. An earlier one may still be sent its own ending.
    newest: Option<Id>,
    /// When the board's words last changed.
    since: Instant,
    last_answer: Option<Id>,
    messages: VecDeque<Id>,
    ledger: Option<Ledger>,
    tally: SharedTally,
    service: watch::Receiver<Service>,
}

impl Table {
    pub(super) fn new(
        script: Script,
        habits: Habits,
        tally: SharedTally,
        service: &watch::Sender<Service>,
    ) -> Self {
        let audited = habits.audit
            && matches!(script.game, Game::Adventure | Game::Computer(_) | Game::People);
        Self {
            think: habits.think,
            writes: script.home.channel.follow(),
            board: None,
            newest: None,
            since: Instant::now(),
            last_answer: None,
            messages: VecDeque::new(),
            ledger: audited.then(|| Ledger::new(script.home.name())),
            tally,
            service: service.subscribe(),
            script,
        }
    }

    pub async fn play(mut self) {
        while let Some(restarts) = self.online().await {
            self.act(restarts).await;
            self.await_turn().await;
            let decided = Instant::now() + self.script.think(self.think);
            while self.watch_until(decided).await {}
            // A board that was late may have turned up meanwhile.
            self.await_turn().await;
        }
        if self.ledger.is_some() {
            // Creatures still take their turns, and one that dies of a burn gives EXP.
            tokio::time::sleep(PATIENCE).await;
            self.catch_up();
            self.audit().await;
        }
        if self.script.game == Game::Party {
            self.tally.lock().partygoers.extend(
                [Side::Home, Side::Away].map(|it| self.script.person(it).name().to_owned()),
            );
        }
    }

    /// Waits for the bot to be up, and returns its restarts so far; or none if the run is over.
    async fn online(&mut self) -> Option<u32> {
        let has_rested = *self.service.borrow() == Service::Paused;
        let service = *self
            .service
            .wait_for(|it| !matches!(it, Service::Down | Service::Paused))
            .await
            .ok()?;
        if has_rested {
            // Otherwise every table would move at the same moment.
            tokio::time::sleep(self.script.think(self.think).saturating_sub(self.think / 2)).await;
        }
        self.catch_up();
        if let Service::Up(restarts) = service { Some(restarts) } else { None }
    }

    async fn act(&mut self, restarts: u32) {
        let board = self.board.clone();
        let action = self.script.choose(board.as_ref());
        let due = self.ledger.as_mut().is_some_and(|it| it.is_due(&action, restarts));
        if due && !self.audit().await {
            return;
        }
        if let Some(ledger) = &mut self.ledger {
            ledger.sent(&action);
        }
        if let (Action::Fight(_), Some(board)) = (&action, &board) {
            let mut tally = self.tally.lock();
            tally.moves += 1;
            tally.pictureless += u64::from(board.files.is_empty());
        }
        let mut pending = self.script.send(&action, board.as_ref());
        if matches!(action, Action::Step(Step::Type(..))) {
            let latency = pending.first_response().await.and_then(|it| it.latency);
            return self.tally.lock().latencies.extend(latency);
        }
        // With no answer the board stays as it was, so the same turn is played again.
        let Some(reply) = self.ask(pending).await else { return };
        self.judge(&action, reply);
    }

    /// Counts an answer that turns down what the game offered.
    fn judge(&mut self, action: &Action, reply: Reply) {
        let (is_grey, mut tally) = (reply.embeds[0]["color"] == REFUSAL, self.tally.lock());
        let is_aside = reply.private && self.script.game != Game::Outings;
        match action {
            Action::Step(Step::Tap(_, APPROACH)) => return tally.sightings += u64::from(!is_grey),
            Action::Step(Step::Run(..) | Step::Tap(..)) if is_grey => tally.steps_refused += 1,
            Action::Open | Action::Fight(_) | Action::Press(..) if is_grey || is_aside => {
                tally.refused += 1;
                self.board = None;
            }
            _ => return,
        }
        tally.first_refusal.get_or_insert(reply.message);
    }

    /// The answer, unless the bot was too busy, at fault, silent or killed.
    async fn ask(&mut self, pending: Pending) -> Option<Reply> {
        let before = *self.service.borrow();
        let killed = self.service.wait_for(|&now| match (before, now) {
            (Service::Up(was), Service::Up(is)) => was != is,
            _ => now == Service::Down,
        });
        let reply = tokio::select! {
            reply = pending.answered() => reply,
            _ = killed => return None,
        };
        self.last_answer = reply.as_ref().map(|reply| reply.id);
        self.catch_up();
        let served = self.tally.lock().hear(reply.as_ref());
        reply.filter(|_| served)
    }

    async fn await_turn(&mut self) {
        while self.board.as_ref().is_some_and(|board| self.script.is_running(board)) {
            if !self.watch_until(self.since + PATIENCE).await {
                let board = self.board.take();
                if self.since.elapsed() >= PATIENCE {
                    let mut tally = self.tally.lock();
                    tally.stalls += 1;
                    tally.first_stall = tally.first_stall.take().or(board);
                }
            }
        }
    }

    /// Sees the next write. Returns false if there is none by `deadline`, or the run is over.
    async fn watch_until(&mut self, deadline: Instant) -> bool {
        let write = tokio::select! {
            biased;
            write = self.writes.recv() => write,
            _ = self.service.wait_for(|&it| it == Service::Closing) => None,
            () = sleep_until(deadline.into()) => None,
        };
        write.map(|write| self.see(write)).is_some()
    }

    fn catch_up(&mut self) {
        while let Ok(write) = self.writes.try_recv() {
            self.see(write);
        }
    }

    fn see(&mut self, Write { before, after }: Write) {
        let reworded = before.as_ref().is_none_or(|it| !it.markdown().eq(after.markdown()));
        match &before {
            None => self.count_post(&after),
            Some(before) => self.count_edit(before, &after, reworded),
        }
        // News that follows a private board is not the board, but the board's own ending is.
        let is_newest = self.newest == Some(after.id)
            || (self.newest < Some(after.id) && (after.only_for.is_none() || is_play(&after)));
        if after.only_for.is_some() != (self.script.game == Game::Outings)
            || !has_controls(&after)
            || !is_newest
        {
            return;
        }
        if reworded {
            self.since = after.sent;
            if let Some(ledger) = &mut self.ledger {
                let mut tally = self.tally.lock();
                tally.discrepancies.extend(ledger.shown(&after).err());
                tally
                    .trainer_battles
                    .extend(ledger.battle().filter(|_| self.script.game != Game::Adventure));
            }
        }
        (self.newest, self.board) = (Some(after.id), Some(after));
    }

    fn count_post(&mut self, message: &Message) {
        let mut tally = self.tally.lock();
        let is_answer = self.last_answer == Some(message.id);
        tally.mentions += u64::from(!is_answer && !message.pings.is_empty());
        tally.posts += u64::from(self.script.gets_posts() && message.only_for.is_none());
        tally.notices += u64::from(!is_answer && message.only_for.is_some());

        self.messages.push_back(message.id);
        if self.messages.len() > MESSAGES_KEPT {
            let is_board = self.board.as_ref().is_some_and(|board| board.id == self.messages[0]);
            let old = self.messages.remove(usize::from(is_board));
            old.into_iter().for_each(|old| self.script.home.channel.delete_message(old));
        }
    }

    fn count_edit(&self, before: &Message, after: &Message, reworded: bool) {
        let mut tally = self.tally.lock();
        let is_new = |id| before.files.iter().all(|file| file.id != id);
        if has_controls(before) && !has_controls(after) {
            tally.retirements += 1;
        } else if !reworded && after.files.iter().any(|file| is_new(file.id)) {
            tally.pictures += 1;
        } else if !reworded {
            tally.repeats += 1;
        } else if self.script.is_running(before) {
            tally.beats += 1;
            if self.script.game == Game::Adventure {
                tally.drifts.push((after.sent - self.since).abs_diff(CREATURE_TURN));
            }
        } else if matches!(self.script.game, Game::Routine(_))
            && after.only_for.is_none()
            && self.last_answer != Some(after.id)
        {
            tally.by_others += 1;
        }
    }

    /// Holds the ledger against the bot's log. Returns false if a kill got in the way.
    async fn audit(&mut self) -> bool {
        let Some(claim) = self.ledger.as_ref().and_then(Ledger::claim) else { return true };
        let Some(pages) = self.read_log(&claim.board).await else { return false };
        let mut tally = self.tally.lock();
        tally.audits += 1;
        if let Some(ledger) = &mut self.ledger {
            tally.audits_after_restart += u64::from(ledger.audited(&claim, &pages));
            tally.earnings.extend([ledger.earnings()]);
        }
        tally.discrepancies.extend(claim.check(&pages).err());
        true
    }

    /// Every page of the round's log, in order.
    async fn read_log(&mut self, board: &Message) -> Option<Vec<Message>> {
        let more = match board.control("More") {
            Some(_) => self.ask(self.script.home.press_on(board, "More")).await?.message,
            None => board.clone(),
        };
        let mut page = self.ask(self.script.home.press_on(&more, "Log")).await?.message;
        while page.control("Previous").is_some() {
            page = self.ask(self.script.home.press_on(&page, "Previous")).await?.message;
        }
        let mut pages = vec![page.clone()];
        while page.control("Next").is_some() {
            page = self.ask(self.script.home.press_on(&page, "Next")).await?.message;
            pages.push(page.clone());
        }
        Some(pages)
    }
}

fn has_controls(message: &Message) -> bool {
    message.rows.as_array().is_some_and(|rows| !rows.is_empty())
}

fn is_play(message: &Message) -> bool {
    message.controls().iter().any(|it| {
        ["\"at\"", "\"attempt\"", "\"raid\""].iter().any(|word| it.custom_id.contains(word))
    })
}
