//! What a ban does, and what is left of a battle after a ban or a deletion.

use super::*;
use crate::api::arena::Duel;
use crate::api::privacy::{self, Data};
use crate::api::{BattleId, adventure};
use crate::api::{Flow, Tone, creature, player, records};
use crate::app::features::adventure::tests::{PARTY, START, awaited, fight_out, gather};
use crate::app::shared::{PlayerRequest, Request};

/// The two ways in which a moderator removes somebody.
async fn remove(game: &Game, who: &Caller, by_ban: bool) {
    if by_ban {
        game.run(&meg(), ban(who)).await.assert_has("is banned");
    } else {
        let question = game.run(&meg(), delete(who)).await;
        game.press(&meg(), &question, "Delete").await.assert_has("has been deleted");
    }
}

#[tokio::test(start_paused = true)]
async fn a_banned_player_is_refused_all_but_their_data_until_they_are_unbanned() {
    let game = scene().await;
    let banned = game.run(&meg(), ban(&ada())).await;

    game.run(&ada(), START).await.assert_refused("banned you");
    game.run(&ada(), player::Command::About).await.assert_refused("banned you");
    game.send(&ada(), creature::Press::List).await.assert_refused("banned you");
    let manager = Caller { manages_server: true, ..ada() };
    game.run(&ada(), unban(&ada())).await.assert_refused("banned you");
    game.run(&manager, unban(&cy())).await.assert_refused("is not banned");
    assert_eq!(game.suggestions(&ada(), creature::Lookup::Own, "").await, [""; 0]);
    let export = game.run(&ada(), privacy::Command::Data(Data::Export { file: None })).await;
    assert!(export.file.is_some());
    game.run(&abroad(ada()), START).await.assert_has("Round 1");

    game.press(&meg(), &banned, "Unban").await.assert_has("Adalind can play again");
    game.run(&ada(), START).await.assert_has("Round 1");
}

#[tokio::test(start_paused = true)]
async fn a_ban_outlives_erasure_and_keeps_only_the_id() {
    let game = scene().await;
    game.run(&meg(), ban(&ada())).await;
    let question = game.run(&ada(), privacy::Command::Data(Data::Delete)).await;
    game.press(&ada(), &question, "Delete").await.assert_has("because it is banned");

    game.run(&ada(), START).await.assert_refused("banned you");
    let create = Player::Create { player: picked(&ada()), details: Details::default() };
    game.run(&meg(), Command::Player(create)).await.assert_refused("is banned");
    let dump = game.dump().await;
    let traces: Vec<_> =
        dump.lines().filter(|it| it.contains("111001") || it.contains("Ada")).collect();
    assert_eq!(traces, ["bans: 1, 111001, NULL, NULL"]);

    game.run(&meg(), search(None, Some(true))).await.assert_has("#111001 · 🚫 banned");
    let by_id = Player::Unban { player: Person::Typed("#111001".into()) };
    game.run(&meg(), Command::Player(by_id)).await.assert_has("can play again");
    game.run(&ada(), START).await.assert_has("Round 1");
}

#[tokio::test(start_paused = true)]
async fn a_member_can_be_banned_before_playing_but_not_twice_nor_by_themselves() {
    let game = Game::new().await;
    game.run(&meg(), ban(&bo())).await;

    game.run(&bo(), START).await.assert_refused("banned you");
    game.run(&meg(), ban(&bo())).await.assert_refused("is banned");
    game.run(&meg(), unban(&cy())).await.assert_refused("is not banned");
    game.run(&meg(), ban(&meg())).await.assert_refused("cannot ban yourself");
    assert!(!game.dump().await.contains("players: "));
}

#[tokio::test(start_paused = true)]
async fn a_request_that_passed_the_gate_before_a_ban_or_a_deletion_changes_nothing() {
    for by_ban in [true, false] {
        let game = scene().await;
        let request = Request::new(&game.app.runtime, ada()).await.ok().unwrap();
        let entered = PlayerRequest::enter(&request).await.ok().unwrap();
        assert!(entered.change().await.is_ok());

        remove(&game, &ada(), by_ban).await;

        assert!(entered.change().await.is_err());
    }
}

#[tokio::test(start_paused = true)]
async fn a_banned_player_is_not_drawn_as_an_opponent_and_their_words_are_hidden() {
    let game = scene().await;
    let duel = game.settle(&game.run(&bo(), Duel::Team { team: None, against: None }).await).await;
    duel.assert_has("Adalind");
    game.run(&meg(), ban(&ada())).await;

    for duel in
        [Duel::Team { team: None, against: None }, Duel::Solo { creature: None, against: None }]
    {
        game.settle(&game.run(&bo(), duel).await).await.assert_has("vs The House");
    }
    let history = records::Command::History {
        player: None,
        creature: None,
        against: None,
        against_creature: None,
    };
    for shown in [
        game.run(&bo(), history).await,
        game.run(&bo(), records::Command::Ranking { board: None, sort: None, page: None }).await,
        game.run(&bo(), player::Command::Profile { player: Some(picked(&ada())) }).await,
        game.run(&meg(), search(None, None)).await,
        game.run(&meg(), Command::Log).await,
        game.run(&meg(), rename_creature("Re", "Max")).await,
    ] {
        assert!(!shown.has("Adalind") && !shown.has("Rex"), "{}", shown.card);
    }
}

#[tokio::test(start_paused = true)]
async fn allies_play_on_and_their_board_forgets_the_name() {
    for (seed, by_ban) in (1..=6).zip([true, false].into_iter().cycle()) {
        let (game, heroes) = (Game::seeded(seed).await, [ada(), bo(), cy()]);
        let mut board = gather(&game, &heroes).await;
        for _ in 0..seed / 2 {
            let Some(hero) = awaited(&board, &heroes) else { break };
            board = game.settle(&game.press(hero, &board, "").await).await;
        }
        board.assert_has("Adalind");

        remove(&game, &ada(), by_ban).await;

        let shown = game.board(&board);
        assert!(!format!("{:?}", shown.frame).contains("Adalind"), "{}", shown.card);
        let end = fight_out(&game, &heroes[1..], &board).await;
        assert!(end.has("You won the round!") || end.has("Game Over"), "{}", end.card);
        assert!(!game.send(&bo(), adventure::Press::LogPage(BattleId(1), 1)).await.has("Adalind"));
    }
}

#[tokio::test(start_paused = true)]
async fn a_party_also_forgets_somebody_who_had_fled_and_an_empty_lobby_closes() {
    let game = Game::new().await;
    let board = gather(&game, &[ada(), bo()]).await;
    game.type_in(&ada(), "flee").await;
    game.board(&board).assert_has("Adalind");
    let elsewhere = Caller { channel: crate::api::ChannelId(2), ..ada() };
    let lobby = game.run(&elsewhere, PARTY).await;

    remove(&game, &ada(), false).await;

    assert!(!game.board(&board).assert_has("Someone").has("Adalind"));
    assert_eq!(*game.board(&lobby).flow(), Flow::Ended);
    assert!(!game.board(&lobby).has("Adalind"));
}

#[tokio::test(start_paused = true)]
async fn a_rival_is_freed_and_the_battle_counts_for_nobody() {
    for by_ban in [true, false] {
        let game = Game::new().await;
        enrol(&game, &[ada(), bo(), cy()]).await;
        let open = game.run(&cy(), challenge(&ada())).await;
        let board = trainer_battle(&game, &ada(), &bo()).await;

        remove(&game, &ada(), by_ban).await;

        for last in [game.board(&board), game.board(&open)] {
            assert!(!last.assert_has("counts for nobody").has("Adalind"));
        }
        assert!(!game.dump().await.contains("fights: "));
        assert_ne!(trainer_battle(&game, &bo(), &cy()).await.tone, Tone::Refusal);
    }
}

#[tokio::test(start_paused = true)]
async fn a_banned_account_that_never_played_cannot_be_challenged() {
    let game = Game::new().await;
    game.run(&meg(), ban(&bo())).await;

    game.run(&ada(), challenge(&bo())).await.assert_refused("cannot be challenged");
}
