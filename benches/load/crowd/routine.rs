//! The parts of the game that are a fixed series of commands and taps, whatever a board says.

/// Who does it, by their place at the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// With its options. `@` stands for the second player, and `#` for the channel.
    Run(usize, &'static str, &'static [(&'static str, &'static str)]),
    /// Like `Run`, for a command that the rules may well refuse.
    Try(usize, &'static str, &'static [(&'static str, &'static str)]),
    /// A keystroke that asks for suggestions: the command, its option, and what that holds by then.
    Type(usize, &'static str, &'static str, &'static str),
    /// It is left out if nothing that they see has such a control.
    Tap(usize, &'static str),
}

use Step::{Run, Tap, Try, Type};

/// A party of two for one round.
pub const GATHERING: &[Step] = &[
    Try(0, "flee", &[]),
    Try(1, "flee", &[]),
    Run(0, "start", &[("mode", "party")]),
    Run(1, "start", &[("mode", "party")]),
    Tap(0, "Begin"),
];

/// Has the server's news and sightings posted here.
pub const NAMING_THE_CHANNEL: &[Step] = &[Run(0, "admin settings", &[("channel", "#")])];

pub const MODERATING: &[Step] = &[
    Run(1, "bag", &[]),
    Run(0, "admin settings", &[("log_channel", "#")]),
    Run(0, "admin player search", &[]),
    Run(0, "admin player show", &[("player", "@")]),
    Run(0, "admin player edit", &[("player", "@"), ("motto", "Be kind")]),
    Run(0, "admin player ban", &[("player", "@")]),
    Run(0, "admin player unban", &[("player", "@")]),
    Run(0, "admin battle list", &[]),
    Run(0, "admin log", &[]),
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

pub const TENDING: &[Step] = &[
    Try(0, "daily", &[]),
    Try(0, "shop", &[("item", "potion")]),
    Run(0, "creature create", &[("name", "Pip")]),
    Type(0, "creature edit", "creature", ""),
    Type(0, "creature edit", "creature", "P"),
    Run(0, "creature edit", &[("creature", "Pip"), ("race", "Moth")]),
    Type(0, "creature search", "name", "Pi"),
    Run(0, "creature search", &[("name", "Pip")]),
    Run(0, "creature delete", &[("creature", "Pip")]),
    Tap(0, "Delete"),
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
