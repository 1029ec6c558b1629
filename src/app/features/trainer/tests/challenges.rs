use super::*;
use crate::api::trainer;
use crate::api::{Account, ServerId};
use crate::app::runtime::quiet::QUIET;
use crate::content::{Entry, Species};
use crate::session::trainer::Challenge;
use crate::view::name;

#[tokio::test(start_paused = true)]
async fn a_challenge_mentions_the_challenged_in_its_own_message_and_only_once() {
    let game = Game::new().await;

    let challenge = game.run(&ada(), battle(&bo())).await;
    deliver(&game, &challenge).await;
    let repeated = game.run(&ada(), battle(&bo())).await;

    assert_eq!(*challenge.flow(), Flow::Waiting(vec![bo().account.id]));
    assert_eq!((called(&challenge), called(&repeated)), (vec![2], vec![]));
    assert_eq!((id(&repeated), mentioned(&game)), (id(&challenge), vec![]));
}

/// Whom the message itself mentions.
fn called(shown: &Shown) -> Vec<u64> {
    shown.call.iter().flat_map(|call| &call.users).map(|user| user.0).collect()
}

#[tokio::test(start_paused = true)]
async fn no_team_is_shown_until_the_challenge_is_accepted() {
    let game = Game::new().await;
    let challenge = game.run(&ada(), battle(&bo())).await;
    deliver(&game, &challenge).await;
    let sent = format!("{:?} {:?}", challenge.frame, game.pings());

    for species in Species::all() {
        let traces = [&name(Default::default(), species), species.as_str(), &species.emoji];
        assert!(traces.iter().all(|trace| !sent.contains(trace)), "{species:?} is in {sent}");
    }
    game.send(&bo(), Press::Teams(id(&challenge))).await.assert_refused("is over");

    let opening = game.press(&bo(), &challenge, "Accept").await;
    for species in crate::app::rigs::harness::usual_starters().team {
        opening.assert_has(&species.emoji);
    }
    assert_eq!(opening.mottos(), 2);
}

#[tokio::test(start_paused = true)]
async fn nobody_can_challenge_themselves_a_bot_or_a_busy_player() {
    let game = Game::new().await;
    game.run(&ada(), Command::League).await;
    game.run(&bo(), computer(Difficulty::Easy)).await;
    let bot = Caller { account: Account { bot: true, ..cy().account }, ..cy() };
    let both = Command::Battle(trainer::Battle {
        opponent: Some(Person::Typed("Bo".into())),
        difficulty: Some(Difficulty::Hard),
        ..Default::default()
    });
    let before = game.dump().await;

    game.run(&ada(), battle(&ada())).await.assert_refused("cannot challenge yourself");
    game.run(&ada(), battle(&bot)).await.assert_refused("Bots take no challenges");
    game.run(&ada(), battle(&bo())).await.assert_refused("Bo is in another battle");
    game.run(&ada(), both).await.assert_refused("Only the computer has a difficulty");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn two_crossing_challenges_make_one_battle() {
    let game = Game::new().await;
    let (ada, bo) = (ada(), bo());
    game.run(&ada, Command::League).await;
    game.run(&bo, Command::League).await;

    let (first, second) = tokio::join!(game.run(&ada, battle(&bo)), game.run(&bo, battle(&ada)));

    assert_eq!(id(&first), id(&second));
    game.board(&first).assert_has("Turn 1");
}

#[tokio::test(start_paused = true)]
async fn accepting_twice_begins_one_battle() {
    let game = Game::new().await;
    let challenge = game.run(&ada(), battle(&bo())).await;
    game.press(&bo(), &challenge, "Accept").await;
    let before = game.dump().await;

    game.press(&bo(), &challenge, "Accept").await.assert_refused("no longer open");
    game.press(&bo(), &challenge, "Decline").await.assert_refused("no longer open");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn only_the_challenged_accepts_and_only_its_two_can_end_a_challenge() {
    let game = Game::new().await;
    let challenge = game.run(&ada(), battle(&bo())).await;
    let (accept, decline) = (Press::Accept(id(&challenge)), Press::Decline(id(&challenge)));

    game.send(&ada(), accept).await.assert_refused("your own challenge");
    game.send(&cy(), accept).await.assert_refused("for somebody else");
    game.send(&cy(), decline).await.assert_refused("for somebody else");
    game.send(&Caller { server: ServerId(2), ..bo() }, accept).await.assert_refused("no longer");

    game.press(&bo(), &challenge, "Decline").await.assert_has("Bo declined");
    let again = game.run(&ada(), battle(&bo())).await;
    game.press(&ada(), &again, "Withdraw").await.assert_has("Ada withdrew");
}

#[tokio::test(start_paused = true)]
async fn a_challenge_lapses_after_five_minutes_and_leaves_no_trace_of_a_guest() {
    let game = Game::new().await;
    let challenge = game.run(&ada(), battle(&member(987_654_321, "Guest"))).await;

    game.pass(Challenge::LIFE - seconds(1)).await;
    game.board(&challenge).assert_has("[Accept]");
    game.pass(seconds(1)).await;

    assert_eq!(*game.board(&challenge).assert_has("has lapsed").flow(), Flow::Ended);
    assert!(!game.dump().await.contains("987654321"));
}

#[tokio::test(start_paused = true)]
async fn a_challenge_makes_nobody_busy() {
    let game = Game::new().await;
    let challenge = game.run(&ada(), battle(&bo())).await;

    let other = game.run(&bo(), computer(Difficulty::Easy)).await;
    game.press(&bo(), &challenge, "Accept").await.assert_refused("in a battle already");
    surrender(&game, &bo(), &other).await;
    assert!(is_free(&game, &ada()).await);

    game.board(&challenge).assert_has("Ada withdrew");
}

#[tokio::test(start_paused = true)]
async fn a_new_challenge_or_an_acceptance_withdraws_a_players_open_one() {
    let game = Game::new().await;
    let first = game.run(&ada(), battle(&cy())).await;
    let second = game.run(&ada(), battle(&bo())).await;
    let bos = game.run(&bo(), battle(&cy())).await;

    game.press(&bo(), &second, "Accept").await.assert_has("Turn 1");

    game.board(&first).assert_has("Ada withdrew");
    game.board(&bos).assert_has("Bo withdrew");
}

#[tokio::test(start_paused = true)]
async fn a_team_that_is_not_ready_stays_at_home() {
    let game = Game::new().await;
    let challenge = game.run(&ada(), battle(&bo())).await;
    game.sql("UPDATE teams SET ready = 0; UPDATE creatures SET ready = 0, name = 'Doze' WHERE id = (SELECT min(creature_id) FROM team_members)").await;

    game.run(&ada(), computer(Difficulty::Easy)).await.assert_refused("Doze is not ready");
    game.press(&bo(), &challenge, "Accept").await.assert_refused("Ada's team is no longer ready");

    game.sql("UPDATE teams SET ready = 1").await;
    game.press(&bo(), &challenge, "Accept").await.assert_has("Turn 1");
}

#[tokio::test(start_paused = true)]
async fn a_challenger_brings_the_team_that_they_named_filled_to_six() {
    let game = Game::new().await;
    game.run(&ada(), Command::League).await;
    game.sql(
        "INSERT INTO teams (id, server_id, player_id, name, folded_name, size, ready)
         VALUES (9, 1, 1, 'Solo', 'solo', 1, 1);
         UPDATE creatures SET name = 'Lone Wolf' WHERE id = (SELECT min(creature_id) FROM team_members WHERE position = 6);
         UPDATE team_members SET team_id = 9 WHERE position = 6",
    )
    .await;
    let opponent = Some(Person::Picked(bo().account));
    let named = Command::Battle(trainer::Battle {
        opponent,
        team: Some("solo".into()),
        ..Default::default()
    });
    let challenge = game.run(&ada(), named).await;

    let opening = game.press(&bo(), &challenge, "Accept").await;

    assert!(opening.scene.as_ref().unwrap().1.to_string().starts_with("Lone Wolf faces"));
    assert_eq!(choices(&opening, UserId(1)).len(), 4 + 5, "four moves, and five to switch to");
}

#[tokio::test(start_paused = true)]
async fn a_challenger_has_one_person_mentioned_once_in_five_minutes() {
    let game = Game::new().await;
    let pester = async |challenger: Caller, rival: Caller| {
        let challenge = game.run(&challenger, battle(&rival)).await;
        deliver(&game, &challenge).await;
        game.press(&challenger, &challenge, "Withdraw").await.assert_has("withdrew");
        called(&challenge)
    };

    assert_eq!([pester(ada(), bo()).await, pester(ada(), cy()).await], [[2], [3]]);
    game.pass(QUIET - seconds(1)).await;
    assert!(pester(ada(), bo()).await.is_empty());
    assert_eq!(pester(cy(), bo()).await, [2]);
    game.pass(seconds(1)).await;
    assert_eq!(pester(ada(), bo()).await, [2]);
}
