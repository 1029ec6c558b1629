use super::*;
use crate::content::{Entry, Key, Leader};
use crate::store::{bestiary, creatures};

async fn win(game: &Game, board: &Shown) -> Shown {
    exhaust(game, Side::Away).await;
    // The champion's creatures are dangerous even on their last HP.
    game.sql("UPDATE battles SET snapshot = json_set(snapshot, '$.battle.field.home.members[0].hp', 100000)").await;
    play_out(game, board).await
}

/// How many of a leader's prize Ada has, and her coins.
async fn winnings(game: &Game, leader: Key<Leader>) -> (usize, i64) {
    let player = game.player(&ada()).await;
    let mut conn = game.app.runtime.store.read().await.unwrap();
    let owned = creatures::of_player(&mut conn, player.id).await.unwrap();
    let prizes = owned.iter().filter(|it| it.species == Some(leader.prize)).count();
    let badges = "SELECT coalesce(sum(amount), 0) FROM ledger WHERE reason = 'badge'";
    (prizes, game.number(badges).await)
}

fn first() -> Key<Leader> {
    Leader::all().next().unwrap()
}

#[tokio::test(start_paused = true)]
async fn the_leaders_are_beaten_in_order_each_for_a_badge_coins_and_a_prize() {
    let game = Game::new().await;
    let mut screen = game.run(&ada(), Command::League).await;
    screen.assert_has("0 of 6 badges");

    for (leader, coins) in Leader::all().zip([50, 150, 300, 500, 750, 1050]) {
        if let Some(later) = Leader::all().find(|&it| it > leader) {
            game.send(&ada(), Press::Leader(later)).await.assert_refused("will not battle you yet");
        }
        if leader.level > 1 {
            game.press(&ada(), &screen, "Challenge").await.assert_refused("yours is level 1");
            game.sql("UPDATE players SET exp = 400000").await;
        }
        let won = win(&game, &game.press(&ada(), &screen, "Challenge").await).await;
        screen = game.press(&ada(), &won, "Prize").await;

        screen.assert_has("Prize: ").assert_has("[Name it]");
        assert_eq!(winnings(&game, leader).await, (1, coins));
        let player = game.player(&ada()).await.id;
        let seen = bestiary::pages(&mut game.app.runtime.store.read().await.unwrap(), player).await;
        assert!(seen.unwrap()[&leader.prize].tamed);
    }

    screen.assert_has("You are the champion");
    game.send(&ada(), Press::League).await.assert_has("6 of 6").assert_has("the champion");
}

#[tokio::test(start_paused = true)]
async fn only_a_victory_pays_and_only_the_first() {
    let game = Game::new().await;
    let lost = surrender(&game, &ada(), &game.send(&ada(), Press::Leader(first())).await).await;
    assert_eq!(winnings(&game, first()).await, (0, 0));

    let won = win(&game, &game.press(&ada(), &lost, "Rematch").await).await;
    let again = win(&game, &game.send(&ada(), Press::Leader(first())).await).await;

    assert!(won.has("Tide Badge") && !again.assert_has("Victory").has("Tide Badge"));
    game.send(&ada(), Press::Claim).await;
    assert_eq!(winnings(&game, first()).await, (1, 50));
}

#[tokio::test(start_paused = true)]
async fn a_rematch_keeps_to_the_leagues_order_and_levels() {
    let game = Game::new().await;
    let champion = Leader::all().last().unwrap();
    game.run(&ada(), Command::League).await;
    game.sql("UPDATE players SET exp = 400000").await;
    for leader in Leader::all().filter(|&it| it < champion) {
        let leader = leader.as_str();
        game.sql(&format!("INSERT INTO badges VALUES (1, '{leader}', 0, 0)")).await;
    }
    let lost = surrender(&game, &ada(), &game.send(&ada(), Press::Leader(champion)).await).await;

    game.sql("UPDATE players SET exp = 0").await;
    game.press(&ada(), &lost, "Rematch").await.assert_refused("yours is level 1");

    game.sql("UPDATE players SET exp = 400000; DELETE FROM badges").await;
    game.press(&ada(), &lost, "Rematch").await.assert_refused("will not battle you yet");
}

#[tokio::test(start_paused = true)]
async fn a_prize_waits_for_room_in_a_full_collection() {
    let game = Game::new().await;
    let board = game.send(&ada(), Press::Leader(first())).await;
    game.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 240)
         INSERT INTO creatures (server_id, player_id, name, folded_name, element, habitat, hp,
                                attack, defence, ability, moves)
         SELECT 1, 1, 'Extra ' || i, 'extra ' || i, element, habitat, hp, attack, defence, ability,
                moves
         FROM n, creatures WHERE id = 1",
    )
    .await;

    let won = win(&game, &board).await;
    game.press(&ada(), &won, "Prize").await.assert_has("waits until you have room");
    let league = game.run(&ada(), Command::League).await;
    game.press(&ada(), &league, "Claim").await.assert_refused("no room");
    assert_eq!(winnings(&game, first()).await, (0, 50));

    game.sql("DELETE FROM creatures WHERE name IN ('Extra 1', 'Extra 2')").await;
    game.press(&ada(), &league, "Claim").await.assert_has("joins your creatures");
    game.press(&ada(), &league, "Claim").await;
    assert_eq!(winnings(&game, first()).await, (1, 50));
}
