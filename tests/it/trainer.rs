//! Trainer battles on Discord and at one keyboard.

use assert_cmd::Command;

use crate::standin::{Message, Player, World};

/// The first move or switch that the board offers the side `"home"` or `"away"`.
async fn choose(player: &Player, board: &Message, side: &str) -> Option<Message> {
    let own = |id: &str| id.contains(&format!("\"{side}\""));
    let mut controls = board.controls().into_iter().filter(|it| it.enabled);
    let control = controls.find(|it| own(it.value.as_ref().unwrap_or(&it.custom_id)))?;
    player.operate(board, &control).await;
    player.channel.message(board.id)
}

#[tokio::test]
async fn two_players_finish_a_battle_across_a_kill_and_the_death_of_every_token() {
    let mut world = World::seeded(1).await;
    let (ada, bo) = (world.player("Ada"), world.player("Bo"));
    ada.run("battle").with("opponent", &bo).await;
    bo.sees_one("a mention", |it| it.pings == [bo.id()]).await;
    bo.press("Accept").await;
    let board = bo.sees_one("a picture", |it| it.says("Turn 1") && !it.files.is_empty()).await;
    ada.press_on(&board, "(2)").await.assert_says("Ada ✅");

    world.expire_tokens();
    world.restart().await;

    let mut board = choose(&bo, &board, "away").await.expect("Bo has a choice");
    board.assert_says("Turn 2");
    for (player, side) in [(&ada, "home"), (&bo, "away")].into_iter().cycle().take(400) {
        if board.says(&format!("{} 👉", player.name())) {
            board = choose(player, &board, side).await.expect("the awaited has a choice");
        }
    }
    board.assert_says("Victory for").assert_says("1016").assert_says("984");
    let totals = sqlx::query_as("SELECT sum(trainer_wins), sum(trainer_losses) FROM players");
    assert_eq!(totals.fetch_one(&mut world.database().await).await.ok(), Some((1, 1)));
}

#[test]
fn two_players_take_turns_at_one_keyboard() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = Command::new(env!("CARGO_BIN_EXE_wildclash"));
    play.current_dir(folder.path()).env_clear();
    play.args(["play", "--player", "Ada", "--player", "Bo", "--fast", "--seed", "1"]);

    let played =
        play.write_stdin("as Ada\nbattle Bo\naccept\n2\n3\nflee\nyes\n").assert().success();

    let screen = String::from_utf8_lossy(&played.get_output().stdout);
    let told = ["Bo has chosen", "Ada called back", "Bo called back", "Ada fled", "[Rematch]"];
    let places =
        told.map(|words| screen.find(words).unwrap_or_else(|| panic!("{words}: {screen}")));
    assert!(places.is_sorted(), "{screen}");
}

#[tokio::test]
async fn a_bot_cannot_be_challenged() {
    let world = World::start().await;
    let (ada, robot) = (world.player("Ada"), world.player("Robot").bot());

    let refused = ada.run("battle").with("opponent", &robot).await;

    assert!(refused.private);
    refused.assert_says("Bots take no challenges");
}
