//! Why something cannot be done to a creature.

use super::list_button;
use super::lists::catalogue_button;
use crate::api::creature::Press;
use crate::api::{Button, Language, Line, Span};
use crate::content::{Ability, Gear, Key, Species};
use crate::picture::BadImage;
use crate::rules::creature::{Broken, MOVES, Stat};
use crate::rules::look::Look;
use crate::view::refusal::{General, echo, several};
use crate::view::{Refusal, name, say, word};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NotOwned(String),
    Several(Vec<Look>),
    /// A control names a creature that was deleted, or is somebody else's.
    Gone,
    TooMany {
        most: u32,
    },
    /// This creature answers to the name.
    NameTaken(Look),
    NoSpecies(String),
    SeveralSpecies(Vec<Key<Species>>),
    NotInCatalogue(Key<Species>),
    RaceIsFixed(Key<Species>),
    RaceIsOfServer,
    Broken(Broken),
    NotAnEmoji(String),
    UploadsOff,
    TooManyPictures {
        most: u32,
    },
    BadImage(BadImage),
    NotInBag(Gear),
    /// The move to forget is no longer known.
    MovesChanged,
    NotACode(String),
    EmptyRange {
        stat: Stat,
        least: i64,
        most: i64,
    },
    SearchForgotten,
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        let species = |&species: &Key<Species>| Span::Strong(name(language, species));
        match self {
            Self::NotOwned(typed) => say!(language, "creature-not-owned", typed = echo(typed)),
            Self::Several(looks) => several(language, looks.iter().map(|it| it.name(language))),
            Self::Gone => say!(language, "creature-gone"),
            Self::TooMany { most } => say!(language, "creature-too-many", most = *most),
            Self::NameTaken(look) => {
                say!(language, "creature-name-taken", name = look.name(language))
            }
            Self::NoSpecies(typed) => say!(language, "creature-no-species", typed = echo(typed)),
            Self::SeveralSpecies(alike) => several(language, alike.iter().map(species)),
            Self::NotInCatalogue(it) => say!(language, "creature-not-free", species = species(it)),
            Self::RaceIsFixed(it) => say!(language, "creature-race-fixed", species = species(it)),
            Self::RaceIsOfServer => say!(language, "creature-race-of-server"),
            Self::Broken(rule) => broken(language, *rule),
            Self::NotAnEmoji(typed) => say!(language, "creature-not-emoji", typed = echo(typed)),
            Self::UploadsOff => say!(language, "creature-uploads-off"),
            Self::TooManyPictures { most } => {
                say!(language, "creature-too-many-pictures", most = *most)
            }
            Self::BadImage(flaw) => bad_image(language, *flaw),
            Self::NotInBag(piece) => {
                say!(language, "creature-not-in-bag", gear = word(language, "gear", piece.word()))
            }
            Self::MovesChanged => say!(language, "creature-moves-changed"),
            Self::NotACode(typed) => say!(language, "creature-not-code", typed = echo(typed)),
            Self::EmptyRange { stat, least, most } => say!(
                language,
                "creature-empty-range",
                stat = stat.word(),
                least = least.to_string(),
                most = most.to_string()
            ),
            Self::SearchForgotten => say!(language, "creature-search-forgotten"),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match self {
            Self::NotOwned(_) | Self::Gone | Self::TooMany { .. } => vec![list_button(language)],
            Self::SearchForgotten => {
                vec![Button::new(say!(language, "creature-search-anew"), Press::Narrow(None, None))]
            }
            Self::NoSpecies(_) | Self::NotInCatalogue(_) => vec![catalogue_button(language)],
            _ => Vec::new(),
        }
    }
}

fn broken(language: Language, rule: Broken) -> Line {
    match rule {
        Broken::OutOfRange { stat, given, least, most } => say!(
            language,
            "creature-out-of-range",
            stat = stat.word(),
            given = given.to_string(),
            least = least,
            most = most
        ),
        Broken::OverBudget { attack, defence, most, ability } => say!(
            language,
            if ability == Ability::None { "creature-over-budget" } else { "creature-over-ability" },
            attack = attack,
            defence = defence,
            sum = attack + defence,
            most = most
        ),
        Broken::MoveCount { given } => {
            say!(language, "creature-move-count", given = given, count = MOVES)
        }
        Broken::RepeatedMove { repeated } => {
            say!(language, "creature-move-repeated", move = name(language, repeated))
        }
        Broken::ForeignMove { foreign, element } => say!(
            language,
            "creature-move-foreign",
            move = name(language, foreign),
            its = word(language, "element", foreign.element.word()),
            element = word(language, "element", element.word())
        ),
    }
}

fn bad_image(language: Language, flaw: BadImage) -> Line {
    match flaw {
        BadImage::TooManyBytes { bytes, max_bytes } => {
            General::UploadTooLarge { bytes: bytes as u64, most: max_bytes as u64 }.reason(language)
        }
        BadImage::TooManyPixels { width, height, max_pixels } => say!(
            language,
            "creature-image-pixels",
            width = width,
            height = height,
            most = max_pixels / 1_000_000
        ),
        BadImage::TooMuchMemory { max_bytes } => {
            say!(language, "creature-image-memory", most = max_bytes >> 20)
        }
        BadImage::Heif => say!(language, "creature-image-heif"),
        BadImage::RareJpeg => say!(language, "creature-image-rare-jpeg"),
        BadImage::UnknownFormat => say!(language, "creature-image-format"),
        BadImage::Damaged => say!(language, "creature-image-damaged"),
    }
}
