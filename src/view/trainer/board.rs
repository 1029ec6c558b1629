//! The board: the one message that both trainers read and press.
//!
//! It shows that a side has chosen, and is the same whatever they chose.

use super::{Live, controls, log, squads};
use crate::api::trainer::Press;
use crate::api::{Card, ChannelId, Line, Span, Tone};
use crate::rules::Side;
use crate::session::trainer::clock::CHOICE_TIME;
use crate::view::{marked, records, say};

pub fn board(live: Live) -> Card {
    let (cast, language) = (live.cast, live.cast.language);
    let (battle, squads) = (live.session.battle(), live.squads());
    let title = say!(language, "trainer-title", turn = battle.turn(), trainers = cast.versus());

    let mut card = Card::new(Tone::Battle, marked("⚔️", title));
    if live.session.log().is_empty() {
        card = squads::introduce(cast, card).line(records::stakes(language, live.session.stakes()));
    }
    if !battle.field().is_replacing() {
        card = card.lines(squads::match_up(language, &squads));
    }
    for side in Side::BOTH {
        card = card.field(heading(live, side), corner(live, side));
    }
    card.log = log::tail(live);
    card.rows = controls::rows(live);
    cast.face_off(card.footer(footer(live)), &squads)
}

/// A side's controls in private, when it may not bring the board from `channel`.
pub fn afar(live: Live, side: Side, channel: ChannelId) -> Card {
    let channel = Span::Channel(channel);
    let why = say!(live.cast.language, "trainer-refused-moved-once", channel = channel);
    let rows = controls::own(live, side, Press::Afar);
    Card { fields: board(live).fields, rows, ..Card::note(Tone::Refusal, why) }
}

fn heading(live: Live, side: Side) -> Line {
    let (battle, language) = (live.session.battle(), live.cast.language);
    let is_computer = live.cast.persona(side).is_none();
    let status = match battle.awaits(side) {
        false if battle.has_chosen(side) => marked("✅", say!(language, "trainer-status-chosen")),
        true if is_computer && live.session.thinking().is_some() => {
            marked("💭", say!(language, "trainer-status-thinking"))
        }
        true if !is_computer && battle.field().is_replacing() => {
            marked("👉", say!(language, "trainer-status-replacing"))
        }
        true if !is_computer => marked("👉", say!(language, "trainer-status-choosing")),
        _ => return live.cast.heading(side),
    };
    live.cast.heading(side) + " · " + status
}

/// A side's creature, who is left, and the moves behind its buttons.
fn corner(live: Live, side: Side) -> Vec<Line> {
    let (cast, field) = (live.cast, live.session.battle().field());
    let mut lines = Vec::from(squads::standing(cast, side, &field[side]));
    if cast.persona(side).is_some() && !field.is_replacing() {
        lines.extend(squads::moves(
            cast.language,
            field[side].active(),
            field[side.rival()].active(),
        ));
    }
    lines
}

fn footer(live: Live) -> Line {
    let language = live.cast.language;
    match live.session.is_timed() {
        true => say!(language, "trainer-footer-timed", seconds = CHOICE_TIME.as_secs()),
        false => say!(language, "trainer-footer"),
    }
}
