//! The session manager on paused time: turns, channels, restarts and faults.

use std::time::Duration;

use crate::api::adventure::{Command, Mode};
use crate::api::{Answer, BattleId, Caller, ChannelId, Flow};
use crate::app::BEAT;
use crate::app::features::adventure::tests::{ATTACK, START, gather};
use crate::app::rigs::harness::{Game, Shown, member};
use crate::session::ending::Ending;
use crate::store::battles;

const MOMENT: Duration = Duration::from_millis(1);
/// Breaks an invariant of the rules.
const NO_TURN_ORDER: &str =
    "UPDATE battles SET snapshot = json_set(snapshot, '$.stage.run.run.round.order', json('[]'))";

/// Plays on until a creature is about to take its turn.
async fn creatures_turn(game: &Game, hero: &Caller) -> Shown {
    let mut board = game.run(hero, START).await;
    while *board.flow() != Flow::Running {
        board = game.run(hero, ATTACK).await;
    }
    board
}

fn revision(board: &Shown) -> u64 {
    board.frame.as_ref().unwrap().revision
}

#[tokio::test(start_paused = true)]
async fn a_creatures_turn_takes_one_second() {
    let game = Game::new().await;
    let board = creatures_turn(&game, &member(1, "Ada")).await;

    game.pass(BEAT - MOMENT).await;
    assert_eq!(revision(&game.board(&board)), revision(&board));

    game.pass(MOMENT).await;
    let after = game.board(&board);
    assert_eq!(revision(&after), revision(&board) + 1);
    assert!(after.frame.unwrap().news[0].to_string().contains(r#"to "Ada""#));
}

#[tokio::test(start_paused = true)]
async fn asking_for_the_board_neither_delays_nor_repeats_a_creatures_turn() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    creatures_turn(&game, &ada).await;
    game.pass(BEAT / 2).await;
    let board = game.run(&ada, START).await;

    game.pass(BEAT / 2).await;

    assert_eq!(revision(&game.board(&board)), revision(&board) + 1);
}

#[tokio::test(start_paused = true)]
async fn a_solo_heros_turn_never_expires() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = game.settle(&game.run(&ada, START).await).await;
    let before = game.dump().await;

    game.pass(Duration::from_secs(30 * 24 * 3600)).await;

    assert_eq!((game.dump().await, game.pings().len()), (before, 0));
    game.press(&ada, &board, "1").await.assert_has("Ada attacked with");
}

#[tokio::test(start_paused = true)]
async fn a_channel_holds_one_party_and_any_number_of_solo_runs() {
    let game = Game::new().await;
    let heroes = [1, 2, 3, 4, 5].map(|id| member(id, &format!("Hero {id}")));
    let party = gather(&game, &heroes[..3]).await;
    let solos = [game.run(&heroes[3], START).await, game.run(&heroes[4], START).await];

    for (board, hero) in solos.iter().zip(&heroes[3..]) {
        assert_eq!(*game.settle(board).await.flow(), Flow::Waiting(vec![hero.account.id]));
        game.run(hero, ATTACK).await.assert_has(&format!("{} attacked", hero.account.name));
    }
    assert!(!game.board(&party).has("Hero 4"));
    let joined = game
        .run(
            &member(6, "Late"),
            Command::Start { mode: Some(Mode::Party), name: None, tier: None, private: None },
        )
        .await;
    assert_eq!(joined.frame.unwrap().board, party.frame.unwrap().board);
}

#[tokio::test(start_paused = true)]
async fn start_in_another_channel_moves_a_solo_run_unchanged() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let here = game.settle(&game.run(&ada, START).await).await;
    let away = Caller { channel: ChannelId(2), ..ada.clone() };
    game.run(&away, ATTACK).await.assert_refused("/start moves it here");

    let there = game.run(&away, START).await;

    assert_eq!(there.card, here.card);
    assert_eq!(there.frame.unwrap().channel, ChannelId(2));
    game.press(&ada, &here, "1").await.assert_refused("/start moves it here");
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_the_creatures_go_on_with_the_same_dice() {
    let (steady, mut restarted, ada) = (Game::new().await, Game::new().await, member(1, "Ada"));
    let mut expected = steady.settle(&creatures_turn(&steady, &ada).await).await;
    expected = steady.press(&ada, &expected, "").await;

    let old_board = creatures_turn(&restarted, &ada).await;
    restarted.restart(Duration::from_secs(3600)).await;
    restarted.settle(&old_board).await;

    assert_eq!(restarted.press(&ada, &old_board, "").await.card, expected.card);
}

#[tokio::test(start_paused = true)]
async fn a_failed_write_changes_nothing_and_the_creature_tries_again() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = creatures_turn(&game, &ada).await;
    game.sql(
        "CREATE TRIGGER full BEFORE UPDATE ON battles BEGIN SELECT RAISE(FAIL, 'disk full'); END",
    )
    .await;
    let before = game.dump().await;

    game.pass(BEAT).await;
    let renamed = game
        .run(
            &ada,
            Command::Start { mode: None, name: Some("Bo".into()), tier: None, private: None },
        )
        .await;

    renamed.assert_refused("nothing has changed");
    assert_eq!(game.dump().await, before);
    game.sql("DROP TRIGGER full").await;
    assert_eq!(*game.settle(&board).await.flow(), Flow::Waiting(vec![ada.account.id]));
}

#[tokio::test(start_paused = true)]
async fn an_alarm_outlives_a_failed_commit_in_which_its_battle_had_moved_on() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = creatures_turn(&game, &ada).await;
    // A deferred key lets every statement pass, and fails their commit.
    game.sql(
        "CREATE TABLE doom (server REFERENCES servers DEFERRABLE INITIALLY DEFERRED);
         CREATE TRIGGER doom AFTER UPDATE OF ending ON battles BEGIN INSERT INTO doom VALUES (-1); END",
    )
    .await;
    let moves_on = async {
        let mut change = game.app.runtime.sessions.change().await.unwrap();
        let row = battles::anywhere(&mut change, BattleId(1)).await.unwrap().unwrap();
        change.end(&mut row.header.clone(), Ending::Abandoned).await.unwrap();
        tokio::time::advance(BEAT).await;
        for _ in 0..10 {
            tokio::task::yield_now().await;
        }
        change.commit().await
    };

    assert!(moves_on.await.is_err());

    game.pass(Duration::ZERO).await;
    assert_eq!(*game.settle(&board).await.flow(), Flow::Waiting(vec![ada.account.id]));
}

#[tokio::test(start_paused = true)]
async fn an_unreadable_battle_is_set_aside_and_nobody_is_penalised() {
    let (game, ada, bo) = (Game::new().await, member(1, "Ada"), member(2, "Bo"));
    game.settle(&game.run(&bo, START).await).await;
    let board = creatures_turn(&game, &ada).await;
    game.sql("UPDATE battles SET snapshot = '{'").await;

    game.run(&bo, ATTACK).await.assert_refused("has been set aside");
    game.settle(&board).await.assert_has("has been set aside");
    assert_eq!(game.number("SELECT count(*) FROM battles WHERE snapshot = '{'").await, 2);

    for hero in [ada, bo] {
        assert_eq!(game.player(&hero).await.rounds_lost, 0);
        game.run(&hero, START).await.assert_has("Round 1");
    }
}

#[tokio::test(start_paused = true)]
async fn a_battle_that_its_timer_cannot_read_is_set_aside() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = creatures_turn(&game, &ada).await;
    game.sql("UPDATE battles SET format = 99").await;

    game.pass(BEAT).await;

    game.board(&board).assert_has("has been set aside");
}

#[tokio::test(start_paused = true)]
async fn a_ban_stops_the_next_move_of_a_battle() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = creatures_turn(&game, &ada).await;
    game.sql("UPDATE players SET banned = 1; INSERT INTO bans VALUES (1, 1, NULL, NULL)").await;
    let board = game.settle(&board).await;

    game.press(&ada, &board, "").await.assert_refused("banned");
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_one_battle_cancels_it_and_no_other() {
    let (game, ada, bo) = (Game::new().await, member(1, "Ada"), member(2, "Bo"));
    let broken = creatures_turn(&game, &ada).await;
    game.sql(NO_TURN_ORDER).await;
    let sound = creatures_turn(&game, &bo).await;

    game.settle(&broken).await.assert_has("has been cancelled");

    assert_eq!(*game.settle(&sound).await.flow(), Flow::Waiting(vec![bo.account.id]));
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_a_move_cancels_its_battle_and_no_other() {
    for line in ["attack", "flee", "start"] {
        let (game, ada, bo) = (Game::new().await, member(1, "Ada"), member(2, "Bo"));
        let broken = game.settle(&game.run(&ada, START).await).await;
        game.sql(NO_TURN_ORDER).await;
        let sound = game.settle(&game.run(&bo, START).await).await;

        game.type_in(&ada, line).await.assert_refused("has been cancelled");

        game.board(&broken).assert_has("has been cancelled");
        assert_eq!(game.player(&ada).await.rounds_lost, 0);
        game.press(&bo, &sound, "1").await.assert_has("Bo attacked");
        let fresh = game.settle(&game.run(&ada, START).await).await;
        game.press(&ada, &fresh, "1").await.assert_has("Ada attacked");
    }
}

#[tokio::test(start_paused = true)]
async fn a_panic_in_somebody_elses_battle_leaves_ones_own_as_it_was() {
    let (game, ada, bo) = (Game::new().await, member(1, "Ada"), member(2, "Bo"));
    let broken = game.settle(&game.run(&ada, START).await).await;
    game.sql(NO_TURN_ORDER).await;
    let sound = game.settle(&game.run(&bo, START).await).await;

    game.press(&bo, &broken, "More").await.assert_refused("nothing has changed");

    assert_eq!(game.board(&sound).card, sound.card);
    game.press(&bo, &sound, "1").await.assert_has("Bo attacked");
}

#[tokio::test(start_paused = true)]
async fn on_a_full_disk_nothing_is_half_written_and_play_goes_on_once_there_is_room() {
    let (game, ada) = (Game::new().await, member(1, "Ada"));
    let board = game.settle(&game.run(&ada, START).await).await;
    // SQLite reports this limit as it does a full disk, and never sets it below the present size.
    game.sql("PRAGMA max_page_count = 1").await;

    let mut turned_away = None;
    for newcomer in (2..50).map(|id| member(id, "Newcomer")) {
        let before = game.dump().await;
        if game.run(&newcomer, Command::Bag).await.has("nothing has changed") {
            assert_eq!(game.dump().await, before);
            turned_away = Some(newcomer);
            break;
        }
    }

    game.sql("PRAGMA max_page_count = 1000000").await;
    game.run(&turned_away.unwrap(), START).await.assert_has("Round 1");
    game.press(&ada, &board, "1").await.assert_has("Ada attacked");
}

#[tokio::test(start_paused = true)]
async fn a_flood_puts_only_a_few_requests_ahead_of_another_players() {
    let (game, ada, bo) = (Game::new().await, member(1, "Ada"), member(2, "Bo"));
    let board = game.settle(&game.run(&bo, START).await).await;
    let mut flood = tokio::task::JoinSet::new();
    for _ in 0..500 {
        let (app, ada) = (game.app.clone(), ada.clone());
        flood.spawn(async move { app.command(ada, START).await.answer });
    }
    // Tasks run in the order they were spawned, so the whole flood asks before Bo does.
    tokio::spawn(async {}).await.unwrap();

    game.press(&bo, &board, "1").await.assert_has("Bo attacked");

    let answers = flood.join_all().await;
    let served = answers.iter().filter(|answer| matches!(answer, Answer::Post(_))).count();
    assert!((1..50).contains(&served), "{served} of the flood were served");
}
