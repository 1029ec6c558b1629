//! Everything is at most three taps from home, and every screen has a way back.

use crate::api::Caller;
use std::collections::BTreeSet;

use clap::Subcommand;

use super::{ada, bo, choose_partner, first_victory, tap};
use crate::api::{Command, Press, home};
use crate::app::rigs::harness::Game;
use crate::app::rigs::tour::commands;

/// Each command that a player has, and the controls that between them do all that it does.
const FEATURES: &[(&str, &[&str])] = &[
    ("home", &["Home(Open"]),
    ("start", &["Start(Some(Solo", "Start(Some(Party", "Start(Some(Daily", "StartAt(", "Private("]),
    ("stats", &["Adventure(Stats"]),
    ("list players", &["PlayersPage("]),
    ("list creatures", &["Creature(List"]),
    ("bag", &["Adventure(Bag"]),
    ("save", &["SaveOver("]),
    ("load", &["Load(Slot"]),
    ("companions", &["Companions(Choose("]),
    ("errands", &["Companions(Send("]),
    ("creature add", &["Creature(Take("]),
    ("creature create", &["Form(NewCreature"]),
    ("creature edit", &["Form(CreatureName", "Design)", "Ready(false", "Partner)"]),
    ("creature moves", &["Moves)"]),
    ("creature equip", &["Gear)"]),
    ("creature delete", &["Creature(Own(CreatureId(), AskDelete"]),
    ("creature show", &["Creature(Own(CreatureId(), Open", "Share)"]),
    ("creature list", &["Creature(ListPage(", "ShareCollection"]),
    ("creature search", &["Narrow(Some", "Form(Search"]),
    ("team create", &["Form(NewTeam"]),
    ("team show", &["Team(Active"]),
    ("team list", &["Team(List"]),
    ("team add", &["Add(CreatureId", "Lead("]),
    ("team remove", &["Remove("]),
    ("team rename", &["Form(TeamName"]),
    ("team use", &["Use)"]),
    ("team delete", &["Team(Own(TeamId(), AskDelete"]),
    ("duel solo", &["Arena(Solo(", "SoloAgainst("]),
    ("duel team", &["Arena(Team(", "TeamAgainst("]),
    ("ranking", &["RankingPage(Trainers", "ShareRanking"]),
    ("history", &["History(None", "Arena(Replay("]),
    (
        "battle",
        &[
            "Computer(Hard",
            "Begin(Own, Player",
            "Begin(Own, Anyone",
            "Begin(Draft, Computer",
            "Begin(Random, Player",
            "Double(",
            "Spar(",
        ],
    ),
    ("cup create", &["Form(NewCup"]),
    ("cup show", &["Cup(Show(", "Join, Card"]),
    ("cup cancel", &["Cup(AskCancel("]),
    ("raid", &["Event(Raid", "Event(Attempt", "ShareRaid"]),
    ("trade", &["Trade(Open("]),
    ("league", &["Leader(", "Scout("]),
    ("daily", &["Daily"]),
    ("shop", &["Buy("]),
    ("bestiary", &["Species(", "ShareBestiary"]),
    ("data export", &["Privacy(Export"]),
    ("data delete", &["AskToErase"]),
    ("profile", &["Profile(None", "Profile(Some", "ShareProfile"]),
    ("settings", &["Form(Alias", "Form(Motto", "Language("]),
    ("help", &["HelpPage("]),
    ("about", &["About"]),
];
/// These are on an adventure's board, but for the last, which only the terminal has.
const ELSEWHERE: &[&str] =
    &["attack", "cure", "cast", "use", "tame", "guard", "flee", "data import"];

#[tokio::test(start_paused = true)]
async fn every_feature_is_within_three_taps_and_every_screen_has_a_way_back() {
    let game = Game::new().await;
    first_victory(&game, &ada()).await;
    choose_partner(&game, &ada()).await;
    game.type_in(&bo(), "bag").await;
    game.type_in(&Caller { manages_server: true, ..bo() }, "admin settings open_cups:yes").await;
    for line in ["cup create Winter", "save", "team create Spare", "duel solo"] {
        let shown = game.type_in(&ada(), line).await;
        if shown.frame.is_some() {
            game.settle(&shown).await;
        }
    }
    game.sql("UPDATE run_progress SET best_cleared = 0").await;

    let (mut screens, mut pressed, mut offered) =
        (vec![tap(&game, &ada(), &[]).await], BTreeSet::new(), BTreeSet::new());
    for taps in 1..=3 {
        let presses = Vec::from_iter(
            screens.drain(..).flat_map(|it| Vec::from_iter(it.presses().map(|it| it.2.clone()))),
        );
        for press in presses {
            offered.insert(format!("{press:?}").replace(char::is_numeric, ""));
            // One of the third taps is enough of each kind, and nothing is erased or translated.
            let kind = if taps < 3 { format!("{press:?}") } else { kind_of(&press) };
            if is_drastic(&press) || !pressed.insert(kind) {
                continue;
            }
            let shown = game.send(&ada(), press.clone()).await;
            if shown.frame.is_some() || shown.form.is_some() || shown.public || shown.file.is_some()
            {
                continue;
            }
            let leads_back = |it: &Press| it.is_cancel() || *it == home::Press::Open.into();
            assert!(
                shown.offers(leads_back) || press == home::Press::Open.into(),
                "no way back from:\n{}",
                shown.card
            );
            screens.push(shown);
        }
    }

    for (command, controls) in FEATURES {
        for control in *controls {
            assert!(offered.iter().any(|it| it.contains(control)), "/{command} lacks {control}");
        }
    }
    let mut unlisted = commands("", &Command::augment_subcommands(clap::Command::new("")));
    unlisted.retain(|it| !it.starts_with("admin") && !ELSEWHERE.contains(&it.as_str()));
    unlisted.retain(|it| FEATURES.iter().all(|(command, _)| command != it));
    assert_eq!(unlisted, [""; 0]);
}

fn is_drastic(press: &Press) -> bool {
    let words = format!("{press:?}");
    words.starts_with("Privacy(Erase") || words.contains("Language(")
}

/// A press without its ids and keys.
fn kind_of(press: &Press) -> String {
    let whole = format!("{press:?}");
    whole.split(['(', ')', ' ', ',']).filter(|word| word.starts_with(char::is_uppercase)).collect()
}

#[tokio::test(start_paused = true)]
async fn a_creature_is_designed_and_renamed_by_tapping_and_typing_only_its_names() {
    let (game, ada) = (Game::new().await, ada());

    let form = tap(&game, &ada, &["Creatures", "Design a creature"]).await;
    let mut screen = game.submit(&ada, &form, "Rex").await;
    for label in ["Fire", "Sky", "Attack 10", "Ability: Extreme speed", "475 HP", "Picture 3"] {
        screen = game.press(&ada, &screen, label).await;
    }
    let race = game.press(&ada, &screen, "Race").await;
    let card = game.press(&ada, &game.submit(&ada, &race, "Dino").await.card, "Done").await;
    let rename = game.press(&ada, &card, "Rename").await;

    assert_eq!(rename.form.as_ref().unwrap().value.as_deref(), Some("Rex"));
    let card = game.submit(&ada, &rename, "Tiny").await;
    card.assert_has("🦖 Tiny").assert_has("Dino · Fire · Sky").assert_has("HP 475 · ATK 8 · DEF 1");
}

#[tokio::test(start_paused = true)]
async fn a_team_is_made_and_ordered_by_tapping() {
    let (game, ada) = (Game::new().await, ada());

    let mut screen =
        game.submit(&ada, &tap(&game, &ada, &["Team", "New team"]).await, "Pack").await;
    for label in ["Add Tide Crab", "Add Forge Ram", "Lead with Forge Ram", "Done", "Make active"] {
        screen = game.press(&ada, &screen, label).await;
    }

    tap(&game, &ada, &["Team"])
        .await
        .assert_has("Pack")
        .assert_has("1 🐏 Forge Ram")
        .assert_has("2 🦀 Tide Crab");
}

#[tokio::test(start_paused = true)]
async fn a_refused_name_changes_nothing_and_offers_the_form_again() {
    let (game, ada) = (Game::new().await, ada());
    let form = tap(&game, &ada, &["Settings", "Change alias"]).await;
    let before = game.dump().await;

    let refused = game.submit(&ada, &form, &"x".repeat(25)).await;

    refused.assert_refused("2 to 24 characters");
    assert_eq!(game.dump().await, before);
    game.submit(&ada, &game.press(&ada, &refused, "Try again").await, "Ace")
        .await
        .assert_has("Alias: Ace");
}

#[tokio::test(start_paused = true)]
async fn a_form_reaches_nobody_elses_creature_or_team() {
    let game = Game::new().await;
    let creature = tap(&game, &ada(), &["Creatures", "Dusk Owl", "Rename"]).await;
    let team = tap(&game, &ada(), &["Team", "Rename"]).await;

    game.submit(&bo(), &creature, "Mine").await.assert_refused("not yours");
    game.submit(&bo(), &team, "Mine").await.assert_refused("not yours");
}

#[tokio::test(start_paused = true)]
async fn a_question_that_is_cancelled_and_a_refusal_lead_back_to_their_screens() {
    let (game, ada) = (Game::new().await, ada());

    tap(&game, &ada, &["Creatures", "Dusk Owl", "Delete", "Cancel"]).await.assert_has("Dusk Owl #");
    tap(&game, &ada, &["Shop", "Sword", "Back"]).await.assert_has("[Sword · 500");
}

#[tokio::test(start_paused = true)]
async fn filters_that_are_tapped_add_up() {
    let found = tap(&Game::new().await, &ada(), &["Search creatures", "Fire", "Attack 7"]).await;

    found.assert_has("1 creature found").assert_has("Forge Ram");
}
