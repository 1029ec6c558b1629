//! What a player's bestiary learns from an adventure.

use serde::{Deserialize, Serialize};

use super::adventure::{Event, Round, Seat, Spoils, Tier};
use crate::content::{Key, Species};

/// Something that has happened between a player and a species.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Seen,
    /// They tamed, won or evolved one.
    Tamed {
        golden: bool,
    },
    /// They cleared this tier with one as a companion.
    ClearedBeside(Tier),
    /// They beat this guardian at a tier where it joins them. It does so only once.
    Earned,
}

/// All that a player's bestiary says of one species.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Page {
    pub seen: bool,
    pub tamed: bool,
    pub golden: bool,
    pub best_tier: Option<Tier>,
}

impl Page {
    /// This page once it knows `fact`. It never forgets anything.
    #[must_use]
    pub fn with(self, fact: Fact) -> Self {
        let page = Self { seen: true, ..self };
        match fact {
            Fact::Seen => page,
            Fact::Earned => Self { tamed: true, ..page },
            Fact::Tamed { golden } => Self { tamed: true, golden: self.golden || golden, ..page },
            Fact::ClearedBeside(tier) => Self { best_tier: self.best_tier.max(Some(tier)), ..page },
        }
    }
}

/// What an event of `round` adds to whose bestiary. A loaded run and the daily trail add nothing.
pub fn facts(round: &Round, event: &Event) -> Vec<(Seat, Key<Species>, Fact)> {
    let heroes = round.heroes().iter();
    match *event {
        _ if round.spoils() != Spoils::All => Vec::new(),
        Event::Began { .. } => heroes
            .flat_map(|hero| {
                round
                    .foes()
                    .iter()
                    .filter(|foe| foe.local.is_none())
                    .map(|foe| (hero.seat, foe.species, Fact::Seen))
            })
            .collect(),
        Event::Tamed { hero, foe } => Vec::from_iter(
            round
                .foe(foe)
                .filter(|foe| foe.local.is_none())
                .map(|foe| (hero, foe.species, Fact::Tamed { golden: foe.golden })),
        ),
        Event::Cleared { tier, guardian } => {
            let earned =
                (guardian.joins_at <= tier.number()).then_some((guardian.species, Fact::Earned));
            let of_hero = heroes.flat_map(|hero| {
                let beside = hero.kit.companions.iter().filter_map(|it| it.companion.species);
                let beside = beside.map(|species| (species, Fact::ClearedBeside(tier)));
                beside.chain(earned).map(|(species, fact)| (hero.seat, species, fact))
            });
            of_hero.collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_keeps_the_best_that_it_has_known() {
        let facts = [
            Fact::Tamed { golden: true },
            Fact::ClearedBeside(Tier::MAX),
            Fact::Tamed { golden: false },
            Fact::ClearedBeside(Tier::default()),
            Fact::Seen,
        ];

        let page = facts.into_iter().fold(Page::default(), Page::with);

        assert_eq!(
            page,
            Page { seen: true, tamed: true, golden: true, best_tier: Some(Tier::MAX) }
        );
    }
}
