//! Where a board's message is, what it shows, and the ways to reach it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serenity::all::{ChannelId, MessageId};

use super::mention::Mention;
use crate::api::{self, BoardId, Bookmark, Frame, Receipt, Scene};
use crate::discord::Bot;
use crate::discord::interaction::persist;
use crate::discord::omitted::Omitted;
use crate::discord::render::{Draft, Illustration, Rights};
use crate::discord::rest::{Failure, InteractionToken, TOKEN_LIFE, Target, TokenMessage};

#[derive(Default)]
pub struct Place {
    pub message: Option<Message>,
    /// The newest token of an interaction that made or pressed the board, and the message that it
    /// edits. If that is deleted, the token can still post another.
    pub hook: Option<(InteractionToken, TokenMessage)>,
    rights: Option<Rights>,
    /// What Discord has refused of this board, which later frames then do not ask of it again.
    pub omitted: Omitted,
    /// The revision on the message.
    pub shown: Option<u64>,
    /// The scene on the message, and its picture's file name.
    pub picture: Option<(Scene, String)>,
    /// What the app was last told.
    reported: Option<Bookmark>,
    /// Stays the same while one post is tried again.
    pub nonce: Option<u64>,
    pub mention: Option<Mention>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub channel: ChannelId,
    /// Unknown between a first response and asking for its id.
    pub id: Option<MessageId>,
}

/// What outlives the process. A token does not: it is a secret, and soon dead.
#[derive(Serialize, Deserialize)]
struct StoredPlace {
    message: Message,
    rights: Rights,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mention: Option<Message>,
}

pub fn channel(id: api::ChannelId) -> ChannelId {
    ChannelId::new(id.0.max(1))
}

impl Place {
    /// Picks up where an earlier process, or an entry since forgotten, left the board.
    pub fn recall(&mut self, bookmark: Option<&Bookmark>) {
        if self.rights.is_some() {
            return;
        }
        let mark = bookmark.and_then(|it| serde_json::from_str::<StoredPlace>(&it.0).ok());
        self.rights = Some(mark.as_ref().map_or(Rights::USUAL, |mark| mark.rights));
        if let Some(left) = mark.as_ref().and_then(|mark| mark.mention) {
            self.mention.get_or_insert(Mention::left(left));
        }
        self.message = mark.map(|mark| mark.message);
        self.reported = bookmark.cloned();
    }

    pub fn rights(&self) -> Rights {
        self.rights.unwrap_or(Rights::USUAL)
    }

    pub fn set_rights(&mut self, rights: Rights) {
        self.rights = Some(rights);
    }

    pub fn live_hook(&self) -> Option<(InteractionToken, TokenMessage)> {
        self.hook.clone().filter(|(hook, _)| hook.age() < TOKEN_LIFE)
    }

    pub fn is_behind(&self, frame: &Frame) -> bool {
        self.shown < Some(frame.revision)
    }

    /// Whether the message has yet to show the frame, or its picture.
    pub fn lacks(&self, frame: &Frame) -> bool {
        self.is_behind(frame) || self.missing_scene(frame).is_some()
    }

    /// The frame's scene, if it may be shown and the message does not have it.
    pub fn missing_scene<'a>(&self, frame: &'a Frame) -> Option<&'a Scene> {
        let (scene, _) = frame.card.scene.as_ref().filter(|_| self.rights().pictures())?;
        self.picture.as_ref().is_none_or(|(shown, _)| shown != scene).then_some(scene)
    }

    /// An edit to `frame` that uploads nothing, and keeps the picture if it is still the right one.
    pub fn draft<'a>(&'a self, frame: &'a Frame) -> Draft<'a> {
        let kept = self.picture.as_ref().filter(|_| self.keeps_picture(frame));
        let illustration = kept.map_or(Illustration::None, |(_, name)| Illustration::Keep(name));
        Draft { illustration, omitted: self.omitted, ..Draft::new(&frame.card, self.rights()) }
    }

    fn keeps_picture(&self, frame: &Frame) -> bool {
        frame.card.scene.is_some()
            && self.rights().pictures()
            && self.missing_scene(frame).is_none()
    }

    /// Notes that the message now shows `frame`, and tells the app what it wants to know of that.
    pub fn now_shows(&mut self, bot: &Arc<Bot>, frame: &Frame) {
        if !self.keeps_picture(frame) {
            self.picture = None;
        }
        let first_time = self.is_behind(frame);
        self.shown = Some(frame.revision);
        self.nonce = None;

        if let Some(answered) = self.mention.take_if(|it| it.is_answered_by(frame)) {
            answered.delete(bot);
        }
        if let BoardId::Battle(battle) = frame.board {
            bot.app.note_shown(battle, frame.revision);
        }
        self.report(bot, frame.board, first_time && frame.wants_receipt);
    }

    /// Tells the app where the board and its mention are, if that has changed or it `wants_receipt`.
    pub fn report(&mut self, bot: &Arc<Bot>, board: BoardId, wants_receipt: bool) {
        let BoardId::Battle(battle) = board else { return };
        let mention = self.mention.as_ref().and_then(|it| it.message);
        let mark =
            self.message.map(|message| StoredPlace { message, rights: self.rights(), mention });
        let bookmark = mark.and_then(|mark| serde_json::to_string(&mark).ok()).map(Bookmark);
        let moved = bookmark != self.reported;
        self.reported.clone_from(&bookmark);
        if moved || wants_receipt {
            let revision = self.shown.unwrap_or_default();
            let receipt = Receipt { battle, revision, bookmark: bookmark.filter(|_| moved) };
            let app = bot.app.clone();
            bot.work.spawn(async move { app.delivered(receipt).await });
        }
    }

    /// Lets go of the board's message, and has it deleted.
    pub fn vacate(&mut self, bot: &Arc<Bot>) {
        let (hook, message) = (self.live_hook(), self.message.take());
        (self.hook, self.picture, self.shown) = (None, None, None);
        if let Some(message) = message {
            if let Some(id) = message.id {
                bot.boards.channels.forget(message.channel, id);
            }
            bot.work.spawn(delete(Arc::clone(bot), hook, message));
        }
    }
}

/// If the message cannot be deleted it stays, and its controls are refused as they go stale.
pub async fn delete(
    bot: Arc<Bot>,
    hook: Option<(InteractionToken, TokenMessage)>,
    message: Message,
) {
    if let Some((hook, hooked)) = &hook
        && persist(|| bot.rest.delete(Target::Token(hook, *hooked))).await
            != Err(Failure::DeadToken)
    {
        return;
    }
    if let Some(id) = message.id {
        let _ = persist(|| bot.rest.delete(Target::Message(message.channel, id))).await;
    }
}
