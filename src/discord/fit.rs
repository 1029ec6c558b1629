//! Tells tests what the renderer would silently cut to keep a message within Discord's limits.

use serde_json::Value;

use super::markdown::{markdown, plain};
use super::render::{Draft, Rights};
use crate::api::{Button, Card, Controls, Line};

/// The lines and labels of `card` that its message does not hold whole.
pub fn losses(card: &Card) -> Vec<String> {
    let message = serde_json::json!(
        Draft { rights: Rights::USUAL, ..Draft::new(card, Rights::USUAL) }.render()
    );
    let fields = || card.fields.iter().chain(&card.log);
    let lines = card.body.iter().chain(fields().flat_map(|field| &field.lines));
    let heading = |line: &Line| markdown(&plain(line, false).into(), false);
    let title = match message["embeds"][0]["title"] {
        Value::Null => markdown(&card.title.clone().strong(), false),
        _ => plain(&card.title, false),
    };
    let words = lines
        .map(|line| markdown(line, false))
        .chain(fields().map(|field| heading(&field.name)))
        .chain([title, plain(&card.footer, false)]);
    let labels = card.rows.iter().flat_map(|row| match &row.controls {
        Controls::Buttons(buttons) => buttons.iter().map(Button::caption).collect::<Vec<_>>(),
        Controls::Menu { placeholder, entries } => entries
            .iter()
            .flat_map(|it| [&it.label, &it.detail])
            .chain([placeholder])
            .cloned()
            .collect(),
    });
    let labels = labels.map(|label| plain(&label, false));
    [missing(words, &message["embeds"]), missing(labels, &message["components"])].concat()
}

fn missing(wanted: impl Iterator<Item = String>, part: &Value) -> Vec<String> {
    let mut sent = lines(part);
    let mut take = |line: &str| {
        let found = sent.iter().position(|it| it.trim() == line.trim());
        found.map(|index| sent.swap_remove(index))
    };
    wanted.filter(|line| !line.trim().is_empty() && take(line).is_none()).collect()
}

fn lines(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => text.lines().collect(),
        Value::Array(values) => values.iter().flat_map(lines).collect(),
        Value::Object(values) => values.values().flat_map(lines).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn whatever_is_cut_or_dropped_is_a_loss() {
    use crate::api::{Press, Tone};
    let lost = |card: Card| losses(&card).len();
    let buttons = |label: &str, count| {
        Card::new(Tone::Info, "Title").buttons(vec![Button::new(label, Press::Cancel); count])
    };

    assert_eq!([80, 81].map(|length| lost(buttons(&"x".repeat(length), 1))), [0, 1]);
    assert_eq!([25, 26].map(|count| lost(buttons("Same", count))), [0, 1]);
    assert_eq!([2000, 2100].map(|stars| lost(Card::note(Tone::Info, "*".repeat(stars)))), [0, 1]);
}
