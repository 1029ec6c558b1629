//! The paths that lead to a round. They depend on the run's seed, and never on a fight's dice.

use super::Local;
use crate::content::adventure::Titan;
use std::iter::{repeat_n, repeat_with};

use serde::{Deserialize, Serialize};

use super::encounter::group_sizes;
use super::{Opened, Spoils, Terms};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Cost, Guardian, Prize, Trade, Wild};
use crate::content::{Element, Entry, Habitat, Key, Source, Species};
use crate::rules::Dice;

const LARGEST_GROUP: usize = 5;

/// What kind of round a path leads to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    #[default]
    Plain,
    Elite,
    /// A group that is led by this rare species.
    Den(Key<Species>),
    Event(Key<Trade>),
    Boss,
    Guardian(Key<Guardian>),
    /// A titan, in one of its phases. No fork leads to this one or the next.
    Titan(Key<Titan>, u8),
    Sighting,
}

impl Way {
    /// What it gives on top of a round's pay.
    pub fn prize(self) -> Option<Prize> {
        match self {
            Self::Plain | Self::Titan(..) | Self::Sighting => None,
            Self::Elite | Self::Boss | Self::Guardian(_) => Some(Prize::Boon),
            Self::Den(species) => Some(Prize::Rare(species)),
            Self::Event(trade) => Some(trade.prize),
        }
    }

    pub fn cost(self) -> Option<Cost> {
        if let Self::Event(trade) = self { Some(trade.cost) } else { None }
    }

    pub fn has_boss(self) -> bool {
        matches!(self, Self::Boss | Self::Guardian(_) | Self::Titan(..))
    }
}

/// One way to the next round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub way: Way,
    pub habitat: Habitat,
    /// Who waits, the leader first. A player is told only their elements.
    pub(super) species: Vec<Key<Species>>,
    /// The species of the server's own that the last of them is the model of.
    pub(super) local: Option<Local>,
}

impl Path {
    /// The element of each creature that waits.
    pub fn elements(&self) -> impl Iterator<Item = Element> + '_ {
        self.species.iter().map(|species| species.element)
    }

    /// A path that a player could not tell from this one, with its common species drawn afresh.
    pub(super) fn lookalike(&self, level: u32, dice: &mut Dice) -> Self {
        let species = self.species.iter().map(|&real| {
            let mut lots = natives(self.habitat, level);
            lots.retain(|other| other.element == real.element && real.source.is_common());
            dice.pick(&lots).copied().unwrap_or(real)
        });
        Self { species: species.collect(), local: None, ..*self }
    }
}

/// All that decides which paths lead to a round, apart from the dice.
pub(super) struct Outset<'a> {
    pub number: u32,
    pub heroes: usize,
    pub level: u32,
    pub terms: Terms,
    pub spoils: Spoils,
    pub guardian: Key<Guardian>,
    /// The habitat whose den is sure to be offered, if the party may meet it.
    pub lead: Option<Habitat>,
    pub locals: &'a [Local],
}

impl Outset<'_> {
    /// The plain path, and up to two others.
    pub fn paths(&self, dice: &mut Dice) -> Vec<Path> {
        let run = &TUNING.run;
        if self.number.is_multiple_of(run.length) {
            return vec![self.path(Way::Guardian(self.guardian), dice)];
        }
        let usual = if self.number.is_multiple_of(run.boss_every) { Way::Boss } else { Way::Plain };
        let mut ways = vec![usual];
        if self.number > 1 && self.terms.has_met(TUNING.first_run.paths, self.number) {
            let three = dice.chance(TUNING.paths.third) || Opened::at(self.level).third_path;
            let others = if usual == Way::Boss { vec![Way::Boss; 2] } else { self.detours(dice) };
            ways.extend(others.into_iter().take(1 + usize::from(three)));
        }

        let mut paths = Vec::new();
        let look = |path: &Path| (path.way, path.habitat, path.elements().next());
        for way in ways {
            // Each has dice of its own, so that a change in the party's size moves no other.
            let path = self.path(way, &mut dice.fork());
            if paths.iter().all(|other| look(other) != look(&path)) {
                paths.push(path);
            }
        }
        paths
    }

    fn detours(&self, dice: &mut Dice) -> Vec<Way> {
        let trades = Vec::from_iter(Trade::all().filter(|trade| self.spoils.allows(trade.prize)));
        let mut ways = vec![Way::Elite];
        ways.extend(dice.pick(&trades).copied().map(Way::Event));
        dice.shuffle(&mut ways);
        self.den(dice).map(Way::Den).into_iter().chain(ways).collect()
    }

    fn den(&self, dice: &mut Dice) -> Option<Key<Species>> {
        let rare = Wild::table().iter().filter(|wild| {
            wild.species.source == Source::Rare
                && wild.level <= self.level
                && self.spoils.allows(Prize::Rare(wild.species))
        });
        let led =
            rare.clone().find(|wild| self.number == 2 && Some(wild.species.habitat) == self.lead);
        let open = Vec::from_iter(rare.filter(|wild| wild.tier <= self.terms.tier.number()));
        let found = dice.pick(&open).copied().filter(|_| dice.chance(TUNING.paths.den));
        led.or(found).map(|wild| wild.species)
    }

    fn path(&self, way: Way, dice: &mut Dice) -> Path {
        let leader = match way {
            Way::Den(species) => Some(species),
            Way::Guardian(guardian) => Some(guardian.species),
            Way::Plain
            | Way::Elite
            | Way::Event(_)
            | Way::Boss
            | Way::Titan(..)
            | Way::Sighting => None,
        };
        let habitat = leader.map_or_else(|| open_habitat(self.level, dice), |it| it.habitat);

        // A species repeats only once all of its habitat's have been drawn.
        let mut lots = Vec::new();
        let followers = repeat_with(|| {
            if lots.is_empty() {
                lots = natives(habitat, self.level);
            }
            let drawn = *dice.pick(&lots).expect("an open habitat has a species");
            lots.retain(|&species| species != drawn);
            drawn
        });
        let mut species = Vec::from_iter(leader.into_iter().chain(followers).take(LARGEST_GROUP));
        let sizes = group_sizes(way, self.heroes, &self.terms);
        species.truncate(*dice.pick(&sizes).expect("every size of party has a group"));
        let local = self.local(way, habitat, dice);
        if let Some((last, local)) = species.last_mut().zip(local) {
            *last = local.model();
        }
        Path { way, habitat, species, local }
    }

    /// A boss cannot be tamed, and a den has its own prize.
    fn local(&self, way: Way, habitat: Habitat, dice: &mut Dice) -> Option<Local> {
        let at_home = Vec::from_iter(self.locals.iter().filter(|it| it.habitat == habitat));
        let drawn =
            **dice.pick(&at_home).filter(|_| !way.has_boss() && !matches!(way, Way::Den(_)))?;
        dice.chance(TUNING.own_species.chance).then_some(drawn)
    }
}

/// The guardian of a habitat that is open at `level`.
pub(super) fn draw_guardian(level: u32, dice: &mut Dice) -> Key<Guardian> {
    let habitat = open_habitat(level, dice);
    Guardian::all().find(|it| it.species.habitat == habitat).expect("every habitat has a guardian")
}

fn open_habitat(level: u32, dice: &mut Dice) -> Habitat {
    let opened = Opened::at(level);
    let open = Vec::from_iter(Habitat::ALL.iter().filter(|&&it| opened.has_habitat(it)));
    **dice.pick(&open).expect("a habitat is open at level 1")
}

/// The common species of a habitat, each as often as it has lots.
fn natives(habitat: Habitat, level: u32) -> Vec<Key<Species>> {
    (Wild::table().iter())
        .filter(|wild| wild.level <= level && wild.species.habitat == habitat)
        .flat_map(|wild| repeat_n(wild.species, wild.frequency))
        .collect()
}
