//! A change that moves one battle on. Most do nothing else, and never use the connection.

use std::sync::atomic::AtomicBool;

use super::shelf::{Live, Shelf};
use super::{Alarm, Change, Sequel, SessionManager};
use crate::api::{BattleId, Timestamp};
use crate::session::Timed;
use crate::store::battles::Save;
use crate::store::{self, Error, Reservation};

/// Dropping it undoes everything, and the battle that it recalled is read afresh next time.
pub struct Turn<'a> {
    /// When the turn began.
    pub now: Timestamp,
    stage: Stage<'a>,
}

enum Stage<'a> {
    Reserved(Reservation, Sequel<'a>),
    Opened(Change<'a>),
    /// It could not be opened.
    Failed,
}

impl SessionManager {
    /// Waits for every earlier change, and begins a turn.
    pub async fn turn(&self) -> store::Result<Turn<'_>> {
        let reservation = self.store.reserve().await?;
        let stage = Stage::Reserved(reservation, Sequel::new(self));
        Ok(Turn { now: self.options.clock.now(), stage })
    }
}

impl<'a> Turn<'a> {
    /// Has `committed` set once a turn that has just begun is on disk.
    pub fn reporting_to(mut self, committed: &'a AtomicBool) -> Self {
        if let Stage::Reserved(_, sequel) = &mut self.stage {
            sequel.committed = Some(committed);
        }
        self
    }

    /// Takes a battle off the shelf, if it is there and is just as the database has it.
    pub fn recall<B: Live>(&self, shelf: &Shelf<B>, id: BattleId) -> Option<B> {
        shelf.take(id)
    }

    /// The turn as a change, to read or write anything else.
    pub async fn change(&mut self) -> store::Result<&mut Change<'a>> {
        let stage = std::mem::replace(&mut self.stage, Stage::Failed);
        self.stage = Stage::Opened(stage.open(self.now).await?);
        match &mut self.stage {
            Stage::Opened(change) => Ok(change),
            Stage::Reserved(..) | Stage::Failed => Err(Error::Closed),
        }
    }

    pub async fn into_change(self) -> store::Result<Change<'a>> {
        self.stage.open(self.now).await
    }

    /// Writes the battle's next revision and shelves it. Returns what `draw` makes of it, once all is
    /// on disk.
    pub async fn commit<B: Live, T>(
        self,
        shelf: &Shelf<B>,
        mut battle: B,
        draw: impl FnOnce(&mut B) -> T,
    ) -> store::Result<T> {
        let (reservation, mut sequel) = match self.stage {
            Stage::Reserved(reservation, sequel) => (reservation, sequel),
            Stage::Opened(change) => (change.transaction.into(), change.sequel),
            Stage::Failed => return Err(Error::Closed),
        };
        let (id, save) = {
            let (header, session) = battle.parts();
            session.pull_back_to(self.now);
            let due = session.due(sequel.manager.options.beat);
            let save = Save::new(header, session, self.now, due)?;
            header.revision += 1;
            sequel.alarms.push((Alarm { battle: header.id, revision: header.revision }, due));
            (header.id, save)
        };
        let drawn = draw(&mut battle);
        let version = shelf.version(id, &battle).after_its_save();
        reservation.commit(Some(save)).await?;
        shelf.put(id, version, battle);
        sequel.play(self.now).await;
        Ok(drawn)
    }
}

impl<'a> From<Change<'a>> for Turn<'a> {
    fn from(change: Change<'a>) -> Self {
        Self { now: change.now, stage: Stage::Opened(change) }
    }
}

impl<'a> Stage<'a> {
    async fn open(self, now: Timestamp) -> store::Result<Change<'a>> {
        match self {
            Self::Reserved(reservation, sequel) => {
                Ok(Change { transaction: reservation.open().await?, now, sequel })
            }
            Self::Opened(change) => Ok(change),
            Self::Failed => Err(Error::Closed),
        }
    }
}
