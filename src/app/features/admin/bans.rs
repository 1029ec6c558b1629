//! Banning, unbanning, and bans that end by themselves.

use std::time::Duration;

use super::moderator::Moderator;
use crate::api::admin::{Action, BanLength};
use crate::api::{Card, UserId};
use crate::app::battles::withdrawal::withdraw;
use crate::app::runtime::Change;
use crate::app::shared::Outcome;
use crate::app::shared::log::{self, mention};
use crate::store;
use crate::store::moderation::log::Entry;
use crate::store::moderation::{self, Ban};
use crate::text::MOTTO;
use crate::view::admin::{Banned, Refused, players as view};
use crate::view::refusal::General;

/// Somebody who is banned already gets the new length and reason, if either is given.
pub(super) async fn ban(
    by: &Moderator<'_>,
    user: UserId,
    length: Option<BanLength>,
    reason: Option<String>,
) -> Outcome<Card> {
    if user == by.caller.account.id {
        return Err(Refused::BanYourself.into());
    }
    let reason = reason
        .map(|it| MOTTO.check(&it))
        .transpose()
        .map_err(|flaw| General::Text("reason", flaw))?;
    let mut change = by.change().await?;
    let (who, earlier) =
        (mention(&mut change, by.server, user).await?, by.here(&mut change).ban_of(user).await?);
    if earlier.is_some() && length.is_none() && reason.is_none() {
        return Err(Refused::IsBanned(who).into());
    }
    let (earlier, until) = (
        earlier.unwrap_or_default(),
        length.map(|it| Some(change.now + Duration::from_hours(it.hours()?))),
    );
    let ban = Ban { until: until.unwrap_or(earlier.until), reason: reason.or(earlier.reason) };
    // Before the ban, which hides their alias.
    by.record(
        &mut change,
        Action::PlayerBan,
        Some(user),
        &length.and_then(BanLength::hours).map(|it| format!("{it} h")).unwrap_or_default(),
    )
    .await?;
    moderation::set_banned(&mut change, by.server, user, true).await?;
    by.here(&mut change).set_ban_terms(user, &ban).await?;
    withdraw(&mut change, by.server, user).await?;
    change.commit().await?;
    Ok(view::banned(by.language, who, user, &Banned { until: ban.until, reason: ban.reason }))
}

pub(super) async fn unban(by: &Moderator<'_>, user: UserId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let lifted = moderation::set_banned(&mut change, by.server, user, false).await?;
    let who = mention(&mut change, by.server, user).await?;
    if !lifted {
        return Err(Refused::NotBanned(who).into());
    }
    by.record(&mut change, Action::PlayerUnban, Some(user), "").await?;
    change.commit().await?;
    Ok(view::unbanned(by.language, who))
}

/// Returns whether there was one.
pub(super) async fn lift_lapsed(change: &mut Change<'_>, terminal: bool) -> store::Result<bool> {
    let at = change.now;
    let Some((server, user)) = moderation::lapsed_ban(change, terminal, at).await? else {
        return Ok(false);
    };
    moderation::set_banned(change, server, user, false).await?;
    let entry = Entry {
        at,
        action: Action::BanLapse,
        moderator: None,
        subject: Some(user),
        detail: String::new(),
    };
    log::record(change, server, entry, None).await?;
    Ok(true)
}
