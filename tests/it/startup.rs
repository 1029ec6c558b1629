//! Starting the bot, and failing to.

use crate::standin::{APPLICATION, Exit, Fault, Setup, TOKEN, USUAL, World};

fn stopped_world() -> World {
    World::new(Setup::default())
}

#[track_caller]
fn assert_one_line_naming(exit: &Exit, cure: &str) {
    assert_eq!(exit.status.code(), Some(1), "{exit:?}");
    assert_eq!(exit.output.lines().count(), 1, "{exit:?}");
    assert!(exit.output.contains(cure), "{exit:?}");
}

#[tokio::test]
async fn the_bot_asks_for_no_intent_and_logs_an_invite_with_just_its_permissions() {
    let world = World::start().await;

    assert_eq!(world.intents(), Some(0));
    let invite = format!("client_id={APPLICATION}&permissions={}&", USUAL.bits());
    assert!(world.log().contains(&invite));
}

#[tokio::test]
async fn a_missing_token_stops_the_bot_with_one_line() {
    let mut world = stopped_world();
    world.launch.unset("DISCORD_TOKEN");

    assert_one_line_naming(&world.fail_to_start().await, "DISCORD_TOKEN is not set");
    assert_eq!(world.traffic().requests, 0);
}

#[tokio::test]
async fn a_rejected_token_stops_the_bot_with_one_line_that_does_not_repeat_it() {
    let mut world = stopped_world();
    let wrong = TOKEN.replace("nothing", "no-door");
    world.launch.set("DISCORD_TOKEN", &wrong);

    let exit = world.fail_to_start().await;

    assert_one_line_naming(&exit, "rejected the token");
    assert!(!exit.output.contains(&wrong));
}

#[tokio::test]
async fn a_busy_discord_only_delays_the_start() {
    let mut world = stopped_world();
    world.inject(Fault::on("GET /oauth2/applications").status(429));
    world.inject(Fault::on("PUT /applications").status(502));

    world.start_bot().await;

    world.faults_struck().await;
    world.player("Ada").run("start").await.assert_says("Round 1");
}

#[tokio::test]
async fn an_unusable_database_path_stops_the_bot_with_one_line() {
    let mut world = stopped_world();
    std::fs::write(world.folder().join("taken"), "a file, not a folder").unwrap();
    world.launch.set("DATABASE_URL", "sqlite://taken/game.db");

    assert_one_line_naming(&world.fail_to_start().await, "DATABASE_URL");
}

#[tokio::test]
async fn a_server_that_the_bot_is_not_in_stops_it_with_the_invite_link() {
    let mut world = stopped_world();
    world.launch.set("DISCORD_GUILD_ID", "42");
    world.inject(Fault::on("PUT .*/guilds/42/commands").error(403, 50001));

    assert_one_line_naming(&world.fail_to_start().await, "oauth2/authorize");
}

#[tokio::test]
async fn an_env_file_from_windows_with_quotes_and_a_bot_prefix_works() {
    let mut world = stopped_world();
    world.launch.unset("DISCORD_TOKEN");
    let file = format!("\u{feff}DISCORD_TOKEN=\"Bot {TOKEN}\"\r\nDATABASE_URL='sqlite://a.db'\r\n");
    std::fs::write(world.folder().join(".env"), file).unwrap();

    world.start_bot().await;

    world.player("Ada").run("start").await.assert_says("Round 1");
    assert!(world.folder().join("a.db").exists());
}

#[tokio::test]
async fn settings_that_would_be_misread_stop_the_bot_before_it_begins_a_game() {
    for (name, setting, cure) in [
        (".env", "DATABASE_URL=sqlite://${NOPE}game.db", "line 2 of .env uses a variable"),
        (".env", "PRIVACY_URL=example.com/privacy", "PRIVACY_URL is not valid"),
        (".env.txt", "", "not from .env.txt"),
    ] {
        let mut world = stopped_world();
        world.launch.unset("DISCORD_TOKEN");
        let file = format!("DISCORD_TOKEN={TOKEN}\n{setting}\n");
        std::fs::write(world.folder().join(name), file).unwrap();

        assert_one_line_naming(&world.fail_to_start().await, cure);
        assert!(["game.db", "wildclash.db"].iter().all(|it| !world.folder().join(it).exists()));
    }
}

#[tokio::test]
async fn no_token_reaches_the_most_detailed_log() {
    let mut world = stopped_world();
    world.launch.set("RUST_LOG", "trace");
    world.start_bot().await;
    world.inject(Fault::on("/callback").status(500));

    world.player("Ada").run("start").await;

    // The world looks for interactions' tokens too.
    let log = world.log();
    assert!(log.contains("TRACE") && !log.contains(TOKEN));
}

#[tokio::test]
async fn a_token_that_is_reset_while_the_bot_runs_stops_it() {
    let mut world = World::start().await;

    world.drop_gateway(Some(4004));

    let exit = world.exit().await;
    assert!(!exit.status.success() && exit.output.contains("rejected the token"));
    assert_eq!(world.traffic().logins, 1);
}

#[tokio::test]
async fn about_gives_the_authors_and_the_hosts_policy_once_it_is_set() {
    let mut world = stopped_world();
    world.launch.set("PRIVACY_URL", "https://example.com/our_policy");
    world.start_bot().await;

    let about = world.player("Ada").run("about").await.text().to_owned();

    assert!(about.contains("Made by the Wildclash authors"), "{about}");
    assert!(about.contains("host: https://example.com/our_policy\n"), "{about}");
}
