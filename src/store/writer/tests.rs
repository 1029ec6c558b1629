//! Changes that share a commit, and what the writer tells of them.

use std::time::Duration;

use tempfile::TempDir;
use tokio::task::JoinSet;
use tokio::time::{Instant, advance};

use crate::api::{BattleId, ChannelId, ServerId, Timestamp};
use crate::store::battles::{self, Header, Kind, Save};
use crate::store::open::BOT_PACE;
use crate::store::{Location, Store, Version, inspect, servers};

async fn stored_servers(store: &Store) -> Vec<i64> {
    let mut conn = store.read().await.unwrap();
    sqlx::query_scalar("SELECT id FROM servers ORDER BY id").fetch_all(&mut *conn).await.unwrap()
}

#[tokio::test]
async fn changes_that_share_a_commit_are_kept_or_undone_one_by_one() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("game.db").into()).await.unwrap();

    let mut changes = JoinSet::new();
    for id in 0..99 {
        let store = store.clone();
        changes.spawn(async move {
            let mut change = store.write().await.unwrap();
            servers::ensure(&mut change, ServerId(id)).await.unwrap();
            match id % 3 {
                0 => change.commit().await.unwrap(),
                1 => drop(change),
                _ => std::panic::resume_unwind(Box::new("a bug in mid-change")),
            }
        });
    }
    while changes.join_next().await.is_some() {}

    assert_eq!(stored_servers(&store).await, (0..99).step_by(3).collect::<Vec<_>>());
}

#[tokio::test]
async fn a_change_is_not_reported_as_kept_when_its_batch_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("game.db").into()).await.unwrap();
    let mut first = store.write().await.unwrap();
    servers::ensure(&mut first, ServerId(1)).await.unwrap();

    let second = async {
        let mut second = store.write().await.unwrap();
        sqlx::query("ROLLBACK").execute(&mut *second).await.unwrap();
    };
    let ((), kept) = tokio::join!(biased; second, first.commit());

    assert!(kept.is_err());
    let mut third = store.write().await.unwrap();
    servers::ensure(&mut third, ServerId(3)).await.unwrap();
    third.commit().await.unwrap();
    assert_eq!(stored_servers(&store).await, [3]);
}

/// A database with battles whose snapshot is 0.
async fn with_battles(count: u64) -> (TempDir, Store, Vec<Header>) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&location(&folder)).await.unwrap();
    let (mut change, mut headers) = (store.write().await.unwrap(), Vec::new());
    servers::ensure(&mut change, ServerId(1)).await.unwrap();
    for _ in 0..count {
        let created = battles::create(&mut change, ServerId(1), ChannelId(1), Kind::Solo, &0);
        headers.push(created.await.unwrap());
    }
    change.commit().await.unwrap();
    (folder, store, headers)
}

fn location(folder: &TempDir) -> Location {
    folder.path().join("game.db").into()
}

/// Saves the snapshot 1 without using the connection.
async fn hold(store: &Store, header: &Header) -> crate::store::Result<()> {
    let save = Save::new(header, &1, Timestamp(0), None)?;
    store.reserve().await?.commit(Some(save)).await
}

async fn saved(store: &Store) -> i64 {
    inspect::number(store, "SELECT count(*) FROM battles WHERE snapshot = '1'").await
}

fn version(store: &Store, battle: BattleId) -> Version {
    store.version(battle, std::iter::empty())
}

#[tokio::test]
async fn a_change_sees_the_saves_held_before_it_and_cannot_undo_them() {
    let (_folder, store, headers) = with_battles(20).await;
    let mut holds = Vec::new();
    for header in &headers {
        let (store, header) = (store.clone(), header.clone());
        holds.push(tokio::spawn(async move { hold(&store, &header).await }));
    }
    let last = headers[19].id;
    let reader = store.clone();
    let seen = tokio::spawn(async move {
        let mut undone = reader.write().await.unwrap();
        let seen: u8 = battles::get(&mut undone, last).await.unwrap().unwrap().read().unwrap();
        battles::delete(&mut undone, last).await.unwrap();
        seen
    });

    assert_eq!(seen.await.unwrap(), 1);
    for held in holds {
        held.await.unwrap().unwrap();
    }
    assert_eq!(saved(&store).await, 20);
}

#[tokio::test]
async fn a_held_save_of_an_old_revision_is_refused_with_all_its_batch() {
    let (_folder, store, headers) = with_battles(2).await;
    let ahead = Header { revision: 5, ..headers[1].clone() };

    let (sound, stale) = tokio::join!(biased; hold(&store, &headers[0]), hold(&store, &ahead));

    assert!(sound.is_err() && stale.is_err());
    assert_eq!(saved(&store).await, 0);
    hold(&store, &headers[0]).await.unwrap();
    assert_eq!(saved(&store).await, 1);
}

#[tokio::test]
async fn a_save_moves_its_own_battles_version_as_foretold_and_no_other() {
    let (_folder, store, headers) = with_battles(2).await;
    let versions = || [0, 1].map(|index| version(&store, headers[index].id));
    let [own, other] = versions();

    hold(&store, &headers[0]).await.unwrap();

    assert_eq!(versions(), [own.after_its_save(), other]);
}

#[tokio::test]
async fn what_another_process_writes_moves_every_version() {
    let (folder, store, headers) = with_battles(1).await;
    let before = version(&store, headers[0].id);
    let other = Store::open(&location(&folder)).await.unwrap();
    inspect::execute(&other, "UPDATE battles SET snapshot = '1'").await;

    let _change = store.reserve().await.unwrap();

    assert_ne!(version(&store, headers[0].id), before);
}

#[tokio::test(start_paused = true)]
async fn the_bots_lone_change_does_not_wait_and_those_just_after_it_do() {
    // While this is parked, time moves only when it is told to.
    let (_brake, parked) = std::sync::mpsc::channel::<()>();
    tokio::task::spawn_blocking(move || parked.recv());
    let folder = tempfile::tempdir().unwrap();
    let (store, began) = (Store::open_as_bot(&location(&folder)).await.unwrap(), Instant::now());
    store.write().await.unwrap().commit().await.unwrap();
    assert_eq!(began.elapsed(), Duration::ZERO);

    let next = async { store.write().await.map(|_| began.elapsed()).unwrap() };
    let tick = async {
        for _ in 0..BOT_PACE.as_millis() {
            inspect::number(&store, "SELECT 1").await;
            advance(Duration::from_millis(1)).await;
        }
    };

    assert_eq!(tokio::join!(next, tick).0, BOT_PACE);
}
