//! Turns a command or a press into a reply, whichever front end it came from.
//!
//! Each feature has a module here. A request passes the gate, which settles who is asking and in
//! what language, and then its feature either answers or stops with a refusal or a fault.

mod accounts;
mod admin;
mod admission;
mod adventure;
mod arena;
mod creature;
mod departures;
mod gate;
#[cfg(test)]
mod harness;
mod json_file;
mod notices;
mod people;
mod player;
mod privacy;
mod progress;
mod records;
mod recovery;
#[cfg(test)]
mod releases;
mod routes;
mod sessions;
mod shows;
mod stop;
#[cfg(test)]
mod storm;
mod team;
#[cfg(test)]
mod tour;
mod trainer;
mod upkeep;
mod withdrawal;

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::api::{Answer, Caller, Command, Dispatch, Lookup, Press, Receipt, Reply, Suggestion};
use crate::clock::{Clock, Timestamp};
use crate::rules::Dice;
use crate::store::{self, Store};
use crate::sync::lock;
use crate::view::Refusal;
use crate::view::refusal::General;
pub use accounts::Newcomer;
use admission::Admission;
use gate::{Call, Visit};
use sessions::{SessionManager, Shelf};
use shows::Shows;
use stop::{Outcome, Stop};

/// How long a creature, or the computer, takes over its turn.
pub const BEAT: Duration = Duration::from_secs(1);

/// What differs between the bot, the terminal and a test.
#[derive(Clone, Debug)]
pub struct Options {
    pub clock: Clock,
    pub beat: Duration,
    /// Makes every roll repeatable.
    pub seed: Option<u64>,
    /// Whether this process runs the terminal's world, or else those of Discord's servers.
    pub terminal: bool,
    /// The address of the host's privacy policy.
    pub privacy_url: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self { clock: Clock::System, beat: BEAT, seed: None, terminal: false, privacy_url: None }
    }
}

/// The game. Clones share it.
#[derive(Clone)]
pub struct App(Arc<Shared>);

/// What every request works with.
pub struct Shared {
    store: Store,
    sessions: SessionManager,
    adventures: Shelf<adventure::Adventure>,
    bouts: Shelf<trainer::Bout>,
    shows: Shows,
    options: Options,
    dice: Mutex<Dice>,
    admission: Admission,
    mentions: trainer::Mentions,
    departed: departures::Departed,
    /// The last moment at which the front end could not hear its players.
    last_outage: Mutex<Option<Timestamp>>,
    started: Timestamp,
    /// Requests and timer turns in progress.
    work: TaskTracker,
    stopping: CancellationToken,
}

impl std::ops::Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

enum Request {
    Command(Command),
    Press(Press),
}

impl App {
    /// Starts the game and the timers of its stored battles. Whatever happens without a request
    /// comes out of the receiver, which must be drained.
    pub async fn start(
        store: Store,
        options: Options,
    ) -> Result<(Self, mpsc::Receiver<Dispatch>), store::Error> {
        let (app, dispatches) = Self::new(store, options);
        app.sessions.resume().await?;
        app.departed.read(&mut *app.store.read().await?).await?;
        app.work.spawn(recovery::bring_back_all(app.clone()));
        tokio::spawn(app.stopping.clone().run_until_cancelled_owned(app.clone().ring_alarms()));
        Ok((app, dispatches))
    }

    /// The game for a host's command, which may run beside the bot. It wakes no battle and shows
    /// no board.
    pub fn without_timers(store: Store) -> Self {
        Self::new(store, Options::default()).0
    }

    fn new(store: Store, options: Options) -> (Self, mpsc::Receiver<Dispatch>) {
        let (sessions, dispatches) = SessionManager::new(store.clone(), options.clone());
        let app = Self(Arc::new(Shared {
            adventures: Shelf::new(store.clone()),
            bouts: Shelf::new(store.clone()),
            store,
            sessions,
            shows: Shows::new(options.clock.now()),
            dice: Mutex::new(options.seed.map_or_else(Dice::fresh, Dice::seeded)),
            admission: Admission::default(),
            mentions: trainer::Mentions::default(),
            departed: departures::Departed::default(),
            last_outage: Mutex::default(),
            started: options.clock.now(),
            options,
            work: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }));
        (app, dispatches)
    }

    /// Lets the work in progress finish, then closes the database.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.work.close();
        self.work.wait().await;
        self.store.close().await;
    }

    /// Carries out a command. It runs to its end even if this future is dropped.
    pub async fn command(&self, caller: Caller, command: impl Into<Command>) -> Reply {
        self.request(caller, Request::Command(command.into())).await
    }

    /// Carries out a press. It runs to its end even if this future is dropped.
    pub async fn press(&self, caller: Caller, press: impl Into<Press>) -> Reply {
        self.request(caller, Request::Press(press.into())).await
    }

    /// Values for an option, given what has been typed of it. Asking registers nobody.
    pub async fn suggest(&self, caller: Caller, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
        let Ok(_ticket) = self.admission.enter(caller.account.id) else { return Vec::new() };
        let found = async { routes::suggest(&Call::new(self, caller).await?, lookup, typed).await };
        found.await.unwrap_or_else(|stop| {
            stop.log();
            Vec::new()
        })
    }

    /// Takes note that a frame was shown.
    pub async fn delivered(&self, receipt: Receipt) {
        let app = self.clone();
        let noted =
            self.work.spawn(async move { Box::pin(routes::delivered(&app, receipt)).await });
        if let Ok(Err(stop)) = noted.await {
            stop.log();
        }
    }

    /// Takes note that the front end cannot hear its players now, so no clock may count this time.
    pub fn note_outage(&self) {
        *lock(&self.last_outage) = Some(self.options.clock.now());
    }

    async fn request(&self, caller: Caller, request: Request) -> Reply {
        let language = caller.locale.unwrap_or_default();
        let refuse = |why: General| Answer::Card(why.card(language)).into();
        let ticket = match self.admission.enter(caller.account.id) {
            Ok(ticket) => ticket,
            Err(why) => return refuse(why),
        };
        let app = self.clone();
        let served = self.work.spawn(async move {
            let _ticket = ticket;
            app.serve(caller, request).await
        });
        // A panic has been logged by its hook.
        served.await.unwrap_or_else(|_| refuse(General::FaultWithUnknownResult))
    }

    async fn serve(&self, caller: Caller, request: Request) -> Reply {
        let language = caller.locale.unwrap_or_default();
        let _ = self.note_request_from(caller.server).await.map_err(|it| Stop::from(it).log());
        let seated = match &request {
            Request::Press(press) => routes::mover(self, &caller, press),
            Request::Command(_) => None,
        };
        let call = match seated {
            Some(player) => Ok(Call::of(self, caller, Some(player))),
            None => Call::new(self, caller).await,
        };
        let call = match call {
            Ok(call) => call,
            Err(stop) => return Answer::Card(stop.explain(self, language).await).into(),
        };
        // Taken beside a move, news shares its commit. It is given once, so it must outlive a panic.
        let answer = AssertUnwindSafe(self.answer(&call, request)).catch_unwind();
        let (answer, notices) = tokio::join!(biased; answer, notices::take(&call));
        let answer = match answer {
            Ok(answer) => answer,
            Err(_panic) => Answer::Card(Box::pin(stop::explain_panic(&call)).await),
        };
        Reply { answer, notices }
    }

    async fn answer(&self, call: &Call<'_>, request: Request) -> Answer {
        // Boxed, because starting a task copies its future several times, and these are large.
        let outcome = match request {
            Request::Command(command) => Box::pin(routes::command(call, command)).await,
            Request::Press(press) => Box::pin(routes::press(call, press)).await,
        };
        match outcome {
            Ok(answer) => answer,
            Err(stop @ Stop::Fault(_)) if call.has_committed() => {
                stop.log();
                Answer::Card(General::FaultAfterChange.card(call.language))
            }
            Err(stop) => Answer::Card(stop.explain(self, call.language).await),
        }
    }

    async fn ring_alarms(self) {
        loop {
            let alarm = self.sessions.next_alarm().await;
            self.work.spawn(recovery::wake_or_recover(self.clone(), alarm));
        }
    }
}

impl Shared {
    fn last_outage(&self) -> Option<Timestamp> {
        // If the clock has been put back, an outage would otherwise last until it caught up.
        let mut outage = lock(&self.last_outage);
        *outage = outage.map(|at| at.min(self.options.clock.now()));
        *outage
    }

    /// Since when players have been heard without a break.
    fn listening_since(&self) -> Timestamp {
        self.last_outage().unwrap_or(self.started)
    }

    /// Dice for one new fight or draw.
    fn dice(&self) -> Dice {
        lock(&self.dice).fork()
    }
}
