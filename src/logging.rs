//! The log, on standard error, with every token blanked whichever library wrote the line.

use std::io::{self, IsTerminal, Write};

use tracing_subscriber::EnvFilter;

use crate::config::{Settings, Token};

/// At `info`, serenity formats its whole map of rate limits on every request.
const DEFAULT_FILTER: &str = "info,serenity=warn";
/// How every interaction token begins: "interaction" in base 64.
const INTERACTION_TOKEN: &str = "aW50ZXJhY3Rpb24";

pub fn start(settings: &Settings, token: Option<Token>) {
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::new(settings.get("RUST_LOG").unwrap_or(DEFAULT_FILTER)))
        .with_ansi(io::stderr().is_terminal() && settings.get("NO_COLOR").is_none())
        .with_writer(move || Redacting(token.clone()))
        .init();
}

/// The subscriber hands over each event in one write, so no token is split between two.
struct Redacting(Option<Token>);

impl Write for Redacting {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        let line = redact(&String::from_utf8_lossy(event), self.0.as_ref());
        io::stderr().write_all(line.as_bytes())?;
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

fn redact(line: &str, token: Option<&Token>) -> String {
    let line =
        token.map_or_else(|| line.to_owned(), |token| line.replace(token.expose(), "[token]"));
    let in_token = |c: char| c.is_ascii_alphanumeric() || "-_=".contains(c);
    let mut parts = line.split(INTERACTION_TOKEN);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |line, part| line + "[token]" + part.trim_start_matches(in_token))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_token_are_blanked() {
        let line = "Bot a.b.c asked /webhooks/1/aW50ZXJhY3Rpb246MTIz-x_Y/messages";

        assert_eq!(
            redact(line, "a.b.c".parse().ok().as_ref()),
            "Bot [token] asked /webhooks/1/[token]/messages"
        );
    }
}
