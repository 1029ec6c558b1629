//! What a move does outside its battle: EXP, the bag, coins and records, as differences.

use super::stored::Adventure;
use crate::app::sessions::Change;
use crate::rules::adventure::{Event, Spoils};
use crate::session::adventure::Entry;
use crate::store::{self, bags, players};

pub async fn apply(
    change: &mut Change<'_>,
    adventure: &mut Adventure,
    news: &[Entry],
) -> store::Result<()> {
    let mut changed = false;
    for entry in news {
        if let Entry::Event(event) = entry {
            changed |= apply_one(change, adventure, event).await?;
        }
    }
    if changed {
        adventure.muster(change).await?;
    }
    Ok(())
}

/// Returns whether the event changed what the board shows of a hero's belongings.
async fn apply_one(
    change: &mut Change<'_>,
    adventure: &Adventure,
    event: &Event,
) -> store::Result<bool> {
    let player = |seat| adventure.player_at(seat);
    match *event {
        Event::Earned { hero, exp } => players::add_exp(change, player(hero)?, exp).await?,
        Event::Paid { hero, coins } => players::add_coins(change, player(hero)?, coins).await?,
        Event::Dropped { hero, item } => bags::add_item(change, player(hero)?, item, 1).await?,
        Event::FoundGear { hero, gear } => bags::add_gear(change, player(hero)?, gear, 1).await?,
        Event::Used { hero, item } => {
            if !bags::take_item(change, player(hero)?, item).await? {
                return Err(store::Error::Inconsistent("a hero used an item that they lack"));
            }
        }
        Event::Won | Event::Lost => record(change, adventure, *event == Event::Won).await?,
        _ => return Ok(false),
    }
    Ok(true)
}

/// A round counts for every member who was in it, fallen or not.
async fn record(change: &mut Change<'_>, adventure: &Adventure, won: bool) -> store::Result<()> {
    let session = &adventure.session;
    if session.spoils() == Spoils::ExpOnly {
        return Ok(());
    }
    for member in session.members().iter().filter(|member| session.is_in_round(member.seat)) {
        let player = adventure.player_at(member.seat)?;
        if won {
            players::record_round_won(change, player, member.run).await?;
        } else {
            players::record_round_lost(change, player).await?;
        }
    }
    Ok(())
}
