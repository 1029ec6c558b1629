//! Changing a creature's moves and gear.

use std::mem;

use crate::api::Card;
use crate::app::shared::creatures::{Which, brief};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::content::{Gear, GearSlot, Key, Move};
use crate::store::{bags, creatures};
use crate::view::creature::{Refused, training};

/// Shows a creature's moves, or asks which of them makes way for `new`.
pub async fn moves(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    new: Option<Key<Move>>,
) -> Outcome<Card> {
    let creature = which.get(&mut *request.read().await?, request).await?;
    let brief = brief(&creature, &request.player);
    Ok(match new {
        Some(new) => training::forget(request.language, &brief, new),
        None => training::moves(request.language, &brief, None),
    })
}

pub async fn swap(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    new: Key<Move>,
    old: Key<Move>,
) -> Outcome<Card> {
    let mut change = request.change().await?;
    let mut creature = which.get(&mut change, request).await?;
    let mut moves = creature.build.moves();
    *moves.iter_mut().find(|known| **known == old).ok_or(Refused::MovesChanged)? = new;
    creature.build = creature.build.with_moves(&moves).map_err(Refused::Broken)?;
    creatures::save(&mut change, &creature).await?;
    change.commit().await?;
    Ok(training::moves(request.language, &brief(&creature, &request.player), Some(new)))
}

/// Fills or empties each of `slots`, from and into the bag, and shows the creature's gear.
pub async fn equip(
    request: &PlayerRequest<'_>,
    which: Which<'_>,
    slots: &[(GearSlot, Option<Gear>)],
) -> Outcome<Card> {
    let mut change = request.change().await?;
    let mut creature = which.get(&mut change, request).await?;
    for &(slot, wanted) in slots {
        let worn = match slot {
            GearSlot::Weapon => &mut creature.weapon,
            GearSlot::Armour => &mut creature.armour,
        };
        if let Some(piece) = mem::replace(worn, wanted) {
            bags::add_gear(&mut change, creature.player, piece, 1).await?;
        }
        if let Some(piece) = wanted
            && !bags::take_gear(&mut change, creature.player, piece).await?
        {
            return Err(Refused::NotInBag(piece).into());
        }
        creatures::save(&mut change, &creature).await?;
    }
    let bag = bags::gear(&mut change, creature.player).await?;
    change.commit().await?;
    Ok(training::gear(request.language, &brief(&creature, &request.player), &bag))
}
