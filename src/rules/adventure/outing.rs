//! Runs of one round against one creature: an attempt at a titan, and a sighting.

use super::local::model;
use super::{
    Companion, Event, Hero, HeroState, Local, Path, Round, Run, Seat, Spoils, State, Terms, Way,
    levels, share,
};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Intent, Titan};
use crate::content::{Habitat, Key, Species};
use crate::rules::Dice;

/// The number of the one creature.
const FOE: u8 = 1;

/// A creature that a whole server may try to tame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Sighting {
    /// For one of the server's own, its model.
    pub species: Key<Species>,
    pub local: Option<Local>,
    pub golden: bool,
}

impl Sighting {
    pub fn habitat(&self) -> Habitat {
        self.local.map_or(self.species.habitat, |it| it.habitat)
    }
}

impl Hero {
    /// Everybody meets a titan at one level, with one bag, and with their own companions.
    pub fn raider(seat: Seat, companions: Vec<Companion>) -> Self {
        Self {
            seat,
            exp: levels::exp_for(TUNING.raid.level),
            bag: TUNING.raid.bag.clone(),
            companions,
        }
    }
}

impl Run {
    /// An attempt at a titan in this phase. Its HP has yet to be [set](Self::set_titan_hp).
    pub fn against_titan(
        titan: Key<Titan>,
        phase: u8,
        has_opening: bool,
        hero: &Hero,
        seed: u64,
    ) -> (Self, Vec<Event>) {
        let (habitat, element) = (titan.young.habitat, titan.phases[usize::from(phase)].element);
        let path = Path {
            way: Way::Titan(titan, phase),
            habitat,
            species: vec![model(element, habitat, None)],
            local: None,
        };
        Self::of_one_round(&path, Spoils::Nothing, hero, seed, |round| {
            let level = round.level;
            let foe = round.foe_mut(FOE);
            // Its model lends it attacks, and no strength.
            foe.fighter.str = share(
                share(super::Fighter::hero(level).str, TUNING.foes.bosses[0].boss.str),
                TUNING.raid.str,
            );
            foe.exposed = if has_opening { TUNING.raid.opening } else { 0 };
        })
    }

    pub fn at_sighting(sighting: Sighting, hero: &Hero, seed: u64) -> (Self, Vec<Event>) {
        let Sighting { species, local, golden } = sighting;
        let path =
            Path { way: Way::Sighting, habitat: sighting.habitat(), species: vec![species], local };
        Self::of_one_round(&path, Spoils::All, hero, seed, |round| {
            round.foe_mut(FOE).golden = golden
        })
    }

    fn of_one_round(
        path: &Path,
        spoils: Spoils,
        hero: &Hero,
        seed: u64,
        adjust: impl FnOnce(&mut Round),
    ) -> (Self, Vec<Event>) {
        let mut run = Self::begin(Terms::default(), spoils, std::slice::from_ref(hero), seed);
        let party: Vec<HeroState> = std::mem::take(&mut run.waiting);
        let (mut round, events) =
            Round::begin(1, path, party, run.terms, spoils, Dice::seeded(seed));
        adjust(&mut round);
        round.let_heroes_begin();
        round.draw_intent(FOE);
        run.round = Some(round);
        (run, events)
    }

    /// Gives a titan the HP that its whole server has left it.
    pub fn set_titan_hp(&mut self, hp: u32, max_hp: u32) {
        if let Some(round) = self.round.as_mut().filter(|it| matches!(it.way, Way::Titan(..))) {
            let fighter = &mut round.foe_mut(FOE).fighter;
            (fighter.hp, fighter.max_hp) = (hp, max_hp);
        }
    }
}

impl Round {
    /// The turns that a hero has left against a titan, the present one included.
    pub fn turns_left(&self) -> Option<u32> {
        let titan = self.foe(FOE).filter(|_| matches!(self.way, Way::Titan(..)))?;
        let taken = titan.turns + u32::from(matches!(self.state(), State::Foe(_)));
        Some(TUNING.raid.turns.saturating_sub(taken))
    }
}

impl Event {
    /// Cancelling a titan's blow leaves an opening for whoever comes next.
    pub fn leaves_opening(&self) -> bool {
        matches!(self, Self::Cancelled { intent: Intent::Blow, .. })
    }
}
