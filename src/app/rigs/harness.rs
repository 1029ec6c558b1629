//! The real app on a real database and paused time, for tests: no Discord, and no sleeping.
//!
//! Use it under `#[tokio::test(start_paused = true)]`.

use super::blank;
use crate::api::{Closed, Post, admin};
use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use tempfile::TempDir;
use tokio::sync::mpsc;

use super::limits;
use crate::api::{
    Account, Answer, Ask, BattleId, BoardId, Caller, Card, ChannelId, Command, Dispatch, Flow,
    Frame, Input, Lookup, Ping, Press, Receipt, Reply, ServerId, Span, Timestamp, Tone, UserId,
};
use crate::app::{App, BEAT, Options};
use crate::clock::Clock;
use crate::rules::newcomer::Starters;
use crate::store::{Location, Player, Store, in_server};
use crate::terminal::grammar::{Grammar, Typed};

pub(super) const DATABASE: &str = "game.db";
/// Noon on a Monday.
const START: Timestamp = Timestamp(1_799_668_800_000);

pub struct Game {
    pub app: App,
    folder: TempDir,
    screen: RefCell<Screen>,
    /// While a blocking task is parked on this, tokio does not skip time ahead whenever the
    /// runtime waits for SQLite's threads.
    _time_brake: std::sync::mpsc::Sender<()>,
}

/// What a front end would have shown.
struct Screen {
    dispatches: mpsc::Receiver<Dispatch>,
    boards: BTreeMap<BoardId, Frame>,
    pings: Vec<Ping>,
    posts: Vec<(Timestamp, Post)>,
    /// The channels that take no post.
    closed: Vec<ChannelId>,
    clock: Clock,
    news: Vec<String>,
    /// The frames that the app has not been told were shown.
    unreported: Vec<(BattleId, u64)>,
    /// While this is set, no frame arrives.
    down: bool,
}

/// What a player was shown in answer. It derefs to the card.
#[derive(Clone, Debug)]
pub struct Shown {
    pub card: Card,
    pub frame: Option<Frame>,
    pub notices: Vec<Card>,
    /// The form that was opened, whose words are then the card.
    pub form: Option<Input>,
    /// Whether it took the place of the message that was pressed.
    pub in_place: bool,
}

/// A member of server 1, in channel 1.
pub fn member(id: u64, name: &str) -> Caller {
    Caller {
        server: ServerId(1),
        channel: ChannelId(1),
        account: Account { id: UserId(id), name: name.to_owned(), bot: false },
        locale: None,
        server_locale: None,
        manages_server: false,
        roles: Vec::new(),
    }
}

/// The same for every newcomer, so that a test can name them.
pub fn usual_starters() -> Starters {
    let keys = |keys: &str| keys.split(' ').map(|key| key.parse().unwrap()).collect();
    Starters {
        species: keys(
            "puddle-frog tide-crab ember-fox forge-ram crazy-creature moss-turtle volt-bee \
             static-llama dusk-owl breeze-moth",
        ),
        team: keys("puddle-frog ember-fox crazy-creature moss-turtle volt-bee dusk-owl"),
    }
}

impl Game {
    pub async fn new() -> Self {
        Self::seeded(1).await
    }

    pub async fn seeded(seed: u64) -> Self {
        Self::in_folder(blank::folder(), seed, Some(usual_starters())).await
    }

    /// A game whose newcomers' starters are drawn, as they are outside tests.
    pub async fn with_draws() -> Self {
        Self::in_folder(blank::folder(), 1, None).await
    }

    /// A game on a copy of a database.
    pub async fn copy_of(database: &Path) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::copy(database, folder.path().join(DATABASE)).unwrap();
        Self::in_folder(folder, 1, Some(usual_starters())).await
    }

    /// Stops the game, and leaves a copy of its database at `to`.
    pub async fn keep(self, to: &Path) {
        self.report_shown().await;
        self.app.stop().await;
        std::fs::copy(self.folder.path().join(DATABASE), to).unwrap();
    }

    async fn in_folder(folder: TempDir, seed: u64, starters: Option<Starters>) -> Self {
        let (brake, parked) = std::sync::mpsc::channel();
        tokio::task::spawn_blocking(move || parked.recv());
        let options = Options {
            clock: Clock::starting_at(START),
            seed: Some(seed),
            starters,
            ..Options::default()
        };
        let clock = options.clock;
        let (app, dispatches) = start(&folder, options).await;
        let (boards, pings, news, unreported, down) = Default::default();
        let screen = Screen {
            dispatches,
            posts: Vec::new(),
            closed: Vec::new(),
            clock,
            boards,
            pings,
            news,
            unreported,
            down,
        };
        Self { app, folder, screen: RefCell::new(screen), _time_brake: brake }
    }

    /// Stops the app, lets time pass, and starts another, with other dice, on the same database.
    pub async fn restart(&mut self, downtime: Duration) {
        self.report_shown().await;
        self.app.stop().await;
        tokio::time::advance(downtime).await;
        self.start_again(self.app.runtime.options.clock).await;
    }

    pub async fn restart_with_clock_back(&mut self, by: Duration) {
        self.report_shown().await;
        self.app.stop().await;
        self.start_again(Clock::starting_at(self.app.runtime.options.clock.now() - by)).await;
    }

    async fn start_again(&mut self, clock: Clock) {
        self.screen.get_mut().drain();
        self.screen.get_mut().down = false;
        let seed = self.app.runtime.options.seed.map(|seed| seed + 1);
        let options = Options { clock, seed, ..self.app.runtime.options.clone() };
        (self.app, self.screen.get_mut().dispatches) = start(&self.folder, options).await;
    }

    /// Lets no frame arrive until the next restart, as when Discord fails every edit.
    pub fn lose_frames(&self) {
        self.screen().down = true;
    }

    /// Ends [`lose_frames`](Self::lose_frames) without a restart.
    pub fn deliver_frames(&self) {
        self.screen().down = false;
    }

    async fn report_shown(&self) {
        for (battle, revision) in std::mem::take(&mut self.screen().unreported) {
            self.app.note_shown(battle, revision);
        }
        // Some tests make every write fail.
        let _ = self.app.store_shown().await;
    }

    pub fn database(&self) -> Location {
        self.folder.path().join(DATABASE).into()
    }

    /// Reports the boards that wait for it as shown, which starts their clocks.
    pub async fn deliver_boards(&self) {
        for frame in self.frames().into_iter().filter(|frame| frame.wants_receipt) {
            if let BoardId::Battle(battle) = frame.board {
                self.app
                    .delivered(Receipt { battle, revision: frame.revision, bookmark: None })
                    .await;
            }
        }
    }

    pub async fn run(&self, caller: &Caller, command: impl Into<Command>) -> Shown {
        self.ask(caller, Ask::Command(command.into())).await
    }

    /// Runs a command as it is typed in the terminal.
    pub async fn type_in(&self, caller: &Caller, line: &str) -> Shown {
        static GRAMMAR: LazyLock<Grammar> = LazyLock::new(Grammar::default);
        match GRAMMAR.read(line) {
            Ok(Typed::Command(command)) => self.run(caller, *command).await,
            other => panic!("{line:?} is no command: {other:?}"),
        }
    }

    /// Presses the first control on `card` whose label starts with `label`.
    pub async fn press(&self, caller: &Caller, card: &Card, label: &str) -> Shown {
        let mut own =
            card.presses().filter(|(owner, ..)| owner.is_none_or(|it| it == caller.account.id));
        let found = own.find(|(_, it, _)| it.to_string().starts_with(label));
        let (_, _, press) = found.unwrap_or_else(|| panic!("no control {label:?} on:\n{card}"));
        self.send(caller, press.clone()).await
    }

    pub async fn send(&self, caller: &Caller, press: impl Into<Press>) -> Shown {
        self.ask(caller, Ask::Press(press.into())).await
    }

    async fn ask(&self, caller: &Caller, ask: Ask) -> Shown {
        let may_greet = matches!(
            ask,
            Ask::Command(Command::Admin(admin::Command::Settings(_)))
                | Ask::Press(Press::Admin(admin::Press::Set(..)))
        );
        let mut reply = std::pin::pin!(self.app.admit(caller.clone(), ask));
        // The app waits to hear whether a channel took its greeting.
        loop {
            tokio::select! { biased; reply = &mut reply => return self.show(reply), () = tokio::task::yield_now(), if may_greet => drop(self.screen()), }
        }
    }

    /// All that the bot has tried to post in a channel that was named for it, each with its time.
    pub fn posts(&self) -> Vec<(Timestamp, Post)> {
        self.screen().posts.clone()
    }

    /// Makes a channel refuse a greeting. Whether a later post is refused is for the test to report.
    pub fn close(&self, channel: ChannelId) {
        self.screen().closed.push(channel);
    }

    /// Fills in the form that `shown` opened.
    pub async fn submit(&self, caller: &Caller, shown: &Shown, text: &str) -> Shown {
        let input = shown.form.as_ref().unwrap_or_else(|| panic!("not a form:\n{}", shown.card));
        let reply = self.app.admit(caller.clone(), Ask::Submit(input.form, text.to_owned())).await;
        self.show(reply)
    }

    /// The labels that autocomplete offers.
    pub async fn suggestions(
        &self,
        caller: &Caller,
        lookup: impl Into<Lookup>,
        typed: &str,
    ) -> Vec<String> {
        let offers = self.app.suggest(caller.clone(), lookup.into(), typed).await;
        offers.into_iter().map(|offer| offer.label).collect()
    }

    /// Moves time on in one jump, and waits for all that falls due.
    pub async fn pass(&self, time: Duration) {
        tokio::time::advance(time).await;
        loop {
            tokio::task::yield_now().await;
            if !self.app.runtime.sessions.timers.is_due() && self.app.work.is_empty() {
                return;
            }
            std::thread::yield_now();
        }
    }

    /// The newest frame of the board that `shown` showed.
    pub fn board(&self, shown: &Shown) -> Shown {
        let id =
            shown.frame.as_ref().unwrap_or_else(|| panic!("not a board:\n{}", shown.card)).board;
        let frame = self.screen().boards[&id].clone();
        Shown {
            card: frame.card.clone(),
            frame: Some(frame),
            notices: Vec::new(),
            form: None,
            in_place: false,
        }
    }

    /// The same board once it waits for a player, a second at a time.
    pub async fn settle(&self, shown: &Shown) -> Shown {
        for _ in 0..100 {
            let board = self.board(shown);
            if *board.flow() != Flow::Running {
                return board;
            }
            self.pass(BEAT).await;
        }
        panic!("the board never came to rest:\n{}", self.board(shown).card)
    }

    pub fn pings(&self) -> Vec<Ping> {
        self.screen().pings.clone()
    }

    /// The newest frame of every board.
    pub fn frames(&self) -> Vec<Frame> {
        self.screen().boards.values().cloned().collect()
    }

    /// Every line of news that any frame has brought.
    pub fn news(&self) -> Vec<String> {
        self.screen().news.clone()
    }

    fn screen(&self) -> RefMut<'_, Screen> {
        let mut screen = self.screen.borrow_mut();
        screen.drain();
        screen
    }

    pub async fn player(&self, caller: &Caller) -> Player {
        let mut conn = self.app.runtime.store.read().await.unwrap();
        in_server(&mut conn, caller.server).player_of(caller.account.id).await.unwrap().unwrap()
    }

    /// Sets the scene behind the app's back.
    pub async fn sql(&self, statements: &str) {
        self.report_shown().await;
        crate::store::inspect::execute(&self.app.runtime.store, statements).await;
    }

    /// The one number that a query gives.
    pub async fn number(&self, query: &str) -> i64 {
        self.report_shown().await;
        crate::store::inspect::number(&self.app.runtime.store, query).await
    }

    /// Every row of every table, to show that something changed nothing or left no trace.
    pub async fn dump(&self) -> String {
        // A frame that arrives meanwhile would have the next dump differ in what was shown.
        loop {
            self.report_shown().await;
            let dump = crate::store::inspect::dump(&self.app.runtime.store).await;
            if self.screen().unreported.is_empty() {
                return dump;
            }
        }
    }

    fn show(&self, Reply { answer, notices }: Reply) -> Shown {
        let in_place = matches!(answer, Answer::Update(_) | Answer::Replace(_));
        let shown = match answer {
            Answer::Card(card) | Answer::Replace(card) => {
                Shown { card, frame: None, notices, form: None, in_place }
            }
            Answer::Form(input) => {
                let card = Card::new(Tone::Info, input.title.clone()).line(input.label.clone());
                Shown { card, frame: None, notices, form: Some(input), in_place }
            }
            Answer::Update(frame) | Answer::Post(frame) | Answer::ReplaceAndPost(_, frame) => {
                self.screen.borrow_mut().note(frame.clone());
                Shown {
                    card: frame.card.clone(),
                    frame: Some(frame),
                    notices,
                    form: None,
                    in_place,
                }
            }
        };
        shown.notices.iter().chain([&shown.card]).for_each(limits::check);
        shown
    }
}

async fn start(folder: &TempDir, options: Options) -> (App, mpsc::Receiver<Dispatch>) {
    let store = Store::open(&folder.path().join(DATABASE).into()).await.unwrap();
    App::start(store, options).await.unwrap()
}

impl Screen {
    fn drain(&mut self) {
        while let Ok(dispatch) = self.dispatches.try_recv() {
            match dispatch {
                Dispatch::Frame(frame) => self.note(*frame),
                Dispatch::Ping(ping) => self.pings.push(ping),
                Dispatch::Post(post) => self.post(*post),
            }
        }
    }

    fn post(&mut self, mut post: Post) {
        limits::check(&post.card);
        let is_closed = self.closed.contains(&post.channel);
        match post.receipt.take() {
            Some(receipt) if is_closed => return receipt.try_send(Err(Closed::Muted)).unwrap(),
            Some(receipt) => receipt.try_send(Ok(())).unwrap(),
            None => {}
        }
        self.posts.push((self.clock.now(), post));
    }

    fn note(&mut self, frame: Frame) {
        limits::check(&frame.card);
        if self.down {
            return;
        }
        if let BoardId::Battle(battle) = frame.board {
            self.unreported.push((battle, frame.revision));
        }
        self.news.extend(frame.news.iter().map(ToString::to_string));
        if self.boards.get(&frame.board).is_none_or(|known| known.revision < frame.revision) {
            self.boards.insert(frame.board, frame);
        }
    }
}

impl Shown {
    pub fn mottos(&self) -> usize {
        self.body
            .iter()
            .flat_map(|line| &line.0)
            .filter(|span| matches!(span, Span::Quote(_)))
            .count()
    }

    pub fn flow(&self) -> &Flow {
        &self.frame.as_ref().unwrap_or_else(|| panic!("not a board:\n{}", self.card)).flow
    }

    pub fn has(&self, text: &str) -> bool {
        self.card.to_string().contains(text)
    }

    #[track_caller]
    pub fn assert_has(&self, text: &str) -> &Self {
        assert!(self.has(text), "no {text:?} on:\n{}", self.card);
        self
    }

    /// Asserts that this is a private refusal that holds `text`.
    #[track_caller]
    pub fn assert_refused(&self, text: &str) {
        assert!(
            self.tone == Tone::Refusal && !self.public,
            "not a private refusal:\n{}",
            self.card
        );
        self.assert_has(text);
    }
}

impl std::ops::Deref for Shown {
    type Target = Card;

    fn deref(&self) -> &Card {
        &self.card
    }
}
