//! The boards that end a round or a run.

use super::{Run, controls, hero, log};
use crate::api::adventure::{Control, Mode, Press};
use crate::api::{Button, Card, Language, Line, Tone};
use crate::rules::adventure::{Event, Rank, Round, Seat, State, Who, levels};
use crate::session::adventure::Entry;
use crate::view::gear::gear_line;
use crate::view::progress::{bestiary_button, daily_button, shop_button};
use crate::view::{marked, name, next, say};

pub(super) fn won(run: Run, round: &Round) -> Card {
    let language = run.language;
    let boss = round.foes().iter().find(|foe| foe.rank == Rank::Boss).map(|boss| {
        marked("👑", say!(language, "won-boss", foe = run.name(Who::Foe(boss.number))))
    });
    let mut card = Card::new(Tone::Victory, run.title("🏆", say!(language, "log-won")))
        .lines(all_gains(run))
        .lines(found_gear(run).then(|| say!(language, "won-gear")))
        .lines(boss)
        .line(say!(language, "won-run", rounds = round.number()))
        .field(say!(language, "board-heroes", heroes = run.heroes.len()), progress(run));
    card.log = log::tail(run);
    let save = Button::new(say!(language, "board-save"), run.press(Control::Save)).emoji("💾");
    card.buttons([controls::next_round(run), save, controls::log(run)])
        .buttons(controls::membership(run))
        .buttons(after_victory(run, round))
}

pub(super) fn lost(run: Run, round: &Round) -> Card {
    let language = run.language;
    let again = Button::new(say!(language, "board-try-again"), run.press(Control::Next));
    let mut card = Card::new(Tone::Defeat, run.title("💀", say!(language, "log-lost")))
        .lines(all_gains(run))
        .line(say!(language, "lost-run", round = round.number()))
        .field(say!(language, "board-heroes", heroes = run.heroes.len()), progress(run));
    card.log = log::tail(run);
    card.buttons([again.emoji("🔁").primary(), controls::log(run)])
        .buttons(controls::membership(run))
        .buttons(elsewhere(language))
}

/// The last board of a run that its last hero left.
pub fn fled(run: Run, seat: Seat) -> Card {
    let (language, hero) = (run.language, run.alias(seat));
    let card = match (run.session.is_party(), run.session.round()) {
        (true, None) => Card::new(Tone::Info, marked("🏕️", say!(language, "lobby-closed")))
            .line(say!(language, "log-left", hero = hero)),
        (_, Some(round)) if round.state() == State::Lost => {
            Card { rows: Vec::new(), ..lost(run, round) }
        }
        _ => Card::new(Tone::Info, marked("🏃", say!(language, "fled-title"))).line(say!(
            language,
            "fled-run",
            hero = hero,
            rounds = run.session.cleared()
        )),
    };
    card.buttons([start_anew(run)]).buttons(elsewhere(language))
}

/// The last board of a party that stood idle and gave way to a new one.
pub fn abandoned(run: Run) -> Card {
    Card::new(Tone::Info, marked("💤", say!(run.language, "abandoned-title")))
        .line(say!(run.language, "abandoned-run"))
}

/// The rest of the game, offered when a run is over.
fn elsewhere(language: Language) -> [Button; 4] {
    [daily_button(language), shop_button(language), next::duel(language), next::league(language)]
}

/// Where a victory leads: to what it brought, and early in a run to the day's quests, which count
/// only once they are set.
fn after_victory(run: Run, round: &Round) -> impl Iterator<Item = Button> {
    let (language, tamed) = (run.language, round.foes().iter().any(|foe| foe.tamed));
    let daily = (round.number() == 1).then(|| daily_button(language));
    let creatures = (tamed || found_gear(run)).then(|| next::creatures(language));
    daily.into_iter().chain(creatures).chain(tamed.then(|| bestiary_button(language)))
}

fn found_gear(run: Run) -> bool {
    run.session.log().iter().any(|entry| matches!(entry, Entry::Event(Event::FoundGear { .. })))
}

fn start_anew(run: Run) -> Button {
    let (key, mode) = match run.session.is_party() {
        true => ("fled-new-party", Some(Mode::Party)),
        false => ("fled-new-run", None),
    };
    Button::new(say!(run.language, key), Press::Start(mode)).emoji("🧭").primary()
}

/// Each member's level, and how far they are from the next.
pub(super) fn progress(run: Run) -> Vec<Line> {
    run.heroes.iter().flat_map(|hero| standing(run, hero.seat, hero.exp)).collect()
}

fn standing(run: Run, seat: Seat, exp: u64) -> [Line; 2] {
    let level = levels::level_at(exp);
    let heading = say!(run.language, "hero-heading", hero = run.alias(seat), level = level);
    [heading, hero::progress(run.language, exp)]
}

/// A line for each member who gained anything.
fn all_gains(run: Run) -> impl Iterator<Item = Line> {
    run.heroes.iter().filter_map(move |hero| {
        let gains = Some(gains(run, hero.seat)).filter(|gains| !gains.is_empty())?;
        Some(if run.session.is_party() { run.alias(hero.seat) + ": " + gains } else { gains })
    })
}

/// What the round gave one hero.
fn gains(run: Run, seat: Seat) -> Line {
    let language = run.language;
    let (mut exp, mut coins, mut finds) = (0, 0, Vec::new());
    for entry in run.session.log() {
        let Entry::Event(event) = entry else { continue };
        match *event {
            Event::Earned { hero, exp: more } if hero == seat => exp += more,
            Event::Paid { hero, coins: more } if hero == seat => coins += more,
            Event::Levelled { hero, level } if hero == seat => {
                finds.push(marked("⭐", say!(language, "won-level", level = level)));
            }
            Event::Learned { hero, spell } if hero == seat => {
                finds.push(marked(&spell.emoji, name(language, spell)));
            }
            Event::Dropped { hero, item } if hero == seat => {
                finds.push(marked(&item.emoji, name(language, item)));
            }
            Event::FoundGear { hero, gear } if hero == seat => {
                finds.push(gear_line(language, gear))
            }
            Event::Tamed { hero, foe } if hero == seat => {
                finds.push(marked("🐾", run.name(Who::Foe(foe))));
            }
            _ => {}
        }
    }
    let exp = (exp > 0).then(|| say!(language, "won-exp", exp = exp));
    let coins = (coins > 0).then(|| marked("🪙", format!("+{coins}")));
    Line::join(exp.into_iter().chain(coins).chain(finds), " · ")
}
