//! What a host does: check, back up, restore, stop and watch the bot.

use std::fs;

use serde_json::Value;
use tokio::process::Command;

use crate::host::{
    DATABASE, eventually, get, new_world, played_world, query, read, refuse, succeed, wildclash,
    write,
};
use crate::standin::{APPLICATION, Fault, Player, TOKEN, World};

/// Whether the attack was played: a refusal is private.
async fn attack(player: &Player) -> bool {
    !player.run("attack").with("target", "1").await.private
}

#[tokio::test]
async fn a_backup_under_load_restores_to_a_sound_database_whose_battles_go_on() {
    let mut world = World::start().await;
    let heroes = ["Ada", "Bo", "Cy", "Di"].map(|name| world.player(name).at(&world.channel()));
    for hero in &heroes {
        hero.run("start").await;
    }
    let crowd = async {
        loop {
            let wave = [(); 4].map(|()| world.player("Newcomer").at(&world.channel()));
            for pending in wave.map(|newcomer| newcomer.run("start").send()) {
                pending.await;
            }
        }
    };
    let backups = async {
        for file in ["1.db", "2.db", "3.db"] {
            succeed(&world, &format!("backup {file}")).await;
        }
    };
    tokio::select! { () = backups => {}, () = crowd => {} }
    world.player("Late").at(&world.channel()).run("start").await;
    world.kill_bot().await;

    succeed(&world, "restore 3.db").await;

    assert_eq!(query(&world, "PRAGMA integrity_check").await, "ok");
    let aliases = query(&world, "SELECT group_concat(alias) FROM players").await;
    assert!(aliases.contains("Newcomer") && !aliases.contains("Late"), "{aliases}");
    world.start_bot().await;
    for hero in &heroes {
        eventually("a hero's turn", async || attack(hero).await).await;
    }
}

#[tokio::test]
async fn a_restore_keeps_the_database_that_it_replaces_with_its_last_moves() {
    let mut world = World::start().await;
    succeed(&world, "backup empty.db").await;
    world.player("Ada").run("start").await;
    world.kill_bot().await;
    let players = "SELECT coalesce(group_concat(alias), 'nobody') FROM players";

    let said = succeed(&world, "restore empty.db").await;
    assert_eq!(query(&world, players).await, "nobody");

    let kept = &said[said.find("wildclash.db.replaced").unwrap()..said.rfind('"').unwrap()];
    succeed(&world, &format!("restore {kept}")).await;
    assert_eq!(query(&world, players).await, "Ada");
}

#[tokio::test]
async fn a_ruined_database_can_be_restored() {
    let world = played_world().await;
    succeed(&world, "backup good.db").await;
    write(&world, DATABASE, [b'?'; 8192]);

    succeed(&world, "restore good.db").await;

    assert_eq!(query(&world, "SELECT alias FROM players").await, "Ada");
}

#[tokio::test]
async fn a_restore_is_refused_while_the_bot_or_any_other_program_has_the_database_open() {
    let mut world = World::start().await;
    succeed(&world, "backup good.db").await;

    refuse(&world, "restore good.db", "is in use").await;

    world.kill_bot().await;
    let mut other = world.database().await;
    sqlx::query("SELECT * FROM players").execute(&mut other).await.unwrap();
    // Not `refuse`: reading the file from this process would release its SQLite locks.
    assert!(wildclash(&world, "restore good.db").await.output.contains("is in use"));
}

#[tokio::test]
async fn only_a_sound_backup_of_this_game_is_restored() {
    let world = played_world().await;
    succeed(&world, "backup good.db").await;
    let good = read(&world, "good.db").unwrap();
    let mut scribbled = good.clone();
    scribbled[good.len() / 2..][..8192].fill(0xFF);
    write(&world, "scribbled.db", scribbled);
    write(&world, "cut.db", &good[..good.len() / 2]);
    write(&world, "notes.txt", "These are not the players you are looking for.");
    write(&world, "empty.db", "");

    refuse(&world, "restore scribbled.db", "is damaged").await;
    refuse(&world, "restore cut.db", "is damaged").await;
    refuse(&world, "restore notes.txt", "not a Wildclash database").await;
    refuse(&world, "restore empty.db", "not a Wildclash database").await;
    refuse(&world, "restore absent.db", "cannot read").await;
}

#[tokio::test]
async fn a_backup_needs_a_database_and_a_folder_and_replaces_no_file() {
    refuse(&new_world(), "backup copy.db", "there is no database").await;

    let world = played_world().await;
    refuse(&world, "backup wildclash.db", "already exists").await;
    refuse(&world, "backup absent/copy.db", "cannot write").await;
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_refused_untouched() {
    let world = played_world().await;
    succeed(&world, "backup good.db").await;
    world.sql("INSERT INTO _sqlx_migrations VALUES (9000, 'next', 0, 1, x'00', 0)").await;

    for arguments in ["serve", "play --database wildclash.db", "backup copy.db"] {
        refuse(&world, arguments, "newer version").await;
    }
    write(&world, "newer.db", read(&world, DATABASE).unwrap());
    succeed(&world, "restore good.db").await;
    refuse(&world, "restore newer.db", "newer version").await;
}

#[tokio::test]
async fn a_database_that_is_not_this_games_is_refused_untouched() {
    let world = played_world().await;

    world.sql("UPDATE _sqlx_migrations SET checksum = x'00'").await;
    refuse(&world, "serve", "with other tables").await;
    world.sql("UPDATE _sqlx_migrations SET description = 'create invoices'").await;
    refuse(&world, "serve", "not a Wildclash database").await;
    world.sql("DROP TABLE _sqlx_migrations").await;
    refuse(&world, "serve", "not a Wildclash database").await;
    write(&world, DATABASE, "A letter that happens to have the database's name.");
    refuse(&world, "serve", "not a Wildclash database").await;
}

#[tokio::test]
async fn a_second_bot_is_refused_but_a_terminal_may_share_the_database() {
    let world = World::start().await;

    refuse(&world, "serve", "another bot is running").await;
    succeed(&world, "play --player Bo --database wildclash.db").await;

    world.player("Ada").run("start").await.assert_says("Round 1");
}

#[tokio::test]
async fn check_prints_the_invite_link_and_starts_nothing() {
    let mut world = new_world();
    world.launch.arguments = vec!["check".into()];

    let exit = world.fail_to_start().await;

    assert!(exit.status.success(), "{exit:?}");
    assert!(exit.output.contains(&format!("authorize?client_id={APPLICATION}")));
    assert_eq!((world.traffic().logins, read(&world, DATABASE)), (0, None));
}

#[tokio::test]
async fn check_names_every_fault_at_once() {
    let mut world = new_world();
    world.launch.arguments = vec!["check".into()];
    world.launch.set("DISCORD_TOKEN", "not.the.token");
    write(&world, ".env", "DATABASE_URL=absent/a.db\nLOG_FORMAT=xml\nMETRICS_ADDR=on\nTOKEN=x");

    let exit = world.fail_to_start().await;

    assert_eq!(exit.status.code(), Some(1));
    for cure in ["line 4", "text or json", "DATABASE_URL", "METRICS_ADDR", "rejected the token"] {
        let names_it = |line: &str| line.starts_with("FAILED") && line.contains(cure);
        assert!(exit.output.lines().any(names_it), "{cure}: {exit:?}");
    }
}

#[tokio::test]
async fn the_bot_exits_on_each_fatal_close_code_even_on_one_core_with_no_log() {
    let closed_with = async |code| {
        let mut world = new_world();
        world.launch.set("RUST_LOG", "off");
        world.launch.set("TOKIO_WORKER_THREADS", "1");
        world.start_bot().await;

        world.drop_gateway(Some(code));

        let exit = world.exit().await;
        assert_eq!((exit.status.code(), exit.output.lines().count()), (Some(1), 1), "{exit:?}");
        assert!(exit.output.contains("dropped the bot for good"), "{code}: {exit:?}");
    };
    let [a, b, c, d, e] = [4010, 4011, 4012, 4013, 4014].map(closed_with);
    tokio::join!(a, b, c, d, e);
}

#[tokio::test]
async fn a_json_log_is_json_to_its_last_line() {
    let mut world = new_world();
    world.launch.set("LOG_FORMAT", "json");
    world.start_bot().await;

    world.drop_gateway(Some(4004));

    let log = world.exit().await.output;
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let says = |words| lines.iter().any(|line| line["message"].as_str().unwrap().contains(words));
    assert!(says("invite the bot") && says("rejected the token"), "{log}");
}

#[tokio::test]
async fn metrics_count_what_happens() {
    let mut world = new_world();
    world.launch.set("METRICS_ADDR", "127.0.0.1:0");
    world.start_bot().await;
    eventually("health", async || get(&world, "/healthz").await.contains("200 OK")).await;
    assert!(get(&world, "/metrics").await.contains("\nwildclash_battles 0\n"));

    world.inject(Fault::on("/callback").status(500));
    world.player("Ada").run("start").await;

    for line in [
        "wildclash_answer_seconds_count 1\n",
        "wildclash_battles 1\n",
        "wildclash_discord_errors_total{kind=\"passing\"} 1\n",
        "wildclash_failed_commits_total 0\n",
    ] {
        eventually(line, async || get(&world, "/metrics").await.contains(line)).await;
    }
    for line in ["wildclash_commit_seconds_count 0\n", "wildclash_pictures_painted_total 0\n"] {
        eventually(line, async || !get(&world, "/metrics").await.contains(line)).await;
    }
}

#[tokio::test]
async fn a_taken_metrics_port_stops_the_bot_with_one_line() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let world = played_world().await;
    succeed(&world, "play --player Bo --database wildclash.db").await;
    write(&world, ".env", format!("METRICS_ADDR={}", taken.local_addr().unwrap()));

    refuse(&world, "serve", "cannot listen on METRICS_ADDR").await;
}

#[cfg(unix)]
mod signals {
    use super::*;

    async fn signal(process: Option<u32>, name: &str) {
        let command = format!("kill -{name} {}", process.expect("the bot is running"));
        let sent = Command::new("sh").args(["-c", &command]).status().await;
        assert!(sent.is_ok_and(|status| status.success()));
    }

    #[tokio::test]
    async fn either_signal_stops_the_bot_with_everything_in_one_file() {
        for name in ["TERM", "INT"] {
            let mut world = World::start().await;
            world.player("Ada").run("start").await;

            signal(world.process_id(), name).await;

            assert!(world.exit().await.status.success());
            assert_eq!(read(&world, "wildclash.db-wal"), None);
            assert_eq!(query(&world, "SELECT alias FROM players").await, "Ada");
        }
    }

    #[tokio::test]
    async fn a_stop_does_not_wait_for_a_locked_database() {
        let mut world = World::start().await;
        let mut other = world.database().await;
        sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
        let _waiting = world.player("Ada").run("start").send();
        let deferred = || world.requests().iter().any(|it| it.contains("/callback"));
        eventually("the deferral", async || deferred()).await;

        signal(world.process_id(), "TERM").await;

        let exit = world.exit().await;
        assert!(exit.status.success() && exit.output.contains("did not close in time"), "{exit:?}");
    }

    #[tokio::test]
    async fn a_stop_does_not_wait_for_a_discord_that_never_answers_the_login() {
        let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let world = played_world().await;
        let mut bot = Command::new(&world.launch.program)
            .current_dir(world.folder())
            .env_clear()
            .envs([("DISCORD_TOKEN", TOKEN), ("DISCORD_CA_FILE", "authority.pem")])
            .env("DISCORD_ADDRESS", silent.local_addr().unwrap().to_string())
            .kill_on_drop(true)
            .spawn()
            .unwrap();
        let _login = tokio::select! {
            login = silent.accept() => login.unwrap(),
            status = bot.wait() => panic!("the bot stopped by itself: {status:?}"),
        };

        signal(bot.id(), "TERM").await;

        // Had it waited, the login would have timed out, which is a failure.
        assert!(bot.wait().await.unwrap().success());
    }
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_bot_is_given_no_huge_pages() {
    let world = World::start().await;

    let status = fs::read_to_string(format!("/proc/{}/status", world.process_id().unwrap()));

    let status = status.unwrap();
    assert!(!status.contains("THP_enabled:\t1"), "{status}");
}
