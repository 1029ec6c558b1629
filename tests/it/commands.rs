//! Every registered command, run once through the real binary, and the plans of its queries.

use std::collections::BTreeSet;
use std::fmt::Write;

use regex::Regex;
use serde_json::Value;
use sqlx::{AssertSqlSafe, Row};

use crate::play::{ONE_FOE, long_fight, rig, turn};
use crate::standin::{Argument, File, Player, World};

/// A command and then its options, apart by commas. `@` marks a player, and `@export` is a file.
const IN_A_FIGHT: &str = "\
    attack, target=1; cure; cast, spell=spark; use, item=potion; guard; stats; list players
    list creatures; bag; save; load; admin battle list; tame";
const AT_REST: &str = "\
    flee; about; help; home; profile; settings, motto=Onwards; daily; shop; bestiary; league
    creature add, species=Dusk Owl, name=Hoot; creature create, name=Rex, hp=400
    creature edit, creature=Rex, attack=8; creature moves, creature=Rex
    creature equip, creature=Rex; creature show, creature=Rex; creature list
    creature search, name=Hoot; creature delete, creature=Hoot
    companions, first=Rex; errands, creature=Hoot, hours=2
    team create, name=Wolves; team add, creature=Rex, team=Wolves; team show, team=Wolves
    team rename, team=Wolves, name=Pack; team remove, creature=Rex; team list
    team use, team=Starters; team delete, team=Pack
    cup create, name=Winter, starts=in 2 hours; cup show; cup cancel
    duel solo; ranking; history; battle, opponent=@Bo; data export; data delete
    admin player create, player=@Cy; admin player edit, player=@Cy, coins=5; admin player search
    admin player ban, player=@Cy; admin player unban, player=@Cy; admin player delete, player=@Cy
    admin player import, player=@Di, file=@export
    admin creature edit, creature=#QYWR, name=Tom; admin creature delete, creature=Tom
    admin team rename, team=#1, name=Firsts; admin team delete, team=Firsts
    admin species add, name=Gloop, element=Fire, habitat=Sea; admin species list
    admin species edit, species=Gloop, name=Blob; admin species export
    admin species retire, species=Blob; admin species import, file=@export
    admin player create, player=@Flo; admin player show, player=@Flo
    admin player grant, player=@Flo, coins=5; admin restore
    admin fight void, fight=1; admin setup; raid; trade, player=@Flo
    admin battle end, battle=3; admin season; admin settings; admin log";

/// A command that can be run, with its options as they were registered.
pub struct Leaf {
    pub line: String,
    pub options: Vec<Value>,
}

pub fn name(node: &Value) -> &str {
    node["name"].as_str().expect("everything has a name")
}

impl Leaf {
    pub fn all(player: &Player) -> Vec<Self> {
        player.commands().iter().flat_map(|it| Self::below(name(it).to_owned(), it)).collect()
    }

    fn below(line: String, node: &Value) -> Vec<Self> {
        let options = node["options"].as_array().cloned().unwrap_or_default();
        let below = |it| Self::below(format!("{line} {}", name(it)), it);
        match options.first().is_some_and(|first| first["type"].as_u64() <= Some(2)) {
            true => options.iter().flat_map(below).collect(),
            false => vec![Self { line, options }],
        }
    }
}

struct Transcript<'a> {
    world: &'a World,
    commands: BTreeSet<String>,
    others: Vec<Player>,
    export: Option<File>,
    text: String,
}

impl Transcript<'_> {
    /// Runs a line of a script, and notes how the answer begins.
    async fn run(&mut self, player: &Player, line: &str) {
        let mut parts = line.trim().split(", ");
        let name = parts.next().expect("a line names a command");
        let mut command = player.run(name);
        for (option, value) in parts.filter_map(|part| part.split_once('=')) {
            command = command.with(option, self.argument(option, value));
        }
        let reply = command.await;
        if let ("data export" | "admin species export", [file]) = (name, &reply.files[..]) {
            self.export = Some(File::new(&file.name, file.bytes.to_vec()));
        }
        let opening = reply.text().lines().next().unwrap_or_default();
        let audience = if reply.private { "private" } else { "public" };
        writeln!(self.text, "/{}\n    {audience}: {opening}", line.trim()).expect("it is a string");
        self.commands.insert(name.to_owned());
    }

    fn argument(&mut self, option: &str, value: &str) -> Argument {
        match (value.strip_prefix('@'), value.parse::<i64>()) {
            (Some("export"), _) => self.export.clone().expect("an export came first").into(),
            (Some(name), _) => {
                if self.others.iter().all(|it| it.name() != name) {
                    self.others.push(self.world.player(name));
                }
                self.others.iter().find(|it| it.name() == name).expect("they are there").into()
            }
            (None, Ok(number)) if !["target", "battle", "fight"].contains(&option) => number.into(),
            (None, _) => value.into(),
        }
    }
}

#[tokio::test]
async fn every_command_is_answered() {
    let mut world = World::seeded(ONE_FOE).await;
    world.launch.set("RUST_LOG", "info,serenity=warn,sqlx::query=debug");
    world.launch.set("LOG_FORMAT", "json");
    world.restart().await;
    let ada = world.player("Ada").moderator();
    let (commands, others, text) = Default::default();
    let mut transcript = Transcript { world: &world, commands, others, export: None, text };

    ada.run("about").await;
    let start_up = world.log().len();
    transcript.run(&ada, "start").await;
    long_fight(&world, &ada).await;
    rig(&world, "heroes", &[("hp", 500), ("max-hp", 900), ("mp", 99), ("max-mp", 99)]).await;
    for line in IN_A_FIGHT.split([';', '\n']) {
        turn(&ada).await;
        transcript.run(&ada, line).await;
    }
    for line in AT_REST.split([';', '\n']) {
        transcript.run(&ada, line).await;
    }
    transcript.run(&world.player("Ed"), "duel team").await;

    let registered: BTreeSet<_> = Leaf::all(&ada).into_iter().map(|leaf| leaf.line).collect();
    assert_eq!(transcript.commands, registered);
    // The titan is the real week's.
    let ids_and_times = Regex::new(r"\d{9,}|\S+ Raid: .*").expect("it is a pattern");
    insta::assert_snapshot!(ids_and_times.replace_all(&transcript.text, "…"));
    assert_eq!(full_scans(&world, &world.log()[start_up..]).await, [""; 0]);
}

/// The statements in a log whose plan reads the whole of a table that grows with play.
async fn full_scans(world: &World, log: &str) -> Vec<String> {
    let statement = |line| {
        let fields = serde_json::from_str::<Value>(line).ok()?;
        let whole = fields["db.statement"].as_str().filter(|it| !it.is_empty());
        whole.or(fields["summary"].as_str()).map(str::to_owned)
    };
    let logged: Vec<String> = log.lines().filter_map(statement).collect();
    let statements: BTreeSet<_> =
        logged.iter().flat_map(|it| it.split(';')).map(str::trim).collect();
    assert!(statements.len() > 120, "only {} statements were logged", statements.len());

    let mut database = world.database().await;
    // This table stays small, and this index holds only the few rows that are wanted.
    let harmless = ["jobs", "ended_battles"].map(String::from);
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut database)
            .await
            .expect("the schema can be read");
    let mut scans = Vec::new();
    for statement in
        statements.into_iter().filter(|it| !it.is_empty() && !it.contains("issued_ids"))
    {
        let explain = sqlx::raw_sql(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}")));
        for step in explain.fetch_all(&mut database).await.expect(statement) {
            let step: String = step.get("detail");
            let words: Vec<_> = step.split(' ').map(str::to_owned).collect();
            if words[0] == "SCAN"
                && tables.contains(&words[1])
                && !words.iter().any(|it| harmless.contains(it))
            {
                scans.push(format!("{step}: {statement}"));
            }
        }
    }
    scans
}
