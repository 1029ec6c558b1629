//! One creature against another, in a single exchange of blows.

use serde::{Deserialize, Serialize};

use super::{Reason, Verdict};
use crate::content::{Ability, Habitat};
use crate::rules::creature::{Fighter, KAITO_BONUS};
use crate::rules::{Dice, Side, Sides};

/// What happened when two creatures met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clash {
    pub showings: Sides<Performance>,
    /// Who struck first by extreme speed, unless they struck together.
    pub first: Option<Side>,
    pub verdict: Verdict,
}

/// How one creature did in a clash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Performance {
    /// Counting gear, terrain and Kaito's attack.
    pub attack: u8,
    /// Counting gear and terrain.
    pub defence: u8,
    pub on_own_habitat: bool,
    /// What Kaito's attack added, or 0.
    pub kaito: u8,
    /// False if it was killed before it could strike.
    pub struck: bool,
    pub survived: bool,
    /// Its attack minus the other's defence, gear left out.
    pub margin: i16,
}

impl Clash {
    pub(super) fn fight(fighters: Sides<&Fighter>, terrain: Habitat, dice: &mut Dice) -> Self {
        let ability = fighters.map(|fighter| fighter.build.ability());
        let kaito = ability.map(|ability| match ability {
            Ability::KaitosAttack => dice.roll(KAITO_BONUS) as u8,
            Ability::None | Ability::ExtremeSpeed => 0,
        });
        let at_home = fighters.map(|fighter| fighter.build.habitat() == terrain);
        let edge = at_home.map(u8::from);
        let attack = Sides::from_fn(|side| fighters[side].attack() + edge[side] + kaito[side]);
        let defence = Sides::from_fn(|side| fighters[side].defence() + edge[side]);
        // Points leave gear out, or whoever had more of it would win nearly every close clash.
        let bare_attack =
            Sides::from_fn(|side| fighters[side].build.attack() + edge[side] + kaito[side]);
        let bare_defence = Sides::from_fn(|side| fighters[side].build.defence() + edge[side]);

        let first = ability.map(|ability| ability == Ability::ExtremeSpeed).leader();
        let lethal = |side: Side| attack[side] > defence[side.rival()];
        let struck = |side: Side| !(first == Some(side.rival()) && lethal(side.rival()));
        let showings = Sides::from_fn(|side| Performance {
            attack: attack[side],
            defence: defence[side],
            on_own_habitat: at_home[side],
            kaito: kaito[side],
            struck: struck(side),
            survived: !(struck(side.rival()) && lethal(side.rival())),
            margin: i16::from(bare_attack[side]) - i16::from(bare_defence[side.rival()]),
        });

        let verdict = Verdict::first_of([
            (showings.map(|showing| showing.survived).leader(), Reason::Knockout),
            (showings.map(|showing| showing.margin).leader(), Reason::Margin),
            if showings.home.survived {
                (bare_attack.leader(), Reason::Attack)
            } else {
                (bare_defence.leader(), Reason::Defence)
            },
        ]);
        Self { showings, first, verdict }
    }
}
