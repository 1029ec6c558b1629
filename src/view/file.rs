//! What is wrong with a file, in the reader's language rather than the parser's or the system's.

use std::io;

use super::say;
use crate::api::{Language, Line, Span};
use crate::text;

/// Why a file is not the JSON that was expected.
#[derive(Clone, Debug, PartialEq)]
pub enum Damage {
    NotText {
        line: usize,
    },
    LongText {
        line: usize,
        most_bytes: usize,
    },
    Json {
        flaw: Flaw,
        /// A path such as `player.creatures[3].name`.
        place: String,
        line: usize,
    },
}

crate::word_enum! {
    pub enum Flaw { CutShort, Syntax, Missing, Unknown, Repeated, WrongType, WrongValue }
}

impl Damage {
    /// Part of a sentence.
    pub fn reason(&self, language: Language) -> Line {
        match self {
            Self::NotText { line } => say!(language, "file-not-text", line = *line),
            Self::LongText { line, most_bytes } => {
                say!(language, "file-long-text", line = *line, most = most_bytes >> 10)
            }
            Self::Json { flaw, place, line } => {
                // The path is made of the file's own words, which may be anything.
                let place = Span::Name(text::shorten(place.replace(text::is_control, " "), 120));
                say!(language, &format!("file-{}", flaw.word()), place = place, line = *line)
            }
        }
    }
}

/// Why the system refused a file, as part of a sentence. A rare cause is left in its own words.
pub fn refused(language: Language, cause: io::ErrorKind) -> Line {
    match cause {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => say!(language, "file-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            say!(language, "file-forbidden")
        }
        io::ErrorKind::IsADirectory => say!(language, "file-is-folder"),
        io::ErrorKind::AlreadyExists => say!(language, "file-taken"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => say!(language, "file-no-room"),
        other => other.to_string().into(),
    }
}
