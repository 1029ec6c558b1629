//! Reading JSON files as people's editors save them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::error::Category;

use crate::api::Upload;
use crate::view::file::{Damage, Flaw};
use crate::view::refusal::General;

/// The path of a file's outermost value.
const ROOT: &str = ".";
/// Far more than any text that the game writes. Checking a text, or complaining of it, takes many
/// times its size in memory.
const LONGEST_TEXT: usize = 1 << 20;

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
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let line_at = |offset: usize| text[..offset].matches('\n').count() + 1;
    if malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        return Err(Damage::NotText { line: line_at(offset) });
    }
    if let Some(offset) = overlong_text(&text) {
        return Err(Damage::LongText { line: line_at(offset), most_bytes: LONGEST_TEXT });
    }
    let mut reader = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut reader)
        .map_err(|error| damage(error.inner(), &error.path().to_string()))?;
    reader.end().map_err(|error| damage(&error, ROOT))?;
    Ok(value)
}

/// Reads a map, and refuses a key that comes twice, of which serde would silently keep the last.
pub fn unique_keys<'de, D, K, V>(deserializer: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: Deserialize<'de> + Ord,
    V: Deserialize<'de>,
{
    struct Entries<K, V>(BTreeMap<K, V>);

    impl<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>> Visitor<'de> for Entries<K, V> {
        type Value = BTreeMap<K, V>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a map")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
            while let Some(name) = map.next_key::<String>()? {
                let key = K::deserialize(de::value::StrDeserializer::new(&name))?;
                if self.0.insert(key, map.next_value()?).is_some() {
                    return Err(de::Error::custom(format_args!("duplicate field `{name}`")));
                }
            }
            Ok(self.0)
        }
    }

    deserializer.deserialize_map(Entries(BTreeMap::new()))
}

/// Where the first string longer than [`LONGEST_TEXT`] begins. serde_json has no such limit.
fn overlong_text(json: &str) -> Option<usize> {
    let (mut bytes, mut opened) = (json.bytes().enumerate(), None);
    while let Some((offset, byte)) = bytes.next() {
        match (opened, byte) {
            (None, b'"') => opened = Some(offset),
            (Some(start), _) if offset - start - 1 > LONGEST_TEXT => return opened,
            (Some(_), b'"') => opened = None,
            (Some(_), b'\\') => _ = bytes.next(),
            _ => {}
        }
    }
    None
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
    use super::*;
    use crate::api::Language;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Purse {
        coins: u8,
        inner: Option<Box<Purse>>,
        #[serde(default, deserialize_with = "unique_keys")]
        notes: BTreeMap<String, String>,
    }

    #[test]
    fn a_text_is_measured_whatever_quotes_and_backslashes_it_holds() {
        let file = |text: &str| format!("[\"\\\\\",\n\"{text}\"]").into_bytes();
        let longest = r#"\""#.repeat(LONGEST_TEXT / 2);

        assert_eq!(parse::<Vec<String>>(&file(&longest)).unwrap()[1].len(), LONGEST_TEXT / 2);
        assert_eq!(
            parse::<Vec<String>>(&file(&(longest + "é"))),
            Err(Damage::LongText { line: 2, most_bytes: LONGEST_TEXT })
        );
    }

    #[test]
    fn each_of_notepads_unicode_encodings_reads_alike() {
        let text = "\u{feff}\"Núria 🐉\"\r\n";
        let wide = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();

        for file in [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            let file: Vec<u8> = file;
            assert_eq!(parse::<String>(&file).unwrap(), "Núria 🐉");
        }
    }

    #[test]
    fn damage_is_told_with_its_place_in_the_readers_language() {
        for (file, told) in [
            (
                &b"{\"coins\": 1,\n\"notes\": {\"N\xfaria\": \"\"}}"[..],
                "no es texto UTF-8 en la línea 2, y hay que guardarlo con esa codificación",
            ),
            (br#"{"notes": {"a": "", "a": ""}}"#, "notes.a aparece por segunda vez en la línea 1"),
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
