//! What a player has of their own: starters, a partner, and prizes to show.

use std::collections::BTreeSet;
use std::path::Path;

use super::{ada, bo, choose_partner, first_victory, notice, tap};
use crate::api::{Caller, Card, Language, Person, Scene, Upload, admin, home};
use crate::app::features::adventure::tests::START;
use crate::app::rigs::harness::{Game, Shown, member};
use crate::app::shared::creatures::collection::adopt;
use crate::picture::Cell;

fn scene(card: &Card) -> &Scene {
    &card.scene.as_ref().unwrap_or_else(|| panic!("no picture on:\n{card}")).0
}

#[tokio::test(start_paused = true)]
async fn newcomers_differ_in_their_starters_their_order_and_their_motto() {
    let game = Game::with_draws().await;
    let (mut teams, mut mottos) = (BTreeSet::new(), BTreeSet::new());

    for number in 1..=6 {
        let newcomer = member(number, "Newcomer");
        game.type_in(&newcomer, "creature list").await.assert_has("(10 of");
        teams.insert(game.type_in(&newcomer, "team show").await.to_string());
        mottos.insert(game.type_in(&newcomer, "profile").await.body[0].to_string());
    }

    assert_eq!(teams.len(), 6);
    assert!(mottos.len() >= 3, "{mottos:?}");
}

#[tokio::test(start_paused = true)]
async fn a_partner_is_chosen_once_after_the_first_victory_and_joins_the_run() {
    let (game, ada) = (Game::new().await, ada());
    game.send(&ada, home::Press::Partners).await.assert_refused("after your first won round");
    let fork = first_victory(&game, &ada).await;

    let offer = tap(&game, &ada, &["Choose a partner"]).await;
    let chosen = game.press(&ada, &offer, "").await;
    game.submit(&ada, &game.press(&ada, &chosen, "Name it").await, "Buddy").await;

    assert!(matches!(scene(&offer), Scene::Choice(three) if three.len() == 3));
    game.send(&ada, offer.presses().nth(1).unwrap().2.clone())
        .await
        .assert_refused("chosen already");
    tap(&game, &ada, &[]).await.assert_has("Buddy");
    let next = game.press(&ada, &game.board(&fork), "Next round").await;
    game.settle(&next).await.assert_has("[Buddy]");
}

#[tokio::test(start_paused = true)]
async fn a_player_from_an_earlier_release_is_offered_a_partner_once_and_keeps_their_motto() {
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0/game.sqlite");
    let game = Game::copy_of(&old).await;

    notice(&game.type_in(&ada(), "bag").await, "Choose a partner");

    assert!(game.type_in(&ada(), "bag").await.notices.is_empty());
    choose_partner(&game, &ada()).await.assert_has("It is your partner");
    game.type_in(&bo(), "profile").await.assert_has("Fortune favours the wild.");
}

/// Throws snares at a golden creature until one holds. Returns the board before, and that throw.
async fn tame_golden(game: &Game, hero: &Caller) -> (Shown, Shown) {
    game.type_in(hero, "bag").await;
    game.sql("DELETE FROM creatures").await;
    let board = game.settle(&game.run(hero, START).await).await;
    let foe = "$.stage.run.run.round.foes[0]";
    for _ in 0..30 {
        game.sql(&format!(
            "UPDATE items SET count = 3;
             UPDATE battles SET snapshot = json_set(snapshot, '{foe}.fighter.hp', 1, '{foe}.golden', json('true'),
                                                    '$.stage.run.run.round.heroes[0].fighter.hp', 999)"
        ))
        .await;
        let before = game.run(hero, START).await;
        let throw = game.type_in(hero, "tame 1").await;
        if game.number("SELECT count(*) FROM creatures").await > 0 {
            return (before, throw);
        }
        game.settle(&board).await;
    }
    panic!("no snare held")
}

#[tokio::test(start_paused = true)]
async fn a_tame_says_beforehand_that_it_is_new_and_gets_a_picture_to_name_and_share_that_waits_in_mid_fight()
 {
    let (game, ada) = (Game::new().await, ada());

    let (before, throw) = tame_golden(&game, &ada).await;

    before.assert_has("% (new)");
    assert!(throw.has("Round 1") && throw.notices.is_empty());
    let later = game.type_in(&ada, "bag").await;
    let card = notice(&later, "A new species");
    assert!(matches!(scene(card), Scene::Tamed { figure, .. } if figure.golden));
    game.submit(&ada, &game.press(&ada, card, "Name it").await, "Nugget").await;
    let shared = game.press(&ada, card, "Share").await;
    assert!(shared.assert_has("A golden Nugget joins Ada").public);
    game.press(&bo(), card, "Share").await.assert_refused("not yours");
    assert!(game.type_in(&ada, "bag").await.notices.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_starter_is_the_players_own_in_the_bestiary_and_what_is_missing_is_a_shadow() {
    let (game, ada) = (Game::new().await, ada());

    let overview = game.type_in(&ada, "bestiary").await;

    let Scene::Grid(cells) = scene(&overview) else { panic!("{}", overview.card) };
    let count = |fits: fn(&Cell) -> bool| cells.iter().filter(|it| fits(it)).count();
    assert_eq!(count(|it| matches!(it, Cell::Owned(_))), 10);
    assert_eq!(count(|it| matches!(it, Cell::Missing(_))), cells.len() - 10);
    game.press(&ada, &overview, "Water").await.assert_has("Puddle Frog 🐾 yours");
    game.type_in(&ada, "bestiary puddle frog").await.assert_has("yours, but not yet tamed");
}

#[tokio::test(start_paused = true)]
async fn what_is_shared_is_public_and_drawn_and_tells_no_line_up() {
    let (game, ada) = (Game::new().await, ada());

    for screen in ["Profile", "Bestiary", "Creatures"] {
        let shared = tap(&game, &ada, &[screen, "Share"]).await;
        assert!(
            shared.public && shared.scene.is_some() && shared.has("Ada") && !shared.has("🚩"),
            "{screen}"
        );
    }
    game.sql("UPDATE players SET season_rounds_won = 1").await;
    let ranking = tap(&game, &ada, &["Ranking", "Share"]).await;
    assert!(ranking.public && !ranking.has("Your place") && !ranking.has("👈"));
}

#[tokio::test(start_paused = true)]
async fn a_banned_players_partner_is_shown_without_their_words() {
    let (game, moderator) = (Game::new().await, Caller { manages_server: true, ..bo() });
    first_victory(&game, &ada()).await;
    let chosen = choose_partner(&game, &ada()).await;
    game.submit(&ada(), &game.press(&ada(), &chosen, "Name it").await, "Rude").await;
    game.type_in(&moderator, "profile #1").await.assert_has("Rude");

    game.type_in(&moderator, "admin player ban Ada").await;

    assert!(!game.type_in(&moderator, "profile #1").await.has("Rude"));
    assert!(game.type_in(&ada(), "home").await.rows.is_empty());
}

#[tokio::test(start_paused = true)]
async fn an_export_carries_partner_goals_motto_and_privacy_and_pays_no_goal_again() {
    let (game, moderator) =
        (Game::new().await, Caller { manages_server: true, ..member(9, "Meg") });
    first_victory(&game, &ada()).await;
    choose_partner(&game, &ada()).await;
    game.type_in(&ada(), "start private:yes").await;
    let file = Upload::Bytes(game.type_in(&ada(), "data export").await.card.file.unwrap().bytes);

    let player = Person::Picked(bo().account);
    game.run(
        &moderator,
        admin::Command::Player(admin::Player::Import { player, file, replace: Some(true) }),
    )
    .await;

    let [original, copy] = [game.player(&ada()).await, game.player(&bo()).await];
    assert_eq!(
        (copy.stock_motto, copy.private_runs, copy.coins),
        (original.stock_motto, Some(true), original.coins)
    );
    assert_eq!(tap(&game, &bo(), &[]).await.body, tap(&game, &ada(), &[]).await.body);
    game.send(&bo(), home::Press::Partners).await.assert_refused("chosen already");
}

#[tokio::test(start_paused = true)]
async fn an_export_from_an_earlier_release_is_offered_a_partner() {
    let (game, moderator) =
        (Game::new().await, Caller { manages_server: true, ..member(9, "Meg") });
    let file =
        Upload::Bytes(include_bytes!("../../../../../tests/fixtures/0.1.0/export.json").into());
    let player = Person::Picked(bo().account);

    game.run(
        &moderator,
        admin::Command::Player(admin::Player::Import { player, file, replace: Some(true) }),
    )
    .await;

    notice(&game.type_in(&bo(), "bag").await, "Choose a partner");
}

#[tokio::test(start_paused = true)]
async fn a_second_of_a_species_is_numbered_in_the_language_of_its_tamers_board() {
    let (game, ada) = (Game::new().await, Caller { locale: Some(Language::Es), ..ada() });
    game.run(&ada, START).await;
    let owner = game.player(&ada).await;

    let mut change = game.app.runtime.sessions.change().await.unwrap();
    let second = adopt(&mut change, &owner, "volt-bee".parse().unwrap(), false).await.unwrap();

    assert_eq!(second.name.as_deref(), Some("Abeja Voltaica 2"));
}
