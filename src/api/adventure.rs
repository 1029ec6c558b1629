//! The commands and controls of an adventure.

use serde::{Deserialize, Serialize};

use super::{BattleId, PlaybackId, PlayerId, Upload};
use crate::rules::adventure::{Boons, Choice, Seat, Tier};

#[derive(Clone, Debug, PartialEq, clap::Subcommand)]
pub enum Command {
    Start {
        mode: Option<Mode>,
        tier: Option<i64>,
        name: Option<String>,
        private: Option<bool>,
    },
    Attack {
        target: Option<String>,
    },
    Cure {
        target: Option<String>,
    },
    Cast {
        spell: String,
        target: Option<String>,
    },
    Use {
        item: String,
        target: Option<String>,
    },
    Tame {
        target: Option<String>,
    },
    /// With a target, it covers that ally instead.
    Guard {
        target: Option<String>,
    },
    Flee,
    Stats,
    #[command(subcommand)]
    List(List),
    Bag,
    /// `file` names a file to save to instead of a slot, which only the terminal offers.
    Save {
        slot: Option<i64>,
        file: Option<String>,
    },
    Load {
        slot: Option<i64>,
        file: Option<Upload>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, clap::Subcommand)]
pub enum List {
    Players,
    Creatures,
}

crate::word_enum! {
    #[derive(clap::ValueEnum)]
    pub enum Mode { Solo, Party, Daily }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    /// A control of a board, made when the board showed this prompt number.
    #[serde(rename = "at")]
    Board(BattleId, u32, Control),
    /// A control of a party member's own panel, made in the round of this number.
    #[serde(rename = "my")]
    Panel(BattleId, u32, Own),
    /// Does what the command does, for whoever presses it, but leaves a choice of paths to them.
    Start(Option<Mode>),
    /// The same on the last board of this player's run, whose message a new run of theirs takes.
    Anew(PlayerId, Option<Mode>),
    /// These three show the presser's hero, bag and saves.
    Stats,
    Bag,
    Saves,
    StartAt(Mode, Tier),
    /// Posts the presser's scored try at the trail of this day.
    ShareTrail(i64),
    /// Plays back the best try at the trail of this day.
    ReplayTrail(i64),
    /// Skips to the end of that.
    TrailResult(i64, PlaybackId),
    /// Leaves a party or a solo run, after asking if that loses anything.
    LeaveParty(BattleId),
    /// The answer "yes" to leaving an adventure at this cost.
    Quit(BattleId, Loss),
    /// A page of a round's log, in place of another.
    LogPage(BattleId, u32),
    /// A page of the presser's boons and the tier's rules, in place of another card.
    Rules(BattleId, u32),
    /// A page of the server's players, in place of another.
    PlayersPage(u32),
    /// The answer "yes" to dropping a hero at this prompt.
    Drop(BattleId, u32, Seat),
    /// Saves in this slot. It does not say in place of what, so a slot that is taken is asked about.
    SaveOver(u8),
    /// Saves over this slot, which held this EXP and round when the question was asked.
    Replace(u8, u64, u32),
    Load(LoadFrom),
    /// The answer "yes" to a load or an undo that costs something, asked when the hero had this much EXP.
    LoadAnyway(LoadFrom, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Control {
    /// A choice that lacks its target, and could have several, makes the board ask for one.
    Act(Choice),
    CancelAim,
    Flee,
    Log,
    Join,
    Leave,
    /// **Begin**, **Next round** or **Try again**.
    Next,
    Save,
    Undo,
    Skip,
    Drop,
    More,
    /// Opens the presser's own panel.
    Panel,
    Share,
}

/// What a party member does on their own panel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Own {
    /// A move is kept for their turn. Any other choice is made at once.
    Act(Choice),
    TakeBack,
    Show,
}

/// What a hero would lose by leaving an adventure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    /// The rounds that they have won in a row.
    pub streak: u32,
    /// The round that they are fighting.
    pub round: Option<u32>,
    /// Whether that round would go on their record as lost.
    pub defeat: bool,
    /// Whether the run cannot go on without them.
    pub last: bool,
}

/// What a load goes back to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LoadFrom {
    Slot(u8),
    /// Where the hero was before a load.
    Undo,
    /// The EXP, round and all else of a file that was just read. Only the terminal reads files, so
    /// this press need not be short.
    File(u64, u32, #[serde(default, skip_serializing_if = "Option::is_none")] Option<Box<Carried>>),
}

/// What a save keeps besides EXP and round. One from 0.1.0 has none of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Carried {
    pub tier: Tier,
    pub boons: Boons,
    pub owed: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Foes,
    Heroes,
    Fighters,
    Spells,
    Items,
}
