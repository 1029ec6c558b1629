//! Balance.

pub fn figures(_games: u32, _seed: u64) -> Vec<super::Figure> {
    Vec::new()
}
