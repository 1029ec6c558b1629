//! What a round has given its heroes.

use super::{Run, hero, trail};
use crate::api::{Button, Line};
use crate::rules::adventure::{Event, Hero, Round, Seat, Who, levels};
use crate::session::adventure::Entry;
use crate::view::gear::gear_line;
use crate::view::progress::{bestiary_button, daily_button};
use crate::view::{companions, marked, name, next, say};

/// Each member's level and gains. A hero who is alone also sees how far the next level is.
pub(super) fn lines(run: Run) -> Vec<Line> {
    if let Some(attempt) = run.session.attempt() {
        return trail::standing(run, attempt);
    }
    let language = run.language;
    let standing = |owner: &Hero| {
        let level = levels::level_at(owner.exp);
        let heading = say!(language, "hero-heading", hero = run.alias(owner.seat), level = level);
        let line = Line::join([heading].into_iter().chain(gains(run, owner.seat)), " · ");
        let alone = run.heroes.len() == 1;
        [line].into_iter().chain(alone.then(|| hero::progress(language, owner.exp)))
    };
    let gear = found_gear(run).then(|| say!(language, "won-gear"));
    let ready = Some(&run.prospects.evolving).filter(|ready| !ready.is_empty());
    let evolving = ready.map(|ready| companions::evolutions_due_line(language, ready));
    run.heroes.iter().flat_map(standing).chain(gear).chain(evolving).collect()
}

/// Where a victory leads: to what it brought, and early in a run to the day's quests, which count
/// only once they are set.
pub(super) fn leads(run: Run, round: &Round) -> impl Iterator<Item = Button> {
    let (language, tamed) = (run.language, round.foes().iter().any(|foe| foe.tamed));
    let daily =
        (round.number() == 1 && run.session.attempt().is_none()).then(|| daily_button(language));
    let creatures = (tamed || found_gear(run)).then(|| next::creatures(language));
    let evolve = (!run.prospects.evolving.is_empty()).then(|| companions::button(language));
    evolve.into_iter().chain(daily).chain(creatures).chain(tamed.then(|| bestiary_button(language)))
}

fn events(run: Run<'_>) -> impl Iterator<Item = &Event> {
    run.session.log().iter().filter_map(Entry::event)
}

fn found_gear(run: Run) -> bool {
    events(run).any(|event| matches!(event, Event::FoundGear { .. }))
}

fn gains(run: Run, seat: Seat) -> impl Iterator<Item = Line> {
    let language = run.language;
    let (mut exp, mut coins, mut bond, mut finds) = (0, 0, 0, Vec::new());
    for event in events(run) {
        match *event {
            Event::Earned { hero, exp: more } if hero == seat => exp += more,
            Event::Paid { hero, coins: more } if hero == seat => coins += more,
            Event::Bonded { hero, points, .. } if hero == seat => bond = points,
            Event::Dropped { hero, item } | Event::Found { hero, item } if hero == seat => {
                finds.push(marked(&item.emoji, name(language, item)));
            }
            Event::FoundGear { hero, gear } if hero == seat => {
                finds.push(gear_line(language, gear))
            }
            Event::Tamed { hero, foe } if hero == seat => {
                finds.push(marked("🐾", run.name(Who::Foe(foe))));
            }
            Event::EarnedRedraw { hero } if hero == seat => {
                finds.push(marked("🎲", say!(language, "fork-redraw")));
            }
            _ => {}
        }
    }
    let exp = (exp > 0).then(|| say!(language, "won-exp", exp = exp));
    let coins = (coins > 0).then(|| marked("🪙", format!("+{coins}")));
    let bond = (bond > 0).then(|| say!(language, "won-bond", points = bond));
    exp.into_iter().chain(coins).chain(bond).chain(finds)
}
