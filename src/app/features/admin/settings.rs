//! A server's language, moderator role and uploads.

use super::moderator::{Moderator, given};
use super::refusals;
use crate::api::admin::Action;
use crate::api::{Card, Language, RoleId};
use crate::app::shared::Outcome;
use crate::store::servers::{self, Settings};
use crate::view::admin::Refused;
use crate::view::admin::server::{self, Saved};

/// Changes the settings that are given, and shows them all.
pub(super) async fn set(
    by: &Moderator<'_>,
    language: Option<Language>,
    role: Option<RoleId>,
    uploads: Option<bool>,
) -> Outcome<Card> {
    if role.is_some() && !by.caller.manages_server {
        refusals::log(by, "settings moderator_role").await?;
        return Err(Refused::RoleNeedsManager.into());
    }
    let named = role.filter(|role| role.0 != by.server.0);
    let changed = given([
        ("language", language.is_some()),
        ("moderator_role", role.is_some()),
        ("uploads", uploads.is_some()),
    ]);
    let (action, saved) = match named {
        _ if changed.is_empty() => (Action::SettingsView, Saved::Nothing),
        Some(_) => (Action::SettingsEdit, Saved::Role),
        None => (Action::SettingsEdit, Saved::Other),
    };

    let mut change = by.change().await?;
    let old = by.here(&mut change).settings().await?;
    let new = Settings {
        language: language.unwrap_or(old.language),
        moderator_role: if role.is_some() { named } else { old.moderator_role },
        uploads: uploads.unwrap_or(old.uploads),
    };
    servers::save(&mut change, by.server, new).await?;
    by.record(&mut change, action, None, &changed).await?;
    change.commit().await?;
    Ok(server::settings(by.language, new.language, new.moderator_role, new.uploads, saved))
}
