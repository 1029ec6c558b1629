//! About how much of a phone's screen a card takes, so that it can leave out what matters least,
//! and a list can be cut into pages.
//!
//! The figures are in pixels, for Discord at a width of 390.

use crate::api::{Budget, Button, Card, Controls, Line, Span};

/// The command above a message, its author and its margins.
const FRAME: f32 = 115.0;
/// The line under a private answer that says who can see it.
const PRIVATE: f32 = 23.0;
/// Above a title, a body, a field or a footer.
const GAP: f32 = 8.0;
const LINE: f32 = 19.25;
const CALL_LINE: f32 = 22.0;
const FOOTER_LINE: f32 = 16.0;
const AROUND_PICTURE: f32 = 22.0;
const MENU: f32 = 40.0;
const BUTTON_LINE: f32 = 44.0;
const AROUND_BUTTONS: f32 = 4.0;

const EMBED_WIDTH: f32 = 235.0;
/// A private message is wider. Its pictures are reckoned so, and its text, to be safe, is not.
const PRIVATE_PICTURE_WIDTH: f32 = 279.0;
const MESSAGE_WIDTH: f32 = 269.0;
/// What a button takes besides its label: its padding, and the gap to the next.
const BUTTON_PADDING: f32 = 40.0;
const LEAST_BUTTON: f32 = 68.0;
const EMOJI: f32 = 17.5;
const SPACE: f32 = 3.7;

/// The size of letters, against those of the body.
const BOLD: f32 = 1.07;
const LARGE: f32 = 16.0 / 14.0;
const SMALL: f32 = 12.0 / 14.0;

impl Card {
    /// The height that it may have. Only what stays in the channel need be as short as a result.
    pub fn most(&self) -> f32 {
        match self.budget {
            Budget::Shared => 850.0,
            Budget::Result if self.public => 350.0,
            Budget::Screen | Budget::Result => 680.0,
        }
    }

    pub fn fits(&self) -> bool {
        self.room() >= 0
    }

    /// How many more lines fit. It is negative if the card is too tall already.
    pub fn room(&self) -> i32 {
        let first_line = if self.body.is_empty() && self.log.is_none() { GAP } else { 0.0 };
        ((self.most() - self.height() - first_line) / LINE).floor() as i32
    }

    /// Adds each of these lines that fits, to a card that has all its controls. They must tell
    /// nothing that another screen does not.
    pub fn lines_if_room(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        let mut room = self.room();
        for line in lines {
            if let Some(left) = Some(room - self::lines(&line)).filter(|&left| left >= 0) {
                self.body.push(line);
                room = left;
            }
        }
        self
    }

    pub fn height(&self) -> f32 {
        let block = |count: i32, line: f32| if count > 0 { GAP + count as f32 * line } else { 0.0 };
        let heading = |line: &Line, scale| {
            if line.is_empty() { 0 } else { wrapped(line, EMBED_WIDTH, scale) }
        };
        let (headed, bare): (Vec<_>, Vec<_>) = self.log.iter().partition(|it| !it.name.is_empty());
        let body = bare.iter().flat_map(|log| &log.lines).chain(&self.body).map(lines).sum();
        let fields = headed.into_iter().chain(&self.fields).map(|field| {
            block(heading(&field.name, BOLD) + field.lines.iter().map(lines).sum::<i32>(), LINE)
        });
        let picture = self.scene.as_ref().map_or(0.0, |(scene, _)| {
            let (width, height) = scene.size();
            AROUND_PICTURE
                + if self.public { EMBED_WIDTH } else { PRIVATE_PICTURE_WIDTH } * height as f32
                    / width as f32
        });
        let call = self.call.iter().map(|call| wrapped(&call.line, MESSAGE_WIDTH, LARGE) as f32);
        let controls = self.rows.iter().map(|row| match &row.controls {
            Controls::Buttons(buttons) => {
                let lines = wrap(buttons.iter().map(button_width), MESSAGE_WIDTH);
                AROUND_BUTTONS + BUTTON_LINE * lines as f32
            }
            Controls::Menu { .. } => MENU,
        });
        let private = match self.rows.last().map(|row| &row.controls) {
            _ if self.public => 0.0,
            Some(Controls::Menu { .. }) => PRIVATE + AROUND_BUTTONS,
            _ => PRIVATE,
        };
        FRAME
            + private
            + CALL_LINE * call.sum::<f32>()
            + block(heading(&self.title, LARGE * BOLD), LINE)
            + block(body, LINE)
            + fields.sum::<f32>()
            + picture
            + block(heading(&self.footer, SMALL), FOOTER_LINE)
            + controls.sum::<f32>()
    }
}

/// How many lines of the screen this one takes.
pub fn lines(line: &Line) -> i32 {
    wrapped(line, EMBED_WIDTH, 1.0)
}

/// Cuts `groups` of lines into pages of at most `room` lines. No group is split.
pub fn pages(groups: impl IntoIterator<Item = Vec<Line>>, room: i32) -> Vec<Vec<Line>> {
    let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0);
    for group in groups {
        let needed: i32 = group.iter().map(lines).sum();
        if used > 0 && used + needed > room {
            pages.push(std::mem::take(&mut page));
            used = 0;
        }
        page.extend(group);
        used += needed;
    }
    pages.push(page);
    pages
}

fn wrapped(line: &Line, width: f32, scale: f32) -> i32 {
    let mut words = Vec::with_capacity(16);
    let last = line.0.iter().fold(0.0, |word, span| measure(span, word, &mut words));
    // The space behind a line's last word takes no room.
    wrap(words.into_iter().chain([last + SPACE]).map(|word| word * scale), width + SPACE * scale)
}

/// Goes on from a `word` of this width. Adds the words that end in the span, each with its space,
/// and returns the width of the one that is left open.
fn measure(span: &Span, mut word: f32, words: &mut Vec<f32>) -> f32 {
    let (text, scale) = match span {
        Span::Plain(text) | Span::Link(text) => (text, 1.0),
        Span::Stranger(_) => return measure(&Span::Name(span.to_string()), word, words),
        Span::Strong(text) | Span::Name(text) | Span::Mention(_, text) => (text, BOLD),
        Span::Quote(text) => {
            word += 2.0 * letter('"');
            (text, 1.0)
        }
        Span::Command(text) => {
            word += 2.0 * letter('/');
            (text, BOLD)
        }
        Span::Meter { .. } => return word + 5.0 * EMOJI,
        &Span::Potential { attack, defence, gear } => {
            return word + (attack + defence + gear).div_ceil(6) as f32 * EMOJI;
        }
        Span::Relative(_) | Span::Channel(_) | Span::Role(_) => return word + 100.0,
        Span::Moment(_) => return word + 210.0,
        Span::Date(_) => return word + 130.0,
    };
    for c in text.chars() {
        word += letter(c) * scale;
        if c == ' ' {
            words.push(std::mem::take(&mut word));
        }
    }
    word
}

fn letter(c: char) -> f32 {
    match c {
        '\u{fe0f}' | '\u{200d}' => 0.0,
        ' ' | '\u{a0}' | '\'' | 'i' | 'í' | 'ï' | 'j' | 'l' | '.' | ',' | ':' | '·' => SPACE,
        '!' | '¡' | '(' | ')' | '-' | 'I' | 'J' | '[' | ']' => 4.5,
        'f' | 't' | '/' => 5.0,
        'r' | '?' | '¿' | '"' => 5.8,
        'c' | 's' | 'z' => 6.7,
        'k' | 'v' | 'x' | 'y' | 'F' | 'L' | 'S' => 7.4,
        'a' | 'à' | 'á' | 'e' | 'è' | 'é' | 'E' | 'T' | '0'..='9' | '+' | '−' | '~' | '×' => {
            8.0
        }
        'D' | 'G' | 'H' | 'N' | 'O' | 'Q' | 'U' | 'w' | '%' | '½' | '…' | '└' => 11.0,
        'm' | 'M' | 'W' | '→' => 13.2,
        '\u{2300}'.. => EMOJI,
        _ => 8.7,
    }
}

fn button_width(button: &Button) -> f32 {
    let emoji = if button.emoji.is_some() { EMOJI + SPACE } else { 0.0 };
    let mut words = Vec::new();
    let last = button.caption().0.iter().fold(0.0, |word, span| measure(span, word, &mut words));
    (BUTTON_PADDING + emoji + last + words.iter().sum::<f32>()).clamp(LEAST_BUTTON, MESSAGE_WIDTH)
}

/// How many rows of `most` these widths take. Only one that is wider than a row is split.
fn wrap(widths: impl Iterator<Item = f32>, most: f32) -> i32 {
    let place = |(rows, used): (i32, f32), width: f32| {
        if used + width <= most {
            return (rows, used + width);
        }
        let more = (width / most).ceil();
        (rows + more as i32 - i32::from(used == 0.0), width - (more - 1.0) * most)
    };
    widths.fold((1, 0.0), place).0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::{Press, Tone};

    /// Each height was measured in a browser, on a drawing of the message as Discord shows it.
    #[test]
    fn a_cards_height_is_reckoned_to_within_two_pixels() {
        let base = || Card::new(Tone::Info, "Title").line("A line").public();
        let buttons = |labels: &[&str]| {
            base().buttons(labels.iter().map(|&label| Button::new(label, Press::Cancel)))
        };
        for (card, measured) in [
            (base(), 169.0),
            (Card { public: false, ..base() }, 192.0),
            (base().lines(vec![Line::from("🐸 A line"); 10]), 361.0),
            (Card { title: "word ".repeat(12).into(), ..base() }, 208.0),
            (base().field("Name", ["Value".into()]), 215.0),
            (base().footer("word ".repeat(10)), 209.0),
            (buttons(&["1", "2", "3"]), 217.0),
            (buttons(&["1", "2", "3", "4"]), 261.0),
        ] {
            assert!((card.height() - measured).abs() <= 2.0, "{} for {card}", card.height());
        }
    }

    #[test]
    fn pages_keep_every_line_and_split_no_group() {
        let group = |count| vec![Line::from("A line"); count];

        let pages = pages([2, 2, 1, 5, 1].map(group), 4);

        assert_eq!(Vec::from_iter(pages.iter().map(Vec::len)), [4, 1, 5, 1]);
    }
}
