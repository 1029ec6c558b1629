use super::*;
use crate::api::creature::{Armour, Control, Lookup, Press, Sort, Weapon};
use crate::api::{CreatureId, ServerId};
use crate::app::rigs::harness::Shown;
use crate::content::{Entry, Gear, GearSlot, Move, Source, Species};
use crate::store::bags;

fn list() -> Command {
    Command::List { sort: None }
}

fn add(species: &str) -> Command {
    Command::Add { species: species.into(), name: None }
}

fn equip(weapon: Option<Weapon>, armour: Option<Armour>) -> Command {
    Command::Equip { creature: "Tide Crab".into(), weapon, armour }
}

async fn spare_gear(game: &Game) -> Vec<(Gear, u32)> {
    let player = game.player(&ada()).await.id;
    Vec::from_iter(
        bags::gear(&mut game.app.runtime.store.read().await.unwrap(), player).await.unwrap(),
    )
}

#[tokio::test(start_paused = true)]
async fn a_player_who_registered_without_starters_gets_them_once() {
    let game = Game::new().await;
    game.run(&ada(), list()).await.assert_has("(10 of 250)");
    game.sql("DELETE FROM teams; DELETE FROM creatures; UPDATE players SET has_starters = 0").await;

    game.run(&ada(), list()).await.assert_has("(10 of 250)");
    game.sql("DELETE FROM creatures").await;
    game.run(&ada(), list()).await.assert_has("(0 of 250)");
}

#[tokio::test(start_paused = true)]
async fn the_catalogue_gives_its_own_species_under_a_free_name() {
    let game = Game::new().await;
    let wild = Species::all().find(|species| species.source == Source::Wild).unwrap();

    game.run(&ada(), add("otter")).await.assert_has("Reef Otter has joined you");
    game.run(&ada(), add("reef-otter")).await.assert_has("Reef Otter 2 has joined you");
    game.run(&ada(), add("unicorn pie")).await.assert_refused("no species called");
    game.send(&ada(), Press::Take(wild)).await.assert_refused("only be tamed or won");
    assert_eq!(game.suggestions(&ada(), Lookup::Catalogue, "").await.len(), 15);
}

#[tokio::test(start_paused = true)]
async fn an_adopted_creature_may_learn_its_signature() {
    let game = Game::new().await;
    game.run(&ada(), list()).await;
    let (owner, crab) = (game.player(&ada()).await, "tide-crab".parse().unwrap());
    let mut change = game.app.runtime.store.write().await.unwrap();
    crate::app::shared::creatures::collection::adopt(&mut change, &owner, crab, true)
        .await
        .unwrap();
    change.commit().await.unwrap();
    let moves = |creature: &str| Command::Moves { creature: creature.into() };

    let offers_signature = |shown: &Shown| format!("{:?}", shown.rows).contains("signature");
    assert!(offers_signature(game.run(&ada(), moves("Tide Crab 2")).await.assert_has("✨")));
    assert!(!offers_signature(&game.run(&ada(), moves("Tide Crab")).await));
}

#[tokio::test(start_paused = true)]
async fn a_player_owns_250_creatures_at_most_and_pages_through_them() {
    let game = Game::new().await;
    game.run(&ada(), create("Zed", stats(10, 1))).await;
    game.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 239)
         INSERT INTO creatures (server_id, player_id, name, folded_name, element, habitat, hp,
             attack, defence, ability, moves)
         SELECT server_id, player_id, 'A' || i, 'a' || i, element, habitat, hp, 1, 1, ability, moves
         FROM n, creatures WHERE name = 'Zed'",
    )
    .await;

    game.run(&ada(), add("otter")).await.assert_refused("You have 250 creatures");
    game.run(&ada(), create("Rex", Traits::default())).await.assert_refused("You have 250");
    let first = game.run(&ada(), list()).await;
    assert!(!first.has("Zed"));
    let second = game.press(&ada(), &first, "Next").await;
    assert!(format!("{:?}", second.rows).contains("(2/25)"), "{:?}", second.rows);
    game.press(&ada(), &first, "Sort by attack").await.assert_has("Zed");
    game.send(&ada(), Press::ListPage(Sort::Name, 99)).await.assert_has("Zed");
}

#[tokio::test(start_paused = true)]
async fn a_creature_answers_to_its_code_its_name_or_the_start_of_it() {
    let game = Game::new().await;
    game.run(&ada(), create("Tidy", Traits::default())).await;
    let code = stored(&game, &ada(), "Tide Crab").await.id.code();

    for typed in [&code, &code[1..].to_lowercase(), "TÍDE", "crab"] {
        assert_eq!(
            game.run(&ada(), show(typed)).await.title.to_string(),
            format!("🦀 Tide Crab {code}")
        );
    }
    game.run(&ada(), show("tid")).await.assert_refused("could be Tide Crab, Tidy");
    assert_eq!(
        game.suggestions(&ada(), Lookup::Own, "crab").await,
        [format!("{code} · 🦀 Tide Crab")]
    );
}

#[tokio::test(start_paused = true)]
async fn gear_moves_between_bag_and_creature_and_is_never_lost() {
    let game = Game::new().await;
    game.run(&ada(), list()).await;
    game.sql("INSERT INTO gear VALUES (1, 'dagger', 1), (1, 'sword', 1)").await;

    game.run(&ada(), equip(Some(Weapon::Dagger), None)).await.assert_has("ATK 3+1");
    game.run(&ada(), equip(Some(Weapon::Dagger), None)).await.assert_has("ATK 3+1");
    let both = equip(Some(Weapon::Sword), Some(Armour::Buckler));
    game.run(&ada(), both).await.assert_refused("holds no Buckler");
    assert_eq!(spare_gear(&game).await, [(Gear::Sword, 1)]);

    let screen = game.run(&ada(), equip(None, None)).await;
    game.press(&ada(), &screen, "Equip Sword").await.assert_has("ATK 3+2");
    let question = game.run(&ada(), Command::Delete { creature: "crab".into() }).await;
    assert_eq!(spare_gear(&game).await, [(Gear::Dagger, 1)]);

    game.press(&ada(), &question, "Delete").await.assert_has("back to the wild");
    game.press(&ada(), &question, "Delete").await.assert_refused("is gone");
    assert_eq!(spare_gear(&game).await, [(Gear::Dagger, 1), (Gear::Sword, 1)]);
}

#[tokio::test(start_paused = true)]
async fn nobody_changes_or_shares_anothers_creature() {
    let game = Game::new().await;
    game.run(&ada(), list()).await;
    game.run(&bob(), list()).await;
    let (crab, before) = (stored(&game, &ada(), "Tide Crab").await, game.dump().await);
    let swap = Control::Swap("waterfall".parse().unwrap(), crab.build.moves()[0]);

    for control in [
        Control::Open,
        Control::Share,
        Control::Ready(false),
        swap,
        Control::TakeOff(GearSlot::Weapon),
        Control::Delete,
    ] {
        game.send(&bob(), Press::Own(crab.id, control)).await.assert_refused("not yours");
    }
    game.run(&bob(), retrait(&crab.id.code(), stats(1, 1))).await.assert_refused("no creature");
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_creature_is_seen_in_its_own_server_only() {
    let game = Game::new().await;
    game.run(&ada(), create("Rex", Traits::default())).await;
    let rex = stored(&game, &ada(), "Rex").await.id;
    let stranger = Caller { server: ServerId(2), ..ada() };

    game.run(&bob(), show(&rex.code())).await.assert_has("Belongs to Ada");
    game.run(&stranger, show(&rex.code())).await.assert_refused("no creature");
    game.send(&stranger, Press::Show(rex)).await.assert_refused("is gone");
    assert_eq!(game.suggestions(&stranger, Lookup::Any, &rex.code()).await, [""; 0]);
}

#[test]
fn the_longest_control_fits() {
    let longest = Move::all().max_by_key(|known| known.as_str().len()).unwrap();
    let press =
        crate::api::Press::from(Press::Own(CreatureId(1 << 40), Control::Swap(longest, longest)));

    assert!(serde_json::to_string(&press).unwrap().len() < 96);
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_is_offered_the_catalogue_and_the_wares_without_being_registered() {
    let game = Game::new().await;

    assert_eq!(game.suggestions(&ada(), Lookup::Catalogue, "").await.len(), 15);
    let wares = game.suggestions(&ada(), crate::api::progress::Lookup::Wares, "pot").await;

    assert!(wares.iter().any(|ware| ware.contains("Potion")), "{wares:?}");
    assert_eq!(game.number("SELECT count(*) FROM players").await, 0);
}
