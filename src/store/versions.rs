//! Tells whether what was read of a battle and its players is still true, without reading it again.
//!
//! SQLite itself reports each row that the writer changes, so no store function can forget to. A
//! change that is later undone counts too, which costs only a needless read.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use super::Conn;
use super::players::PlayerId;
use crate::api::BattleId;

/// Counters of each kind. Ids that share one are taken to change together.
const COUNTERS: usize = 8192;

const TOUCH_PLAYER: &str = "UPDATE players SET banned = banned WHERE id = ROW.player_id;";
const TOUCH_BATTLE: &str = "UPDATE battles SET format = format WHERE id = ROW.battle_id;";
/// SQLite names a changed row only by its own id, so these tables touch the rows that own theirs.
const OWNED: [(&str, &[&str]); 4] = [
    ("items", &[TOUCH_PLAYER]),
    ("quests", &[TOUCH_PLAYER]),
    ("seats", &[TOUCH_PLAYER, TOUCH_BATTLE]),
    ("battle_creatures", &[TOUCH_BATTLE]),
];

/// It differs after any change to a battle's row, seats, line-ups or server, or to the rows, items,
/// quests or other seats of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Version(u64);

impl Version {
    /// What it will be after a commit with the battle's save, which counts when it is held and again
    /// when it is written.
    pub fn after_its_save(self) -> Self {
        Self(self.0 + 2)
    }
}

#[derive(Debug)]
pub(super) struct Versions {
    everything: AtomicU64,
    battles: Counters,
    players: Counters,
}

#[derive(Debug)]
struct Counters(Box<[AtomicU64]>);

impl Counters {
    fn new() -> Self {
        Self((0..COUNTERS).map(|_| AtomicU64::new(0)).collect())
    }

    fn of(&self, id: u64) -> &AtomicU64 {
        &self.0[id as usize % COUNTERS]
    }
}

impl Versions {
    /// Follows all that is written through `conn`.
    pub(super) async fn watch(conn: &mut Conn) -> Result<Arc<Self>, sqlx::Error> {
        sqlx::raw_sql(sqlx::AssertSqlSafe(triggers())).execute(&mut *conn).await?;
        let versions = Arc::new(Self {
            everything: AtomicU64::new(0),
            battles: Counters::new(),
            players: Counters::new(),
        });
        let hooked = Arc::clone(&versions);
        conn.lock_handle().await?.set_update_hook(move |row| {
            let counter = match row.table {
                "battles" => hooked.battles.of(row.rowid.cast_unsigned()),
                "players" => hooked.players.of(row.rowid.cast_unsigned()),
                "servers" => &hooked.everything,
                _ => return,
            };
            counter.fetch_add(1, SeqCst);
        });
        Ok(versions)
    }

    pub(super) fn of(&self, battle: BattleId, players: impl Iterator<Item = PlayerId>) -> Version {
        let own = [&self.everything, self.battles.of(battle.0)];
        let counters = own.into_iter().chain(players.map(|player| self.players.of(player.0)));
        Version(counters.map(|counter| counter.load(SeqCst)).sum())
    }

    pub(super) fn outdate(&self, battle: BattleId) {
        self.battles.of(battle.0).fetch_add(1, SeqCst);
    }

    pub(super) fn outdate_everything(&self) {
        self.everything.fetch_add(1, SeqCst);
    }
}

fn triggers() -> String {
    let events = [("INSERT", &["NEW"][..]), ("UPDATE", &["OLD", "NEW"]), ("DELETE", &["OLD"])];
    let mut sql = String::new();
    for (table, touches) in OWNED {
        for (event, rows) in events {
            let body: String =
                rows.iter().map(|row| touches.concat().replace("ROW", row)).collect();
            sql += &format!(
                "CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON main.{table} BEGIN {body} END;"
            );
        }
    }
    sql
}
