//! The private screens of cups.

use super::finding::{self, Known};
use crate::api::{Answer, BattleId, Card, ServerId};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::store::Conn;
use crate::view::Page;
use crate::view::cup::{Refused, cards};

const ON_PAGE: u32 = 5;

/// A cup that runs in this channel has its board posted anew. Any other is shown in private.
pub async fn typed(request: &PlayerRequest<'_>, typed: Option<&str>) -> Outcome {
    let Some(id) = meant(request, typed).await? else {
        return list(request, 1).await.map(Answer::Card);
    };
    let channel = get(&mut *request.read().await?, request, id).await?.channel;
    if !channel
        .is_some_and(|it| it == request.caller.channel || request.server() == ServerId::TERMINAL)
    {
        return card(request, id).await.map(Answer::Card);
    }
    let mut change = request.change().await?;
    let board = finding::running(&mut change, request, id).await?.save(&mut change).await?;
    change.commit().await?;
    Ok(Answer::Post(board))
}

pub async fn cancel_typed(request: &PlayerRequest<'_>, typed: Option<&str>) -> Outcome<Card> {
    if let Some(id) = meant(request, typed).await? {
        return ask_to_cancel(request, id).await;
    }
    let running = finding::all_running(&mut *request.read().await?, request).await?;
    if running.is_empty() {
        return Err(Refused::NoneRunning.into());
    }
    Ok(cards::which_to_cancel(
        request.language,
        &Vec::from_iter(running.iter().map(|it| it.sheet(request))),
    ))
}

/// The cup that is named, or else the only one that runs.
async fn meant(request: &PlayerRequest<'_>, typed: Option<&str>) -> Outcome<Option<BattleId>> {
    let conn = &mut *request.read().await?;
    match typed {
        Some(typed) => finding::named(conn, request, typed).await.map(Some),
        None => Ok(match finding::all_running(conn, request).await?.as_slice() {
            [only] => Some(only.id),
            _ => None,
        }),
    }
}

pub async fn list(request: &PlayerRequest<'_>, wanted: u32) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let page = Page::nearest(wanted, request.here(conn).count_cups().await?, ON_PAGE);
    let cups = finding::stretch(conn, request, page.skip(), page.size).await?;
    let sheets = Vec::from_iter(cups.iter().map(|it| it.sheet(request)));
    let is_moderator = request.may_moderate(conn).await?;
    let runs = cups
        .iter()
        .filter(|it| it.channel.is_some() && (is_moderator || it.roll.is_host(request.player.id)));
    let runs = Vec::from_iter(runs.map(|it| it.id));
    let may_create = is_moderator || request.here(conn).settings().await?.open_cups;
    Ok(cards::list(request.language, page, &sheets, request.player.user, &runs, may_create))
}

pub async fn card(request: &PlayerRequest<'_>, id: BattleId) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let cup = get(conn, request, id).await?;
    Ok(cards::card(&cup.sheet(request), cup.reader(conn, request).await?))
}

pub async fn details(request: &PlayerRequest<'_>, id: BattleId, page: u32) -> Outcome<Card> {
    Ok(cards::details(&get(&mut *request.read().await?, request, id).await?.sheet(request), page))
}

pub async fn ask_to_cancel(request: &PlayerRequest<'_>, id: BattleId) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let cup = get(conn, request, id).await?;
    match (cup.channel, finding::runs(conn, request, &cup.roll).await?) {
        (None, _) => Err(Refused::Over.into()),
        (_, false) => Err(Refused::NotHost.into()),
        (Some(_), true) => Ok(cards::ask_to_cancel(&cup.sheet(request))),
    }
}

async fn get(conn: &mut Conn, request: &PlayerRequest<'_>, id: BattleId) -> Outcome<Known> {
    Ok(finding::known(conn, request, id).await?.ok_or(Refused::Over)?)
}
