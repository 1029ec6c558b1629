//! Reading `.env`. The library parses each line, and whatever could be taken two ways is refused.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use dotenv_ng_core::{EnvLoader, EnvSequence, ParseErrorKind};

use super::{Error, NAMES, unwrapped};

pub const NAME: &str = ".env";
/// What Windows makes of the name, whatever the file holds.
const MISNOMERS: [&str; 3] = [".env.txt", "env.txt", "env"];
/// A larger file is not opened to see whether it holds settings.
const LARGEST: u64 = 64 << 10;

/// What is wrong with a line. Each completes "line 3 of .env …".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("is not NAME=value: correct it, or begin it with #")]
    NotASetting,
    #[error("is not UTF-8 text: save the file with the UTF-8 encoding")]
    NotText,
    #[error(
        "has a stray or unclosed quote: put the whole value between one pair of \" on one line"
    )]
    Quote,
    #[error("has a backslash that would not be read as typed: write a path with / instead")]
    Backslash,
    #[error(
        "has a ${{ that names no variable: write ${{NAME}}, or put the value between ' to keep its $"
    )]
    Variable,
    #[error(
        "uses a variable that is not set: set it on an earlier line or in the environment, write the value out, or put it between ' to keep its $"
    )]
    Unset,
    #[error("sets what line {0} has already set: remove one of the two")]
    Repeated(usize),
    #[error("holds two settings: give each a line of its own")]
    Joined,
}

#[derive(Default)]
pub struct EnvFile {
    /// By name, in capitals. None is empty.
    pub values: HashMap<String, String>,
    /// The first line that sets neither a setting nor a variable that a later line uses.
    pub stray_line: Option<usize>,
}

struct Assignment {
    name: String,
    value: String,
    /// The variables in the value.
    uses: Vec<String>,
}

impl EnvFile {
    /// A value may use a variable from `environment`, or else from an earlier line.
    pub fn parse(bytes: &[u8], environment: &HashMap<String, String>) -> Result<Self, Error> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut variables = environment.clone();
        let (mut set, mut strays) = (HashMap::new(), Vec::new());
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            let read = assignment(line, &variables).map_err(|flaw| Error::Line(number, flaw))?;
            let Some(Assignment { name, value, uses }) = read else { continue };
            let setting = name.to_ascii_uppercase();
            strays.retain(|(stray, _)| !uses.contains(stray));
            if !NAMES.contains(&setting.as_str()) {
                strays.push((name.clone(), number));
            }
            if value.is_empty() {
                continue;
            }
            let (first, earlier) = set.entry(setting).or_insert((number, value.clone()));
            if *earlier != value {
                return Err(Error::Line(number, Flaw::Repeated(*first)));
            }
            variables.entry(name).or_insert(value);
        }
        Ok(Self {
            values: set.into_iter().map(|(name, (_, value))| (name, value)).collect(),
            stray_line: strays.first().map(|&(_, number)| number),
        })
    }
}

fn assignment(line: &str, variables: &HashMap<String, String>) -> Result<Option<Assignment>, Flaw> {
    if line.contains('\0') {
        return Err(Flaw::NotText);
    }
    let (parsed, looked_up) = EnvLoader::with_reader(line.as_bytes())
        .sequence(EnvSequence::InputOnly)
        .substitution(true)
        .substitutions(variables)
        .load_with_substitution_dependencies()?;
    let Some((name, value)) = parsed.into_iter().next() else { return Ok(None) };
    let value = unwrapped(&value).to_owned();
    let uses: Vec<_> = looked_up.into_iter().filter(|name| is_name(name)).collect();

    let bare = |quote, other| value.contains(quote) && !line.contains(other);
    let escapes = line.contains(r"\\") || (line.contains('\\') && !line.contains(&value));
    let flaws = [
        ([&name, &value].iter().any(|it| it.contains(char::REPLACEMENT_CHARACTER)), Flaw::NotText),
        (!is_name(&name), Flaw::NotASetting),
        (uses.iter().any(|name| !variables.contains_key(name)), Flaw::Unset),
        (escapes, Flaw::Backslash),
        (bare('"', '\'') || bare('\'', '"'), Flaw::Quote),
        (NAMES.iter().any(|name| value.contains(&format!("{name}="))), Flaw::Joined),
    ];
    match flaws.into_iter().find(|&(found, _)| found) {
        Some((_, flaw)) => Err(flaw),
        None => Ok(Some(Assignment { name, value, uses })),
    }
}

fn is_name(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// The library's own message would repeat the line.
impl From<dotenv_ng_core::Error> for Flaw {
    fn from(error: dotenv_ng_core::Error) -> Self {
        use ParseErrorKind::*;
        let dotenv_ng_core::Error::Parse(error, _) = error else { return Self::NotASetting };
        match error.kind() {
            UnterminatedQuote(_) | TrailingCharacters => Self::Quote,
            UnterminatedSubstitution | InvalidSubstitution => Self::Variable,
            RequiredVariable { .. } => Self::Unset,
            _ => Self::NotASetting,
        }
    }
}

/// The name of a file in `folder` that was probably meant to be `.env`.
pub fn misnamed(folder: &Path) -> Option<String> {
    let has_token = |name: &str| {
        let file = fs::read(folder.join(name))
            .ok()
            .and_then(|it| EnvFile::parse(&it, &HashMap::new()).ok());
        file.is_some_and(|file| file.values.contains_key("DISCORD_TOKEN"))
    };
    let meant = |name: &String| {
        let lower = name.to_lowercase();
        lower.split(|c: char| !c.is_alphanumeric()).any(|word| word == "env")
            && fs::metadata(folder.join(name)).is_ok_and(|it| it.is_file() && it.len() <= LARGEST)
            && (MISNOMERS.contains(&lower.as_str()) || has_token(name))
    };
    let names = fs::read_dir(folder).ok()?.filter_map(|it| it.ok()?.file_name().into_string().ok());
    names.filter(meant).min()
}
