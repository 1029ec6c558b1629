//! Simulated heroes who play round after round, and keep what they earn.

use crate::content::adventure::starting_bag;
use crate::rules::Dice;
use crate::rules::adventure::{Choice, Event, Hero, Round, Seat, Spoils, State, levels};

/// How long a person takes to read the board and press a button.
pub(in crate::simulate) const SECONDS_PER_CHOICE: u32 = 5;
const SECONDS_PER_FOE_TURN: u32 = 1;
const SECONDS_BETWEEN_ROUNDS: u32 = 10;

pub(in crate::simulate) struct Party {
    pub heroes: Vec<Hero>,
    /// The number of the round to be played next.
    pub round: u32,
    dice: Dice,
}

/// A finished round.
pub(in crate::simulate) struct Played {
    pub round: Round,
    pub events: Vec<Event>,
    pub choices: u32,
    /// How long it would have taken people.
    pub seconds: u32,
}

impl Played {
    pub fn is_won(&self) -> bool {
        self.round.state() == State::Won
    }
}

impl Party {
    /// Heroes who have just reached these levels, each with a newcomer's bag.
    pub fn new(levels: &[u32], dice: Dice) -> Self {
        let heroes = (0..).zip(levels).map(|(seat, &level)| Hero {
            seat: Seat(seat),
            exp: levels::exp_for(level),
            bag: starting_bag(),
        });
        Self { heroes: heroes.collect(), round: 1, dice }
    }

    /// Plays one round. A defeat starts a new run.
    pub fn play(&mut self, policy: impl Fn(&Round, &[Hero], Seat) -> Choice) -> Played {
        let mut round = Round::new(self.round, &self.heroes, Spoils::All, self.dice.fork());
        let (mut events, mut choices, mut seconds) = (Vec::new(), 0, SECONDS_BETWEEN_ROUNDS);
        loop {
            let news = match round.state() {
                State::Hero(seat) => {
                    choices += 1;
                    seconds += SECONDS_PER_CHOICE;
                    let choice = policy(&round, &self.heroes, seat);
                    round.step(&self.heroes, seat, choice).expect("a policy chooses legally")
                }
                State::Foe(_) => {
                    seconds += SECONDS_PER_FOE_TURN;
                    round.foe_turn()
                }
                State::Won | State::Lost => break,
            };
            for event in &news {
                self.keep(event);
            }
            events.extend(news);
        }

        let played = Played { round, events, choices, seconds };
        self.round = if played.is_won() { self.round + 1 } else { 1 };
        played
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
