//! The memory that players' files may take.
//!
//! One file that is being read and another that waits take 60 MiB. That leaves 68 for play within
//! 128 MiB, which is a little more than 1,000 battles take.

use std::thread;

use tokio::sync::Semaphore;

/// The files that are in memory at once, counting the one that is being read.
pub const FILES: usize = 2;

/// The bytes for one file together with all that is made of it while it is read.
pub const READING: u64 = 50 << 20;

/// Reads a file once no other is being read. `None` means that the work could not finish.
pub async fn read<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    static ONE_AT_A_TIME: Semaphore = Semaphore::const_new(1);

    let turn = ONE_AT_A_TIME.acquire().await;
    let done = tokio::task::spawn_blocking(move || {
        // The work holds the turn, since it goes on even if its caller stops waiting.
        let _turn = turn;
        // jemalloc keeps freed memory for the thread that freed it, until that thread ends. On a
        // pool's threads, what several readings left behind would add up.
        thread::Builder::new().spawn(work).ok()?.join().ok()
    });
    done.await.ok()?
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::api::Upload;

    #[test]
    fn the_files_and_their_reading_leave_play_its_memory() {
        let waiting = (FILES as u64 - 1) * Upload::MOST_BYTES;

        assert!((64 << 20) + READING + waiting < 128 << 20);
    }

    #[tokio::test]
    async fn files_are_read_one_at_a_time_and_a_panic_gives_up_its_turn() {
        static BUSY: Mutex<()> = Mutex::new(());
        let alone = || {
            let held = BUSY.try_lock();
            thread::sleep(std::time::Duration::from_millis(5));
            held.is_ok()
        };

        let outcomes = tokio::join!(read(alone), read(|| panic!("a decoder's bug")), read(alone));

        assert_eq!(outcomes, (Some(true), None::<()>, Some(true)));
    }
}
