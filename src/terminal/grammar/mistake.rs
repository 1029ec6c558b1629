//! What can be wrong with a typed line, and how that is said.

use std::io;

use clap::error::{ContextKind, ErrorKind};

use super::MOST_BYTES;
use crate::api::{Language, Line, Span};
use crate::view::refusal::echo;
use crate::view::{Refusal, say};

#[derive(Debug, PartialEq)]
pub enum Mistake {
    TooLong,
    Unknown(String),
    SeveralControls(String),
    /// This many controls have just the label that was typed.
    SameLabel {
        typed: String,
        count: usize,
    },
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

pub(super) fn explain(error: &clap::Error, usage: String) -> Mistake {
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

impl Refusal for Mistake {
    fn reason(&self, language: Language) -> Line {
        let shown = |usage: &String| Span::Command(usage.clone());
        match self {
            Self::TooLong => say!(language, "terminal-too-long", most = MOST_BYTES),
            Self::Unknown(typed) => say!(language, "terminal-unknown", typed = echo(typed)),
            Self::SeveralControls(typed) => say!(language, "terminal-several", typed = echo(typed)),
            Self::SameLabel { typed, count } => {
                let numbered = (1..=*count).map(|place| shown(&format!("{typed} #{place}")));
                let labels = Line::join(numbered, ", ");
                say!(language, "terminal-same-label", typed = echo(typed), labels = labels)
            }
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
