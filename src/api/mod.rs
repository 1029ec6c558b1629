//! What a front end and the app say to each other: plain data, with no behaviour.
//!
//! A *command* is typed and a *press* is a control; both come from a [`Caller`] and get a
//! [`Reply`]. Each feature's own commands and presses are in its file here.

pub mod admin;
pub mod adventure;
pub mod arena;
mod caller;
mod card;
mod code;
pub mod community;
pub mod companions;
pub mod creature;
pub mod cup;
mod form;
pub mod home;
mod ids;
mod line;
pub mod player;
pub mod privacy;
pub mod progress;
pub mod records;
mod reply;
pub mod team;
pub mod trainer;

use clap::builder::PossibleValue;
use derive_more::From;
use serde::{Deserialize, Serialize};

pub use crate::clock::Timestamp;
use crate::content::{Ability, Difficulty, Element, Habitat};
pub use crate::picture::Scene;
pub use caller::{Account, Caller, Language, Person, Upload};
pub use card::{
    Budget, Button, ButtonStyle, Call, Card, Controls, Field, File, MenuEntry, Row, Tone,
};
pub use form::{Form, Input};
pub use ids::{
    BattleId, ChannelId, CreatureId, FightId, FileId, PlanId, PlaybackId, PlayerId, RoleId,
    SearchId, ServerId, Shard, TeamId, UserId,
};
pub use line::{Gauge, Line, Span};
pub use reply::{
    Answer, BoardId, Bookmark, Closed, Dispatch, Flow, Frame, Ping, Post, Receipt, Reply,
    Suggestion,
};

/// Something a player typed. Its text and numbers are raw: only the app resolves and checks them.
///
/// The terminal's grammar is derived from these declarations, so a command is written once.
#[derive(Clone, Debug, PartialEq, From, clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Adventure(adventure::Command),
    #[command(flatten)]
    Companions(companions::Command),
    #[command(subcommand)]
    Creature(creature::Command),
    #[command(subcommand)]
    Team(team::Command),
    #[command(flatten)]
    Arena(arena::Command),
    #[command(flatten)]
    Records(records::Command),
    #[command(flatten)]
    Trainer(trainer::Command),
    #[command(subcommand)]
    Cup(cup::Command),
    #[command(flatten)]
    Community(community::Command),
    #[command(flatten)]
    Progress(progress::Command),
    #[command(subcommand)]
    Admin(admin::Command),
    #[command(flatten)]
    Privacy(privacy::Command),
    #[command(flatten)]
    Player(player::Command),
    Home,
}

/// What a control does. It holds all that is needed to act, so it works after a restart.
///
/// Controls outlive releases on Discord: the names in here never change, and as JSON a press
/// stays under 96 characters.
#[derive(Clone, Debug, PartialEq, From, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Press {
    #[serde(rename = "run")]
    Adventure(adventure::Press),
    Companions(companions::Press),
    Creature(creature::Press),
    Team(team::Press),
    Arena(arena::Press),
    Records(records::Press),
    Trainer(trainer::Press),
    Cup(cup::Press),
    Event(community::Event),
    Trade(community::Trade),
    Progress(progress::Press),
    Admin(admin::Press),
    Privacy(privacy::Press),
    Player(player::Press),
    Home(home::Press),
    /// Asks for a name or a motto.
    Form(Form),
    /// Lets a battle that was set aside play on.
    #[from(skip)]
    BringBack(BattleId),
    /// Says no to a question.
    #[from(skip)]
    Cancel,
    /// Says no to a question, and returns to the screen that it was asked on.
    #[from(skip)]
    CancelTo(Box<Press>),
}

impl Press {
    pub fn is_cancel(&self) -> bool {
        matches!(self, Self::Cancel | Self::CancelTo(_))
    }

    /// Whether it plays a battle under way. No other card takes the place of a message that has
    /// such a control.
    pub fn is_play(&self) -> bool {
        matches!(
            self,
            Self::Adventure(adventure::Press::Board(..) | adventure::Press::Panel(..))
                | Self::Trainer(
                    trainer::Press::Choose(..)
                        | trainer::Press::Pick(..)
                        | trainer::Press::Afar(..)
                )
        )
    }
}

/// Something to ask of the game.
#[derive(Debug, PartialEq)]
pub enum Ask {
    Command(Command),
    Press(Press),
    /// A form, with what was typed into it.
    Submit(Form, String),
}

/// What an option names, so that the app can suggest values for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, From)]
pub enum Lookup {
    Adventure(adventure::Lookup),
    Admin(admin::Lookup),
    Progress(progress::Lookup),
    Team(team::Lookup),
    Cup(cup::Lookup),
    Creature(creature::Lookup),
}

/// Lets the content's closed sets be typed, without its knowing of commands.
macro_rules! typed_as_words {
    ($($set:ty),*) => {$(
        impl clap::ValueEnum for $set {
            fn value_variants<'a>() -> &'a [Self] {
                Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.word()))
            }
        }
    )*};
}
typed_as_words!(Ability, Difficulty, Element, Habitat, cup::Format, trainer::Format);
