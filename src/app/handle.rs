//! [`App`], the handle through which a front end starts, asks and stops the game.

use crate::api::Shard;
use crate::api::{ChannelId, Closed};
use crate::app::features::admin;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio::sync::{Semaphore, mpsc};
use tokio_util::task::TaskTracker;

use super::admission::Admission;
use super::battles::{live, recovery};
use super::features::departures::Departed;
use super::features::notices::{self, News};
use super::routes;
use super::runtime::Runtime;
use super::runtime::options::Options;
use super::shared::{Failure, PlayerRequest, Request};
use crate::api::{
    Answer, Ask, BattleId, Caller, Command, Dispatch, Frame, Lookup, Press, Receipt, Reply,
    ServerId, Suggestion,
};
use crate::store::{self, Store};
use crate::view::Refusal;
use crate::view::refusal::{General, SharedAlready};
use crate::view::way_back::WayBack;

/// A press waits for the writer behind no more alarms than this. So when the core is full, creatures
/// take longer over their turns, and players are still answered.
const ALARMS_AT_ONCE: usize = 48;

/// The game. Clones share it.
#[derive(Clone)]
pub struct App {
    pub(super) runtime: Arc<Runtime>,
    admission: Admission,
    departed: Arc<Departed>,
    /// Requests and alarms in progress.
    pub(super) work: TaskTracker,
}

impl App {
    /// Starts the game and the timers of its stored battles. Whatever happens without a request
    /// comes out of the receiver, which must be drained.
    pub async fn start(
        store: Store,
        options: Options,
    ) -> store::Result<(Self, mpsc::Receiver<Dispatch>)> {
        let (app, dispatches) = Self::new(store, options);
        let runtime = Arc::clone(&app.runtime);
        runtime.sessions.resume().await?;
        app.departed.read(&mut *runtime.store.read().await?).await?;
        tokio::spawn(runtime.stopping.clone().run_until_cancelled_owned(app.clone().ring_alarms()));
        app.work.spawn(async move {
            recovery::bring_back_all(&runtime).await.inspect_err(Failure::log)
        });
        Ok((app, dispatches))
    }

    /// The game for a host's command, which may run beside the bot. It wakes no battle and shows
    /// no board.
    pub fn without_timers(store: Store) -> Self {
        Self::new(store, Options::default()).0
    }

    fn new(store: Store, options: Options) -> (Self, mpsc::Receiver<Dispatch>) {
        let (runtime, dispatches) = Runtime::new(store, options);
        let (admission, departed, work) = Default::default();
        (Self { runtime: Arc::new(runtime), admission, departed, work }, dispatches)
    }

    /// Lets the work in progress finish, then closes the database.
    pub async fn stop(&self) {
        self.runtime.stopping.cancel();
        self.work.close();
        self.work.wait().await;
        let _ = self.store_shown().await;
        self.runtime.store.close().await;
    }

    /// Carries out a command. It runs to its end even if this future is dropped.
    pub async fn command(&self, caller: Caller, command: impl Into<Command>) -> Reply {
        self.admit(caller, Ask::Command(command.into())).await
    }

    /// Carries out a press. It runs to its end even if this future is dropped.
    pub async fn press(&self, caller: Caller, press: impl Into<Press>) -> Reply {
        self.admit(caller, Ask::Press(press.into())).await
    }

    /// Values for an option, given what has been typed of it. Asking registers nobody.
    pub async fn suggest(&self, caller: Caller, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
        let Ok(_ticket) = self.admission.enter(caller.account.id) else { return Vec::new() };
        let found = async {
            routes::suggest(&Request::new(&self.runtime, caller).await?, lookup, typed).await
        };
        found.await.inspect_err(Failure::log).unwrap_or_default()
    }

    /// Takes note that a board shows this revision, for [`store_shown`](Self::store_shown).
    pub fn note_shown(&self, battle: BattleId, revision: u64) {
        self.runtime.sessions.note_shown(battle, revision);
    }

    /// To be called every second. The next start shows again each board that is not stored as shown.
    pub async fn store_shown(&self) -> store::Result<()> {
        self.runtime.sessions.store_shown().await
    }

    /// Takes note of a frame that has moved its board, or that [wants a receipt](Frame::wants_receipt).
    pub async fn delivered(&self, receipt: Receipt) {
        let runtime = Arc::clone(&self.runtime);
        let noted =
            self.work.spawn(async move { Box::pin(live::take_receipt(&runtime, receipt)).await });
        if let Ok(Err(error)) = noted.await {
            Failure::from(error).log();
        }
    }

    /// Takes note that a channel refused a [`Post`](crate::api::Post). Nothing more is posted there.
    pub async fn note_closed(
        &self,
        server: ServerId,
        channel: ChannelId,
        why: Closed,
    ) -> store::Result<()> {
        let mut change = self.runtime.sessions.change().await?;
        store::in_server(&mut change, server).lose_channel(channel, why).await?;
        change.commit().await
    }

    /// Takes note that the front end cannot hear a shard's players now, so no clock may count this time.
    pub fn note_outage(&self, shard: Shard) {
        self.runtime.note_outage(shard);
    }

    /// Takes note of the whole list of servers that the bot is in.
    pub async fn note_servers(&self, present: &[ServerId]) -> store::Result<()> {
        self.departed.note_servers(&self.runtime, present).await
    }

    /// Carries out a command, a press or a form, if there is room for another request.
    pub async fn admit(&self, caller: Caller, ask: Ask) -> Reply {
        let language = caller.locale.unwrap_or_default();
        let refuse = |why: General| Answer::Card(why.card(language)).into();
        let ticket = match self.admission.enter(caller.account.id) {
            Ok(ticket) => ticket,
            Err(why) => return refuse(why),
        };
        let app = self.clone();
        let served = self.work.spawn(async move {
            let _ticket = ticket;
            app.serve(caller, ask).await
        });
        // A panic has been logged by its hook.
        served.await.unwrap_or_else(|_| refuse(General::FaultWithUnknownResult))
    }

    async fn serve(&self, caller: Caller, ask: Ask) -> Reply {
        let language = caller.locale.unwrap_or_default();
        if let Err(error) = self.departed.note_request_from(&self.runtime, caller.server).await {
            Failure::from(error).log();
        }
        let request = match Request::new(&self.runtime, caller).await {
            Ok(request) => request,
            Err(failure) => return Answer::Card(failure.explain(language)).into(),
        };
        // Notices are fetched beside the answer, to share its commit. They are given only once, so a
        // panic must not lose them, and they wait while a form would cover them.
        let way_back = WayBack::of(&ask);
        let is_admin = matches!(ask, Ask::Command(Command::Admin(_)) | Ask::Press(Press::Admin(_)));
        let opens_form = matches!(ask, Ask::Press(Press::Form(_)));
        let is_move = matches!(&ask, Ask::Press(press) if press.is_play());
        let answer = AssertUnwindSafe(answer_unless_shared(&request, ask)).catch_unwind();
        let news = async {
            if opens_form || is_move { News::default() } else { notices::take(&request).await }
        };
        let (answer, mut news) = tokio::join!(biased; answer, news);
        let mut answer = match answer {
            Ok(answer) => answer,
            Err(_panic) => {
                Answer::Card(Box::pin(explain_panic(&request)).await.card(request.language))
            }
        };
        // In mid-fight, news would push the board off the screen, or give away a duel's end.
        if !answer.frame().is_some_and(Frame::is_mid_fight) {
            if request.has_made_news() {
                news.append(Box::pin(notices::take_afresh(&request)).await);
            } else if is_move {
                news = notices::take(&request).await;
            }
        }
        if is_admin {
            news.append(
                Box::pin(admin::take_news(&request))
                    .await
                    .inspect_err(Failure::log)
                    .unwrap_or_default()
                    .into(),
            );
        }
        if let Answer::Card(card) | Answer::Replace(card) = &mut answer
            && request.is_by_player()
        {
            *card = way_back.add_to(request.language, std::mem::take(card));
        }
        news.beside(request.language, answer)
    }

    async fn ring_alarms(self) {
        let places = Arc::new(Semaphore::new(ALARMS_AT_ONCE));
        while let Ok(place) = Arc::clone(&places).acquire_owned().await {
            let (alarm, runtime) =
                (self.runtime.sessions.timers.next().await, Arc::clone(&self.runtime));
            self.work.spawn(async move {
                recovery::wake_or_recover(&runtime, alarm).await;
                drop(place);
            });
        }
    }
}

async fn answer(request: &Request<'_>, ask: Ask) -> Answer {
    // Boxed, because starting a task copies its future several times, and these are large.
    let outcome = match ask {
        Ask::Command(command) => Box::pin(routes::command(request, command)).await,
        Ask::Press(press) => Box::pin(routes::press(request, press)).await,
        Ask::Submit(form, text) => Box::pin(routes::submit(request, form, text)).await,
    };
    if let Err(Failure::Fault(error)) = &outcome {
        request.runtime.store.note_failure(error);
    }
    let failure = match outcome {
        Ok(answer) => return answer,
        Err(failure @ Failure::Fault(_)) if request.has_committed() => {
            failure.log();
            General::FaultAfterChange.into()
        }
        Err(failure @ Failure::Fault(store::Error::Unreadable { battle, .. })) => {
            failure.log();
            let set_aside = recovery::set_aside(request.runtime, battle).await;
            set_aside.err().unwrap_or(store::Error::SetAside(battle)).into()
        }
        Err(failure) => failure,
    };
    Answer::Card(failure.explain(request.language))
}

pub(super) async fn explain_panic(request: &Request<'_>) -> General {
    let cancelled = match PlayerRequest::of_known(request) {
        Some(it) => recovery::after_panic(request.runtime, it.player.id).await.unwrap_or(false),
        None => false,
    };
    match cancelled {
        true => General::BattleCancelled,
        false if request.has_committed() => General::FaultAfterChange,
        false => General::Fault,
    }
}

/// A press that posts a card changes nothing, so a repeated one can be refused once that is known.
async fn answer_unless_shared(request: &Request<'_>, ask: Ask) -> Answer {
    let (caller, runtime) = (&request.caller, request.runtime);
    let press = match &ask {
        Ask::Press(press) if !press.is_play() => Some(press.clone()),
        _ => None,
    };
    let is_new =
        |press| runtime.shares.admit((caller.account.id, caller.channel, press), runtime.now());
    match answer(request, ask).await {
        Answer::Card(card) if card.public && !press.is_none_or(is_new) => {
            Answer::Card(SharedAlready.card(request.language))
        }
        answer => answer,
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use futures_util::future::try_join_all;

    use super::ALARMS_AT_ONCE;
    use crate::app::rigs::harness::{Game, member};
    use crate::store::READERS;

    #[tokio::test(start_paused = true)]
    async fn alarms_queue_for_the_writer_a_few_at_a_time_and_all_ring_in_the_end() {
        let (game, mut heroes) = (Game::new().await, Vec::new());
        for id in 1..=ALARMS_AT_ONCE as u64 + 5 {
            let hero = member(id, "Ada");
            game.settle(&game.type_in(&hero, "start").await).await;
            heroes.push(hero);
        }
        for hero in &heroes {
            game.type_in(hero, "guard").await.assert_has("is acting");
        }
        let writer = game.app.runtime.store.write().await.unwrap();
        game.frames();

        tokio::time::advance(Duration::from_millis(1100)).await;
        for _ in 0..200 {
            tokio::task::yield_now().await;
        }

        assert_eq!(game.app.work.len(), ALARMS_AT_ONCE);
        drop(writer);
        game.pass(Duration::ZERO).await;
        assert_eq!(game.frames().len(), heroes.len());
    }

    #[tokio::test(start_paused = true)]
    async fn a_move_is_answered_while_look_ups_hold_every_reader() {
        let (game, hero) = (Game::new().await, member(1, "Ada"));
        game.settle(&game.type_in(&hero, "start").await).await;
        let store = &game.app.runtime.store;
        let _held = try_join_all((0..READERS).map(|_| store.read())).await.unwrap();

        game.type_in(&hero, "guard").await.assert_has("is acting");
    }
}
