//! Gathers what a creature's card shows, and decides who sees which.

use super::{Which, find_any, look};
use crate::api::Card;
use crate::app::gate::persona;
use crate::app::team::summary;
use crate::app::{Outcome, Visit};
use crate::store::creatures::{self, Creature, CreatureId};
use crate::store::players::{self, Player};
use crate::store::{self, Conn, servers, teams};
use crate::view::creature::card::{self, News, Race, Secrets, Sheet};
use crate::view::creature::{Brief, Record, Refused};

pub fn brief(creature: &Creature, owner: &Player) -> Brief {
    let Creature { id, wins, losses, draws, rating, .. } = *creature;
    Brief {
        id: id.0,
        code: id.code(),
        look: look(creature, owner),
        fighter: creature.fighter(),
        record: Record { wins, losses, draws, rating },
    }
}

async fn sheet(conn: &mut Conn, creature: &Creature, owner: &Player) -> store::Result<Sheet> {
    let given = creature.race.clone().filter(|_| !owner.banned).map(Race::Given);
    Ok(Sheet {
        brief: brief(creature, owner),
        race: creature.species.map(Race::Species).or(given).unwrap_or(Race::Unknown),
        portrait: creatures::portrait(conn, creature.id).await?,
        owner: persona(owner),
    })
}

/// The card of one of the caller's creatures.
pub async fn own(
    visit: &Visit<'_>,
    conn: &mut Conn,
    creature: &Creature,
    news: Option<News>,
) -> Outcome<Card> {
    let secrets = Secrets {
        ready: creature.ready,
        team: teams::of_creature(conn, creature.id).await?.map(|team| team.id.0),
        teams: teams::of_player(conn, creature.player).await?.iter().map(summary).collect(),
    };
    Ok(card::own(visit.language, sheet(conn, creature, &visit.player).await?, &secrets, news))
}

pub async fn open(visit: &Visit<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let creature = which.get(&mut conn, visit).await?;
    own(visit, &mut conn, &creature, None).await
}

/// A creature of the caller's server, and its owner.
pub async fn with_owner(
    visit: &Visit<'_>,
    conn: &mut Conn,
    id: CreatureId,
) -> store::Result<Option<(Creature, Player)>> {
    let creature = creatures::get(conn, id).await?.filter(|it| it.server == visit.caller.server);
    let Some(creature) = creature else { return Ok(None) };
    Ok(players::get(conn, creature.player).await?.map(|owner| (creature, owner)))
}

/// The card of anybody's creature, if the caller's server has it.
pub async fn show(visit: &Visit<'_>, conn: &mut Conn, id: CreatureId) -> Outcome<Option<Card>> {
    let Some((creature, owner)) = with_owner(visit, conn, id).await? else { return Ok(None) };
    Ok(Some(match owner.id == visit.player.id {
        true => own(visit, conn, &creature, None).await?,
        false => card::public(visit.language, sheet(conn, &creature, &owner).await?),
    }))
}

/// The card of the caller's creature with this name, or of anybody's with this code.
pub async fn show_typed(visit: &Visit<'_>, typed: &str) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let creature = find_any(&mut conn, visit, typed).await?;
    Ok(show(visit, &mut conn, creature.id).await?.ok_or(Refused::Gone)?)
}

pub async fn share(visit: &Visit<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let creature = which.get(&mut conn, visit).await?;
    let language = servers::settings(&mut conn, creature.server).await?.language;
    Ok(card::public(language, sheet(&mut conn, &creature, &visit.player).await?).public())
}

pub async fn ask_delete(visit: &Visit<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let creature = which.get(&mut conn, visit).await?;
    let team = teams::of_creature(&mut conn, creature.id).await?.as_ref().map(summary);
    Ok(card::ask_delete(visit.language, &brief(&creature, &visit.player), team.as_ref()))
}
