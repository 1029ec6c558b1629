//! Why a creature cannot be chosen, evolved or sent.

use super::{Absence, button, errands_button, level_that_opens};
use crate::api::{Button, Language, Line, Span};
use crate::content::Habitat;
use crate::rules::adventure::levels;
use crate::rules::bond::NoEvolution;
use crate::rules::errand::{Errand, NoErrand};
use crate::rules::look::Look;
use crate::view::habitat::habitat_name;
use crate::view::{Refusal, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    /// The player's level has not opened this place, counted from 0.
    PlaceClosed(u8),
    NamedTwice(Look),
    Away(Look, Absence),
    NoEvolution(Look, NoEvolution),
    NoErrand(Look, Habitat, NoErrand),
    /// A habitat or a length was given without a creature.
    NobodyNamed,
    /// A control names an errand that has ended.
    ErrandOver(Look),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        let about = |key, look: &Look| say!(language, key, creature = look.name(language));
        match self {
            Self::PlaceClosed(place) => {
                let level = level_that_opens(|it| it.companions > usize::from(*place));
                say!(language, "refused-place-closed", level = level.unwrap_or(levels::MAX))
            }
            Self::NamedTwice(look) => about("refused-named-twice", look),
            Self::Away(look, Absence::Waiting) => about("refused-uncollected", look),
            Self::Away(look, Absence::Until(due)) => {
                let (creature, when) = (look.name(language), Span::Relative(*due));
                say!(language, "refused-on-errand", creature = creature, when = when)
            }
            Self::NoEvolution(look, NoEvolution::NoSuchForm) => about("refused-no-form", look),
            Self::NoEvolution(look, NoEvolution::LowRank { has, needs }) => {
                let creature = look.name(language);
                say!(language, "refused-low-bond", creature = creature, has = *has, needs = *needs)
            }
            Self::NoErrand(look, habitat, why) => no_errand(language, look, *habitat, *why),
            Self::NobodyNamed => say!(language, "refused-errand-who"),
            Self::ErrandOver(look) => about("refused-errand-over", look),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match self {
            Self::PlaceClosed(_)
            | Self::NamedTwice(_)
            | Self::NoEvolution(..)
            | Self::NoErrand(.., NoErrand::IsCompanion) => vec![button(language)],
            Self::Away(..) | Self::NoErrand(..) | Self::NobodyNamed | Self::ErrandOver(_) => {
                vec![errands_button(language)]
            }
        }
    }
}

fn no_errand(language: Language, look: &Look, habitat: Habitat, why: NoErrand) -> Line {
    match why {
        NoErrand::IsCompanion => {
            say!(language, "refused-errand-companion", creature = look.name(language))
        }
        NoErrand::TooManyAway { most } => say!(language, "refused-errand-many", most = most),
        NoErrand::HabitatClosed => {
            let level = level_that_opens(|it| it.has_habitat(habitat)).unwrap_or(levels::MAX);
            let habitat = habitat_name(language, habitat);
            say!(language, "refused-errand-habitat", habitat = habitat, level = level)
        }
        NoErrand::NoSuchLength => {
            let lengths = Line::join(Errand::lengths().iter().map(u32::to_string), ", ");
            say!(language, "refused-errand-length", lengths = lengths)
        }
    }
}
