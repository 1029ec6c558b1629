//! Ending a season, and looking back at those that have ended.

use super::moderator::Moderator;
use crate::api::Card;
use crate::api::admin::{Action, Ladder};
use crate::app::shared;
use crate::app::shared::backlog;
use crate::app::shared::{Outcome, persona};
use crate::rules::look::Name;
use crate::store::Conn;
use crate::store::seasons::{self, Archive, Standing};
use crate::view::Page;
use crate::view::admin::Refused;
use crate::view::admin::seasons::{self as view, Placed, Table};

const ON_PAGE: u32 = 6;

/// Enough to archive some hundreds of players, within a second.
const STEPS_AWAITED: usize = 20;

/// An ended season's archive.
pub(super) async fn open(by: &Moderator<'_>, season: i64) -> Outcome<Card> {
    let season = season.try_into().unwrap_or(0);
    Ok(view::archive(by.language, &opening(&mut *by.read().await?, by, season).await?))
}

pub(super) async fn ask_to_end(by: &Moderator<'_>) -> Outcome<Card> {
    let ended = seasons::ended(&mut *by.read().await?, by.server).await?;
    Ok(view::ask_to_end(by.language, ended.len() as u32 + 1))
}

pub(super) async fn end(by: &Moderator<'_>, season: u32) -> Outcome<Card> {
    let mut change = by.change().await?;
    if seasons::ended(&mut change, by.server).await?.len() + 1 != season as usize {
        return Err(Refused::SeasonOver(season).into());
    }
    if by.here(&mut change).closing().await?.is_some() {
        return Err(Refused::Archiving(season - 1).into());
    }
    by.record(&mut change, Action::SeasonEnd, None, &season.to_string()).await?;
    shared::seasons::end(&mut change, by.server).await?;
    change.commit().await?;
    backlog::work_off(by.runtime, STEPS_AWAITED).await?;
    let conn = &mut *by.read().await?;
    Ok(match by.here(conn).closing().await? {
        Some(_) => view::archiving(by.language, season),
        None => view::ended(by.language, &opening(conn, by, season).await?),
    })
}

pub(super) async fn archive(
    by: &Moderator<'_>,
    season: u32,
    ladder: Ladder,
    page: u32,
) -> Outcome<Card> {
    Ok(view::archive(by.language, &table(&mut *by.read().await?, by, season, ladder, page).await?))
}

pub(super) async fn share(
    by: &Moderator<'_>,
    season: u32,
    ladder: Ladder,
    page: u32,
) -> Outcome<Card> {
    let language = by.shared_language(&mut *by.read().await?).await?;
    let card =
        view::standings(language, &table(&mut *by.read().await?, by, season, ladder, page).await?);
    by.looked(Action::SeasonView, card.public()).await
}

/// The first page of the first ladder that has anybody on it.
async fn opening(conn: &mut Conn, by: &Moderator<'_>, season: u32) -> Outcome<Table> {
    for &ladder in Ladder::ALL {
        let table = table(conn, by, season, ladder, 1).await?;
        if !table.rows.is_empty() {
            return Ok(table);
        }
    }
    table(conn, by, season, Ladder::Players, 1).await
}

async fn table(
    conn: &mut Conn,
    by: &Moderator<'_>,
    season: u32,
    ladder: Ladder,
    wanted: u32,
) -> Outcome<Table> {
    let ended = seasons::ended(conn, by.server).await?;
    let ended_at = season.checked_sub(1).and_then(|index| ended.get(index as usize));
    let ended_at = *ended_at.ok_or(Refused::NoSeason { ended: ended.len() })?;
    if by.here(conn).closing().await?.is_some_and(|it| it.season == season) {
        return Err(Refused::Archiving(season).into());
    }
    let archive = Archive { server: by.server, season, ladder };
    let page = Page::nearest(wanted, archive.count(conn).await?, ON_PAGE);
    let standings = archive.list(conn, page.skip(), page.size).await?;
    Ok(Table { season, ended_at, ladder, page, rows: standings.into_iter().map(placed).collect() })
}

fn placed(Standing { place, name, species, rating, owner }: Standing) -> Placed {
    let given = name.map(|name| Name::from(owner.shown(&name)));
    Placed { place, name: given.or(species.map(Name::Species)), owner: persona(&owner), rating }
}
