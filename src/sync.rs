//! Locking that one panic cannot spoil for everybody.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `mutex` even if an earlier holder panicked. It is for bookkeeping that is valid at every
/// step, such as a map of timers; the game's state is in the database.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
