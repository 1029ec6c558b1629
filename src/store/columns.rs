//! How the game's own types are kept in columns.

use crate::api::FileId;
use crate::api::PlanId;
use crate::api::{
    BattleId, Bookmark, ChannelId, CreatureId, FightId, Language, PlayerId, RoleId, SearchId,
    ServerId, TeamId, Timestamp, UserId,
};
use crate::content::adventure::Talent;
use crate::content::{Ability, Element, Gear, Habitat, Key, Placeholder};
use crate::rules::adventure::LocalId;
use crate::rules::adventure::Seat;
use crate::rules::cup::Seed;
use crate::session::Kind;

/// Keeps a type in a column of a plainer one, given a conversion each way.
macro_rules! column {
    ($ours:ty as $plain:ty $(where $param:ident: $bound:ident)?, $encode:expr, $decode:expr) => {
        const _: () = {
            use $crate::store::columns::prelude::*;

            impl$(<$param: $bound>)? Type<Sqlite> for $ours {
                fn type_info() -> SqliteTypeInfo {
                    <$plain as Type<Sqlite>>::type_info()
                }

                fn compatible(other: &SqliteTypeInfo) -> bool {
                    <$plain as Type<Sqlite>>::compatible(other)
                }
            }

            impl$(<$param: $bound>)? Encode<'_, Sqlite> for $ours {
                fn encode_by_ref(&self, to: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
                    let encode: fn(&Self) -> $plain = $encode;
                    Encode::<Sqlite>::encode(encode(self), to)
                }
            }

            impl$(<$param: $bound>)? Decode<'_, Sqlite> for $ours {
                fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                    let decode: fn($plain) -> Result<Self, BoxDynError> = $decode;
                    decode(<$plain as Decode<Sqlite>>::decode(value)?)
                }
            }
        };
    };
}

/// Keeps newtypes of `u64` as integers, bit for bit.
macro_rules! id_columns {
    ($($id:ty),*) => {$(
        $crate::store::columns::column!(
            $id as i64, |id| id.0.cast_signed(), |n| Ok(Self(n.cast_unsigned()))
        );
    )*};
}

/// Keeps [`word_enum`](crate::word_enum)s as their words.
macro_rules! word_columns {
    ($($word:ty),*) => {$(
        $crate::store::columns::column!(
            $word as String, |value| value.word().to_owned(), |word| Ok(word.parse()?)
        );
    )*};
}

pub(super) use {column, word_columns};

/// What the macros name, wherever they are used.
pub(super) mod prelude {
    pub use sqlx::encode::IsNull;
    pub use sqlx::error::BoxDynError;
    pub use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
    pub use sqlx::{Decode, Encode, Sqlite, Type};
}

id_columns!(
    BattleId, ChannelId, CreatureId, FightId, FileId, LocalId, PlanId, PlayerId, RoleId, SearchId,
    ServerId, TeamId, UserId
);
word_columns!(Ability, Element, Gear, Habitat, Kind, Language);
column!(Key<Talent> as String, |key| key.as_str().to_owned(), |word| Ok(word.parse()?));
column!(Timestamp as i64, |time| time.0, |millis| Ok(Self(millis)));
column!(Seat as u32, |seat| seat.0, |number| Ok(Self(number)));
column!(Seed as u8, |seed| seed.0, |number| Ok(Self(number)));
column!(Bookmark as String, |bookmark| bookmark.0.clone(), |text| Ok(Self(text)));
column!(Key<T> as String where T: Placeholder, |key| key.as_str().to_owned(), |word| Ok(Key::kept(&word)?));

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::economy::{Deed, Goal};

    /// An older version cannot read a row with a word that it lacks. A migration that comes with
    /// the word makes it refuse the whole database instead, and say why.
    #[test]
    fn the_closed_sets_gain_no_word_without_a_migration() {
        fn words<T: Copy + Into<&'static str>>(all: &[T]) -> String {
            Vec::from_iter(all.iter().map(|&it| it.into())).join(" ")
        }

        assert_eq!(words(Ability::ALL), "none extreme-speed kaitos-attack");
        assert_eq!(
            words(Deed::ALL),
            "win-round kill cast tame beat-boss use-item duel win-duel win-battle"
        );
        assert_eq!(words(Element::ALL), "water fire plant electric flying");
        assert_eq!(words(Gear::ALL), "dagger sword buckler breastplate");
        assert_eq!(words(Goal::ALL), "round partner tame companion shop league duel party");
        assert_eq!(words(Habitat::ALL), "forest mountain sea desert sky cave");
    }
}
