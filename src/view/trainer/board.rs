//! The board: the one message that both trainers read and press.
//!
//! It shows that a side has chosen, and is the same whatever they chose.

use super::controls::{self, Figures};
use super::{Ongoing, log, squads};
use crate::api::trainer::Press;
use crate::api::{Budget, Card, ChannelId, Line, Span, Tone};
use crate::rules::Side;
use crate::session::trainer::clock::CHOICE_TIME;
use crate::session::trainer::{COMPUTER, Computer};
use crate::view::{marked, records, say};

pub fn board(ongoing: Ongoing) -> Card {
    let (rivals, language) = (ongoing.rivals, ongoing.rivals.language);
    let (session, squads) = (ongoing.session, ongoing.squads());
    let is_opening = session.log().is_empty();
    // A battle for a badge is no friendly, though it moves no rating.
    let tells_stakes = is_opening
        && !matches!(session.computer(), Some(Computer::Leader(_) | Computer::Rematch(_)));
    let clock = session.pace.is_timed().then(|| {
        Line::from(" · ⏱️ ") + say!(language, "trainer-clock", seconds = CHOICE_TIME.as_secs())
    });
    let title = say!(language, "trainer-log-turn", turn = session.battle().turn())
        + clock.unwrap_or_default();
    let budget = if session.computer().is_some() { Budget::Screen } else { Budget::Shared };
    // Against the computer, the player's own side is the one beside the controls.
    let sides =
        if session.computer().is_some() { [COMPUTER, COMPUTER.rival()] } else { Side::BOTH };
    let card = Card::new(Tone::Battle, marked("⚔️", title))
        .lines(tells_stakes.then(|| records::short_stakes(language, session.stakes())))
        .lines(sides.into_iter().flat_map(|side| corner(ongoing, side, is_opening)))
        .budget(budget)
        .public();
    let card = Card {
        log: log::last_turn(ongoing),
        rows: controls::rows(ongoing, Figures::All),
        shortcuts: controls::under_more(ongoing).into(),
        ..rivals.face_off(card, &squads)
    };
    shrink(ongoing, card)
}

/// Shortens the log, then the buttons, and leaves out the picture last, until the board fits.
fn shrink(ongoing: Ongoing, mut card: Card) -> Card {
    if !card.fits() {
        card.log = log::last_turn_in_brief(ongoing);
    }
    if !card.fits() {
        card.rows = controls::rows(ongoing, Figures::MatchUp);
    }
    if !card.fits() {
        card.scene = None;
    }
    card
}

/// A side's controls in private, when it may not bring the board from `channel`.
pub fn afar(ongoing: Ongoing, side: Side, channel: ChannelId) -> Card {
    let channel = Span::Channel(channel);
    let why = say!(ongoing.rivals.language, "trainer-refused-moved-once", channel = channel);
    let rows = controls::own(ongoing, side, Figures::All, Press::Afar);
    let corners = Side::BOTH.into_iter().flat_map(|side| corner(ongoing, side, false));
    Card { rows, ..Card::note(Tone::Refusal, why).lines(corners) }
}

/// A mark for whether a side has chosen. All are as wide, so that no choice moves the controls.
fn status(ongoing: Ongoing, side: Side) -> &'static str {
    let battle = ongoing.session.battle();
    match (battle.awaits(side), ongoing.rivals.persona(side)) {
        (true, Some(_)) => "👉",
        (true, None) if ongoing.session.thinking().is_some() => "💭",
        (false, _) if battle.has_chosen(side) => "✅",
        _ => "⏳",
    }
}

fn corner(ongoing: Ongoing, side: Side, with_motto: bool) -> Vec<Line> {
    let (rivals, squad) = (ongoing.rivals, &ongoing.session.battle().field()[side]);
    let heading = rivals.heading(side)
        + " "
        + status(ongoing, side)
        + " "
        + squads::team(rivals, side, squad);
    let motto = rivals.motto(side).filter(|_| with_motto);
    [heading].into_iter().chain(motto).chain(squads::standing(rivals, side, squad)).collect()
}
