//! Writing the moderators' log, and mirroring it in its channel.

use crate::api::{Line, ServerId, Span, UserId};
use crate::app::runtime::Change;
use crate::app::shared::persona;
use crate::store::moderation::log::{self, Entry};
use crate::store::{self, Conn, in_server};
use crate::text::ShownName;
use crate::view::admin::{players, server};

/// Adds an entry, as part of the change that it tells of. The channel is also told `more`, which may
/// hold a player's words.
pub async fn record(
    change: &mut Change<'_>,
    server: ServerId,
    entry: Entry,
    more: Option<Line>,
) -> store::Result<()> {
    log::add(change, server, entry.clone()).await?;
    let settings = in_server(change, server).settings().await?;
    if let Some(channel) = settings.log_channel.filter(|_| entry.action.is_mirrored()) {
        let player = match entry.subject {
            Some(user) => in_server(change, server).player_of(user).await?.map(|it| it.id),
            None => None,
        };
        let card = server::mirrored(
            settings.post_language(),
            shown(change, server, entry).await?,
            more,
            player,
        );
        change.post(server, channel, card);
    }
    Ok(())
}

pub async fn shown(
    conn: &mut Conn,
    server: ServerId,
    entry: Entry,
) -> store::Result<server::Logged> {
    let Entry { at, action, moderator, subject, detail } = entry;
    let mut people = [None, None];
    for (shown, user) in people.iter_mut().zip([moderator, subject]) {
        if let Some(user) = user {
            *shown = Some(mention(conn, server, user).await?);
        }
    }
    let [moderator, subject] = people;
    Ok(server::Logged { at, action, moderator, subject, detail })
}

/// The alias of an account's player, unless it has none or that is hidden.
pub async fn alias(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
) -> store::Result<Option<ShownName>> {
    let player = in_server(conn, server).player_of(user).await?;
    Ok(player.filter(|player| !player.banned).map(|player| persona(&player).alias))
}

pub async fn mention(conn: &mut Conn, server: ServerId, user: UserId) -> store::Result<Span> {
    Ok(players::mention(user, alias(conn, server, user).await?))
}
