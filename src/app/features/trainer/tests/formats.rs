//! Drafts, lent teams, open challenges and friendlies.

use super::*;

async fn draft(game: &Game) -> Shown {
    game.type_in(&bo(), "bag").await;
    let challenge = game.type_in(&ada(), "battle Bo format:draft").await;
    game.press(&bo(), challenge.assert_has("draft"), "Accept").await
}

/// Who is to pick, and who is not.
fn turn(board: &Shown) -> [Caller; 2] {
    if *board.flow() == Flow::Waiting(vec![ada().account.id]) {
        [ada(), bo()]
    } else {
        [bo(), ada()]
    }
}

#[tokio::test(start_paused = true)]
async fn a_draft_becomes_a_rated_battle_of_the_twelve_picks_across_restarts() {
    let mut game = Game::new().await;
    let mut board = draft(&game).await;

    for pick in 0..12 {
        board.assert_has("Draft");
        if pick % 5 == 0 {
            game.restart(seconds(600)).await;
            game.pass(Duration::ZERO).await;
        }
        board = game.press(&turn(&board)[0], &board, "").await;
    }

    board.assert_has("Turn 1").assert_has("Rated");
    assert_eq!(
        game.number("SELECT count(*) FROM battle_creatures WHERE creature_id IS NULL").await,
        12
    );
    let last = surrender(&game, &bo(), &board).await;
    assert_eq!(record(&game, &ada()).await, (1, 0, 1016));
    game.press(&ada(), &last, "Rematch").await.assert_has("A challenge: draft");
}

#[tokio::test(start_paused = true)]
async fn a_pick_out_of_turn_twice_or_by_a_spectator_changes_nothing() {
    let game = Game::new().await;
    game.type_in(&cy(), "bag").await;
    let board = draft(&game).await;
    let [first, second] = turn(&board);
    game.press(&first, &board, "1").await;
    let before = game.dump().await;

    game.press(&first, &board, "2").await.assert_refused("your rival's pick");
    game.press(&second, &board, "1").await.assert_refused("has been taken");
    game.press(&cy(), &board, "2").await.assert_refused("somebody else's");
    game.type_in(&cy(), "battle Ada").await.assert_refused("in another battle");

    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn the_clock_picks_for_a_trainer_and_their_third_lapse_forfeits() {
    let game = Game::new().await;
    let board = draft(&game).await;
    let [absent, present] = turn(&board);

    while *game.board(&board).flow() != Flow::Ended {
        let now = game.board(&board);
        if turn(&now)[0].account == present.account {
            game.press(&present, &now, "").await;
            continue;
        }
        deliver(&game, &now).await;
        game.pass(seconds(30)).await;
        game.pass(seconds(60)).await;
    }

    assert_eq!(mentioned(&game), [absent.account.id.0; 3]);
    game.board(&board).assert_has("ran out of time too often");
    assert_eq!(record(&game, &present).await.0, 1);
}

#[tokio::test(start_paused = true)]
async fn the_computer_drafts_too_and_a_team_that_rests_does_not_matter() {
    let game = Game::new().await;
    game.type_in(&ada(), "creature edit ember fox ready:no").await;

    let board = game.type_in(&ada(), "battle format:draft").await;
    for _ in 0..6 {
        game.press(&ada(), game.settle(&board).await.assert_has("Ada picks"), "").await;
    }

    game.settle(&board).await.assert_has("Turn 1");
    play_out(&game, &board).await.assert_has("Friendly");
    assert_eq!(game.number("SELECT sum(wins + losses + draws) FROM creatures").await, 0);
}

#[tokio::test(start_paused = true)]
async fn an_open_challenge_goes_to_whoever_accepts_first() {
    let game = Game::new().await;
    let challenge = game.type_in(&ada(), "battle format:random open:yes").await;
    assert!(challenge.call.is_none());

    game.press(&ada(), &challenge, "Accept").await.assert_refused("your own");
    game.send(&bo(), Press::Decline(id(&challenge))).await.assert_refused("somebody else");
    game.press(&cy(), &challenge, "Accept").await.assert_has("🔴 Cy").assert_has("Turn 1");

    game.press(&bo(), &challenge, "Accept").await.assert_refused("no longer open");
    assert_eq!(game.number("SELECT count(creature_id) FROM battle_creatures").await, 0);
}

#[tokio::test(start_paused = true)]
async fn options_that_contradict_each_other_are_refused() {
    let game = Game::new().await;
    game.type_in(&bo(), "bag").await;

    for (options, why) in [
        ("Bo open:yes", "is for anybody"),
        ("open:yes difficulty:hard", "Only the computer has"),
        ("Bo rival_team:Starters", "Only the computer can"),
        ("format:draft team:Starters", "lends both teams"),
        ("format:random rival_team:Starters", "lends both teams"),
    ] {
        game.type_in(&ada(), &format!("battle {options}")).await.assert_refused(why);
    }
}

#[tokio::test(start_paused = true)]
async fn the_computer_plays_a_team_of_ones_own_which_its_corner_does_not_keep() {
    let game = Game::new().await;
    game.type_in(&ada(), "creature create Rex").await;
    game.type_in(&ada(), "team create Pack first:Rex").await;

    let board = game.type_in(&ada(), "battle rival_team:Pack").await;
    let last = surrender(&game, &ada(), board.assert_has("Rex").assert_has("Friendly")).await;
    game.press(&ada(), &last, "Rematch").await.assert_has("Rex");

    let question = game.type_in(&ada(), "data delete").await;
    game.press(&ada(), &question, "Delete").await;
    let dump = game.dump().await;
    assert!(!dump.contains("Rex") && !dump.contains("Pack"));
}

#[tokio::test(start_paused = true)]
async fn a_double_fields_the_last_team_fought_with_and_its_player_only_hears_of_it() {
    let game = Game::new().await;
    game.settle(&game.type_in(&bo(), "duel team").await).await;
    game.type_in(&bo(), "creature create Secret").await;
    game.type_in(&bo(), "team remove puddle frog").await;
    game.type_in(&bo(), "team add Secret position:1").await;
    let challenge = game.run(&ada(), battle(&bo())).await;

    let board = game.press(&ada(), &challenge, "Fight their double").await;
    assert_eq!(id(&board), id(&challenge));
    assert!(board.has("Bo's double") && !game.press(&ada(), &board, "Teams").await.has("Secret"));
    game.press(&bo(), &board, "Flee").await.assert_refused("somebody else's");
    let last = play_out(&game, &board).await;

    assert_eq!(record(&game, &bo()).await, UNTRIED);
    let news = game.type_in(&bo(), "bag").await.notices;
    assert!(news.iter().any(|it| it.to_string().contains("While you were away")));
    let again = game.press(&ada(), &last, "Rematch").await;
    again.assert_has("Bo's double");
    assert!(is_free(&game, &bo()).await);
    let question = game.type_in(&bo(), "data delete").await;
    game.press(&bo(), &question, "Delete").await;
    game.board(&again).assert_has("counts for nobody");
}

#[tokio::test(start_paused = true)]
async fn a_leader_shows_their_team_and_a_champion_meets_a_harder_one() {
    let game = Game::new().await;
    let scout = async || {
        game.press(&ada(), &game.type_in(&ada(), "league").await.card, "Team of Marina").await
    };
    assert!(!scout().await.assert_has("Puddle Frog").has("Pyre Dragon"));

    for leader in <crate::content::Leader as crate::content::Entry>::all() {
        game.sql(&format!("INSERT INTO badges VALUES (1, '{leader:?}', 0, 0)")).await;
    }

    let team = scout().await;
    game.press(&ada(), team.assert_has("Pyre Dragon"), "Challenge").await.assert_has("Pyre Dragon");
}

#[tokio::test(start_paused = true)]
async fn a_friend_who_has_never_fought_gives_no_secret_team_away() {
    let game = Game::new().await;
    for line in ["creature create Secret", "team remove puddle frog", "team add Secret position:1"]
    {
        game.type_in(&bo(), line).await;
    }

    assert_eq!(game.type_in(&ada(), "duel team against:Bo").await.tone, Tone::Refusal);
    let challenge = game.run(&ada(), battle(&bo())).await;
    let board = game.press(&ada(), &challenge, "Fight their double").await;

    assert!(!game.press(&ada(), board.assert_has("Bo's double"), "Teams").await.has("Secret"));
    assert_eq!(game.number("SELECT count(creature_id) FROM battle_creatures").await, 6);
}
