//! The shop.

use std::collections::BTreeMap;

use super::{daily_button, purse, shop_button};
use crate::api::progress::Press;
use crate::api::{Button, Card, Language, Line, MenuEntry, Tone};
use crate::content::adventure::Bag;
use crate::content::economy::{Economy, Offer, Ware};
use crate::content::{Gear, GearSlot};
use crate::rules::economy::{NoSale, Sale};
use crate::view::adventure::hero::item_detail;
use crate::view::gear::gear_emoji;
use crate::view::refusal::echo;
use crate::view::{Refusal, marked, name, next, say, word};

pub struct Customer {
    pub coins: u64,
    pub items: Bag,
    pub gear: BTreeMap<Gear, u32>,
    /// How many purchases they have made.
    pub purchases: u32,
}

impl Customer {
    pub fn owns(&self, ware: Ware) -> u32 {
        let owned = match ware {
            Ware::Item(item) => self.items.get(&item),
            Ware::Gear(gear) => self.gear.get(&gear),
        };
        owned.copied().unwrap_or(0)
    }
}

/// The shop, with what was just `bought`.
pub fn shop(language: Language, customer: &Customer, bought: Option<(Ware, Sale)>) -> Card {
    let offers = || Economy::get().shop.iter().copied();

    let line = |offer: Offer| {
        let line = marked(emoji(offer.ware), ware_name(language, offer.ware))
            + format!(" · 🪙\u{a0}{}", offer.price);
        match customer.owns(offer.ware) {
            0 => line,
            owned => line + " " + say!(language, "shop-owned", owned = owned),
        }
    };
    let entry = |offer: Offer| {
        MenuEntry::new(priced(language, offer), Press::Buy(offer.ware, customer.purchases))
            .emoji(emoji(offer.ware))
            .detail(detail(language, offer.ware))
    };
    let receipt = bought.map(|(ware, Sale { quantity, costs })| {
        let ware = ware_name(language, ware);
        marked("✅", say!(language, "shop-bought", ware = ware, quantity = quantity, coins = costs))
    });
    Card::new(Tone::Info, marked("🛒", say!(language, "shop-title")))
        .lines(receipt)
        .line(purse(language, customer.coins))
        .lines(offers().map(line))
        .menu(say!(language, "shop-menu"), offers().map(entry))
        .buttons([next::creatures(language), next::home(language)])
        .lines_if_room([say!(language, "shop-gear-hint")])
}

pub fn ware_name(language: Language, ware: Ware) -> String {
    match ware {
        Ware::Item(item) => name(language, item),
        Ware::Gear(gear) => word(language, "gear", gear.word()),
    }
}

pub fn priced(language: Language, offer: Offer) -> Line {
    Line::from(ware_name(language, offer.ware))
        + " · "
        + say!(language, "coins", coins = offer.price)
}

fn emoji(ware: Ware) -> &'static str {
    match ware {
        Ware::Item(item) => &item.get().emoji,
        Ware::Gear(gear) => gear_emoji(gear),
    }
}

fn detail(language: Language, ware: Ware) -> Line {
    match ware {
        Ware::Item(item) => item_detail(language, item),
        Ware::Gear(gear) => match gear.slot() {
            GearSlot::Weapon => say!(language, "shop-weapon", bonus = gear.bonus()),
            GearSlot::Armour => say!(language, "shop-armour", bonus = gear.bonus()),
        },
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    /// What was typed names none, or more than one, of these.
    Unknown(String, Vec<Offer>),
    QuantityOfWhat,
    Stale,
    NoSale(Ware, NoSale),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::Unknown(typed, offers) => {
                let names = Line::join(offers.iter().map(|it| ware_name(language, it.ware)), ", ");
                say!(language, "refused-shop-unknown", typed = echo(typed), names = names)
            }
            Self::QuantityOfWhat => say!(language, "refused-shop-what"),
            Self::Stale => say!(language, "refused-shop-stale"),
            Self::NoSale(ware, why) => {
                let ware = ware_name(language, *ware);
                match *why {
                    NoSale::Quantity { asked, most } => {
                        say!(
                            language,
                            "refused-shop-quantity",
                            asked = asked.to_string(),
                            most = most
                        )
                    }
                    NoSale::NoRoom { owned, most } => {
                        say!(language, "refused-shop-room", ware = ware, owned = owned, most = most)
                    }
                    NoSale::TooDear { costs, has } => {
                        say!(language, "refused-shop-dear", coins = costs, has = has)
                    }
                }
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match self {
            Self::NoSale(_, NoSale::TooDear { .. }) => {
                vec![daily_button(language), next::adventure(language)]
            }
            _ => vec![shop_button(language)],
        }
    }
}
