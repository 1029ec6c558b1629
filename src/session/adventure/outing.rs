//! A private fight of one round: an attempt at a titan, or a try at a sighting.

use serde::{Deserialize, Serialize};

use super::{Entry, Phase, Session};
use crate::clock::Timestamp;
use crate::rules::Dice;
use crate::rules::adventure::{Event, Hero, Run, Seat, Sighting, Tier};
use crate::rules::raid::Raid;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outing {
    Raid(Assault),
    /// A sighting is known by when it ends.
    Sighting(Timestamp),
}

/// How an attempt at a titan has gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assault {
    pub week: i64,
    /// What has come off the shared bar.
    pub damage: u32,
    pub left_opening: bool,
    /// Whether the titan has fallen or gone.
    pub is_over: bool,
    /// Whether it was the last attempt that its day allowed.
    #[serde(default)]
    pub is_last: bool,
    /// The shared bar, as the round was last told it.
    bar: u32,
}

/// How an attempt at a titan begins.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub has_opening: bool,
    pub is_last: bool,
}

impl Outing {
    /// The seat of its one hero.
    pub const SEAT: Seat = Seat(0);
}

impl Session {
    /// An attempt, and the first line of its log.
    pub fn on_raid(
        raid: &Raid,
        Start { has_opening, is_last }: Start,
        hero: &Hero,
        seed: u64,
        now: Timestamp,
    ) -> (Self, Vec<Entry>) {
        let assault = Assault {
            week: raid.week,
            damage: 0,
            left_opening: false,
            is_over: false,
            is_last,
            bar: raid.hp,
        };
        let (mut run, events) =
            Run::against_titan(raid.titan, raid.phase(), has_opening, hero, seed);
        run.set_titan_hp(raid.hp, raid.max_hp);
        Self::on_outing(Outing::Raid(assault), (run, events), now)
    }

    pub fn at_sighting(
        sighting: Sighting,
        ends_at: Timestamp,
        hero: &Hero,
        seed: u64,
        now: Timestamp,
    ) -> (Self, Vec<Entry>) {
        Self::on_outing(Outing::Sighting(ends_at), Run::at_sighting(sighting, hero, seed), now)
    }

    fn on_outing(
        outing: Outing,
        (run, events): (Run, Vec<Event>),
        now: Timestamp,
    ) -> (Self, Vec<Entry>) {
        // The run has dice of its own.
        let (mut session, _) = Self::solo(Tier::default(), Dice::seeded(0), now);
        session.take_up(run);
        session.outing = Some(outing);
        let news = session.record(None, events, now);
        (session, news)
    }

    pub fn outing(&self) -> Option<Outing> {
        self.outing
    }

    pub fn assault(&self) -> Option<Assault> {
        if let Some(Outing::Raid(assault)) = self.outing { Some(assault) } else { None }
    }

    /// Takes what the round has done to its titan off the shared bar. Returns how much counted.
    pub fn strike(&mut self, raid: &mut Raid, news: &[Entry], day: i64) -> u32 {
        let hp = self.round().and_then(|round| round.foes().first()).map_or(0, |it| it.fighter.hp);
        let Some(Outing::Raid(assault)) = &mut self.outing else { return 0 };
        let damage = raid.strike(assault.bar.saturating_sub(hp), day);
        assault.damage += damage;
        assault.is_over = raid.is_over(day);
        assault.left_opening |= news.iter().filter_map(Entry::event).any(Event::leaves_opening);
        self.follow(raid);
        damage
    }

    /// Shows the round what the whole server has done to its titan.
    pub fn follow(&mut self, raid: &Raid) {
        let Some(Outing::Raid(assault)) = &mut self.outing else { return };
        assault.bar = raid.hp;
        if let Ok(run) = self.run_mut() {
            run.set_titan_hp(raid.hp, raid.max_hp);
        }
    }

    /// Whether it has come to an end of its own, which other runs never do.
    pub fn is_over(&self) -> bool {
        let is_spent = |it: Assault| {
            it.is_over || self.round().and_then(|round| round.turns_left()) == Some(0)
        };
        match self.outing {
            Some(_) => self.phase() != Phase::Fighting || self.assault().is_some_and(is_spent),
            None => self.is_trail_over(),
        }
    }
}
