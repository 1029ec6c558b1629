//! The one place where records, quests, belongings and the league hear what happened in a battle.
//!
//! A battle reports [`Fact`]s as it goes, and has its result decided here. All of it is in the battle's
//! own change.

use crate::api::BattleId;
use crate::api::community::News;
use crate::app::shared::channel::announce;
use crate::app::shared::locals;
use crate::rules::adventure::{Local, LocalId};
use crate::rules::rating::record::Stakes;
use crate::session;
use crate::store::cups;
use crate::store::own_species;
use serde::Serialize;

use super::badges;
use super::creatures::collection::{hand_over_guardians, welcome};
use super::fights::recording::{self, Finished};
use super::progress::{count_deed, reach};
use crate::api::{CreatureId, Flow, Frame};
use crate::app::runtime::sessions::{Change, frame};
use crate::content::adventure::Item;
use crate::content::economy::{Deed, Goal};
use crate::content::{Gear, Key, Leader, Species};
use crate::rules::Side;
use crate::rules::adventure::{Record, Tier};
use crate::rules::bestiary::{self, Page};
use crate::rules::rating::record::{Fate, Kind};
use crate::session::ending::{Aftermath, Ending, Void};
use crate::store::wallet::{self, Reason};
use crate::store::{
    self, Header, Player, arrivals, bags, companions, in_server, players, runs, trails,
};
use crate::view;

/// Something that happened to one player, and counts outside their battle.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Earned {
        exp: u64,
    },
    Paid {
        coins: u32,
    },
    /// It is the `streak`th in a row.
    RoundWon {
        streak: u32,
    },
    RoundLost,
    Found(Key<Item>),
    FoundGear(Gear),
    Used(Key<Item>),
    Bestiary(Key<Species>, bestiary::Fact),
    /// It counts for nothing if the creature is gone.
    Bonded {
        creature: CreatureId,
        points: u32,
    },
    Cleared {
        tier: Tier,
    },
    Tamed {
        species: Key<Species>,
        golden: bool,
    },
    /// Their scored try at the trail of this day has got so far.
    Trail {
        day: i64,
        record: Record,
    },
    /// It counts towards their quests.
    Did(Deed),
    Reached(Goal),
    /// These two are of a species of the server's own.
    SawLocal(LocalId),
    TamedLocal {
        local: Local,
        golden: bool,
    },
}

/// Stores a fact. Returns the creature that a [`Fact::Tamed`] has made.
pub async fn hear(
    change: &mut Change<'_>,
    player: &Player,
    fact: Fact,
) -> store::Result<Option<CreatureId>> {
    let (id, now) = (player.id, change.now);
    match fact {
        Fact::Earned { exp } => players::add_exp(change, id, exp).await,
        Fact::Paid { coins } => wallet::add(change, id, coins.into(), Reason::Adventure, now).await,
        Fact::RoundWon { streak } => {
            players::record_round_won(change, id, streak).await?;
            reach(change, id, Goal::Round).await
        }
        Fact::RoundLost => players::record_round_lost(change, id).await,
        Fact::Found(item) => bags::add_item(change, id, item, 1).await,
        Fact::FoundGear(gear) => bags::add_gear(change, id, gear, 1).await,
        Fact::Used(item) => match bags::take_item(change, id, item).await? {
            true => Ok(()),
            false => Err(store::Error::Inconsistent("a hero used an item that they lack")),
        },
        Fact::Bestiary(species, bestiary::Fact::Earned) => earn(change, player, species).await,
        Fact::Bestiary(species, fact) => {
            store::bestiary::add(change, id, species, Page::default().with(fact)).await
        }
        Fact::Bonded { creature, points } => {
            companions::add_bond(change, id, creature, points).await
        }
        Fact::Cleared { tier } => clear(change, player, tier).await,
        Fact::Tamed { species, golden } => {
            return tame(change, player, species, golden).await.map(Some);
        }
        Fact::SawLocal(local) => own_species::add_page(change, id, local, Page::default()).await,
        Fact::TamedLocal { local, golden } => {
            return tame_local(change, player, local, golden).await.map(Some);
        }
        Fact::Trail { day, record } => trails::score(change, id, day, &record).await,
        Fact::Did(deed) => count_deed(change, player, deed).await,
        Fact::Reached(goal) => reach(change, id, goal).await,
    }?;
    Ok(None)
}

async fn clear(change: &mut Change<'_>, player: &Player, tier: Tier) -> store::Result<()> {
    if runs::note_cleared_in(change, player.server, tier).await? {
        announce(change, player.server, Some(player.id), News::FirstClear(tier.number())).await?;
    }
    runs::note_cleared(change, player.id, tier).await
}

async fn tame(
    change: &mut Change<'_>,
    player: &Player,
    species: Key<Species>,
    golden: bool,
) -> store::Result<CreatureId> {
    if golden {
        announce(change, player.server, Some(player.id), News::Golden(species)).await?;
    }
    Ok(welcome(change, player, species, golden).await?.id)
}

/// A run may outlast a retired species, which is then met as its model.
async fn tame_local(
    change: &mut Change<'_>,
    player: &Player,
    local: Local,
    golden: bool,
) -> store::Result<CreatureId> {
    let Some(species) = in_server(change, player.server).own_species(local.id).await? else {
        return tame(change, player, local.model(), golden).await;
    };
    if golden {
        announce(change, player.server, Some(player.id), News::GoldenLocal(local.id)).await?;
    }
    Ok(locals::welcome(change, player, &species, golden).await?.id)
}

/// Gives a guardian's species, the first time. It is owed for as long as there is no room.
async fn earn(
    change: &mut Change<'_>,
    player: &Player,
    species: Key<Species>,
) -> store::Result<()> {
    if store::bestiary::earn(change, player.id, species).await? {
        for guardian in hand_over_guardians(change, player).await? {
            arrivals::add(change, player.id, guardian.id, true).await?;
        }
        change.leave_news(player.id).await?;
    }
    Ok(())
}

/// What a fight was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Its players wanted it, and nothing else hangs on it.
    Players,
    /// The player at home faced this leader.
    League(Key<Leader>),
}

/// Ends a battle for nobody's gain or loss, and returns its last board. It needs no snapshot.
pub async fn void(change: &mut Change<'_>, header: &mut Header, why: Void) -> store::Result<Frame> {
    change.end(header, Ending::Voided(why)).await?;
    match header.kind {
        session::Kind::Cup => cups::call_off(change, header.id).await?,
        session::Kind::Draft | session::Kind::Trainer => tell_cup(change, header.id, None).await?,
        session::Kind::Solo
        | session::Kind::Party
        | session::Kind::Trail
        | session::Kind::Raid
        | session::Kind::Sighting
        | session::Kind::Trade
        | session::Kind::Challenge => {}
    }
    Ok(frame(header, view::void::board(header.language, header.kind, why), Flow::Ended))
}

/// If a battle that ends in this change is a cup's match, has the cup take in its result.
pub async fn tell_cup(
    change: &mut Change<'_>,
    battle: BattleId,
    winner: Option<Side>,
) -> store::Result<()> {
    match cups::note_winner(change, battle, winner).await? {
        Some(cup) => change.wake(cup).await,
        None => Ok(()),
    }
}

/// Records a fight and pays for it. A duel has no battle to end, since it is over as it begins.
pub async fn decide<Log: Serialize + Send + Sync>(
    change: &mut Change<'_>,
    origin: Origin,
    fight: Finished<Log>,
) -> store::Result<Aftermath> {
    let aftermath = recording::record(change, &fight).await?;
    let players = fight.entrants.as_ref().map(|entrant| entrant.contender.player());
    // A cup's duels are fought with nobody there.
    let is_own_doing = fight.kind == Kind::Trainer || fight.stakes != Stakes::Cup;
    let is_deed = |side| is_own_doing && !fight.cut_short && fight.counts_for(side);
    for side in Side::BOTH {
        let deeds = deeds(fight.kind, side, Fate::of(side, fight.winner));
        let Some(id) = players[side].filter(|_| !deeds.is_empty() && is_deed(side)) else {
            continue;
        };
        let Some(player) = in_server(change, fight.server).player(id).await? else { continue };
        for &deed in deeds {
            count_deed(change, &player, deed).await?;
        }
        if deeds.contains(&Deed::Duel) {
            reach(change, id, Goal::Duel).await?;
        }
    }
    let award = match (origin, players.home) {
        (Origin::League(leader), Some(player)) if fight.winner == Some(Side::Home) => {
            reach(change, player, Goal::League).await?;
            badges::award(change, fight.server, player, leader).await?
        }
        (Origin::League(_) | Origin::Players, _) => None,
    };
    Ok(Aftermath { award, ..aftermath })
}

/// What a fight counts for in one side's quests. Being drawn for a duel is no deed.
fn deeds(kind: Kind, side: Side, fate: Fate) -> &'static [Deed] {
    match (kind, side, fate) {
        (Kind::Trainer, _, Fate::Won) => &[Deed::WinBattle],
        (Kind::Trainer, ..) | (_, Side::Away, _) => &[],
        (_, Side::Home, Fate::Won) => &[Deed::Duel, Deed::WinDuel],
        (_, Side::Home, _) => &[Deed::Duel],
    }
}
