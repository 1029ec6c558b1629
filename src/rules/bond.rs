//! Bond between a creature and its owner, and the evolutions that it opens.

use serde::{Deserialize, Serialize};

use super::adventure::Tier;
use super::creature::Build;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Evolution, Key, Species};

/// A creature's points of bond.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bond(pub u32);

/// Why a creature cannot evolve as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoEvolution {
    /// Its species does not become that form.
    NoSuchForm,
    LowRank {
        has: u8,
        needs: u8,
    },
}

pub fn highest_rank() -> u8 {
    Bond(u32::MAX).rank()
}

/// What each companion earns from a won round.
pub fn per_round(tier: Tier) -> u32 {
    TUNING.bond.per_round + TUNING.bond.per_tier * u32::from(tier.number())
}

impl Bond {
    /// From 1 to [`highest_rank`].
    pub fn rank(self) -> u8 {
        TUNING.bond.ranks.iter().map(|&begins| u8::from(begins <= self.0)).sum()
    }

    /// The points at which the next rank begins, unless this is the highest.
    pub fn next_rank_at(self) -> Option<u32> {
        TUNING.bond.ranks.get(usize::from(self.rank())).copied()
    }

    #[must_use]
    pub fn plus(self, points: u32) -> Self {
        Self(self.0.saturating_add(points))
    }

    /// The points that releasing a creature with this bond gives to another of its kind.
    ///
    /// One that was neither tamed nor won gives only a share of its own, since the catalogue has
    /// no end of them.
    pub fn on_release(self, was_tamed: bool) -> u32 {
        let bond = &TUNING.bond;
        self.0 / 100 * bond.inherited + if was_tamed { bond.release } else { 0 }
    }

    /// The forms that a creature of `species` with this bond may take now.
    pub fn forms(self, species: Key<Species>) -> impl Iterator<Item = Key<Species>> {
        Evolution::of(species).filter(move |it| it.rank <= self.rank()).map(|it| it.get().into)
    }

    /// The build of a creature of `species` once it is a `form`. It keeps its bond.
    pub fn evolve(self, species: Key<Species>, form: Key<Species>) -> Result<Build, NoEvolution> {
        let evolution = Evolution::of(species).find(|it| it.get().into == form);
        let (has, needs) = (self.rank(), evolution.ok_or(NoEvolution::NoSuchForm)?.rank);
        if has < needs { Err(NoEvolution::LowRank { has, needs }) } else { Ok(Build::tamed(form)) }
    }
}

/// Whether two species are of one kind: the same, or forms of the same.
pub fn are_kin(one: Key<Species>, other: Key<Species>) -> bool {
    let root = |species| Evolution::leading_to(species).map_or(species, |it| it.from);
    root(one) == root(other)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Entry;
    use crate::rules::creature::budget;

    fn species(key: &str) -> Key<Species> {
        key.parse().unwrap()
    }

    #[test]
    fn ranks_go_from_one_to_ten() {
        let second = Bond(0).next_rank_at().unwrap();

        assert_eq!([0, second - 1, second, u32::MAX].map(|it| Bond(it).rank()), [1, 1, 2, 10]);
        assert_eq!(Bond(u32::MAX).next_rank_at(), None);
        assert!(per_round(Tier::MAX) > per_round(Tier::default()));
    }

    #[test]
    fn a_creature_evolves_at_its_rank_and_only_into_its_own_forms() {
        let [frog, hippo, lion] = ["puddle-frog", "monsoon-hippo", "blaze-lion"].map(species);
        let ready = Bond(TUNING.bond.ranks[2]);
        let early = Bond(ready.0 - 1);

        assert_eq!(early.evolve(frog, hippo), Err(NoEvolution::LowRank { has: 2, needs: 3 }));
        assert_eq!(ready.evolve(frog, lion), Err(NoEvolution::NoSuchForm));
        assert_eq!(ready.evolve(frog, hippo).unwrap().signature(), Some(hippo.signature));
        assert_eq!((early.forms(frog).count(), ready.forms(frog).count()), (0, 2));
    }

    #[test]
    fn every_form_can_be_reached_and_keeps_to_the_limits() {
        for evolution in Evolution::table() {
            let build = Bond(u32::MAX).evolve(evolution.from, evolution.into).unwrap();
            assert!(build.attack() + build.defence() <= budget(build.ability()));
        }
    }

    #[test]
    fn a_release_pays_kin_and_the_catalogue_cannot_be_farmed() {
        assert_eq!(Bond(0).on_release(false), 0);
        assert!(Bond(0).on_release(true) > 0);
        assert!((1..1000).contains(&Bond(1000).on_release(false)));
        assert!(are_kin(species("lily-sage"), species("monsoon-hippo")));
        assert!(are_kin(species("lily-sage"), species("puddle-frog")));
        assert!(!are_kin(species("lily-sage"), species("ember-fox")));
    }
}
