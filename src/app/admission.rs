//! A bound on requests in progress, so that one player's flood waits behind nobody but them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::api::UserId;
use crate::sync::lock;
use crate::view::refusal::General;

const MOST_PER_USER: usize = 8;
const MOST_IN_ALL: usize = 2048;

#[derive(Default)]
pub struct Admission(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    all: usize,
    by_user: HashMap<UserId, usize>,
}

/// Holds one request's place until it is dropped.
pub struct Ticket(Arc<Mutex<Counts>>, UserId);

impl Admission {
    pub fn enter(&self, user: UserId) -> Result<Ticket, General> {
        let mut counts = lock(&self.0);
        if counts.all >= MOST_IN_ALL {
            return Err(General::Overloaded);
        }
        let own = counts.by_user.entry(user).or_default();
        if *own >= MOST_PER_USER {
            return Err(General::TooFast);
        }
        *own += 1;
        counts.all += 1;
        Ok(Ticket(Arc::clone(&self.0), user))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut counts = lock(&self.0);
        counts.all -= 1;
        match counts.by_user.get_mut(&self.1) {
            Some(own) if *own > 1 => *own -= 1,
            _ => drop(counts.by_user.remove(&self.1)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_refused_to_its_sender_alone_and_only_while_it_lasts() {
        let admission = Admission::default();
        let flood: Vec<_> =
            (0..MOST_PER_USER).map(|_| admission.enter(UserId(1)).unwrap()).collect();

        assert_eq!(admission.enter(UserId(1)).err(), Some(General::TooFast));
        assert!(admission.enter(UserId(2)).is_ok());
        drop(flood);
        assert!(admission.enter(UserId(1)).is_ok());
        assert!(lock(&admission.0).by_user.is_empty());
    }

    #[test]
    fn a_crowd_past_the_limit_is_told_that_the_game_is_busy() {
        let admission = Admission::default();
        let enter = |user: usize| admission.enter(UserId(user as u64));
        let _crowd: Vec<_> = (0..MOST_IN_ALL).map(|user| enter(user).unwrap()).collect();

        assert_eq!(enter(MOST_IN_ALL).err(), Some(General::Overloaded));
    }
}
