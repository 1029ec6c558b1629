//! One example of each kind of screen that the tour meets, as text for a snapshot.

use std::collections::HashSet;
use std::fmt::Write;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::names;
use crate::api::{ButtonStyle, Card, Controls, Line, Row};
use crate::discord::markdown::{markdown, plain};

/// The entries of a menu that are shown. The rest are counted.
const ENTRIES: usize = 3;

#[derive(Default)]
pub struct Album {
    kinds: HashSet<String>,
    screens: String,
}

impl Album {
    pub fn add(&mut self, card: &Card) {
        if self.kinds.insert(kind(card)) {
            self.screens += &names::shortened(&screen(card));
        }
    }

    /// The screens that were added since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.screens)
    }
}

/// What two screens share if they differ only in their names, numbers and contents.
fn kind(card: &Card) -> String {
    static DETAILS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"#\w+|[\d*_𝕎𝕄]|\b[a-z][a-z-]*").unwrap());
    let words = |line: &Line| line.to_string().replace(['*', '_', '𝕎', '𝕄'], "");
    let opening = card.body.first().filter(|_| card.title.is_empty() || card.rows.is_empty());
    let heading: String = [&card.title].into_iter().chain(opening).map(words).collect();
    let mut presses: Vec<_> = card
        .presses()
        .map(|(.., press)| {
            DETAILS.replace_all(&format!("{press:?}"), |_: &Captures| "").into_owned()
        })
        .collect();
    presses.sort();
    presses.dedup();
    format!("{:?} {} {presses:?}", card.tone, heading.replace(char::is_numeric, ""))
}

/// A card with its lines as Discord is sent them.
fn screen(card: &Card) -> String {
    let audience = if card.public { "public" } else { "private" };
    let mut out = format!("━━ {:?}, {audience}\n", card.tone);
    let mut write = |mark: &str, line: &Line| {
        if !line.is_empty() {
            writeln!(out, "{mark}{}", markdown(line, false).trim_end()).unwrap();
        }
    };
    card.call.iter().for_each(|call| write("@ ", &call.line));
    write("# ", &card.title);
    card.body.iter().for_each(|line| write("", line));
    for field in card.fields.iter().chain(&card.log) {
        write("## ", &field.name);
        field.lines.iter().for_each(|line| write("", line));
    }
    card.scene.iter().for_each(|(_, description)| write("picture: ", description));
    write("-# ", &card.footer);
    card.file.iter().for_each(|file| writeln!(out, "file: {}", file.name).unwrap());
    card.rows.iter().for_each(|row| writeln!(out, "{}", controls(row)).unwrap());
    out + "\n"
}

fn controls(row: &Row) -> String {
    let label = |emoji: &Option<String>, label: &Line| {
        emoji.iter().cloned().chain([plain(label, false)]).collect::<Vec<_>>().join(" ")
    };
    match &row.controls {
        Controls::Buttons(buttons) => {
            let shown = buttons.iter().map(|it| {
                let label = label(&it.emoji, &it.caption());
                match it.style {
                    _ if !it.enabled => format!("[{label} (off)]"),
                    ButtonStyle::Plain => format!("[{label}]"),
                    style => format!("[{label} ({style:?})]"),
                }
            });
            shown.collect::<Vec<_>>().join(" ")
        }
        Controls::Menu { placeholder, entries } => {
            let heading = format!("[{} ▾ {}]", plain(placeholder, false), entries.len());
            let shown = entries.iter().take(ENTRIES).map(|it| {
                let entry =
                    format!("\n  {} | {}", label(&it.emoji, &it.label), plain(&it.detail, false));
                entry.trim_end().to_owned()
            });
            heading + &shown.collect::<String>()
        }
    }
}
