//! Messages for a channel that a moderator has named. They answer no interaction, so the bot needs
//! the channel's own permissions, and learns of them only by trying.

use std::sync::Arc;

use serenity::all::ChannelId;

use super::Bot;
use super::interaction::persist;
use super::render::{Draft, Illustration, Rights};
use super::rest::{Failure, Target};
use crate::api::{Closed, Post};

pub async fn send(bot: Arc<Bot>, post: Post) {
    let posted = match write(&bot, &post).await {
        Ok(()) => Ok(()),
        Err(Failure::NoAccess(why)) => Err(why),
        // Nothing is known of the channel, and the next post will try it again.
        Err(_) => return,
    };
    match (post.receipt, posted) {
        (Some(receipt), _) => drop(receipt.send(posted).await),
        (None, Err(why)) => {
            if let Err(error) = bot.app.note_closed(post.server, post.channel, why).await {
                tracing::warn!(%error, "cannot note that a channel is closed");
            }
        }
        (None, Ok(())) => {}
    }
}

/// With its picture, or else without, or else as text. All three have one nonce.
async fn write(bot: &Bot, Post { channel, card, .. }: &Post) -> Result<(), Failure> {
    let channel = ChannelId::new(channel.0.max(1));
    let target = Target::Channel(channel, rand::random());
    let picture = match &card.scene {
        Some((scene, _)) => bot.painter.paint(scene).await,
        None => None,
    };
    let plain = Draft::new(card, Rights::USUAL);
    let pictured =
        picture.iter().map(|it| Draft { illustration: Illustration::Upload(it), ..plain });
    let mut failure = Failure::Rejected;
    for draft in Vec::from_iter(
        pictured.chain([plain, Draft::new(card, Rights { embeds: false, files: false })]),
    ) {
        match persist(|| bot.rest.write(target, draft)).await {
            Ok(written) => {
                written.id.into_iter().for_each(|id| bot.boards.channels.note(channel, id));
                return Ok(());
            }
            Err(
                lack @ (Failure::NoAccess(Closed::Muted) | Failure::Rejected | Failure::Blocked),
            ) => failure = lack,
            Err(other) => return Err(other),
        }
    }
    Err(failure)
}
