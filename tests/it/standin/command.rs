//! Typing a command as Discord's client does: only what was registered can be sent.

use serde_json::{Value, json};

use super::model::{File, Member, Role, list, text};
use super::{Channel, Player};

const SUBCOMMAND_GROUP: u64 = 2;
const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ROLE: u64 = 8;
const MENTIONABLE: u64 = 9;
const ATTACHMENT: u64 = 11;

/// An option's value. A choice is given by its name.
#[derive(Clone, Debug)]
pub enum Argument {
    Text(String),
    Integer(i64),
    Boolean(bool),
    User(Member),
    Channel(super::Id),
    Role(Role),
    File(File),
    /// What has been typed so far into the option that is being completed.
    Typing(String),
}

macro_rules! arguments {
    ($($source:ty => $convert:expr,)*) => {$(
        impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

arguments! {
    &str => |text: &str| Self::Text(text.to_owned()),
    &String => |text: &String| Self::Text(text.clone()),
    String => Self::Text,
    i64 => Self::Integer,
    bool => Self::Boolean,
    &Player => |player: &Player| Self::User(player.member.clone()),
    &Channel => |channel: &Channel| Self::Channel(channel.id),
    &Role => |role: &Role| Self::Role(role.clone()),
    File => Self::File,
}

/// An entry that autocomplete offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub name: String,
    pub value: String,
}

impl Suggestion {
    pub(super) fn of(choice: &Value) -> Self {
        let value = &choice["value"];
        let value = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Self { name: text(&choice["name"]).to_owned(), value }
    }
}

/// An interaction's `data` for `line`, which is `command`'s name and then any subcommands'.
pub fn data(command: &Value, line: &str, arguments: &[(String, Argument)]) -> Value {
    let mut path = vec![command];
    for name in line.split(' ').skip(1) {
        path.push(child(path[path.len() - 1], name));
    }
    let leaf = path[path.len() - 1];
    let typing = arguments.iter().any(|(_, it)| matches!(it, Argument::Typing(_)));
    for option in list(&leaf["options"]) {
        assert!(option["type"].as_u64() > Some(SUBCOMMAND_GROUP), "/{line} needs a subcommand");
        let given = arguments.iter().any(|(name, _)| option["name"] == **name);
        assert!(given || typing || option["required"] != true, "/{line} needs {}", option["name"]);
    }

    let mut resolved = json!({});
    let filled = arguments.iter().map(|(name, it)| fill(child(leaf, name), it, &mut resolved));
    let options = path[1..].iter().rev().fold(filled.collect(), |options: Value, node| {
        json!([{ "name": node["name"], "type": node["type"], "options": options }])
    });
    json!({
        "id": command["id"], "name": command["name"], "type": 1, "options": options,
        "resolved": resolved,
    })
}

fn child<'a>(node: &'a Value, name: &str) -> &'a Value {
    let found = list(&node["options"]).iter().find(|option| option["name"] == name);
    found.unwrap_or_else(|| panic!("{} has no option or subcommand {name:?}", node["name"]))
}

fn fill(option: &Value, argument: &Argument, resolved: &mut Value) -> Value {
    let (name, choices) = (&option["name"], list(&option["choices"]));
    let within = |size: i64, least: &str, most: &str| {
        let fits = option[least].as_f64().is_none_or(|least| size as f64 >= least)
            && option[most].as_f64().is_none_or(|most| size as f64 <= most);
        assert!(fits, "Discord would not send {argument:?} as {name}");
    };
    let mut resolve = |kind: &str, id: super::Id, entry| {
        resolved[kind][id.to_string()] = entry;
        json!(id)
    };
    let value = match (argument, option["type"].as_u64().unwrap_or(0)) {
        (Argument::Typing(typed), kind) if option["autocomplete"] == true => {
            return json!({ "name": name, "type": kind, "value": typed, "focused": true });
        }
        (Argument::Text(wanted), _) if !choices.is_empty() => {
            let choice = choices.iter().find(|it| text(&it["name"]).eq_ignore_ascii_case(wanted));
            choice.unwrap_or_else(|| panic!("{name} has no choice {wanted:?}"))["value"].clone()
        }
        (Argument::Text(text), STRING) => {
            within(text.chars().count() as i64, "min_length", "max_length");
            json!(text)
        }
        (Argument::Integer(number), INTEGER) if choices.is_empty() => {
            within(*number, "min_value", "max_value");
            json!(number)
        }
        (Argument::Boolean(flag), BOOLEAN) => json!(flag),
        (Argument::User(member), USER | MENTIONABLE) => {
            let mut entry = member.to_json();
            resolve("users", member.id, entry["user"].take());
            resolve("members", member.id, entry)
        }
        (Argument::Channel(id), CHANNEL) => {
            resolve("channels", *id, json!({ "id": id, "name": "games", "type": 0 }))
        }
        (Argument::Role(role), ROLE | MENTIONABLE) => resolve("roles", role.id, role.to_json()),
        (Argument::File(file), ATTACHMENT) => resolve("attachments", file.id, file.to_json()),
        _ => panic!("{name} does not take {argument:?}"),
    };
    json!({ "name": name, "type": option["type"], "value": value })
}
