//! What an adventure's events mean outside it.

use crate::api::Timestamp;
use crate::app::shared::outcomes::Fact;
use crate::content::economy::Goal;
use crate::rules::adventure::{Event, Round, Seat, Spoils, Trail};
use crate::rules::bestiary;
use crate::rules::economy::{deeds, goal};
use crate::session::adventure::{Entry, Session};

/// The facts in `news`, each with the hero whom it is about.
pub fn of_news(session: &Session, news: &[Entry]) -> Vec<(Seat, Fact)> {
    let mut facts = Vec::new();
    let Some(round) = session.round().filter(|it| it.spoils() != Spoils::Nothing) else {
        return facts;
    };
    for event in news.iter().filter_map(Entry::event) {
        facts.extend(gain(round, event));
        // A run that was resumed from a save earns EXP only.
        if round.spoils() != Spoils::All {
            continue;
        }
        // A round counts for every member who was in it, fallen or not.
        let members = session.members().iter().filter(|member| session.is_in_round(member.seat));
        if session.is_party() && matches!(event, Event::Won | Event::Lost) {
            facts.extend(members.clone().map(|it| (it.seat, Fact::Reached(Goal::Party))));
        }
        match *event {
            // A sighting is no round of a run, and moves no place.
            Event::Won | Event::Lost if session.outing().is_some() => {}
            Event::Began { .. } => {
                let locals = || round.foes().iter().filter_map(|foe| foe.local);
                facts.extend(
                    members
                        .flat_map(|it| locals().map(|local| (it.seat, Fact::SawLocal(local.id)))),
                );
            }
            Event::Won => {
                facts.extend(members.map(|it| (it.seat, Fact::RoundWon { streak: it.run })))
            }
            Event::Lost => facts.extend(members.map(|it| (it.seat, Fact::RoundLost))),
            Event::Cleared { tier, .. } => {
                facts.extend(members.map(|it| (it.seat, Fact::Cleared { tier })))
            }
            _ => {}
        }
        facts.extend(deeds(round, event).into_iter().map(|(seat, deed)| (seat, Fact::Did(deed))));
        facts.extend(goal(event).map(|(seat, goal)| (seat, Fact::Reached(goal))));
        let learnt = bestiary::facts(round, event).into_iter();
        facts.extend(learnt.map(|(seat, species, fact)| (seat, Fact::Bestiary(species, fact))));
    }
    facts
}

/// How a scored try at the daily trail stands, while its day lasts.
pub fn of_trail(session: &Session, now: Timestamp) -> Option<(Seat, Fact)> {
    let attempt = session.attempt().filter(|it| it.scored && it.is_open_at(now))?;
    Some((Trail::SEAT, Fact::Trail { day: attempt.day, record: session.trail_record()?.clone() }))
}

fn gain(round: &Round, event: &Event) -> Option<(Seat, Fact)> {
    Some(match *event {
        Event::Earned { hero, exp } => (hero, Fact::Earned { exp }),
        Event::Paid { hero, coins } => (hero, Fact::Paid { coins }),
        Event::Dropped { hero, item } => (hero, Fact::Found(item)),
        Event::FoundGear { hero, gear } => (hero, Fact::FoundGear(gear)),
        Event::Used { hero, item } => (hero, Fact::Used(item)),
        Event::Bonded { hero, creature, points } => {
            (hero, Fact::Bonded { creature: creature.into(), points })
        }
        Event::Tamed { hero, foe } => {
            let foe = round.foe(foe)?;
            match foe.local {
                Some(local) => (hero, Fact::TamedLocal { local, golden: foe.golden }),
                None => (hero, Fact::Tamed { species: foe.species, golden: foe.golden }),
            }
        }
        _ => return None,
    })
}
