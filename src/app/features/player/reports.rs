//! A player bringing a profile or a creature to the moderators.

use crate::api::admin::Action;
use crate::api::player::Reported;
use crate::api::{Card, Line};
use crate::app::shared::creatures::{finding, look};
use crate::app::shared::{Outcome, PlayerRequest, log, persona};
use crate::store::daily_counts::Allowance;
use crate::store::moderation::log::Entry;
use crate::store::{Conn, Player};
use crate::view::refusal::General;
use crate::view::report::{self as view, Refused};

const MOST_A_DAY: u32 = 5;

pub async fn ask(request: &PlayerRequest<'_>, reported: Reported) -> Outcome<Card> {
    let (_, words) = find(&mut *request.read().await?, request, reported).await?;
    Ok(view::ask(request.language, reported, words))
}

pub async fn send(request: &PlayerRequest<'_>, reported: Reported) -> Outcome<Card> {
    let (mut change, by) = (request.change().await?, &request.player);
    let (at, (owner, words)) = (change.now, find(&mut change, request, reported).await?);
    if !Allowance::ReportOf(reported).spend(&mut change, by, at.day(), 1).await? {
        return Err(Refused::Already.into());
    }
    if !Allowance::Report.spend(&mut change, by, at.day(), MOST_A_DAY).await? {
        return Err(Refused::TooMany(MOST_A_DAY).into());
    }
    let detail = if let Reported::Creature(id) = reported { id.code() } else { String::new() };
    let entry = Entry {
        at,
        action: Action::Report,
        moderator: Some(by.user),
        subject: Some(owner.user),
        detail,
    };
    log::record(&mut change, by.server, entry, Some(words)).await?;
    change.commit().await?;
    Ok(view::sent(request.language))
}

/// Whose it is, and the words that it shows.
async fn find(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    reported: Reported,
) -> Outcome<(Player, Line)> {
    let language = request.shared_language(conn).await?;
    let (owner, words) = match reported {
        Reported::Player(id) => {
            let player = request.here(conn).player(id).await?.ok_or(General::PlayerGone)?;
            let shown = persona(&player);
            (player, Line::join([shown.name(), shown.motto(language)], " · "))
        }
        Reported::Creature(id) => {
            let (creature, owner) =
                finding::with_owner(request, conn, id).await?.ok_or(Refused::Gone)?;
            let words = look(&creature, &owner).label(language);
            (owner, words)
        }
    };
    if owner.id == request.player.id { Err(Refused::Own.into()) } else { Ok((owner, words)) }
}
