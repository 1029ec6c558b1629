//! Taking back a fight's rating and coins.

use super::moderator::Moderator;
use crate::api::admin::Action;
use crate::api::{Card, FightId, Suggestion};
use crate::app::runtime::Change;
use crate::app::shared::Outcome;
use crate::app::shared::fights::reading;
use crate::rules::Side;
use crate::rules::rating::record::{Fate, Kind, Stakes};
use crate::store::fights::totals::Holder;
use crate::store::fights::{self, Fight};
use crate::store::moderation::voiding;
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, in_server, seasons};
use crate::text::{self, value_in};
use crate::view::admin::{Refused, fights as view};

pub(super) async fn ask_typed(by: &Moderator<'_>, typed: &str) -> Outcome<Card> {
    ask(by, FightId(text::number(value_in(typed)).ok_or(Refused::NoFight)?)).await
}

pub(super) async fn ask(by: &Moderator<'_>, id: FightId) -> Outcome<Card> {
    let conn = &mut *by.read().await?;
    rated(by, conn, id).await?;
    Ok(view::ask(by.language, &reading::summary(conn, by.server, id).await?))
}

pub(super) async fn void(by: &Moderator<'_>, id: FightId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let (fight, shown) =
        (rated(by, &mut change, id).await?, reading::summary(&mut change, by.server, id).await?);
    let is_this_seasons =
        seasons::ended(&mut change, by.server).await?.last().is_none_or(|&it| it < fight.ended_at);
    let mut coins = 0;
    for side in Side::BOTH {
        coins += take_back(&mut change, (id, side), &fight, is_this_seasons).await?;
    }
    voiding::mark(&mut change, id).await?;
    by.record(&mut change, Action::FightVoid, None, &format!("#{}", id.0)).await?;
    change.commit().await?;
    Ok(view::voided(by.language, &shown, coins, is_this_seasons))
}

/// Returns the coins that it took, which are no more than the winner still has.
async fn take_back(
    change: &mut Change<'_>,
    place: (FightId, Side),
    fight: &Fight,
    is_this_seasons: bool,
) -> store::Result<u64> {
    let Some(corner) = fights::corner(change, place).await? else { return Ok(0) };
    let Some((player, rated)) = corner.player.zip(corner.rated()) else { return Ok(0) };
    let (fate, now) = (Fate::of(place.1, fight.winner), change.now);
    if is_this_seasons {
        let holder = match (fight.kind, fights::line_up(change, place).await?.first()) {
            (Kind::Solo, Some(&(Some(id), _))) => {
                let creature = in_server(change, fight.server).creature(id).await?;
                creature.filter(|it| it.player == player).map(|_| Holder::Creature(id))
            }
            (Kind::Solo, _) => None,
            (Kind::Team, _) => corner.team.map(Holder::Team),
            (Kind::Trainer, _) => Some(Holder::Trainer(player)),
        };
        voiding::uncount(change, player, holder, fate, rated.change).await?;
    }
    let paid = if fate == Fate::Won && !fight.cut_short { fight.kind.prize() } else { 0 };
    let coins = in_server(change, fight.server)
        .player(player)
        .await?
        .map_or(0, |it| it.coins.min(paid.into()));
    wallet::add(change, player, -coins.cast_signed(), Reason::Voided, now).await?;
    Ok(coins)
}

async fn rated(by: &Moderator<'_>, conn: &mut Conn, id: FightId) -> Outcome<Fight> {
    let fight = by.here(conn).fight(id).await?.ok_or(Refused::NoFight)?;
    if fight.stakes == Stakes::Rated {
        Ok(fight)
    } else {
        Err(Refused::NotRated(fight.stakes).into())
    }
}

/// The latest rated fights: the server's, or those of the player whose alias is being typed.
pub(super) async fn suggest(by: &Moderator<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let (conn, mut offers) = (&mut *by.read().await?, Vec::new());
    let player = by
        .here(conn)
        .players_starting_with(typed)
        .await?
        .first()
        .filter(|_| !typed.is_empty())
        .map(|it| it.id);
    for id in by.here(conn).rated_fights(player, Suggestion::MOST as u32).await? {
        offers.push(view::suggestion(by.language, &reading::summary(conn, by.server, id).await?));
    }
    Ok(if player.is_some() { offers } else { Suggestion::matching(typed, offers) })
}
