//! A bound on each user's answers that are on their way to Discord.
//!
//! A board takes one answer at a time, each as long as the network makes it. Commands that the app
//! serves at once could otherwise queue there without end.

use std::collections::HashMap;
use std::sync::Mutex;

use serenity::all::UserId;

use crate::sync::lock;

const MOST_PER_USER: usize = 8;

#[derive(Default)]
pub struct UnderWay(Mutex<HashMap<UserId, usize>>);

/// Counts as one answer until it is dropped.
pub struct Slot<'a> {
    all: &'a UnderWay,
    user: UserId,
}

impl UnderWay {
    /// Gives nothing to a user who is already waiting for too many answers.
    pub fn enter(&self, user: UserId) -> Option<Slot<'_>> {
        let mut all = lock(&self.0);
        let own = all.entry(user).or_default();
        (*own < MOST_PER_USER).then(|| {
            *own += 1;
            Slot { all: self, user }
        })
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let mut all = lock(&self.all.0);
        match all.get_mut(&self.user) {
            Some(own) if *own > 1 => *own -= 1,
            _ => drop(all.remove(&self.user)),
        }
    }
}
