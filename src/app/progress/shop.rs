//! `/shop`

use crate::api::{Card, Language, Suggestion};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, player};
use crate::content::economy::{Economy, Offer, Ware};
use crate::rules::economy::sale;
use crate::store::{self, Conn, bags, progress};
use crate::text::{self, Found};
use crate::view::progress::shop::{self as view, Customer, Refused};

pub async fn typed(
    visit: &Visit<'_>,
    item: Option<String>,
    quantity: Option<i64>,
) -> Outcome<Card> {
    match (item, quantity) {
        (Some(item), _) => {
            let offer = find(&item)?;
            buy(visit.change().await?, visit, offer, quantity.unwrap_or(1)).await
        }
        (None, Some(_)) => Err(Refused::QuantityOfWhat.into()),
        (None, None) => {
            Ok(view::shop(visit.language, &customer(&mut *visit.read().await?, visit).await?, None))
        }
    }
}

/// Buys one, unless something was bought since the pressed card was made.
pub async fn pressed(visit: &Visit<'_>, ware: Ware, purchases: u32) -> Outcome<Card> {
    let offer =
        Economy::get().shop.iter().find(|offer| offer.ware == ware).ok_or(Refused::Stale)?;
    let mut change = visit.change().await?;
    if progress::purchases(&mut change, visit.player.id).await? != purchases {
        return Err(Refused::Stale.into());
    }
    buy(change, visit, *offer, 1).await
}

async fn buy(mut change: Change<'_>, visit: &Visit<'_>, offer: Offer, asked: i64) -> Outcome<Card> {
    let (before, id) = (customer(&mut change, visit).await?, visit.player.id);
    let sale = sale(offer, asked, before.owns(offer.ware), before.coins);
    let sale = sale.map_err(|why| Refused::NoSale(offer.ware, why))?;
    progress::pay(&mut change, id, sale.costs).await?;
    match offer.ware {
        Ware::Item(item) => bags::add_item(&mut change, id, item, sale.quantity).await?,
        Ware::Gear(gear) => bags::add_gear(&mut change, id, gear, sale.quantity).await?,
    }
    let after = customer(&mut change, visit).await?;
    change.commit().await?;
    Ok(view::shop(visit.language, &after, Some((offer.ware, sale))))
}

async fn customer(conn: &mut Conn, visit: &Visit<'_>) -> store::Result<Customer> {
    let player = player::current(conn, &visit.player).await?;
    Ok(Customer {
        coins: player.coins,
        items: bags::items(conn, player.id).await?,
        gear: bags::gear(conn, player.id).await?,
        purchases: progress::purchases(conn, player.id).await?,
    })
}

fn find(typed: &str) -> Result<Offer, Refused> {
    let names = Economy::get().shop.iter().flat_map(|&offer| {
        Language::ALL.iter().map(move |&language| (offer, view::ware_name(language, offer.ware)))
    });
    match text::find(text::value_in(typed), names) {
        Found::One(offer) => Ok(offer),
        Found::None => Err(Refused::Unknown(typed.to_owned(), Economy::get().shop.clone())),
        Found::Several(offers) => Err(Refused::Unknown(typed.to_owned(), offers)),
    }
}

pub fn suggestions(language: Language) -> Vec<Suggestion> {
    let suggestion = |offer: &Offer| Suggestion {
        label: view::priced(language, *offer).to_string(),
        value: view::ware_name(language, offer.ware),
    };
    Economy::get().shop.iter().map(suggestion).collect()
}
