//! Why something cannot be done to a team.

use crate::api::{Language, Line, Span};
use crate::view::refusal::echo;
use crate::view::{Refusal, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NoTeams,
    NotOwned(String),
    Several(Vec<String>),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NoTeams => say!(language, "team-none"),
            Self::NotOwned(typed) => say!(language, "team-not-owned", typed = echo(typed)),
            Self::Several(names) => {
                let names = Line::join(names.iter().take(5).cloned().map(Span::Name), ", ");
                say!(language, "refused-several", names = names)
            }
        }
    }
}
