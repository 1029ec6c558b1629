//! Changes that share a commit.

use tokio::task::JoinSet;

use crate::api::ServerId;
use crate::store::{Store, servers};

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
