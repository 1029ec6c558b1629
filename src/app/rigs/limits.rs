//! What every card of every test is held to: Discord's limit on controls, and a phone's height.

use crate::api::{Card, Controls, Field, Line, Row, Span};

/// Heights are promised for names and mottos of usual length.
const USUAL_NAME: &str = "Alexandra";
const USUAL_MOTTO: &str = "A motto that takes about one line";

#[track_caller]
pub fn check(card: &Card) {
    let fits = |row: &Row| match &row.controls {
        Controls::Buttons(buttons) => buttons.len() <= 5,
        Controls::Menu { entries, .. } => entries.len() <= Card::MENU_MOST,
    };
    assert!(card.rows.len() <= 5 && card.rows.iter().all(fits), "too many controls on:\n{card}");

    let card = with_usual_names(card);
    let (height, most) = (card.height(), card.most());
    assert!(height <= most, "{height} px, of {most}, are taken by:\n{card}");
}

fn with_usual_names(card: &Card) -> Card {
    let mut card = card.clone();
    let fields = card.fields.iter_mut().chain(&mut card.log);
    let fields = fields.flat_map(|Field { name, lines }| lines.iter_mut().chain([name]));
    let buttons = card.rows.iter_mut().flat_map(|row| match &mut row.controls {
        Controls::Buttons(buttons) => buttons.as_mut_slice(),
        Controls::Menu { .. } => &mut [],
    });
    (card.body.iter_mut().chain([&mut card.title, &mut card.footer]))
        .chain(fields)
        .chain(buttons.map(|button| &mut button.label))
        .chain(card.call.iter_mut().map(|call| &mut call.line))
        .for_each(shorten);
    card
}

fn shorten(line: &mut Line) {
    for span in &mut line.0 {
        let (text, usual) = match span {
            Span::Name(text) | Span::Mention(_, text) => (text, USUAL_NAME),
            Span::Quote(text) => (text, USUAL_MOTTO),
            _ => continue,
        };
        if text.chars().count() > 2 * usual.len() {
            usual.clone_into(text);
        }
    }
}

#[test]
#[should_panic(expected = "of 680")]
fn a_card_that_is_taller_than_a_phone_fails_its_test() {
    check(&Card::default().lines(vec![Line::from("A line"); 28]));
}
