//! Showing the app's reply to an interaction, in time whatever the app does.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::UserId;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use super::interaction::Interaction;
use super::omitted::Omitted;
use super::render::{Draft, Illustration};
use super::rest::{Target, TokenMessage};
use crate::api::{Answer, Card, Reply, Tone};
use crate::sync::lock;
use crate::view::{Refusal, say};

/// Discord waits three seconds. An interaction this old is deferred, and answered later.
pub const DEFER_AT: Duration = Duration::from_secs(2);

/// Each user's last edit that adds a picture to a card. It must not land on top of the card that
/// their next press puts in that one's place.
#[derive(Default)]
pub struct LatePictures(Mutex<HashMap<UserId, (CancellationToken, JoinHandle<()>)>>);

impl LatePictures {
    pub fn sweep(&self) {
        lock(&self.0).retain(|_, (_, task)| !task.is_finished());
    }

    /// Calls off the user's touch-up, or waits for it if it is already being sent.
    async fn settle(&self, user: UserId) {
        let pending = lock(&self.0).remove(&user);
        if let Some((cancel, task)) = pending {
            cancel.cancel();
            let _ = task.await;
        }
    }
}

impl Interaction<'_> {
    pub async fn answer(mut self, reply: impl Future<Output = Reply>) {
        let _in_progress = (self.bot.work.token(), self.bot.boards.answering());
        let Reply { answer, notices } = self.defer_unless(DEFER_AT, reply).await;
        match answer {
            Answer::Card(card) => self.card(card).await,
            Answer::Replace(card) => self.replace(card).await,
            Answer::Update(frame) => self.update_board(frame).await,
            Answer::Post(frame) => self.post_board(frame).await,
            Answer::ReplaceAndPost(card, frame) => {
                self.replace(*card).await;
                self.post_board(frame).await;
            }
        }
        for notice in notices {
            let _ = self.say(&notice, Omitted::default()).await;
        }
    }

    pub async fn refuse(self, why: impl Refusal) {
        let reply = Answer::Card(why.card(self.language)).into();
        self.answer(std::future::ready(reply)).await;
    }

    async fn card(&mut self, mut card: Card) {
        if card.file.is_some() {
            if self.rights.files {
                // An upload may take longer than an answer can.
                self.defer().await;
            } else {
                card = Card::note(Tone::Refusal, say!(self.language, "refused-no-attach"));
            }
        }
        if let Ok((message, omitted)) = self.say(&card, Omitted::default()).await {
            self.illustrate(message, card, omitted);
        }
    }

    /// A private card never takes a public message's place, nor the other way round.
    async fn replace(&mut self, card: Card) {
        if self.source.is_none_or(|source| source.private == card.public) {
            return self.card(card).await;
        }
        let (bot, user) = (self.bot, self.user);
        self.defer_unless(DEFER_AT, bot.late_pictures.settle(user)).await;
        match self.update(Draft::new(&card, self.rights)).await {
            Ok(omitted) => self.illustrate(TokenMessage::Original, card, omitted),
            Err(_) => self.card(card).await,
        }
    }

    /// Adds the card's picture in a later edit, so that it never delays the answer.
    fn illustrate(&self, message: TokenMessage, card: Card, omitted: Omitted) {
        let Some((scene, _)) = card.scene.clone().filter(|_| self.rights.pictures()) else {
            return;
        };
        let (bot, hook, rights) = (Arc::clone(self.bot), self.hook.clone(), self.rights);
        let cancel = CancellationToken::new();
        let cancelled = cancel.clone();
        let task = tokio::spawn(async move {
            if let Some(Some(picture)) =
                cancelled.run_until_cancelled(bot.painter.paint(&scene)).await
            {
                let draft = Draft {
                    illustration: Illustration::Upload(&picture),
                    omitted,
                    ..Draft::new(&card, rights)
                };
                let _ = bot.rest.write(Target::Token(&hook, message), draft).await;
            }
        });
        if let Some((earlier, _)) =
            lock(&self.bot.late_pictures.0).insert(self.user, (cancel, task))
        {
            earlier.cancel();
        }
    }
}
