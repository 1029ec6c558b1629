//! What the bot posts in a server's channel by itself: news, and sightings.

#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::api::community::News;
use crate::api::{ChannelId, ServerId};
use crate::app::runtime::{Change, Runtime};
use crate::app::shared::channel::{is_quiet, may_post, plan_sighting};
use crate::app::shared::{locals, persona};
use crate::content::adventure::tuning::TUNING;
use crate::rules::sightings;
use crate::store::channels::Posting;
use crate::store::jobs::{self, Job};
use crate::store::own_species::OwnSpecies;
use crate::store::servers::Settings;
use crate::store::{self, in_server};
use crate::view;
use crate::view::news::Item;

/// A job that is later than this was held up by downtime, and posts nothing.
const TOO_LATE: Duration = Duration::from_mins(15);

pub async fn post_news(runtime: &Runtime, server: ServerId) -> store::Result<()> {
    let mut change = runtime.sessions.change().await?;
    let (open, mut items) = (take_job(&mut change, server, Job::News(server)).await?, Vec::new());
    for (about, news) in in_server(&mut change, server).take_news().await? {
        let player = match about {
            Some(id) => in_server(&mut change, server).player(id).await?.filter(|it| !it.banned),
            None => None,
        };
        let local = match news {
            News::GoldenLocal(id) => locals::shown(&mut change, server, id).await?,
            _ => None,
        };
        items.push(Item { news, about: player.as_ref().map(persona), local });
    }
    if let Some((channel, settings)) = open.filter(|(_, it)| it.news)
        && let Some(card) = view::news::card(settings.post_language(), &items)
        && may_post(&mut change, server, Posting::News).await?
    {
        change.post(server, channel, card);
    }
    change.commit().await
}

pub async fn post_sighting(runtime: &Runtime, server: ServerId) -> store::Result<()> {
    let mut change = runtime.sessions.change().await?;
    let open = take_job(&mut change, server, Job::Sighting(server)).await?;
    let roaming = in_server(&mut change, server).roaming_species().await?;
    let locals = Vec::from_iter(roaming.iter().map(OwnSpecies::local));
    if let Some((channel, settings)) = open.filter(|(_, it)| it.sightings)
        && let Some(sighting) = sightings::draw(change.content, &locals, &mut runtime.dice())
        && may_post(&mut change, server, Posting::Sighting).await?
    {
        let ends_at = change.now + Duration::from_mins(TUNING.sightings.minutes);
        in_server(&mut change, server).set_sighting(sighting, ends_at).await?;
        let local = match sighting.local {
            Some(it) => locals::shown(&mut change, server, it.id).await?,
            None => None,
        };
        let card = view::sighting::card(
            settings.post_language(),
            &sighting,
            local.as_ref(),
            ends_at,
            settings.ping_role,
        );
        change.post(server, channel, card);
    }
    plan_sighting(&mut change, server).await?;
    change.commit().await
}

/// Removes the job in the change that does it, so that nothing is posted twice. Returns the channel,
/// if the bot may speak there now.
async fn take_job(
    change: &mut Change<'_>,
    server: ServerId,
    job: Job,
) -> store::Result<Option<(ChannelId, Settings)>> {
    let is_on_time =
        jobs::due_at(change, job).await?.is_some_and(|due| change.now < due + TOO_LATE);
    jobs::remove(change, job).await?;
    let may_speak = is_on_time && !is_quiet(change, server).await?;
    let settings = in_server(change, server).settings().await?;
    Ok(settings.channel.filter(|_| may_speak).map(|channel| (channel, settings)))
}
