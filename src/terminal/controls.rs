//! The controls on the screen, which are pressed by typing their labels.

use crate::api::{ButtonStyle, Card, Controls as RowOf, Flow, Frame, Press, Tone, UserId};
use crate::text::{self, Found};
use crate::view::words::message;

#[derive(Default)]
pub struct Controls {
    /// The last private card with controls, and who was shown it.
    card: Option<(UserId, Card)>,
    /// The last frame of each board, the most recent last.
    boards: Vec<Frame>,
}

/// More boards than this have scrolled out of sight.
const BOARDS: usize = 8;

impl Controls {
    pub fn note_card(&mut self, user: UserId, card: Card) {
        // A slip of the finger must not take away the question that was being answered.
        if card.tone != Tone::Refusal || !card.rows.is_empty() {
            self.card = Some((user, card));
        }
    }

    pub fn note_frame(&mut self, frame: Frame) {
        self.card = None;
        self.boards.retain(|known| known.board != frame.board);
        self.boards.push(frame);
        self.boards.drain(..self.boards.len().saturating_sub(BOARDS));
    }

    pub fn is_new(&self, frame: &Frame) -> bool {
        self.boards
            .iter()
            .all(|known| known.board != frame.board || known.revision < frame.revision)
    }

    /// Whether this player is choosing while a rival at the same keyboard has yet to.
    pub fn is_secret(&self, user: UserId) -> bool {
        self.boards.last().is_some_and(|frame| {
            matches!(&frame.flow, Flow::Waiting(awaited) if awaited.len() > 1 && awaited.contains(&user))
        })
    }

    pub fn labels(&self, user: UserId) -> Vec<String> {
        self.cards(user).flat_map(|card| offered(card, user)).map(|(label, _)| label).collect()
    }

    /// The newest control with just this label. "Yes" and "no" answer a question.
    pub fn labelled(&self, user: UserId, typed: &str) -> Option<Press> {
        let typed = letters(typed);
        let exact = |(label, _): &(String, Press)| {
            !typed.is_empty() && text::fold(label) == text::fold(&typed)
        };
        let found = self.cards(user).flat_map(|card| offered(card, user)).find(exact);
        found.map(|(_, press)| press).or_else(|| self.answer(user, &typed))
    }

    /// The controls of the newest card that has any with a label like this.
    pub fn like(&self, user: UserId, typed: &str) -> Found<Press> {
        let on = |card| {
            text::find(&letters(typed), offered(card, user).map(|(label, press)| (press, label)))
        };
        self.cards(user).map(on).find(|found| *found != Found::None).unwrap_or(Found::None)
    }

    fn answer(&self, user: UserId, typed: &str) -> Option<Press> {
        let (_, card) = self.card.as_ref().filter(|(shown_to, _)| *shown_to == user)?;
        let RowOf::Buttons(buttons) = &card.rows.first()?.controls else { return None };
        let no = buttons.iter().find(|button| button.press == Press::Cancel)?;
        let says = |key| {
            let words = crate::api::Language::ALL
                .iter()
                .map(|&language| ((), message(language, key, &[]).to_string()));
            text::find(typed, words) != Found::None
        };
        let yes = buttons.iter().find(|button| button.style == ButtonStyle::Danger);
        let chosen =
            if says("terminal-no") { Some(no) } else { yes.filter(|_| says("terminal-yes")) };
        chosen.map(|button| button.press.clone())
    }

    fn cards(&self, user: UserId) -> impl Iterator<Item = &Card> {
        let own = self.card.iter().filter(move |(shown_to, _)| *shown_to == user);
        own.map(|(_, card)| card).chain(self.boards.iter().rev().map(|frame| &frame.card))
    }
}

fn offered(card: &Card, user: UserId) -> impl Iterator<Item = (String, Press)> {
    let own = card.presses().filter(move |(owner, ..)| owner.is_none_or(|owner| owner == user));
    own.map(|(_, label, press)| (letters(&label.to_string()), press.clone()))
}

/// A label without the punctuation that nobody should have to type.
fn letters(label: &str) -> String {
    let words =
        label.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "·×…".contains(c));
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .replace(text::is_control, "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::player::{self, Topic};
    use crate::api::{Button, Language};
    use crate::view::question;

    const ADA: UserId = UserId(1);

    fn help(topic: Topic) -> Press {
        player::Press::Help(topic).into()
    }

    #[test]
    fn a_control_answers_to_its_label_or_the_start_of_it() {
        let mut controls = Controls::default();
        let buttons = [
            Button::new("(1) Ember Fox", help(Topic::Basics)),
            Button::new("(2) Ember Fox", help(Topic::Party)),
        ];
        controls.note_card(ADA, Card::default().buttons(buttons));

        assert_eq!(controls.labelled(ADA, "2 EMBER fox"), Some(help(Topic::Party)));
        assert_eq!(controls.labelled(ADA, "2"), None);
        assert_eq!(controls.like(ADA, "2"), Found::One(help(Topic::Party)));
        assert!(matches!(controls.like(ADA, "ember"), Found::Several(_)));
        assert_eq!(controls.like(UserId(2), "2"), Found::None);
    }

    #[test]
    fn a_question_takes_yes_or_no_even_after_a_typo() {
        let mut controls = Controls::default();
        controls.note_card(
            ADA,
            question(Language::En, "Sure?".into(), "Delete".into(), help(Topic::Saves)),
        );
        controls.note_card(ADA, Card::note(Tone::Refusal, "What?"));

        assert_eq!(controls.labelled(ADA, "y"), Some(help(Topic::Saves)));
        assert_eq!(controls.labelled(ADA, "No"), Some(Press::Cancel));
        assert_eq!(controls.labelled(ADA, ""), None);
    }
}
