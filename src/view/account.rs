//! Why a sign-in at the terminal fails.

use std::ops::RangeInclusive;

use super::refusal::echo;
use super::{Refusal, say};
use crate::api::{Language, Line};

/// How many characters a password has, if it is not empty.
pub const PASSWORD: RangeInclusive<usize> = 6..=128;

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    PasswordLength(usize),
    NotAnEmail(String),
    UnknownEmail(String),
    Taken(String),
    WrongPassword,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::PasswordLength(has) => {
                let (least, most) = (*PASSWORD.start(), *PASSWORD.end());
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
