//! `/shop`

use crate::api::{Card, Language, Suggestion};
use crate::app::runtime::Change;
use crate::app::shared::progress::reach;
use crate::app::shared::wares::find;
use crate::app::shared::{Outcome, PlayerRequest, profiles};
use crate::content::economy::{Economy, Goal, Offer, Ware};
use crate::rules::economy::sale;
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, bags, progress};
use crate::view::progress::shop::{self as view, Customer, Refused};

pub async fn typed(
    request: &PlayerRequest<'_>,
    item: Option<String>,
    quantity: Option<i64>,
) -> Outcome<Card> {
    match (item, quantity) {
        (Some(item), _) => {
            let offer = find(&item)?;
            buy(request.change().await?, request, offer, quantity.unwrap_or(1)).await
        }
        (None, Some(_)) => Err(Refused::QuantityOfWhat.into()),
        (None, None) => Ok(view::shop(
            request.language,
            &customer(&mut *request.read().await?, request).await?,
            None,
        )),
    }
}

/// Buys one, unless something was bought since the pressed card was made.
pub async fn pressed(request: &PlayerRequest<'_>, ware: Ware, purchases: u32) -> Outcome<Card> {
    let offer =
        Economy::get().shop.iter().find(|offer| offer.ware == ware).ok_or(Refused::Stale)?;
    let mut change = request.change().await?;
    if progress::purchases(&mut change, request.player.id).await? != purchases {
        return Err(Refused::Stale.into());
    }
    buy(change, request, *offer, 1).await
}

async fn buy(
    mut change: Change<'_>,
    request: &PlayerRequest<'_>,
    offer: Offer,
    asked: i64,
) -> Outcome<Card> {
    let (before, id) = (customer(&mut change, request).await?, request.player.id);
    let sale = sale(offer, asked, before.owns(offer.ware), before.coins);
    let sale = sale.map_err(|why| Refused::NoSale(offer.ware, why))?;
    let now = change.now;
    wallet::add(&mut change, id, -i64::from(sale.costs), Reason::Purchase, now).await?;
    progress::count_purchase(&mut change, id).await?;
    reach(&mut change, id, Goal::Shop).await?;
    match offer.ware {
        Ware::Item(item) => bags::add_item(&mut change, id, item, sale.quantity).await?,
        Ware::Gear(gear) => bags::add_gear(&mut change, id, gear, sale.quantity).await?,
    }
    let after = customer(&mut change, request).await?;
    change.commit().await?;
    Ok(view::shop(request.language, &after, Some((offer.ware, sale))))
}

async fn customer(conn: &mut Conn, request: &PlayerRequest<'_>) -> store::Result<Customer> {
    let player = profiles::current(conn, &request.player).await?;
    Ok(Customer {
        coins: player.coins,
        items: bags::items(conn, player.id).await?,
        gear: bags::gear(conn, player.id).await?,
        purchases: progress::purchases(conn, player.id).await?,
    })
}

pub fn suggestions(language: Language) -> Vec<Suggestion> {
    let suggestion = |offer: &Offer| Suggestion {
        label: view::priced(language, *offer).to_string(),
        value: view::ware_name(language, offer.ware),
    };
    Economy::get().shop.iter().map(suggestion).collect()
}
