//! Every option that suggests anything takes a suggestion's label as it takes its value.
//!
//! Two worlds with one seed are played alike, but one is sent values and the other labels.

use regex::Regex;

use crate::commands::{Leaf, name};
use crate::play::{ONE_FOE, exchange_blows, long_fight, rig, turn};
use crate::standin::{Player, World};

/// As wide as a name gets, so that a label with two of them is cut.
const WIDE: &str = "𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎𝕎";

impl Leaf {
    /// The answer to `text` in `option`, with whatever else the command needs to get that far.
    async fn answer(&self, player: &Player, option: &str, text: &str) -> String {
        let mut command = player.run(&self.line).with(option, text);
        for other in self.options.iter().filter(|it| name(it) != option) {
            if other["autocomplete"] != true && name(other) == "name" {
                command = command.with("name", "Fresh");
            } else if other["required"] == true && other["type"] == 6 {
                command = command.with(name(other), player);
            } else if other["required"] == true && other["autocomplete"] != true {
                command = command.with(name(other), name(&other["choices"][0]));
            } else if other["required"] == true {
                let offered = player.run(&self.line).suggest(name(other), "").await;
                command = command.with(name(other), &offered[0].value);
            }
        }
        let reply = command.await;
        // Discord's ids and the time are all that the two worlds differ in.
        let ids = Regex::new(r"\d{9,}").expect("it is a pattern");
        ids.replace_all(reply.text(), "").into_owned()
    }
}

/// What each option answered to its longest suggestion, given as its label or as its value.
async fn answers(language: &str, as_label: bool) -> Vec<(String, String)> {
    let world = World::seeded(ONE_FOE).await;
    let hero = world.player("Ada");
    long_fight(&world, &hero).await;
    rig(&world, "heroes", &[("hp", 800), ("max-hp", 900)]).await;
    // A lucky one would end the round.
    world.sql("DELETE FROM items WHERE item = 'snare'").await;
    hero.run("settings").with("language", language).await;
    world.player("Host").moderator().run("cup create").with("name", "Winter").await;
    let mut all = Leaf::all(&hero);
    // Moderators come last, since they end battles.
    all.sort_by_key(|leaf| (leaf.line.starts_with("admin"), leaf.line.clone()));

    let (mut answers, mut any_cut) = (Vec::new(), false);
    for leaf in &all {
        let is_move = leaf.options.iter().any(|option| name(option) == "target");
        for option in leaf.options.iter().filter(|it| it["autocomplete"] == true).map(name) {
            if is_move {
                turn(&hero).await;
            }
            let player = if is_move { hero.clone() } else { newcomer(&world, language).await };
            let offered = player.run(&leaf.line).suggest(option, "").await;
            let what = format!("/{} {option}", leaf.line);
            let pick = offered.iter().max_by_key(|it| it.name.len());
            let pick = pick.unwrap_or_else(|| panic!("{what} suggests nothing in this scene"));
            any_cut |= pick.name.ends_with('…');
            if is_move {
                // The HP in a label is then out of date.
                exchange_blows(&hero).await;
            }

            let to_nonsense = leaf.answer(&player, option, "zzz").await;
            let picked = if as_label { &pick.name } else { &pick.value };
            let answer = leaf.answer(&player, option, picked).await;

            assert_ne!(answer, to_nonsense, "{what} was not read");
            assert!(as_label || answer != to_nonsense.replace("zzz", picked), "{what}: {answer}");
            answers.push((what, answer));
        }
    }
    assert!(any_cut && answers.len() >= 40, "only {} options", answers.len());
    answers
}

async fn newcomer(world: &World, language: &str) -> Player {
    let player = world.player(WIDE).moderator().at(&world.channel());
    player.run("settings").with("language", language).await;
    player.run("creature create").with("name", WIDE).await;
    // The third companion's place opens at level 5.
    world.sql("UPDATE players SET exp = 1000 WHERE id = (SELECT max(id) FROM players)").await;
    player
}

async fn labels_do_what_values_do(language: &str) {
    let (by_value, by_label) = tokio::join!(answers(language, false), answers(language, true));

    for (by_value, by_label) in by_value.iter().zip(&by_label) {
        assert_eq!(by_value, by_label);
    }
}

#[tokio::test]
async fn in_english() {
    labels_do_what_values_do("English").await;
}

#[tokio::test]
async fn in_spanish() {
    labels_do_what_values_do("Español (Spanish)").await;
}

#[tokio::test]
async fn in_catalan() {
    labels_do_what_values_do("Català (Catalan)").await;
}
