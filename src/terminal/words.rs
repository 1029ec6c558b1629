//! Shares out the words of a line among a command's options.
//!
//! `name:value` gives an option by name, as on Discord, and runs to the next such word. Bare words
//! go to the remaining options in order, so that `attack crazy creature` needs no quotes.

use std::any::TypeId;

use clap::Arg;
use clap::builder::PossibleValue;

use crate::api::RoleId;
use crate::text::fold;
use crate::view::words::translations;

/// Options that take one bare word, unless the words spell a known name.
const ONE_WORD: [&str; 3] = ["spell", "item", "species"];
const MEMBERS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub text: String,
    /// It began with a double quote, so it is one whole value.
    pub quoted: bool,
}

/// Cuts a line at its spaces, except between double quotes. An apostrophe is a letter.
pub fn split(line: &str) -> Vec<Word> {
    let (mut words, mut word, mut inside) = (Vec::new(), None::<Word>, false);
    for c in line.chars() {
        match c {
            '"' | '“' | '”' | '„' | '＂' => {
                word.get_or_insert(Word { text: String::new(), quoted: true });
                inside = !inside;
            }
            c if c.is_whitespace() && !inside => words.extend(word.take()),
            c => word.get_or_insert(Word { text: String::new(), quoted: false }).text.push(c),
        }
    }
    words.extend(word);
    words
}

pub fn joined(words: &[Word]) -> String {
    words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")
}

/// How many of the first words spell the longest of `names`, which are folded.
pub fn known_name(words: &[Word], names: &[String]) -> Option<usize> {
    (1..=words.len().min(5)).rev().find(|&count| names.contains(&fold(&joined(&words[..count]))))
}

/// The value for each option that gets one, or else the words that no option takes.
pub fn assign<'a>(
    words: &[Word],
    options: &[&'a Arg],
    names: &[String],
) -> Result<Vec<(&'a Arg, String)>, String> {
    let (mut bare, mut values) = (Vec::new(), Vec::<(&Arg, String)>::new());
    for word in words {
        match (naming(word, options), values.last_mut()) {
            (Some(named), _) => values.push(named),
            (None, Some((_, value))) if value.is_empty() => value.push_str(&word.text),
            (None, Some((_, value))) => *value += &format!(" {}", word.text),
            (None, None) => bare.push(word.clone()),
        }
    }

    let open: Vec<&Arg> =
        options.iter().copied().filter(|it| values.iter().all(|(named, _)| named != it)).collect();
    let mut bare = bare.as_slice();
    for (place, &option) in open.iter().enumerate() {
        let (taken, rest) = bare.split_at(appetite(option, &open[place + 1..], bare, names));
        if !taken.is_empty() {
            values.push((option, joined(taken)));
        }
        bare = rest;
    }
    if bare.is_empty() { Ok(values.into_iter().map(spelled).collect()) } else { Err(joined(bare)) }
}

/// The option that `hp:400`, `hp=400` or `--hp` names, with as much of its value as the word holds.
fn naming<'a>(word: &Word, options: &[&'a Arg]) -> Option<(&'a Arg, String)> {
    let flag = word.text.strip_prefix("--");
    let (name, value) = flag
        .unwrap_or(&word.text)
        .split_once([':', '=', '：', '＝'])
        .or(flag.map(|name| (name, "")))?;
    let name = fold(name).replace('-', "_");
    let option = options.iter().find(|option| !word.quoted && option.get_id() == name.as_str())?;
    Some((option, value.to_owned()))
}

/// How many of the bare `words` an option takes, given the options after it.
fn appetite(option: &Arg, later: &[&Arg], words: &[Word], names: &[String]) -> usize {
    let Some(first) = words.first() else { return 0 };
    if !option.get_possible_values().is_empty() {
        let fits = |&count: &usize| choice(option, &joined(&words[..count])).is_some();
        return (1..=words.len().min(3)).rev().find(fits).unwrap_or(0);
    }
    if is_numeric(option) {
        let number = fold(&first.text);
        let digits = number.trim_start_matches(['-', '+']);
        return usize::from(!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()));
    }
    // `battle easy` and `battle Bo hard`: a last word that is a later option's choice is left to it.
    let spare =
        |word: &Word| !word.quoted && later.iter().any(|it| choice(it, &word.text).is_some());
    let words = match words.split_last() {
        Some((last, rest)) if !option.is_required_set() && spare(last) => rest,
        _ => words,
    };
    if words.is_empty() {
        return 0;
    }
    let unquoted = words.iter().take_while(|word| !word.quoted).count();
    let (id, next) = (option.get_id().as_str(), later.first().map(|it| it.get_id().as_str()));
    let known = known_name(&words[..unquoted], names);
    let one_word = ONE_WORD.contains(&id) || later.iter().any(|it| it.is_required_set());
    match (id, next, known) {
        (_, None, _) => words.len(),
        // A new name is always given as `name:`, so that no misreading renames a creature.
        ("creature", Some("name"), _) => unquoted.max(1),
        ("creature", Some("weapon" | "armour"), _) => {
            let is_gear = |word: &&Word| later.iter().any(|it| choice(it, &word.text).is_some());
            words.len() - words[1..].iter().rev().take_while(is_gear).count()
        }
        ("name", Some("first"), _) => {
            let member_at = |&place: &usize| known_name(&words[place..unquoted], names).is_some();
            (1..unquoted).find(member_at).unwrap_or(unquoted.max(1))
        }
        // The second of a species is called "Ember Fox 2".
        (_, _, Some(count)) if id == "creature" || MEMBERS.contains(&id) => {
            count
                + usize::from(
                    words.get(count).is_some_and(|it| fold(&it.text).parse::<u8>().is_ok()),
                )
        }
        (_, _, Some(count)) if id != "name" => count,
        _ if one_word || MEMBERS.contains(&id) => 1,
        _ => unquoted.max(1),
    }
}

/// The fixed choice that `typed` means in any language, as clap spells it.
fn choice(option: &Arg, typed: &str) -> Option<String> {
    let as_word = |text: &str| fold(text).replace('\'', "").replace([' ', '_'], "-");
    let typed = as_word(typed);
    let typed = match typed.as_str() {
        "yes" | "on" => "true",
        "no" | "off" => "false",
        other => other,
    };
    let kind = match option.get_id().as_str() {
        "weapon" | "armour" => Some("gear"),
        kind @ ("element" | "habitat" | "ability" | "difficulty") => Some(kind),
        _ => None,
    };
    let is_meant = |choice: &PossibleValue| {
        let mut names = kind.into_iter().flat_map(|kind| translations(kind, choice.get_name()));
        choice.matches(typed, true) || names.any(|name| as_word(&name) == typed)
    };
    option.get_possible_values().into_iter().find(is_meant).map(|it| it.get_name().to_owned())
}

fn is_numeric(option: &Arg) -> bool {
    let kind = option.get_value_parser().type_id();
    kind == TypeId::of::<i64>() || kind == TypeId::of::<RoleId>()
}

/// A number or a fixed choice as clap reads it, and any other value as it was typed.
fn spelled((option, value): (&Arg, String)) -> (&Arg, String) {
    match is_numeric(option) {
        true => (option, fold(&value)),
        false => (option, choice(option, &value).unwrap_or(value)),
    }
}
