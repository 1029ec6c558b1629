//! A time limit for stopping, which holds even when the runtime is stuck.
//!
//! After some close codes, serenity's shard spins without ever yielding, and tokio's timers may then
//! never ring. This one is a thread of its own.

use std::thread;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

/// What `work` gives, or `None` if `limit` passes first. Await it on the main thread: a worker may
/// be the one that is stuck.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    let expired = CancellationToken::new();
    let alarm = expired.clone().drop_guard();
    // If no thread can be started, the alarm is dropped, and so rings, at once.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(limit);
        drop(alarm);
    });
    expired.run_until_cancelled(work).await
}
