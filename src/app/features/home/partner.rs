//! Choosing a partner, once, after the first won round.

use crate::api::Card;
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::shared::creatures::collection::{MOST, adopt, has_room};
use crate::app::shared::creatures::companions::{opened, portrayed};
use crate::app::shared::progress::reach;
use crate::app::shared::{Outcome, PlayerRequest, persona, prizes};
use crate::content::economy::Goal;
use crate::content::{Key, Species};
use crate::rules::adventure::{Companion, Spoils};
use crate::session::Kind;
use crate::session::adventure::Phase;
use crate::store::daily_counts::Allowance;
use crate::store::{self, Conn, Player, companions, goals};
use crate::view::creature;
use crate::view::partner::{self as view, Refused};

pub async fn offer(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let species = on_offer(&mut *request.read().await?, request).await?;
    Ok(view::offer(request.language, &species))
}

/// The partner becomes the first companion, also in a solo run under way.
pub async fn choose(request: &PlayerRequest<'_>, species: Key<Species>) -> Outcome<Card> {
    let (mut change, owner) = (request.change().await?, &request.player);
    if !on_offer(&mut change, request).await?.contains(&species) {
        return Err(Refused::NotOffered.into());
    }
    if !has_room(&mut change, owner.id).await? {
        return Err(creature::Refused::TooMany { most: MOST }.into());
    }
    let today = change.now.day();
    Allowance::Partner.spend(&mut change, owner, today, u32::MAX).await?;
    let partner = adopt(&mut change, owner, species, false).await?;
    companions::set_partner(&mut change, owner.id, partner.id).await?;
    let mut chosen = companions::chosen(&mut change, owner.id).await?;
    chosen.insert(0, partner.id);
    chosen.truncate(opened(owner).companions);
    companions::choose(&mut change, owner.id, &chosen).await?;
    let companion = Companion { id: Some(partner.id.into()), ..Companion::of(species, 1) };
    take_along(&mut change, owner, companion).await?;
    reach(&mut change, owner.id, Goal::Partner).await?;
    let partner = portrayed(&mut change, &partner, owner).await?;
    change.commit().await?;
    Ok(view::chosen(request.language, &persona(owner), &partner))
}

async fn on_offer(conn: &mut Conn, request: &PlayerRequest<'_>) -> Outcome<Vec<Key<Species>>> {
    let reached = goals::reached(conn, request.player.id).await?;
    match (reached.contains(&Goal::Round), reached.contains(&Goal::Partner)) {
        (_, true) => Err(Refused::Chosen.into()),
        (false, _) => Err(Refused::TooEarly.into()),
        (true, false) => Ok(prizes::partners(request, &request.player)),
    }
}

async fn take_along(
    change: &mut Change<'_>,
    owner: &Player,
    partner: Companion,
) -> store::Result<()> {
    let is_live = |it: &Adventure| {
        it.session.run().is_some()
            && it.session.phase() != Phase::Lost
            && it.session.spoils() == Spoils::All
    };
    if let Some(mut run) = Adventure::of(change, owner.id, Kind::Solo).await?.filter(is_live)
        && let Some(seat) = run.seat_of(owner.id)
    {
        let board = run.take_along(change, seat, partner).await?;
        change.publish(board);
    }
    Ok(())
}
