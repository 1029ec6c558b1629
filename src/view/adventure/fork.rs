//! The board between two rounds.

use super::offers::{self, Paths};
use super::{HELP, Run, controls, fit, gains, recap, saves};
use crate::api::adventure::Control;
use crate::api::{Button, ButtonStyle, Card, Line, Tone};
use crate::rules::adventure::{HeroState, Spoils};
use crate::view::{effects, marked, say};

pub(super) fn won(run: Run) -> Card {
    let card = run.board(Tone::Victory, run.title("🏆", say!(run.language, "log-won")));
    let save = run.session.attempt().is_none().then(|| controls::save(run));
    let lead = save.is_some().then(|| gains::lead(run));
    recap::add_to_ending(run, with_choices(run, card.lines(gains::lines(run)), save, lead))
}

/// A run before its first round: one that was just loaded, or that begins with a boon.
pub(super) fn camp(run: Run) -> Card {
    let (language, from_save) = (run.language, run.session.spoils() == Spoils::ExpOnly);
    let is_new = run.session.cleared() == 0 && !from_save;
    let title = say!(language, if is_new { "camp-title-new" } else { "camp-title" });
    let undo = run.undo.map(|to| saves::undo_button(language, to, run.press(Control::Undo)));
    let card = run
        .board(Tone::Info, run.title("🏕️", title))
        .lines(run.greeting())
        .lines(gains::lines(run))
        .lines(from_save.then(|| saves::exp_only(language)));
    let mut card = with_choices(run, card, None, undo);
    fit::make_room(&mut card, 0);
    card
}

/// Adds one decision at a time: a lone hero's boon, with the paths in its menu, and then the paths.
fn with_choices(run: Run, card: Card, save: Option<Button>, last: Option<Button>) -> Card {
    let (language, paths) = (run.language, Paths::of(run));
    let (next, others) = (controls::next_round(run), save.into_iter().chain([controls::more(run)]));
    let act = |choice| run.press(Control::Act(choice));
    let heading = say!(language, "fork-next", round = run.session.cleared() + 1);
    let card = card.line(Line::default());
    if let Some(hero) = lone_hero(run).filter(|hero| hero.kit.owed > 0) {
        let entries = offers::own_entries(run, hero, act).into_iter().chain(paths.entries());
        let key = if paths.entries().next().is_some() { "fork-menu-paths" } else { "fork-menu" };
        // No won round tells a hero at camp how far they are.
        let card = card
            .lines((run.session.round().is_none() && run.session.cleared() > 0).then_some(heading));
        let card = card.lines(offers::boon_lines(run, hero)).lines(hint(run));
        return card
            .menu(say!(language, key), entries)
            .buttons([next.style(ButtonStyle::Plain)].into_iter().chain(others).chain(last));
    }
    let card = card.line(heading).lines(paths.lines());
    let card = card.lines(owed_line(run)).lines(voting_line(run)).lines(hint(run));
    let card = match lone_hero(run) {
        Some(hero) => offers::add_own_menu(run, hero, card, act),
        None => card,
    };
    card.buttons([next].into_iter().chain(paths.buttons()))
        .buttons(party_buttons(run).chain(others).chain(last))
}

/// A solo run's hero, whose own choices are on the board. A party's have theirs on a panel.
pub(super) fn lone_hero(run: Run<'_>) -> Option<&HeroState> {
    run.session.run().filter(|_| !run.session.is_party())?.heroes().next()
}

fn heroes(run: Run<'_>) -> impl Iterator<Item = &HeroState> {
    run.session.run().into_iter().flat_map(|it| it.heroes())
}

/// Who has a boon to pick.
fn owed_line(run: Run) -> Option<Line> {
    let owed = heroes(run).filter(|hero| hero.kit.owed > 0).map(|hero| run.alias(hero.seat));
    let owed = Some(Line::join(owed, ", ")).filter(|it| !it.is_empty())?;
    Some(marked("🎁", say!(run.language, "fork-owed", heroes = owed)))
}

pub(super) fn party_buttons(run: Run) -> impl Iterator<Item = Button> {
    let has_choice = |hero: &HeroState| hero.kit.owed > 0 || hero.kit.recruit.is_some();
    let panel = (run.session.is_party() && heroes(run).any(has_choice)).then(|| {
        Button::new(say!(run.language, "fork-panel"), run.press(Control::Panel)).primary()
    });
    panel.into_iter().chain(controls::party(run))
}

/// Whose vote a party waits for.
pub(super) fn voting_line(run: Run) -> Option<Line> {
    let awaited = run.session.run().filter(|_| run.session.members().len() > 1)?.awaited();
    run.overdue_line().or_else(|| {
        Some(marked("👉", say!(run.language, "fork-awaited", heroes = run.aliases(&awaited))))
    })
}

fn hint(run: Run) -> Option<Line> {
    let idea = run.session.run()?.awaited().into_iter().find_map(|seat| run.session.idea(seat))?;
    Some(marked(HELP, effects::idea(run.language, idea)))
}
