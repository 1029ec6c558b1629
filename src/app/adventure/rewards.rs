//! What a move does outside its battle: EXP, the bag, coins, creatures and records, as differences.

use super::stored::Adventure;
use crate::api::Timestamp;
use crate::app::progress;
use crate::app::sessions::Change;
use crate::content::economy::Deed;
use crate::rules::adventure::{Event, Round, Seat, Spoils};
use crate::rules::economy::deeds;
use crate::session::adventure::{Entry, Phase};
use crate::store::battles::Adventurer;
use crate::store::players::{self, Player};
use crate::store::{self, bags};

/// Whether `news` changes anything outside its battle.
pub fn are_due(adventure: &Adventure, news: &[Entry]) -> bool {
    events(adventure, news).next().is_some()
}

/// Writes what `news` changes, and leaves the adventure knowing what its heroes now own.
pub async fn apply(
    change: &mut Change<'_>,
    adventure: &mut Adventure,
    news: &[Entry],
) -> store::Result<()> {
    let mut credited = Vec::new();
    for hero in adventure.members() {
        credited.push(credit(change, adventure, hero, news).await?);
    }
    let mut only_credit = true;
    for event in events(adventure, news) {
        only_credit &= is_credit(event) && quested(adventure, event).is_empty();
        apply_one(change, adventure, event).await?;
        count_deeds(change, adventure, event).await?;
    }
    // Most rewards are no more than that, and reading a hero costs more than paying one.
    if only_credit {
        adventure.take_note_of(&credited);
        return Ok(());
    }
    adventure.muster(change).await
}

/// Whether [`credit`] writes all that an event changes, quests aside.
fn is_credit(event: &Event) -> bool {
    matches!(event, Event::Earned { .. } | Event::Paid { .. } | Event::Won | Event::Lost)
}

/// Gives a hero their EXP, coins and record, and returns their player as that leaves them. A round
/// counts for every member who was in it, fallen or not.
async fn credit(
    change: &mut Change<'_>,
    adventure: &Adventure,
    hero: &Adventurer,
    news: &[Entry],
) -> store::Result<Player> {
    let (session, mut player) = (&adventure.session, hero.player.clone());
    let counts = session.spoils() == Spoils::All && session.is_in_round(hero.seat);
    let run = session.members().iter().find(|it| it.seat == hero.seat).map_or(0, |it| it.run);
    let (mut earned, mut paid) = (0_u64, 0_u32);
    for event in events(adventure, news) {
        match *event {
            Event::Earned { hero: seat, exp } if seat == hero.seat => earned += exp,
            Event::Paid { hero: seat, coins } if seat == hero.seat => paid += coins,
            Event::Won if counts => {
                players::record_round_won(change, player.id, run).await?;
                player.rounds_won = player.rounds_won.saturating_add(1);
                player.best_run = player.best_run.max(run);
            }
            Event::Lost if counts => {
                players::record_round_lost(change, player.id).await?;
                player.rounds_lost = player.rounds_lost.saturating_add(1);
            }
            _ => {}
        }
    }
    if earned > 0 || paid > 0 {
        players::pay(change, &player, earned, paid).await?;
        player.exp = player.exp.saturating_add(earned);
        player.coins = player.coins.saturating_add(paid.into());
    }
    Ok(player)
}

/// The events that count outside their battle.
fn events<'a>(adventure: &Adventure, news: &'a [Entry]) -> impl Iterator<Item = &'a Event> {
    use Event::{Dropped, FoundGear, Tamed, Used};
    news.iter().filter_map(|entry| {
        let Entry::Event(event) = entry else { return None };
        let owned = matches!(event, Dropped { .. } | FoundGear { .. } | Used { .. } | Tamed { .. });
        (is_credit(event) || owned || !quested(adventure, event).is_empty()).then_some(event)
    })
}

async fn apply_one(
    change: &mut Change<'_>,
    adventure: &Adventure,
    event: &Event,
) -> store::Result<()> {
    let player = |seat| adventure.player_at(seat);
    match *event {
        Event::Dropped { hero, item } => bags::add_item(change, player(hero)?, item, 1).await?,
        Event::FoundGear { hero, gear } => bags::add_gear(change, player(hero)?, gear, 1).await?,
        Event::Used { hero, item } => {
            let taken = bags::take_item(change, player(hero)?, item).await?.then_some(());
            taken.ok_or(store::Error::Inconsistent("a hero used an item that they lack"))?;
        }
        Event::Tamed { hero, foe } => tame(change, adventure, hero, foe).await?,
        _ => {}
    }
    Ok(())
}

/// To flee a round is to lose it, or nobody would stay for a defeat.
pub fn is_forfeit(adventure: &Adventure, seat: Seat, now: Timestamp) -> bool {
    let session = &adventure.session;
    let under_way = session.phase() == Phase::Fighting && !adventure.is_abandoned(now);
    under_way && session.spoils() == Spoils::All && session.is_in_round(seat)
}

/// Puts the round on the record of a hero who leaves it, if that is to lose it.
pub async fn forfeit(
    change: &mut Change<'_>,
    adventure: &Adventure,
    seat: Seat,
) -> store::Result<()> {
    if is_forfeit(adventure, seat, change.now) {
        players::record_round_lost(change, adventure.player_at(seat)?).await?;
    }
    Ok(())
}

async fn tame(
    change: &mut Change<'_>,
    adventure: &Adventure,
    hero: Seat,
    foe: u8,
) -> store::Result<()> {
    let foe = adventure.session.round().and_then(|round| round.foe(foe));
    let tamer = adventure.members().find(|it| it.seat == hero);
    let (foe, tamer) = foe
        .zip(tamer)
        .ok_or(store::Error::Inconsistent("a taming lacks its hero or its creature"))?;
    progress::acquire(change, &tamer.player, foe.species, foe.golden).await
}

async fn count_deeds(
    change: &mut Change<'_>,
    adventure: &Adventure,
    event: &Event,
) -> store::Result<()> {
    for (seat, deed) in quested(adventure, event) {
        progress::count_deed(change, adventure.player_at(seat)?, deed).await?;
    }
    Ok(())
}

/// The deeds in an event that their heroes have quests for.
fn quested(adventure: &Adventure, event: &Event) -> Vec<(Seat, Deed)> {
    let mut deeds = ranked_round(adventure).map(|round| deeds(round, event)).unwrap_or_default();
    deeds.retain(|(seat, deed)| {
        adventure.members().any(|hero| hero.seat == *seat && hero.quests.contains(deed))
    });
    deeds
}

/// Enters the creatures of a round that has just begun in its heroes' bestiaries.
pub async fn sight(change: &mut Change<'_>, adventure: &Adventure) -> store::Result<()> {
    let Some(round) = ranked_round(adventure) else { return Ok(()) };
    let species: Vec<_> = round.foes().iter().map(|foe| foe.species).collect();
    for member in adventure.members() {
        store::progress::meet(change, member.player.id, &species).await?;
    }
    Ok(())
}

/// The round, unless its run was resumed from a save and earns EXP only.
fn ranked_round(adventure: &Adventure) -> Option<&Round> {
    adventure.session.round().filter(|round| round.spoils() == Spoils::All)
}
