//! What Tab offers.

use clap::Arg;

use super::Grammar;
use crate::terminal::words;
use crate::text::fold;

const OWN_WORDS: [&str; 3] = ["as", "commands", "quit"];

impl Grammar {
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
}
