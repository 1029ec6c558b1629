//! Gathers what a creature's card shows, and decides who sees which.

use crate::api::{Card, CreatureId};
use crate::app::shared::creatures::collection::brief;
use crate::app::shared::creatures::companions::{line_up, member, opened};
use crate::app::shared::creatures::errands::absence;
use crate::app::shared::creatures::finding::{Which, find_any, with_owner};
use crate::app::shared::creatures::releasing::bequest;
use crate::app::shared::own_teams::summary;
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::store::{self, Conn, Creature, Player, creatures, in_server, teams};
use crate::view::creature::Refused;
use crate::view::creature::card::{self, News, Race, Secrets, Sheet, Stakes};

async fn sheet(conn: &mut Conn, creature: &Creature, owner: &Player) -> store::Result<Sheet> {
    let given =
        creature.race.as_ref().filter(|_| !owner.banned).map(|it| Race::Given(owner.shown(it)));
    Ok(Sheet {
        brief: brief(creature, owner),
        member: member(creature, owner),
        race: creature.species.map(Race::Species).or(given).unwrap_or(Race::Unknown),
        portrait: creatures::portrait(conn, creature.id).await?,
        owner: persona(owner),
    })
}

/// The card of one of the caller's creatures.
pub async fn own(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    creature: &Creature,
    news: Option<News>,
) -> Outcome<Card> {
    let companions = line_up(conn, creature.player, opened(&request.player).companions).await?;
    let secrets = Secrets {
        is_companion: companions.iter().any(|it| it.id == creature.id),
        absence: absence(conn, request, creature).await?,
        ready: creature.ready,
        team: teams::of_creature(conn, creature.id).await?.map(|team| team.id),
        teams: teams::of_player(conn, creature.player).await?.iter().map(summary).collect(),
    };
    Ok(card::own(request.language, sheet(conn, creature, &request.player).await?, &secrets, news))
}

pub async fn open(request: &PlayerRequest<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let creature = which.get(&mut conn, request).await?;
    own(request, &mut conn, &creature, None).await
}

/// The card of anybody's creature, if the caller's server has it.
pub async fn show(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    id: CreatureId,
) -> Outcome<Option<Card>> {
    let Some((creature, owner)) = with_owner(request, conn, id).await? else { return Ok(None) };
    Ok(Some(match owner.id == request.player.id {
        true => own(request, conn, &creature, None).await?,
        false => card::public(request.language, sheet(conn, &creature, &owner).await?),
    }))
}

/// The card of the caller's creature with this name, or of anybody's with this code.
pub async fn show_typed(request: &PlayerRequest<'_>, typed: &str) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let creature = find_any(&mut conn, request, typed).await?;
    Ok(show(request, &mut conn, creature.id).await?.ok_or(Refused::Gone)?)
}

pub async fn share(request: &PlayerRequest<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let creature = which.get(&mut conn, request).await?;
    let language = in_server(&mut conn, creature.server).settings().await?.language;
    Ok(card::public(language, sheet(&mut conn, &creature, &request.player).await?).public())
}

pub async fn ask_delete(request: &PlayerRequest<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let creature = which.get(&mut conn, request).await?;
    let team = teams::of_creature(&mut conn, creature.id).await?.as_ref().map(summary);
    let stakes = Stakes {
        team,
        absence: absence(&mut conn, request, &creature).await?,
        bequest: bequest(&mut conn, &creature, creature.bond, &request.player).await?,
    };
    Ok(card::ask_delete(request.language, &brief(&creature, &request.player), &stakes))
}
