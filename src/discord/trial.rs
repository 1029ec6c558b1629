//! Trying a card in a channel, with none of the fallbacks that would hide a refusal.

use std::num::NonZeroU64;

use serenity::all::ChannelId;

use super::render::{Draft, Illustration, Rights};
use super::rest::{Rest, Target};
use super::wire::Fault;
use super::{Error, Login};
use crate::api::Card;
use crate::picture::Painter;

pub struct Trial {
    rest: Rest,
    painter: Painter,
    channel: ChannelId,
}

/// Each message is one line and ends with the cure.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(
        "Discord refused the post ({0}): check the channel's id, and that the bot is in its server and has View Channel there"
    )]
    OutOfReach(Fault),
    #[error(
        "Discord refused the {step} ({fault}): give the bot Send Messages, Embed Links and Attach Files there"
    )]
    Forbidden { step: &'static str, fault: Fault },
    #[error("Discord left out its embed: give the bot Embed Links there")]
    Stripped,
    #[error("Discord has set {0}: try again after that")]
    Limited(Fault),
    #[error("{0}. The sample may still be in the channel: delete it by hand")]
    Left(Box<Self>),
    #[error(
        "the {step} failed ({fault}): try again, and if it recurs report this line to Wildclash's authors"
    )]
    Failed { step: &'static str, fault: Fault },
}

impl Refusal {
    pub fn covers_every_card(&self) -> bool {
        matches!(self, Self::OutOfReach(_) | Self::Limited(_))
    }

    fn left(self) -> Self {
        Self::Left(Box::new(self))
    }
}

impl Trial {
    pub fn new(login: &Login, channel: NonZeroU64) -> Result<Self, Error> {
        Ok(Self { rest: Rest::new(login)?, painter: Painter::new(), channel: channel.into() })
    }

    /// Posts it with its picture, edits it while keeping that, and deletes it. It notifies nobody.
    pub async fn run(&self, card: Card) -> Result<(), Refusal> {
        let card = Card { public: true, call: None, ..card };
        let picture = match &card.scene {
            Some((scene, _)) => self.painter.paint(scene).await,
            None => None,
        };
        let plain = Draft::new(&card, Rights { embeds: true, files: true });
        let [post, edit] = picture.as_ref().map_or([plain; 2], |it| {
            [Illustration::Upload(it), Illustration::Keep(&it.name)]
                .map(|illustration| Draft { illustration, ..plain })
        });
        let posted = self
            .rest
            .try_once(Target::Channel(self.channel, rand::random()), Some(post.render()))
            .await;
        let unread = || Fault::Unanswered("its answer is no message".into());
        let posted = posted.and_then(|it| it.ok_or_else(unread)).map_err(|fault| match fault {
            Fault::Unanswered(_) | Fault::Refused { status: 500.., .. } => {
                refusal("post", fault).left()
            }
            _ => refusal("post", fault),
        })?;
        let message = Target::Message(self.channel, posted.id);
        let edited = self.rest.try_once(message, Some(edit.render())).await;
        self.rest
            .try_once(message, None)
            .await
            .map_err(|fault| refusal("deletion", fault).left())?;
        edited.map_err(|fault| refusal("edit", fault))?;
        if plain.rights.embeds && posted.embeds.is_empty() {
            Err(Refusal::Stripped)
        } else {
            Ok(())
        }
    }
}

fn refusal(step: &'static str, fault: Fault) -> Refusal {
    match fault {
        Fault::Refused { code: 10003 | 50001, .. } => Refusal::OutOfReach(fault),
        Fault::Refused { status: 403, .. } => Refusal::Forbidden { step, fault },
        Fault::Limited { .. } => Refusal::Limited(fault),
        fault => Refusal::Failed { step, fault },
    }
}
