//! What a reader sees of Markdown. Markup that the bot fails to escape vanishes here as it would
//! on Discord, so a test that looks for a name as it was typed notices.

use std::sync::LazyLock;

use regex::{Captures, Regex};

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"\\(?<escaped>[[:punct:]])",
        r"(?s)```(?:\w*\n)?(?<block>.+?)```",
        r"`(?<code>[^`]+)`",
        r"\[(?<link>(?:\\.|[^\]\\])+)\]\(https?://[^)]+\)",
        r"<(?<command>/[^:>]+):\d+>",
        r"<(?<address>https?://[^>\s]+)>",
        r"<(?<mention>(?:@[&!]?|#)\d+)>",
        r"(?m)^(?:#{1,3}|-#|>) ",
        r"[*_]|~~|\|\||\u{200b}",
    ];
    Regex::new(&kinds.join("|")).expect("the pattern is valid")
});

pub fn plain(markdown: &str) -> String {
    let shown = |found: &Captures| {
        let literal = ["escaped", "block", "code", "command", "address", "mention"];
        match literal.into_iter().find_map(|name| found.name(name)) {
            Some(kept) => kept.as_str().to_owned(),
            None => found.name("link").map(|link| plain(link.as_str())).unwrap_or_default(),
        }
    };
    MARKUP.replace_all(markdown, shown).replace('\u{a0}', " ")
}
