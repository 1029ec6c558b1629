//! The battles that moved lately, as their last move left them, so that the next need not read them.
//!
//! The database is still the only truth. A battle is shelved only once it is on disk, and is
//! trusted only while its [`Version`] stands, so nothing else has to know that the shelf exists.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use lru::LruCache;
use serde::Serialize;

use crate::api::BattleId;
use crate::session::Timed;
use crate::store::battles::Header;
use crate::store::players::Player;
use crate::store::{Store, Version};
use crate::sync::lock;

/// A battle with all that a move needs to know of it. It holds nothing that a [`Version`] misses.
pub trait Live {
    /// How many are shelved at most.
    const ROOM: NonZeroUsize;

    fn parts(&mut self) -> (&mut Header, &mut (impl Serialize + Timed));

    /// Everybody who has a seat.
    fn players(&self) -> impl Iterator<Item = &Player>;
}

pub struct Shelf<B> {
    store: Store,
    battles: Mutex<LruCache<BattleId, (Version, B)>>,
}

impl<B: Live> Shelf<B> {
    pub fn new(store: Store) -> Self {
        Self { store, battles: Mutex::new(LruCache::new(B::ROOM)) }
    }

    /// Looks at a battle outside a change. It may move on at any moment, and another process may
    /// have moved it already.
    pub fn peek<T>(&self, id: BattleId, look: impl FnOnce(&B) -> Option<T>) -> Option<T> {
        let battles = lock(&self.battles);
        let (version, battle) = battles.peek(&id)?;
        (*version == self.version(id, battle)).then(|| look(battle))?
    }

    /// Each battle that would be trusted, in full.
    #[cfg(test)]
    pub fn contents(&self) -> Vec<(BattleId, String)>
    where
        B: std::fmt::Debug,
    {
        let ids: Vec<BattleId> = lock(&self.battles).iter().map(|(&id, _)| id).collect();
        ids.into_iter().filter_map(|id| self.peek(id, |it| Some((id, format!("{it:?}"))))).collect()
    }

    pub(super) fn take(&self, id: BattleId) -> Option<B> {
        let (version, battle) = lock(&self.battles).pop(&id)?;
        (version == self.version(id, &battle)).then_some(battle)
    }

    pub(super) fn put(&self, id: BattleId, version: Version, battle: B) {
        lock(&self.battles).put(id, (version, battle));
    }

    pub(super) fn version(&self, id: BattleId, battle: &B) -> Version {
        self.store.version(id, battle.players().map(|player| player.id))
    }
}
