//! Reading `.env`, which dotenvy parses.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use super::{Error, NAMES, unwrapped};

pub const NAME: &str = ".env";
/// What editors and browsers make of the name.
const MISNOMERS: [&str; 5] = [".env.txt", ".env.rtf", ".env.env", "env.txt", "env"];
/// What a variable that is not set is read as, instead of dotenvy's empty text.
const UNSET: char = '\u{ffff}';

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
        "uses a variable that is not set, or in a form that is not read: write it as ${{NAME}} and set it first, or write NAME='value' to keep the $"
    )]
    Unset,
    #[error("sets what line {0} has already set: remove one of the two")]
    Repeated(usize),
}

#[derive(Default)]
pub struct EnvFile {
    /// By name, in capitals. None is empty.
    pub values: HashMap<String, String>,
    /// The first line that sets neither a setting nor a variable that the file uses.
    pub stray_line: Option<usize>,
}

impl EnvFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let numbered = text.lines().flat_map(|line| line.split('\r')).map(str::trim).zip(1..);
        let (lines, numbers): (Vec<_>, Vec<_>) =
            numbered.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).unzip();
        let variables = Vec::from_iter(variables(&text).flatten());
        // The environment and the file's own lines both take precedence over these defaults.
        let defaults: String = variables.iter().map(|name| format!("{name}={UNSET}\n")).collect();
        let source = defaults + &lines.join("\n");

        let (mut file, mut set_on) = (Self::default(), HashMap::new());
        let assignments = dotenvy::from_read_iter(source.as_bytes()).skip(variables.len());
        for ((assignment, line), number) in assignments.zip(lines).zip(numbers) {
            let refuse = |flaw| Error::Line(number, flaw);
            // The library's own message would repeat the line, which may hold the token.
            let (name, value) = assignment.map_err(|_| refuse(Flaw::Syntax))?;
            let (setting, value) =
                (name.to_ascii_uppercase(), sound(line, &value).map_err(refuse)?);
            if !NAMES.contains(&setting.as_str()) && !variables.contains(&name.as_str()) {
                file.stray_line.get_or_insert(number);
            }
            if value.is_empty() {
                continue;
            }
            let first = *set_on.entry(setting.clone()).or_insert(number);
            if file.values.insert(setting, value.to_owned()).is_some_and(|old| old != value) {
                return Err(refuse(Flaw::Repeated(first)));
            }
        }
        Ok(file)
    }
}

/// What follows each `$`: a variable's name, or `None` for a form that dotenvy would misread, such
/// as `${NAME:-default}`, `$1`, or `$HOME_DIR`, which it ends at the `_`.
fn variables(text: &str) -> impl Iterator<Item = Option<&str>> {
    text.split('$').skip(1).map(|after| {
        let name = match after.strip_prefix('{') {
            Some(braced) => braced.split('}').next(),
            None => after
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next()
                .filter(|it| !it.contains('_')),
        }?;
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        (is_plain && name.starts_with(|c: char| !c.is_ascii_digit())).then_some(name)
    })
}

fn sound<'a>(line: &str, value: &'a str) -> Result<&'a str, Flaw> {
    let before_comment = line.split(" #").next().unwrap_or(line);
    let is_misread = !value.contains('$') && variables(before_comment).any(|it| it.is_none());
    if value.contains(UNSET) || is_misread {
        Err(Flaw::Unset)
    } else if value.contains(char::REPLACEMENT_CHARACTER) {
        Err(Flaw::NotText)
    } else if value.contains('\n') {
        // A quote that runs over several lines, or the `\n` in a Windows path.
        Err(Flaw::Syntax)
    } else {
        Ok(unwrapped(value))
    }
}

/// The name of a file in `folder` that was probably meant to be `.env`.
pub fn misnamed(folder: &Path) -> Option<String> {
    let names = fs::read_dir(folder).ok()?.filter_map(|it| it.ok()?.file_name().into_string().ok());
    let meant = |name: &String| MISNOMERS.iter().any(|it| it.eq_ignore_ascii_case(name));
    names.filter(meant).filter(|name| folder.join(name).is_file()).min()
}
