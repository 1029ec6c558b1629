use std::collections::BTreeSet;
use std::time::Duration;

use crate::api::creature::{self, Changes, Traits, Weapon};
use crate::api::team::{Command, Control, Lookup, Members, Press};
use crate::api::{Caller, Controls};
use crate::app::features::creature::tests::{
    self as creatures, ada, bob, edit, retrait, stats, stored,
};
use crate::app::rigs::harness::Game;
use crate::app::runtime::quiet::QUIET;
use crate::content::Habitat;
use crate::rules::team::Potential;
use crate::store::teams::{self, Team};

fn create(name: &str, members: &[&str]) -> Command {
    let member = |index: usize| members.get(index).map(|&name| name.to_owned());
    let members =
        Members { first: member(0), second: member(1), third: member(2), ..Members::default() };
    Command::Create { name: name.into(), members: Box::new(members) }
}

fn add(creature: &str, team: &str, position: Option<i64>) -> Command {
    Command::Add { creature: creature.into(), team: Some(team.into()), position }
}

fn show() -> Command {
    Command::Show { team: None }
}

async fn active(game: &Game, caller: &Caller) -> Option<Team> {
    let player = game.player(caller).await.id;
    teams::active(&mut game.app.runtime.store.read().await.unwrap(), player).await.unwrap()
}

/// Ada's active team, Reds, is Ann (6 and 5) and Bea (2 and 3). Cy is in no team.
async fn reds() -> Game {
    let game = Game::new().await;
    for (name, attack, defence) in [("Ann", 6, 5), ("Bea", 2, 3), ("Cy", 1, 1)] {
        game.run(&ada(), creatures::create(name, stats(attack, defence))).await;
    }
    game.run(&ada(), create("Reds", &["Ann", "Bea"])).await;
    game.run(&ada(), Command::Use { team: "reds".into() }).await;
    game.pass(Duration::from_secs(60)).await;
    game
}

#[tokio::test(start_paused = true)]
async fn a_newcomer_has_a_ready_team_of_six() {
    let game = Game::new().await;

    game.run(&ada(), show()).await.assert_has("Starters").assert_has("6 🦉 Dusk Owl");

    let team = active(&game, &ada()).await.unwrap();
    assert_eq!((team.size, team.ready), (6, true));
}

#[tokio::test(start_paused = true)]
async fn what_is_stored_of_a_team_follows_every_change_to_its_members() {
    let game = reds().await;
    let summed = async || {
        let team = active(&game, &ada()).await.unwrap();
        let Potential { attack, defence, gear } = team.potential();
        (team.size, team.ready, [attack, defence, gear], team.habitat)
    };
    let (sea, cave) = (Some(Habitat::Sea), Some(Habitat::Cave));
    assert_eq!(summed().await, (2, true, [8, 8, 0], sea));

    game.run(&ada(), retrait("Bea", Traits { habitat: cave, ..stats(4, 4) })).await;
    game.sql("INSERT INTO gear VALUES (1, 'sword', 1)").await;
    let (creature, weapon) = ("Ann".into(), Some(Weapon::Sword));
    game.run(&ada(), creature::Command::Equip { creature, weapon, armour: None }).await;
    assert_eq!(summed().await, (2, true, [10, 9, 2], sea));

    game.run(&ada(), add("Bea", "Reds", Some(1))).await.assert_has("1 💧 Bea");
    game.run(&ada(), edit("Ann", Changes { ready: Some(false), ..Changes::default() })).await;
    assert_eq!(summed().await, (2, false, [10, 9, 2], cave));

    let question = game.run(&ada(), creature::Command::Delete { creature: "Ann".into() }).await;
    game.press(&ada(), question.assert_has("leave the team Reds"), "Delete").await;
    assert_eq!(summed().await, (1, true, [4, 4, 0], cave));

    game.run(&ada(), create("Blues", &["Bea"])).await.assert_has("Bea has moved here from Reds");
    assert_eq!(summed().await, (0, false, [0, 0, 0], None));
}

#[tokio::test(start_paused = true)]
async fn a_full_team_offers_to_replace_a_member() {
    let game = reds().await;

    let full = game.run(&ada(), add("Ann", "Starters", None)).await;
    full.assert_refused("has 6 members");
    let swapped = game.press(&ada(), &full, "Replace Puddle Frog").await;

    swapped.assert_has("1 💧 Ann").assert_has("moved here from Reds").assert_has("Frog has left");
    game.press(&ada(), &full, "Replace Puddle Frog").await.assert_refused("already in that team");
    assert_eq!(active(&game, &ada()).await.unwrap().size, 1);
}

#[tokio::test(start_paused = true)]
async fn the_card_orders_readies_and_removes_members() {
    let game = reds().await;
    game.run(&ada(), edit("Cy", Changes { ready: Some(false), ..Changes::default() })).await;
    let card = game.run(&ada(), show()).await;

    let card = game.press(&ada(), &card, "Line-up").await;
    let card = game.press(&ada(), &card, "Add Cy").await;
    let card = game.press(&ada(), &card, "Done").await;
    let card = game.press(&ada(), card.assert_has("Not ready"), "Ready all").await;
    let card = game.press(&ada(), card.assert_has("Ready to fight"), "Line-up").await;
    let card = game.press(&ada(), &card, "Lead with Cy").await;
    game.press(&ada(), &card, "Remove Ann").await.assert_has("1 💧 Cy").assert_has("2 💧 Bea");

    game.run(&ada(), create("Blues", &["Bea"])).await;
    game.press(&ada(), &card, "Remove Bea").await.assert_refused("no longer in that team");
    game.press(&ada(), &card, "Lead with Bea").await.assert_refused("no longer in that team");
}

#[tokio::test(start_paused = true)]
async fn a_refused_change_leaves_every_team_as_it_was() {
    let game = reds().await;
    let before = game.dump().await;

    for (command, reason) in [
        (create("REDS", &[]), "already have a team called Reds"),
        (create(" ", &[]), "takes 1 to 24"),
        (create("Blues", &["Ann", "ann"]), "named twice"),
        (create("Blues", &["Ann", "Nobody"]), "no creature called Nobody"),
        (add("Cy", "Reds", Some(7)), "from 1 to 6, and 7"),
        (add("Ann", "Reds", None), "already in that team"),
        (add("Ann", "Greens", None), "no team called Greens"),
        (Command::Remove { creature: "Cy".into() }, "is in no team"),
        (Command::Rename { team: "Reds".into(), name: "starters".into() }, "already have a team"),
    ] {
        game.run(&ada(), command).await.assert_refused(reason);
    }
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn a_player_has_ten_teams_at_most() {
    let game = Game::new().await;
    for number in 2..=10 {
        game.run(&ada(), create(&format!("Team {number}"), &[])).await.assert_has("Team created");
    }

    game.run(&ada(), create("One more", &[])).await.assert_refused("You have 10 teams");
}

#[tokio::test(start_paused = true)]
async fn one_team_is_active_for_as_long_as_there_is_one() {
    let game = reds().await;
    let delete = async |team: &str| {
        let question = game.run(&ada(), Command::Delete { team: team.into() }).await;
        game.press(&ada(), &question, "Delete").await
    };

    delete("Reds").await.assert_has("active team is now Starters");
    delete("Starters").await;
    game.run(&ada(), show()).await.assert_refused("You have no team");
    game.run(&ada(), create("Blues", &["Ann"])).await;

    assert_eq!(active(&game, &ada()).await.unwrap().name, "Blues");
}

#[tokio::test(start_paused = true)]
async fn nobody_opens_or_changes_anothers_team_or_recruits_their_creature() {
    let game = reds().await;
    game.run(&bob(), show()).await;
    let (adas, bobs) = (active(&game, &ada()).await.unwrap(), active(&game, &bob()).await.unwrap());
    let ann = stored(&game, &ada(), "Ann").await.id;
    let frog = stored(&game, &bob(), "Puddle Frog").await.id;
    let before = game.dump().await;

    for (team, control) in [
        (&adas, Control::Open),
        (&adas, Control::Use),
        (&adas, Control::Add(frog)),
        (&adas, Control::Remove(ann)),
        (&adas, Control::Lead(ann)),
        (&adas, Control::Ready),
        (&adas, Control::Delete),
        (&bobs, Control::Swap(ann, frog)),
    ] {
        game.send(&bob(), Press::Own(team.id, control)).await.assert_refused("not yours");
    }
    assert_eq!(game.dump().await, before);
}

#[tokio::test(start_paused = true)]
async fn what_others_see_does_not_depend_on_a_line_up() {
    let game = reds().await;
    let ann = stored(&game, &ada(), "Ann").await.id;
    let seen = async || {
        game.pass(QUIET).await;
        let search = creature::Search {
            max_defence: Some(5),
            habitat: Some(Habitat::Sea),
            ..Default::default()
        };
        let mut found = game.run(&bob(), creature::Command::Search(Box::new(search))).await.card;
        // The rows under the results hold the search's own number.
        found.rows.truncate(1);
        let cards = [
            game.run(&bob(), creatures::show(&ann.code())).await.card,
            found,
            game.send(&ada(), creature::Press::Own(ann, creature::Control::Share)).await.card,
        ];
        let offers = [
            game.suggestions(&bob(), creature::Lookup::Any, "").await,
            game.suggestions(&bob(), Lookup::Members, "").await,
            game.suggestions(&bob(), Lookup::Own, "").await,
        ];
        (cards, offers)
    };
    let before = seen().await;
    assert!(before.0.iter().all(|card| card.to_string().contains("Ann")) && before.0[2].public);

    game.run(&ada(), Command::Remove { creature: "Ann".into() }).await.assert_has("has left");
    game.run(&ada(), add("Cy", "Reds", Some(1))).await.assert_has("number 1");
    game.run(&ada(), edit("Ann", Changes { ready: Some(false), ..Changes::default() })).await;

    assert_eq!(seen().await, before);
}

#[tokio::test(start_paused = true)]
async fn erasing_a_player_takes_their_creatures_and_teams() {
    let game = reds().await;

    game.sql("DELETE FROM players").await;

    let left = game.dump().await;
    assert!(
        left.lines().all(|row| !row.starts_with("creatures") && !row.starts_with("team")),
        "{left}"
    );
}

#[tokio::test(start_paused = true)]
async fn each_of_a_hundred_creatures_can_be_added_by_pressing() {
    let game = Game::new().await;
    for number in 10..100 {
        game.run(&ada(), creatures::create(&format!("Owl {number}"), stats(5, 5))).await;
    }
    let mut pages = vec![game.run(&ada(), create("Empty", &[])).await];

    while let Some(page) = pages.last().filter(|page| page.has("[Next]")) {
        pages.push(game.press(&ada(), page, "Next").await);
    }

    let labels =
        pages.iter().flat_map(|page| page.presses()).map(|(_, label, _)| label.to_string());
    let offered: BTreeSet<_> = labels.filter(|label| label.starts_with("Add ")).collect();
    assert_eq!((pages.len(), offered.len()), (4, 100));
    let Controls::Menu { placeholder, .. } = &pages[3].rows[0].controls else { panic!("no menu") };
    assert_eq!(placeholder.to_string(), "Add a creature… · Page 4 of 4");
    assert_eq!(game.press(&ada(), &pages[3], "Previous").await.card, pages[2].card);
    game.press(&ada(), &pages[3], "Add Ember Fox").await.assert_has("[Remove Ember Fox]");
}
