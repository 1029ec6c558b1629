//! What the board of a raid or a sighting has of its own: its title, and its end.

use super::{Run, gains, recap};
use crate::api::community::Event;
use crate::api::{Button, Card, Language, Line, Tone};
use crate::content::adventure::tuning::TUNING;
use crate::rules::adventure::{Foe, Round, State, Way, Who};
use crate::session::adventure::{Assault, Outing};
use crate::view::{marked, next, raid, say, sighting};

pub(super) fn title(run: Run, round: &Round) -> Option<Line> {
    let (language, turns) = (run.language, TUNING.raid.turns);
    match round.turns_left() {
        Some(left) => Some(marked(
            raid::EMOJI,
            say!(language, "raid-board", turn = (turns - left + 1).min(turns), turns = turns),
        )),
        None => (round.way() == Way::Sighting)
            .then(|| marked(sighting::EMOJI, say!(language, "sighting-name"))),
    }
}

/// Its name, and how it differs from a run.
pub(super) fn terms(language: Language, outing: Outing) -> (Line, Line) {
    match outing {
        Outing::Raid(_) => (
            say!(language, "raid-name"),
            say!(language, "raid-terms", level = TUNING.raid.level, turns = TUNING.raid.turns),
        ),
        Outing::Sighting(_) => (say!(language, "sighting-name"), say!(language, "sighting-hint")),
    }
}

pub fn result(run: Run) -> Card {
    let card = match run.session.round().and_then(|round| Some((round, round.foes().first()?))) {
        Some((round, foe)) => match run.session.assault() {
            Some(assault) => after_attempt(run, round, foe, assault),
            None => after_sighting(run, round, foe),
        },
        None => run.board(Tone::Info, say!(run.language, "fled-title")),
    };
    recap::add_to_ending(run, card.button(next::home(run.language)))
}

fn after_attempt(run: Run, round: &Round, titan: &Foe, assault: Assault) -> Card {
    let (language, name) = (run.language, run.name(Who::Foe(titan.number)));
    let (tone, key) = match round.state() {
        State::Won => (Tone::Victory, "raid-fell"),
        _ if assault.is_over => (Tone::Info, "raid-left"),
        State::Lost => (Tone::Defeat, "raid-knocked-out"),
        State::Hero(_) | State::Foe(_) => (Tone::Info, "raid-attempt-over"),
    };
    let may_go_again = !assault.is_over && !assault.is_last;
    let again = Button::new(say!(language, "raid-again"), Event::Attempt).emoji("⚔️").primary();
    run.board(tone, marked(run.foe_emoji(titan), say!(language, key, titan = name)))
        .line(marked("⚔️", say!(language, "raid-dealt", damage = assault.damage)))
        .line(raid::bar(titan.fighter.hp, titan.fighter.max_hp))
        .lines(
            (assault.left_opening && !assault.is_over)
                .then(|| marked("✨", say!(language, "raid-opening-left"))),
        )
        .buttons(may_go_again.then_some(again).into_iter().chain([raid::button(language)]))
}

fn after_sighting(run: Run, round: &Round, foe: &Foe) -> Card {
    let (tone, key) = match round.state() {
        _ if foe.tamed => (Tone::Victory, "sighting-tamed"),
        State::Won if !foe.fled => (Tone::Info, "sighting-beaten"),
        _ => (Tone::Info, "sighting-escaped"),
    };
    let title = say!(run.language, key, creature = run.name(Who::Foe(foe.number)));
    run.board(tone, marked(run.foe_emoji(foe), title)).lines(gains::lines(run))
}
