//! The board: the one message that shows a run.

use super::aim::Aim;
use super::{Run, controls, fighters, log, outcome, saves};
use crate::api::adventure::Control;
use crate::api::{Button, ButtonStyle, Card, Line, Scene, Tone};
use crate::content::adventure::ItemEffect;
use crate::picture::{self, Art, Figure, Size};
use crate::rules::adventure::{Foe, HeroState, Rank, Round, Spoils, State, Who, levels};
use crate::session::adventure::{PARTY_LEAST, PARTY_MOST};
use crate::view::habitat::{habitat_emoji, habitat_name};
use crate::view::{marked, name, say};

pub use outcome::{abandoned, fled};

/// From this level on, a hero is taken to know what taming costs.
const SEASONED: u32 = 3;

pub fn board(run: Run) -> Card {
    match run.session.round() {
        None if run.session.is_party() => lobby(run),
        None => camp(run),
        Some(round) => match round.state() {
            State::Won => outcome::won(run, round),
            State::Lost => outcome::lost(run, round),
            State::Hero(_) | State::Foe(_) => fight(run, round),
        },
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
    Card::new(Tone::Info, marked("🏕️", say!(language, "lobby-title")))
        .lines(greeting(run).into_iter().take(1))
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
        ])
}

/// A solo run that a load has just set down between rounds.
fn camp(run: Run) -> Card {
    let language = run.language;
    let card = Card::new(Tone::Info, marked("🏕️", say!(language, "camp-title")))
        .line(say!(language, "camp-next", round = run.session.cleared() + 1))
        .field(say!(language, "board-heroes", heroes = 1), outcome::progress(run));
    let next = controls::next_round(run);
    match run.session.spoils() {
        Spoils::All => card.buttons([next]),
        Spoils::ExpOnly => {
            let undo =
                run.undo.map(|to| saves::undo_button(language, to, run.press(Control::Undo)));
            card.line(saves::exp_only(language)).buttons([next].into_iter().chain(undo))
        }
    }
}

fn fight(run: Run, round: &Round) -> Card {
    let language = run.language;
    let charging = round.foes().iter().find(|foe| foe.is_fighting() && foe.charging);
    let warning = charging.map(|foe| {
        marked("⚠️", say!(language, "board-charging", foe = run.label(Who::Foe(foe.number))))
    });
    let tone = if charging.is_some() { Tone::Warning } else { Tone::Battle };

    let mut card = Card::new(tone, title(run, round))
        .lines(greeting(run))
        .field(
            say!(language, "board-creatures", creatures = round.foes().len()),
            round.foes().iter().flat_map(|foe| fighters::foe_lines(run, foe)),
        )
        .field(
            say!(language, "board-heroes", heroes = round.heroes().len()),
            round
                .heroes()
                .iter()
                .flat_map(|hero| fighters::hero_lines(run, hero))
                .chain(waiting(run)),
        )
        .field(
            say!(language, "board-order"),
            [order(run, round)].into_iter().chain(warning).chain(status(run, round)),
        );
    card.log = log::tail(run);
    controls::fight(run, round, with_scene(run, round, card))
}

fn title(run: Run, round: &Round) -> Line {
    let boss = round.foes().iter().any(|foe| foe.rank == Rank::Boss);
    let key = if boss { "board-title-boss" } else { "board-title" };
    let habitat = habitat_name(run.language, round.habitat());
    run.title(
        habitat_emoji(round.habitat()),
        say!(run.language, key, round = round.number(), habitat = habitat),
    )
}

fn greeting(run: Run) -> Vec<Line> {
    let Some(persona) = run.session.greeted().and_then(|seat| run.persona(seat)) else {
        return Vec::new();
    };
    vec![
        say!(run.language, "board-welcome", hero = persona.name()),
        persona.motto(run.language).into(),
    ]
}

/// Whose turn it is, and what to do about it.
fn status(run: Run, round: &Round) -> Vec<Line> {
    let language = run.language;
    match round.state() {
        State::Hero(seat) => {
            let turn = marked("👉", say!(language, "board-turn-hero", hero = run.alias(seat)));
            let aim = Aim::of(run, round).map(|aim| aim.line());
            let hint = match (run.session.overdue(), &aim) {
                (Some(_), _) => Some(say!(language, "board-overdue", hero = run.alias(seat))),
                (None, Some(_)) => None,
                (None, None) => round.hero(seat).and_then(|hero| hint(run, round, hero)),
            };
            [turn].into_iter().chain(aim).chain(hint).collect()
        }
        State::Foe(number) => {
            vec![marked("⏳", say!(language, "board-turn-foe", foe = run.label(Who::Foe(number))))]
        }
        State::Won | State::Lost => Vec::new(),
    }
}

/// The one thing most worth telling about the awaited hero.
fn hint(run: Run, round: &Round, hero: &HeroState) -> Option<Line> {
    let (language, owner) = (run.language, run.belongings(hero.seat)?);
    let has_remedy = owner
        .bag
        .keys()
        .any(|item| matches!(item.effect, ItemEffect::Heal { .. } | ItemEffect::Restore));
    if controls::should_cure(hero) {
        Some(say!(language, "board-low-cure"))
    } else if controls::is_low(hero) && has_remedy {
        Some(say!(language, "board-low-item"))
    } else if hero.own_level < SEASONED && !controls::tameable(run, round, hero).is_empty() {
        Some(say!(language, "board-tame-hint"))
    } else {
        (owner.exp == 0).then(|| say!(language, "board-first-hint"))
    }
}

/// The members who enter at the next round.
fn waiting(run: Run) -> impl Iterator<Item = Line> {
    let seats = run.session.members().iter().map(|member| member.seat);
    seats
        .filter(move |&seat| !run.session.is_in_round(seat))
        .map(move |seat| marked("🕒", say!(run.language, "board-waiting", hero = run.alias(seat))))
}

fn order(run: Run, round: &Round) -> Line {
    let entries = round.order().iter().filter_map(|&who| {
        let (entry, now) = match who {
            Who::Hero(seat) => {
                round.heroes().iter().find(|hero| hero.seat == seat && hero.fighter.is_alive())?;
                (run.alias(seat), round.state() == State::Hero(seat))
            }
            Who::Foe(number) => {
                let foe = run.foe(number).filter(|foe| foe.is_fighting())?;
                let entry = format!("{}\u{a0}({number})", foe.species.emoji);
                (entry.into(), round.state() == State::Foe(number))
            }
        };
        Some(if now { Line::from("▸\u{a0}") + entry } else { entry })
    });
    Line::join(entries, " → ")
}

/// The picture shows the round as it began, so that it is drawn and sent once.
pub(super) fn with_scene(run: Run, round: &Round, card: Card) -> Card {
    let foe = |foe: &Foe| picture::Foe {
        figure: Figure {
            art: Art::Emoji(foe.species.emoji.clone()),
            element: foe.species.element,
            golden: foe.golden,
        },
        size: match foe.rank {
            Rank::Ordinary => Size::Ordinary,
            Rank::Elite => Size::Elite,
            Rank::Boss => Size::Boss,
        },
    };
    let scene = Scene::Adventure {
        habitat: round.habitat(),
        heroes: round.heroes().len().max(1) as u8,
        foes: round.foes().iter().map(foe).collect(),
    };
    let foes = Line::join(round.foes().iter().map(|foe| name(run.language, foe.species)), ", ");
    let habitat = habitat_name(run.language, round.habitat());
    card.scene(scene, say!(run.language, "board-scene", habitat = habitat, foes = foes))
}
