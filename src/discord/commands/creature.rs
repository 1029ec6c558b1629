//! Creature.

pub fn all() -> Vec<super::Slash> {
    Vec::new()
}
