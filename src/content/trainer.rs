//! The numbers that tune a trainer battle.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Element;

crate::word_enum! {
    /// How well a computer trainer plays.
    #[derive(Default)]
    pub enum Difficulty { Easy, #[default] Normal, Hard }
}

/// The contents of `content/trainer.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Tuning {
    /// The least and the most that chance adds to a hit.
    pub roll: (u32, u32),
    /// Base damage for each point of attack.
    pub per_attack: u32,
    /// Damage taken off an even hit for each point of defence.
    pub per_defence: u32,
    /// The percentage of a move's precision that a creature with the most HP loses.
    pub bulk_penalty: u32,
    /// The percentage of the target's lost HP that a draining move gives back.
    pub drain: u32,
    /// The percentage of the target's lost HP that a recoiling move costs.
    pub recoil: u32,
    /// What a weakened creature loses of its base damage.
    pub weaken: u32,
    /// The HP that an ailment costs each turn.
    pub ailment: u32,
    pub turn_limit: u32,
    element_base: ElementBase,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ElementBase {
    water: u32,
    fire: u32,
    plant: u32,
    electric: u32,
    flying: u32,
}

impl Tuning {
    /// # Panics
    /// If the file is malformed. It is part of the binary, so any test of a battle finds that.
    pub fn get() -> &'static Self {
        static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
            toml::from_str(include_str!("../../content/trainer.toml"))
                .unwrap_or_else(|error| panic!("the trainer tuning is malformed: {error}"))
        });
        &TUNING
    }

    /// The base damage of every move of `element`.
    pub fn element_base(&self, element: Element) -> u32 {
        match element {
            Element::Water => self.element_base.water,
            Element::Fire => self.element_base.fire,
            Element::Plant => self.element_base.plant,
            Element::Electric => self.element_base.electric,
            Element::Flying => self.element_base.flying,
        }
    }
}
