//! The player who looks ahead: it plays each choice out many times, with dice of its own.
//!
//! It never steps the real round or reads the real seed, so it knows only what a player is shown.

use super::prices::Board;
use super::{mean, pricer};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Item, ItemEffect, Spell, SpellEffect};
use crate::content::{Entry, Key};
use crate::rules::Dice;
use crate::rules::adventure::{Choice, Event, Hero, Path, Round, Run, Seat, State, Who};

/// How often each choice that is left is played out, and how many are kept after that.
const HEATS: [(u32, usize); 3] = [(4, 5), (8, 3), (16, 1)];
/// How many times as often that is, once a try has been lost.
const IN_PERIL: u32 = 3;
/// How many of the moves that the pricer prices are looked into.
const SHORTLIST: usize = 7;
/// How many rounds a boon or a path is tried in.
const TRIALS: u32 = 100;
/// A boon's trials are spread over this many of the next rounds.
const HORIZON: u32 = 5;

/// What the end of a round is worth, in points.
const WIN: f64 = 100.0;
/// A boon, and what each round before the guardian adds to that.
const BOON: f64 = 3.0;
const BOON_PER_ROUND: f64 = 1.0;
/// All of a hero's HP and MP. They are restored, but a margin is what wins under worse dice.
const MARGIN: f64 = 12.0;
/// In a defeat, all of the creatures' HP.
const PROGRESS: f64 = 20.0;
/// What each of the last rounds up to a guardian adds to the stakes.
const STAKES_PER_ROUND: f64 = 0.7;
const LAST_ROUNDS: u32 = 5;
/// By how much an imagined offer must beat the real one to be worth a redraw.
const REDRAW: f64 = 3.0;

pub(super) struct Search<'a> {
    pub dice: &'a mut Dice,
}

impl Search<'_> {
    pub fn in_round(&mut self, round: &Round, heroes: &[Hero], seat: Seat) -> Choice {
        let mut field = Vec::from_iter(candidates(round, heroes, seat).map(|choice| (choice, 0.0)));
        let mut is_perilous = false;
        for (tries, kept) in HEATS {
            for _ in 0..if is_perilous { IN_PERIL * tries } else { tries } {
                let dice = self.dice.fork();
                for (choice, total) in &mut field {
                    let worth = worth_after(round.imagine(dice.clone()), seat, *choice);
                    *total += worth;
                    is_perilous |= worth <= PROGRESS;
                }
            }
            field.sort_by(|a, b| b.1.total_cmp(&a.1));
            field.truncate(kept);
        }
        field[0].0
    }

    pub fn at_fork(&mut self, run: &Run, seat: Seat) -> Choice {
        let seeds = Vec::from_iter((0..TRIALS).map(|_| self.dice.seed()));
        if run.offer(seat).is_empty() { path(run, &seeds) } else { self.boon(run, seat, &seeds) }
    }

    /// A boon lasts, so it is tried in rounds that might come, and not on the paths that are offered.
    fn boon(&mut self, run: &Run, seat: Seat, seeds: &[u64]) -> Choice {
        let trials =
            Vec::from_iter(seeds.iter().zip((0..HORIZON).cycle()).map(|(&seed, skipped)| {
                let (run, mut dice) = (run.skipping(skipped, seed), Dice::seeded(seed));
                let path = dice.pick(&run.paths()).expect("a fork has a path").clone();
                (run, path, dice)
            }));
        let worth = |&boon: &_| {
            mean(trials.iter().map(|(run, path, dice)| {
                play_out(run.supposing(seat, boon).imagine(path, dice.clone()), 0.0)
            }))
        };
        let (offered, boon) = best(run.offer(seat), worth).expect("there is an offer");
        let may_redraw = run.check(&[], seat, Choice::Redraw).is_ok();
        let imagined = may_redraw.then(|| run.skipping(0, self.dice.seed()).offer(seat));
        match imagined.and_then(|offer| best(offer, worth)) {
            Some((other, _)) if other > offered + REDRAW => Choice::Redraw,
            _ => Choice::Pick { boon },
        }
    }

    /// Whether `worse` loses at least a point to `better`, by two standard errors, under new dice.
    pub fn is_clearly_worse(
        &mut self,
        round: &Round,
        seat: Seat,
        worse: Choice,
        better: Choice,
    ) -> bool {
        const TRIES: u32 = 400;
        if worse == better {
            return false;
        }
        let gaps = Vec::from_iter((0..TRIES).map(|_| {
            let imagined = round.imagine(self.dice.fork());
            worth_after(imagined.clone(), seat, better) - worth_after(imagined, seat, worse)
        }));
        let gap = mean(gaps.iter().copied());
        let variance = mean(gaps.iter().map(|it| (it - gap).powi(2)));
        gap >= f64::max(1.0, 2.0 * (variance / f64::from(TRIES - 1)).sqrt())
    }
}

fn path(run: &Run, seeds: &[u64]) -> Choice {
    let paths = run.paths();
    let worth = |&(_, path): &(u8, &Path)| {
        mean(seeds.iter().map(|&seed| play_out(run.imagine(path, Dice::seeded(seed)), 0.0)))
    };
    let chosen = (paths.len() > 1).then(|| best((0..).zip(&paths), worth)).flatten();
    Choice::Path { path: chosen.map_or(0, |(_, (index, _))| index) }
}

/// The one that is worth most, after its worth.
fn best<T>(among: impl IntoIterator<Item = T>, worth: impl Fn(&T) -> f64) -> Option<(f64, T)> {
    among.into_iter().map(|it| (worth(&it), it)).max_by(|a, b| a.0.total_cmp(&b.0))
}

/// The best-priced moves, the guard, and every legal use of healing, cover and the bag.
fn candidates(round: &Round, heroes: &[Hero], seat: Seat) -> impl Iterator<Item = Choice> {
    let mut priced = Vec::from_iter(Board::new(round, seat).moves(heroes));
    priced.retain(|it| !matches!(it.choice, Choice::Guard | Choice::Cover { .. }));
    priced.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    let neediest = round.living_heroes().min_by_key(|hero| hero.fighter.hp);
    let target = neediest.map(|hero| Who::Hero(hero.seat));
    let heals = Spell::all()
        .filter(|spell| matches!(spell.effect, SpellEffect::Heal | SpellEffect::HealAll))
        .map(move |spell| Choice::Cast { spell, target });
    let items = Item::all().filter_map(move |item| match item.effect {
        ItemEffect::Snare | ItemEffect::Blast { .. } => None,
        ItemEffect::Heal { .. } | ItemEffect::Restore => Some(Choice::Use { item, target }),
        ItemEffect::Mana { .. } => Some(Choice::Use { item, target: None }),
    });
    (priced.into_iter().take(SHORTLIST).map(|it| it.choice))
        .chain([Choice::Guard, Choice::Cover { target: None }])
        .chain(heals)
        .chain(items)
        .filter(move |&choice| round.check(heroes, seat, choice).is_ok())
}

fn worth_after(mut round: Round, seat: Seat, choice: Choice) -> f64 {
    let events = round.step(&[], seat, choice).expect("a candidate is legal");
    let gained = events.iter().map(|event| worth_of(&round, event)).sum();
    play_out(round, gained)
}

/// Lets the pricer finish an imagined round, and gives what its end is worth.
fn play_out(mut round: Round, mut gained: f64) -> f64 {
    loop {
        let events = match round.state() {
            State::Hero(seat) => {
                let choice = pricer::in_round(&round, &[], seat);
                round.step(&[], seat, choice).expect("the pricer chooses legally")
            }
            State::Foe(_) => round.foe_turn(&[]),
            State::Won => {
                let margins = round.heroes().iter().map(|hero| {
                    let mp = f64::from(hero.fighter.mp) / f64::from(hero.fighter.max_mp);
                    let mp = if hero.fighter.is_alive() { mp } else { 0.0 };
                    (f64::from(hero.health()) / 100.0 + 0.7 * mp) / 1.7
                });
                return WIN + (gained + MARGIN * mean(margins)) / stakes(&round);
            }
            State::Lost => {
                let fighters = round.foes().iter().map(|foe| foe.fighter);
                let left = mean(fighters.map(|it| f64::from(it.hp) / f64::from(it.max_hp)));
                return PROGRESS * (1.0 - left);
            }
        };
        gained += events.iter().map(|event| worth_of(&round, event)).sum::<f64>();
    }
}

/// How much more than usual there is to lose: a run that has nearly reached a guardian takes fewer
/// risks for a boon or a margin.
fn stakes(round: &Round) -> f64 {
    1.0 + STAKES_PER_ROUND * f64::from(LAST_ROUNDS.saturating_sub(rounds_to_guardian(round)))
}

fn rounds_to_guardian(round: &Round) -> u32 {
    round.number().next_multiple_of(TUNING.run.length) - round.number()
}

/// What an event adds to a won round. A boon matters less the nearer the next guardian is, and an
/// item matters little once it is there.
fn worth_of(round: &Round, event: &Event) -> f64 {
    let to_come = f64::from(rounds_to_guardian(round));
    let kept = if to_come == 0.0 { 0.2 } else { 1.0 };
    let worth = match *event {
        Event::EarnedBoon { .. } => BOON + BOON_PER_ROUND * to_come,
        Event::Used { item, .. } => -kept * price(item),
        Event::Found { item, .. } => kept * price(item),
        _ => return 0.0,
    };
    worth / round.heroes().len() as f64
}

fn price(item: Key<Item>) -> f64 {
    match item.effect {
        ItemEffect::Heal { percent } => f64::from(percent) * 0.2,
        ItemEffect::Mana { percent } => f64::from(percent) * 0.15,
        ItemEffect::Blast { percent } => f64::from(percent) * 0.3,
        ItemEffect::Restore => 24.0,
        ItemEffect::Snare => 0.0,
    }
}
