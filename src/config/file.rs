//! Reading `.env`. dotenvy parses its lines, and shellexpand fills in their variables.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use super::{Error, NAMES, unwrapped};

pub const NAME: &str = ".env";
/// What editors and browsers make of the name.
const MISNOMERS: [&str; 5] = [".env.txt", ".env.rtf", ".env.env", "env.txt", "env"];
/// Stands for `$` while dotenvy parses, since it would read a variable that is not set as empty.
const DOLLAR: &str = "\u{ffff}";

/// What is wrong with a line. Each completes "line 3 of .env …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error(
        "cannot be read: write NAME=value, or NAME='value' if it has a space, a quote or a backslash, or begin the line with #"
    )]
    Syntax,
    #[error("is not UTF-8 text: save the file with the UTF-8 encoding")]
    NotText,
    #[error(
        "uses a variable that is empty or not set: set it first, write its value out, or write $$ to keep the $"
    )]
    Unset,
    #[error("has a variable inside a default, which is not read: write the default out")]
    Nested,
    #[error("sets what an earlier line has already set: remove one of the two")]
    Repeated,
}

#[derive(Default)]
pub struct EnvFile {
    /// By name, in capitals. None is empty.
    pub values: HashMap<String, String>,
    /// The line of each name that is neither a setting nor used by a later line.
    pub strays: HashMap<String, usize>,
}

impl EnvFile {
    /// Its variables come from `environment`, or else from an earlier line.
    pub fn parse(bytes: &[u8], environment: &HashMap<String, String>) -> Result<Self, Error> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut file = Self::default();
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            file.read(line, number, environment).map_err(|flaw| Error::Line(number, flaw))?;
        }
        Ok(file)
    }

    fn read(
        &mut self,
        line: &str,
        number: usize,
        environment: &HashMap<String, String>,
    ) -> Result<(), Flaw> {
        let line = line.trim().replace('$', DOLLAR);
        // The library's own message would repeat the line, which may hold the token.
        let parsed = dotenvy::from_read_iter(line.as_bytes()).next().transpose();
        let Some((name, value)) = parsed.map_err(|_| Flaw::Syntax)? else { return Ok(()) };
        let (name, value) = (name.to_ascii_uppercase(), value.replace(DOLLAR, "$"));
        let mut defaults = value.split(":-").skip(1).filter_map(|it| it.split('}').next());
        if defaults.any(|default| default.contains('$')) {
            return Err(Flaw::Nested);
        }
        let value = shellexpand::env_with_context(&value, |variable| {
            let own = variable.to_ascii_uppercase();
            self.strays.remove(&own);
            environment.get(variable).or(self.values.get(&own)).cloned().map(Some).ok_or(())
        });
        let value = unwrapped(&value.map_err(|_| Flaw::Unset)?).to_owned();

        if value.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Flaw::NotText);
        }
        // The `\n` in a Windows path, or a variable whose brace is not closed.
        if value.contains('\n') || value.contains("${") {
            return Err(Flaw::Syntax);
        }
        if !NAMES.contains(&name.as_str()) {
            self.strays.insert(name.clone(), number);
        }
        if !value.is_empty() && *self.values.entry(name).or_insert(value.clone()) != value {
            return Err(Flaw::Repeated);
        }
        Ok(())
    }
}

/// The name of a file in `folder` that was probably meant to be `.env`.
pub fn misnamed(folder: &Path) -> Option<String> {
    let names = fs::read_dir(folder).ok()?.filter_map(|it| it.ok()?.file_name().into_string().ok());
    let meant = |name: &String| MISNOMERS.iter().any(|it| it.eq_ignore_ascii_case(name));
    names.filter(meant).filter(|name| folder.join(name).is_file()).min()
}
