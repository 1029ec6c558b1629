//! The daily reward, the shop and the bestiary.

pub mod bestiary;
pub mod daily;
pub mod news;
pub mod shop;

use super::habitat::habitat_name;
use super::{marked, name, say};
use crate::api::progress::Press;
use crate::api::{Button, Card, Language, Line, Scene};
use crate::content::{Key, Species};
use crate::rules::look::Look;

pub fn daily_button(language: Language) -> Button {
    Button::new(say!(language, "daily-button"), Press::Daily).emoji("📅")
}

pub fn shop_button(language: Language) -> Button {
    Button::new(say!(language, "shop-title"), Press::Shop).emoji("🛒")
}

pub fn bestiary_button(language: Language) -> Button {
    Button::new(say!(language, "bestiary-button"), Press::Bestiary).emoji("📖")
}

/// Adds the picture of a species in its habitat.
fn pictured(card: Card, language: Language, species: Key<Species>, golden: bool) -> Card {
    let figure = Look { golden, ..Look::of(species) }.figure(None);
    let (named, habitat) = (name(language, species), habitat_name(language, species.habitat));
    let description = say!(language, "bestiary-scene", species = named, habitat = habitat);
    card.scene(Scene::Creature { figure, habitat: species.habitat }, description)
}

fn purse(language: Language, coins: u64) -> Line {
    marked("🪙", say!(language, "purse", coins = coins))
}
