//! The content of one world, checked as a whole.

use std::sync::{Arc, LazyLock};

use super::{Element, Entry, Evolution, Key, Leader, Source, Species};

/// Six different species of the catalogue, of every element. The first is the team's head.
pub type StarterTeam = [Key<Species>; 6];

/// The species that a world has. It is passed to whatever lists, finds or draws them.
///
/// Moves, spells, items, leaders and tuning are the same in every world, and stay in their tables.
#[derive(Clone, Debug)]
pub struct Content {
    species: Arc<[Key<Species>]>,
    starter_teams: Arc<[StarterTeam]>,
}

/// Why a game could not be played with some content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Invalid {
    #[error("the catalogue has too few species of {0:?} to draw starters from")]
    Starters(Element),
    #[error("no species leads a starter team")]
    NoStarterTeam,
    #[error("{0:?} leads a team that is not six species of the catalogue, of every element")]
    StarterTeam(Key<Species>),
    #[error("too few elements have a wild species that evolves, to draw partners from")]
    Partners,
    #[error("the signature of {0:?} is of its own element")]
    Signature(Key<Species>),
    #[error("the league needs {0:?}")]
    Missing(Key<Species>),
}

impl Content {
    /// How many species of each element a newcomer is given.
    pub const STARTERS_PER_ELEMENT: usize = 2;
    /// How many species, each of another element, a player chooses their partner from.
    pub const PARTNERS: usize = 3;

    pub fn new(species: impl IntoIterator<Item = Key<Species>>) -> Result<Self, Invalid> {
        let mut content = Self { species: species.into_iter().collect(), starter_teams: [].into() };
        content.starter_teams = content.read_starter_teams()?;
        content.check_draws()?;
        if let Some(species) = content.species().find(|it| it.signature.element == it.element) {
            return Err(Invalid::Signature(species));
        }
        let needs = |it: &'static Leader| {
            it.team.iter().map(|it| it.species).chain([it.prize]).chain(it.reinforcement)
        };
        let missing =
            Leader::table().iter().flat_map(needs).find(|it| !content.species.contains(it));
        missing.map_or(Ok(content), |species| Err(Invalid::Missing(species)))
    }

    /// Every species, in the bestiary's order.
    pub fn species(&self) -> impl Iterator<Item = Key<Species>> + Clone {
        self.species.iter().copied()
    }

    /// The species that anyone may take.
    pub fn catalogue(&self) -> impl Iterator<Item = Key<Species>> + Clone {
        self.species().filter(|species| species.source == Source::Catalogue)
    }

    /// The teams that a newcomer may be given. There is at least one.
    pub fn starter_teams(&self) -> &[StarterTeam] {
        &self.starter_teams
    }

    /// The species of an element that may be offered as a partner: the wild ones that evolve.
    pub fn partners(&self, element: Element) -> impl Iterator<Item = Key<Species>> {
        let wild =
            self.species().filter(move |it| it.element == element && it.source == Source::Wild);
        wild.filter(|&it| Evolution::of(it).next().is_some())
    }

    fn read_starter_teams(&self) -> Result<Arc<[StarterTeam]>, Invalid> {
        let led_by = |head: Key<Species>| {
            let read = move |others| self.read_team(head, others).ok_or(Invalid::StarterTeam(head));
            head.get().leads.iter().map(read)
        };
        self.species().flat_map(led_by).collect()
    }

    fn read_team(&self, head: Key<Species>, others: &[String; 5]) -> Option<StarterTeam> {
        let is_other = |it: &Key<Species>| *it != head && others.iter().any(|key| key == it.key());
        // A member that is repeated or is not in the catalogue leaves the team short.
        let members =
            self.catalogue().filter(|&it| it == head).chain(self.catalogue().filter(is_other));
        let team = StarterTeam::try_from(Vec::from_iter(members)).ok()?;
        let has = |&element| team.iter().any(|it| it.element == element);
        Element::ALL.iter().all(has).then_some(team)
    }

    fn check_draws(&self) -> Result<(), Invalid> {
        let elements = || Element::ALL.iter().copied();
        let choice = |element| self.catalogue().filter(|it| it.element == element).count();
        if let Some(element) = elements().find(|&it| choice(it) < Self::STARTERS_PER_ELEMENT) {
            Err(Invalid::Starters(element))
        } else if self.starter_teams.is_empty() {
            Err(Invalid::NoStarterTeam)
        } else if elements().filter_map(|it| self.partners(it).next()).count() < Self::PARTNERS {
            Err(Invalid::Partners)
        } else {
            Ok(())
        }
    }
}

/// What the binary embeds.
impl Default for Content {
    fn default() -> Self {
        static EMBEDDED: LazyLock<Content> = LazyLock::new(|| {
            Content::new(Species::all()).expect("every test checks the embedded content")
        });
        EMBEDDED.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without(is_gone: impl Fn(Key<Species>) -> bool) -> Option<Invalid> {
        Content::new(Species::all().filter(|&it| !is_gone(it))).err()
    }

    #[test]
    fn content_that_a_newcomer_cannot_draw_from_is_refused() {
        let [_, member, ..] = Content::default().starter_teams()[0];
        let is_wild_but_of = |it: Key<Species>, kept: &[Element]| {
            it.source == Source::Wild && !kept.contains(&it.element)
        };

        assert!(matches!(without(|it| it == member), Some(Invalid::StarterTeam(_))));
        assert_eq!(
            without(|it| it.source == Source::Catalogue),
            Some(Invalid::Starters(Element::ALL[0]))
        );
        assert_eq!(without(|it| is_wild_but_of(it, &Element::ALL[..2])), Some(Invalid::Partners));
    }

    #[test]
    fn a_starter_team_has_no_twins_no_strangers_and_every_element() {
        let read = |last: &str| {
            let others = ["ember-fox", "moss-turtle", "volt-bee", "tide-crab", last];
            Content::default().read_team("puddle-frog".parse().unwrap(), &others.map(String::from))
        };

        assert!(read("dusk-owl").is_some());
        for last in ["volt-bee", "puddle-frog", "squall-parrot", "nobody", "forge-ram"] {
            assert_eq!(read(last), None, "{last}");
        }
    }

    #[test]
    fn content_without_a_prize_is_refused() {
        let prize = Leader::table()[0].prize;

        assert_eq!(without(|it| it == prize), Some(Invalid::Missing(prize)));
    }
}
