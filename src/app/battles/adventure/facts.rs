//! What an adventure's events mean outside it.

use crate::app::shared::outcomes::Fact;
use crate::rules::adventure::{Event, Round, Seat, Spoils};
use crate::rules::economy::deeds;
use crate::session::adventure::{Entry, Session};

/// The facts in `news`, each with the hero whom it is about.
pub fn of_news(session: &Session, news: &[Entry]) -> Vec<(Seat, Fact)> {
    let mut facts = Vec::new();
    for entry in news {
        let Entry::Event(event) = entry else { continue };
        facts.extend(gain(session, event));
        let Some(round) = ranked_round(session) else { continue };
        // A round counts for every member who was in it, fallen or not.
        let members = session.members().iter().filter(|member| session.is_in_round(member.seat));
        match event {
            Event::Won => {
                facts.extend(members.map(|it| (it.seat, Fact::RoundWon { streak: it.run })))
            }
            Event::Lost => facts.extend(members.map(|it| (it.seat, Fact::RoundLost))),
            _ => {}
        }
        facts.extend(deeds(round, event).into_iter().map(|(seat, deed)| (seat, Fact::Did(deed))));
    }
    facts
}

/// What every member learns as a round begins.
pub fn of_new_round(session: &Session) -> Vec<(Seat, Fact)> {
    let Some(round) = ranked_round(session) else { return Vec::new() };
    let met = Fact::Met(round.foes().iter().map(|foe| foe.species).collect());
    session.members().iter().map(|member| (member.seat, met.clone())).collect()
}

fn gain(session: &Session, event: &Event) -> Option<(Seat, Fact)> {
    Some(match *event {
        Event::Earned { hero, exp } => (hero, Fact::Earned { exp }),
        Event::Paid { hero, coins } => (hero, Fact::Paid { coins }),
        Event::Dropped { hero, item } => (hero, Fact::Found(item)),
        Event::FoundGear { hero, gear } => (hero, Fact::FoundGear(gear)),
        Event::Used { hero, item } => (hero, Fact::Used(item)),
        Event::Tamed { hero, foe } => {
            let foe = session.round()?.foe(foe)?;
            (hero, Fact::Tamed { species: foe.species, golden: foe.golden })
        }
        _ => return None,
    })
}

/// The round, unless its run was resumed from a save and earns EXP only.
fn ranked_round(session: &Session) -> Option<&Round> {
    session.round().filter(|round| round.spoils() == Spoils::All)
}
