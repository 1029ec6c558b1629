//! The buttons that several boards share.
//!
//! They stay enabled out of turn: if a later edit never arrives, they still work.

use super::Run;
use crate::api::Button;
use crate::api::adventure::Control;
use crate::view::say;

fn button(run: Run, key: &str, control: Control) -> Button {
    Button::new(say!(run.language, key), run.press(control))
}

/// **Skip** and **Join**, whenever they would do something.
pub(super) fn party(run: Run) -> impl Iterator<Item = Button> {
    let is_overdue = !run.session.overdue().is_empty();
    let skip = is_overdue.then(|| button(run, "board-skip", Control::Skip));
    skip.into_iter().chain(run.session.has_room().then(|| join(run)))
}

pub(super) fn choose_ahead(run: Run) -> Button {
    button(run, "board-ahead", Control::Panel)
}

pub(super) fn next_round(run: Run) -> Button {
    button(run, "board-next-round", Control::Next).primary()
}

pub(super) fn save(run: Run) -> Button {
    button(run, "board-save", Control::Save)
}

pub(super) fn join(run: Run) -> Button {
    button(run, "lobby-join", Control::Join)
}

pub(super) fn leave(run: Run) -> Button {
    button(run, "lobby-leave", Control::Leave)
}

pub(super) fn more(run: Run) -> Button {
    button(run, "board-more", Control::More)
}
