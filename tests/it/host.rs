//! What a host's tests do: run the program's other commands, and look at its files and endpoint.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use sqlx::Connection;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::process::Command;

use crate::standin::{Exit, Setup, TOKEN, World};

pub const DATABASE: &str = "wildclash.db";

pub fn new_world() -> World {
    World::new(Setup::default())
}

/// A world whose bot has stopped, in the middle of Ada's battle.
pub async fn played_world() -> World {
    let mut world = World::start().await;
    world.player("Ada").run("start").await;
    world.kill_bot().await;
    world
}

/// Runs the program in the bot's folder, where its only Discord is a closed port.
pub async fn wildclash(world: &World, arguments: &str) -> Exit {
    let run = Command::new(&world.launch.program)
        .args(arguments.split(' '))
        .current_dir(world.folder())
        .env_clear()
        .env("DISCORD_TOKEN", TOKEN)
        .envs([("DISCORD_ADDRESS", "127.0.0.1:1"), ("DISCORD_CA_FILE", "authority.pem")])
        .stdin(Stdio::null())
        .output();
    let run = run.await.expect("the program runs");
    let output = String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into_owned();
    Exit { status: run.status, output }
}

pub async fn succeed(world: &World, arguments: &str) -> String {
    let exit = wildclash(world, arguments).await;
    assert!(exit.status.success(), "{arguments}: {exit:?}");
    exit.output
}

/// Asserts a refusal of one line that leaves the database's bytes as they were.
pub async fn refuse(world: &World, arguments: &str, why: &str) {
    let before = read(world, DATABASE);
    let exit = wildclash(world, arguments).await;
    assert_eq!((exit.status.code(), exit.output.lines().count()), (Some(1), 1), "{exit:?}");
    assert!(exit.output.contains(why), "{arguments}: {exit:?}");
    assert!(read(world, DATABASE) == before, "{arguments} changed the database");
}

pub fn read(world: &World, file: &str) -> Option<Vec<u8>> {
    fs::read(world.folder().join(file)).ok()
}

pub fn write(world: &World, file: &str, bytes: impl AsRef<[u8]>) {
    fs::write(world.folder().join(file), bytes).expect("the folder is writable");
}

pub async fn query(world: &World, sql: &'static str) -> String {
    let mut database = world.database().await;
    let value = sqlx::query_scalar(sql).fetch_one(&mut database).await.expect("the query runs");
    database.close().await.expect("the database closes");
    value
}

pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    for _ in 0..1500 {
        if holds().await {
            return;
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    panic!("gave up waiting for {what}");
}

/// The whole response to a request of the bot's own endpoint.
pub async fn get(world: &World, path: &str) -> String {
    let log = world.log();
    let (_, rest) = log.rsplit_once("metrics are at http://").expect("the address is logged");
    let (address, _) = rest.split_once('/').expect("the address has a path");
    let mut stream = TcpStream::connect(address).await.expect("the bot listens");
    stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.expect("it reads");
    let mut response = String::new();
    stream.read_to_string(&mut response).await.expect("it answers");
    response
}
