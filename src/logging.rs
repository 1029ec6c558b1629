//! The log, on standard error, with every token blanked whichever library wrote the line.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, IsTerminal, Write};
use std::panic::{self, PanicHookInfo};

use tracing_subscriber::prelude::*;
use tracing_subscriber::{EnvFilter, Layer, Registry, fmt};

use crate::config::{Log, LogFormat, Token};

/// How every interaction token begins: "interaction" in base 64.
const INTERACTION_TOKEN: &str = "aW50ZXJhY3Rpb24";

/// Starts the log. `listener` hears events whatever the log's own filter.
pub fn start(log: &Log, token: Option<Token>, listener: impl Layer<Registry> + Send + Sync) {
    let lines = fmt::layer().with_writer(move || Redacting(token.clone()));
    let lines = match log.format {
        LogFormat::Text => lines.with_ansi(log.colour && io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
    };
    // A filter that names only modules, or misspells a level, would otherwise hide every error.
    let filter = EnvFilter::new(format!("warn,{}", log.filter));
    tracing_subscriber::registry().with(listener).with(lines.with_filter(filter)).init();
    panic::set_hook(Box::new(log_panic));
}

fn log_panic(panic: &PanicHookInfo<'_>) {
    let trace = Some(Backtrace::capture()).filter(|it| it.status() == BacktraceStatus::Captured);
    tracing::error!(
        at = panic.location().map(tracing::field::display),
        // It may quote a player, so it is escaped.
        reason = panic.payload_as_str(),
        backtrace = trace.map(tracing::field::display),
        "panicked"
    );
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
    use tracing_subscriber::layer::Identity;

    use super::*;

    /// The subscriber and the hook are the whole process's, so the test runs itself in another.
    #[test]
    fn a_panic_is_one_line_of_json_without_the_token() {
        const CHILD: &str = "WILDCLASH_TEST_PANIC";
        if std::env::var_os(CHILD).is_some() {
            let log = Log { format: LogFormat::Json, filter: "misspelt".into(), colour: true };
            start(&log, "a.b.c".parse().ok(), Identity::new());
            panic!("two\nlines about a.b.c");
        }
        let child = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["a_panic_is_one_line_of_json", "--nocapture"])
            .env(CHILD, "1")
            .output()
            .unwrap();

        let line: serde_json::Value = serde_json::from_slice(&child.stderr).unwrap();
        assert_eq!((&line["level"], &line["message"]), (&"ERROR".into(), &"panicked".into()));
        assert_eq!(line["reason"], "two\nlines about [token]");
    }

    #[test]
    fn both_kinds_of_token_are_blanked() {
        let line = "Bot a.b.c asked /webhooks/1/aW50ZXJhY3Rpb246MTIz-x_Y/messages";

        assert_eq!(
            redact(line, "a.b.c".parse().ok().as_ref()),
            "Bot [token] asked /webhooks/1/[token]/messages"
        );
    }
}
