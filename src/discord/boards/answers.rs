//! A frame as the answer to the interaction that caused it: one request, and no channel permission.

use std::sync::Arc;

use super::place::{self, Message, Place};
use super::{Delivery, sender};
use crate::api::Frame;
use crate::discord::answer::DEFER_AT;
use crate::discord::interaction::{Interaction, persist};
use crate::discord::rest::{Failure, TokenMessage};

impl Interaction<'_> {
    /// Makes a new message the board, and removes the old one.
    pub async fn post_board(&mut self, frame: Frame) {
        let board = self.bot.boards.get(frame.board);
        let mut place = self.defer_unless(DEFER_AT, board.place.lock()).await;
        let frame = board.offer(frame);
        place.recall(&frame);
        self.post(&mut place, &frame).await;
        self.hand_over(&board, &place, &frame);
    }

    /// Edits the pressed message, which is the board from now on.
    pub async fn update_board(&mut self, frame: Frame) {
        let Some(source) = self.source.filter(|source| source.private != frame.card.public) else {
            return self.post_board(frame).await;
        };
        let board = self.bot.boards.get(frame.board);
        let mut place = self.defer_unless(DEFER_AT, board.place.lock()).await;
        let frame = board.offer(frame);
        place.recall(&frame);

        let pressed = Message { channel: place::channel(frame.channel), id: Some(source.message) };
        match place.message.and_then(|message| message.id) {
            // A later message has become the board since the press, and this one is on its way out.
            Some(current) if current > source.message => {
                self.defer().await;
                let hook = Some((self.hook.clone(), TokenMessage::Original));
                self.bot.work.spawn(place::delete(Arc::clone(self.bot), hook, pressed));
                return self.hand_over(&board, &place, &frame);
            }
            Some(current) if current < source.message => place.vacate(self.bot),
            _ => {}
        }
        place.message = Some(pressed);
        place.set_rights(self.rights);
        match self.update(place.draft(&frame)).await {
            Ok(omitted) => {
                place.omitted = omitted;
                place.hook = Some((self.hook.clone(), TokenMessage::Original));
                place.now_shows(self.bot, &frame);
            }
            Err(Failure::Gone) => self.post(&mut place, &frame).await,
            Err(_) => {}
        }
        self.hand_over(&board, &place, &frame);
    }

    async fn post(&mut self, place: &mut Place, frame: &Frame) {
        place.set_rights(self.rights);
        let Ok((hooked, omitted)) = self.say(&frame.card, place.omitted).await else { return };
        place.omitted = omitted;
        place.vacate(self.bot);
        let id = match hooked {
            TokenMessage::FollowUp(id) => Some(id),
            TokenMessage::Original => {
                persist(|| self.bot.rest.original_id(&self.hook)).await.ok().flatten()
            }
        };
        place.message = Some(Message { channel: place::channel(frame.channel), id });
        place.hook = Some((self.hook.clone(), hooked));
        place.now_shows(self.bot, frame);
    }

    /// Leaves to the board's sender what the answer did not do: a frame that failed, or a picture.
    fn hand_over(&self, board: &Arc<Delivery>, place: &Place, frame: &Frame) {
        if place.lacks(frame) {
            sender::call(self.bot, Arc::clone(board));
        }
        board.tidy(place);
    }
}
