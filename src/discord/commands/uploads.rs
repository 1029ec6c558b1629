//! A bound on the files that are on their way. Each is held whole until it has been read.

use std::sync::Mutex;

use serenity::all::UserId;

use crate::sync::lock;
use crate::view::refusal::General;

const MOST: usize = 6;

/// Who has a file on its way. A place is taken before the app has looked at its user, who may be
/// banned, so nobody gets a second.
pub struct Places(Mutex<Vec<UserId>>);

/// Holds one user's place until it is dropped.
pub struct Place<'a> {
    among: &'a Places,
    user: UserId,
}

impl Places {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub fn take(&self, user: UserId) -> Result<Place<'_>, General> {
        let mut holders = lock(&self.0);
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

impl Drop for Place<'_> {
    fn drop(&mut self) {
        lock(&self.among.0).retain(|&holder| holder != self.user);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_waits_until_a_place_is_given_back() {
        let places = Places::new();
        let take = |user: usize| places.take(UserId::new(user as u64));
        let mut crowd: Vec<_> = (1..=MOST).map(|user| take(user).unwrap()).collect();

        assert_eq!(take(MOST + 1).err(), Some(General::Overloaded));
        crowd.pop();
        assert!(take(MOST + 1).is_ok() && take(MOST).is_ok());
    }
}
