//! A new database for each test. The migrations take longer than most tests, so they are run once.

use std::sync::LazyLock;

use tempfile::TempDir;

use super::harness::DATABASE;
use crate::store::Store;

/// A folder that holds only a database in which nobody has played.
pub fn folder() -> TempDir {
    // On a thread of its own, since the test's already runs a runtime.
    static BLANK: LazyLock<Vec<u8>> = LazyLock::new(|| std::thread::spawn(migrate).join().unwrap());
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(DATABASE), &*BLANK).unwrap();
    folder
}

#[tokio::main(flavor = "current_thread")]
async fn migrate() -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(DATABASE);
    Store::open(&file.clone().into()).await.unwrap().close().await;
    std::fs::read(file).unwrap()
}
