//! A stand-in, a folder and a running bot: what a test starts with.

use super::fault::Latency;
use super::gateway::Gateway;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{Connection, SqliteConnection};
use tempfile::TempDir;
use tokio::process::Child;
use tokio::time::timeout;

use super::bot::{DATABASE, Exit, LOG, Launch};
use super::interaction::TOKEN_PREFIX;
use super::server::Server;
use super::state::{Discord, PATIENCE, Traffic};
use super::{Channel, Fault, Id, Player, TOKEN};

pub struct Setup {
    pub launch: Launch,
    /// Whether to keep every request's line, every version of a message, and the bot's files.
    pub history: bool,
    /// Where the world's own folder is made.
    pub parent_folder: PathBuf,
}

/// Dropping it kills the bot, and fails the test if there are [problems](Self::take_problems).
pub struct World {
    /// Where players are unless they are put elsewhere.
    pub general: Channel,
    /// Used by the next start.
    pub launch: Launch,
    bot: Option<Child>,
    /// Processes that run other shards.
    others: Vec<Child>,
    discord: Discord,
    server: Server,
    folder: TempDir,
}

impl Default for Setup {
    fn default() -> Self {
        Self { launch: Launch::seeded(1), history: true, parent_folder: std::env::temp_dir() }
    }
}

impl World {
    /// A bot that is online, with a new database.
    pub async fn start() -> Self {
        Self::seeded(1).await
    }

    pub async fn seeded(seed: u64) -> Self {
        let mut world = Self::new(Setup { launch: Launch::seeded(seed), ..Setup::default() });
        world.start_bot().await;
        world
    }

    /// A world whose bot has not been started.
    pub fn new(setup: Setup) -> Self {
        let discord = Discord::default();
        discord.lock().keeps_history = setup.history;
        Self {
            general: Channel::open(&discord, Id::fresh(), false),
            launch: setup.launch,
            bot: None,
            others: Vec::new(),
            server: Server::start(&discord).expect("the stand-in listens on loopback"),
            folder: TempDir::new_in(setup.parent_folder).expect("a folder can be made"),
            discord,
        }
    }

    pub fn player(&self, name: &str) -> Player {
        Player::new(name, self.general.clone())
    }

    /// Another channel in the same server.
    pub fn channel(&self) -> Channel {
        Channel::open(&self.discord, self.general.server, false)
    }

    pub fn thread(&self) -> Channel {
        Channel::open(&self.discord, self.general.server, true)
    }

    /// A channel in a new server.
    pub fn other_server(&self) -> Channel {
        Channel::open(&self.discord, Id::fresh(), false)
    }

    /// A channel in a new server, which is on this shard of up to four.
    pub fn server_on(&self, shard: u64) -> Channel {
        let Id(fresh) = Id::fresh();
        Channel::open(&self.discord, Id(((fresh % (1 << 30)) * 12 + shard) << 22), false)
    }

    /// Starts one more bot, in a folder of its own, and does not wait for it.
    pub fn start_another(&mut self, folder: &Path) {
        self.others
            .push(self.launch.spawn(folder, &self.server).expect("the bot's program can be run"));
    }

    pub async fn kill_others(&mut self) {
        for mut bot in self.others.drain(..) {
            bot.kill().await.expect("the bot can be killed");
        }
    }

    /// Runs another of the program's commands against the stand-in.
    pub async fn run(&self, arguments: &str) -> Exit {
        let folder = tempfile::tempdir().expect("a folder can be made");
        let launch = Launch {
            arguments: arguments.split(' ').map(str::to_owned).collect(),
            ..self.launch.clone()
        };
        let status =
            launch.spawn(folder.path(), &self.server).expect("the program can be run").wait().await;
        let output = std::fs::read_to_string(folder.path().join(LOG)).expect("it has a log");
        Exit { status: status.expect("it has a status"), output }
    }

    /// The stand-in's address and its authority's certificate, for a bot that is started elsewhere.
    pub fn stand_in(&self) -> (std::net::SocketAddr, &str) {
        (self.server.address, &self.server.authority)
    }

    pub fn remove_bot_from(&self, server: Id) {
        self.discord.lock().servers.remove(&server);
    }

    /// Starts the bot, and waits until it is online.
    pub async fn start_bot(&mut self) {
        let (discord, logins) = (self.discord.clone(), self.traffic().logins);
        tokio::select! {
            () = discord.until("the bot to log in", |state| state.traffic.logins > logins) => {}
            status = self.spawn().wait() => panic!("the bot stopped as it started: {status:?}"),
        }
    }

    /// Starts a bot that is expected to give up.
    pub async fn fail_to_start(&mut self) -> Exit {
        self.spawn();
        self.exit().await
    }

    /// Waits for the bot to stop by itself.
    pub async fn exit(&mut self) -> Exit {
        let mut bot = self.bot.take().expect("the bot was started");
        let status = timeout(PATIENCE, bot.wait()).await.expect("the bot stops");
        Exit { status: status.expect("the bot has a status"), output: self.log() }
    }

    /// `kill -9`
    pub async fn kill_bot(&mut self) {
        self.bot.take().expect("the bot was started").kill().await.expect("the bot can be killed");
        self.discord.lock().gateway.disconnect_all();
    }

    pub async fn restart(&mut self) {
        self.kill_bot().await;
        self.start_bot().await;
    }

    pub fn process_id(&self) -> Option<u32> {
        self.bot.as_ref()?.id()
    }

    /// The bot's working folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What the bot has written to either stream, over all its starts.
    pub fn log(&self) -> String {
        let bytes = std::fs::read(self.folder().join(LOG)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// A connection to the bot's database, beside the bot's own.
    pub async fn database(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.folder().join(DATABASE));
        SqliteConnection::connect_with(&options).await.expect("the bot has made its database")
    }

    /// Runs statements on the bot's database.
    pub async fn sql(&self, statements: &'static str) {
        let mut database = self.database().await;
        sqlx::raw_sql(statements).execute(&mut database).await.expect("the statements run");
        database.close().await.expect("the database closes");
    }

    pub fn inject(&self, fault: Fault) {
        self.discord.lock().faults.push(fault);
    }

    /// Waits until every injected fault has met its requests.
    pub async fn faults_struck(&self) {
        self.discord.until("the faults to strike", |state| state.faults.is_empty()).await;
    }

    /// Waits until a request has been refused with this error code, or status if it has none.
    pub async fn refused(&self, code: u32) {
        let what = format!("a refusal with {code}");
        self.discord.until(&what, |state| state.traffic.refusals.contains_key(&code)).await;
    }

    /// Kills every interaction's token, as a quarter of an hour does.
    pub fn expire_tokens(&self) {
        self.discord.lock().interactions.values_mut().for_each(|it| it.expired = true);
    }

    /// Closes the gateway with a code, or with none as a broken network does.
    pub fn drop_gateway(&self, code: Option<u16>) {
        self.gateway(|it| it.shard(0).disconnect(code));
    }

    pub fn gateway<T>(&self, with: impl FnOnce(&mut Gateway) -> T) -> T {
        with(&mut self.discord.lock().gateway)
    }

    /// From now on, each request takes 100 to 400 ms.
    pub fn slow_down(&self, seed: u64) {
        self.discord.lock().latency = Some(Latency::seeded(seed));
    }

    /// How many commands a server's members are offered.
    pub fn commands_in(&self, server: Id) -> usize {
        let state = self.discord.lock();
        [None, Some(server)].iter().filter_map(|it| state.listed.get(it)).sum()
    }

    pub async fn connected(&self) {
        self.discord.until("the gateway to connect", |state| state.gateway.is_connected()).await;
    }

    /// The intents that the bot last logged in with.
    pub fn intents(&self) -> Option<u64> {
        self.discord.lock().gateway.intents
    }

    /// A command as the bot registered it.
    pub fn command(&self, name: &str) -> Option<Arc<Value>> {
        self.discord.lock().commands.get(name).cloned()
    }

    pub fn traffic(&self) -> Traffic {
        self.discord.lock().traffic.clone()
    }

    /// Each request's method and path, in the order received.
    pub fn requests(&self) -> Vec<String> {
        self.discord.lock().requests.clone()
    }

    /// What the bot has done that Discord forbids. Taking them forgives them.
    pub fn take_problems(&self) -> Vec<String> {
        std::mem::take(&mut self.discord.lock().problems)
    }

    fn spawn(&mut self) -> &mut Child {
        assert!(self.bot.is_none(), "the bot is already running");
        // A new process cannot know when the last one logged in.
        self.discord.lock().gateway.last_login = None;
        let bot = self.launch.spawn(self.folder.path(), &self.server);
        self.bot.insert(bot.expect("the bot's program can be run"))
    }
}

impl Drop for World {
    fn drop(&mut self) {
        let (log, mut problems) = (self.log(), self.take_problems());
        if log.contains(TOKEN) || log.contains(TOKEN_PREFIX) {
            problems.push("a token is in the log".to_owned());
        }
        if std::thread::panicking() || !problems.is_empty() {
            let state = self.discord.lock();
            let rooms = state.rooms.values();
            let newest = rooms.flat_map(|room| room.messages.values().rev().take(4).rev());
            eprintln!("Newest messages: {:?}", newest.take(20).collect::<Vec<_>>());
            eprintln!("{:?}\nProblems: {problems:#?}\nThe bot's log:\n{log}", state.traffic);
            assert!(std::thread::panicking(), "the bot broke Discord's rules: {problems:?}");
        }
    }
}
