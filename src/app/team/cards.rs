//! Gathers what the cards of the caller's teams show.

use super::WhichTeam;
use super::manage::MOST;
use crate::api::Card;
use crate::app::creature::brief;
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit};
use crate::store::Conn;
use crate::store::creatures::{self, Creature};
use crate::store::teams::{self, Team, TeamId};
use crate::view;
use crate::view::creature::Record;
use crate::view::team::card::{self, Member, News, Sheet};
use crate::view::team::{Refused, Summary};

pub fn summary(team: &Team) -> Summary {
    let Team { id, active, size, ready, habitat, wins, losses, draws, rating, .. } = *team;
    Summary {
        id: id.0,
        name: team.name.clone(),
        active,
        size: size.into(),
        ready,
        potential: team.potential(),
        habitat,
        record: Record { wins, losses, draws, rating },
    }
}

async fn show(
    visit: &Visit<'_>,
    conn: &mut Conn,
    id: TeamId,
    news: &[News],
    reserves_page: u32,
) -> Outcome<Card> {
    let owner = &visit.player;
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
    Ok(card::show(visit.language, &Sheet { team, members, reserves, reserves_page }, news))
}

/// Commits a change to a team, and gives its card as the change left it.
pub(super) async fn conclude(
    visit: &Visit<'_>,
    mut change: Change<'_>,
    team: TeamId,
    news: &[News],
) -> Outcome<Card> {
    let card = show(visit, &mut change, team, news, 1).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn open(
    visit: &Visit<'_>,
    which: WhichTeam<'_>,
    reserves_page: u32,
) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let team = which.get(&mut conn, visit).await?;
    show(visit, &mut conn, team.id, &[], reserves_page).await
}

pub(super) async fn list(visit: &Visit<'_>) -> Outcome<Card> {
    let owned = teams::of_player(&mut *visit.read().await?, visit.player.id).await?;
    Ok(view::team::list(visit.language, &Vec::from_iter(owned.iter().map(summary)), MOST))
}

pub(super) async fn ask_delete(visit: &Visit<'_>, which: WhichTeam<'_>) -> Outcome<Card> {
    let team = which.get(&mut *visit.read().await?, visit).await?;
    Ok(card::ask_delete(visit.language, &summary(&team)))
}
