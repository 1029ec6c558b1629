//! Times the worst cases of ranking, search, history and matchmaking in one crowded server.
//!
//! `lookups.sql` describes the server. Each request goes through the real [`App`], and the run
//! fails if the median of any misses the target.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::types::Json;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};
use tokio::sync::mpsc::Receiver;
use wildclash::bench::Draft;
use wildclash::bench::arena::Duel;
use wildclash::bench::records::{self, Leaderboard, Sort};
use wildclash::bench::{
    Account, Answer, Caller, ChannelId, Command, Dispatch, Flow, Person, Press, ServerId, UserId,
    creature,
};
use wildclash::bench::{App, CreatureId, Options, PlayerId, Store};
use wildclash::bench::{Element, Habitat};

const TARGET: Duration = Duration::from_millis(50);
const RUNS: usize = 15;
const VETERAN: u64 = 10_000;

enum Request {
    Command(Command),
    Press(Press),
}

/// A request, and words that show that its answer is the one meant.
struct Case {
    name: String,
    request: Request,
    expected: &'static str,
}

#[tokio::main]
async fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, began) = (folder.path().join("lookups.db"), Instant::now());
    Store::open(&path.clone().into()).await?.close().await;
    fill(&path).await?;
    println!("Filled {} MiB in {:.0?}.\n", path.metadata()?.len() >> 20, began.elapsed());

    let options = Options { beat: Duration::ZERO, seed: Some(1), ..Options::default() };
    let (app, mut dispatches) = App::start(Store::open(&path.into()).await?, options).await?;
    let mut misses = 0;
    println!("{:<46}{:>10}{:>10}", "", "median", "slowest");
    for case in [rankings(), searches(), histories(), duels()].into_iter().flatten() {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            times.push(time(&app, &mut dispatches, &case).await?);
        }
        times.sort();
        let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
        let miss = median >= TARGET;
        misses += usize::from(miss);
        let mark = if miss { "  MISS" } else { "" };
        println!("{:<46}{median:>10.1?}{slowest:>10.1?}{mark}", case.name);
    }
    app.stop().await;
    ensure!(misses == 0, "{misses} cases took {TARGET:?} or more");
    Ok(())
}

/// Loads the rows first and builds the indexes after, which is many times quicker.
async fn fill(path: &Path) -> Result<()> {
    let options = SqliteConnectOptions::new()
        .filename(path)
        .foreign_keys(false)
        .journal_mode(SqliteJournalMode::Off)
        .synchronous(SqliteSynchronous::Off);
    let mut conn = options.connect().await?;
    let known = sqlx::query("CREATE TEMP TABLE known AS SELECT ? AS moves");
    known.bind(Json(Draft::default().create()?.moves())).execute(&mut conn).await?;
    let (drop, create): (String, String) = sqlx::query_as(
        "SELECT group_concat('DROP INDEX ' || name, ';'), group_concat(sql, ';')
         FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL",
    )
    .fetch_one(&mut conn)
    .await?;
    let script = format!("{drop}; {} {create}", include_str!("lookups.sql"));
    sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut conn).await?;
    conn.close().await?;
    Ok(std::fs::File::open(path)?.sync_all()?)
}

async fn time(app: &App, dispatches: &mut Receiver<Dispatch>, case: &Case) -> Result<Duration> {
    let caller = Caller {
        server_locale: None,
        server: ServerId(1),
        channel: ChannelId(1),
        account: Account { id: UserId(VETERAN), name: "Veteran".into(), bot: false },
        locale: None,
        manages_server: false,
        roles: Vec::new(),
    };
    let began = Instant::now();
    let reply = match &case.request {
        Request::Command(command) => app.command(caller, command.clone()).await,
        Request::Press(press) => app.press(caller, press.clone()).await,
    };
    let took = began.elapsed();
    let card = match reply.answer {
        Answer::Card(card) | Answer::Replace(card) => card,
        Answer::Post(frame) => {
            // A player has one duel at a time.
            while matches!(dispatches.recv().await, Some(Dispatch::Frame(it)) if it.flow != Flow::Ended)
            {
            }
            frame.card
        }
        other => bail!("{} was answered with {other:?}", case.name),
    };
    ensure!(card.to_string().contains(case.expected), "{} was answered with\n{card}", case.name);
    Ok(took)
}

fn case(name: &str, command: impl Into<Command>, expected: &'static str) -> Case {
    Case { name: name.into(), request: Request::Command(command.into()), expected }
}

fn rankings() -> Vec<Case> {
    let orders =
        Leaderboard::ALL.iter().flat_map(|&board| Sort::ALL.iter().map(move |&it| (board, it)));
    let last_page = |(board, sort): (Leaderboard, Sort)| {
        let name = format!("ranking of {} by {}, last page", board.word(), sort.word());
        let (board, sort, page) = (Some(board), Some(sort), Some(i64::MAX));
        case(&name, records::Command::Ranking { board, sort, page }, "Your place")
    };
    orders.map(last_page).collect()
}

fn searches() -> Vec<Case> {
    let search = |name: &str, search: creature::Search, expected| {
        case(&format!("search {name}"), creature::Command::Search(Box::new(search)), expected)
    };
    let any = creature::Search::default;
    let everything = creature::Search {
        name: Some("e".into()),
        race: Some("race 499".into()),
        element: Some(Element::Water),
        habitat: Some(Habitat::Cave),
        min_attack: Some(1),
        max_defence: Some(10),
        ..any()
    };
    vec![
        search("with no filter", any(), "Page 1 of"),
        search(
            "for a name that all have",
            creature::Search { name: Some("ure".into()), ..any() },
            "Page 1 of",
        ),
        search(
            "for the last name",
            creature::Search { name: Some("ure 100000".into()), ..any() },
            "Creature 100000",
        ),
        search("with six filters", everything, "Page 1 of"),
    ]
}

fn histories() -> Vec<Case> {
    let (creature, rival) = (Some(CreatureId(VETERAN * 10)), Some(PlayerId(2)));
    let last_page = |(name, creature, rival, rival_creature)| {
        let press = records::Press::HistoryPage(
            records::Search(PlayerId(VETERAN), creature, rival, rival_creature),
            u32::MAX,
        );
        let name = format!("history {name}, last page");
        Case { name, request: Request::Press(press.into()), expected: "newest first" }
    };
    let typed = records::Command::History {
        player: Some(Person::Typed("Player 10000".into())),
        creature: Some("Creature 100000".into()),
        against: Some(Person::Typed("Player 2".into())),
        against_creature: None,
    };
    let filters = [
        ("of a player", None, None, None),
        ("of a creature", creature, None, None),
        ("against a player", None, rival, None),
        ("between two creatures", creature, None, Some(CreatureId(20))),
        ("against a creature", None, None, Some(CreatureId(20))),
        ("with every filter", creature, rival, Some(CreatureId(20))),
    ];
    let typed = case("history with every filter, typed", typed, "newest first");
    filters.into_iter().map(last_page).chain([typed]).collect()
}

fn duels() -> Vec<Case> {
    vec![
        case(
            "solo duel: draw, fight and commit",
            Duel::Solo { creature: None, against: None },
            "Rated",
        ),
        case(
            "team duel: draw, fight and commit",
            Duel::Team { team: None, against: None },
            "Rated",
        ),
    ]
}
