//! Gathers what a creature's card shows, and decides who sees which.

use crate::app::shared::creatures::public_brief;
use crate::store::in_server;
use std::cmp::Reverse;

use crate::api::{Card, CreatureId};
use crate::app::shared::creatures::collection::brief;
use crate::app::shared::creatures::companions::{line_up, member, opened};
use crate::app::shared::creatures::errands::absence;
use crate::app::shared::creatures::finding::{Which, find_any, with_owner};
use crate::app::shared::creatures::look;
use crate::app::shared::creatures::releasing::bequest;
use crate::app::shared::own_teams::summary;
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::content::economy::Goal;
use crate::store::{self, Conn, Creature, Player, creatures, goals, teams};
use crate::view::creature::card::{self, News, Partnership, Race, Secrets, Sheet, Stakes};
use crate::view::creature::{Refused, lists};

pub fn race(creature: &Creature, owner: &Player) -> Race {
    let given =
        creature.race.as_ref().filter(|_| !owner.banned).map(|it| Race::Given(owner.shown(it)));
    creature.species.map(Race::Species).or(given).unwrap_or(Race::Unknown)
}

async fn sheet(conn: &mut Conn, creature: &Creature, owner: &Player) -> store::Result<Sheet> {
    Ok(Sheet {
        brief: public_brief(creature, owner),
        member: member(creature, owner),
        race: race(creature, owner),
        portrait: creatures::portrait(conn, creature.id).await?,
        owner: persona(owner),
        first_owner: match creature.first_owner.filter(|&it| it != owner.id) {
            Some(id) => in_server(conn, owner.server).player(id).await?.as_ref().map(persona),
            None => None,
        },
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
    let has_chosen = goals::reached(conn, creature.player).await?.contains(&Goal::Partner);
    let partner = store::companions::partner(conn, creature.player).await?;
    let secrets = Secrets {
        owner: creature.player,
        partnership: match partner {
            Some(partner) if partner == creature.id => Partnership::Is,
            _ if has_chosen => Partnership::CouldBe,
            _ => Partnership::NotYet,
        },
        is_companion: companions.iter().any(|it| it.id == creature.id),
        absence: absence(conn, request, creature).await?,
        ready: creature.ready,
        team: teams::of_creature(conn, creature.id).await?.map(|team| team.id),
        teams: teams::of_player(conn, creature.player).await?.iter().map(summary).collect(),
    };
    let sheet = Sheet {
        brief: brief(creature, &request.player),
        ..sheet(conn, creature, &request.player).await?
    };
    Ok(card::own(request.language, sheet, &secrets, news))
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
    let language = request.shared_language(&mut conn).await?;
    Ok(card::public(language, sheet(&mut conn, &creature, &request.player).await?).public())
}

/// Once the first partner has been chosen, any creature can take that place.
pub async fn make_partner(request: &PlayerRequest<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut change = request.change().await?;
    let creature = which.get(&mut change, request).await?;
    store::companions::set_partner(&mut change, creature.player, creature.id).await?;
    let card = own(request, &mut change, &creature, Some(News::Saved)).await?;
    change.commit().await?;
    Ok(card)
}

/// The best bonded first, which tells nothing of any team.
pub async fn share_collection(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let (conn, owner) = (&mut *request.read().await?, &request.player);
    let mut owned = creatures::of_player(conn, owner.id).await?;
    owned.sort_by_key(|creature| (Reverse(creature.bond), Reverse(creature.id)));
    let looks = Vec::from_iter(owned.iter().map(|it| look(it, owner)));
    Ok(lists::shared(request.shared_language(conn).await?, &persona(owner), &looks))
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
