//! Lines from a person, with editing and completion, or from a pipe.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use tokio::task::block_in_place;

use super::grammar::{Grammar, MOST_BYTES};

pub enum Input {
    Keyboard(Box<Editor<Completion, DefaultHistory>>),
    Pipe,
}

/// What Tab can complete at the moment.
pub struct Completion {
    grammar: Grammar,
    labels: Vec<String>,
}

impl Input {
    pub fn open() -> io::Result<Self> {
        if !io::stdin().is_terminal() {
            return Ok(Self::Pipe);
        }
        let config =
            Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let editor = Editor::with_history(config.clone(), DefaultHistory::with_config(&config));
        Ok(Self::Keyboard(Box::new(editor.map_err(io::Error::other)?)))
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self, Self::Keyboard(_))
    }

    /// Sets what is completed: commands, and the labels of the controls on offer.
    pub fn offer(&mut self, grammar: &Grammar, labels: Vec<String>) {
        if let Self::Keyboard(editor) = self {
            editor.set_helper(Some(Completion { grammar: grammar.clone(), labels }));
        }
    }

    /// The next line, or `None` at the end of the input or on Ctrl-C.
    pub fn line(&mut self, prompt: &str) -> io::Result<Option<String>> {
        block_in_place(|| match self {
            Self::Keyboard(editor) => match editor.readline(prompt) {
                Ok(line) => Ok(Some(line)),
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
                Err(error) => Err(io::Error::other(error)),
            },
            Self::Pipe => piped(prompt),
        })
    }

    pub fn password(&mut self, prompt: &str) -> io::Result<Option<String>> {
        block_in_place(|| match self {
            Self::Keyboard(_) => match rpassword::prompt_password(prompt) {
                Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
                typed => typed.map(Some),
            },
            Self::Pipe => piped(prompt),
        })
    }

    /// Takes what was just typed off the screen and out of the history, before the rival looks.
    pub fn hide_last_line(&mut self) -> io::Result<()> {
        let Self::Keyboard(editor) = self else { return Ok(()) };
        editor.clear_history().map_err(io::Error::other)?;
        write!(io::stdout(), "\x1b[1A\x1b[2K")
    }
}

/// Keeps a little more of a long line than the grammar takes, for it to refuse.
fn piped(prompt: &str) -> io::Result<Option<String>> {
    let (mut stdin, mut stdout) = (io::stdin().lock(), io::stdout());
    write!(stdout, "{prompt}")?;
    stdout.flush()?;
    let mut line = Vec::new();
    let read = stdin.by_ref().take(MOST_BYTES as u64 + 3).read_until(b'\n', &mut line)?;
    if read > 0 && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
    }
    writeln!(stdout)?;
    let line = String::from_utf8_lossy(&line);
    Ok((read > 0)
        .then(|| line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned()))
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = line.get(..cursor).unwrap_or(line);
        Ok(self.grammar.complete(typed, &self.labels))
    }
}

impl rustyline::Helper for Completion {}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
