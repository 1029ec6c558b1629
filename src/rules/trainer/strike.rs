//! The arithmetic of one move: match-up, precision and damage.

use super::Member;
use crate::content::trainer::Tuning;
use crate::content::{Element, Move};
use crate::rules::creature::{Build, HP};

crate::word_enum! {
    /// How a move's element fares against its target's.
    pub enum MatchUp {
        /// Damage is halved.
        Inferior,
        /// Defence is taken off the damage.
        Even,
        /// Damage is doubled.
        Superior,
    }
}

impl MatchUp {
    pub fn of(striking: Element, target: Element) -> Self {
        if beats(striking, target) {
            Self::Superior
        } else if beats(target, striking) {
            Self::Inferior
        } else {
            Self::Even
        }
    }
}

fn beats(one: Element, other: Element) -> bool {
    use Element::{Electric, Fire, Flying, Plant, Water};
    matches!(
        (one, other),
        (Water, Fire)
            | (Fire | Flying, Plant)
            | (Plant, Water | Electric)
            | (Electric, Water | Flying)
    )
}

/// The percentage of the time that `used` lands for this creature. Bulk lowers it.
pub fn precision(user: &Build, used: &Move) -> u32 {
    // A stored creature may be from a time of other limits.
    let hp = user.hp().clamp(*HP.start(), *HP.end());
    let (bulk, most_bulk) = (u32::from(hp - HP.start()), u32::from(HP.end() - HP.start()));
    let precision = u32::from(used.precision);
    let whole = 100 * most_bulk;
    precision - (precision * Tuning::get().bulk_penalty * bulk + whole / 2) / whole
}

/// The base damage of `used` for this creature, before the roll, Kaito's attack and the target.
pub(super) fn power(user: &Member, used: &Move) -> u32 {
    let tuning = Tuning::get();
    let base = tuning.element_base(used.element)
        + u32::from(used.base)
        + tuning.per_attack * u32::from(user.fighter.attack());
    if user.weakened { base.saturating_sub(tuning.weaken) } else { base }
}

/// What a hit does with average luck.
pub fn usual_damage(user: &Member, used: &Move, target: &Member) -> u32 {
    let (least, most) = Tuning::get().roll;
    damage(user, used, target, least.midpoint(most))
}

/// What a hit does, given the `luck` that the dice added to its base.
pub(super) fn damage(user: &Member, used: &Move, target: &Member, luck: u32) -> u32 {
    let raw = power(user, used) + luck;
    let damage = match MatchUp::of(used.element, target.fighter.build.element()) {
        MatchUp::Superior => raw * 2,
        MatchUp::Inferior => raw / 2,
        MatchUp::Even => {
            raw.saturating_sub(Tuning::get().per_defence * u32::from(target.fighter.defence()))
        }
    };
    damage.max(1)
}
