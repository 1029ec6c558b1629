//! The first week of a player who plays 15 minutes a day.
//!
//! Such a player claims the daily reward, buys snares, tames whatever is new to them, and does the
//! quests that an adventure can. Half of them also challenge the league whenever it is open.

use crate::content::Source;
use std::collections::BTreeSet;

use super::adventure::party::{Party, Played, SECONDS_PER_CHOICE};
use super::adventure::player::{self, throw};
use super::{Figure, Target};
use crate::content::adventure::snare;
use crate::content::economy::{Economy, Quest, Ware};
use crate::content::{Content, Difficulty, Entry, Key, Leader, Species};
use crate::rules::adventure::{Event, Hero, Rank, Round};
use crate::rules::creature::Fighter;
use crate::rules::economy::{Streak, deeds, draw_quests, sale};
use crate::rules::newcomer::Starters;
use crate::rules::trainer::computer::play_out;
use crate::rules::trainer::{Battle, fill, leader_line_up};
use crate::rules::{Dice, Side, Sides};

const DAYS: i64 = 7;
const SECONDS_A_DAY: u32 = 15 * 60;
const FIRST_SECONDS: u32 = 10 * 60;
/// A week is some 150 rounds, so one player stands for this many games.
const GAMES_PER_PLAYER: u32 = 10;

pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    let mut dice = Dice::seeded(seed);
    let weeks: Vec<Player> = (0..games.div_ceil(GAMES_PER_PLAYER).max(2))
        .map(|n| Player::week(n % 2 == 1, dice.fork()))
        .collect();
    first_day(&weeks).into_iter().chain(first_week(&weeks)).collect()
}

fn first_day(players: &[Player]) -> [Figure; 2] {
    let adventurers = players.iter().filter(|it| !it.challenges);
    let poorest = players.iter().map(|it| it.earned_on_day_one).min().unwrap_or(0);
    let cheapest = Economy::get().shop.iter().map(|offer| offer.price).min().unwrap_or(u32::MAX);
    [
        Figure::new(
            "earned on day one, at least",
            poorest.into(),
            " coins",
            Target::AtLeast(cheapest.into()),
        ),
        Figure::new(
            "levelled, tamed and met a boss in ten minutes",
            share(adventurers, |it| it.firsts.iter().all(|&done| done)),
            "%",
            Target::AtLeast(90.0),
        ),
    ]
}

fn first_week(players: &[Player]) -> [Figure; 4] {
    let challengers = players.iter().filter(|it| it.challenges);
    let most =
        |measure: fn(&Player) -> u32| f64::from(players.iter().map(measure).max().unwrap_or(0));
    let champion = Leader::table().last().map_or(0, |champion| champion.level);
    [
        Figure::new(
            "hold two badges after a week",
            share(challengers, |it| it.badges >= 2),
            "%",
            Target::AtLeast(80.0),
        ),
        Figure::new(
            "beat the champion within a week",
            share(players.iter(), |it| it.badges == Leader::table().len()),
            "%",
            Target::AtMost(0.0),
        ),
        Figure::new(
            "highest level after a week (the champion asks for more)",
            most(|it| it.hero().level()),
            "",
            Target::AtMost(f64::from(champion) - 1.0),
        ),
        Figure::new(
            "most species tamed or won in a week (the bestiary has more)",
            most(|it| it.tamed.len() as u32),
            "",
            Target::AtMost(
                Species::all().filter(|it| it.source != Source::Titan).count() as f64 - 1.0,
            ),
        ),
    ]
}

/// The percentage of players who pass a test.
fn share<'a>(among: impl Iterator<Item = &'a Player> + Clone, test: fn(&Player) -> bool) -> f64 {
    100.0 * among.clone().filter(|player| test(player)).count() as f64 / among.count() as f64
}

struct Player {
    challenges: bool,
    party: Party,
    team: Vec<Key<Species>>,
    dice: Dice,
    seconds: u32,
    coins: u32,
    earned: u32,
    earned_on_day_one: u32,
    quests: Vec<(Quest, u32)>,
    tamed: BTreeSet<Key<Species>>,
    badges: usize,
    /// Whether they levelled, tamed, and met a boss in their first minutes.
    firsts: [bool; 3],
}

impl Player {
    fn week(challenges: bool, mut dice: Dice) -> Self {
        let mut player = Self {
            challenges,
            party: Party::new(&[1], dice.fork()),
            team: Starters::draw(&Content::default(), &mut dice).team,
            dice,
            seconds: 0,
            coins: 0,
            earned: 0,
            earned_on_day_one: 0,
            quests: Vec::new(),
            tamed: BTreeSet::new(),
            badges: 0,
            firsts: [false; 3],
        };
        let mut streak = Streak::default();
        for day in 1..=DAYS {
            streak = streak.claim(day).unwrap_or(streak);
            player.day(streak);
            if day == 1 {
                player.earned_on_day_one = player.earned;
            }
        }
        player
    }

    fn day(&mut self, streak: Streak) {
        self.earn(streak.pay());
        self.quests = draw_quests(&mut self.dice).into_iter().map(|quest| (quest, 0)).collect();
        while self.seconds < streak.days * SECONDS_A_DAY {
            let open = |leader: &&Leader| self.challenges && leader.level <= self.hero().level();
            match Leader::table().get(self.badges).filter(open) {
                Some(leader) => self.challenge(leader),
                None => self.adventure(),
            }
        }
    }

    fn hero(&self) -> &Hero {
        &self.party.heroes[0]
    }

    fn earn(&mut self, coins: u32) {
        self.coins += coins;
        self.earned += coins;
    }

    fn adventure(&mut self) {
        self.buy_snares();
        let tamed = &self.tamed;
        let Played { round, events, seconds, .. } =
            self.party.play_by(|run, heroes, seat, dice| {
                (run.round().and_then(|round| {
                    throw(round, heroes, seat, |it| !tamed.contains(&it.species))
                }))
                .unwrap_or_else(|| player::Player::Rule.choose(run, heroes, seat, dice))
            });
        self.seconds += seconds;
        for event in &events {
            self.keep(&round, event);
        }
        if self.seconds <= FIRST_SECONDS {
            let boss = round.foes().iter().any(|foe| foe.rank == Rank::Boss);
            self.firsts = [self.hero().level() > 1, !self.tamed.is_empty(), self.firsts[2] || boss];
        }
    }

    fn buy_snares(&mut self) {
        let Some(&offer) = Economy::get().shop.iter().find(|it| it.ware == Ware::Item(snare()))
        else {
            return;
        };
        while let Ok(sale) = sale(offer, 1, self.hero().count(snare()), self.coins.into()) {
            self.coins -= sale.costs;
            *self.party.heroes[0].bag.entry(snare()).or_default() += sale.quantity;
        }
    }

    fn keep(&mut self, round: &Round, event: &Event) {
        match *event {
            Event::Paid { coins, .. } => self.earn(coins),
            Event::Tamed { foe, .. } => self.tamed.extend(round.foe(foe).map(|foe| foe.species)),
            _ => {}
        }
        for (_, deed) in deeds(round, event) {
            let Some((quest, done)) = self.quests.iter_mut().find(|(quest, _)| quest.deed == deed)
            else {
                continue;
            };
            *done += 1;
            if *done == quest.goal {
                let reward = quest.reward;
                self.earn(reward);
            }
        }
    }

    /// With the prizes that they have won, played as well as the normal computer plays.
    fn challenge(&mut self, leader: &Leader) {
        let prizes = Leader::table()[..self.badges].iter().map(|beaten| beaten.prize);
        let content = Content::default();
        let team: Vec<_> =
            prizes.chain(self.team.iter().copied()).take(6).map(Fighter::of).collect();
        let (line_up, _) = fill(&content, &team, &mut self.dice);
        let battle =
            Battle::new(Sides::new(line_up, leader_line_up(&leader.team)), self.dice.fork());
        let battle =
            play_out(battle, Sides::new(Difficulty::Normal, leader.difficulty), &mut self.dice);
        self.seconds += battle.turn() * SECONDS_PER_CHOICE;
        if battle.outcome().is_some_and(|outcome| outcome.winner == Some(Side::Home)) {
            self.badges += 1;
            self.earn(leader.coins);
            self.tamed.insert(leader.prize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn day_one_pays_and_a_week_does_not_finish_the_game() {
        let figures = figures(40, 1);

        figures.iter().for_each(|figure| println!("{figure}"));
        assert!(figures.iter().all(Figure::holds));
    }
}
