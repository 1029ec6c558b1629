//! Several heroes, and those who keep them waiting.

use std::time::Duration;

use super::*;
use crate::api::adventure::List;
use crate::api::{ChannelId, ServerId};
use crate::app::rigs::harness::member;
use crate::session::adventure::{IDLE_AFTER, MENTION_AFTER, OVERDUE_AFTER};

#[tokio::test(start_paused = true)]
async fn a_lobby_takes_two_to_four_heroes() {
    let (game, [ada, others @ .., ed]) = (Game::new().await, heroes::<5>());
    let lobby = game.run(&ada, PARTY).await;
    game.press(&ada, &lobby, "Begin").await.assert_refused("at least 2 heroes");
    game.press(&ada, &lobby, "Join").await.assert_refused("already in this party");

    for hero in &others {
        game.press(hero, &lobby, "Join").await.assert_has(&hero.account.name);
    }

    game.press(&ed, &lobby, "Join").await.assert_refused("This party is full");
    game.press(&ed, &lobby, "Begin").await.assert_refused("You are not in this party");
    game.run(&ada, PARTY).await.assert_has("A party is gathering");
    game.press(&others[0], &lobby, "Begin").await.assert_has("Round 1");
    game.press(&ada, &lobby, "Begin").await.assert_refused("earlier move");
}

#[tokio::test(start_paused = true)]
async fn a_latecomer_enters_at_the_next_round_and_is_not_credited_with_this_one() {
    let (game, heroes) = (Game::new().await, heroes::<3>());
    let board = gather(&game, &heroes[..2]).await;
    game.press(&heroes[2], &board, "Join").await.assert_has("Cy enters at the next round");
    game.run(&heroes[2], ATTACK).await.assert_refused("You enter at the next round");

    let won = fight_out(&game, &heroes, &board).await;

    for hero in &heroes {
        game.press(hero, &won, "Next round").await;
    }
    game.run(&heroes[2], Command::List(List::Players)).await.assert_has("Cy [LVL: 1");
    assert_eq!(
        (game.player(&heroes[0]).await.rounds_won, game.player(&heroes[2]).await.rounds_won),
        (1, 0)
    );
}

#[tokio::test(start_paused = true)]
async fn an_absent_hero_is_mentioned_once_and_can_be_skipped_after_a_minute() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;
    let (absent, present) = awaited_and_other(&board, &heroes);
    game.run(present, ATTACK).await.assert_refused(&format!("{} is to move", absent.account.name));

    game.pass(MENTION_AFTER - Duration::from_secs(1)).await;
    assert!(game.pings().is_empty());
    game.pass(Duration::from_secs(1)).await;
    assert!(!game.board(&board).has("[Skip]"));
    game.pass(OVERDUE_AFTER - MENTION_AFTER).await;
    let board = game.board(&board);
    game.pass(OVERDUE_AFTER).await;

    assert_eq!(
        Vec::from_iter(game.pings().into_iter().flat_map(|it| it.call.users)),
        [absent.account.id]
    );
    game.press(absent, &board, "Skip").await.assert_refused("your own turn");
    game.press(&member(9, "Spectator"), &board, "Skip").await.assert_refused("not in this party");
    game.press(present, &board, "Skip")
        .await
        .assert_has(&format!("{} attacked", absent.account.name));
    game.press(present, &board, "Skip").await.assert_refused("earlier move");
}

#[tokio::test(start_paused = true)]
async fn an_absent_hero_is_dropped_after_asking_and_a_party_of_one_plays_on() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;
    let (absent, present) = awaited_and_other(&board, &heroes);
    game.pass(OVERDUE_AFTER).await;
    let question = under_more(&game, present, &board, "Drop").await;
    assert!(!question.public && game.board(&board).has("[Skip]"));

    game.press(present, &question, "Drop").await.assert_has("no longer in the party");

    game.press(present, &question, "Drop").await.assert_refused("earlier move");
    let board = game.settle(&board).await;
    board.assert_has(&format!("{}, your turn", present.account.name));
    game.run(absent, START).await.assert_has("Round 1");
}

#[tokio::test(start_paused = true)]
async fn a_hero_who_comes_back_in_time_is_not_dropped() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let board = gather(&game, &heroes).await;
    let (absent, present) = awaited_and_other(&board, &heroes);
    game.pass(OVERDUE_AFTER).await;
    let question = under_more(&game, present, &board, "Drop").await;

    game.run(absent, ATTACK).await;

    game.press(present, &question, "Drop").await.assert_refused("earlier move");
}

#[tokio::test(start_paused = true)]
async fn an_idle_party_gives_way_to_a_new_one() {
    let (game, heroes) = (Game::new().await, heroes::<5>());
    let old = gather(&game, &heroes[..4]).await;
    game.run(&heroes[4], PARTY).await.assert_refused("This party is full");

    game.pass(IDLE_AFTER).await;

    game.run(&heroes[4], PARTY).await.assert_has("Heroes (1/4)");
    game.board(&old).assert_has("The party went home");
    game.run(&heroes[0], START).await.assert_has("Round 1");
}

#[tokio::test(start_paused = true)]
async fn a_solo_run_waits_while_its_hero_is_in_a_party() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let solo = game.settle(&game.run(&heroes[0], START).await).await;
    gather(&game, &heroes).await;
    let elsewhere = Caller { channel: ChannelId(2), ..heroes[0].clone() };

    game.press(&heroes[0], &solo, "1").await.assert_refused("your other adventures wait");
    let refusal = game.run(&elsewhere, START).await;
    let question = game.press(&elsewhere, &refusal, "Leave the party").await;
    game.press(&elsewhere, &question, "Yes").await.assert_has("You left the party");

    assert_eq!(game.run(&heroes[0], START).await.card, solo.card);
}

#[tokio::test(start_paused = true)]
async fn a_veteran_fights_at_the_newcomers_level_and_earns_for_their_own() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    set_level(&game, &heroes[1], 40).await;

    gather(&game, &heroes).await;
    game.run(&heroes[0], START).await;
    let board = game.run(&heroes[1], START).await;
    game.run(&heroes[1], Command::Stats).await.assert_has("your stats at level 1");
    fight_out(&game, &heroes, &board).await;

    let (newcomer, veteran) = (game.player(&heroes[0]).await, game.player(&heroes[1]).await);
    assert!(newcomer.exp > 0 && veteran.exp - exp_for(40) > newcomer.exp);
}

#[tokio::test(start_paused = true)]
async fn a_party_that_falls_tries_again_together() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    let mut board = fight_out(&game, &heroes, &gather(&game, &heroes).await).await;
    while !board.has("[Try again]") {
        game.run(&heroes[1], START).await;
        board = fight_out(&game, &heroes, &game.run(&heroes[0], START).await).await;
    }

    let again = game.press(&heroes[1], &board, "Try again").await;

    again.assert_has("Round 1").assert_has("Ada").assert_has("Bo");
    assert_eq!(game.player(&heroes[0]).await.rounds_lost, 1);
}

#[tokio::test(start_paused = true)]
async fn only_a_hero_who_chooses_to_leave_a_live_round_loses_it() {
    let (game, heroes) = (Game::new().await, heroes::<5>());
    let board = gather(&game, &heroes[..4]).await;
    let dropped = awaited(&board, &heroes).unwrap();
    let others = Vec::from_iter(heroes.iter().filter(|it| it.account != dropped.account));
    let [fled, late, _, waiting] = others[..] else { unreachable!() };
    game.pass(OVERDUE_AFTER).await;

    let question = under_more(&game, fled, &board, "Drop").await;
    game.press(fled, &question, "Drop").await;
    game.press(fled, &under_more(&game, fled, &board, "Leave").await.card, "Yes").await;
    game.run(waiting, PARTY).await.assert_has("enters at the next round");
    game.run(waiting, Command::Flee).await;
    game.settle(&board).await;
    game.pass(IDLE_AFTER).await;
    game.run(late, Command::Flee).await;

    for (hero, lost) in [(dropped, 0), (fled, 1), (waiting, 0), (late, 0)] {
        assert_eq!(game.player(hero).await.rounds_lost, lost, "{}", hero.account.name);
    }
}

#[tokio::test(start_paused = true)]
async fn between_rounds_an_idle_party_lets_its_members_go_solo_or_gather_anew() {
    let (game, heroes) = (Game::new().await, heroes::<3>());
    fight_out(&game, &heroes, &gather(&game, &heroes).await).await;
    game.pass(IDLE_AFTER).await;

    let solo = game.run(&heroes[0], START).await;

    assert!(solo.has("Round 1") && !solo.has("[Choose ahead]"));
    game.run(&heroes[1], PARTY).await.assert_has("Heroes (1/4)");
}

#[tokio::test(start_paused = true)]
async fn a_look_at_an_idle_round_does_not_bind_a_member_to_it() {
    let (game, heroes) = (Game::new().await, heroes::<2>());
    gather(&game, &heroes).await;
    game.pass(IDLE_AFTER).await;
    game.run(&heroes[0], START).await.assert_has("[Choose ahead]");

    let solo = game
        .run(
            &heroes[0],
            Command::Start { mode: Some(Mode::Solo), name: None, tier: None, private: None },
        )
        .await;

    assert!(solo.has("Round 1") && !solo.has("[Choose ahead]"));
    assert_eq!(game.player(&heroes[0]).await.rounds_lost, 0);
}

#[tokio::test(start_paused = true)]
async fn at_a_terminal_a_party_never_goes_idle() {
    let game = Game::new().await;
    let heroes = heroes::<2>().map(|it| Caller { server: ServerId::TERMINAL, ..it });
    game.run(&heroes[0], PARTY).await;
    game.pass(IDLE_AFTER).await;
    game.run(&heroes[1], PARTY).await.assert_has("Heroes (2/4)");

    game.pass(IDLE_AFTER).await;

    game.run(&heroes[0], PARTY).await.assert_has("Heroes (2/4)");
}
