//! What a board leaves out to fit a phone.

use super::HELP;
use crate::api::{Card, Gauge, Line, Span};

/// Leaves out blank lines, then a motto, a line of help, and last the bars, whose numbers stay,
/// until `needed` more lines fit.
pub(super) fn make_room(card: &mut Card, needed: i32) {
    let spare: [fn(&Line) -> bool; 3] = [
        Line::is_empty,
        |line| matches!(line.0[..], [Span::Quote(_)]),
        |line| matches!(line.0.first(), Some(Span::Plain(text)) if text.starts_with(HELP)),
    ];
    for is_spare in spare {
        if card.room() >= needed {
            return;
        }
        card.body.retain(|line| !is_spare(line));
    }
    if card.room() < needed {
        let spans = card.body.iter_mut().flat_map(|line| &mut line.0);
        for bar in spans.filter(|span| matches!(span, Span::Meter { gauge: Gauge::Hp, .. })) {
            *bar = Span::Plain("❤️".into());
        }
    }
}
