//! Searching finished fights.

use super::stored;
use crate::api::records::Search;
use crate::api::{Card, Person};
use crate::app::gate::persona;
use crate::app::{Outcome, Visit, creature};
use crate::store::Conn;
use crate::store::creatures::{self, Creature, CreatureId};
use crate::store::fights::events;
use crate::store::fights::history::Filter;
use crate::store::players::{self, Player, PlayerId};
use crate::view::Page;
use crate::view::records::Refused;
use crate::view::records::history::{self, Entry, Listing};

/// One row of buttons replays them.
const ON_PAGE: u32 = 5;

/// Whose fights are listed.
struct Subject {
    player: Player,
    /// One of the player's.
    creature: Option<Creature>,
    rival: Option<Player>,
}

/// The fights of the player who is named, or else of the named creature's owner, or the caller's.
pub async fn search(
    visit: &Visit<'_>,
    player: Option<Person>,
    creature: Option<String>,
    against: Option<Person>,
) -> Outcome<Card> {
    let conn = &mut *visit.read().await?;
    let (player, creature) = match (player, creature) {
        (None, None) => (visit.player.clone(), None),
        (None, Some(typed)) => {
            let creature = creature::find_any(conn, visit, &typed).await?;
            (local(conn, visit, creature.player).await?, Some(creature))
        }
        (Some(person), None) => (visit.find_player(conn, &person).await?, None),
        (Some(person), Some(typed)) => {
            let player = visit.find_player(conn, &person).await?;
            let creature = creature_of(conn, &player, typed).await?;
            (player, Some(creature))
        }
    };
    let rival = match against {
        Some(person) => Some(visit.find_player(conn, &person).await?),
        None => None,
    };
    page(conn, visit, Subject { player, creature, rival }, 1).await
}

pub async fn open(visit: &Visit<'_>, player: Option<u64>) -> Outcome<Card> {
    turn(visit, Search(player.unwrap_or(visit.player.id.0), None, None), 1).await
}

pub async fn turn(visit: &Visit<'_>, search: Search, wanted: u32) -> Outcome<Card> {
    let (conn, Search(player, creature, rival)) = (&mut *visit.read().await?, search);
    let player = local(conn, visit, PlayerId(player)).await?;
    let creature = match creature {
        Some(id) => {
            let creature = creatures::get(conn, CreatureId(id)).await?;
            Some(creature.filter(|it| it.player == player.id).ok_or(Refused::StaleSearch)?)
        }
        None => None,
    };
    let rival = match rival {
        Some(id) => Some(local(conn, visit, PlayerId(id)).await?),
        None => None,
    };
    page(conn, visit, Subject { player, creature, rival }, wanted).await
}

async fn page(conn: &mut Conn, visit: &Visit<'_>, subject: Subject, wanted: u32) -> Outcome<Card> {
    let Subject { player, creature, rival } = subject;
    let filter = Filter {
        player: player.id,
        creature: creature.as_ref().map(|creature| creature.id),
        rival: rival.as_ref().map(|rival| rival.id),
    };
    let total = filter.count(conn).await?;
    let page = Page::nearest(wanted, total, ON_PAGE);
    let mut entries = Vec::new();
    for (id, side) in filter.page(conn, page.skip(), page.size).await? {
        let fight = stored::summary(conn, player.server, id).await?;
        let replayable = events::are_kept(conn, id, visit.app.options.clock.now()).await?;
        entries.push(Entry { fight, side, replayable });
    }
    let listing = Listing {
        search: Search(player.id.0, filter.creature.map(|id| id.0), filter.rival.map(|id| id.0)),
        player: persona(&player),
        creature: creature.map(|creature| creature::look(&creature, &player)),
        rival: rival.as_ref().map(persona),
        total,
        page,
        entries,
    };
    Ok(history::page(visit.language, &listing))
}

async fn local(conn: &mut Conn, visit: &Visit<'_>, id: PlayerId) -> Outcome<Player> {
    let player = players::get(conn, id).await?.filter(|it| it.server == visit.caller.server);
    Ok(player.ok_or(Refused::StaleSearch)?)
}

async fn creature_of(conn: &mut Conn, owner: &Player, typed: String) -> Outcome<Creature> {
    let found = creature::find_of(conn, owner, &typed).await?;
    Ok(found.ok_or_else(|| Refused::NotTheirs(persona(owner), typed))?)
}
