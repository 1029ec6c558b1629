//! `/home`, and what only it leads to: the ways to play, a partner, and prizes.

mod partner;
#[cfg(test)]
mod tests;

use crate::app::shared::raids;
use crate::content::adventure::tuning::TUNING;
use crate::store::daily_counts::Allowance;
use std::time::Duration;

use crate::api::home::{Press, Prize};
use crate::api::{Answer, Card};
use crate::app::shared::creatures::companions::{self, figurehead, portrayed};
use crate::app::shared::progress::begin_day;
use crate::app::shared::{Outcome, PlayerRequest, persona, prizes, profiles};
use crate::content::economy::{Goal, Step};
use crate::rules::adventure::Tier;
use crate::rules::economy::next_step;
use crate::session::Kind;
use crate::store::{self, Conn, Player, goals, players, progress, runs, seats, trails};
use crate::view::home::{self, Home, Next};
use crate::view::prize;

const NEWCOMER_FOR: Duration = Duration::from_hours(2);

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    let card = match press {
        Press::Open => open(request).await,
        Press::Adventures => adventures(request, &request.player).await,
        Press::Private(private) => set_private(request, private).await,
        Press::Fights => Ok(home::fights(request.language)),
        Press::Partners => partner::offer(request).await,
        Press::Choose(species) => partner::choose(request, species).await,
        Press::Show(prize) => show(request, prize).await,
        Press::Share(prize) => share(request, prize).await,
    };
    card.map(Answer::Card)
}

pub async fn open(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let player = &request.player;
    if player.quests_on != Some(request.runtime.now().day()) {
        let mut change = request.change().await?;
        begin_day(&mut change, player).await?;
        change.commit().await?;
    }
    let conn = &mut *request.read().await?;
    let partner = match figurehead(conn, player).await? {
        Some(creature) => Some(portrayed(conn, &creature, player).await?),
        None => None,
    };
    let home = Home {
        persona: persona(player),
        exp: player.exp,
        coins: player.coins,
        partner,
        has_chosen: store::companions::partner(conn, player.id).await?.is_some(),
        quests: progress::quests(conn, player.id).await?,
        next: next(request, conn).await?,
        may_moderate: request.may_moderate(conn).await?,
    };
    Ok(home::home(request.language, &home))
}

/// The one thing most worth doing now. What keeps somebody waiting comes first, and then a newcomer's
/// goals. A goal that has stayed open, or needs company, gives way to what is there for the taking.
async fn next(request: &PlayerRequest<'_>, conn: &mut Conn) -> Outcome<Next> {
    let (player, now) = (&request.player, request.runtime.now());
    if seats::is_busy(conn, player.id, Kind::Trainer).await? {
        return Ok(Next::Battle);
    }
    if let Some((_, ends_at)) = request.here(conn).sighting(now).await?
        && (Allowance::Sighting(ends_at).spent(conn, player, ends_at.day()).await? == 0
            || seats::is_busy(conn, player.id, Kind::Sighting).await?)
    {
        return Ok(Next::Sighting(ends_at));
    }
    let is_newcomer = now < player.registered_at + NEWCOMER_FOR;
    let step = next_step(&goals::reached(conn, player.id).await?);
    let leads = |step: &Step| match step.goal {
        Goal::Round | Goal::Partner => true,
        Goal::Party => false,
        _ => is_newcomer,
    };
    if let Some(step) = step.filter(leads) {
        return Ok(Next::Goal(step));
    }
    if let Some(streak) = progress::streak(conn, player.id).await?.claim(now.day()) {
        return Ok(Next::Daily(streak));
    }
    if companions::has_errands_over(conn, player.id, now).await? {
        return Ok(Next::Errands);
    }
    let evolving = companions::ready_to_evolve(conn, player).await?;
    if !evolving.is_empty() {
        return Ok(Next::Evolve(evolving));
    }
    let raid = raids::current(conn, player.server, now.day()).await?;
    let may_raid = !raid.has_fallen()
        && Allowance::Raid.spent(conn, player, now.day()).await? < TUNING.raid.attempts;
    Ok(match (step, trails::try_of(conn, player.id, now.day()).await?) {
        (Some(step), _) if is_newcomer => Next::Goal(step),
        _ if may_raid => Next::Raid(raid.titan),
        (_, None) => Next::Trail,
        (Some(step), Some(_)) => Next::Goal(step),
        (None, Some(_)) => Next::Adventure,
    })
}

async fn adventures(request: &PlayerRequest<'_>, player: &Player) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let cleared = runs::get(conn, player.id).await?.best_cleared.map(Tier::at_most);
    let private = profiles::plays_in_private(conn, player).await?;
    Ok(home::adventures(request.language, Tier::highest_open(cleared), private))
}

async fn set_private(request: &PlayerRequest<'_>, private: bool) -> Outcome<Card> {
    let mut change = request.change().await?;
    let player = profiles::current(&mut change, &request.player).await?;
    let player = Player { private_runs: Some(private), ..player };
    players::save_settings(&mut change, &player).await?;
    change.commit().await?;
    adventures(request, &player).await
}

async fn show(request: &PlayerRequest<'_>, prize: Prize) -> Outcome<Card> {
    let won = prizes::won(&mut *request.read().await?, request, prize).await?;
    Ok(prize::own(request.language, &persona(&request.player), &won))
}

async fn share(request: &PlayerRequest<'_>, prize: Prize) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let won = prizes::won(conn, request, prize).await?;
    Ok(prize::shared(request.shared_language(conn).await?, &persona(&request.player), &won))
}
