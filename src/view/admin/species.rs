//! A server's own species, as a moderator sees them.

use super::done;
use crate::api::admin::Press;
use crate::api::{Card, File, FileId, Language, Line, Span, Tone};
use crate::content::adventure::Talent;
use crate::content::{Element, Entry, Habitat, Key};
use crate::rules::adventure::Companion;
use crate::text;
use crate::view::file::Damage;
use crate::view::habitat::habitat_emoji;
use crate::view::locals::{self, Shown};
use crate::view::privacy::Rule;
use crate::view::refusal::{General, echo, several};
use crate::view::{Page, Refusal, creature, effects, marked, name, next, question, say, word};

/// How many of a set's names a preview lists, of each kind.
const NAMED: usize = 8;

pub enum Refused {
    Flawed(Flaw),
    /// The flaw is in a file: in the species with this index, and in this field.
    At(usize, &'static str, Flaw),
    NameTaken(String),
    Unknown(String),
    Several(Vec<String>),
    TooMany {
        has: usize,
        most: usize,
    },
    NoneYet,
    Unreadable(Damage),
    OtherVersion(u32),
}

pub enum Flaw {
    Text(text::Flaw),
    NameOfTheGame(String),
    Repeated,
    Element,
    Habitat,
    Talent(String),
    Emoji(String),
    Image(Rule),
}

/// What a set changes.
#[derive(Default)]
pub struct Difference {
    pub added: Vec<String>,
    pub changed: Vec<String>,
    pub same: usize,
    pub lacks_pictures: bool,
}

impl Difference {
    fn lines(&self, language: Language) -> impl Iterator<Item = Line> + use<> {
        let names = |key, names: &[String]| {
            let listed = Line::join(names.iter().take(NAMED).cloned().map(Span::Name), ", ")
                + if names.len() > NAMED { "…" } else { "" };
            (!names.is_empty()).then(|| say!(language, key, count = names.len(), names = listed))
        };
        [
            names("own-added", &self.added),
            names("own-changed", &self.changed),
            (self.same > 0).then(|| say!(language, "own-same", count = self.same)),
            self.lacks_pictures.then(|| say!(language, "own-no-pictures")),
        ]
        .into_iter()
        .flatten()
    }
}

pub fn talent_effect(language: Language, talent: Key<Talent>) -> Line {
    effects::talent(
        language,
        &Companion {
            id: None,
            species: None,
            talent: Some(talent),
            element: Element::Water,
            rank: 1,
        },
    )
}

pub fn saved(language: Language, species: &Shown, is_new: bool) -> Card {
    let mut card =
        species.card(language, false).buttons([next::back(language, Press::SpeciesPage(1))]);
    card.body.insert(
        0,
        marked("✅", say!(language, if is_new { "own-is-added" } else { "own-is-saved" })),
    );
    card
}

pub fn retired(language: Language, species: &Shown) -> Card {
    done(say!(language, "own-is-retired", species = species.look().label(language)))
}

pub fn list(language: Language, all: &[Shown], most: usize, wanted: u32) -> Card {
    let row = |it: &Shown| {
        let traits = format!(
            " {} {} {}",
            it.local.element.emoji(),
            habitat_emoji(it.local.habitat),
            it.local.talent.emoji
        );
        vec![
            it.look().label(language)
                + if it.retired {
                    Line::from(" · ") + say!(language, "own-retired")
                } else {
                    traits.into()
                },
        ]
    };
    let title = say!(
        language,
        "own-title",
        count = all.iter().filter(|it| !it.retired).count(),
        most = most
    );
    let card = Card::new(Tone::Info, marked(locals::EMOJI, title))
        .lines((all.len() < most).then(|| say!(language, "own-help")))
        .buttons([next::back(language, Press::Open)]);
    Page::fill(language, card, all.iter().map(row), wanted, Press::SpeciesPage)
}

pub fn exported(language: Language, file: File, count: usize) -> Card {
    Card { file: Some(file), ..done(say!(language, "own-exported", count = count)) }
}

pub fn preview(language: Language, file: FileId, difference: &Difference) -> Card {
    question(
        language,
        say!(language, "own-question"),
        say!(language, "admin-import-yes"),
        Press::Apply(file),
    )
    .lines(difference.lines(language))
}

pub fn nothing_new(language: Language) -> Card {
    Card::note(Tone::Info, say!(language, "own-nothing-new"))
}

pub fn imported(language: Language, difference: &Difference) -> Card {
    done(say!(language, "own-imported")).lines(difference.lines(language))
}

impl Flaw {
    fn reason(&self, language: Language) -> Line {
        let one_of =
            |all: Vec<String>| say!(language, "own-one-of", choices = Line::join(all, ", "));
        match self {
            Self::Text(flaw) => General::Text("name", *flaw).reason(language),
            Self::NameOfTheGame(name) => say!(language, "own-of-the-game", name = echo(name)),
            Self::Repeated => Rule::Repeated.reason(language),
            Self::Element => {
                one_of(Element::ALL.iter().map(|it| word(language, "element", it.word())).collect())
            }
            Self::Habitat => {
                one_of(Habitat::ALL.iter().map(|it| word(language, "habitat", it.word())).collect())
            }
            Self::Talent(typed) => {
                say!(language, "own-no-talent", typed = echo(typed))
                    + " "
                    + one_of(Talent::all().map(|it| name(language, it)).collect())
            }
            Self::Emoji(typed) => creature::Refused::NotAnEmoji(typed.clone()).reason(language),
            Self::Image(rule) => rule.reason(language),
        }
    }
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::Flawed(flaw) => flaw.reason(language),
            Self::At(index, field, flaw) => {
                say!(
                    language,
                    "own-flaw-at",
                    number = index + 1,
                    field = Span::Strong((*field).to_owned()),
                    reason = flaw.reason(language)
                )
            }
            Self::NameTaken(name) => say!(language, "own-name-taken", name = echo(name)),
            Self::Unknown(typed) => say!(language, "own-unknown", typed = echo(typed)),
            Self::Several(names) => several(language, names.iter().cloned().map(Span::Name)),
            Self::TooMany { has, most } => say!(language, "own-too-many", has = *has, most = *most),
            Self::NoneYet => say!(language, "locals-none") + " " + say!(language, "own-help"),
            Self::Unreadable(damage) => {
                say!(language, "own-unreadable", reason = damage.reason(language))
            }
            Self::OtherVersion(version) => say!(language, "own-version", version = *version),
        }
    }
}
