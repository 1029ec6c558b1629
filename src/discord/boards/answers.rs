//! A frame as the answer to the interaction that caused it: one request, and no channel permission.

use crate::discord::interaction::{Posted, Saying};
use std::sync::Arc;

use super::place::{self, Message, Place};
use super::{Delivery, sender};
use crate::api::{BoardId, Frame, UserId};
use crate::discord::answer::DEFER_AT;
use crate::discord::interaction::{Interaction, persist};
use crate::discord::rest::{Failure, TokenMessage};
use crate::sync::lock;

impl Interaction<'_> {
    /// Makes a new message the board, and removes the old one.
    pub async fn post_board(&mut self, frame: Frame) {
        let board = self.bot.boards.get(frame.board);
        let mut place = self.defer_unless(DEFER_AT, board.claim()).await;
        let frame = board.offer(frame);
        self.take_note(&mut place, &frame);
        lock(&board.inbox).buried = false;
        self.post(&mut place, &frame).await;
        self.hand_over(&board, &place, &frame);
    }

    /// Edits the pressed message, which is the board from now on. If newer ones have buried it and
    /// the frame may move, a new message takes its place.
    pub async fn update_board(&mut self, frame: Frame) {
        let Some(source) = self.source.filter(|source| source.private != frame.card.public) else {
            return self.post_board(frame).await;
        };
        let bot = self.bot;
        let unshown =
            self.defer_unless(DEFER_AT, bot.boards.take_over(source.message, frame.board)).await;
        // Otherwise that ending would be owed, and shown again over this board.
        if let Some(&Frame { board: BoardId::Battle(battle), revision, .. }) = unshown.as_deref() {
            bot.app.note_shown(battle, revision);
        }
        let (board, may_move) = (self.bot.boards.get(frame.board), frame.may_move);
        let mut place = self.defer_unless(DEFER_AT, board.claim()).await;
        let frame = board.offer(frame);
        self.take_note(&mut place, &frame);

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
        if may_move
            && (std::mem::take(&mut lock(&board.inbox).buried)
                || self.bot.boards.channels.is_buried(pressed.channel, source.message))
        {
            // Only a token of its own can delete a private message.
            if source.private {
                self.defer().await;
                place.hook = Some((self.hook.clone(), TokenMessage::Original));
            }
            self.post(&mut place, &frame).await;
            return self.hand_over(&board, &place, &frame);
        }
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

    /// Whoever acts on a board has answered its mention.
    fn take_note(&self, place: &mut Place, frame: &Frame) {
        place.recall(frame.bookmark.as_ref());
        if let Some(mention) = &mut place.mention {
            mention.note_answer_of(UserId(self.user.get()));
        }
    }

    async fn post(&mut self, place: &mut Place, frame: &Frame) {
        place.set_rights(self.rights);
        let Ok((posted, omitted)) = self.say(&frame.card, place.omitted, Saying::Board).await
        else {
            return;
        };
        place.omitted = omitted;
        place.vacate(self.bot);
        if let Some(mention) = place.mention.take_if(|it| it.is_older_than(frame)) {
            mention.delete(self.bot);
        }
        let id = match posted {
            Posted::Channel(id) => id,
            Posted::Token(TokenMessage::FollowUp(id)) => Some(id),
            Posted::Token(TokenMessage::Original) => {
                persist(|| self.bot.rest.original_id(&self.hook)).await.ok().flatten()
            }
        };
        place.message = Some(Message { channel: place::channel(frame.channel), id });
        if let Some(id) = id.filter(|_| frame.card.public) {
            self.bot.boards.channels.note(place::channel(frame.channel), id);
        }
        if let Posted::Token(hooked) = posted {
            place.hook = Some((self.hook.clone(), hooked));
        }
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
