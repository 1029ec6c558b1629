use super::log::LOG_MOST;
use super::*;
use crate::rules::adventure::{Event, Hero};

#[test]
fn a_round_that_drags_on_forgets_its_oldest_lines_but_no_gain() {
    let now = Timestamp(0);
    let (mut session, hero) = Session::solo(Tier::default(), Dice::seeded(1), now);
    let heroes = [Hero { seat: hero, exp: 0, bag: Default::default(), companions: Vec::new() }];
    session.set_out(&heroes, true, None, &[], now);
    let (earned, guarded) = (Event::Earned { hero, exp: 20 }, Event::Guarded { hero });
    session.record(None, vec![Event::Killed { hero, foe: 1 }, earned.clone()], now);

    session.record(None, vec![guarded.clone(); LOG_MOST], now);

    assert_eq!(session.log().len(), LOG_MOST);
    assert_eq!(session.log()[..2], [earned, guarded].map(Entry::Event));
}
