//! The format of a save file.

use serde::{Deserialize, Serialize};

use crate::api::adventure::{Carried, LoadFrom};
use crate::app::shared::json_file;
use crate::rules::adventure::limits::{MOST_EXP, MOST_ROUNDS};
use crate::rules::adventure::{Boons, Save, Tier};
use crate::view::adventure::saves::Refused;

/// What the terminal writes. The level follows from the EXP.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SaveFile {
    wildclash_save: u32,
    exp: u64,
    round: u32,
    // Version 1 has none of these.
    #[serde(default)]
    tier: Tier,
    #[serde(default)]
    boons: Boons,
    #[serde(default)]
    owed: u8,
}

impl SaveFile {
    const VERSION: u32 = 2;
    pub const MOST_BYTES: u64 = 64 << 10;

    pub fn write(exp: u64, Save { rounds: round, tier, boons, owed }: Save) -> Vec<u8> {
        let file = Self { wildclash_save: Self::VERSION, exp, round, tier, boons, owed };
        format!("{:#}\n", serde_json::json!(file)).into_bytes()
    }

    pub fn into_load(self) -> LoadFrom {
        let Self { exp, round, tier, boons, owed, .. } = self;
        let carried = Some(Carried { tier, boons, owed }).filter(|it| *it != Carried::default());
        LoadFrom::File(exp, round, carried.map(Box::new))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Refused> {
        let file: Self = json_file::parse(bytes).map_err(Refused::NotASave)?;
        match file {
            Self { wildclash_save: version, .. } if version > Self::VERSION => {
                Err(Refused::NewerFile(version))
            }
            Self { exp, .. } if exp > MOST_EXP => {
                Err(Refused::ImpossibleFile { field: "exp", most: MOST_EXP })
            }
            Self { round, .. } if round > MOST_ROUNDS => {
                Err(Refused::ImpossibleFile { field: "round", most: MOST_ROUNDS.into() })
            }
            file => Ok(file),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::view::file::{Damage, Flaw};

    #[test]
    fn a_file_saved_again_by_an_editor_reads_alike() {
        let file = b"\xEF\xBB\xBF{\r\n\t\"round\": 4,\r\n\t\"exp\": 420,\r\n\t\"wildclash_save\": 1\r\n}\r\n";

        assert_eq!(
            SaveFile::parse(file),
            Ok(SaveFile { wildclash_save: 1, exp: 420, round: 4, ..SaveFile::default() })
        );
    }

    #[test]
    fn a_damaged_file_is_refused_with_the_place() {
        let refused = SaveFile::parse(br#"{"wildclash_save": 1, "exp": -5, "round": 4}"#);

        let damage = Damage::Json { flaw: Flaw::WrongValue, place: "exp".into(), line: 1 };
        assert_eq!(refused, Err(Refused::NotASave(damage)));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn whatever_loads_is_within_the_limits(version in 0..4_u32, exp: u64, shift in 0..64, round in 0..20_000_u32) {
            let file = SaveFile { wildclash_save: version, exp: exp >> shift, round, ..SaveFile::default() };
            let sound = version <= 2 && file.exp <= MOST_EXP && round <= MOST_ROUNDS;

            let parsed = SaveFile::parse(&serde_json::to_vec(&file).unwrap());

            prop_assert_eq!(parsed.ok(), sound.then_some(file));
        }

        #[test]
        fn a_file_with_stray_bytes_is_refused_or_within_the_limits(
            at in 0..42_usize, noise in prop::collection::vec(any::<u8>(), 1..4),
        ) {
            let mut file = br#"{"wildclash_save":1,"exp":420,"round":444}"#.to_vec();
            file.splice(at..at, noise);

            if let Ok(file) = SaveFile::parse(&file) {
                prop_assert!(file.wildclash_save <= 2 && file.exp <= MOST_EXP && file.round <= MOST_ROUNDS);
            }
        }

        #[test]
        fn a_file_cut_short_never_loads(length in 0..40_usize) {
            let file = br#"{"wildclash_save":1,"exp":420,"round":44}"#;

            prop_assert!(SaveFile::parse(&file[..length]).is_err());
        }
    }
}
