//! Two processes side by side, and a server that moves between them.

use std::path::Path;

use crate::host::new_world;
use crate::play::{ATTACK, awaits, board, turn};
use crate::standin::World;

/// Runs a host's command on the database in a folder.
async fn host(world: &mut World, folder: &Path, arguments: &str) -> Result<String, String> {
    world.launch.set("DATABASE_URL", &folder.join("wildclash.db").to_string_lossy());
    let exit = world.run(arguments).await;
    world.launch.unset("DATABASE_URL");
    if exit.status.success() { Ok(exit.output) } else { Err(exit.output) }
}

#[tokio::test]
async fn two_processes_share_the_shards_and_a_server_moves_with_its_battle_from_one_to_the_other() {
    let (mut world, elsewhere) = (new_world(), tempfile::tempdir().expect("a folder can be made"));
    let (first, second) = (&world.folder().to_owned(), elsewhere.path());
    world.gateway(|it| it.shards = 2);
    for (folder, shards) in [(first.as_path(), "0/2"), (second, "1-1/2")] {
        world.launch.set("DISCORD_SHARDS", shards);
        world.start_another(folder);
    }
    world.connected().await;
    let [ada, bo] =
        [("Ada", 0), ("Bo", 1)].map(|(name, shard)| world.player(name).at(&world.server_on(shard)));
    for player in [&ada, &bo] {
        player.run("start").await;
    }
    let (before, server, file) = (turn(&bo).await, bo.channel.server, second.join("moving.db"));
    let (export, import) = (
        format!("server export {server} {}", file.display()),
        format!("server import {}", file.display()),
    );

    assert_eq!(
        host(&mut world, second, "server list").await,
        Ok(format!("{server}\tplayers: 1\tbattles: 1\tshard 1\there\n"))
    );
    assert!(host(&mut world, second, &export).await.is_err_and(|it| it.contains("stop the bot")));
    world.kill_others().await;
    world.launch.set("DISCORD_SHARDS", "1/2");
    let stranger = world.fail_to_start().await;
    assert!(
        stranger.output.contains(&format!("server {} belongs to another", ada.channel.server)),
        "{stranger:?}"
    );
    assert!(
        host(&mut world, first, "check").await.is_err_and(|it| it.contains("belongs to another"))
    );
    assert!(
        host(&mut world, second, "server remove 5").await.is_err_and(|it| !it.contains("Type yes"))
    );
    assert!(host(&mut world, second, &export).await.is_ok());
    assert!(host(&mut world, first, &import).await.is_ok_and(|it| it.contains("new buttons")));
    assert!(host(&mut world, first, &import).await.is_err_and(|it| it.contains("is already in")));
    assert!(host(&mut world, second, &format!("server remove {server} --yes")).await.is_ok());
    assert_eq!(host(&mut world, second, "server list").await, Ok(String::new()));

    world.gateway(|it| it.shards = 1);
    world.launch.unset("DISCORD_SHARDS");
    world.start_bot().await;

    let is_renewed =
        |it: &crate::standin::Message| awaits(it, &bo) && it.controls() != before.controls();
    let after = board(&bo, "new buttons", is_renewed).await;
    assert_eq!((after.id, after.text()), (before.id, before.text()));
    assert!(bo.press_on(&before, ATTACK).await.private);
    bo.press_on(&after, ATTACK).await.assert_says("Bo attacked");
    turn(&ada).await;
    ada.press(ATTACK).await.assert_says("Ada attacked");
}
