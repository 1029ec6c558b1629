//! A bound on the files that are on their way, and on those of them that are in memory.

use std::sync::Mutex;

use serenity::all::UserId;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::allowance;
use crate::sync::lock;
use crate::view::refusal::General;

const MOST: usize = 6;

/// Who has a file on its way. A place is taken before the app has looked at its user, who may be
/// banned, so nobody gets a second.
pub struct UploadSlots {
    holders: Mutex<Vec<UserId>>,
    in_memory: Semaphore,
}

/// Holds one user's place until it is dropped.
pub struct Place<'a> {
    among: &'a UploadSlots,
    user: UserId,
}

impl UploadSlots {
    pub const fn new() -> Self {
        Self { holders: Mutex::new(Vec::new()), in_memory: Semaphore::const_new(allowance::FILES) }
    }

    pub fn take(&self, user: UserId) -> Result<Place<'_>, General> {
        let mut holders = lock(&self.holders);
        if holders.contains(&user) {
            return Err(General::TooFast);
        }
        if holders.len() >= MOST {
            return Err(General::Overloaded);
        }
        holders.push(user);
        Ok(Place { among: self, user })
    }
}

impl Place<'_> {
    /// Waits until the file may be fetched. The room is to be held until its command is done.
    pub async fn room(&self) -> Option<SemaphorePermit<'_>> {
        self.among.in_memory.acquire().await.ok()
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        lock(&self.among.holders).retain(|&holder| holder != self.user);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_file_is_fetched_only_when_an_earlier_one_has_left_memory() {
        let places = UploadSlots::new();
        let crowd: Vec<_> = (1..=3).map(|user| places.take(UserId::new(user)).unwrap()).collect();
        let mut rooms: Vec<_> = crowd.iter().filter_map(|it| it.room().now_or_never()).collect();

        assert_eq!(rooms.len(), allowance::FILES);
        rooms.pop();
        assert!(crowd[2].room().now_or_never().is_some());
    }

    #[test]
    fn a_crowd_waits_until_a_place_is_given_back() {
        let places = UploadSlots::new();
        let take = |user: usize| places.take(UserId::new(user as u64));
        let mut crowd: Vec<_> = (1..=MOST).map(|user| take(user).unwrap()).collect();

        assert_eq!(take(MOST + 1).err(), Some(General::Overloaded));
        crowd.pop();
        assert!(take(MOST + 1).is_ok() && take(MOST).is_ok());
    }
}
