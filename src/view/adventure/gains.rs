//! What a round has given its heroes.

use super::{Run, hero, trail};
use crate::api::{Button, Line};
use crate::rules::adventure::{Event, Hero, Seat, Who, levels};
use crate::session::adventure::Entry;
use crate::view::gear::gear_line;
use crate::view::{companions, marked, name, next, say};

/// What each member has gained. A hero who is alone also sees their level, and how far the next is.
pub(super) fn lines(run: Run) -> Vec<Line> {
    if let Some(attempt) = run.session.attempt() {
        return trail::standing(run, attempt);
    }
    let language = run.language;
    let mut lines = Vec::new();
    for &Hero { seat, exp, .. } in run.heroes {
        let mut heading = run.alias(seat);
        if !run.session.is_party() {
            heading = say!(language, "hero-heading", hero = heading, level = levels::level_at(exp));
        }
        lines.push(Line::join([heading].into_iter().chain(gains(run, seat)), " · "));
        lines.extend((!run.session.is_party()).then(|| hero::progress(language, exp)));
    }
    let ready = Some(&run.prospects.evolving).filter(|ready| !ready.is_empty());
    lines.extend(ready.map(|ready| companions::evolutions_due_line(language, ready)));
    lines
}

/// Where a victory leads: to an evolution, to the creatures that can wear its gear, or home.
pub(super) fn lead(run: Run) -> Button {
    if !run.prospects.evolving.is_empty() {
        companions::button(run.language)
    } else if found_gear(run) {
        next::creatures(run.language)
    } else {
        next::home(run.language)
    }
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
    let bond =
        (bond > 0 && !run.session.is_party()).then(|| say!(language, "won-bond", points = bond));
    exp.into_iter().chain(coins).chain(bond).chain(finds)
}
