//! The hours to everything: one player, from their first run to every species, form and tier.
//!
//! They play an hour a day with the real rules, and plan for it. They bring the creatures that are
//! nearest to a missing form, tame what is new or golden, release spares for bond, send errands, follow leads, keep their bag
//! full, and play the highest tier that is open. The league's six prizes cost them no time.

use std::collections::BTreeSet;

use super::mean;
use super::party::{Party, Played};
use super::player::{Player, throw};
use crate::content::adventure::snare;
use crate::content::economy::{Economy, Ware};
use crate::content::{Entry, Evolution, Habitat, Key, Source, Species};
use crate::rules::Dice;
use crate::rules::adventure::{
    Choice, Companion, CreatureId, Event, Foe, Hero, Opened, Phase, Run, Seat, Tier, Way,
};
use crate::rules::bestiary::{Fact, facts};
use crate::rules::bond::{Bond, are_kin};
use crate::rules::economy::{Streak, sale};
use crate::rules::errand::Errand;
use crate::simulate::Figure;
use crate::simulate::Target::{AtLeast, AtMost};

const HOUR: u32 = 60 * 60;
/// A player who is not done by then has missed the target: everything must be within reach.
const LONGEST_HOURS: u32 = 400;
const FRESH_HOURS: u32 = 30;
/// A career is hundreds of runs of the search, so one stands for this many games.
const GAMES_PER_CAREER: u32 = 2000;

pub fn figures(games: u32, seed: u64) -> Vec<Figure> {
    let mut dice = Dice::seeded(seed);
    let careers = Vec::from_iter(
        (0..games.div_ceil(GAMES_PER_CAREER))
            .map(|_| Career::new(Player::Search, dice.fork()).until(Career::has_everything)),
    );
    let hours = mean(careers.iter().map(|it| it.seconds)) / f64::from(HOUR);
    let done = super::percent(careers.iter().map(Career::has_everything));
    let fresh = careers.iter().map(Career::fresh_hours).min().unwrap_or(0);
    let mut figures = firsts(games.div_ceil(20), &mut dice);
    figures.extend([
        Figure::new("every species, form and tier takes", hours, " h", AtLeast(100.0)),
        Figure::new(format!("have it all within {LONGEST_HOURS} hours"), done, "%", AtLeast(100.0)),
        Figure::new(
            "of the first 30 hours, bring something new",
            fresh.into(),
            "",
            AtLeast(FRESH_HOURS.into()),
        ),
    ]);
    figures
}

/// A newcomer plays by the rule.
fn firsts(players: u32, dice: &mut Dice) -> Vec<Figure> {
    let mut minutes = |done: fn(&Career) -> bool| {
        mean((0..players).map(|_| Career::new(Player::Rule, dice.fork()).until(done).seconds))
            / 60.0
    };
    let evolved = |career: &Career| career.had.iter().any(|it| it.source == Source::Evolved);
    vec![
        Figure::new(
            "the first boon comes after",
            minutes(|it| it.has_had_a_boon),
            " min",
            AtMost(5.0),
        ),
        Figure::new("the first evolution comes after", minutes(evolved), " min", AtMost(90.0)),
    ]
}

#[derive(Clone, Copy)]
struct Creature {
    species: Key<Species>,
    bond: Bond,
}

struct Career {
    player: Player,
    party: Party,
    dice: Dice,
    seconds: u32,
    streak: Streak,
    coins: u32,
    /// A creature's id is its index.
    creatures: Vec<Creature>,
    /// The species that they own, or once did.
    had: BTreeSet<Key<Species>>,
    /// The species that they have tamed a golden one of.
    golden: BTreeSet<Key<Species>>,
    cleared: Option<Tier>,
    has_had_a_boon: bool,
    /// The hours, counted from 0, that brought a species, a form, a tier, a spell, an unlock or
    /// the first golden creature of a species.
    news: BTreeSet<u32>,
}

impl Career {
    fn new(player: Player, mut dice: Dice) -> Self {
        let given =
            Species::all().filter(|it| matches!(it.source, Source::Catalogue | Source::Prize));
        // One of each for each way that it evolves.
        let taken = Evolution::all().map(|it| it.from).filter(|it| it.source == Source::Catalogue);
        Self {
            player,
            party: Party::new(&[1], dice.fork()),
            dice,
            seconds: 0,
            streak: Streak::default(),
            coins: 0,
            creatures: taken.map(|species| Creature { species, bond: Bond(0) }).collect(),
            had: given.collect(),
            golden: BTreeSet::new(),
            cleared: None,
            has_had_a_boon: false,
            news: BTreeSet::new(),
        }
    }

    fn until(mut self, done: fn(&Self) -> bool) -> Self {
        while !done(&self) && self.seconds < LONGEST_HOURS * HOUR {
            if self.party.run.is_none() {
                self.prepare();
            }
            self.play();
        }
        self
    }

    fn has_everything(&self) -> bool {
        self.had.len() == Species::all().filter(|it| it.source != Source::Titan).count()
            && self.cleared == Some(Tier::MAX)
    }

    fn fresh_hours(&self) -> u32 {
        self.news.range(..FRESH_HOURS).count() as u32
    }

    fn hero(&mut self) -> &mut Hero {
        &mut self.party.heroes[0]
    }

    /// Before a run: companions, the day's errands and coins, the shop and the tier.
    fn prepare(&mut self) {
        let opened = Opened::at(self.hero().level());
        let mut order = Vec::from_iter(0..self.creatures.len());
        order.sort_by_key(|&id| {
            let Creature { species, bond } = self.creatures[id];
            let needs = self.missing_forms(species).map(|it| it.rank).min();
            (needs.unwrap_or(u8::MAX), std::cmp::Reverse(bond))
        });
        let (growing, grown): (Vec<_>, Vec<_>) = order
            .iter()
            .partition(|&&id| self.missing_forms(self.creatures[id].species).next().is_some());
        let mut chosen = Companion::by_default(&self.as_companions(&growing), opened.companions);
        chosen.extend(Companion::by_default(
            &self.as_companions(&grown),
            opened.companions - chosen.len(),
        ));

        if let Some(streak) = self.streak.claim(i64::from(self.seconds / HOUR) + 1) {
            (self.streak, self.coins) = (streak, self.coins + streak.pay());
            let is_spare =
                |id: &usize| chosen.iter().all(|it| it.id != Some(CreatureId(*id as i64)));
            for id in growing.into_iter().filter(is_spare).take(opened.errands) {
                self.send(id, opened);
            }
        }
        self.hero().companions = chosen;
        self.shop();
        self.party.setup.tier = Tier::highest_open(self.cleared);
    }

    fn as_companions(&self, ids: &[usize]) -> Vec<Companion> {
        let companion = |&id: &usize| {
            let Creature { species, bond } = self.creatures[id];
            Companion { id: Some(CreatureId(id as i64)), ..Companion::of(species, bond.rank()) }
        };
        ids.iter().map(companion).collect()
    }

    fn missing_forms(&self, species: Key<Species>) -> impl Iterator<Item = Key<Evolution>> {
        Evolution::of(species).filter(|it| !self.had.contains(&it.get().into))
    }

    /// The longest errand: to a den that they lack, or else to the creature's own habitat.
    fn send(&mut self, id: usize, opened: Opened) {
        let home = self.creatures[id].species.habitat;
        let lacking =
            Species::all().filter(|it| it.source == Source::Rare && !self.had.contains(it));
        let wishes = lacking.map(|it| it.habitat).chain([home]);
        let habitat =
            wishes.into_iter().find(|&it| opened.has_habitat(it)).unwrap_or(Habitat::Forest);
        let hours = Errand::lengths().iter().copied().max().unwrap_or(0);
        let haul = Errand { habitat, hours }.haul(home, &mut self.dice);
        self.coins += haul.coins;
        self.party.setup.lead = self.party.setup.lead.or(haul.lead);
        self.bond(id, haul.bond);
    }

    /// Snares first, and then two of everything.
    fn shop(&mut self) {
        let offers = Economy::get().shop.iter().filter_map(|&offer| match offer.ware {
            Ware::Item(item) => Some((offer, item)),
            Ware::Gear(_) => None,
        });
        let snares = offers.clone().filter(|&(_, item)| item == snare());
        for (offer, item) in snares.chain(offers) {
            while self.hero().count(item) < 2
                && let Ok(sale) = sale(offer, 1, self.hero().count(item), self.coins.into())
            {
                self.coins -= sale.costs;
                *self.hero().bag.entry(item).or_default() += sale.quantity;
            }
        }
    }

    /// Plays a round. A run ends at its clear, since a new one pays the same bond sooner.
    fn play(&mut self) {
        let (player, had, golden) = (self.player, &self.had, &self.golden);
        let Played { round, events, seconds, .. } =
            self.party.play_by(|run, heroes, seat, dice| {
                collect(had, golden, run, heroes, seat)
                    .unwrap_or_else(|| player.choose(run, heroes, seat, dice))
            });
        self.seconds += seconds;
        for event in &events {
            self.keep(event);
            for (_, species, fact) in facts(&round, event) {
                if matches!(fact, Fact::Tamed { .. } | Fact::Earned) {
                    self.acquire(species);
                }
                if fact == (Fact::Tamed { golden: true }) && self.golden.insert(species) {
                    self.note_news();
                }
            }
        }
        self.party.run.take_if(|run| run.is_cleared());
    }

    fn keep(&mut self, event: &Event) {
        match *event {
            Event::Paid { coins, .. } => self.coins += coins,
            Event::EarnedBoon { .. } => self.has_had_a_boon = true,
            Event::Bonded { creature: CreatureId(id), points, .. } => {
                self.bond(id as usize, points)
            }
            Event::Opened { .. } | Event::Learned { .. } => self.note_news(),
            Event::Cleared { tier, .. } if Some(tier) > self.cleared => {
                self.cleared = Some(tier);
                self.note_news();
            }
            _ => {}
        }
    }

    /// Keeps a new species, and releases a spare for the bond of its kin.
    fn acquire(&mut self, species: Key<Species>) {
        if self.had.insert(species) {
            self.creatures.push(Creature { species, bond: Bond(0) });
            self.note_news();
        } else if let Some(id) = self.creatures.iter().position(|it| are_kin(it.species, species)) {
            self.bond(id, Bond(0).on_release(true));
        }
    }

    fn bond(&mut self, id: usize, points: u32) {
        let creature = &mut self.creatures[id];
        creature.bond = creature.bond.plus(points);
        if let Some(form) = creature.bond.forms(creature.species).find(|it| !self.had.contains(it))
        {
            creature.species = form;
            self.had.insert(form);
            self.note_news();
        }
    }

    fn note_news(&mut self) {
        self.news.insert(self.seconds / HOUR);
    }
}

/// What a collector does before anything else: take the path to a den that they lack, and snare.
fn collect(
    had: &BTreeSet<Key<Species>>,
    golden: &BTreeSet<Key<Species>>,
    run: &Run,
    heroes: &[Hero],
    seat: Seat,
) -> Option<Choice> {
    if run.phase() != Phase::Fork {
        let round = run.round()?;
        let is_safe = round.hero(seat)?.health() > 40;
        let is_new = |foe: &Foe| {
            !had.contains(&foe.species) || (foe.golden && !golden.contains(&foe.species))
        };
        return throw(round, heroes, seat, |foe| is_safe && is_new(foe));
    }
    let is_new_den = |way| matches!(way, Way::Den(species) if !had.contains(&species));
    let (path, _) = (0..).zip(run.paths()).find(|(_, path)| is_new_den(path.way))?;
    run.offer(seat).is_empty().then_some(Choice::Path { path })
}

#[cfg(test)]
mod tests {
    use super::super::assert_all_hold;
    use super::*;

    #[test]
    fn the_first_boon_and_the_first_evolution_come_soon() {
        assert_all_hold(&firsts(5, &mut Dice::seeded(1)));
    }

    #[test]
    fn the_first_hours_each_bring_something_new_and_leave_most_to_find() {
        let career = Career::new(Player::Rule, Dice::seeded(1)).until(|it| it.seconds >= 10 * HOUR);

        assert_eq!(career.news.range(..10).count(), 10);
        assert!(Evolution::all().filter(|it| career.had.contains(&it.get().into)).count() < 20);
    }
}
