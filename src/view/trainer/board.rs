//! The board: the one message that both trainers read and press.
//!
//! It shows that a side has chosen, and is the same whatever they chose.

use super::{Ongoing, controls, log, squads};
use crate::api::trainer::Press;
use crate::api::{Card, ChannelId, Line, Span, Tone};
use crate::rules::Side;
use crate::session::trainer::clock::CHOICE_TIME;
use crate::view::{marked, records, say};

pub fn board(ongoing: Ongoing) -> Card {
    let (rivals, language) = (ongoing.rivals, ongoing.rivals.language);
    let (battle, squads) = (ongoing.session.battle(), ongoing.squads());
    let title = say!(language, "trainer-title", turn = battle.turn(), trainers = rivals.versus());

    let mut card = Card::new(Tone::Battle, marked("⚔️", title));
    if ongoing.session.log().is_empty() {
        card = squads::introduce(rivals, card)
            .line(records::stakes(language, ongoing.session.stakes()));
    }
    if !battle.field().is_replacing() {
        card = card.lines(squads::match_up(language, &squads));
    }
    for side in Side::BOTH {
        card = card.field(heading(ongoing, side), corner(ongoing, side));
    }
    card.log = log::tail(ongoing);
    card.rows = controls::rows(ongoing);
    rivals.face_off(card.footer(footer(ongoing)), &squads)
}

/// A side's controls in private, when it may not bring the board from `channel`.
pub fn afar(ongoing: Ongoing, side: Side, channel: ChannelId) -> Card {
    let channel = Span::Channel(channel);
    let why = say!(ongoing.rivals.language, "trainer-refused-moved-once", channel = channel);
    let rows = controls::own(ongoing, side, Press::Afar);
    Card { fields: board(ongoing).fields, rows, ..Card::note(Tone::Refusal, why) }
}

fn heading(ongoing: Ongoing, side: Side) -> Line {
    let (battle, language) = (ongoing.session.battle(), ongoing.rivals.language);
    let is_computer = ongoing.rivals.persona(side).is_none();
    let status = match battle.awaits(side) {
        false if battle.has_chosen(side) => marked("✅", say!(language, "trainer-status-chosen")),
        true if is_computer && ongoing.session.thinking().is_some() => {
            marked("💭", say!(language, "trainer-status-thinking"))
        }
        true if !is_computer && battle.field().is_replacing() => {
            marked("👉", say!(language, "trainer-status-replacing"))
        }
        true if !is_computer => marked("👉", say!(language, "trainer-status-choosing")),
        _ => return ongoing.rivals.heading(side),
    };
    ongoing.rivals.heading(side) + " · " + status
}

/// A side's creature, who is left, and the moves behind its buttons.
fn corner(ongoing: Ongoing, side: Side) -> Vec<Line> {
    let (rivals, field) = (ongoing.rivals, ongoing.session.battle().field());
    let mut lines = Vec::from(squads::standing(rivals, side, &field[side]));
    if rivals.persona(side).is_some() && !field.is_replacing() {
        lines.extend(squads::moves(
            rivals.language,
            field[side].active(),
            field[side.rival()].active(),
        ));
    }
    lines
}

fn footer(ongoing: Ongoing) -> Line {
    let language = ongoing.rivals.language;
    match ongoing.session.is_timed() {
        true => say!(language, "trainer-footer-timed", seconds = CHOICE_TIME.as_secs()),
        false => say!(language, "trainer-footer"),
    }
}
