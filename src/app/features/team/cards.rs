//! Gathers what the cards of the caller's teams show.

use super::which::WhichTeam;
use crate::api::{Card, TeamId};
use crate::app::runtime::Change;
use crate::app::shared::creatures::brief;
use crate::app::shared::own_teams::{self, summary};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::store::{Conn, Creature, creatures, teams};
use crate::view;
use crate::view::team::Refused;
use crate::view::team::card::{self, Member, News, Screen, Sheet};

async fn show(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    id: TeamId,
    news: &[News],
    screen: Screen,
) -> Outcome<Card> {
    let owner = &request.player;
    let all = teams::of_player(conn, owner.id).await?;
    let named = |id| all.iter().find(|team| team.id == id);
    let mut members = Vec::new();
    for member in teams::members(conn, id).await? {
        let portrait = creatures::portrait(conn, member.id).await?;
        members.push(Member { brief: brief(&member, owner), ready: member.ready, portrait });
    }

    // The likeliest are on the first page: those in no team, and of those the newest.
    let memberships = teams::memberships(conn, owner.id).await?;
    let team_of = |creature: &Creature| memberships.get(&creature.id).copied();
    let mut reserves = creatures::of_player(conn, owner.id).await?;
    reserves.retain(|creature| team_of(creature) != Some(id));
    reserves.sort_by_key(|creature| (team_of(creature), std::cmp::Reverse(creature.id)));
    let reserve = |creature| {
        (brief(creature, owner), team_of(creature).and_then(named).map(|team| team.name.clone()))
    };
    let reserves = reserves.iter().map(reserve).collect();

    let team = summary(named(id).ok_or(Refused::Gone)?);
    Ok(card::show(request.language, &Sheet { team, members, reserves }, news, screen))
}

/// Commits a change to a team, and gives its card as the change left it.
pub(super) async fn conclude(
    request: &PlayerRequest<'_>,
    mut change: Change<'_>,
    team: TeamId,
    news: &[News],
) -> Outcome<Card> {
    let card = show(request, &mut change, team, news, Screen::after(news)).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn open(
    request: &PlayerRequest<'_>,
    which: WhichTeam<'_>,
    screen: Screen,
) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let team = which.get(&mut conn, request).await?;
    show(request, &mut conn, team.id, &[], screen).await
}

pub(super) async fn active(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let active = teams::active(&mut *request.read().await?, request.player.id).await?;
    match active {
        Some(team) => open(request, WhichTeam::Pressed(team.id), Screen::Card).await,
        None => list(request, 1).await,
    }
}

pub(super) async fn list(request: &PlayerRequest<'_>, page: u32) -> Outcome<Card> {
    let owned = teams::of_player(&mut *request.read().await?, request.player.id).await?;
    Ok(view::team::list(
        request.language,
        &Vec::from_iter(owned.iter().map(summary)),
        own_teams::MOST,
        page,
    ))
}

pub(super) async fn ask_delete(request: &PlayerRequest<'_>, which: WhichTeam<'_>) -> Outcome<Card> {
    let team = which.get(&mut *request.read().await?, request).await?;
    Ok(card::ask_delete(request.language, &summary(&team)))
}
