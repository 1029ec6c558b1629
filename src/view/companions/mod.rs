//! Companions, evolution and errands.

pub mod choosing;
pub mod errands;
pub mod evolving;
mod refusal;

use super::{effects, marked, name, say};
use crate::api::companions::Press;
use crate::api::{
    Button, Card, CreatureId, Gauge, Language, Line, MenuEntry, Scene, Span, Timestamp,
};
use crate::content::adventure::Talent;
use crate::content::{Evolution, Habitat, Key, Species};
use crate::picture::{Figure, Portrait};
use crate::rules::adventure::{Companion, Opened, levels};
use crate::rules::bond::Bond;
use crate::rules::look::Look;
use crate::view::habitat::habitat_name;
pub use refusal::Refused;

pub const COMPANION: &str = "🤝";
pub const EVOLVES: &str = "🌟";
pub const ERRAND: &str = "🧺";
const BOND: &str = "💞";

/// A creature as adventures know it.
#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub id: CreatureId,
    pub look: Look,
    pub species: Option<Key<Species>>,
    /// Only one of a server's own species has this.
    pub talent: Option<Key<Talent>>,
    pub bond: Bond,
}

/// A creature with what its picture needs.
#[derive(Clone, Debug)]
pub struct Portrayed {
    pub member: Member,
    pub portrait: Option<Portrait>,
    pub habitat: Habitat,
}

impl Portrayed {
    pub fn figure(&self) -> Figure {
        self.member.look.figure(self.portrait.clone())
    }

    pub fn description(&self, language: Language) -> Line {
        let (creature, habitat) =
            (self.member.look.name(language), habitat_name(language, self.habitat));
        say!(language, "creature-picture", creature = creature, habitat = habitat)
    }

    /// Adds its picture, at home in its habitat.
    pub fn pictured(&self, language: Language, card: Card) -> Card {
        let scene = Scene::Creature { figure: self.figure(), habitat: self.habitat };
        card.scene(scene, self.description(language))
    }
}

/// Why a creature is not at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Until(Timestamp),
    /// Its errand is over, and what it has brought waits to be collected.
    Waiting,
}

impl Member {
    /// The forms that it may take now.
    pub fn forms(&self) -> Vec<Key<Species>> {
        self.species.into_iter().flat_map(|species| self.bond.forms(species)).collect()
    }

    /// Its rank, and how far it is towards the next.
    pub fn bond_line(&self, language: Language) -> Line {
        let rank = marked(BOND, self.rank(language));
        let Some(next) = self.bond.next_rank_at() else { return rank };
        let meter = Span::meter(Gauge::Progress, self.bond.0, next);
        rank + " " + meter + format!(" {}/{next}", self.bond.0)
    }

    pub fn talent_line(&self, language: Language) -> Line {
        match self.species {
            Some(species) => talent_line(language, species, self.bond.rank()),
            None => {
                let (element, rank) = (self.look.element, self.bond.rank());
                effects::talent(
                    language,
                    &Companion { id: None, species: None, talent: self.talent, element, rank },
                )
            }
        }
    }

    /// The rank at which it evolves, or that it may now. One that never does has no such line.
    pub fn evolution_line(&self, language: Language) -> Option<Line> {
        let rank = Evolution::of(self.species?).map(|it| it.rank).min()?;
        let line = match rank <= self.bond.rank() {
            true => say!(language, "evolution-ready"),
            false => say!(language, "evolution-at", rank = rank),
        };
        Some(marked(EVOLVES, line))
    }

    pub fn rank(&self, language: Language) -> Line {
        say!(language, "bond-rank", rank = self.bond.rank())
    }

    fn entry(&self, language: Language, press: Press, detail: Option<String>) -> MenuEntry {
        let rank = marked(self.look.element.emoji(), self.rank(language));
        MenuEntry::new(self.look.title(language), press)
            .emoji(self.look.emoji.clone())
            .detail(Line::join([rank].into_iter().chain(detail.map(Line::from)), " · "))
    }
}

impl Absence {
    pub fn line(self, language: Language) -> Line {
        let line = match self {
            Self::Until(due) => say!(language, "errand-until", when = Span::Relative(due)),
            Self::Waiting => say!(language, "errand-waiting"),
        };
        marked(ERRAND, line)
    }
}

/// A species' talent by name, and what it does at a rank of bond.
pub fn talent_line(language: Language, species: Key<Species>, rank: u8) -> Line {
    let title = marked(&species.talent.emoji, Span::Strong(name(language, species.talent)));
    title + " · " + effects::talent(language, &Companion::of(species, rank))
}

/// The lowest level at which something is open, if it ever is.
fn level_that_opens(is_open: impl Fn(Opened) -> bool) -> Option<u32> {
    (1..=levels::MAX).find(|&level| is_open(Opened::at(level)))
}

pub fn button(language: Language) -> Button {
    Button::new(say!(language, "companions-title"), Press::Open).emoji(COMPANION)
}

pub fn errands_button(language: Language) -> Button {
    Button::new(say!(language, "errands-button"), Press::Errands).emoji(ERRAND)
}

pub fn evolve_button(language: Language, creature: CreatureId) -> Button {
    Button::new(say!(language, "evolve-button"), Press::Forms(creature)).emoji(EVOLVES).primary()
}

pub fn evolutions_due_line(language: Language, ready: &[Look]) -> Line {
    marked(EVOLVES, evolutions_due(language, ready))
}

/// Says that these creatures may evolve. There must be at least one.
pub fn evolutions_due(language: Language, ready: &[Look]) -> Line {
    const NAMED: usize = 3;

    let names = Line::join(ready.iter().take(NAMED).map(|look| look.name(language)), ", ");
    let names = if ready.len() > NAMED { names + ", …" } else { names };
    say!(language, "evolutions-due", names = names, count = ready.len())
}
