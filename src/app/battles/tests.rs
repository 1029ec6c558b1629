//! What a player should see survives a restart, and so does content that this version lacks.

use std::time::Duration;

use crate::api::{Caller, ChannelId, Flow, ServerId, Tone, UserId};
use crate::app::features::admin::tests::{ada, bo, challenge, meg, trainer_battle};
use crate::app::features::adventure::tests::{ATTACK, START, win_round};
use crate::app::rigs::harness::{Game, Shown};
use crate::store::jobs::{self, Job};

const A_YEAR: Duration = Duration::from_hours(365 * 24);

async fn restarted(game: &mut Game) {
    game.restart(Duration::from_hours(1)).await;
    game.pass(Duration::ZERO).await;
}

fn revision(board: &Shown) -> u64 {
    board.frame.as_ref().unwrap().revision
}

#[tokio::test(start_paused = true)]
async fn a_restart_shows_again_every_board_that_is_behind_however_old_and_no_other() {
    let mut game = Game::new().await;
    let current = game.settle(&game.run(&bo(), START).await).await;
    game.settle(&game.run(&ada(), START).await).await;
    let mut behind = game.run(&ada(), ATTACK).await;
    while *behind.flow() != Flow::Running {
        behind = game.run(&ada(), ATTACK).await;
    }
    game.lose_frames();
    for _ in 0..5 {
        game.pass(Duration::from_hours(24)).await;
    }
    game.board(&behind).assert_has("is acting");

    restarted(&mut game).await;

    game.board(&behind).assert_has("Adalind, your turn");
    assert_eq!(revision(&game.board(&current)), revision(&current));
}

#[tokio::test(start_paused = true)]
async fn every_kind_of_ending_is_shown_after_a_restart_as_it_would_have_been_and_then_forgotten() {
    for way in ["flee", "load", "surrender", "decline", "lapse", "moderator"] {
        let mut boards = Vec::new();
        for is_lost in [false, true] {
            let mut game = Game::new().await;
            let board = match way {
                "surrender" => trainer_battle(&game, &ada(), &bo()).await,
                "decline" | "lapse" => game.run(&ada(), challenge(&bo())).await,
                "load" => win_round(&game, &ada()).await,
                _ => game.settle(&game.run(&ada(), START).await).await,
            };
            if is_lost {
                game.lose_frames();
            }
            end(&game, &board, way).await;

            restarted(&mut game).await;

            let last = game.board(&board);
            assert!(matches!(last.flow(), Flow::Ended | Flow::Superseded), "{way}");
            assert_eq!(game.number("SELECT count(*) FROM battles WHERE id = 1").await, 0, "{way}");
            boards.push(last.card);
        }
        assert_eq!(boards[0], boards[1], "{way}");
    }
}

async fn end(game: &Game, board: &Shown, way: &str) {
    match way {
        "flee" => _ = game.type_in(&ada(), "flee").await,
        "load" => {
            game.type_in(&ada(), "save").await;
            game.type_in(&ada(), "load").await;
        }
        "surrender" => {
            let question = game.press(&ada(), board, "Flee").await;
            game.press(&ada(), &question, "").await;
        }
        "decline" => _ = game.press(&bo(), board, "Decline").await,
        "lapse" => game.pass(Duration::from_secs(600)).await,
        _ => _ = game.type_in(&meg(), "admin battle end 1").await,
    }
}

#[tokio::test(start_paused = true)]
async fn an_undelivered_ending_holds_nobody_and_is_shown_without_a_player_erased_meanwhile() {
    let mut game = Game::new().await;
    let board = trainer_battle(&game, &ada(), &bo()).await;
    game.lose_frames();
    end(&game, &board, "surrender").await;
    let kept = "SELECT count(*) FROM battles WHERE id = 1";

    game.press(&bo(), &board, "Flee").await.assert_refused("over");
    assert!(!game.type_in(&meg(), "admin battle list").await.has("Adalind"));
    game.type_in(&bo(), "battle").await.assert_has("Turn 1");
    assert_eq!(game.number(kept).await, 1);

    game.press(&ada(), &game.type_in(&ada(), "data delete").await.card, "").await;
    assert_eq!(game.number("SELECT count(*) FROM seats WHERE battle_id = 1").await, 0);
    restarted(&mut game).await;

    let last = game.board(&board);
    assert!(!last.assert_has("was won or lost in it stands").has("Adalind"));
    assert_eq!(game.number(kept).await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_guest_who_is_erased_is_forgotten_before_the_challenge_shows_its_ending() {
    let game = Game::new().await;
    game.run(&ada(), challenge(&bo())).await;
    assert_eq!(game.number("SELECT count(*) FROM guests").await, 1);
    game.lose_frames();

    game.app.do_job(Job::Erase(bo().account.id)).await.unwrap();

    assert_eq!(game.app.servers_of(bo().account.id).await.unwrap(), []);
}

#[tokio::test(start_paused = true)]
async fn an_ending_that_the_front_end_gave_up_on_is_sent_again_without_a_restart() {
    let game = Game::new().await;
    let board = game.settle(&game.run(&ada(), START).await).await;
    game.lose_frames();
    game.type_in(&ada(), "flee").await;
    game.pass(Duration::from_mins(20)).await;
    game.deliver_frames();
    let wait = |minutes| game.app.show_endings_older_than(Duration::from_mins(minutes));

    wait(30).await.unwrap();
    game.pass(Duration::ZERO).await;
    assert_ne!(*game.board(&board).flow(), Flow::Ended);

    wait(15).await.unwrap();
    game.pass(Duration::ZERO).await;
    assert_eq!(*game.board(&board).flow(), Flow::Ended);
}

#[tokio::test(start_paused = true)]
async fn a_last_board_that_can_never_be_delivered_is_given_up_after_thirty_days() {
    let game = Game::new().await;
    game.run(&ada(), START).await;
    game.lose_frames();
    game.type_in(&ada(), "flee").await;

    for (days, kept) in [(29, 1), (2, 0)] {
        game.pass(Duration::from_hours(days * 24)).await;
        game.app.tidy().await.unwrap();
        assert_eq!(game.number("SELECT count(*) FROM battles").await, kept);
    }
}

#[tokio::test(start_paused = true)]
async fn a_trainer_who_waits_may_move_the_board_once_and_the_rival_gets_their_time_again() {
    let game = Game::new().await;
    let board = trainer_battle(&game, &ada(), &bo()).await;
    game.deliver_boards().await;
    game.press(&ada(), &board, "").await;
    game.pass(Duration::from_secs(80)).await;
    let elsewhere = |channel| Caller { channel: ChannelId(channel), ..ada() };

    let moved = game.type_in(&elsewhere(2), "battle").await;

    assert_eq!(moved.frame.as_ref().unwrap().channel, ChannelId(2));
    assert_eq!(
        game.pings().last().map(|it| (it.call.users[0], it.channel)),
        Some((bo().account.id, ChannelId(1)))
    );
    game.type_in(&elsewhere(3), "battle").await.assert_refused("choos");
    game.deliver_boards().await;
    game.pass(Duration::from_secs(80)).await;
    game.pass(Duration::from_secs(1)).await;
    assert_eq!(
        game.type_in(&bo(), "battle").await.assert_has("Turn 1").frame.as_ref().unwrap().channel,
        ChannelId(1)
    );
}

#[tokio::test(start_paused = true)]
async fn content_that_only_another_version_has_shows_as_unknown_and_is_kept() {
    let game = Game::new().await;
    game.settle(&game.type_in(&ada(), "duel team").await).await;
    game.sql(
        "UPDATE creatures SET species = 'moon-moth', moves = json_set(moves, '$[0]', 'moon-beam')
         WHERE id = 1;
         UPDATE line_ups SET look = json_set(look, '$.name.species', 'moon-moth');
         INSERT INTO items VALUES (1, 'moon-dust', 2);
         INSERT INTO sightings (player_id, species, tamed, golden) VALUES (1, 'moon-moth', 1, 0);
         INSERT INTO badges VALUES (1, 'moon-queen', 0, 0)",
    )
    .await;

    for line in ["creature list", "team show", "bag", "battle"] {
        let shown = game.type_in(&ada(), line).await;
        assert_ne!(shown.assert_has("Unknown").tone, Tone::Refusal, "{line}");
    }
    game.settle(&game.type_in(&ada(), "duel team").await).await.assert_has("the duel");
    game.settle(&game.run(&ada(), START).await).await;
    for line in ["history", "bestiary", "league", "attack", "creature edit Unknown ready:no"] {
        assert_ne!(game.type_in(&ada(), line).await.tone, Tone::Refusal, "{line}");
    }
    let export = game.type_in(&ada(), "data export").await.card.file.unwrap().bytes;
    let export: serde_json::Value = serde_json::from_slice(&export).unwrap();
    for key in ["moon-moth", "moon-beam", "moon-dust", "moon-queen"] {
        assert!(export["player"].to_string().contains(key), "{key}");
    }
}

#[tokio::test(start_paused = true)]
async fn jobs_fall_due_in_order_after_any_downtime_and_a_wrong_clock_delays_none() {
    let mut game = Game::new().await;
    let [soon, later] = [Job::Purge(ServerId(7)), Job::Erase(UserId(7))];
    let due = async |game: &Game| {
        let runtime = &game.app.runtime;
        jobs::due(&mut runtime.store.read().await.unwrap(), runtime.now()).await.unwrap()
    };
    let mut change = game.app.runtime.sessions.change().await.unwrap();
    let now = change.now;
    for (job, hours) in [(later, 2), (soon, 1), (soon, 5)] {
        jobs::add(&mut change, job, now, now + Duration::from_hours(hours)).await.unwrap();
    }
    change.commit().await.unwrap();
    game.sql("INSERT INTO jobs (job, set_at, due_at) VALUES ('{\"newer\":1}', 0, 0)").await;

    game.restart_with_clock_back(A_YEAR).await;
    game.app.tidy().await.unwrap();
    assert_eq!(due(&game).await, []);
    game.restart(Duration::from_hours(3)).await;
    assert_eq!(due(&game).await, [soon, later]);

    game.app.do_jobs().await.unwrap();
    assert_eq!((due(&game).await, game.number("SELECT count(*) FROM jobs").await), (vec![], 1));
}
