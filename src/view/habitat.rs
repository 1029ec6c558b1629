//! How a habitat appears, on every screen that shows one.

use super::word;
use crate::api::Language;
use crate::content::Habitat;

pub fn habitat_emoji(habitat: Habitat) -> &'static str {
    match habitat {
        Habitat::Forest => "🌲",
        Habitat::Mountain => "🏔️",
        Habitat::Sea => "🌊",
        Habitat::Desert => "🏜️",
        Habitat::Sky => "☁️",
        Habitat::Cave => "🦴",
    }
}

pub fn habitat_name(language: Language, habitat: Habitat) -> String {
    word(language, "habitat", habitat.word())
}
