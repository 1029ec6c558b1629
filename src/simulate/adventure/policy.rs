//! How simulated heroes choose.

use crate::content::Entry;
use crate::content::adventure::{Item, ItemEffect, Spell, SpellEffect};
use crate::rules::adventure::{Choice, Fighter, Hero, Round, Seat, Who};

const ATTACK: Choice = Choice::Attack { target: None };

/// Picks a legal choice for the hero whose turn it is.
pub(in crate::simulate) type Policy = fn(&Round, &[Hero], Seat) -> Choice;

/// Attacks the first creature, whatever happens.
pub(in crate::simulate) fn attack_only(_: &Round, _: &[Hero], _: Seat) -> Choice {
    ATTACK
}

/// Only attacks too, but answers a boss's warning.
pub(in crate::simulate) fn wary(round: &Round, _: &[Hero], _: Seat) -> Choice {
    if round.is_blow_coming() { Choice::Guard } else { ATTACK }
}

/// Heals when none of it is wasted, opens the bag in danger, guards, and attacks the weakest foe.
pub(in crate::simulate) fn careful(round: &Round, heroes: &[Hero], seat: Seat) -> Choice {
    let weakest = (round.foes().iter().filter(|foe| foe.is_fighting()))
        .min_by_key(|foe| foe.fighter.hp)
        .map(|foe| foe.number);
    (first_aid(round).into_iter())
        .chain([Choice::Guard])
        .find(|&choice| round.check(heroes, seat, choice).is_ok())
        .unwrap_or(Choice::Attack { target: weakest })
}

/// Ways to help the most hurt hero, best first.
fn first_aid(round: &Round) -> Vec<Choice> {
    let standing = round.heroes().iter().filter(|hero| hero.fighter.is_alive());
    let Some(patient) = standing.min_by_key(|hero| hero.fighter.hp) else { return Vec::new() };
    let Fighter { hp, max_hp, .. } = patient.fighter;
    let target = Some(Who::Hero(patient.seat));

    let spells = Spell::all()
        .filter(|spell| spell.effect == SpellEffect::Heal)
        .filter(|&spell| patient.fighter.nominal(spell) * 3 / 2 <= max_hp - hp)
        .map(|spell| Choice::Cast { spell, target });
    let items = Item::all()
        .filter(|_| hp < max_hp / 4)
        .filter(|item| matches!(item.effect, ItemEffect::Heal { .. } | ItemEffect::Restore))
        .map(|item| Choice::Use { item, target });
    spells.chain(items).collect()
}
