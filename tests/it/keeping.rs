//! A host's data: a database that vanishes or fills its disk, backups that expire, and one user's
//! export and erasure.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use serde_json::Value;

use crate::host::{
    DATABASE, eventually, get, played_world, query, read, refuse, succeed, wildclash, write,
};
use crate::play::turn;
use crate::standin::{Fault, Setup, World};

const ALIASES: &str = "SELECT coalesce(group_concat(alias ORDER BY id), 'nobody') FROM players";

fn names(world: &World, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(world.folder().join(folder)).expect("the folder exists").flatten();
    let mut names: Vec<_> =
        entries.map(|it| it.file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

fn named(world: &World, part: &str) -> Vec<String> {
    names(world, ".").into_iter().filter(|name| name.contains(part)).collect()
}

/// `rm wildclash.db*`
fn delete_database(world: &World) {
    for name in names(world, ".").iter().filter(|name| name.starts_with(DATABASE)) {
        fs::remove_file(world.folder().join(name)).expect("it can be deleted");
    }
}

fn copy(world: &World, from: &str, to: &str) {
    write(world, to, read(world, from).expect("the file exists"));
}

fn age(world: &World, file: &str, days: u64) {
    let file = File::open(world.folder().join(file)).expect("the file exists");
    file.set_modified(SystemTime::now() - Duration::from_hours(24 * days)).expect("it is ours");
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_that_is_deleted_under_the_bot_is_saved_and_no_later_move_is_shown() {
    let mut world = World::start().await;
    world.player("Ada").run("start").await;

    delete_database(&world);
    let late = world.player("Late").run("start").send();

    let exit = world.exit().await;
    drop(late);
    assert_eq!(exit.status.code(), Some(1));
    assert!(
        exit.output.contains("deleted or replaced") && exit.output.contains("wildclash restore")
    );
    assert!(world.general.messages().iter().all(|message| !message.says("Late")));
    // The bot may have stopped before it heard of the late command.
    world.take_problems();
    refuse(&world, "serve", "wildclash restore").await;
    succeed(&world, &format!("restore {}", named(&world, ".rescued-")[0])).await;
    assert_eq!(query(&world, ALIASES).await, "Ada");
}

#[cfg(unix)]
#[tokio::test]
async fn an_idle_bot_notices_that_its_log_alone_is_gone() {
    let mut world = World::start().await;
    world.player("Ada").run("bag").await;

    fs::remove_file(world.folder().join("wildclash.db-wal")).unwrap();

    assert!(world.exit().await.output.contains("saved up to its last move"));
    succeed(&world, &format!("restore {}", named(&world, ".rescued-")[0])).await;
    assert_eq!(query(&world, ALIASES).await, "Ada");
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_that_is_copied_over_the_database_stops_the_bot() {
    let mut world = World::start().await;
    world.player("Ada").run("bag").await;
    succeed(&world, "backup copy.db").await;
    world.player("Bo").run("bag").await;

    copy(&world, "copy.db", "wildclash.db");

    let exit = world.exit().await;
    assert_eq!(exit.status.code(), Some(1));
    assert!(exit.output.contains("replaced") && exit.output.contains("wildclash restore"));
}

#[cfg(unix)]
#[tokio::test]
async fn healthz_and_check_fail_once_no_move_can_be_stored() {
    // A limit on the size of files stands for a full disk. It counts in blocks of 512 bytes or 1 KiB.
    let limited = |blocks| {
        ["sh", "-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\""), "sh"]
            .map(Into::into)
            .into()
    };
    let mut world = played_world().await;
    world.launch.set("METRICS_ADDR", "127.0.0.1:0");
    world.launch.wrapper = limited(12_000);
    world.start_bot().await;
    eventually("health", async || get(&world, "/healthz").await.contains("200 OK")).await;

    let newcomer = async || world.player("New").at(&world.channel()).run("bag").await;
    eventually("a full disk", async || newcomer().await.says("nothing has changed")).await;

    let health = get(&world, "/healthz").await;
    assert!(health.contains("503") && health.contains("no move can be stored"), "{health}");
    world.launch.arguments = vec!["check".into()];
    world.kill_bot().await;
    let exit = world.fail_to_start().await;
    assert!(exit.output.contains("FAILED  database  no move could be stored"), "{exit:?}");
}

#[tokio::test]
async fn a_start_that_has_lost_its_game_stops_until_it_is_restored_or_begun_afresh() {
    let mut world = played_world().await;
    succeed(&world, "backup good.db").await;
    refuse(&world, "new-game", "holds a game").await;

    write(&world, ".env", "DATABASE_URL=sqlite://wildclahs.db");
    refuse(&world, "serve", "wildclash.db\": correct DATABASE_URL").await;
    assert_eq!(named(&world, "wildclahs"), [""; 0]);
    write(&world, ".env", "");
    delete_database(&world);
    refuse(&world, "serve", "`wildclash restore FILE`, or begin afresh").await;
    assert!(wildclash(&world, "check").await.output.contains("FAILED  database  there is no game"));
    write(&world, DATABASE, "");
    refuse(&world, "serve", "wildclash new-game").await;
    succeed(&world, "play --player Bo --database wildclash.db").await;
    refuse(&world, "serve", "wildclash new-game").await;

    succeed(&world, "restore good.db").await;
    world.start_bot().await;
    assert_eq!(query(&world, ALIASES).await, "Ada");
    world.kill_bot().await;
    delete_database(&world);
    succeed(&world, "new-game").await;
    world.start_bot().await;
    assert_eq!(query(&world, ALIASES).await, "nobody");
}

#[tokio::test]
async fn the_first_releases_lock_or_backups_show_that_a_game_was_played_here() {
    let fixture = include_bytes!("../fixtures/0.1.0/game.sqlite");
    for (sign, bytes) in [
        ("wildclash.db.bot.lock", &[][..]),
        ("backups/wildclash-20260101T000000Z.db", fixture),
        ("wildclash.db.replaced-2026-01-01-1", fixture),
    ] {
        let world = World::new(Setup::default());
        fs::create_dir(world.folder().join("backups")).unwrap();
        write(&world, sign, bytes);

        refuse(&world, "serve", "has been played here before").await;
    }
}

#[tokio::test]
async fn neither_the_terminal_nor_a_start_that_failed_counts_as_an_earlier_game() {
    let mut world = World::new(Setup::default());
    succeed(&world, "play --player Bo").await;
    world.launch.set("DISCORD_TOKEN", "not.the.token");
    world.fail_to_start().await;

    world.launch = crate::standin::Launch::seeded(1);
    world.launch.set("DATABASE_URL", "sqlite://my%20game.db");
    world.start_bot().await;

    assert!(read(&world, "my game.db").is_some());
}

#[tokio::test]
async fn rotation_removes_only_its_own_games_backups_and_the_copies_as_old_as_those() {
    let world = played_world().await;
    fs::create_dir(world.folder().join("backups")).unwrap();
    succeed(&world, "backup backups/wildclash-20200101T000000Z.db").await;
    succeed(&world, "backup wildclash.db.replaced-2020-01-01-1").await;
    fs::rename(world.folder().join(DATABASE), world.folder().join("old")).unwrap();
    succeed(&world, "new-game").await;
    succeed(&world, "backup own.db").await;
    for name in ["20210101", "20210102", "20990101"] {
        copy(&world, "own.db", &format!("backups/wildclash-{name}T000000Z.db"));
    }
    age(&world, "backups/wildclash-20210102T000000Z.db", 2);
    age(&world, "wildclash.db.replaced-2020-01-01-1", 99);
    for (name, days) in [("wildclash.db.before-0007", 3), ("wildclash.db.replaced-2021-01-01-1", 1)]
    {
        copy(&world, "own.db", name);
        age(&world, name, days);
    }
    write(&world, "backups/notes.db", "not ours to remove");

    let said = succeed(&world, "backup --keep 2 backups").await;

    let backups = names(&world, "backups");
    let kept = ["notes.db", "wildclash-20200101T000000Z.db", "wildclash-20210102T000000Z.db"];
    assert!(
        backups.len() == 4 && backups[..3] == kept && said.contains(&backups[3]),
        "{backups:?}"
    );
    assert_eq!(named(&world, ".before-"), [""; 0]);
    assert_eq!(named(&world, ".replaced-").len(), 2);
    assert_eq!(said.matches("is of another game").count(), 2, "{said}");
}

#[tokio::test]
async fn the_bot_itself_removes_expired_copies_and_replays() {
    let mut world = World::start().await;
    world.player("Ada").run("duel solo").await;
    world.kill_bot().await;
    for (name, days) in [("wildclash.db.before-0007", 15), ("wildclash.db.before-0008", 13)] {
        succeed(&world, &format!("backup {name}")).await;
        age(&world, name, days);
    }
    world.sql("UPDATE fight_events SET expires_at = 1").await;

    world.start_bot().await;

    eventually("expiry", async || named(&world, ".before-") == ["wildclash.db.before-0008"]).await;
    assert_eq!(query(&world, "SELECT '' || count(*) FROM fight_events").await, "0");
}

#[cfg(unix)]
#[tokio::test]
async fn every_file_with_players_data_is_private_even_after_an_upgrade() {
    use std::os::unix::fs::PermissionsExt;

    let mut world = World::new(Setup::default());
    write(&world, DATABASE, include_bytes!("../fixtures/0.1.0/game.sqlite"));
    fs::set_permissions(world.folder().join(DATABASE), fs::Permissions::from_mode(0o644)).unwrap();
    world.start_bot().await;
    world.kill_bot().await;
    for arguments in ["backup copy.db", "restore copy.db", "export 1 ada.json", "play --player Bo"]
    {
        succeed(&world, arguments).await;
    }
    world.start_bot().await;

    let mut files = [named(&world, ".db"), named(&world, ".json")].concat();
    files.retain(|name| !name.ends_with(".lock"));
    assert!(files.len() >= 10, "{files:?}");
    for name in files {
        let mode = world.folder().join(&name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{name}");
    }
}

#[tokio::test]
async fn check_refuses_a_database_outside_the_folders_that_the_service_can_write_to() {
    let world = World::new(Setup::default());
    fs::create_dir(world.folder().join("state")).unwrap();
    let verdict = async |url: &str| {
        write(&world, ".env", format!("DATABASE_URL={url}"));
        let output = wildclash(&world, "check --writable state").await.output;
        output.lines().find(|line| line.contains(" database ")).unwrap().to_owned()
    };

    assert!(verdict("state/game.db").await.starts_with("ok"));
    assert!(verdict("game.db").await.contains("can write only in"));
    assert!(verdict("state/../game.db").await.contains("can write only in"));
}

#[tokio::test]
async fn the_host_exports_and_erases_one_user_in_every_server_beside_the_running_bot() {
    let world = World::start().await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    let (abroad, id) = (ada.at(&world.other_server()), ada.id().0);
    abroad.run("settings").with("motto", "Onwards").await;
    abroad.run("start").await;
    turn(&abroad).await;
    for hero in [&ada, &bo] {
        hero.run("start").with("mode", "Party").await;
    }

    let export: Value =
        serde_json::from_str(&succeed(&world, &format!("export <@{id}>")).await).unwrap();
    assert_eq!(export["servers"].as_object().unwrap().len(), 2);
    assert_eq!(
        export["servers"][abroad.channel.server.0.to_string()]["player"]["motto"],
        "Onwards"
    );
    let unasked = wildclash(&world, &format!("erase {id}")).await;
    assert!(!unasked.status.success() && unasked.output.contains("--yes"), "{unasked:?}");
    assert!(succeed(&world, &format!("erase {id} --yes")).await.contains("in 2 servers"));

    assert_eq!(query(&world, ALIASES).await, "Bo");
    abroad.sees("counts for nobody").await;
    bo.sees_one("a lobby without Ada", |board| board.says("Bo") && !board.says("Ada")).await;
    let again = wildclash(&world, &format!("export {id}")).await;
    assert!(again.output.contains("nothing is stored"), "{again:?}");
}

#[tokio::test]
async fn the_host_erases_without_a_bot_but_never_makes_a_database_for_it() {
    refuse(&World::new(Setup::default()), "erase 1 --yes", "there is no database").await;
    let world = played_world().await;
    let id = query(&world, "SELECT '' || user_id FROM players").await;

    succeed(&world, &format!("erase {id} --yes")).await;

    assert_eq!(query(&world, ALIASES).await, "nobody");
}

#[tokio::test]
async fn a_server_is_purged_only_on_discords_whole_word_that_the_bot_is_still_out_of_it() {
    const DEPARTURES: &str = "SELECT '' || count(*) FROM departures";
    let mut world = World::start().await;
    // With these, the bot's own servers are on the second page of Discord's list.
    let crowd = Vec::from_iter((0..200).map(|_| world.other_server()));
    let [stays, leaves] = ["Ada", "Bo"].map(|name| world.player(name).at(&world.other_server()));
    for player in [&stays, &leaves, &world.player("Cy").at(&crowd[0])] {
        player.run("bag").await;
    }
    world.remove_bot_from(leaves.channel.server);
    world.restart().await;
    eventually("the departure", async || query(&world, DEPARTURES).await == "1").await;
    world.sql("UPDATE departures SET left_at = left_at - 30 * 24 * 3600 * 1000").await;

    world.inject(Fault::on("GET /users/@me/guilds").error(403, 0));
    world.restart().await;
    eventually("the failure", async || world.log().contains("did not list")).await;
    assert_eq!(query(&world, ALIASES).await, "Ada,Bo,Cy");

    world.restart().await;
    eventually("the purge", async || query(&world, ALIASES).await == "Ada,Cy").await;
}
