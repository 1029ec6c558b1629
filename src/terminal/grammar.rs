//! From a typed line to a [`Command`]. The line is rewritten, and then clap reads it by the
//! commands' own declarations.

use std::fs::File;
use std::io::{self, Read};

use clap::builder::{ValueParser, ValueParserFactory};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, FromArgMatches, Subcommand};

use super::words::{self, Word};
use crate::api::{Card, Command, Language, Line, Press, Span, Tone, Upload};
use crate::content::adventure::{Item, Spell};
use crate::content::{Entry, Species};
use crate::text::fold;
use crate::view::refusal::echo;
use crate::view::{Refusal, say};

/// No command needs a longer line.
pub const MOST_BYTES: usize = 2000;
const OWN_WORDS: [&str; 3] = ["as", "commands", "quit"];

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
    /// Hands the keyboard to another player.
    As(String),
    Commands,
    Quit,
    Nothing,
}

#[derive(Debug, PartialEq)]
pub enum Mistake {
    TooLong,
    Unknown(String),
    SeveralControls(String),
    /// It is none of the controls that a trainer battle offers now, which have these labels.
    NotOffered {
        typed: String,
        labels: Vec<String>,
    },
    /// These words fit none of the options.
    Misfit {
        words: String,
        usage: String,
    },
    Incomplete {
        usage: String,
    },
    Unreadable {
        file: String,
        cause: io::ErrorKind,
    },
}

impl Grammar {
    pub fn new() -> Self {
        fn folded<T: Entry>() -> Vec<String> {
            crate::view::words::names(T::all()).map(|(_, name)| fold(&name)).collect()
        }
        let (spells, items) = (folded::<Spell>(), folded::<Item>());
        let names = [folded::<Species>(), spells.clone(), items.clone()].concat();
        let root =
            by_name(Command::augment_subcommands(clap::Command::new("").no_binary_name(true)));
        Self { root, spells, items, names }
    }

    pub fn read(&self, line: &str) -> Result<Typed, Mistake> {
        if line.len() > MOST_BYTES {
            return Err(Mistake::TooLong);
        }
        let words = self.rewrite(line);
        let Some((first, rest)) = words.split_first() else { return Ok(Typed::Nothing) };
        match (first.text.to_lowercase().as_str(), rest) {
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
        let line = line.trim().trim_start_matches('/');
        let group = |name: &str| {
            self.root.find_subcommand(name.to_lowercase()).is_some_and(|it| it.has_subcommands())
        };
        let mut words = match line.split_once(':') {
            Some((name, rest)) if group(name) => words::split(&format!("{name} {rest}")),
            _ => words::split(line),
        };
        let verbs = [("cast", &self.spells), ("use", &self.items)];
        let verb = verbs.into_iter().find(|(_, names)| words::known_name(&words, names).is_some());
        if let Some((verb, _)) = verb.filter(|_| self.walk(&words).0.is_empty()) {
            words.insert(0, Word { text: verb.to_owned(), quoted: false });
        }
        words
    }

    /// The names of the command and subcommands that the first words spell, and the last of them.
    fn walk(&self, words: &[Word]) -> (Vec<String>, &clap::Command) {
        let (mut path, mut command) = (Vec::new(), &self.root);
        while let Some(next) =
            words.get(path.len()).and_then(|it| command.find_subcommand(it.text.to_lowercase()))
        {
            path.push(next.get_name().to_owned());
            command = next;
        }
        (path, command)
    }

    /// Where in `typed` the completion begins, and what could stand there.
    pub fn complete(&self, typed: &str, labels: &[String]) -> (usize, Vec<String>) {
        let start = typed.rfind(' ').map_or(0, |space| space + 1);
        let (path, command) = self.walk(&words::split(&typed[..start]));
        let subcommands = command.get_subcommands().map(|it| format!("{} ", it.get_name()));
        let (start, offers): (usize, Vec<String>) = if path.is_empty() {
            let bare =
                labels.iter().map(|label| label.to_lowercase()).chain(OWN_WORDS.map(String::from));
            (0, subcommands.chain(bare).collect())
        } else {
            let options = command.get_arguments().map(|option| format!("{}:", option.get_id()));
            let choices = command.get_arguments().flat_map(Arg::get_possible_values);
            let takes = |ids: &[&str]| {
                command.get_arguments().any(|it| ids.contains(&it.get_id().as_str()))
            };
            let named =
                takes(&["spell", "item", "target", "species", "creature"]) && start < typed.len();
            let names = self.names.iter().filter(|_| named).cloned();
            (
                start,
                subcommands
                    .chain(options)
                    .chain(choices.map(|it| it.get_name().to_owned()))
                    .chain(names)
                    .collect(),
            )
        };
        let begun = fold(&typed[start..]);
        let mut offers: Vec<String> =
            offers.into_iter().filter(|offer| fold(offer).starts_with(&begun)).collect();
        offers.sort();
        offers.dedup_by(|a, b| a.trim() == b.trim());
        (start, offers)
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

fn explain(error: &clap::Error, usage: String) -> Mistake {
    let value = error.get(ContextKind::InvalidValue).map(ToString::to_string).unwrap_or_default();
    let cause =
        std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<io::Error>());
    match (error.kind(), cause) {
        (_, Some(cause)) => Mistake::Unreadable { file: value, cause: cause.kind() },
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, _) if !value.is_empty() => {
            Mistake::Misfit { words: value, usage }
        }
        _ => Mistake::Incomplete { usage },
    }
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

impl Refusal for Mistake {
    fn reason(&self, language: Language) -> Line {
        let shown = |usage: &String| Span::Command(usage.clone());
        match self {
            Self::TooLong => say!(language, "terminal-too-long", most = MOST_BYTES),
            Self::Unknown(typed) => say!(language, "terminal-unknown", typed = echo(typed)),
            Self::SeveralControls(typed) => say!(language, "terminal-several", typed = echo(typed)),
            Self::NotOffered { typed, labels } => {
                let labels = Line::join(labels.iter().map(shown), ", ");
                say!(language, "terminal-not-offered", typed = echo(typed), labels = labels)
            }
            Self::Misfit { words, usage } => {
                say!(language, "terminal-misfit", words = echo(words), usage = shown(usage))
            }
            Self::Incomplete { usage } => {
                say!(language, "terminal-incomplete", usage = shown(usage))
            }
            Self::Unreadable { file, cause } => {
                let reason = crate::view::file::refused(language, *cause);
                say!(language, "terminal-cannot-read", file = echo(file), reason = reason)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;

    use proptest::prelude::*;

    use super::*;
    use crate::api::adventure::{Command::*, List, Mode};
    use crate::api::{player, trainer};

    static GRAMMAR: LazyLock<Grammar> = LazyLock::new(Grammar::new);

    fn command(command: impl Into<Command>) -> Result<Typed, Mistake> {
        Ok(Typed::Command(Box::new(command.into())))
    }

    fn some(text: &str) -> Option<String> {
        Some(text.to_owned())
    }

    #[test]
    fn lines_are_read_as_people_type_them() {
        for (line, meant) in [
            ("attack 1", Attack { target: some("1") }),
            ("  /ATTACK crazy   creature", Attack { target: some("crazy creature") }),
            ("attack -1", Attack { target: some("-1") }),
            ("cure", Cure { target: None }),
            ("cure O'Neil", Cure { target: some("O'Neil") }),
            ("potion", Use { item: "potion".into(), target: None }),
            ("Bomb ember fox", Use { item: "Bomb".into(), target: some("ember fox") }),
            ("cast fi 2", Cast { spell: "fi".into(), target: some("2") }),
            ("list:players", List(List::Players)),
            ("List Creatures", List(List::Creatures)),
            ("start party", Start { mode: Some(Mode::Party), name: None }),
            ("start name:Big Bo mode:SOLO", Start { mode: Some(Mode::Solo), name: some("Big Bo") }),
            ("save 2", Save { slot: Some(2), file: None }),
            ("save \"my hero.json\"", Save { slot: None, file: some("my hero.json") }),
        ] {
            assert_eq!(GRAMMAR.read(line), command(meant), "{line}");
        }
    }

    #[test]
    fn names_of_creatures_and_teams_need_few_quotes() {
        for (line, spelt_out) in [
            ("creature add otter Big Al", "creature add species:otter name:Big Al"),
            ("creature edit tide crab 2 hp:400", "creature edit creature:tide crab 2 hp:400"),
            ("creature edit Big Fire ready:no", "creature edit creature:Big Fire ready:false"),
            ("creature create Bob element:fuego", "creature create name:Bob element:fire"),
            (
                "creature create Bob ability:Atac de Kaito",
                "creature create Bob ability:kaitos-attack",
            ),
            ("battle difícil", "battle difficulty:hard"),
            ("creature equip Big Al sword", "creature equip creature:Big Al weapon:sword"),
            ("team add tide crab 2 Reds", "team add creature:tide crab 2 team:Reds"),
            (
                "team create Red Tide tide crab Rex",
                "team create name:Red Tide first:tide crab second:Rex",
            ),
        ] {
            assert_eq!(GRAMMAR.read(line), Ok(GRAMMAR.read(spelt_out).unwrap()), "{line}");
        }
    }

    #[test]
    fn a_choice_goes_to_its_own_option_past_those_that_take_any_text() {
        let difficulty = Some(trainer::Difficulty::Easy);

        assert_eq!(
            GRAMMAR.read("battle easy"),
            command(trainer::Command::Battle { opponent: None, team: None, difficulty })
        );
    }

    #[test]
    fn a_mistake_comes_with_the_commands_usage() {
        let usage = |text: &str| text.to_owned();

        assert_eq!(
            GRAMMAR.read("cast"),
            Err(Mistake::Incomplete { usage: usage("cast spell [target]") })
        );
        assert_eq!(
            GRAMMAR.read("list"),
            Err(Mistake::Incomplete { usage: usage("list players|creatures") })
        );
        assert_eq!(
            GRAMMAR.read("start mode:duo"),
            Err(Mistake::Misfit {
                words: "duo".into(),
                usage: usage("start [mode:solo|party] [name]")
            })
        );
        assert!(matches!(GRAMMAR.read("load no/such/file"), Err(Mistake::Unreadable { .. })));
        assert_eq!(GRAMMAR.read(&"x".repeat(MOST_BYTES + 1)), Err(Mistake::TooLong));
    }

    #[test]
    fn tab_completes_commands_options_names_and_labels() {
        let complete = |typed| GRAMMAR.complete(typed, &["Next round".to_owned()]);

        assert_eq!(complete("att"), (0, vec!["attack ".to_owned()]));
        assert_eq!(complete("next r"), (0, vec!["next round".to_owned()]));
        assert_eq!(complete("list p"), (5, vec!["players ".to_owned()]));
        assert_eq!(complete("attack craz"), (7, vec!["crazy creature".to_owned()]));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn quoted_text_arrives_as_typed(motto in "[^\"“”]{1,60}") {
            let meant = player::Command::Settings { alias: None, motto: Some(motto.clone()), language: None };

            prop_assert_eq!(GRAMMAR.read(&format!("settings motto:\"{motto}\"")), command(meant));
        }

        #[test]
        fn any_line_is_read_or_explained(verb in "(attack|cast|start|list|help|)", rest in "[ a-z:=\"é1-]{0,30}") {
            let line = format!("{verb} {rest}");

            if let Err(mistake) = GRAMMAR.read(&line) {
                prop_assert!(!mistake.reason(Language::En).is_empty());
            }
            prop_assert!(line.is_char_boundary(GRAMMAR.complete(&line, &[]).0));
        }
    }
}
