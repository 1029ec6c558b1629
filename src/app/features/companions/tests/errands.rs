//! Creatures leave, and come back with something.

use std::time::Duration;

use super::*;
use crate::content::Habitat;
use crate::rules::Dice;
use crate::rules::errand::{Errand, Haul};

const SEND_OWL: &str = "errands creature:dusk owl habitat:forest hours:8";
const NIGHT: Duration = Duration::from_hours(8);
const SECOND: Duration = Duration::from_secs(1);

fn owls_haul() -> Haul {
    let errand = Errand { habitat: Habitat::Forest, hours: 8 };
    errand.haul(species("dusk-owl").habitat, &mut Dice::seeded(0))
}

async fn with_owl_away() -> Game {
    let game = game_at(1).await;
    game.type_in(&ada(), SEND_OWL).await.assert_has("Dusk Owl has set off");
    game
}

#[tokio::test(start_paused = true)]
async fn an_errand_is_sent_by_tapping_waits_for_a_year_and_is_paid_once_as_it_was_offered() {
    let (mut game, Haul { bond, coins, .. }) = (game_at(20).await, owls_haul());
    let mut plan =
        game.press(&ada(), &game.type_in(&ada(), "errands").await.card, "Dusk Owl").await;
    if plan.has("[Forest]") {
        plan = game.press(&ada(), &plan, "Forest").await;
    }
    plan.assert_has(&format!("8 hours · {bond} bond and {coins} coins"));
    game.press(&ada(), &plan, "8 hours").await.assert_has("1 of 3");
    game.press(&ada(), &plan, "2 hours").await.assert_refused("is on an errand");

    game.restart(NIGHT - SECOND).await;
    game.type_in(&ada(), "errands").await.assert_has("1 of 3");
    game.restart(Duration::from_hours(24 * 365)).await;
    let ada = ada();
    let (first, second) =
        tokio::join!(game.type_in(&ada, "errands"), game.type_in(&ada, "errands"));

    assert_ne!(first.has("Dusk Owl brought"), second.has("Dusk Owl brought"));
    assert_eq!(game.player(&ada).await.coins, u64::from(coins));
    assert_eq!(stored(&game, &ada, "Dusk Owl").await.bond.0, bond);
}

#[tokio::test(start_paused = true)]
async fn a_refused_errand_says_why_and_changes_nothing() {
    let game = game_at(1).await;
    let before = game.dump().await;

    for (line, reason) in [
        ("errands creature:puddle frog hours:2", "one of your companions"),
        ("errands creature:dusk owl habitat:sky hours:2", "Sky opens at level"),
        ("errands creature:dusk owl hours:3", "2, 8, 20"),
        ("errands creature:dusk owl hours:-8", "2, 8, 20"),
        ("errands creature:dusk owl hours:4294967304", "2, 8, 20"),
        ("errands hours:2", "needs a creature"),
    ] {
        game.type_in(&ada(), line).await.assert_refused(reason);
    }

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_place_is_free_again_as_soon_as_its_errand_is_over() {
    let game = with_owl_away().await;
    let send_bee = async || game.type_in(&ada(), "errands creature:volt bee hours:2").await;

    send_bee().await.assert_refused("no more than 1");
    game.pass(NIGHT).await;

    send_bee().await.assert_has("Dusk Owl brought").assert_has("Volt Bee has set off");
}

#[tokio::test(start_paused = true)]
async fn a_creature_that_is_away_is_no_companion_and_does_not_evolve_until_it_is_collected() {
    let game = with_owl_away().await;
    add_bond(&game, "Dusk Owl", 1_000_000).await;
    let evolve = crate::api::companions::Press::Evolve(
        stored(&game, &ada(), "Dusk Owl").await.id,
        species("night-raven"),
    );

    for reason in ["is on an errand", "Collect what it brought"] {
        game.type_in(&ada(), "companions dusk owl").await.assert_refused(reason);
        game.send(&ada(), evolve).await.assert_refused(reason);
        assert!(!going(&game).await.contains(&"dusk-owl"));
        game.pass(NIGHT).await;
    }

    game.type_in(&ada(), "errands").await;
    assert_eq!(going(&game).await[0], "dusk-owl");
    game.send(&ada(), evolve).await.assert_has("evolved into");
}

#[tokio::test(start_paused = true)]
async fn calling_back_asks_pays_nothing_and_cannot_end_a_later_errand() {
    let game = with_owl_away().await;
    let question =
        game.press(&ada(), &game.type_in(&ada(), "errands").await.card, "Dusk Owl").await;

    game.press(&ada(), &question, "Call back").await.assert_has("home again");
    game.pass(SECOND).await;
    game.type_in(&ada(), SEND_OWL).await;

    game.press(&ada(), &question, "Call back").await.assert_refused("has ended");
    assert_eq!(game.number("SELECT count(*) FROM errands").await, 1);
    assert_eq!(game.player(&ada()).await.coins, 0);
}

#[tokio::test(start_paused = true)]
async fn a_late_call_back_or_deletion_still_pays_and_an_early_deletion_warns() {
    for (wait, warning, coins) in
        [(SECOND, "will bring nothing", 0), (NIGHT, "collected first", owls_haul().coins)]
    {
        let game = with_owl_away().await;
        game.pass(wait).await;

        game.type_in(&ada(), "creature delete dusk owl").await.assert_has(warning);
        delete(&game, "Dusk Owl").await;

        game.type_in(&ada(), "errands").await.assert_has("0 of 1");
        assert_eq!(game.player(&ada()).await.coins, u64::from(coins));
    }

    let game = with_owl_away().await;
    let question =
        game.press(&ada(), &game.type_in(&ada(), "errands").await.card, "Dusk Owl").await;
    game.pass(NIGHT).await;
    game.press(&ada(), &question, "Call back").await.assert_has("Dusk Owl brought");
}

#[tokio::test(start_paused = true)]
async fn an_errand_that_began_on_a_wrong_clock_lasts_no_longer_than_its_length() {
    for is_tidied in [true, false] {
        let mut game = with_owl_away().await;
        game.restart_with_clock_back(Duration::from_hours(24 * 400)).await;
        match is_tidied {
            true => game.app.tidy().await.unwrap(),
            false => drop(game.type_in(&ada(), "errands").await),
        }

        game.pass(NIGHT).await;

        game.type_in(&ada(), "errands").await.assert_has("Dusk Owl brought");
    }
}

#[tokio::test(start_paused = true)]
async fn a_return_is_announced_once_and_its_lead_is_spent_on_the_next_run() {
    let game = with_owl_away().await;
    game.sql("UPDATE errands SET finds_den = 1; UPDATE players SET best_run = 12").await;
    game.pass(NIGHT).await;

    let notices = game.type_in(&ada(), "bag").await.notices;
    assert!(game.type_in(&ada(), "bag").await.notices.is_empty());
    let collected = game.press(&ada(), &notices[0], "Errands").await;

    collected.assert_has("found a lead").assert_has("rare den in round 2: Forest");
    game.type_in(&ada(), "start").await;
    assert_eq!(game.number("SELECT count(*) FROM leads").await, 0);
}

#[tokio::test(start_paused = true)]
async fn someone_who_comes_back_is_told_once_what_waits() {
    let game = with_owl_away().await;
    add_bond(&game, "Tide Crab", 1_000_000).await;
    game.pass(Duration::from_hours(24 * 30)).await;

    let notices = game.type_in(&ada(), "bag").await.notices;

    let [welcome] = &notices[..] else { panic!("{notices:?}") };
    for news in ["Welcome back", "/daily has 20 coins", "Dusk Owl is back", "Tide Crab is ready"] {
        assert!(welcome.to_string().contains(news), "no {news:?} on:\n{welcome}");
    }
    game.pass(Duration::from_hours(24)).await;
    assert!(game.type_in(&ada(), "bag").await.notices.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_player_of_the_first_release_is_told_once_what_is_new_and_has_companions() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0/game.sqlite");
    let game = Game::copy_of(fixture.as_ref()).await;

    let first = game.type_in(&ada(), "companions").await;

    assert!(first.assert_has("Puddle Frog").notices[0].to_string().contains("New since"));
    assert!(game.type_in(&ada(), "companions").await.notices.is_empty());
}
