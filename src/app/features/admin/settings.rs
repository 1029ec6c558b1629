//! A server's settings, typed or tapped.

use super::moderator::{Moderator, given};
use super::refusals;
use crate::api::admin::{self, Action, Purpose, Setting, Step, Switch};
use crate::api::player::Preference;
use crate::api::{Card, ChannelId, RoleId, ServerId};
use crate::app::shared::{Outcome, channel, seasons};
use crate::store::servers::{self, Settings};
use crate::view::admin::server::{self, Saved};
use crate::view::admin::{Refused, setup};

/// What is to change. What is `None` stays as it is.
#[derive(Default)]
struct Changes {
    language: Option<Preference>,
    moderator_role: Option<Option<RoleId>>,
    ping_role: Option<Option<RoleId>>,
    channels: Vec<(Purpose, Option<ChannelId>)>,
    switches: Vec<(Switch, bool)>,
}

/// Changes the settings that are given, and shows them all.
pub(super) async fn set(by: &Moderator<'_>, typed: admin::Settings) -> Outcome<Card> {
    if typed.moderator_role.is_some() && !by.caller.manages_server {
        refusals::log(by, "settings moderator_role").await?;
        return Err(Refused::RoleNeedsManager.into());
    }
    let role = |role: RoleId| Some(role).filter(|role| role.0 != by.server.0);
    let channels = [(Purpose::Game, typed.channel), (Purpose::Log, typed.log_channel)];
    let switches = [
        (Switch::Uploads, typed.uploads),
        (Switch::PrivateRuns, typed.private_runs),
        (Switch::MonthlySeasons, typed.monthly_seasons),
        (Switch::OpenCups, typed.open_cups),
        (Switch::News, typed.news),
        (Switch::Sightings, typed.sightings),
        (Switch::Trading, typed.trading),
    ];
    let changes = Changes {
        language: typed.language,
        moderator_role: typed.moderator_role.map(role),
        ping_role: typed.ping_role.map(role),
        channels: channels.into_iter().filter(|(_, it)| it.is_some()).collect(),
        switches: switches
            .into_iter()
            .filter_map(|(switch, is_on)| Some((switch, is_on?)))
            .collect(),
    };
    let saved = match changes.moderator_role {
        _ if typed == admin::Settings::default() => Saved::Nothing,
        Some(Some(_)) => Saved::Role,
        _ => Saved::Other,
    };
    Ok(server::settings(by.language, &shown(apply(by, &changes).await?), saved))
}

pub(super) async fn step(by: &Moderator<'_>, step: Step) -> Outcome<Card> {
    Ok(setup::step(by.language, step, &shown(by.here(&mut *by.read().await?).settings().await?)))
}

pub(super) async fn tap(by: &Moderator<'_>, setting: Setting, then: Step) -> Outcome<Card> {
    let mut changes = Changes::default();
    match setting {
        Setting::Switch(switch, is_on) => changes.switches.push((switch, is_on)),
        Setting::Language(language) => changes.language = Some(language),
        Setting::Here(purpose, is_here) => {
            changes.channels.push((purpose, is_here.then_some(by.caller.channel)))
        }
    }
    Ok(setup::step(by.language, then, &shown(apply(by, &changes).await?)))
}

async fn apply(by: &Moderator<'_>, changes: &Changes) -> Outcome<Settings> {
    let Changes { language, moderator_role, ping_role, channels, switches } = changes;
    for &(purpose, channel) in channels {
        try_channel(by, purpose, channel, *language).await?;
    }
    let mut change = by.change().await?;
    let mut settings = by.here(&mut change).settings().await?;
    settings.language = language.map_or(settings.language, Preference::language);
    settings.moderator_role = moderator_role.unwrap_or(settings.moderator_role);
    settings.ping_role = ping_role.unwrap_or(settings.ping_role);
    let mut names = vec![given([
        ("language", language.is_some()),
        ("moderator_role", moderator_role.is_some()),
        ("ping_role", ping_role.is_some()),
    ])];
    for &(switch, is_on) in switches {
        *settings.switch(switch) = is_on;
        names.push(switch.word().replace('-', "_"));
    }
    for &(purpose, channel) in channels {
        *settings.channel_for(purpose) = channel;
        settings.channel_language = by.caller.server_locale.unwrap_or(by.language);
        names.push(if purpose == Purpose::Game { "channel" } else { "log_channel" }.to_owned());
    }
    names.retain(|it| !it.is_empty());

    servers::save(&mut change, by.server, settings).await?;
    seasons::schedule(&mut change, by.server).await?;
    channel::plan_sighting(&mut change, by.server).await?;
    let action = if names.is_empty() { Action::SettingsView } else { Action::SettingsEdit };
    by.record(&mut change, action, None, &names.join(", ")).await?;
    change.commit().await?;
    Ok(settings)
}

/// Only a message shows whether the bot may post in a channel, so a new one is greeted.
async fn try_channel(
    by: &Moderator<'_>,
    purpose: Purpose,
    channel: Option<ChannelId>,
    language: Option<Preference>,
) -> Outcome<()> {
    let mut settings = by.here(&mut *by.read().await?).settings().await?;
    let is_new = |it: &ChannelId| {
        by.server != ServerId::TERMINAL && Some(*it) != *settings.channel_for(purpose)
    };
    let Some(channel) = channel.filter(is_new) else { return Ok(()) };
    let language =
        language.map_or(settings.language, Preference::language).or(by.caller.server_locale);
    match by
        .runtime
        .sessions
        .try_posting(by.server, channel, setup::greeting(language.unwrap_or(by.language), purpose))
        .await
    {
        Some(Ok(())) => Ok(()),
        Some(Err(why)) => Err(Refused::Closed(channel, why).into()),
        None => Err(Refused::Untried.into()),
    }
}

fn shown(mut settings: Settings) -> server::Settings {
    let on = Vec::from_iter(Switch::ALL.iter().copied().filter(|&it| *settings.switch(it)));
    let Settings { language, moderator_role, channel, ping_role, log_channel, .. } = settings;
    server::Settings { language, moderator_role, channel, ping_role, log_channel, on }
}
