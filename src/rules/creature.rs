//! What a creature may be: its limits, its moves and its gear.

use crate::rules::adventure::Local;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::content::{Ability, Element, Gear, GearSlot, Habitat, Kept, Key, Move, Species};

pub const HP: RangeInclusive<u16> = 300..=500;
pub const ATTACK: RangeInclusive<u8> = 0..=10;
pub const DEFENCE: RangeInclusive<u8> = 1..=10;
/// How many moves a creature knows.
pub const MOVES: usize = 4;
/// What Kaito's attack adds to attack, each time.
pub const KAITO_BONUS: RangeInclusive<u32> = 1..=3;

/// The most that attack and defence may add up to.
pub fn budget(ability: Ability) -> u8 {
    if ability == Ability::None { 11 } else { 9 }
}

/// A creature's fighting traits. Making or editing one holds it to the rules. Reading a stored one
/// checks only its shape, so that a change of balance leaves collections and replays readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    element: Element,
    habitat: Habitat,
    hp: u16,
    attack: u8,
    defence: u8,
    ability: Ability,
    #[serde(deserialize_with = "Kept::four")]
    moves: [Key<Move>; MOVES],
    #[serde(default, deserialize_with = "Kept::optional", skip_serializing_if = "Option::is_none")]
    signature: Option<Key<Move>>,
}

/// Traits as a player gave them, not yet checked. See [`Draft::create`] and [`Build::edit`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Draft {
    pub element: Option<Element>,
    pub habitat: Option<Habitat>,
    pub hp: Option<i64>,
    pub attack: Option<i64>,
    pub defence: Option<i64>,
    pub ability: Option<Ability>,
    pub moves: Option<Vec<Key<Move>>>,
    /// The move of another element that it may learn. Its species gives this, never its owner.
    pub signature: Option<Key<Move>>,
}

crate::word_enum! {
    /// A number that has limits.
    pub enum Stat { Hp, Attack, Defence }
}

/// The rule that a draft breaks, with its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Broken {
    #[error("{} {given} is not within {least} to {most}", stat.word())]
    OutOfRange { stat: Stat, given: i64, least: i64, most: i64 },
    #[error("attack {attack} + defence {defence} is over {most}")]
    OverBudget { attack: u8, defence: u8, most: u8, ability: Ability },
    #[error("{given} moves are not {MOVES}")]
    MoveCount { given: usize },
    #[error("{repeated:?} is there twice")]
    RepeatedMove { repeated: Key<Move> },
    #[error("{foreign:?} is not a move of {}", element.word())]
    ForeignMove { foreign: Key<Move>, element: Element },
}

impl Draft {
    /// Makes a new build.
    ///
    /// By default it is of water, lives where its element does, has middling HP and no ability,
    /// and knows its element's first moves. A missing attack or defence takes what is left of
    /// the budget, and two share it.
    pub fn create(&self) -> Result<Build, Broken> {
        let element = self.element.unwrap_or(Element::Water);
        let ability = self.ability.unwrap_or_default();
        let hp = self.hp.map(|hp| within(Stat::Hp, hp, HP)).transpose()?;
        let (attack, defence) = self.spend(ability)?;
        Ok(Build {
            element,
            habitat: self.habitat.unwrap_or(usual_habitat(element)),
            hp: hp.unwrap_or(HP.start().midpoint(*HP.end())),
            attack,
            defence,
            ability,
            moves: self.learn(element)?,
            signature: self.signature,
        })
    }

    /// The build that was stored with these traits, under whatever rules held then. It has no
    /// defaults: every trait but the signature must be there.
    pub(crate) fn restore(self) -> Option<Build> {
        Some(Build {
            element: self.element?,
            habitat: self.habitat?,
            hp: self.hp?.try_into().ok()?,
            attack: self.attack?.try_into().ok()?,
            defence: self.defence?.try_into().ok()?,
            ability: self.ability?,
            moves: self.moves?.try_into().ok()?,
            signature: self.signature,
        })
    }

    fn spend(&self, ability: Ability) -> Result<(u8, u8), Broken> {
        let most = budget(ability);
        let attack = self.attack.map(|given| within(Stat::Attack, given, ATTACK)).transpose()?;
        let defence =
            self.defence.map(|given| within(Stat::Defence, given, DEFENCE)).transpose()?;
        let attack = attack.unwrap_or(most.saturating_sub(defence.unwrap_or(most / 2)));
        let defence =
            defence.unwrap_or(most.saturating_sub(attack).clamp(*DEFENCE.start(), *DEFENCE.end()));
        if attack + defence > most {
            return Err(Broken::OverBudget { attack, defence, most, ability });
        }
        Ok((attack, defence))
    }

    fn learn(&self, element: Element) -> Result<[Key<Move>; MOVES], Broken> {
        let given = self.moves.clone().unwrap_or_else(|| Move::of(element).take(MOVES).collect());
        let moves = <[_; MOVES]>::try_from(given)
            .map_err(|given| Broken::MoveCount { given: given.len() })?;
        for (index, &known) in moves.iter().enumerate() {
            if known.element != element && Some(known) != self.signature {
                return Err(Broken::ForeignMove { foreign: known, element });
            }
            if moves[..index].contains(&known) {
                return Err(Broken::RepeatedMove { repeated: known });
            }
        }
        Ok(moves)
    }
}

fn within<T>(stat: Stat, given: i64, range: RangeInclusive<T>) -> Result<T, Broken>
where
    T: Copy + PartialOrd + TryFrom<i64> + Into<i64>,
{
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    let value = T::try_from(given).ok().filter(|value| range.contains(value));
    value.ok_or(Broken::OutOfRange { stat, given, least, most })
}

fn usual_habitat(element: Element) -> Habitat {
    match element {
        Element::Water => Habitat::Sea,
        Element::Fire => Habitat::Desert,
        Element::Plant => Habitat::Forest,
        Element::Electric => Habitat::Mountain,
        Element::Flying => Habitat::Sky,
    }
}

impl TryFrom<Draft> for Build {
    type Error = Broken;

    fn try_from(draft: Draft) -> Result<Self, Broken> {
        draft.create()
    }
}

impl Build {
    /// A creature as the catalogue gives it, with no right to its species' signature.
    ///
    /// # Panics
    /// If the species breaks a rule. The bestiary is part of the binary, and a test makes them all.
    pub fn of(species: Key<Species>) -> Self {
        let draft = Draft {
            element: Some(species.element),
            habitat: Some(species.habitat),
            hp: Some(species.hp.into()),
            attack: Some(species.attack.into()),
            defence: Some(species.defence.into()),
            ability: Some(species.ability),
            moves: Some(species.moves.into()),
            signature: None,
        };
        draft.create().unwrap_or_else(|broken| panic!("{species:?} breaks a rule: {broken}"))
    }

    /// A tamed creature of a server's own species.
    pub fn of_local(local: &Local) -> Self {
        Self { habitat: local.habitat, ..Self::tamed(local.model()) }
    }

    /// A creature that was tamed or won, and so may learn its species' signature.
    pub fn tamed(species: Key<Species>) -> Self {
        Self { signature: Some(species.signature), ..Self::of(species) }
    }

    /// This build with the traits that `changes` gives. A new element resets the moves.
    pub fn edit(&self, changes: &Draft) -> Result<Self, Broken> {
        let element = changes.element.unwrap_or(self.element);
        let kept_moves = (element == self.element).then(|| self.moves.into());
        let merged = Draft {
            element: Some(element),
            habitat: changes.habitat.or(Some(self.habitat)),
            hp: changes.hp.or(Some(self.hp.into())),
            attack: changes.attack.or(Some(self.attack.into())),
            defence: changes.defence.or(Some(self.defence.into())),
            ability: changes.ability.or(Some(self.ability)),
            moves: changes.moves.clone().or(kept_moves),
            signature: changes.signature.or(self.signature),
        };
        merged.create()
    }

    /// This build with other moves, which must be among [`Self::learnable`].
    pub fn with_moves(&self, moves: &[Key<Move>]) -> Result<Self, Broken> {
        self.edit(&Draft { moves: Some(moves.to_vec()), ..Draft::default() })
    }

    /// The moves to choose from: its element's, then its signature if it has the right to one.
    pub fn learnable(&self) -> impl Iterator<Item = Key<Move>> + use<> {
        Move::of(self.element).chain(self.signature.filter(|known| known.element != self.element))
    }

    pub fn element(&self) -> Element {
        self.element
    }

    pub fn habitat(&self) -> Habitat {
        self.habitat
    }

    pub fn hp(&self) -> u16 {
        self.hp
    }

    pub fn attack(&self) -> u8 {
        self.attack
    }

    pub fn defence(&self) -> u8 {
        self.defence
    }

    pub fn ability(&self) -> Ability {
        self.ability
    }

    pub fn moves(&self) -> [Key<Move>; MOVES] {
        self.moves
    }

    /// The signature that it may learn, whether or not it has.
    pub fn signature(&self) -> Option<Key<Move>> {
        self.signature
    }
}

/// The copy of a creature that a fight uses: its build and its gear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub build: Build,
    weapon: Option<Gear>,
    armour: Option<Gear>,
}

impl From<Build> for Fighter {
    fn from(build: Build) -> Self {
        Self { build, weapon: None, armour: None }
    }
}

impl Fighter {
    /// A creature as the catalogue gives it, without gear.
    pub fn of(species: Key<Species>) -> Self {
        Build::of(species).into()
    }

    /// Puts each piece in its slot, in place of what was there. An `Option<Gear>` will do.
    #[must_use]
    pub fn wearing(mut self, gear: impl IntoIterator<Item = Gear>) -> Self {
        for piece in gear {
            match piece.slot() {
                GearSlot::Weapon => self.weapon = Some(piece),
                GearSlot::Armour => self.armour = Some(piece),
            }
        }
        self
    }

    pub fn weapon(&self) -> Option<Gear> {
        self.weapon
    }

    pub fn armour(&self) -> Option<Gear> {
        self.armour
    }

    /// Attack, counting the weapon.
    pub fn attack(&self) -> u8 {
        self.build.attack + self.weapon.map_or(0, Gear::bonus)
    }

    /// Defence, counting the armour.
    pub fn defence(&self) -> u8 {
        self.build.defence + self.armour.map_or(0, Gear::bonus)
    }
}

#[cfg(test)]
mod tests;
