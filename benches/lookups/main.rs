//! Times the worst cases of ranking, search, history, suggestions, matchmaking and long work in one crowded server.
//!
//! `server.sql` describes the server. Each request goes through the real [`App`], and the run
//! fails if the median of any misses the target.

mod long_work;

use clap::Parser;
use std::path::Path;
use std::time::{Duration, Instant};
use wildclash::bench::{Lookup, admin};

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

/// Times look-ups and long work in one crowded server.
#[derive(Parser)]
#[command(bin_name = "cargo bench --bench lookups --")]
struct Arguments {
    /// Its players, each with ten creatures and, on average, 200 fights
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(10_000..=100_000))]
    players: u64,
    /// Cargo passes this to every benchmark.
    #[arg(long = "bench", hide = true)]
    _from_cargo: bool,
}

enum Request {
    Command(Command),
    Press(Press),
    Suggest(Lookup, &'static str),
}

/// A request, and words that show that its answer is the one meant.
struct Case {
    name: String,
    request: Request,
    expected: &'static str,
}

#[tokio::main]
async fn main() -> Result<()> {
    let (players, folder) =
        (Arguments::parse().players, tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?);
    let (path, began) = (folder.path().join("lookups.db"), Instant::now());
    Store::open(&path.clone().into()).await?.close().await;
    fill(&path, players).await?;
    println!("Filled {} MiB in {:.0?}.\n", path.metadata()?.len() >> 20, began.elapsed());

    let options = Options { beat: Duration::ZERO, seed: Some(1), ..Options::default() };
    let (app, mut dispatches) = App::start(Store::open(&path.into()).await?, options).await?;
    let mut misses = 0;
    println!("{:<46}{:>10}{:>10}", "", "median", "slowest");
    for case in [rankings(), searches(players), histories(players), suggestions(), duels()]
        .into_iter()
        .flatten()
    {
        let mut times = Vec::new();
        for _ in 0..RUNS {
            times.push(time(&app, &mut dispatches, member(players), &case).await?);
        }
        times.sort();
        let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
        let miss = median >= TARGET;
        misses += usize::from(miss);
        let mark = if miss { "  MISS" } else { "" };
        println!("{:<46}{median:>10.1?}{slowest:>10.1?}{mark}", case.name);
    }
    misses += long_work::measure(&app, players).await?;
    app.stop().await;
    ensure!(misses == 0, "{misses} cases missed their target");
    Ok(())
}

/// Loads the rows first and builds the indexes after, which is many times quicker.
async fn fill(path: &Path, players: u64) -> Result<()> {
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
    let script = format!(
        "{drop}; {} {create}",
        include_str!("server.sql").replace("$P", &players.to_string())
    );
    sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut conn).await?;
    conn.close().await?;
    Ok(std::fs::File::open(path)?.sync_all()?)
}

/// They may all moderate.
fn member(number: u64) -> Caller {
    Caller {
        server_locale: None,
        server: ServerId(1),
        channel: ChannelId(1),
        account: Account { id: UserId(number), name: format!("Player {number}"), bot: false },
        locale: None,
        manages_server: true,
        roles: Vec::new(),
    }
}

async fn time(
    app: &App,
    dispatches: &mut Receiver<Dispatch>,
    caller: Caller,
    case: &Case,
) -> Result<Duration> {
    let began = Instant::now();
    let reply = match &case.request {
        Request::Command(command) => app.command(caller, command.clone()).await,
        Request::Press(press) => app.press(caller, press.clone()).await,
        &Request::Suggest(lookup, typed) => {
            let offers = app.suggest(caller, lookup, typed).await;
            let took = began.elapsed();
            ensure!(
                offers.iter().any(|it| it.label.contains(case.expected)),
                "{} offered {offers:?}",
                case.name
            );
            return Ok(took);
        }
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

fn searches(players: u64) -> Vec<Case> {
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
            creature::Search { name: Some(format!("ure {players}0")), ..any() },
            "0000",
        ),
        search("with six filters", everything, "Page 1 of"),
    ]
}

fn histories(players: u64) -> Vec<Case> {
    let (creature, rival) = (Some(CreatureId(players * 10)), Some(PlayerId(2)));
    let last_page = |(name, creature, rival, rival_creature)| {
        let press = records::Press::HistoryPage(
            records::Search(PlayerId(players), creature, rival, rival_creature),
            u32::MAX,
        );
        let name = format!("history {name}, last page");
        Case { name, request: Request::Press(press.into()), expected: "newest first" }
    };
    let typed = records::Command::History {
        player: Some(Person::Typed(format!("Player {players}"))),
        creature: Some(format!("Creature {players}0")),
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

/// What is typed is in every name, or only in some of the last.
fn suggestions() -> Vec<Case> {
    let cases: [(_, Lookup, _, _); 7] = [
        ("one's own creatures", creature::Lookup::Own.into(), "", "Creature"),
        ("any creature, by what all have", creature::Lookup::Any.into(), "ure", "Creature"),
        ("any creature, by what few have", creature::Lookup::Any.into(), "ure 99999", "99999"),
        ("creatures' names", creature::Lookup::Names.into(), "ure 99999", "99999"),
        ("creatures, to a moderator", admin::Lookup::Creatures.into(), "ure 99999", "99999"),
        ("teams, to a moderator", admin::Lookup::Teams.into(), "team", "Team"),
        ("fights, to a moderator", admin::Lookup::Fights.into(), "", "#"),
    ];
    let case = |(name, lookup, typed, expected)| Case {
        name: format!("suggest {name}"),
        request: Request::Suggest(lookup, typed),
        expected,
    };
    cases.into_iter().map(case).collect()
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
