//! Which of Discord's shards a process runs.

use std::fmt;
use std::str::FromStr;

use crate::api::Shard;

/// More than the largest bots have.
const MOST: u32 = 100_000;

/// A range of them, which is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    pub total: u32,
}

impl Shards {
    pub fn has(self, server: crate::api::ServerId) -> bool {
        (self.first..=self.last).contains(&Shard::of(server, self.total).number)
    }

    pub fn all(total: u32) -> Self {
        Self { first: 0, last: total.max(1) - 1, total: total.max(1) }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// Whether other processes run the rest.
    pub fn is_part(self) -> bool {
        self.count() < self.total
    }

    pub fn iter(self) -> impl Iterator<Item = Shard> {
        (self.first..=self.last).map(move |number| Shard { number, total: self.total })
    }
}

impl FromStr for Shards {
    type Err = ();

    fn from_str(typed: &str) -> Result<Self, ()> {
        let (range, total) = typed.split_once('/').ok_or(())?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let [first, last, total] = [first, last, total].map(|it| it.trim().parse().map_err(drop));
        let (first, last, total) = (first?, last?, total?);
        (first <= last && last < total && total <= MOST)
            .then_some(Self { first, last, total })
            .ok_or(())
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count() {
            1 => write!(f, "{}/{}", self.first, self.total),
            _ => write!(f, "{}-{}/{}", self.first, self.last, self.total),
        }
    }
}

#[test]
fn a_range_lies_within_its_total() {
    let read = |typed: &str| typed.parse::<Shards>().ok().map(|it| it.to_string());

    assert_eq!(
        ["0-3/8", " 2 / 8", "4 – 7/8"].map(|it| read(it).unwrap()),
        ["0-3/8", "2/8", "4-7/8"]
    );
    assert_eq!(
        ["0-8/8", "3-1/8", "0-3", "8", "0/0", "0,1/2", "-1/2"].map(read),
        [const { None }; 7]
    );
}
