//! What an import takes from an export's `stored` rows, because its `player` does not have it.
//! Files outlive releases: these names never change.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::api::Timestamp;
use crate::content::economy::{Deed, Economy, Quest};
use crate::rules::economy::Streak;
use crate::store::players::AliasSource;
use crate::store::privacy::progress as kept;
use crate::store::saves::{self, UNDO};
use crate::store::{self, Conn, Player, progress};

/// A file may lack any of them.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Rows {
    pub players: Vec<Registration>,
    pub saves: Vec<Save>,
    habits: Vec<Habit>,
    quests: Vec<Progress>,
}

#[derive(Debug, Deserialize)]
pub struct Registration {
    pub registered_at: Timestamp,
    alias_source: Option<AliasSource>,
}

#[derive(Debug, Deserialize)]
pub struct Save {
    slot: u8,
    pub exp: u64,
    pub round: u32,
    #[serde(default)]
    pub tier: u8,
    /// JSON, as its column has it.
    boons: Option<String>,
    #[serde(default)]
    owed: u8,
    ranked: u8,
    pub saved_at: Timestamp,
}

#[derive(Debug, Deserialize)]
struct Habit {
    streak: u32,
    last_day: u32,
}

#[derive(Debug, Deserialize)]
struct Progress {
    day: u32,
    deed: Deed,
    goal: u32,
    reward: u32,
    done: u32,
}

impl Save {
    /// The copies of each boon, unless their column is damaged.
    pub fn boons(&self) -> Option<BTreeMap<String, u8>> {
        serde_json::from_str(self.boons.as_deref().unwrap_or("{}")).ok()
    }
}

impl Rows {
    /// An alias that followed a Discord name does so again only if it is the new account's name.
    pub fn alias_source(&self) -> AliasSource {
        let source = self.players.first().and_then(|it| it.alias_source);
        source.filter(|&it| it == AliasSource::Chosen).unwrap_or(AliasSource::Unknown)
    }

    /// Writes the registration date, the point that undoes a load, and the daily streak and
    /// quests, unless the player has that day's here too.
    pub async fn write(&self, conn: &mut Conn, player: &Player) -> store::Result<()> {
        if let Some(registration) = self.players.first() {
            kept::set_registered_at(conn, player.id, registration.registered_at).await?;
        }
        if let Some(save) = self.saves.iter().find(|save| save.slot == UNDO) {
            let &Save { slot, exp, round, tier, owed, ranked, saved_at, .. } = save;
            let (boons, ranked) = (save.boons().unwrap_or_default(), ranked != 0);
            let undo = saves::Save { slot, exp, round, tier, boons, owed, ranked, saved_at };
            saves::put(conn, player.id, &undo).await?;
        }
        let own = progress::streak(conn, player.id).await?;
        if let Some(habit) = self.habits.first().filter(|it| i64::from(it.last_day) > own.last_day)
        {
            let streak = Streak { days: habit.streak, last_day: habit.last_day.into() };
            progress::set_streak(conn, player.id, streak).await?;
        }
        let day = self.quests.first().map(|it| i64::from(it.day));
        let (quests, done): (Vec<Quest>, Vec<u32>) = self.known_quests().unzip();
        if let Some(day) = day.filter(|_| day > player.quests_on)
            && progress::set_quests(conn, player.id, day, &quests).await?
        {
            for (quest, done) in quests.iter().zip(done) {
                kept::set_quest_done(conn, player.id, quest.deed, done).await?;
            }
        }
        Ok(())
    }

    /// From each of the game's groups of quests, the one that the file has, with its progress.
    fn known_quests(&self) -> impl Iterator<Item = (Quest, u32)> {
        Economy::get().quest_groups.iter().filter_map(|group| {
            self.quests.iter().find_map(|&Progress { deed, goal, reward, done, .. }| {
                let quest = Quest { deed, goal, reward };
                group.quests.contains(&quest).then_some((quest, done.min(goal)))
            })
        })
    }
}
