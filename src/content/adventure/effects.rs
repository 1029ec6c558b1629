//! The closed sets that boons, talents, hardships and twists are made of.

use serde::Deserialize;

crate::word_enum! {
    /// A number of the rules that a [`Modifier`] changes. It counts in percent unless it says not.
    pub enum Stat {
        /// The damage of a hero's plain attacks.
        AttackDamage,
        SpellDamage,
        /// The damage of a companion's hit.
        CompanionDamage,
        /// The damage of a companion's hit with the superior element.
        SuperiorDamage,
        /// The amount of a companion's talent.
        TalentPower,
        /// What items heal, restore and blast.
        ItemPower,
        /// What spells heal.
        Healing,
        DamageTaken,
        /// The damage taken from smashes and blows.
        SmashDamage,
        /// The MP that calling a companion costs.
        CallCost,
        /// The chance of a critical hit, in points.
        CriticalChance,
        /// The share of damage that passes a guard, in points.
        ThroughGuard,
        /// The share of their HP with which a hero must end a round to earn a boon, in points.
        BoonThreshold,
        /// How long a companion rests, in turns.
        Rest,
        /// How long creatures fight before they grow stronger, in turns.
        Patience,
        /// How many more creatures a boss brings.
        Escorts,
        /// How many of each item, snares aside, a run begins with at most.
        BagLimit,
    }
}

/// A lasting change. Modifiers of one stat add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub stat: Stat,
    pub by: i32,
}

crate::word_enum! {
    /// What a talent or a boon does, by some amount. HP and damage are in percent of the hero's
    /// maximum HP, and "the creature" is the one that the move was about.
    pub enum Effect {
        /// The hero recovers HP.
        Heal,
        /// Every standing hero recovers HP.
        HealAll,
        /// The hero recovers this percentage of the damage that the hit did.
        Drain,
        /// The hero recovers this percentage of their maximum MP.
        Mana,
        /// The hero gains a shield, which takes that much damage in their place.
        Shield,
        /// The hero takes this percentage less damage until their next turn.
        Shelter,
        /// The hero's next attack, spell, bomb or call does this percentage more.
        Focus,
        /// The hero's companions rest this many turns less.
        Rouse,
        /// The creature takes damage.
        Strike,
        /// The creature takes damage if it has at most half its HP.
        Finish,
        /// Every other creature takes damage.
        Splash,
        /// Every creature takes damage.
        Blast,
        /// The creature takes damage after each of its turns.
        Burn,
        /// The creature's next attack does this percentage less.
        Weaken,
        /// The creature takes this percentage more damage for the rest of the round.
        Expose,
        /// The creature's intent is cancelled, this many times in a hundred.
        Stun,
        /// A snare is this many points more likely to hold the creature.
        Lure,
    }
}
