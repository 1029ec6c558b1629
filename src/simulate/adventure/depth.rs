//! What thinking is worth: the rule against the search, tier by tier, alone and in parties.

use super::offers::Offers;
use super::party::{LEVEL_AT_TIER_10, LONGEST_RUN, Party};
use super::player::Player;
use super::search::Search;
use super::{mean, percent, rule};
use crate::content::adventure::Boon;
use crate::content::adventure::tuning::TUNING;
use crate::rules::Dice;
use crate::rules::adventure::{Opened, Phase};
use crate::simulate::Figure;
use crate::simulate::Target::{self, AtLeast, AtMost, Between};

/// A run of the search costs as much as some hundred of the rule, so one stands for this many games.
pub(super) const GAMES_PER_SEARCH: u32 = 20;
/// The search's moves are compared with the rule's in one run out of this many.
const RUNS_PER_AUDIT: u32 = 8;

const RULE_CLEARS: [(u8, Target); 3] =
    [(0, Between(50.0, 80.0)), (10, AtMost(15.0)), (20, AtMost(2.0))];

pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    let runs = games.div_ceil(GAMES_PER_SEARCH);
    let study = Study::of(runs, seed);
    let clears = |tier, runs| clears(Player::Search, tier, 1, runs, seed);
    let mut figures = rule_figures(|_| games, seed);
    figures.extend([
        Figure::new("search clears tier 0", clears(0, runs), "%", AtLeast(90.0)),
        Figure::new("search clears tier 10", study.clears(), "%", Between(45.0, 75.0)),
        Figure::new("search clears tier 20", clears(20, runs), "%", Between(3.0, 20.0)),
    ]);
    figures.extend(study.gains(games, seed));
    figures.extend(study.pace());
    let is_early = |boon: &Boon| Opened::at(LEVEL_AT_TIER_10).has_boon(boon);
    figures.extend(study.offers.figures(is_early));
    figures.extend(Offers::to_veterans(runs + runs / 2, seed).figures(|boon| !is_early(boon)));
    figures
}

/// Parties of two to four against a lone hero, where each player's clears are far from 0 and 100%.
pub fn parties(games: u32, seed: u64) -> Vec<Figure> {
    let searches = games.div_ceil(3 * GAMES_PER_SEARCH);
    let mut figures = party_figures(Player::Rule, 0, games, seed);
    figures.extend(party_figures(Player::Search, 10, searches, seed));
    figures
}

fn rule_figures(runs_at: impl Fn(u8) -> u32, seed: u64) -> Vec<Figure> {
    let figure = |(tier, target)| {
        Figure::new(
            format!("rule clears tier {tier}"),
            clears(Player::Rule, tier, 1, runs_at(tier), seed),
            "%",
            target,
        )
    };
    RULE_CLEARS.map(figure).into()
}

fn party_figures(player: Player, tier: u8, runs: u32, seed: u64) -> Vec<Figure> {
    let solo = clears(player, tier, 1, 2 * runs, seed);
    let figure = |size| {
        let what = format!("party of {size} against solo: {player} clears tier {tier}");
        Figure::new(
            what,
            clears(player, tier, size, runs, seed) - solo,
            " points",
            Between(-15.0, 15.0),
        )
    };
    (2..=4).map(figure).collect()
}

/// The same parties and runs for every player.
pub(super) fn parties_at(
    tier: u8,
    size: usize,
    runs: u32,
    seed: u64,
) -> impl Iterator<Item = Party> {
    let mut dice = Dice::stream(seed, tier.into());
    (0..runs).map(move |_| Party::at_tier(tier, size, dice.fork()))
}

fn clears(player: Player, tier: u8, size: usize, runs: u32, seed: u64) -> f64 {
    let length = TUNING.run.length;
    percent(
        parties_at(tier, size, runs, seed).map(|mut it| it.rounds_won(player, length) == length),
    )
}

/// All that is noted while the search plays tier 10, each run until it is lost.
#[derive(Default)]
struct Study {
    rounds_won: Vec<u32>,
    /// Of each round up to the guardian's.
    turns: Vec<u32>,
    /// Of each run that came to the guardian, when that round had ended.
    seconds: Vec<u32>,
    /// For each audited move, whether the rule's would have been clearly worse.
    rule_is_worse: Vec<bool>,
    offers: Offers,
}

impl Study {
    const TIER: u8 = 10;

    fn of(runs: u32, seed: u64) -> Self {
        let (mut study, mut auditor) = (Self::default(), Dice::seeded(seed));
        for (run, party) in (0..).zip(parties_at(Self::TIER, 1, runs, seed)) {
            study.follow(party, (run % RUNS_PER_AUDIT == 0).then_some(&mut auditor));
        }
        study
    }

    fn follow(&mut self, mut party: Party, mut auditor: Option<&mut Dice>) {
        let (mut won, mut seconds) = (0, 0);
        for number in 1..=LONGEST_RUN {
            let played = party.play_by(|run, heroes, seat, dice| {
                let choice = Player::Search.choose(run, heroes, seat, dice);
                self.offers.note(run, seat, choice);
                if let (Phase::Hero(_), Some(round), Some(dice)) =
                    (run.phase(), run.round(), &mut auditor)
                {
                    let ruled = rule::in_round(round, heroes, seat);
                    self.rule_is_worse
                        .push(Search { dice }.is_clearly_worse(round, seat, ruled, choice));
                }
                choice
            });
            seconds += played.seconds;
            self.turns.extend((number <= TUNING.run.length).then_some(played.turns));
            self.seconds.extend((number == TUNING.run.length).then_some(seconds));
            if !played.is_won() {
                break;
            }
            won += 1;
        }
        self.rounds_won.push(won);
    }

    fn clears(&self) -> f64 {
        percent(self.rounds_won.iter().map(|&won| won >= TUNING.run.length))
    }

    /// What the search gains over the rule and the pricer, which each play `runs` runs.
    fn gains(&self, runs: u32, seed: u64) -> [Figure; 3] {
        let over = |player: Player| {
            let parties = parties_at(Self::TIER, 1, runs, seed);
            let theirs = mean(parties.map(|mut it| it.rounds_won(player, LONGEST_RUN)));
            let what = format!("rounds won by search over {player}, at tier 10");
            Figure::new(what, mean(self.rounds_won.iter().copied()) / theirs, "x", AtLeast(1.4))
        };
        let (what, worse) =
            ("choices where rule is clearly worse than search", &self.rule_is_worse);
        let worse = Figure::new(what, percent(worse.iter().copied()), "%", AtLeast(20.0));
        [over(Player::Rule), over(Player::Pricer), worse]
    }

    fn pace(&self) -> [Figure; 2] {
        let (turns, seconds) =
            (mean(self.turns.iter().copied()), mean(self.seconds.iter().copied()));
        [
            Figure::new("a solo round of the search takes", turns, " turns", Between(3.0, 8.0)),
            Figure::new("a run to the guardian takes", seconds / 60.0, " min", Between(10.0, 20.0)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::super::assert_all_hold;
    use super::super::party::Played;
    use super::*;
    use crate::rules::adventure::{Run, Seat};

    #[test]
    fn the_rule_clears_the_first_tier_and_not_the_high_ones() {
        // Tier 0 is too near the end of its target for a small sample to tell.
        assert_all_hold(&rule_figures(|tier| if tier == 0 { 2000 } else { 60 }, 1));
    }

    #[test]
    fn the_search_wins_more_hard_rounds_than_the_rule_from_the_same_start() {
        let won = |player| {
            let rounds = (0..).zip(parties_at(10, 1, 3, 1)).map(|(seed, mut party)| {
                party.run = Some(Run::new(party.setup, &party.heroes, seed).skipping(7, seed));
                party.play(player)
            });
            rounds.filter(Played::is_won).count()
        };

        assert!(won(Player::Search) > won(Player::Rule));
    }

    #[test]
    fn the_search_cannot_see_the_real_dice() {
        let round = |seed| {
            let party = Party::at_tier(10, 1, Dice::seeded(1));
            let mut run = Run::new(party.setup, &party.heroes, 1);
            run.depart(&party.heroes).unwrap();
            while run.awaited().is_empty() {
                run.foe_turn(&party.heroes);
            }
            run.round().unwrap().imagine(Dice::seeded(seed))
        };
        let choice =
            |seed| Search { dice: &mut Dice::seeded(0) }.in_round(&round(seed), &[], Seat(0));

        assert!((2..5).all(|seed| choice(seed) == choice(1)));
    }

    #[test]
    #[ignore = "takes minutes in an unoptimised build"]
    fn looking_ahead_pays_and_rounds_are_short() {
        let study = Study::of(100, 1);

        assert_all_hold(&study.gains(1000, 1));
        assert_all_hold(&study.pace());
    }

    #[test]
    fn a_party_fares_about_as_well_as_a_lone_hero() {
        assert_all_hold(&party_figures(Player::Rule, 0, 60, 1));
    }
}
