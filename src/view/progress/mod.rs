//! The daily reward, the shop and the bestiary.

pub mod bestiary;
pub mod daily;
pub mod news;
pub mod shop;

use super::{marked, say};
use crate::api::progress::Press;
use crate::api::{Button, Language, Line};

pub fn daily_button(language: Language) -> Button {
    Button::new(say!(language, "daily-button"), Press::Daily).emoji("📅")
}

pub fn shop_button(language: Language) -> Button {
    Button::new(say!(language, "shop-title"), Press::Shop).emoji("🛒")
}

pub fn bestiary_button(language: Language) -> Button {
    Button::new(say!(language, "bestiary-button"), Press::Bestiary).emoji("📖")
}

fn purse(language: Language, coins: u64) -> Line {
    marked("🪙", say!(language, "purse", coins = coins))
}
