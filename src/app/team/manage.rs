//! Making, naming, choosing and deleting teams.

use super::cards::conclude;
use super::line_up::recruit;
use super::{WhichTeam, summary};
use crate::api::Card;
use crate::api::team::Members;
use crate::app::creature::design::checked;
use crate::app::creature::{self, look};
use crate::app::{Outcome, Visit};
use crate::store::Conn;
use crate::store::teams::{self, Team};
use crate::text::fold;
use crate::view::team::Refused;
use crate::view::team::card::{self, News};

/// The most teams that a player has.
pub const MOST: usize = 10;

/// The name as it is stored, unless one of `others` has it.
fn claim(others: &[Team], typed: &str) -> Outcome<String> {
    let name = checked("name", typed)?;
    match others.iter().find(|team| fold(&team.name) == fold(&name)) {
        Some(team) => Err(Refused::NameTaken(team.name.clone()).into()),
        None => Ok(name),
    }
}

/// Renames a team, whoever it belongs to.
pub async fn rename(conn: &mut Conn, team: &Team, name: &str) -> Outcome<()> {
    let mut others = teams::of_player(conn, team.player).await?;
    others.retain(|other| other.id != team.id);
    let name = claim(&others, name)?;
    Ok(teams::rename(conn, team.id, &name).await?)
}

pub(super) async fn create(visit: &Visit<'_>, name: &str, members: Members) -> Outcome<Card> {
    let mut change = visit.change().await?;
    let owned = teams::of_player(&mut change, visit.player.id).await?;
    if owned.len() >= MOST {
        return Err(Refused::TooMany { most: MOST }.into());
    }
    let name = claim(&owned, name)?;
    let team = teams::create(&mut change, &visit.player, &name).await?;
    let (mut line_up, mut news) = (Vec::new(), vec![News::Created]);
    for typed in members.given() {
        let member = creature::find_own(&mut change, visit, &typed).await?;
        if line_up.contains(&member.id) {
            return Err(Refused::Twice(look(&member, &visit.player)).into());
        }
        news.extend(recruit(&mut change, visit, &team, &member).await?);
        line_up.push(member.id);
    }
    teams::set_members(&mut change, team.id, &line_up).await?;
    conclude(visit, change, team.id, &news).await
}

pub(super) async fn rename_own(
    visit: &Visit<'_>,
    which: WhichTeam<'_>,
    name: &str,
) -> Outcome<Card> {
    let mut change = visit.change().await?;
    let team = which.get(&mut change, visit).await?;
    rename(&mut change, &team, name).await?;
    conclude(visit, change, team.id, &[News::Renamed]).await
}

pub(super) async fn activate(visit: &Visit<'_>, which: WhichTeam<'_>) -> Outcome<Card> {
    let mut change = visit.change().await?;
    let team = which.get(&mut change, visit).await?;
    teams::activate(&mut change, &team).await?;
    conclude(visit, change, team.id, &[News::Activated]).await
}

pub(super) async fn delete(visit: &Visit<'_>, which: WhichTeam<'_>) -> Outcome<Card> {
    let mut change = visit.change().await?;
    let team = which.get(&mut change, visit).await?;
    teams::delete(&mut change, &team).await?;
    let heir = teams::active(&mut change, team.player).await?.filter(|_| team.active);
    change.commit().await?;
    Ok(card::deleted(visit.language, &summary(&team), heir.as_ref().map(summary).as_ref()))
}
