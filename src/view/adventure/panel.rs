//! A party member's own panel: the move that they choose ahead, and their boons at a fork.

use super::aim::Aim;
use super::moves::{self, Moves};
use super::{Run, fighters, fit, offers};
use crate::api::adventure::{Own, Press};
use crate::api::{Button, Card, Line, Tone};
use crate::rules::adventure::{Choice, HeroState, Round, Seat};
use crate::session::adventure::Phase;
use crate::view::{marked, say};

pub fn card(run: Run, seat: Seat) -> Card {
    let (language, session) = (run.language, run.session);
    let hero = session.run().and_then(|it| it.hero(seat));
    let note = |key| Card::note(Tone::Info, say!(language, key)).buttons([refresh(run)]);
    match (session.phase(), session.round(), hero) {
        (Phase::Lost, ..) => Card::note(Tone::Info, say!(language, "refused-game-over")),
        (_, _, None) => note("refused-next-round"),
        (Phase::Fighting, Some(round), Some(hero)) if hero.fighter.is_alive() => {
            ahead(run, round, hero)
        }
        (Phase::Fighting, ..) => note("refused-fallen"),
        (_, _, Some(hero)) => at_fork(run, hero),
    }
}

/// For a press that was made in an earlier round.
pub fn renewed(run: Run, seat: Seat) -> Card {
    let mut card = card(run, seat);
    card.body.insert(0, say!(run.language, "panel-renewed"));
    fit::make_room(&mut card, 0);
    if !card.fits() {
        card.body.truncate(1);
    }
    card
}

/// Asks for the target of a move that could have several.
pub fn aiming(run: Run, seat: Seat, choice: Choice) -> Card {
    let Some(aim) = Aim::of(run, seat, choice) else { return card(run, seat) };
    let back = Button::new(say!(run.language, "cancel"), press(run, Own::Show));
    let mut card = Card { rows: Vec::new(), ..card(run, seat) }
        .line(aim.line())
        .buttons(aim.buttons(|aimed| press(run, Own::Act(aimed))))
        .buttons([back]);
    if !card.fits() {
        card.body = vec![aim.line()];
    }
    card
}

fn ahead(run: Run, round: &Round, hero: &HeroState) -> Card {
    let language = run.language;
    let plan = run.session.playable_plan(run.heroes, hero.seat);
    let keeps_turn = plan.is_some_and(|it| round.keeps_turn(run.heroes, hero.seat, it));
    let status = match plan {
        Some(plan) => {
            let target = moves::target_of(plan).map(|who| run.label(who));
            let what =
                Line::join([moves::name_of(run, hero, plan)].into_iter().chain(target), " → ");
            marked("✅", say!(language, "panel-chosen", what = what))
        }
        None => say!(language, "panel-choose"),
    };
    let card = Card::new(Tone::Battle, say!(language, "board-ahead"))
        .lines(fighters::hero_lines(run, round, hero))
        .line(status)
        .lines(keeps_turn.then(|| say!(language, "panel-keeps-turn")));
    let undo =
        plan.map(|_| Button::new(say!(language, "panel-take-back"), press(run, Own::TakeBack)));
    let moves = Moves { run, round, hero, press: |choice| press(run, Own::Act(choice)) };
    let card = moves.add_to(card, undo.unwrap_or_else(|| refresh(run)));
    // The creatures are on the board too.
    let foes = round.fighting_foes().flat_map(|it| fighters::foe_lines(run, round, it, Some(hero)));
    let mut with_foes = card.clone();
    with_foes.body.splice(..0, foes);
    fit::make_room(&mut with_foes, 0);
    if with_foes.fits() { with_foes } else { card }
}

fn at_fork(run: Run, hero: &HeroState) -> Card {
    let card = Card::new(Tone::Victory, say!(run.language, "fork-panel"))
        .lines(offers::boon_lines(run, hero))
        .lines((hero.kit.owed == 0).then(|| say!(run.language, "panel-vote")));
    offers::add_own_menu(run, hero, card, |choice| press(run, Own::Act(choice)))
        .buttons([refresh(run)])
}

fn refresh(run: Run) -> Button {
    Button::new(say!(run.language, "panel-refresh"), press(run, Own::Show))
}

fn press(run: Run, own: Own) -> Press {
    Press::Panel(run.id, run.session.round_number(), own)
}
