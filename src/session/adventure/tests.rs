use super::*;

#[test]
fn a_round_that_drags_on_forgets_its_oldest_lines_but_no_gain() {
    let now = Timestamp(0);
    let (mut session, hero) = Session::solo(0, Spoils::All, Dice::seeded(1), now);
    session.begin_round(&[Hero { seat: hero, exp: 0, bag: Default::default() }], now);
    let (earned, guarded) = (Event::Earned { hero, exp: 20 }, Event::Guarded { hero });
    session.record(None, vec![Event::Killed { hero, foe: 1 }, earned.clone()]);

    session.record(None, vec![guarded.clone(); LOG_MOST]);

    assert_eq!(session.log().len(), LOG_MOST);
    assert_eq!(session.log()[..2], [earned, guarded].map(Entry::Event));
}
