//! The parts of the game that are a fixed series of commands and taps, whatever a board says.

/// Who does it, by their place at the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// With its options. `@` stands for the second player.
    Run(usize, &'static str, &'static [(&'static str, &'static str)]),
    /// It is left out if nothing that they see has such a control.
    Tap(usize, &'static str),
}

use Step::{Run, Tap};

/// A party of two for one round.
pub const GATHERING: &[Step] = &[
    Run(0, "flee", &[]),
    Run(1, "flee", &[]),
    Run(0, "start", &[("mode", "party")]),
    Run(1, "start", &[("mode", "party")]),
    Tap(0, "Begin"),
];

pub const BROWSING: &[Step] = &[
    Run(0, "home", &[]),
    Tap(0, "Creatures"),
    Tap(0, "Home"),
    Tap(0, "Team"),
    Tap(0, "Home"),
    Tap(0, "Daily"),
    Tap(0, "Home"),
    Tap(0, "Shop"),
    Tap(0, "Home"),
    Tap(0, "Bestiary"),
    Run(0, "companions", &[]),
    Run(0, "errands", &[]),
    Run(0, "league", &[]),
];

pub const TRADING: &[Step] = &[
    Run(1, "bag", &[]),
    Run(0, "trade", &[("player", "@")]),
    Tap(0, "Choose"),
    Tap(0, "Offer"),
    Tap(1, "Choose"),
    Tap(1, "Offer"),
    Tap(0, "Confirm"),
    Tap(1, "Confirm"),
];

pub const CUP: &[Step] = &[
    Run(0, "cup create", &[("name", "Winter")]),
    Tap(0, "Join"),
    Tap(1, "Join"),
    Tap(2, "Join"),
    Tap(0, "More"),
    Tap(0, "Start now"),
    Tap(0, "Fight the round now"),
    Tap(0, "Fight the round now"),
];
