//! Reading JSON files as people's editors save them.

use serde::de::DeserializeOwned;
use serde_json::error::Category;

use crate::api::Upload;
use crate::view::file::{Damage, Flaw};
use crate::view::refusal::General;

/// The path of a file's outermost value.
const ROOT: &str = ".";

/// The bytes of an upload, if there are no more than `most`.
pub fn bytes(upload: Upload, most: u64) -> Result<Vec<u8>, General> {
    match upload {
        Upload::Bytes(bytes) if bytes.len() as u64 <= most => Ok(bytes),
        Upload::Bytes(bytes) => Err(General::UploadTooLarge { bytes: bytes.len() as u64, most }),
        Upload::TooLarge { bytes } => Err(General::UploadTooLarge { bytes, most }),
        Upload::Unreachable => Err(General::UploadUnreachable),
    }
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    let text = crate::text::decode(bytes).map_err(|_| Damage::NotText)?;
    let mut reader = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| damage(error.inner(), &error.path().to_string()))?;
    reader.end().map_err(|error| damage(&error, ROOT))?;
    Ok(value)
}

/// serde tells its complaints about data apart only by their words.
fn damage(error: &serde_json::Error, path: &str) -> Damage {
    let words = error.to_string();
    let flaw = match error.classify() {
        Category::Eof => Flaw::CutShort,
        Category::Syntax | Category::Io => Flaw::Syntax,
        Category::Data if words.starts_with("missing field") => Flaw::Missing,
        Category::Data if words.starts_with("unknown field") => Flaw::Unknown,
        Category::Data if words.starts_with("duplicate field") => Flaw::Repeated,
        Category::Data if words.starts_with("invalid type") => Flaw::WrongType,
        Category::Data => Flaw::WrongValue,
    };
    // For these two the path stops at the object, and the words name the field.
    let field = words.split('`').nth(1).filter(|_| matches!(flaw, Flaw::Missing | Flaw::Repeated));
    let place = match (path, field) {
        (ROOT, field) => field.unwrap_or("JSON").to_owned(),
        (path, Some(field)) => format!("{path}.{field}"),
        (path, None) => path.to_owned(),
    };
    Damage::Json { flaw, place, line: error.line() }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;
    use crate::api::Language;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Purse {
        coins: u8,
        inner: Option<Box<Purse>>,
    }

    #[test]
    fn damage_is_told_with_its_place_in_the_readers_language() {
        for (file, told) in [
            (&b"\xff\xff"[..], "no es texto UTF-8"),
            (b"{\n\"coins\"", "termina antes de tiempo, en la línea 2"),
            (b"{\"coins\": 1}\n\n}", "no es JSON válido en la línea 3"),
            (b"{}", "falta coins"),
            (br#"{"coins": 1, "inner": {}}"#, "falta inner.coins"),
            (br#"{"coin": 1}"#, "coin, en la línea 1, no es un campo admitido"),
            (br#"{"coins": 1, "coins": 1}"#, "coins aparece por segunda vez en la línea 1"),
            (b"7", "JSON, en la línea 1, tiene un valor de otro tipo"),
            (
                br#"{"coins": -1}"#,
                "coins, en la línea 1, tiene un valor desconocido o fuera de rango",
            ),
        ] {
            assert_eq!(parse::<Purse>(file).unwrap_err().reason(Language::Es).to_string(), told);
        }
    }
}
