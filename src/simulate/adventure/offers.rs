//! How often the search takes each boon.

use std::collections::BTreeMap;

use super::depth::parties_at;
use super::percent;
use super::player::Player;
use crate::content::adventure::Boon;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Entry, Key};
use crate::rules::adventure::{Choice, Run, Seat, levels};
use crate::simulate::{Figure, Target};

/// For each boon and each offer of it, whether it was taken.
#[derive(Default)]
pub(super) struct Offers(BTreeMap<Key<Boon>, Vec<bool>>);

impl Offers {
    /// The offers to heroes of the highest level at tier 10, for the boons that open late. The
    /// search picks, and the pricer does the rest.
    pub fn to_veterans(runs: u32, seed: u64) -> Self {
        let mut offers = Self::default();
        for mut party in parties_at(10, 1, runs, seed) {
            party.heroes[0].exp = levels::exp_for(levels::MAX);
            for _ in 0..TUNING.run.length {
                let played = party.play_by(|run, heroes, seat, dice| {
                    let player =
                        if run.offer(seat).is_empty() { Player::Pricer } else { Player::Search };
                    let choice = player.choose(run, heroes, seat, dice);
                    offers.note(run, seat, choice);
                    choice
                });
                if !played.is_won() {
                    break;
                }
            }
        }
        offers
    }

    /// Notes what a choice does with the hero's offer, if they have one.
    pub fn note(&mut self, run: &Run, seat: Seat, choice: Choice) {
        for boon in run.offer(seat) {
            self.0.entry(boon).or_default().push(choice == Choice::Pick { boon });
        }
    }

    pub fn figures(&self, among: impl Fn(&Boon) -> bool) -> Vec<Figure> {
        let figure = |boon: Key<Boon>| {
            let taken = percent(self.0.get(&boon).into_iter().flatten().copied());
            let what = format!("search takes {}, when offered", boon.as_str());
            Figure::new(what, taken, "%", Target::Between(15.0, 55.0))
        };
        Boon::all().filter(|boon| among(boon)).map(figure).collect()
    }
}
