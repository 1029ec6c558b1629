//! Simulated heroes who play round after round, and keep what they earn.

use super::player::Player;
use crate::content::adventure::{Bag, Item, bag_limit, starting_bag};
use crate::content::{Element, Entry, Source, Species};
use crate::rules::Dice;
use crate::rules::adventure::{
    Choice, Companion, Event, Hero, Opened, Phase, Round, Run, Seat, Setup, Tier, levels,
};

/// How long a person takes to read the board and press a button.
pub(in crate::simulate) const SECONDS_PER_CHOICE: u32 = 5;
const SECONDS_PER_FOE_TURN: u32 = 1;
/// The time to read a round's result, on top of the choices at its fork.
const SECONDS_BETWEEN_ROUNDS: u32 = 5;

pub(super) const LEVEL_AT_TIER_10: u32 = 45;

/// A run is cut short here, which can only understate its length.
pub(super) const LONGEST_RUN: u32 = 100;

pub(in crate::simulate) struct Party {
    pub heroes: Vec<Hero>,
    /// How the next run will begin.
    pub setup: Setup,
    /// There is none after a defeat.
    pub run: Option<Run>,
    dice: Dice,
    /// The players' own dice, so that the same runs await them however much they think.
    thoughts: Dice,
}

/// A finished round.
pub(in crate::simulate) struct Played {
    pub round: Round,
    pub events: Vec<Event>,
    /// The heroes' turns.
    pub turns: u32,
    /// How long it and the fork before it would have taken people.
    pub seconds: u32,
}

impl Played {
    pub fn is_won(&self) -> bool {
        self.events.last() == Some(&Event::Won)
    }
}

impl Party {
    /// Heroes who have just reached these levels, each with a newcomer's bag and starters. A party
    /// of level 1 is on its first run.
    pub fn new(levels: &[u32], mut dice: Dice) -> Self {
        // Any species of the catalogue is about as likely as another to be drawn as a starter.
        let is_starter = |species: &Species| species.source == Source::Catalogue;
        let heroes = (0..).zip(levels).map(|(seat, &level)| Hero {
            seat: Seat(seat),
            exp: levels::exp_for(level),
            bag: starting_bag(),
            companions: companions(is_starter, 1, &mut dice),
        });
        let heroes = heroes.collect();
        let setup = Setup { first_run: levels.iter().all(|&level| level == 1), ..Setup::default() };
        Self { heroes, setup, run: None, thoughts: dice.fork(), dice }
    }

    /// `size` heroes as they might be on reaching `tier`: newcomers at tier 0, and beyond it with a
    /// full bag and bonded companions of any species.
    pub fn at_tier(tier: u8, size: usize, dice: Dice) -> Self {
        let (level, rank) = match tier {
            0 => (5, 1),
            1..=10 => (LEVEL_AT_TIER_10, 5),
            _ => (60, 10),
        };
        let mut party = Self::new(&vec![level; size], dice);
        party.setup.tier = Tier::at_most(tier);
        for hero in party.heroes.iter_mut().filter(|_| tier > 0) {
            hero.bag = Bag::from_iter(Item::all().map(|item| (item, bag_limit())));
            hero.companions = companions(|_| true, rank, &mut party.dice);
        }
        party
    }

    pub fn play(&mut self, player: Player) -> Played {
        self.play_by(|run, heroes, seat, dice| player.choose(run, heroes, seat, dice))
    }

    /// Plays a fork and its round, in a new run if none is under way.
    pub fn play_by(
        &mut self,
        mut choose: impl FnMut(&Run, &[Hero], Seat, &mut Dice) -> Choice,
    ) -> Played {
        let mut run = self.run.take().unwrap_or_else(|| self.begin());
        let (mut events, mut turns, mut seconds) = (Vec::new(), 0, SECONDS_BETWEEN_ROUNDS);
        while !matches!(events.last(), Some(Event::Won | Event::Lost)) {
            let before = run.phase();
            let news = if let Some(&seat) = run.awaited().first() {
                seconds += SECONDS_PER_CHOICE;
                let choice = choose(&run, &self.heroes, seat, &mut self.thoughts);
                run.step(&self.heroes, seat, choice).expect("a player chooses legally")
            } else {
                seconds += SECONDS_PER_FOE_TURN;
                run.foe_turn(&self.heroes)
            };
            turns += u32::from(matches!(before, Phase::Hero(_)) && run.phase() != before);
            news.iter().for_each(|event| self.keep(event));
            events.extend(news);
        }

        let round = run.round().cloned().expect("a round has just ended");
        self.run = Some(run).filter(|run| run.phase() == Phase::Fork);
        Played { round, events, turns, seconds }
    }

    /// Plays until a round is lost or `most` are won, and returns how many were.
    pub fn rounds_won(&mut self, player: Player, most: u32) -> u32 {
        (0..most).find(|_| !self.play(player).is_won()).unwrap_or(most)
    }

    fn begin(&mut self) -> Run {
        let run = Run::new(self.setup, &self.heroes, self.dice.seed());
        self.setup = Setup { tier: self.setup.tier, ..Setup::default() };
        run
    }

    fn keep(&mut self, event: &Event) {
        match *event {
            Event::Earned { hero, exp } => self.hero(hero).exp += exp,
            Event::Used { hero, item } => *self.hero(hero).bag.entry(item).or_default() -= 1,
            Event::Dropped { hero, item } => *self.hero(hero).bag.entry(item).or_default() += 1,
            _ => {}
        }
    }

    fn hero(&mut self, Seat(seat): Seat) -> &mut Hero {
        &mut self.heroes[seat as usize]
    }
}

/// As many companions as a hero ever brings, of different elements, as the default choice has them.
pub(super) fn companions(among: fn(&Species) -> bool, rank: u8, dice: &mut Dice) -> Vec<Companion> {
    let mut elements = Element::ALL.to_vec();
    dice.shuffle(&mut elements);
    let drawn = elements.into_iter().filter_map(|element| {
        let kinds = Vec::from_iter(Species::all().filter(|it| it.element == element && among(it)));
        dice.pick(&kinds).map(|&species| Companion::of(species, rank))
    });
    drawn.take(Opened::at(levels::MAX).companions).collect()
}
