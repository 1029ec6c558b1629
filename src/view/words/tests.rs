//! The three languages say the same things, and all that the code asks of them.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use clap::Subcommand;
use regex::Regex;

use super::outline::outlines;
use super::*;
use crate::api::Command;
use crate::content::adventure::{Attack, Item, Spell};
use crate::content::{Leader, Move, Species};
use crate::terminal::grammar::{Grammar, Mistake};
use crate::text::{NAME, fold};

const TRANSLATIONS: [Language; 2] = [Language::Es, Language::Ca];

fn code(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => code(path),
        false => fs::read_to_string(path).unwrap(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn a_players_text_stays_one_span_whatever_it_holds() {
    let alias = Span::Name("{ $hp } \u{E001}\u{F8FF}".into());

    let line = say!(Language::En, "log-recovered-hp", hero = alias.clone(), hp = 12);

    assert_eq!(line.0, [alias, Span::Plain(" recovered 12 HP".into())]);
}

#[test]
fn a_command_becomes_a_span_of_its_own() {
    let line = say!(Language::En, "refused-no-adventure");

    assert!(line.0.contains(&Span::Command("start".into())));
}

#[test]
fn each_language_counts_in_its_own_words() {
    let coins = |language| [0, 1, 2].map(|n| say!(language, "coins", coins = n).to_string());

    assert_eq!(coins(Language::En), ["0 coins", "1 coin", "2 coins"]);
    assert_eq!(coins(Language::Es), ["0 monedas", "1 moneda", "2 monedas"]);
    assert_eq!(coins(Language::Ca), ["0 monedes", "1 moneda", "2 monedes"]);
}

#[test]
fn every_language_has_the_same_messages() {
    let keys = |language| outlines(language).into_keys().collect::<BTreeSet<_>>();

    for language in TRANSLATIONS {
        let (english, own) = (keys(Language::En), keys(language));
        let odd: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(odd.is_empty(), "only one of English and {language:?} has {odd:#?}");
    }
}

#[test]
fn a_translation_keeps_the_variables_commands_and_plurals_of_its_message() {
    let english = outlines(Language::En);

    for language in TRANSLATIONS {
        for (key, outline) in outlines(language) {
            let original = english.get(&key).map(|it| &it.parts);
            assert_eq!(Some(&outline.parts), original, "{key} in {language:?}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let call = Regex::new(r#"(?m)^[^/\n]*?\bsay!\(\s*[^,"]+,\s*"([^"]+)""#).unwrap();
    let named: BTreeSet<&str> =
        call.captures_iter(&code).map(|it| it.get(1).unwrap().as_str()).collect();
    let english = outlines(Language::En);

    let missing: Vec<_> = named.iter().filter(|&&key| !english.contains_key(key)).collect();

    assert!(named.contains("cancelled") && missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn all_content_has_a_name_that_nothing_else_of_its_kind_has_in_any_language() {
    fn check<T: Entry>() {
        let mut bearers = HashMap::new();
        for (key, name) in names(T::all()) {
            assert!(NAME.check(&name).is_ok(), "{name} is too long");
            assert_eq!(*bearers.entry(fold(&name)).or_insert(key), key, "both are {name}");
        }
    }

    check::<Species>();
    check::<Move>();
    check::<Spell>();
    check::<Item>();
    check::<Attack>();
    check::<Leader>();
}

#[test]
fn every_species_has_a_short_text_of_its_own_in_every_language() {
    let mut seen = BTreeSet::new();

    for &language in Language::ALL {
        for species in Species::all() {
            let text = word(language, "lore", species.as_str());
            assert!(text.ends_with('.') && text.chars().count() <= 100, "{text}");
            assert!(seen.insert(text), "{species:?} repeats a text in {language:?}");
        }
    }
}

#[test]
fn every_command_that_a_message_mentions_can_be_typed() {
    let (grammar, root) =
        (Grammar::default(), Command::augment_subcommands(clap::Command::new("")));
    let is_path = |typed: &str| {
        typed.split(' ').try_fold(&root, |command, word| command.find_subcommand(word)).is_some()
    };

    for (key, outline) in outlines(Language::En) {
        for typed in outline.parts.commands {
            let exists = match grammar.read(&typed) {
                Ok(_) => true,
                Err(Mistake::Incomplete { .. }) => is_path(&typed) || typed == "as",
                Err(_) => false,
            };
            assert!(exists, "{key} mentions {typed}");
        }
    }
}

#[test]
fn descriptions_and_choices_are_short_enough_for_discord() {
    let in_schema = |key: &String| key.starts_with("command-") || key.starts_with("choice-");

    for &language in Language::ALL {
        for key in outlines(language).into_keys().filter(in_schema) {
            let length = message(language, &key, &[]).to_string().chars().count();
            assert!((1..=100).contains(&length), "{key} has {length} characters in {language:?}");
        }
    }
}
