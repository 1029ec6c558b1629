//! References to content, which are stored as stable words.

use std::any::Any;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::str::FromStr;
use std::sync::Mutex;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sync::lock;

/// How many unknown keys get a placeholder, each of which is kept until the process ends.
const MOST_PLACEHOLDERS: usize = 4096;

/// A row of a content table.
pub trait Entry: Sized + 'static {
    /// What the table holds. The name of an entry is the message `KIND-key`.
    const KIND: &'static str;

    /// Every row, in the order of its file.
    fn table() -> &'static [Self];

    /// The word that stands for this row in databases, saves and other tables.
    fn key(&self) -> &str;

    /// A reference to every row, in the order of its file.
    fn all() -> impl Iterator<Item = Key<Self>> + Clone {
        Self::table().iter().map(Key)
    }
}

/// An [`Entry`] that players can own, and so may have had from a version with more of them.
pub trait Placeholder: Entry + Sync {
    /// A harmless row to stand for a key that this version lacks.
    fn placeholder(key: String) -> Self;
}

/// Makes a type with a `key` field an [`Entry`] of this kind, whose table is this file in `content/`.
macro_rules! table {
    ($entry:ty, $kind:literal, $file:literal) => {
        impl $crate::content::Entry for $entry {
            const KIND: &'static str = $kind;

            fn table() -> &'static [Self] {
                const FILE: &str =
                    include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/", $file));
                static TABLE: std::sync::LazyLock<Vec<$entry>> =
                    std::sync::LazyLock::new(|| $crate::content::key::parse_table(FILE));
                &TABLE
            }

            fn key(&self) -> &str {
                &self.key
            }
        }
    };
}
pub(super) use table;

/// Parses a file of `[[entry]]` tables.
///
/// # Panics
/// If the file is malformed or repeats a key. It is part of the binary, so any test finds that.
pub(super) fn parse_table<T: Entry + DeserializeOwned>(source: &str) -> Vec<T> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct File<T> {
        entry: Vec<T>,
    }

    let File::<T> { entry: rows } = toml::from_str(source)
        .unwrap_or_else(|error| panic!("the {} table is malformed: {error}", T::KIND));
    for (index, row) in rows.iter().enumerate() {
        let repeated = rows[..index].iter().any(|earlier| earlier.key() == row.key());
        assert!(!repeated, "the {} table holds {} twice", T::KIND, row.key());
    }
    rows
}

/// A reference to a row of content, or to the [`Placeholder`] for a stored key that has none.
pub struct Key<T: 'static>(&'static T);

/// A word that names no row of its table.
#[derive(Debug, thiserror::Error)]
#[error("there is no {kind} {word:?}")]
pub struct UnknownKey {
    kind: &'static str,
    word: String,
}

impl<T: Entry> Key<T> {
    pub fn as_str(self) -> &'static str {
        self.0.key()
    }

    /// The row, for longer than this key is borrowed.
    pub fn get(self) -> &'static T {
        self.0
    }

    pub fn is_known(self) -> bool {
        T::table().as_ptr_range().contains(&std::ptr::from_ref(self.0))
    }
}

impl<T: Placeholder> Key<T> {
    /// Reads a key that the game itself stored. An unknown one is written back as it was.
    pub fn kept(word: &str) -> Result<Self, UnknownKey> {
        static MADE: Mutex<Vec<&(dyn Any + Sync)>> = Mutex::new(Vec::new());

        word.parse().or_else(|unknown| {
            let mut made = lock(&MADE);
            let mut rows = made.iter().filter_map(|&row| (row as &dyn Any).downcast_ref::<T>());
            match rows.find(|row| row.key() == word) {
                Some(row) => Ok(Self(row)),
                None if made.len() == MOST_PLACEHOLDERS => Err(unknown),
                None => {
                    let row: &T = Box::leak(Box::new(T::placeholder(word.to_owned())));
                    made.push(row);
                    Ok(Self(row))
                }
            }
        })
    }
}

/// A key that is deserialised by [`Key::kept`]. For `#[serde(deserialize_with = "Kept::one")]`.
pub struct Kept<T: 'static>(pub Key<T>);

impl<'de, T: Placeholder> Deserialize<'de> for Kept<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Key::kept(&String::deserialize(deserializer)?).map(Self).map_err(D::Error::custom)
    }
}

impl<T: Placeholder> Kept<T> {
    pub fn one<'de, D: Deserializer<'de>>(from: D) -> Result<Key<T>, D::Error> {
        Ok(Self::deserialize(from)?.0)
    }

    pub fn optional<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Key<T>>, D::Error> {
        Ok(Option::<Self>::deserialize(from)?.map(|kept| kept.0))
    }

    pub fn four<'de, D: Deserializer<'de>>(from: D) -> Result<[Key<T>; 4], D::Error> {
        Ok(<[Self; 4]>::deserialize(from)?.map(|kept| kept.0))
    }
}

impl<T: Entry> FromStr for Key<T> {
    type Err = UnknownKey;

    fn from_str(word: &str) -> Result<Self, UnknownKey> {
        T::all()
            .find(|key| key.as_str() == word)
            .ok_or_else(|| UnknownKey { kind: T::KIND, word: word.to_owned() })
    }
}

impl<T> Deref for Key<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Key<T> {}

/// Keys sort in the order of their file.
impl<T> Ord for Key<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        std::ptr::from_ref(self.0).cmp(&std::ptr::from_ref(other.0))
    }
}

impl<T> PartialOrd for Key<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Entry> Hash for Key<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.as_str().hash(state);
    }
}

impl<T: Entry> fmt::Debug for Key<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl<T: Entry> Serialize for Key<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de, T: Entry> Deserialize<'de> for Key<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
