//! What the app gives back: at once as a reply, or later as a dispatch.

use super::{BattleId, Call, Card, ChannelId, Input, Line, PlaybackId, ServerId, UserId};
use crate::api::Tone;
use crate::text::{Names, SEPARATOR, fold};

/// The outcome of a command or a press.
#[derive(Clone, Debug)]
pub struct Reply {
    pub answer: Answer,
    /// News for the caller alone, shown after the answer.
    pub notices: Vec<Card>,
}

#[derive(Clone, Debug)]
pub enum Answer {
    /// A new message. A private one takes the place of a private card whose control was pressed,
    /// unless that card [plays](super::Press::is_play) a battle.
    Card(Card),
    /// Takes the place of the private card whose control was pressed.
    Replace(Card),
    /// Makes the message whose control was pressed show this board.
    Update(Frame),
    /// A new message that becomes the board. The board's earlier message is removed.
    Post(Frame),
    /// Settles the private card whose control was pressed, then posts a board.
    ReplaceAndPost(Box<Card>, Frame),
    /// Asks for a line of text, which comes back as [`Ask::Submit`](super::Ask::Submit).
    Form(Input),
}

/// One message that changes as a fight goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardId {
    Battle(BattleId),
    Playback(PlaybackId),
}

/// A board at one moment.
#[derive(Clone, Debug)]
pub struct Frame {
    pub board: BoardId,
    pub channel: ChannelId,
    /// Grows with each change. A front end never shows a frame after a later one.
    pub revision: u64,
    pub card: Card,
    /// The lines of the log that this change added.
    pub news: Vec<Line>,
    pub flow: Flow,
    /// Where the board was last reported to be.
    pub bookmark: Option<Bookmark>,
    /// Whether a clock waits for this frame's [`Receipt`].
    pub wants_receipt: bool,
    /// Whether a round has just begun, so that nobody is about to press the board where it is.
    pub may_move: bool,
}

impl Frame {
    /// Whether a fight is being played or told on it, and not paused between rounds or over.
    pub fn is_mid_fight(&self) -> bool {
        matches!(self.card.tone, Tone::Battle | Tone::Warning)
    }
}

/// What comes after a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Another frame, within seconds and by itself.
    Running,
    /// A choice by one of these players, or by anyone if none is named.
    Waiting(Vec<UserId>),
    /// Nothing: this is the board's last frame.
    Ended,
    /// Nothing, and there is nothing new to read: this frame only takes the controls away.
    Superseded,
}

/// A front end's own note of where a board is. The app keeps it across restarts, unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark(pub String);

/// A front end's report that a frame was shown.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub battle: BattleId,
    pub revision: u64,
    /// Where the board is now, if it has moved.
    pub bookmark: Option<Bookmark>,
}

/// Something to show that nobody just asked for.
#[derive(Clone, Debug)]
pub enum Dispatch {
    Frame(Box<Frame>),
    Ping(Ping),
    Post(Box<Post>),
}

/// A message for a channel that a moderator has named. It is sent once at most.
#[derive(Clone, Debug)]
pub struct Post {
    pub server: ServerId,
    pub channel: ChannelId,
    pub card: Card,
    /// Where a moderator waits to hear whether the channel took it.
    pub receipt: Option<tokio::sync::mpsc::Sender<Result<(), Closed>>>,
}

crate::word_enum! {
    /// Why a channel takes no message.
    pub enum Closed {
        Gone,
        /// The bot lacks View Channel.
        Unseen,
        /// It lacks Send Messages, or the thread is locked.
        Muted,
    }
}

/// A line beside a board that notifies those whom it waits for, until they have answered.
#[derive(Clone, Debug)]
pub struct Ping {
    pub board: BoardId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The board's revision as the ping is made. Only a later one can answer it.
    pub revision: u64,
    pub call: Call,
    /// Where the board was last reported to be.
    pub bookmark: Option<Bookmark>,
}

/// A value offered for an option.
///
/// Discord's client sometimes sends the label instead. So a label begins with what names the thing,
/// where no cut and no change in the rest can reach it, and [`value_in`](crate::text::value_in)
/// reads that back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

impl Suggestion {
    /// Discord shows no more than this many.
    pub const MOST: usize = 25;

    /// A value that is shown with a description behind it.
    pub fn described(value: String, description: impl Into<Line>) -> Self {
        Self { label: format!("{value}{SEPARATOR}{}", description.into()), value }
    }

    /// The same reference, written so that neither its value nor its label is one of `names`.
    #[must_use]
    pub fn apart_from(self, names: &Names) -> Self {
        let marks = names.marks(&[&self.value, &self.label]);
        Self { label: marks.clone() + &self.label, value: marks + &self.value }
    }

    /// Those of `offers` whose label holds what was typed so far.
    pub fn matching(typed: &str, offers: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let typed = fold(typed);
        let matches = |offer: &Self| fold(&offer.label).contains(&typed);
        offers.into_iter().filter(matches).take(Self::MOST).collect()
    }
}

impl Answer {
    pub fn frame(&self) -> Option<&Frame> {
        match self {
            Self::Update(frame) | Self::Post(frame) | Self::ReplaceAndPost(_, frame) => Some(frame),
            Self::Card(_) | Self::Replace(_) | Self::Form(_) => None,
        }
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Self {
        Self { answer, notices: Vec::new() }
    }
}
