//! The sizes and shapes that Discord accepts. Each check returns what is wrong.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::{Version, embed_texts};
use super::model::{list, text};

const UPLOAD_BYTES: usize = 10 << 20;
/// Those that Unicode 16 and 17 added.
const NEW_EMOJI: [char; 14] = [
    '\u{1fa89}',
    '\u{1fa8f}',
    '\u{1fabe}',
    '\u{1fac6}',
    '\u{1fadc}',
    '\u{1fadf}',
    '\u{1fae9}',
    '\u{1f6d8}',
    '\u{1fa8a}',
    '\u{1fa8e}',
    '\u{1fac8}',
    '\u{1facd}',
    '\u{1faea}',
    '\u{1faef}',
];
const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no \
                       pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

#[derive(Default)]
struct Faults(Vec<String>);

pub fn message(message: &Version) -> Vec<String> {
    let mut faults = Faults::default();
    let (embeds, rows) = (list(&message.embeds), list(&message.rows));
    faults.length("the content", &message.content, 0..=2000);
    faults.count("embeds", embeds.len(), 0..=10);
    faults.count("rows", rows.len(), 0..=5);
    faults.count("files", message.files.len(), 0..=10);
    let parts = message.content.trim().len() + embeds.len() + rows.len() + message.files.len();
    faults.require(parts > 0, "the message is empty");
    for file in &message.files {
        faults.count("bytes in a file", file.bytes.len(), 0..=UPLOAD_BYTES);
    }
    let characters = embeds.iter().flat_map(embed_texts).map(|(_, text, _)| text.chars().count());
    faults.count("characters in the embeds", characters.sum(), 0..=6000);
    embeds.iter().for_each(|embed| faults.embed(embed, message));
    rows.iter().for_each(|row| faults.row(list(&row["components"])));
    faults.unique("custom_id", rows.iter().flat_map(|row| list(&row["components"])));
    faults.0
}

/// Discord's list of emoji lags behind Unicode's, and a bot has no way to learn it.
pub fn has_unknown_emoji(message: &Version) -> bool {
    let controls = list(&message.rows).iter().flat_map(|row| list(&row["components"]));
    let mut faces = controls.flat_map(|it| [it].into_iter().chain(list(&it["options"])));
    faces.any(|face| text(&face["emoji"]["name"]).contains(NEW_EMOJI))
}

pub fn suggestions(choices: &[Value]) -> Vec<String> {
    let mut faults = Faults::default();
    faults.choices(choices);
    faults.0
}

pub fn commands(commands: &[Value]) -> Vec<String> {
    let mut faults = Faults::default();
    faults.count("commands", commands.len(), 0..=100);
    faults.unique("name", commands);
    for command in commands {
        faults.count("characters in a command", characters(command), 0..=8000);
        faults.command(command);
    }
    faults.0
}

/// A text of a command's, in every language that it comes in.
fn translations<'a>(node: &'a Value, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let others = node[format!("{key}_localizations")].as_object();
    [&node[key]].into_iter().chain(others.into_iter().flat_map(|it| it.values())).map(text)
}

fn characters(node: &Value) -> usize {
    let longest = |key| translations(node, key).map(|it| it.chars().count()).max().unwrap_or(0);
    let children = list(&node["options"]).iter().chain(list(&node["choices"]));
    ["name", "description", "value"].map(longest).into_iter().chain(children.map(characters)).sum()
}

impl Faults {
    fn require(&mut self, holds: bool, fault: impl ToString) {
        if !holds {
            self.0.push(fault.to_string());
        }
    }

    fn count(&mut self, what: &str, count: usize, allowed: RangeInclusive<usize>) {
        self.require(allowed.contains(&count), format_args!("{count} {what}, not {allowed:?}"));
    }

    fn length(&mut self, what: &str, text: &str, allowed: RangeInclusive<usize>) {
        let length = text.trim().chars().count();
        let fault = format_args!("{what} has {length} characters, not {allowed:?}: {text:?}");
        self.require(allowed.contains(&length), fault);
    }

    fn unique<'a>(&mut self, key: &str, nodes: impl IntoIterator<Item = &'a Value>) {
        let mut seen = HashSet::new();
        for value in nodes.into_iter().filter_map(|node| node[key].as_str()) {
            self.require(seen.insert(value), format_args!("the {key} {value:?} is used twice"));
        }
    }

    fn embed(&mut self, embed: &Value, message: &Version) {
        self.count("fields", list(&embed["fields"]).len(), 0..=25);
        for (what, text, most) in embed_texts(embed) {
            self.length(what, text, 0..=most);
            self.require(
                !text.replace("\\<", "").replace("<@&", "").contains("<@"),
                format_args!("{what} has a mention, which may show as an id"),
            );
        }
        for field in list(&embed["fields"]) {
            let blank = ["name", "value"].iter().any(|part| text(&field[part]).trim().is_empty());
            self.require(!blank, format_args!("part of a field is blank: {field}"));
        }
        for picture in [&embed["image"], &embed["thumbnail"]] {
            if let Some(name) = text(&picture["url"]).strip_prefix("attachment://") {
                let attached = message.files.iter().any(|file| file.name == name);
                self.require(attached, format_args!("the picture {name} is not attached"));
            }
        }
    }

    fn row(&mut self, components: &[Value]) {
        let buttons = components.iter().all(|component| component["type"] == 2);
        self.count("controls in a row", components.len(), 1..=if buttons { 5 } else { 1 });
        for component in components {
            if component["url"].is_null() {
                self.length("a custom_id", text(&component["custom_id"]), 1..=100);
            }
            if component["type"] == 2 {
                let least = usize::from(component["emoji"].is_null());
                self.length("a button's label", text(&component["label"]), least..=80);
            } else {
                self.menu(component);
            }
        }
    }

    fn menu(&mut self, menu: &Value) {
        let entries = list(&menu["options"]);
        self.length("a placeholder", text(&menu["placeholder"]), 0..=150);
        self.count("entries in a menu", entries.len(), 1..=25);
        self.unique("value", entries);
        for entry in entries {
            self.length("an entry's label", text(&entry["label"]), 1..=100);
            self.length("an entry's value", text(&entry["value"]), 1..=100);
            self.length("an entry's description", text(&entry["description"]), 0..=100);
        }
    }

    fn choices(&mut self, choices: &[Value]) {
        self.count("choices", choices.len(), 0..=25);
        for choice in choices {
            translations(choice, "name").for_each(|it| self.length("a choice", it, 1..=100));
            self.length("a choice's value", text(&choice["value"]), 0..=100);
        }
    }

    /// A command, a subcommand or an option.
    fn command(&mut self, node: &Value) {
        for name in translations(node, "name") {
            self.length("a name", name, 1..=32);
            let fits = |c: char| c.is_alphanumeric() && !c.is_uppercase() || "-_'".contains(c);
            self.require(name.chars().all(fits), format_args!("{name:?} cannot be a name"));
        }
        translations(node, "description").for_each(|it| self.length("a description", it, 1..=100));
        let tables = [&node["name_localizations"], &node["description_localizations"]];
        for locale in tables.into_iter().filter_map(Value::as_object).flat_map(|it| it.keys()) {
            let known = LOCALES.split(' ').any(|it| it == locale);
            self.require(known, format_args!("{locale} is not one of Discord's locales"));
        }

        let (name, options, choices) =
            (&node["name"], list(&node["options"]), list(&node["choices"]));
        self.count("options", options.len(), 0..=25);
        self.unique("name", options);
        let ordered = options.is_sorted_by_key(|option| option["required"] != true);
        self.require(ordered, format_args!("{name} has a required option after an optional one"));
        let one_way = choices.is_empty() || node["autocomplete"] != true;
        self.require(one_way, format_args!("{name} has both choices and autocomplete"));
        self.choices(choices);
        options.iter().for_each(|option| self.command(option));
    }
}

/// What is wrong with a form.
pub fn form(form: &Value) -> Vec<String> {
    let fields = list(&form["components"]).iter().flat_map(|row| list(&row["components"]));
    let texts = [("id", &form["custom_id"], 100), ("title", &form["title"], 45)];
    let texts = texts.into_iter().chain(fields.map(|field| ("label", &field["label"], 45)));
    let wrong =
        texts.filter(|(_, value, most)| !(1..=*most).contains(&text(value).chars().count()));
    wrong.map(|(what, value, _)| format!("a form's {what} is {value}")).collect()
}
