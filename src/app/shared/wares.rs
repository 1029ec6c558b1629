//! Finding what the shop sells.

use crate::api::Language;
use crate::content::economy::{Economy, Offer};
use crate::text::{self, Found};
use crate::view::progress::shop::{self as view, Refused};

pub fn find(typed: &str) -> Result<Offer, Refused> {
    let names = Economy::get().shop.iter().flat_map(|&offer| {
        Language::ALL.iter().map(move |&language| (offer, view::ware_name(language, offer.ware)))
    });
    match text::find(text::value_in(typed), names) {
        Found::One(offer) => Ok(offer),
        Found::None => Err(Refused::Unknown(typed.to_owned(), Economy::get().shop.clone())),
        Found::Several(offers) => Err(Refused::Unknown(typed.to_owned(), offers)),
    }
}
