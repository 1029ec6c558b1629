//! Codes: a creature's id, as players read and type it.

use super::CreatureId;
use crate::text;

/// Without the letters that pass for digits, and with too few vowels to spell much.
const ALPHABET: &[u8; 32] = b"0123456789BCDFGHJKLMNPQRSTVWXYZA";
const BITS: u32 = 5;
const SHORTEST: usize = 4;
const LONGEST: usize = 12;

/// The bits of the shortest code are stirred, so that neighbours' codes do not look alike.
const STIRRED: u64 = (1 << (BITS * SHORTEST as u32)) - 1;
const STIR: u64 = 648_055;
/// Undoes [`STIR`], modulo the stirred bits.
const UNSTIR: u64 = 255_559;

fn stir(number: u64, by: u64) -> u64 {
    (number & !STIRRED) | (number.wrapping_mul(by) & STIRRED)
}

impl CreatureId {
    /// Such as `#QYWR`.
    pub fn code(self) -> String {
        let mut rest = stir(self.0, STIR);
        let mut digits = Vec::new();
        while rest > 0 || digits.len() < SHORTEST {
            digits.push(char::from(ALPHABET[rest as usize % ALPHABET.len()]));
            rest >>= BITS;
        }
        ['#'].into_iter().chain(digits.into_iter().rev()).collect()
    }

    /// Reads a code however it is typed, with or without its `#`, or from a suggestion's label.
    pub fn of_code(typed: &str) -> Option<Self> {
        let digits = text::reference(typed);
        if !(SHORTEST..=LONGEST).contains(&digits.len()) {
            return None;
        }
        let number = digits.bytes().try_fold(0, |number, digit| {
            let value = ALPHABET.iter().position(|it| it.eq_ignore_ascii_case(&digit))?;
            Some(number << BITS | value as u64)
        })?;
        Some(Self(stir(number, UNSTIR)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_names_its_creature_however_it_is_typed() {
        for id in (1..2000).chain([STIRRED, STIRRED + 1, 1 << 50]).map(CreatureId) {
            assert_eq!(CreatureId::of_code(&id.code()), Some(id));
            assert_eq!(CreatureId::of_code(&id.code()[1..].to_lowercase()), Some(id));
        }
        assert_eq!(CreatureId::of_code("＃Ｋ７ｑｘ"), Some(CreatureId::of_code("#K7QX").unwrap()));
        assert_eq!(CreatureId(STIRRED).code().len(), 5);
        assert_eq!(["", "#12", "Ñandú", "1 234"].map(CreatureId::of_code), [None; 4]);
    }
}
