//! Making, naming, choosing and deleting teams.

use super::cards::conclude;
use super::line_up::recruit;
use super::which::WhichTeam;
use crate::api::Card;
use crate::api::team::Members;
use crate::app::shared::backlog;
use crate::app::shared::creatures::{finding, look};
use crate::app::shared::own_teams::{self, summary};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::store::teams;
use crate::view::team::Refused;
use crate::view::team::card::{self, News};

pub(super) async fn create(
    request: &PlayerRequest<'_>,
    name: &str,
    members: Members,
) -> Outcome<Card> {
    let mut change = request.change().await?;
    let owned = teams::of_player(&mut change, request.player.id).await?;
    if owned.len() >= own_teams::MOST {
        return Err(Refused::TooMany { most: own_teams::MOST }.into());
    }
    let name = own_teams::claim(&owned, name)?;
    let team = teams::create(&mut change, &request.player, &name).await?;
    let (mut line_up, mut news) = (Vec::new(), vec![News::Created]);
    for typed in members.given() {
        let member = finding::find_own(&mut change, request, &typed).await?;
        if line_up.contains(&member.id) {
            return Err(Refused::Twice(look(&member, &request.player)).into());
        }
        news.extend(recruit(&mut change, request, &team, &member).await?);
        line_up.push(member.id);
    }
    teams::set_members(&mut change, team.id, &line_up).await?;
    conclude(request, change, team.id, &news).await
}

pub(super) async fn rename_own(
    request: &PlayerRequest<'_>,
    which: WhichTeam<'_>,
    name: &str,
) -> Outcome<Card> {
    let mut change = request.change().await?;
    let team = which.get(&mut change, request).await?;
    own_teams::rename(&mut change, &team, name).await?;
    conclude(request, change, team.id, &[News::Renamed]).await
}

pub(super) async fn activate(request: &PlayerRequest<'_>, which: WhichTeam<'_>) -> Outcome<Card> {
    let mut change = request.change().await?;
    let team = which.get(&mut change, request).await?;
    teams::activate(&mut change, &team).await?;
    conclude(request, change, team.id, &[News::Activated]).await
}

pub(super) async fn delete(request: &PlayerRequest<'_>, which: WhichTeam<'_>) -> Outcome<Card> {
    let mut change = request.change().await?;
    let team = which.get(&mut change, request).await?;
    backlog::delete_team(&mut change, &team, &request.player).await?;
    let heir = teams::active(&mut change, team.player).await?.filter(|_| team.active);
    change.commit().await?;
    Ok(card::deleted(request.language, &summary(&team), heir.as_ref().map(summary).as_ref()))
}
