//! The trades, raids and sightings of a storm, which chance alone would seldom bring about.

use super::{Act, Input, NAMES, Storm};
use crate::api::community::Event;
use crate::api::{Card, Press};

impl Storm {
    /// Two players get some way through a trade, whatever else they are doing.
    pub(super) async fn barter(&mut self) {
        let (first, second) = (self.anyone(), self.anyone());
        let line = format!("trade {}", NAMES[second]);
        let opened = self.game.type_in(&self.players[first], &line).await;
        if opened.frame.is_none() {
            return;
        }
        for who in [first, second] {
            if let Some(picker) = self.press_any(who, &self.game.board(&opened), "Choose").await {
                self.press_any(who, &picker, "Offer").await;
            }
        }
        for who in [first, second] {
            if self.dice.chance(20) {
                self.act().await;
            }
            self.press_any(who, &self.game.board(&opened), "Confirm").await;
        }
    }

    /// A player goes for the creature that was last seen in the channel, or for the titan.
    pub(super) async fn go_out(&mut self) {
        let who = self.anyone();
        match self.game.posts().pop().filter(|_| self.dice.chance(50)) {
            Some((_, post)) => self.press_any(who, &post.card, "Try to tame").await,
            None => self.send(who, Event::Attempt.into()).await,
        };
    }

    /// Presses one of the controls whose labels begin so, if there is any.
    async fn press_any(&mut self, who: usize, card: &Card, label: &str) -> Option<Card> {
        let fitting = card.presses().filter(|(_, it, _)| it.to_string().starts_with(label));
        let press = self.pick(&Vec::from_iter(fitting.map(|(.., press)| press.clone())))?;
        self.send(who, press).await
    }

    async fn send(&mut self, who: usize, press: Press) -> Option<Card> {
        let caller = self.players[who].clone();
        self.perform(vec![Act { who, caller, input: Input::Press(press) }]).await.pop()
    }
}
