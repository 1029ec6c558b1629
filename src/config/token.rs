//! The bot's token, as people paste it.

use std::fmt;
use std::str::FromStr;

/// A bot token. It shows as nothing in `Debug`.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn expose(&self) -> &str {
        &self.0
    }
}

/// The text is not shaped like a token.
#[derive(Debug)]
pub struct NotAToken;

impl FromStr for Token {
    type Err = NotAToken;

    fn from_str(pasted: &str) -> Result<Self, NotAToken> {
        let token = match pasted.split_once(char::is_whitespace) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bot") => token.trim(),
            _ => pasted,
        };
        let shaped = token.bytes().all(|byte| byte.is_ascii_graphic());
        shaped.then(|| Self(token.to_owned())).ok_or(NotAToken)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
