//! Shows: a finished fight, told a card a beat.
//!
//! The fight is stored before its show begins, so a show lives in memory only. Each player has one
//! at a time.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio_util::sync::CancellationToken;

use super::{App, Outcome, Visit};
use crate::api::{Answer, BoardId, Card, ChannelId, Dispatch, Flow, Frame, Timestamp};
use crate::store::players::PlayerId;
use crate::sync::lock;
use crate::view::records::{Refused, Step};

/// The revision of every show's last frame, so that it can be made again without the show.
const LAST: u64 = u64::MAX;

pub struct Shows {
    next: AtomicU64,
    running: Mutex<HashMap<PlayerId, Running>>,
}

struct Running {
    number: u64,
    kind: Kind,
    skip: CancellationToken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A duel that has just been fought. The player's next show has to wait for it.
    Premiere,
    /// It skips to its end to make way for the player's next show.
    Replay,
}

/// A player's place for one show. Dropping it frees the place.
pub struct Stage {
    /// What a control needs in order to [`skip`] this show.
    pub number: u64,
    app: App,
    player: PlayerId,
    channel: ChannelId,
    skip: CancellationToken,
}

impl Shows {
    /// Numbers count on from the time, so that an earlier process's controls skip no show of ours.
    pub fn new(now: Timestamp) -> Self {
        Self { next: now.0.unsigned_abs().into(), running: Mutex::default() }
    }
}

/// Takes the caller's place for a show, unless a duel of theirs is still being told.
pub fn reserve(visit: &Visit<'_>, kind: Kind) -> Outcome<Stage> {
    let (app, player) = (visit.app, visit.player.id);
    let mut running = lock(&app.shows.running);
    match running.get(&player) {
        Some(Running { kind: Kind::Premiere, .. }) => return Err(Refused::StillTelling.into()),
        Some(replay) => replay.skip.cancel(),
        None => {}
    }
    let number = app.shows.next.fetch_add(1, Ordering::Relaxed);
    let skip = app.stopping.child_token();
    running.insert(player, Running { number, kind, skip: skip.clone() });
    Ok(Stage { number, app: app.clone(), player, channel: visit.caller.channel, skip })
}

/// Answers a press that asks for the end of a show, which is the card `last`. The show may be over,
/// or an earlier process's. A spectator is told in private, and spoils it for nobody.
pub fn skip(visit: &Visit<'_>, number: u64, last: Card) -> Answer {
    let mut running = lock(&visit.app.shows.running);
    let teller = running.iter().find(|(_, show)| show.number == number).map(|(&player, _)| player);
    if teller.is_some_and(|teller| teller != visit.player.id) {
        return Answer::Card(Card { public: false, ..last });
    }
    if let Some(show) = teller.and_then(|teller| running.remove(&teller)) {
        show.skip.cancel();
    }
    let step = Step { card: last, news: Vec::new() };
    Answer::Update(frame(number, visit.caller.channel, LAST, step))
}

impl Stage {
    /// Posts the first of the `steps` as the answer. The others follow a beat apart, and then `last`.
    pub fn tell(self, steps: Vec<Step>, last: Step) -> Answer {
        let (number, channel) = (self.number, self.channel);
        let last = frame(number, channel, LAST, last);
        let mut frames = (1..).zip(steps).map(move |(at, step)| frame(number, channel, at, step));
        let Some(first) = frames.next() else { return Answer::Post(last) };
        tokio::spawn(self.run(frames, last));
        Answer::Post(first)
    }

    async fn run(self, frames: impl Iterator<Item = Frame>, last: Frame) {
        let app = self.app.clone();
        let publish = |frame| app.sessions.dispatch(Dispatch::Frame(Box::new(frame)));
        let in_full = async {
            for frame in frames {
                tokio::time::sleep(app.options.beat).await;
                publish(frame).await;
            }
            tokio::time::sleep(app.options.beat).await;
        };
        self.skip.run_until_cancelled(in_full).await;
        // The last card offers another fight, so the place must be free before it is seen.
        drop(self);
        publish(last).await;
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let mut running = lock(&self.app.shows.running);
        if running.get(&self.player).is_some_and(|show| show.number == self.number) {
            running.remove(&self.player);
        }
    }
}

fn frame(number: u64, channel: ChannelId, revision: u64, Step { card, news }: Step) -> Frame {
    Frame {
        board: BoardId::Show(number),
        channel,
        revision,
        card: card.public(),
        news,
        flow: if revision == LAST { Flow::Ended } else { Flow::Running },
        bookmark: None,
        wants_receipt: false,
    }
}
