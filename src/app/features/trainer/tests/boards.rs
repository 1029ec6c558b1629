use super::*;
use crate::api::ServerId;
use crate::app::BEAT;

#[tokio::test(start_paused = true)]
async fn each_side_has_four_moves_and_a_menu_within_five_rows() {
    let game = Game::new().await;
    let board = opening(&game).await;

    let owners: Vec<_> = board.rows.iter().map(|row| row.owner.map(|user| user.0)).collect();
    assert_eq!(owners, [Some(1), Some(1), Some(2), Some(2), None]);
    assert_eq!([1, 2].map(|user| choices(&board, UserId(user)).len()), [4 + 5; 2]);
}

#[test]
fn the_longest_control_fits_in_discord() {
    let press = Press::Choose(BattleId(u64::MAX), 9999, Side::Home, Choice::Switch(5));

    assert!(serde_json::json!(crate::api::Press::from(press)).to_string().len() < 96);
}

#[tokio::test(start_paused = true)]
async fn all_that_is_sent_is_the_same_whatever_was_chosen_in_secret() {
    let mut seen = Vec::new();
    for pick in [0, 3, 4, 8] {
        let game = Game::new().await;
        let board = opening(&game).await;
        let after = game.send(&ada(), choices(&board, UserId(1))[pick]).await;
        after.assert_has("Ada ✅").assert_has("Bo 👉");

        let teams = game.press(&bo(), &after, "Teams").await;
        let log = game.press(&bo(), &after, "Log").await;
        let moved = game.run(&elsewhere(bo()), battle(&ada())).await;
        seen.push(format!("{after:?} {teams:?} {log:?} {moved:?}"));
    }
    assert!(seen.iter().all(|it| *it == seen[0]));
}

#[tokio::test(start_paused = true)]
async fn one_choice_leaves_the_rivals_controls_working_and_the_second_plays_the_turn() {
    let game = Game::new().await;
    let board = opening(&game).await;
    let [adas, bos] = [1, 2].map(|user| choices(&board, UserId(user)));

    game.send(&ada(), adas[4]).await;
    game.send(&ada(), adas[0]).await.assert_refused("your choice stands");
    game.send(&bo(), bos[0]).await.assert_has("Turn 2").assert_has("🔵🦊 comes in");

    game.send(&bo(), bos[0]).await.assert_refused("moved on");
}

#[tokio::test(start_paused = true)]
async fn a_spectator_may_look_but_nobody_presses_for_another() {
    let game = Game::new().await;
    let board = opening(&game).await;
    let (adas, abroad) = (choices(&board, UserId(1))[0], Caller { server: ServerId(2), ..ada() });
    assert!(!game.press(&cy(), &board, "Teams").await.assert_has("🔵 Ada").public);
    game.send(&abroad, Press::Teams(id(&board))).await.assert_refused("is over");
    let before = game.dump().await;

    for press in [adas, Press::Flee(id(&board)), Press::Surrender(id(&board))] {
        game.send(&cy(), press).await.assert_refused("somebody else's battle");
        game.send(&abroad, press).await.assert_refused("is over");
    }
    game.send(&bo(), adas).await.assert_refused("your rival's controls");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn the_command_brings_a_battle_to_its_channel() {
    let game = Game::new().await;
    let board = opening(&game).await;

    let moved = game.run(&elsewhere(ada()), computer(Difficulty::Hard)).await;

    assert_eq!((id(&moved), moved.frame.as_ref().unwrap().channel), (id(&board), ChannelId(2)));
    let back = choose(&game, &bo(), &board).await;
    assert_eq!(back.assert_has("Bo ✅").frame.as_ref().unwrap().channel, ChannelId(1));
}

#[tokio::test(start_paused = true)]
async fn a_side_that_has_chosen_has_no_controls_and_takes_the_board_from_its_rival_only_once() {
    let game = Game::new().await;
    let board = choose(&game, &ada(), &opening(&game).await).await;
    assert_eq!((choices(&board, UserId(1)), board.rows.len()), (vec![], 5));
    game.send(&elsewhere(ada()), Press::Resume).await;
    let before = game.dump().await;

    game.send(&ada(), Press::Resume).await.assert_refused("rival has yet to choose");

    assert_eq!(game.dump().await, before);
    assert_eq!(id(&game.send(&elsewhere(ada()), Press::Resume).await), id(&board));
}

#[tokio::test(start_paused = true)]
async fn a_side_moves_the_board_once_a_choice_and_can_always_choose() {
    let game = Game::new().await;
    let board = opening(&game).await;
    let hidden = Caller { channel: ChannelId(3), ..ada() };
    game.send(&elsewhere(bo()), Press::Resume).await;
    game.send(&hidden, Press::Resume).await;
    choose(&game, &hidden, &board).await;

    let refusal = game.send(&bo(), Press::Resume).await;
    refusal.assert_refused("moved the board once");
    let played = game.send(&bo(), choices(&refusal, UserId(2))[0]).await;

    assert_eq!(played.assert_has("⚔️ Turn 2").frame.as_ref().unwrap().channel, ChannelId(1));
    assert_eq!(id(&game.send(&elsewhere(bo()), Press::Resume).await), id(&board));
}

#[tokio::test(start_paused = true)]
async fn editing_or_deleting_a_team_in_mid_battle_changes_nothing() {
    let mut endings = Vec::new();
    for meddling in [
        "SELECT 1",
        "UPDATE creatures SET name = 'Changed ' || id, hp = 300, attack = 0, weapon = 'sword'",
        "DELETE FROM teams; DELETE FROM creatures",
    ] {
        let game = Game::new().await;
        let board = opening(&game).await;
        game.sql(meddling).await;
        endings.push(play_out(&game, &board).await.card);
    }
    assert!(endings.iter().all(|it| *it == endings[0]));
}

#[tokio::test(start_paused = true)]
async fn the_computer_takes_a_second_and_a_person_all_the_time_they_like() {
    let game = Game::new().await;
    let board = game.send(&ada(), Press::Quick).await;
    game.pass(seconds(7 * 24 * 60 * 60)).await;

    let chosen = choose(&game, &ada(), &board).await;
    assert_eq!(*chosen.assert_has("💭").flow(), Flow::Running);
    game.pass(BEAT - Duration::from_millis(1)).await;
    game.board(&board).assert_has("⚔️ Turn 1");
    game.pass(Duration::from_millis(1)).await;

    game.board(&board).assert_has("⚔️ Turn 2");
    assert!(game.pings().is_empty());
}

#[tokio::test(start_paused = true)]
async fn the_computer_chooses_after_a_restart() {
    let mut game = Game::new().await;
    let board = game.run(&ada(), computer(Difficulty::Hard)).await;
    choose(&game, &ada(), &board).await;

    game.restart(seconds(60)).await;

    game.settle(&board).await.assert_has("⚔️ Turn 2");
}

#[tokio::test(start_paused = true)]
async fn a_trainer_whose_creature_faints_sends_out_the_next_while_the_rival_waits() {
    let game = Game::new().await;
    let board = opening(&game).await;
    exhaust(&game, Side::Away).await;
    while !game.board(&board).has("fainted!") {
        choose(&game, &ada(), &board).await;
        choose(&game, &bo(), &board).await;
    }

    let waiting = game.board(&board);
    assert_eq!(
        *waiting.assert_has("Ada ⏳").assert_has("Bo 👉").flow(),
        Flow::Waiting(vec![UserId(2)])
    );
    let Press::Choose(id, prompt, ..) = choices(&waiting, UserId(2))[0] else { panic!() };
    let early = Press::Choose(id, prompt, Side::Home, Choice::Move(0));
    game.send(&ada(), early).await.assert_refused("Your rival is sending out");
    choose(&game, &bo(), &board).await.assert_has("🔴🦊 comes in").assert_has("💀🦊👾🐢🐝🦉");
}

#[tokio::test(start_paused = true)]
async fn a_players_words_are_hidden_by_a_ban_and_go_when_they_are_erased() {
    let game = Game::new().await;
    game.run(&bo(), Command::League).await;
    game.sql("UPDATE creatures SET name = 'Rude ' || id").await;
    let board = opening(&game).await;
    board.assert_has("Rude");

    game.sql("UPDATE players SET banned = 1 WHERE alias = 'Bo'").await;
    assert!(!choose(&game, &ada(), &board).await.has("Rude"));
    game.sql("DELETE FROM players WHERE alias = 'Bo'").await;
    assert!(!game.dump().await.contains("Rude"));

    game.send(&ada(), Press::Resume).await.assert_has("counts for nobody");
    assert!(is_free(&game, &ada()).await);
}

#[tokio::test(start_paused = true)]
async fn an_adventures_command_in_a_trainer_battle_points_to_its_board() {
    let (game, ada) = (Game::new().await, crate::app::rigs::harness::member(1, "Ada"));
    let board = game.type_in(&ada, "battle").await;

    for line in ["flee", "attack"] {
        let refusal = game.type_in(&ada, line).await;

        refusal.assert_refused("is played with the buttons on its board");
        assert_eq!(game.press(&ada, &refusal, "").await.card, board.card);
    }
}
