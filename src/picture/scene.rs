//! What a picture shows, as plain data.
//!
//! A scene holds no names and no HP, so that many battles share one picture and a board needs a
//! new one only when somebody enters or leaves it.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use crate::content::{Element, Habitat};

/// The subject of one picture. Figures beyond the stated numbers are left out of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scene {
    /// A party of up to four heroes, with up to four companions, against up to five foes.
    Adventure { habitat: Habitat, heroes: u8, companions: Vec<Figure>, foes: Vec<Foe> },
    /// The two active creatures of a trainer battle.
    FaceOff { home: Figure, away: Figure },
    /// One creature at home.
    Creature { figure: Figure, habitat: Habitat },
    /// Up to six team-mates, over a bar of their attack, defence and gear, in that order.
    Team { members: Vec<Figure>, habitat: Option<Habitat>, potential: [u32; 3] },
    /// The sides of an arena duel, up to six each.
    LineUps { terrain: Habitat, home: Vec<Figure>, away: Vec<Figure> },
    /// A creature that has just been tamed, and its snare.
    Tamed { figure: Figure, habitat: Habitat },
    /// A creature beside what it used to be.
    Evolved { from: Figure, into: Figure, habitat: Habitat },
    /// A badge that has just been won, and the creature that comes with it.
    Badge { badge: Badge, prize: Option<Figure> },
    /// Up to four heroes who have cleared a tier, with its guardian as their trophy.
    Clear { tier: u8, habitat: Habitat, heroes: u8, guardian: Figure },
    /// Up to three creatures to choose a partner from.
    Choice(Vec<Figure>),
    /// A player's card.
    Profile(Box<Profile>),
    /// Up to a hundred places of a bestiary or a collection.
    Grid(Vec<Cell>),
    /// The last rounds of a cup that have begun, each half as long as the one before, and then who
    /// has won of the latest. The first has up to 32 slots.
    Bracket(Vec<Vec<Option<Slot>>>),
}

/// An entrant of a cup, in one round.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub seed: u8,
    pub emblem: Option<String>,
    pub is_out: bool,
}

/// What a leader of the league awards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Badge {
    pub emoji: String,
    /// The champion's badge has no element.
    pub element: Option<Element>,
}

/// What a player has to show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Profile {
    pub level: u32,
    pub partner: Option<Figure>,
    /// Up to six badges, each with whether it is won.
    pub badges: Vec<(Badge, bool)>,
    pub trophies: u32,
    /// The emoji that stands for the player's title.
    pub title: String,
    pub best_tier: Option<u8>,
    /// The species that the player has tamed, of all the `species` that there are.
    pub tamed: u32,
    pub species: u32,
}

/// One place in a grid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Owned(Figure),
    /// Drawn faded and grey.
    Seen(Figure),
    /// Drawn as a dark silhouette.
    Missing(Figure),
    /// A free place.
    Empty,
}

/// How one creature looks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    pub art: Art,
    pub element: Element,
    pub golden: bool,
}

/// Where a creature's likeness comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    Emoji(String),
    Upload(Portrait),
}

/// A creature met on an adventure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Foe {
    pub figure: Figure,
    pub size: Size,
}

/// How imposing a foe is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    Ordinary,
    Elite,
    Boss,
}

/// An uploaded image as it is stored. Cheap to clone, compare and hash.
#[derive(Clone)]
pub struct Portrait {
    bytes: Arc<[u8]>,
    digest: u64,
}

impl Portrait {
    /// Wraps bytes that came from [`Portrait::bytes`], without checking them again.
    pub fn from_stored(bytes: Vec<u8>) -> Self {
        Self { digest: digest(&bytes), bytes: bytes.into() }
    }

    /// The encoded image, to store or export.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl PartialEq for Portrait {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Portrait {}

impl Hash for Portrait {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl fmt::Debug for Portrait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Portrait({:016x}, {} bytes)", self.digest, self.bytes.len())
    }
}

/// A fingerprint that holds for one build of the program, and so is never stored.
pub(super) fn digest(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
