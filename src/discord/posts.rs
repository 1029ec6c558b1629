//! Messages for a channel that a moderator has named. They answer no interaction, so the bot needs
//! the channel's own permissions, and learns of them only by trying.

use crate::api::{Call, Card, Line};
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

/// Without Embed Links, Discord may take a message and drop its embed. So only a card with a picture has
/// one, and its title is then in the text.
async fn write(bot: &Bot, Post { channel, card, .. }: &Post) -> Result<(), Failure> {
    let (channel, text) = (
        ChannelId::new(channel.0.max(1)),
        Draft::new(card, Rights { embeds: false, files: false }),
    );
    let send = |target, draft| persist(move || bot.rest.write(target, draft));
    let (target, headed) = (Target::Channel(channel, rand::random()), headed(card));
    let picture = match &card.scene {
        Some((scene, _)) => bot.painter.paint(scene).await,
        None => None,
    };
    let written = match &picture {
        Some(it) => match send(
            target,
            Draft { illustration: Illustration::Upload(it), ..Draft::new(&headed, Rights::USUAL) },
        )
        .await
        {
            Err(Failure::NoAccess(Closed::Muted) | Failure::Rejected | Failure::Blocked) => {
                send(target, text).await
            }
            written => written,
        },
        None => send(target, text).await,
    }?;
    let Some(id) = written.id else { return Ok(()) };
    bot.boards.channels.note(channel, id);
    if written.is_stripped {
        send(Target::Message(channel, id), text).await?;
    }
    Ok(())
}

fn headed(card: &Card) -> Card {
    let parts =
        [card.title.clone().strong()].into_iter().chain(card.call.iter().map(|it| it.line.clone()));
    Card {
        title: Line::default(),
        call: Some(Call { users: Vec::new(), line: Line::join(parts, " ") }),
        ..card.clone()
    }
}
