//! The board: the one message that shows a run.

use super::aim::Aim;
use super::moves::{self, Moves};
use super::outing;
use super::{HELP, Run, clear, controls, fighters, fork, outcome, recap, scene, tiers};
use crate::api::adventure::Control;
use crate::api::{Button, ButtonStyle, Card, Line, Tone};
use crate::content::Entry;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Item, ItemEffect};
use crate::rules::adventure::{HeroState, Idea, Round, State, Way, Who, levels};
use crate::session::adventure::{PARTY_LEAST, PARTY_MOST};
use crate::view::habitat::habitat_emoji;
use crate::view::{effects, marked, say};

pub use outcome::{abandoned, fled};

pub fn board(run: Run) -> Card {
    match run.session.round().map(|round| (round, round.state())) {
        None if run.session.is_lobby() => lobby(run),
        None => fork::camp(run),
        Some((round, State::Won)) if run.session.is_at_clear() => clear::board(run, round),
        Some((_, State::Won)) => fork::won(run),
        Some((round, State::Lost)) => outcome::lost(run, round),
        Some((round, State::Hero(_) | State::Foe(_))) => fight(run, round),
    }
}

fn lobby(run: Run) -> Card {
    let language = run.language;
    let heroes = run.heroes.iter().filter_map(|hero| {
        let (persona, level) = (run.persona(hero.seat)?, levels::level_at(hero.exp));
        let heading = say!(language, "hero-heading", hero = persona.name(), level = level);
        Some([heading, persona.motto(language).into()])
    });
    let ready = run.session.check_quorum().is_ok();
    let hint = if ready { "lobby-ready" } else { "lobby-waiting" };
    let begin = Button::new(say!(language, "lobby-begin"), run.press(Control::Next)).emoji("⚔️");
    let card = run
        .board(Tone::Info, run.title("🏕️", say!(language, "lobby-title")))
        .lines(run.greeting().into_iter().take(1))
        .line(say!(language, hint, least = PARTY_LEAST, most = PARTY_MOST))
        .line(say!(language, "lobby-solo-waits"))
        .field(
            say!(language, "lobby-heroes", heroes = run.heroes.len(), most = PARTY_MOST),
            heroes.flatten(),
        )
        .buttons([
            controls::join(run).style(ButtonStyle::Success),
            controls::leave(run),
            if ready { begin.primary() } else { begin },
        ]);
    tiers::add_menu(run, card)
}

/// How much a board tells, besides what it leaves out by itself: its picture and its bars.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Full,
    /// It has no greeting, hint or allies.
    Brief,
    /// Nor does it introduce the creatures, as `/list creatures` does.
    Least,
}

fn fight(run: Run, round: &Round) -> Card {
    let mut boards =
        [Detail::Full, Detail::Brief].into_iter().map(|it| fight_board(run, round, it));
    boards.find(Card::fits).unwrap_or_else(|| fight_board(run, round, Detail::Least))
}

fn fight_board(run: Run, round: &Round, detail: Detail) -> Card {
    let in_full = detail == Detail::Full;
    let (hero, aim) = (next_hero(round), Aim::on_board(run));
    let tone = if round.is_blow_coming() { Tone::Warning } else { Tone::Battle };
    let lines = if run.session.is_opening() && aim.is_none() && detail != Detail::Least {
        fighters::opening_lines
    } else {
        fighters::foe_lines
    };
    let foes = round.fighting_foes().flat_map(|foe| lines(run, round, foe, hero));
    let card = run
        .board(tone, title(run, round))
        .lines(run.greeting().into_iter().filter(|_| in_full))
        .lines(foes);
    let foes_end = card.body.len();
    // The hero who is to move is last, beside the controls.
    let allies = round.heroes().iter().filter(|it| hero.is_none_or(|hero| hero.seat != it.seat));
    let card = card
        .lines(waiting(run))
        .lines(allies.filter(|_| in_full).map(|ally| fighters::ally_line(run, ally)))
        .lines(hero.into_iter().flat_map(|hero| fighters::hero_lines(run, round, hero)))
        .lines(aim.as_ref().map(Aim::line))
        .lines(
            run.overdue_line().or_else(|| hint(run, round).filter(|_| in_full && aim.is_none())),
        );
    let mut card = add_controls(run, round, hero, aim, scene::add(run, round, card));
    recap::add_to_fight(run, &mut card);
    if card.room() > 0 {
        card.body.insert(foes_end, Line::default());
    }
    card
}

fn add_controls(
    run: Run,
    round: &Round,
    hero: Option<&HeroState>,
    aim: Option<Aim>,
    card: Card,
) -> Card {
    let press = |choice| run.press(Control::Act(choice));
    let card = match (aim, hero) {
        // The targets take the place of the hero's moves.
        (Some(aim), _) => {
            let cancel = Button::new(say!(run.language, "cancel"), run.press(Control::CancelAim));
            card.buttons(aim.buttons(press)).buttons([cancel, controls::more(run)])
        }
        (None, Some(hero)) => Moves { run, round, hero, press }.add_to(card, controls::more(run)),
        (None, None) => card,
    };
    let ahead = run.session.is_party().then(|| controls::choose_ahead(run));
    card.buttons(ahead.into_iter().chain(controls::party(run)))
}

fn title(run: Run, round: &Round) -> Line {
    if let Some(title) = outing::title(run, round) {
        return title;
    }
    let (language, number, length) = (run.language, round.number(), TUNING.run.length);
    let title = match number <= length {
        true => say!(language, "board-title", round = number, rounds = length),
        false => say!(language, "board-title-endless", round = number),
    };
    let emoji = if round.way().has_boss() { "👑" } else { habitat_emoji(round.habitat()) };
    run.title(if let Way::Event(trade) = round.way() { &trade.get().emoji } else { emoji }, title)
}

/// The hero whose turn it is, or is next.
fn next_hero(round: &Round) -> Option<&HeroState> {
    let now = match round.state() {
        State::Hero(seat) => Who::Hero(seat),
        State::Foe(number) => Who::Foe(number),
        State::Won | State::Lost => return None,
    };
    let order = round.order().iter();
    let mut coming = order.clone().skip_while(|&&who| who != now).chain(order);
    coming.find_map(|&who| round.living_heroes().find(|hero| Who::Hero(hero.seat) == who))
}

/// Which creature is acting, or the one thing most worth telling the awaited hero.
fn hint(run: Run, round: &Round) -> Option<Line> {
    let language = run.language;
    if let State::Foe(number) = round.state() {
        let foe = run.label(Who::Foe(number));
        return Some(marked("⏳", say!(language, "board-turn-foe", foe = foe)));
    }
    let hero = round.hero(run.session.awaited()?)?;
    if round.way() == Way::Sighting && run.session.is_opening() {
        return Some(marked(HELP, say!(language, "sighting-hint")));
    }
    if let Some(idea) = run.session.idea(hero.seat) {
        let mark = if idea == Idea::Cancel { "✋ " } else { "" };
        return Some(marked(HELP, Line::from(mark) + effects::idea(language, idea)));
    }
    let heals = |effect| matches!(effect, ItemEffect::Heal { .. } | ItemEffect::Restore);
    let has_remedy =
        || Item::all().any(|it| heals(it.effect) && round.usable(run.heroes, hero, it) > 0);
    if moves::should_cure(hero) {
        Some(say!(language, "board-low-cure"))
    } else {
        (moves::is_low(hero) && has_remedy()).then(|| say!(language, "board-low-item"))
    }
}

/// The members who enter at the next round.
fn waiting(run: Run) -> impl Iterator<Item = Line> {
    let seats = run.session.members().iter().map(|member| member.seat);
    seats
        .filter(move |&seat| !run.session.is_in_round(seat))
        .map(move |seat| marked("🕒", say!(run.language, "board-waiting", hero = run.alias(seat))))
}
