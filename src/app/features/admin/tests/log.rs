//! What the log says, and for how long.

use std::time::Duration;

use super::*;
use crate::api::TeamId;
use crate::api::admin::Press;
use crate::app::features::admin::refusals::{MOST_AN_HOUR, MOST_KEPT};

const DAY: Duration = Duration::from_hours(24);
const REFUSALS: &str = "SELECT count(*) FROM admin_log WHERE action = 'refused'";

fn owner() -> Caller {
    Caller { manages_server: true, ..cy() }
}

#[tokio::test(start_paused = true)]
async fn a_moderator_who_erases_their_data_is_named_until_each_entry_is_ninety_days_old() {
    let game = scene().await;
    game.run(&meg(), name_role(7)).await;
    game.pass(DAY * 91).await;
    game.run(&meg(), ban(&ada())).await;

    let question = game.type_in(&meg(), "data delete").await;
    game.press(&meg(), &question, "Delete").await.assert_has("90 days");

    game.type_in(&meg(), "data delete").await.assert_refused("90 days");
    game.pass(DAY * 89).await;
    game.app.tidy().await.unwrap();
    let log = game.run(&owner(), Command::Log).await;
    log.assert_has("#111009 banned").assert_has("Someone changed the settings");

    game.pass(DAY).await;
    game.app.tidy().await.unwrap();
    game.run(&owner(), Command::Log).await.assert_has("Someone banned");
    assert!(!game.dump().await.contains("111009"));
}

#[tokio::test(start_paused = true)]
async fn an_attempt_without_the_right_is_logged_with_what_was_tried() {
    let game = scene().await;
    game.run(&meg(), name_role(7)).await;
    let helper = Caller { roles: vec![RoleId(7)], ..bo() };

    game.run(&ada(), ban(&bo())).await.assert_refused("for moderators");
    game.send(&ada(), Press::DeleteTeam(TeamId(1))).await.assert_refused("for moderators");
    game.run(&helper, name_role(8)).await.assert_refused("Manage Server");

    let log = game.run(&meg(), Command::Log).await;
    log.assert_has("Adalind was refused, for lack of the right · player ban");
    log.assert_has("#111002 was refused, for lack of the right · settings moderator_role");
    assert_eq!(game.number(REFUSALS).await, 3);
}

#[tokio::test(start_paused = true)]
async fn refusals_are_bounded_for_each_person_and_push_out_no_moderators_entry() {
    let game = scene().await;
    game.run(&meg(), ban(&bo())).await;

    for _ in 0..20 {
        game.run(&ada(), SEASON).await;
    }
    assert_eq!(game.number(REFUSALS).await, i64::from(MOST_AN_HOUR));
    game.pass(Duration::from_hours(1)).await;
    game.run(&ada(), SEASON).await;
    assert_eq!(game.number(REFUSALS).await, i64::from(MOST_AN_HOUR) + 1);

    for id in 0..u64::from(MOST_KEPT) {
        game.run(&member(500 + id, "Prankster"), SEASON).await;
    }
    assert_eq!(game.number(REFUSALS).await, i64::from(MOST_KEPT));
    assert_eq!(game.number("SELECT count(*) FROM admin_log WHERE action = 'player-ban'").await, 1);
}
