//! A server's settings.

use super::moderator::{Moderator, given};
use super::refusals;
use crate::api::Card;
use crate::api::admin;
use crate::api::admin::Action;
use crate::api::player::Preference;
use crate::app::shared::Outcome;
use crate::app::shared::seasons;
use crate::store::servers::{self, Settings};
use crate::view::admin::Refused;
use crate::view::admin::server::{self, Saved};

/// Changes the settings that are given, and shows them all.
pub(super) async fn set(by: &Moderator<'_>, changes: admin::Settings) -> Outcome<Card> {
    let admin::Settings {
        language,
        moderator_role: role,
        uploads,
        private_runs,
        monthly_seasons,
        open_cups,
    } = changes;
    if role.is_some() && !by.caller.manages_server {
        refusals::log(by, "settings moderator_role").await?;
        return Err(Refused::RoleNeedsManager.into());
    }
    let named = role.filter(|role| role.0 != by.server.0);
    let changed = given([
        ("language", language.is_some()),
        ("moderator_role", role.is_some()),
        ("uploads", uploads.is_some()),
        ("private_runs", private_runs.is_some()),
        ("monthly_seasons", monthly_seasons.is_some()),
        ("open_cups", open_cups.is_some()),
    ]);
    let (action, saved) = match named {
        _ if changed.is_empty() => (Action::SettingsView, Saved::Nothing),
        Some(_) => (Action::SettingsEdit, Saved::Role),
        None => (Action::SettingsEdit, Saved::Other),
    };

    let mut change = by.change().await?;
    let old = by.here(&mut change).settings().await?;
    let new = Settings {
        language: language.map_or(old.language, Preference::language),
        moderator_role: if role.is_some() { named } else { old.moderator_role },
        uploads: uploads.unwrap_or(old.uploads),
        private_runs: private_runs.unwrap_or(old.private_runs),
        monthly_seasons: monthly_seasons.unwrap_or(old.monthly_seasons),
        open_cups: open_cups.unwrap_or(old.open_cups),
    };
    servers::save(&mut change, by.server, new).await?;
    seasons::schedule(&mut change, by.server).await?;
    by.record(&mut change, action, None, &changed).await?;
    change.commit().await?;
    let Settings { language, moderator_role, uploads, private_runs, monthly_seasons, open_cups } =
        new;
    Ok(server::settings(
        by.language,
        server::Settings {
            language,
            moderator_role,
            uploads,
            private_runs,
            monthly_seasons,
            open_cups,
        },
        saved,
    ))
}
