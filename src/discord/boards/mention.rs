//! A board's one mention. An edit notifies nobody, so it is a message of its own, which links to
//! the board and is deleted once it has been answered.

use crate::discord::interaction::persist_once;
use std::sync::Arc;

use super::Delivery;
use super::place::{self, Message, Place};
use crate::api::{Call, Flow, Frame, Ping, Span, UserId};
use crate::discord::Bot;
use crate::discord::interaction::persist;
use crate::discord::rest::{Failure, InteractionToken, Target, TokenMessage};

pub struct Mention {
    /// Those whom it names who have yet to answer. After a restart they are not known.
    awaited: Vec<UserId>,
    revision: u64,
    /// There is none while it is being posted.
    pub message: Option<Message>,
    /// The token that posted it, which can delete it without any permission.
    hook: Option<InteractionToken>,
}

impl Mention {
    /// One that an earlier process left. The board's next frame answers it.
    pub fn left(message: Message) -> Self {
        Self { awaited: Vec::new(), revision: 0, message: Some(message), hook: None }
    }

    /// Whether a frame leaves it nobody to wait for.
    pub fn is_answered_by(&self, frame: &Frame) -> bool {
        match &frame.flow {
            Flow::Ended | Flow::Superseded => true,
            _ if self.awaited.is_empty() => true,
            _ if frame.revision <= self.revision => false,
            // A clock has begun anew, so the deadline that it names is past.
            _ if frame.wants_receipt => true,
            Flow::Waiting(users) => !users.iter().any(|user| self.awaited.contains(user)),
            Flow::Running => true,
        }
    }

    /// Whether it links to a message that `frame` is leaving.
    pub fn is_older_than(&self, frame: &Frame) -> bool {
        self.revision < frame.revision
    }

    pub fn note_answer_of(&mut self, user: UserId) {
        self.awaited.retain(|&awaited| awaited != user);
    }

    pub fn delete(self, bot: &Arc<Bot>) {
        if let Some(message @ Message { id: Some(id), .. }) = self.message {
            let hook = self.hook.map(|hook| (hook, TokenMessage::FollowUp(id)));
            bot.work.spawn(place::delete(Arc::clone(bot), hook, message));
        }
    }
}

/// Posts a mention in place of any earlier one, without holding up the board.
pub fn post(bot: &Arc<Bot>, board: &Arc<Delivery>, place: &mut Place, ping: Ping) {
    let Ping { server, channel, revision, call: Call { users, mut line }, .. } = ping;
    let channel = place::channel(channel);
    // A token writes to the board's channel, which the board may just have left.
    let here = place.message.filter(|it| it.channel == channel);
    let hook = place.live_hook().filter(|_| here.is_some()).map(|(hook, _)| hook);
    if let Some(id) = here.and_then(|it| it.id) {
        line = line + " " + Span::Link(id.link(channel, Some(server.0.max(1).into())));
    }
    let pending = Mention { awaited: users.clone(), revision, message: None, hook: None };
    if let Some(earlier) = place.mention.replace(pending) {
        earlier.delete(bot);
    }
    let (work, bot, board) = (&bot.work, Arc::clone(bot), Arc::clone(board));
    work.spawn(async move {
        let (id, hook) = send(&bot, hook, channel, &Call { users, line }).await;
        let message = id.map(|id| Message { channel, id: Some(id) });
        let mut place = board.place.lock().await;
        match place.mention.as_mut().filter(|it| it.revision == revision && it.message.is_none()) {
            Some(mention) => (mention.message, mention.hook) = (message, hook),
            None => Mention { awaited: Vec::new(), revision, message, hook }.delete(&bot),
        }
        place.report(&bot, ping.board, false);
    });
}

/// Returns the message's id, and the token if that was the way.
async fn send(
    bot: &Bot,
    hook: Option<InteractionToken>,
    channel: serenity::all::ChannelId,
    call: &Call,
) -> (Option<serenity::all::MessageId>, Option<InteractionToken>) {
    if let Some(token) = &hook {
        match persist_once(|| bot.rest.ping(Target::FollowUp(token), call)).await {
            Err(Failure::DeadToken | Failure::Limited) => {}
            sent => return (sent.ok().flatten(), hook),
        }
    }
    let target = Target::Channel(channel, rand::random());
    (persist(|| bot.rest.ping(target, call)).await.ok().flatten(), None)
}
