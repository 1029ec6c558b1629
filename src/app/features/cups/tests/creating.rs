//! Creating, joining and cancelling a cup.

use super::*;
use crate::api::{ChannelId, Flow, Span, Timestamp};

fn start_of(shown: &Shown) -> Timestamp {
    let moment = |span: &Span| if let Span::Moment(at) = span { Some(*at) } else { None };
    shown.body.iter().flat_map(|line| &line.0).find_map(moment).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_length_of_time_creates_it_at_once_and_a_time_of_day_asks_for_the_zone_first() {
    let game = Game::new().await;
    let noon = game.app.runtime.now();

    let cup = game.type_in(&meg(), "cup create Winter starts:in 2 hours").await;
    assert!(cup.public);
    assert_eq!(start_of(&cup), noon + minutes(120));

    let question = game.type_in(&meg(), "cup create Spring starts:tomorrow 18:00").await;
    question.assert_has("What time is it for you now?");
    let plan = game.press(&meg(), &question, "13:00").await;
    assert_eq!(start_of(&plan), noon + minutes(29 * 60));
    assert_eq!(game.number("SELECT count(*) FROM cups").await, 1);

    assert_eq!(start_of(&game.press(&meg(), &plan, "Create").await), noon + minutes(29 * 60));
    game.press(&meg(), &plan, "Create").await.assert_refused("has been created");
}

#[tokio::test(start_paused = true)]
async fn a_cup_is_created_and_joined_by_tapping() {
    let game = Game::new().await;
    let cups = async |caller| {
        let fights = game.press(caller, &game.type_in(caller, "home").await.card, "Fights").await;
        game.press(caller, &fights, "Cups").await
    };
    let (meg, ada) = (meg(), player(1));

    let form = game.press(&meg, &cups(&meg).await.card, "New cup").await;
    let mut screen = game.submit(&meg, &form, "Winter").await;
    for label in ["Draft", "in 1 hour", "250", "Create"] {
        screen = game.press(&meg, &screen, label).await;
    }
    let list = cups(&ada).await;
    game.press(&ada, &list, "Join Winter").await.assert_has("You are in");

    assert!(!list.has("New cup"));
    game.board(&screen).assert_has("Draft · prize 🪙 250").assert_has("Player 1");
}

#[tokio::test(start_paused = true)]
async fn what_cannot_be_created_is_told_why_and_changes_nothing() {
    let game = Game::new().await;
    gathered(&game, "arena", 1).await;
    let before = game.dump().await;

    for (options, why) in [
        ("Spring starts:2 hours ago", "has passed"),
        ("Spring starts:2020-01-01 18:00 UTC", "has passed"),
        ("Spring starts:in 31 days", "within 30 days"),
        ("Spring starts:8", "minutes, hours, or a time of day?"),
        ("Spring starts:friday", "At what time of day"),
        ("Spring starts:whenever", "cannot be read"),
        ("Spring prize:-1", "0 to 10000"),
        ("Spring prize:10001", "0 to 10000"),
        ("winter", "of that name is running"),
    ] {
        game.type_in(&meg(), &format!("cup create {options}")).await.assert_refused(why);
    }
    game.type_in(&player(1), "cup create Mine").await.assert_refused("Only moderators");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn where_anybody_may_create_one_it_has_no_prize_and_only_they_or_a_moderator_cancel_it() {
    let game = Game::new().await;
    game.type_in(&meg(), "admin settings open_cups:yes").await;

    game.type_in(&player(1), "cup create Mine prize:5")
        .await
        .assert_refused("Only a moderator's cup");
    let cup = game.type_in(&player(1), "cup create Mine").await;
    game.type_in(&player(1), "cup create Another").await.assert_refused("A cup of yours");
    game.type_in(&player(2), "cup cancel").await.assert_refused("creator or a moderator");
    let question = game.type_in(&meg(), "cup cancel mine").await;
    game.press(&player(2), &question, "Call it off").await.assert_refused("creator or a moderator");
    game.press(&meg(), &question, "Call it off").await;

    assert_eq!(*game.board(&cup).assert_has("called off").flow(), Flow::Ended);
    game.press(&player(2), &cup, "Join").await.assert_refused("is over");
    game.type_in(&meg(), "admin log").await.assert_has("called off a cup");
}

#[tokio::test(start_paused = true)]
async fn joining_twice_enters_once_and_a_full_cup_takes_nobody_until_one_leaves() {
    let game = Game::new().await;
    let cup = gathered(&game, "arena", 32).await;
    game.type_in(&player(33), "bag").await;
    let before = game.dump().await;

    game.press(&player(1), &cup, "Join").await.assert_refused("already");
    game.press(&player(33), &cup, "Join").await.assert_refused("is full");
    assert_eq!(game.dump().await, before);

    game.press(&player(1), &cup, "Leave").await.assert_has("Entered: 31");
    game.press(&player(33), &cup, "Join").await.assert_has("Entered: 32");
}

#[tokio::test(start_paused = true)]
async fn two_are_too_few_to_start_early_and_are_called_off_at_the_start() {
    let game = Game::new().await;
    let cup = gathered(&game, "arena", 2).await;
    let card = game.press(&meg(), &cup, "More").await;

    game.press(&meg(), &card, "Start now").await.assert_refused("needs 3 players");
    game.pass(minutes(1)).await;

    game.board(&cup).assert_has("Fewer than 3");
    assert_eq!(game.number(PAID).await, 0);
}

#[tokio::test(start_paused = true)]
async fn it_is_posted_again_in_its_own_channel_shown_in_private_elsewhere_and_unknown_abroad() {
    let game = Game::new().await;
    let cup = gathered(&game, "arena", 1).await;
    let abroad = Caller { server: crate::api::ServerId(2), ..meg() };

    assert!(game.type_in(&player(1), "cup show").await.public);
    assert!(
        !game
            .type_in(&Caller { channel: ChannelId(2), ..player(1) }, "cup show win")
            .await
            .assert_has("You are in")
            .public
    );
    game.type_in(&abroad, "cup show #1").await.assert_refused("No recent cup");
    game.press(&abroad, &cup, "Join").await.assert_refused("is over");
}
