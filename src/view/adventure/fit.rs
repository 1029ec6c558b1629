//! About how much of a phone's screen a board takes, so that it can leave out what matters least.
//!
//! The figures are in pixels, for Discord at a width of 390.

use super::{HELP, Run};
use crate::api::{Button, Card, Controls, Line, Span};

const SCREEN: i32 = 680;
const PARTY_SCREEN: i32 = 850;
/// The command above it, the author, the title and the margins.
const FRAME: i32 = 166;
/// The line under a private answer that says who can see it.
const PRIVATE: i32 = 32;
const PICTURE: i32 = 112;
const LINE: i32 = 19;
const CONTROL: i32 = 44;

const LINE_WIDTH: i32 = 232;
/// A title's letters are larger, so it holds as much as a line of this width would.
const TITLE_WIDTH: i32 = 195;
const ROW_WIDTH: i32 = 262;
const EMOJI: i32 = 19;
const SPACE: i32 = 4;
/// What a button takes besides its label: its padding, and the gap to the next.
const BUTTON: i32 = 40;
const LEAST_BUTTON: i32 = 68;

/// How many more lines fit on the screen. It is negative if the card is too tall already.
pub(super) fn room(run: Run, card: &Card) -> i32 {
    let log = card.log.iter().flat_map(|log| &log.lines);
    let text: i32 = log.chain(&card.body).map(lines).sum();
    let controls = card.rows.iter().map(|row| match &row.controls {
        Controls::Buttons(buttons) => wrap(buttons.iter().map(button_width), ROW_WIDTH),
        Controls::Menu { .. } => 1,
    });
    let screen = if run.session.is_party() { PARTY_SCREEN } else { SCREEN };
    let picture = if card.scene.is_some() { PICTURE } else { 0 };
    let private = if run.session.attempt().is_some() { PRIVATE } else { 0 };
    let left = screen - FRAME - private - picture - CONTROL * controls.sum::<i32>();
    left.div_euclid(LINE) - text - (wrap(card.title.0.iter().flat_map(words), TITLE_WIDTH) - 1)
}

/// Leaves out blank lines, then a motto, and then a line of help, until `needed` more lines fit.
pub(super) fn make_room(run: Run, card: &mut Card, needed: i32) {
    let spare: [fn(&Line) -> bool; 3] = [
        Line::is_empty,
        |line| matches!(line.0[..], [Span::Quote(_)]),
        |line| matches!(line.0.first(), Some(Span::Plain(text)) if text.starts_with(HELP)),
    ];
    for is_spare in spare {
        if room(run, card) < needed {
            card.body.retain(|line| !is_spare(line));
        }
    }
}

/// How many lines of the screen this one takes.
pub(super) fn lines(line: &Line) -> i32 {
    wrap(line.0.iter().flat_map(words), LINE_WIDTH + SPACE)
}

/// The width of each word, with the space behind it.
fn words(span: &Span) -> impl Iterator<Item = i32> {
    let (text, bold, other) = match span {
        Span::Plain(text) | Span::Quote(text) => (text.as_str(), 0, None),
        Span::Strong(text) | Span::Name(text) | Span::Command(text) => (text.as_str(), 1, None),
        _ => ("", 0, Some(5 * EMOJI)),
    };
    let width = move |c: char| match c {
        '\u{fe0f}' | '\u{200d}' => 0,
        ' ' | '.' | ',' | ':' | '·' | '\'' | 'i' | 'l' | '(' | ')' => SPACE,
        'r' | 't' | 'f' | 'j' | '"' | '/' => 6,
        '\u{2300}'.. => EMOJI,
        'm' | 'M' | 'w' | 'W' | '%' | '→' => 12 + bold,
        _ => 8 + bold,
    };
    text.split_inclusive(' ').map(move |word| word.chars().map(width).sum()).chain(other)
}

fn button_width(button: &Button) -> i32 {
    let emoji = if button.emoji.is_some() { EMOJI + SPACE } else { 0 };
    (BUTTON + emoji + button.label.0.iter().flat_map(words).sum::<i32>()).max(LEAST_BUTTON)
}

/// How many rows of `most` these widths take, when none is split.
fn wrap(widths: impl Iterator<Item = i32>, most: i32) -> i32 {
    let place = |(rows, used), width| match used + width > most {
        true => (rows + 1, width),
        false => (rows, used + width),
    };
    widths.fold((1, 0), place).0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_wraps_as_it_does_on_a_phone() {
        let measured = [
            ("", 1),
            ("🐼 1 Bamboo Bruiser 🌿 ✋🦊", 1),
            ("(1) Pinxo del Bambú [NV: 9, PV: 170, PM: 17, FOR: 44, DEF: 25]", 2),
            ("💡 Cada criatura mostra què farà, i amb quanta força. Tria quina vols atacar.", 3),
        ];

        assert_eq!(measured.map(|(text, _)| (text, lines(&text.into()))), measured);
    }
}
