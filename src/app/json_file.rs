//! Reading JSON files as people's editors save them.

use serde::de::DeserializeOwned;

use crate::api::Upload;
use crate::view::refusal::General;

/// The bytes of an upload, if there are no more than `most`.
pub fn bytes(upload: Upload, most: u64) -> Result<Vec<u8>, General> {
    match upload {
        Upload::Bytes(bytes) if bytes.len() as u64 <= most => Ok(bytes),
        Upload::Bytes(bytes) => Err(General::UploadTooLarge { bytes: bytes.len() as u64, most }),
        Upload::TooLarge { bytes } => Err(General::UploadTooLarge { bytes, most }),
        Upload::Unreachable => Err(General::UploadUnreachable),
    }
}

/// Parses a file. The error gives the place and the reason, in the parser's words.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    let text = crate::text::decode(bytes).map_err(|error| error.to_string())?;
    let mut reader = serde_json::Deserializer::from_str(&text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| error.to_string())?;
    reader.end().map_err(|error| error.to_string())?;
    Ok(value)
}
