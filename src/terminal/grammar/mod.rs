//! From a typed line to a [`Command`]. The line is rewritten, and then clap reads it by the
//! commands' own declarations.

mod completion;
mod mistake;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{self, Read};

use clap::builder::{ValueParser, ValueParserFactory};
use clap::{Arg, FromArgMatches, Subcommand};

use super::words::{self, Word};
use crate::api::{Ask, Card, Command, Language, Line, Press, Tone, Upload};
use crate::content::adventure::{Item, Spell};
use crate::content::{Entry, Species};
use crate::text::fold;
use crate::view::say;
pub use mistake::Mistake;
use mistake::explain;

/// No command needs a longer line.
pub const MOST_BYTES: usize = 2000;

#[derive(Clone)]
pub struct Grammar {
    root: clap::Command,
    /// Folded, in every language.
    spells: Vec<String>,
    items: Vec<String>,
    names: Vec<String>,
}

/// What a line asks for.
#[derive(Debug, PartialEq)]
pub enum Typed {
    Command(Box<Command>),
    Press(Press),
    /// Two meanings of one word. The second is tried if the game refuses the first.
    Either(Box<[Ask; 2]>),
    /// Hands the keyboard to another player.
    As(String),
    Commands,
    Quit,
    Nothing,
}

impl Default for Grammar {
    fn default() -> Self {
        fn folded<T: Entry>() -> Vec<String> {
            crate::view::words::names(T::all()).map(|(_, name)| fold(&name)).collect()
        }
        let (spells, items) = (folded::<Spell>(), folded::<Item>());
        let names = [folded::<Species>(), spells.clone(), items.clone()].concat();
        let root =
            by_name(Command::augment_subcommands(clap::Command::new("").no_binary_name(true)));
        Self { root, spells, items, names }
    }
}

impl Grammar {
    pub fn read(&self, line: &str) -> Result<Typed, Mistake> {
        if line.len() > MOST_BYTES {
            return Err(Mistake::TooLong);
        }
        let words = self.rewrite(line);
        let Some((first, rest)) = words.split_first() else { return Ok(Typed::Nothing) };
        match (fold(&first.text).as_str(), rest) {
            ("quit" | "exit", []) => return Ok(Typed::Quit),
            ("commands" | "?", []) => return Ok(Typed::Commands),
            ("as", []) => return Err(Mistake::Incomplete { usage: "as player".into() }),
            ("as", name) => return Ok(Typed::As(words::joined(name))),
            _ => {}
        }
        let (path, command) = self.walk(&words);
        if path.is_empty() {
            return Err(Mistake::Unknown(line.to_owned()));
        }
        let usage = usage(&path.join(" "), command);
        let options: Vec<&Arg> = command.get_arguments().collect();
        let values = match words::assign(&words[path.len()..], &options, &self.names) {
            Ok(values) => values,
            Err(words) => return Err(Mistake::Misfit { words, usage }),
        };
        let values =
            values.into_iter().map(|(option, value)| format!("--{}={value}", option.get_id()));
        let matches = self.root.clone().try_get_matches_from(path.into_iter().chain(values));
        let command = matches.and_then(|matches| Command::from_arg_matches(&matches));
        command
            .map(|command| Typed::Command(Box::new(command)))
            .map_err(|error| explain(&error, usage))
    }

    /// Spells out `/attack`, `list:players` and a spell's or an item's bare name.
    fn rewrite(&self, line: &str) -> Vec<Word> {
        let line = line.trim().trim_start_matches(['/', '／']);
        let group = |name: &str| {
            self.root.find_subcommand(fold(name)).is_some_and(|it| it.has_subcommands())
        };
        let mut words = match line.split_once([':', '：']) {
            Some((name, rest)) if group(name) => words::split(&format!("{name} {rest}")),
            _ => words::split(line),
        };
        if let Some(verb) = self.unspoken_verb(&words) {
            words.insert(0, Word { text: verb.to_owned(), quoted: false });
        }
        words
    }

    /// Whether the line is a spell or an item by its bare name.
    pub fn is_bare_name(&self, line: &str) -> bool {
        self.unspoken_verb(&words::split(line)).is_some()
    }

    /// The command for the spell or item that the words begin with. `Spark Puffer` is a species.
    fn unspoken_verb(&self, words: &[Word]) -> Option<&'static str> {
        let longest = words::known_name(words, &self.names)?;
        let verbs = [("cast", &self.spells), ("use", &self.items)];
        let verb =
            verbs.into_iter().find(|(_, names)| words::known_name(words, names) == Some(longest));
        verb.filter(|_| self.walk(words).0.is_empty()).map(|(verb, _)| verb)
    }

    /// The names of the command and subcommands that the first words spell, and the last of them.
    fn walk(&self, words: &[Word]) -> (Vec<String>, &clap::Command) {
        let (mut path, mut command) = (Vec::new(), &self.root);
        while let Some(next) =
            words.get(path.len()).and_then(|it| command.find_subcommand(fold(&it.text)))
        {
            path.push(next.get_name().to_owned());
            command = next;
        }
        (path, command)
    }

    /// Every command with its options.
    pub fn overview(&self, language: Language) -> Card {
        fn leaves(path: &str, command: &clap::Command) -> Vec<Line> {
            if !command.has_subcommands() {
                return vec![usage(path, command).into()];
            }
            let below = |it: &clap::Command| leaves(format!("{path} {}", it.get_name()).trim(), it);
            command.get_subcommands().flat_map(below).collect()
        }
        Card::new(Tone::Info, say!(language, "terminal-commands"))
            .lines(leaves("", &self.root))
            .line(Line::default())
            .lines(crate::view::words::paragraph(language, "terminal-syntax"))
    }
}

/// Makes every option a named one, which is how the rewritten line gives them.
fn by_name(command: clap::Command) -> clap::Command {
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .mut_args(|option| {
            let name = option.get_id().to_string();
            option.long(name)
        })
        .mut_subcommands(by_name)
}

fn usage(path: &str, command: &clap::Command) -> String {
    let subcommands: Vec<&str> = command.get_subcommands().map(clap::Command::get_name).collect();
    let option = |option: &Arg| {
        let choices: Vec<String> =
            option.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
        let separator = if choices.is_empty() { "" } else { ":" };
        let option_text = format!("{}{separator}{}", option.get_id(), choices.join("|"));
        if option.is_required_set() { option_text } else { format!("[{option_text}]") }
    };
    let parts = [path.to_owned(), subcommands.join("|")]
        .into_iter()
        .chain(command.get_arguments().map(option));
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// In the terminal a file is given by its path.
impl ValueParserFactory for Upload {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        ValueParser::new(|path: &str| -> io::Result<Self> {
            let (file, mut bytes) = (File::open(path)?, Vec::new());
            let read = (&file).take(Self::MOST_BYTES + 1).read_to_end(&mut bytes)? as u64;
            let size = file.metadata()?.len().max(read);
            Ok(if size > Self::MOST_BYTES {
                Self::TooLarge { bytes: size }
            } else {
                Self::Bytes(bytes)
            })
        })
    }
}
