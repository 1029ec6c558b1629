//! What a message leaves out so that Discord will take it.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::rest::Failure;
use crate::api::{Card, Controls, Line, Span};
use crate::picture;

/// The parts of a card that players can choose, and that Discord may therefore refuse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Omitted {
    /// One emoji that Discord does not know fails the whole message, and its list is unpublished.
    pub control_emoji: bool,
    /// Names, mottos and whatever else players wrote.
    pub text: bool,
    /// A server's filter can object to an emoji as it can to a word.
    pub text_emoji: bool,
}

impl Omitted {
    /// What to leave out on the next try, if anything that is left could have caused `failure`.
    pub fn after(self, failure: Failure, card: &Card) -> Option<Self> {
        let control_emoji = (!self.control_emoji && has_control_emoji(card))
            .then_some(Self { control_emoji: true, ..self });
        let text = (!self.text).then_some(Self { text: true, ..self });
        let all = (!self.text_emoji).then_some(Self {
            control_emoji: true,
            text: true,
            text_emoji: true,
        });
        match failure {
            Failure::Rejected => control_emoji.or(text).or(all),
            Failure::Blocked => text.or(all),
            _ => None,
        }
    }

    /// The line without its emoji, if they are left out.
    pub fn filter(self, line: &Line) -> Cow<'_, Line> {
        if !self.text_emoji {
            return Cow::Borrowed(line);
        }
        let words = |text: &str| {
            text.graphemes(true).filter(|character| picture::emoji(character).is_none()).collect()
        };
        let spans = line.0.iter().map(|span| match span {
            Span::Plain(text) => Span::Plain(words(text)),
            Span::Strong(text) => Span::Strong(words(text)),
            other => other.clone(),
        });
        Cow::Owned(Line(spans.collect()))
    }
}

fn has_control_emoji(card: &Card) -> bool {
    card.rows.iter().any(|row| match &row.controls {
        Controls::Buttons(buttons) => buttons.iter().any(|button| button.emoji.is_some()),
        Controls::Menu { entries, .. } => entries.iter().any(|entry| entry.emoji.is_some()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::{Button, Press, Tone};

    /// What each further try leaves out while Discord goes on refusing.
    fn tries(failure: Failure, card: &Card) -> Vec<[bool; 3]> {
        let tries = std::iter::successors(Some(Omitted::default()), |it| it.after(failure, card));
        tries.skip(1).map(|it| [it.control_emoji, it.text, it.text_emoji]).collect()
    }

    #[test]
    fn the_likeliest_cause_goes_first_and_the_tries_end() {
        let bare = Card::note(Tone::Info, "Hello");
        let card = bare.clone().buttons([Button::new("Go", Press::Cancel).emoji("🫍")]);
        let all = [true; 3];

        assert_eq!(
            tries(Failure::Rejected, &card),
            [[true, false, false], [true, true, false], all]
        );
        assert_eq!(tries(Failure::Rejected, &bare), [[false, true, false], all]);
        assert_eq!(tries(Failure::Blocked, &card), [[false, true, false], all]);
        assert!(tries(Failure::NoAccess(crate::api::Closed::Gone), &card).is_empty());
    }
}
