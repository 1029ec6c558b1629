//! Playing back a finished fight, one card each beat.
//!
//! The fight is stored first, so a playback lives in memory only. Each player has one at a time.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::options::Options;
use crate::api::{Answer, BoardId, Card, ChannelId, Dispatch, Flow, Frame, PlaybackId, PlayerId};
use crate::sync::lock;
use crate::view::records::{Refused, Step};

/// The revision of every playback's last frame, so that it can be made again without the playback.
const LAST: u64 = u64::MAX;

#[derive(Clone)]
pub struct Playbacks {
    next_id: Arc<AtomicU64>,
    running: Arc<Mutex<HashMap<PlayerId, Running>>>,
    beat: Duration,
    outbox: mpsc::Sender<Dispatch>,
    stopping: CancellationToken,
}

struct Running {
    id: PlaybackId,
    kind: PlaybackKind,
    skip: CancellationToken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackKind {
    /// A duel that has just been fought. The player's next playback has to wait for it.
    First,
    /// It is told in private, and skips to its end to make way for the player's next playback.
    Replay,
}

/// A player's one playback. Dropping it lets them have another.
pub struct Playback {
    pub id: PlaybackId,
    all: Playbacks,
    player: PlayerId,
    channel: ChannelId,
    kind: PlaybackKind,
    skip: CancellationToken,
}

impl Playbacks {
    /// Ids count on from the time, so that an earlier process's controls skip nothing of ours.
    pub fn new(
        options: &Options,
        outbox: mpsc::Sender<Dispatch>,
        stopping: CancellationToken,
    ) -> Self {
        let next_id = Arc::new(options.clock.now().0.unsigned_abs().into());
        Self { next_id, running: Arc::default(), beat: options.beat, outbox, stopping }
    }

    /// Refuses while a duel of the player's is being shown for the first time.
    pub fn reserve(
        &self,
        player: PlayerId,
        channel: ChannelId,
        kind: PlaybackKind,
    ) -> Result<Playback, Refused> {
        let mut running = lock(&self.running);
        match running.get(&player) {
            Some(Running { kind: PlaybackKind::First, .. }) => {
                return Err(Refused::PlaybackRunning);
            }
            Some(replay) => replay.skip.cancel(),
            None => {}
        }
        let id = PlaybackId(self.next_id.fetch_add(1, Ordering::Relaxed));
        let skip = self.stopping.child_token();
        running.insert(player, Running { id, kind, skip: skip.clone() });
        Ok(Playback { id, all: self.clone(), player, channel, kind, skip })
    }

    /// Answers a press that asks for a playback's `last` card. It may be over, or an earlier
    /// process's. A spectator is told in private, and spoils it for nobody.
    pub fn skip(
        &self,
        (id, kind): (PlaybackId, PlaybackKind),
        by: PlayerId,
        channel: ChannelId,
        last: Card,
    ) -> Answer {
        let mut running = lock(&self.running);
        let owner = running.iter().find(|(_, it)| it.id == id).map(|(&player, _)| player);
        if owner.is_some_and(|owner| owner != by) {
            return Answer::Card(Card { public: false, ..last });
        }
        if let Some(playback) = owner.and_then(|owner| running.remove(&owner)) {
            playback.skip.cancel();
        }
        Answer::Update(frame(id, kind, channel, LAST, Step { card: last, news: Vec::new() }))
    }
}

impl Playback {
    /// Returns the first of the `steps`. The others follow a beat apart, and then `last`.
    pub fn play(self, steps: Vec<Step>, last: Step) -> Frame {
        let Self { id, kind, channel, .. } = self;
        let last = frame(id, kind, channel, LAST, last);
        let mut frames = (1..).zip(steps).map(move |(at, step)| frame(id, kind, channel, at, step));
        let Some(first) = frames.next() else { return last };
        tokio::spawn(self.run(frames, last));
        first
    }

    async fn run(self, frames: impl Iterator<Item = Frame>, last: Frame) {
        let Playbacks { beat, outbox, .. } = self.all.clone();
        let publish = |frame| outbox.send(Dispatch::Frame(Box::new(frame)));
        let in_full = async {
            for frame in frames {
                tokio::time::sleep(beat).await;
                let _ = publish(frame).await;
            }
            tokio::time::sleep(beat).await;
        };
        self.skip.run_until_cancelled(in_full).await;
        // The last card offers another fight, so the player must be free before it is seen.
        drop(self);
        let _ = publish(last).await;
    }
}

impl Drop for Playback {
    fn drop(&mut self) {
        let mut running = lock(&self.all.running);
        if running.get(&self.player).is_some_and(|it| it.id == self.id) {
            running.remove(&self.player);
        }
    }
}

fn frame(
    id: PlaybackId,
    kind: PlaybackKind,
    channel: ChannelId,
    revision: u64,
    Step { card, news }: Step,
) -> Frame {
    Frame {
        board: BoardId::Playback(id),
        channel,
        revision,
        card: Card { public: kind == PlaybackKind::First, ..card },
        news,
        flow: if revision == LAST { Flow::Ended } else { Flow::Running },
        bookmark: None,
        wants_receipt: false,
        may_move: false,
    }
}
