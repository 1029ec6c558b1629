//! Why a sign-in at the terminal fails.

use std::ops::RangeInclusive;

use super::refusal::echo;
use super::{Refusal, say};
use crate::api::{Language, Line};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    PasswordLength { has: usize, allowed: RangeInclusive<usize> },
    NotAnEmail(String),
    UnknownEmail(String),
    Taken(String),
    WrongPassword,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::PasswordLength { has, allowed } => {
                let (least, most) = (*allowed.start(), *allowed.end());
                say!(language, "refused-password-length", has = *has, least = least, most = most)
            }
            Self::NotAnEmail(typed) => say!(language, "refused-not-an-email", typed = echo(typed)),
            Self::UnknownEmail(typed) => {
                say!(language, "refused-unknown-email", typed = echo(typed))
            }
            Self::Taken(typed) => say!(language, "refused-login-taken", typed = echo(typed)),
            Self::WrongPassword => say!(language, "refused-wrong-password"),
        }
    }
}
