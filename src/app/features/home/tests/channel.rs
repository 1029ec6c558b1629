//! Who sees a board, and in which language.

use std::time::Duration;

use super::{ada, bo, first_victory, tap};
use crate::api::{Budget, Caller, Language};
use crate::app::features::adventure::tests::attack_on;
use crate::app::rigs::harness::{Game, member};

fn speaking(language: Language, caller: Caller) -> Caller {
    Caller { locale: Some(language), ..caller }
}

fn moderator() -> Caller {
    Caller { manages_server: true, ..member(9, "Meg") }
}

#[tokio::test(start_paused = true)]
async fn a_private_run_is_remembered_and_a_moderator_sets_only_the_default() {
    let mut game = Game::new().await;
    assert!(game.type_in(&ada(), "start").await.public);

    assert!(!game.type_in(&ada(), "start private:yes").await.public);
    game.type_in(&ada(), "flee").await;
    game.restart(Duration::ZERO).await;
    assert!(!game.settle(&game.type_in(&ada(), "start").await).await.public);

    game.type_in(&moderator(), "admin settings private_runs:yes").await;
    assert!(game.type_in(&ada(), "start private:no").await.public);
    assert!(!game.type_in(&bo(), "start").await.public);
    assert!(game.type_in(&bo(), "start party").await.public);
    game.type_in(&ada(), "start party private:yes").await.assert_refused("cannot be private");
}

#[tokio::test(start_paused = true)]
async fn a_button_that_brings_a_board_back_chooses_no_path() {
    let (game, ada) = (Game::new().await, ada());
    first_victory(&game, &ada).await;

    tap(&game, &ada, &["Adventure", "Solo"]).await.assert_has("You won the round!");
    game.type_in(&ada, "start").await.assert_has("Round 2");
}

#[tokio::test(start_paused = true)]
async fn a_solo_board_is_in_its_players_language_whatever_the_servers_is() {
    let (game, spanish) = (Game::new().await, speaking(Language::Es, ada()));
    game.type_in(&moderator(), "admin settings language:en").await;

    let board = game.settle(&game.type_in(&spanish, "start").await).await;
    board.assert_has("Ronda 1");
    game.type_in(&spanish, "battle").await.assert_has("Turno 1");

    game.type_in(&spanish, "settings language:catalan").await;
    let moved = game.send(&spanish, attack_on(&board).unwrap()).await;
    game.settle(&moved).await.assert_has("[Més]");
}

#[tokio::test(start_paused = true)]
async fn a_shared_board_follows_a_moderator_then_discord_then_whoever_began_it() {
    let game = Game::new().await;
    let (catalan, english) = (speaking(Language::Ca, ada()), bo());
    let lobby = game.type_in(&catalan, "start party").await;
    game.press(&english, &lobby, "").await.assert_has("S'està formant una colla");

    let on_spanish_server = Caller { server_locale: Some(Language::Es), ..english };
    game.type_in(&on_spanish_server, "battle Ada").await.assert_has("[Aceptar]");

    game.type_in(&moderator(), "admin settings language:en").await;
    game.type_in(&catalan, "start party").await.assert_has("A party is gathering");
    game.type_in(&moderator(), "admin settings language:automatic").await;
    game.type_in(&catalan, "duel solo").await.assert_has("[Resultat]");
}

#[tokio::test(start_paused = true)]
async fn a_finished_duel_shrinks_to_its_result_and_its_replay_is_private() {
    let game = Game::new().await;

    let result = game.settle(&game.type_in(&ada(), "duel team").await).await;
    let replay = game.press(&speaking(Language::Es, bo()), &result, "Replay").await;

    assert!(result.budget == Budget::Result && result.scene.is_none() && result.has("[Home]"));
    assert!(!replay.assert_has("[Resultado]").public);
    assert!(!game.press(&bo(), &replay, "Resultado").await.public);
}
