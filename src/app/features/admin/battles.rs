//! Listing and ending a server's battles.

use super::moderator::Moderator;
use crate::api::admin::Action;
use crate::api::{BattleId, Card, ServerId, Suggestion};
use crate::app::shared::{Outcome, outcomes, persona};
use crate::session::ending::Void;
use crate::store::moderation::find;
use crate::store::{self, Conn, Header, in_server, seats};
use crate::text::number;
use crate::view::Page;
use crate::view::admin::Refused;
use crate::view::admin::battles::{self as view, Listed};

const ON_PAGE: u32 = 6;

pub(super) async fn list(by: &Moderator<'_>, wanted: u32) -> Outcome<Card> {
    let mut conn = by.read().await?;
    let page = Page::nearest(wanted, find::count_battles(&mut conn, by.server).await?, ON_PAGE);
    let listed = matching(&mut conn, by.server, "", (page.skip(), page.size)).await?;
    Ok(view::list(by.language, page, &listed))
}

pub(super) async fn suggest(by: &Moderator<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let stretch = (0, Suggestion::MOST as u32);
    let listed = matching(&mut *by.read().await?, by.server, typed, stretch).await?;
    Ok(listed.iter().map(|battle| battle.suggestion(by.language)).collect())
}

pub(super) async fn ask_to_end(by: &Moderator<'_>, id: BattleId) -> Outcome<Card> {
    let mut conn = by.read().await?;
    let header = header(&mut conn, by.server, id).await?;
    Ok(view::ask_to_end(by.language, &listed(&mut conn, &header).await?))
}

pub(super) async fn end_typed(by: &Moderator<'_>, typed: &str) -> Outcome<Card> {
    end(by, BattleId(number(typed).ok_or(Refused::NoBattle)?)).await
}

/// It never reads the snapshot, so it ends a broken battle as well as any.
pub(super) async fn end(by: &Moderator<'_>, id: BattleId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let mut header = header(&mut change, by.server, id).await?;
    let battle = listed(&mut change, &header).await?;
    let last = outcomes::void(&mut change, &mut header, Void::ByModerator).await?;
    change.publish(last);
    by.record(&mut change, Action::BattleEnd, None, &format!("#{}", id.0)).await?;
    change.commit().await?;
    Ok(view::ended(by.language, &battle))
}

async fn header(conn: &mut Conn, server: ServerId, id: BattleId) -> Outcome<Header> {
    Ok(in_server(conn, server).battle(id).await?.ok_or(Refused::NoBattle)?.header)
}

async fn matching(
    conn: &mut Conn,
    server: ServerId,
    typed: &str,
    stretch: (u32, u32),
) -> store::Result<Vec<Listed>> {
    let mut all = Vec::new();
    for header in find::battles(conn, server, typed, stretch).await? {
        all.push(listed(conn, &header).await?);
    }
    Ok(all)
}

async fn listed(conn: &mut Conn, header: &Header) -> store::Result<Listed> {
    let seated = seats::seated(conn, header.id).await?;
    let players = seated.iter().map(|it| persona(&it.player)).collect();
    Ok(Listed { id: header.id, kind: header.kind.word(), channel: header.channel, players })
}
