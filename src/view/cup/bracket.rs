//! A bracket, as text and as a picture.

use super::sheet::Sheet;
use crate::api::{Card, Language, Line, Scene, Span};
use crate::picture::Slot;
use crate::rules::cup::{Match, Verdict};
use crate::rules::{Side, Sides};
use crate::session::cup::{Play, State};
use crate::view::{marked, say};

/// A round is named by how many matches it has.
pub(super) fn round_name(language: Language, matches: usize) -> Line {
    match matches {
        1 => say!(language, "cup-final"),
        2 => say!(language, "cup-semi-finals"),
        4 => say!(language, "cup-quarter-finals"),
        _ => say!(language, "cup-round-of", players = 2 * matches),
    }
}

/// The present round, and what it waits for.
pub(super) fn status(sheet: &Sheet, play: &Play) -> Line {
    let language = sheet.language;
    let deadline = play
        .open()
        .filter(|(.., tie)| tie.state != State::Playing)
        .map(|(.., tie)| tie.deadline())
        .min();
    let waits = match sheet.session.format.live() {
        None => sheet
            .session
            .next_at()
            .map(|at| say!(language, "cup-fought", when = Span::Relative(at))),
        Some(_) => deadline.map(|at| say!(language, "cup-deadline", when = Span::Relative(at))),
    };
    Line::join(
        [round_name(language, play.bracket.round().len()).strong()].into_iter().chain(waits),
        " · ",
    )
}

/// A line for each match of a round that has anybody in it, the undecided first.
pub(super) fn round(sheet: &Sheet, play: &Play, index: usize) -> Vec<Line> {
    let is_present = index + 1 == play.bracket.rounds().len();
    let open =
        play.open().filter(|_| is_present).map(|(_, open, tie)| pairing(sheet, open, tie.state));
    let mut decided = play.bracket.rounds().get(index).cloned().unwrap_or_default();
    decided.sort_by_key(|it| matches!(it.verdict, Some(Verdict::Bye(_))));
    open.chain(decided.into_iter().filter_map(|it| result(sheet, it))).collect()
}

pub(super) fn pairing(sheet: &Sheet, open: Match, state: State) -> Line {
    let Sides { home, away } = Sides::from_fn(|side| {
        let seed = open.seeds[side].map(|it| format!("({})\u{a0}", it.0)).unwrap_or_default();
        Line::from(seed)
            + sheet.player(open.seeds[side])
            + if state == State::Ready(side) { "\u{a0}✋" } else { "" }
    });
    let line = say!(sheet.language, "records-versus", home = home, away = away);
    if state == State::Playing { marked("⚔️", line) } else { line }
}

pub(super) fn result(sheet: &Sheet, decided: Match) -> Option<Line> {
    let (key, side) = match decided.verdict? {
        Verdict::Won(side) => ("cup-beat", side),
        Verdict::Waited(side) => ("cup-waited", side),
        Verdict::Seeded(side) => ("cup-seeded", side),
        Verdict::Bye(side) => ("cup-bye", side),
        Verdict::Empty => return None,
    };
    let [winner, loser] = [side, side.rival()].map(|side| sheet.player(decided.seeds[side]));
    Some(marked("✅", say!(sheet.language, key, winner = winner, loser = loser)))
}

/// Adds the picture of the last rounds that have begun, and of all that are to come.
pub(super) fn pictured(sheet: &Sheet, play: &Play, card: Card) -> Card {
    let slot = |it: &Match, side: Side| {
        let seed = it.seeds[side]?;
        let emblem = sheet.seeded(Some(seed)).and_then(|it| it.emblem.clone());
        Some(Slot {
            seed: seed.0,
            emblem,
            is_out: it.verdict.is_some() && it.winning_side() != Some(side),
        })
    };
    let rounds = play.bracket.rounds();
    let shown = rounds.iter().skip(rounds.len().saturating_sub(2));
    let mut columns = Vec::from_iter(shown.map(|round| {
        Vec::from_iter(round.iter().flat_map(|it| Side::BOTH.map(|side| slot(it, side))))
    }));
    columns.push(play.bracket.round().iter().map(|it| slot(it, it.winning_side()?)).collect());
    card.scene(Scene::Bracket(columns), say!(sheet.language, "cup-picture"))
}
