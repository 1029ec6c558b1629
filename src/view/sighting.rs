//! A wild creature in the game's channel.

use super::habitat::habitat_name;
use super::locals::Shown;
use super::{Refusal, marked, say};
use crate::api::community::Event;
use crate::api::{Button, Call, Card, Language, Line, RoleId, Scene, Span, Timestamp, Tone};
use crate::picture;
use crate::rules::adventure::Sighting;
use crate::rules::look::Look;

pub const EMOJI: &str = "👀";

pub enum Refused {
    Gone,
    Tried,
}

pub fn button(language: Language, ends_at: Timestamp) -> Button {
    Button::new(say!(language, "sighting-approach"), Event::Sighting(ends_at)).emoji("🪤").primary()
}

/// `local` is how it looks if it is of the server's own, and `role` is notified.
pub fn card(
    language: Language,
    sighting: &Sighting,
    local: Option<&Shown>,
    ends_at: Timestamp,
    role: Option<RoleId>,
) -> Card {
    let look = Look {
        golden: sighting.golden,
        ..local.map_or_else(|| Look::of(sighting.species), Shown::look)
    };
    let (habitat, title) =
        (sighting.habitat(), say!(language, "sighting-title", creature = look.title(language)));
    let scene =
        Scene::Creature { figure: look.figure(local.and_then(|it| it.portrait.clone())), habitat };
    let picture = say!(
        language,
        "creature-picture",
        creature = look.name(language),
        habitat = habitat_name(language, habitat)
    );
    let card = Card::new(Tone::Colour(picture::colour(look.element)), marked(&look.emoji, title))
        .line(say!(language, "sighting-invite", when = Span::Relative(ends_at)))
        .scene(scene, picture)
        .buttons([button(language, ends_at)]);
    Card {
        call: role.map(|role| Call { users: Vec::new(), line: Span::Role(role).into() }),
        ..card
    }
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        say!(
            language,
            match self {
                Self::Gone => "sighting-gone",
                Self::Tried => "sighting-tried",
            }
        )
    }
}
