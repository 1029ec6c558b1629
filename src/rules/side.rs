//! The two sides of a fight.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

crate::word_enum! {
    /// One side of a fight. Whoever starts the fight is at home.
    pub enum Side { Home, Away }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Away];

    pub fn rival(self) -> Self {
        match self {
            Self::Home => Self::Away,
            Self::Away => Self::Home,
        }
    }
}

/// Something that each side has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides<T> {
    pub home: T,
    pub away: T,
}

impl<T> Sides<T> {
    pub fn new(home: T, away: T) -> Self {
        Self { home, away }
    }

    /// Asks for the home side's value, then for the away side's.
    pub fn from_fn(mut of: impl FnMut(Side) -> T) -> Self {
        Self { home: of(Side::Home), away: of(Side::Away) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> Sides<U> {
        Sides { home: change(self.home), away: change(self.away) }
    }

    pub fn as_ref(&self) -> Sides<&T> {
        Sides { home: &self.home, away: &self.away }
    }
}

impl<T: Ord> Sides<T> {
    /// The side with the greater value, unless they are level.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side] > self[side.rival()])
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Home => &self.home,
            Side::Away => &self.away,
        }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Home => &mut self.home,
            Side::Away => &mut self.away,
        }
    }
}
