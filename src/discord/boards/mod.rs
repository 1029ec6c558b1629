//! Delivering boards: each has one message, and one writer at a time.
//!
//! Whoever holds a board's [`Place`] writes its newest frame: the interaction that caused the
//! frame, as its answer, or else the board's sender. So frames arrive in order, and when Discord
//! is slow the ones between are skipped. An ending is its board's newest frame, and never is.

mod answers;
mod channels;
mod mention;
mod place;
mod sender;

use super::posts;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serenity::all::MessageId;
use tokio::sync::{MutexGuard, Notify};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::Bot;
use super::rest::TOKEN_LIFE;
use crate::api::{BoardId, Dispatch, Flow, Frame, Ping};
use crate::sync::lock;
use place::Place;

/// A board that has ended is kept this long, in case an earlier frame is published after its last.
const KEPT_AFTER_END: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Deliveries {
    by_id: Mutex<HashMap<BoardId, Arc<Delivery>>>,
    /// The board whose sender last worked on each message.
    owners: Mutex<HashMap<MessageId, BoardId>>,
    /// The answers begun since the last sweep began.
    answers: Mutex<TaskTracker>,
    pub channels: channels::Channels,
}

struct Delivery {
    inbox: Mutex<Inbox>,
    place: tokio::sync::Mutex<Place>,
    /// Tells the sender that an answer waits for the place.
    wanted: Notify,
}

struct Inbox {
    /// Kept only until it has been delivered, since cards would be most of the bot's memory.
    newest: Option<Arc<Frame>>,
    /// The newest frame's revision, and whether it is the last.
    revision: u64,
    ended: bool,
    /// Whether every earlier frame has come. If not, an answer may still be bringing one.
    caught_up: bool,
    ping: Option<Ping>,
    /// Whether private messages have been sent to its player since it was posted.
    buried: bool,
    sender: Sender,
    touched: Instant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sender {
    Idle,
    Running,
    /// It must look again before it stops.
    Called,
}

impl Deliveries {
    fn get(&self, id: BoardId) -> Arc<Delivery> {
        let new = || {
            let inbox = Inbox {
                newest: None,
                revision: 0,
                ended: false,
                caught_up: true,
                ping: None,
                buried: false,
                sender: Sender::Idle,
                touched: Instant::now(),
            };
            let (place, wanted) = Default::default();
            Arc::new(Delivery { inbox: Mutex::new(inbox), place, wanted })
        };
        Arc::clone(lock(&self.by_id).entry(id).or_insert_with(new))
    }

    fn note_owner(&self, place: &Place, board: BoardId) {
        if let Some(message) = place.message.and_then(|it| it.id) {
            lock(&self.owners).insert(message, board);
        }
    }

    /// Makes any other board let go of a message that `board` is about to take, so that no late edit
    /// of its own lands on top. Returns that board's last frame, if that is now never to be shown.
    async fn take_over(&self, message: MessageId, board: BoardId) -> Option<Arc<Frame>> {
        let earlier = lock(&self.owners).get(&message).copied().filter(|&it| it != board)?;
        let earlier = self.get(earlier);
        let mut place = earlier.claim().await;
        lock(&self.owners).remove(&message);
        place.message.take_if(|it| it.id == Some(message))?;
        (place.hook, place.picture) = (None, None);
        let mut inbox = lock(&earlier.inbox);
        inbox.newest.take().filter(|_| inbox.ended)
    }

    pub fn note_buried(&self, id: BoardId) {
        lock(&self.get(id).inbox).buried = true;
    }

    /// To be held from before the app is asked until its answer is shown. An answer whose frame is
    /// overtaken on the way shows the later one, so no frame is forgotten meanwhile.
    pub fn answering(&self) -> TaskTrackerToken {
        lock(&self.answers).token()
    }

    /// Waits for the answers under way. Then it forgets the frames from before that nobody is
    /// delivering, and boards that have ended or whose token has died. A board that wakes again
    /// is found by its bookmark.
    pub async fn sweep(&self) {
        let (began, answers) = (Instant::now(), std::mem::take(&mut *lock(&self.answers)));
        answers.close();
        answers.wait().await;
        let mut by_id = lock(&self.by_id);
        by_id.retain(|_, board| {
            let in_use = Arc::strong_count(board) > 1;
            let mut inbox = lock(&board.inbox);
            if in_use || inbox.touched >= began {
                return true;
            }
            (inbox.newest, inbox.caught_up) = (None, true);
            began - inbox.touched < if inbox.ended { KEPT_AFTER_END } else { TOKEN_LIFE }
        });
        lock(&self.owners).retain(|_, board| by_id.contains_key(board));
    }
}

impl Delivery {
    /// Takes the place for an answer. A sender that holds it only to wait for its channel gives way.
    async fn claim(&self) -> MutexGuard<'_, Place> {
        tokio::join!(biased; self.place.lock(), async { self.wanted.notify_waiters() }).0
    }

    /// Takes in a frame, and returns the newest there is.
    fn offer(&self, frame: Frame) -> Arc<Frame> {
        let mut inbox = lock(&self.inbox);
        inbox.touched = Instant::now();
        match &inbox.newest {
            Some(newest) if newest.revision >= frame.revision => Arc::clone(newest),
            _ => {
                inbox.caught_up &= inbox.revision.checked_add(1) == Some(frame.revision);
                inbox.revision = frame.revision;
                inbox.ended = matches!(frame.flow, Flow::Ended | Flow::Superseded);
                Arc::clone(inbox.newest.insert(Arc::new(frame)))
            }
        }
    }

    /// Forgets the newest frame if `place` shows all of it, and no answer can come to need it.
    fn tidy(&self, place: &Place) {
        let mut inbox = lock(&self.inbox);
        if inbox.caught_up {
            inbox.newest.take_if(|frame| !place.lacks(frame));
        }
    }

    /// Takes in a frame that answers nobody, unless a later one has come, forgotten or not.
    fn publish(&self, frame: Frame) {
        let overtaken = frame.revision < lock(&self.inbox).revision;
        if !overtaken {
            self.offer(frame);
        }
    }
}

impl Bot {
    /// Takes what the app has published. It never waits, so the app never waits for Discord.
    pub fn dispatch(self: &Arc<Self>, dispatch: Dispatch) {
        let board = match dispatch {
            Dispatch::Frame(frame) => {
                let board = self.boards.get(frame.board);
                board.publish(*frame);
                board
            }
            Dispatch::Post(post) => {
                self.work.spawn(posts::send(Arc::clone(self), *post));
                return;
            }
            Dispatch::Ping(ping) => {
                let board = self.boards.get(ping.board);
                lock(&board.inbox).ping = Some(ping);
                board
            }
        };
        sender::call(self, board);
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::{advance, timeout};

    use super::*;
    use crate::api::{BattleId, Card, ChannelId, Tone};

    const BOARD: BoardId = BoardId::Battle(BattleId(1));
    const MOMENT: Duration = Duration::from_millis(1);

    fn frame(revision: u64, flow: Flow) -> Frame {
        Frame {
            board: BOARD,
            channel: ChannelId(1),
            revision,
            card: Card::new(Tone::Battle, "A board"),
            news: Vec::new(),
            flow,
            bookmark: None,
            wants_receipt: false,
            may_move: false,
        }
    }

    fn kept(boards: &Deliveries) -> Option<u64> {
        lock(&boards.get(BOARD).inbox).newest.as_ref().map(|frame| frame.revision)
    }

    #[tokio::test(start_paused = true)]
    async fn a_frame_is_kept_for_an_answer_that_it_may_have_overtaken() {
        let boards = Deliveries::default();
        let slow_answer = boards.answering();
        boards.get(BOARD).publish(frame(2, Flow::Running));
        advance(MOMENT).await;
        let mut sweep = std::pin::pin!(boards.sweep());

        assert!(timeout(KEPT_AFTER_END * 2, &mut sweep).await.is_err());
        assert_eq!(boards.get(BOARD).offer(frame(1, Flow::Running)).revision, 2);

        drop(slow_answer);
        sweep.await;
        advance(MOMENT).await;
        boards.sweep().await;
        assert_eq!(kept(&boards), None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_board_whose_message_is_taken_over_finishes_its_edit_and_makes_no_other() {
        let (boards, id) = (Deliveries::default(), MessageId::new(7));
        let (earlier, later) = (boards.get(BOARD), BoardId::Battle(BattleId(2)));
        earlier.publish(frame(1, Flow::Ended));
        let mut editing = earlier.place.lock().await;
        editing.message =
            Some(place::Message { channel: place::channel(ChannelId(1)), id: Some(id) });
        boards.note_owner(&editing, BOARD);
        assert!(boards.take_over(id, BOARD).await.is_none() && kept(&boards).is_some());

        let mut taking = std::pin::pin!(boards.take_over(id, later));
        assert!(timeout(MOMENT, &mut taking).await.is_err());
        drop(editing);

        assert_eq!(taking.await.map(|it| it.revision), Some(1));
        assert_eq!((kept(&boards), earlier.place.lock().await.message), (None, None));
    }

    #[test]
    fn a_delivered_frame_is_forgotten_at_once_unless_one_before_it_is_missing() {
        let (boards, mut place) = (Deliveries::default(), Place::default());
        let mut deliver = |revision, shown| {
            boards.get(BOARD).publish(frame(revision, Flow::Running));
            place.shown = Some(shown);
            boards.get(BOARD).tidy(&place);
            kept(&boards)
        };

        assert_eq!(deliver(1, 1), None);
        assert_eq!(deliver(2, 1), Some(2));
        assert_eq!(deliver(4, 4), Some(4));
        assert_eq!(deliver(5, 5), Some(5));
    }

    #[tokio::test(start_paused = true)]
    async fn a_playbacks_ending_can_be_asked_for_again_once_it_is_forgotten() {
        let boards = Deliveries::default();
        boards.get(BOARD).publish(frame(u64::MAX, Flow::Ended));
        advance(MOMENT).await;
        boards.sweep().await;

        assert_eq!(boards.get(BOARD).offer(frame(u64::MAX, Flow::Ended)).revision, u64::MAX);
    }

    #[tokio::test(start_paused = true)]
    async fn an_earlier_frame_does_not_take_a_forgotten_ones_place() {
        let boards = Deliveries::default();
        boards.get(BOARD).publish(frame(2, Flow::Ended));
        advance(MOMENT).await;
        boards.sweep().await;

        boards.get(BOARD).publish(frame(1, Flow::Running));

        assert_eq!(kept(&boards), None);
        advance(KEPT_AFTER_END).await;
        boards.sweep().await;
        assert!(lock(&boards.by_id).is_empty());
    }
}
