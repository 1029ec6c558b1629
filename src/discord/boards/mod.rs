//! Delivering boards: each has one message, and one writer at a time.
//!
//! Whoever holds a board's [`Place`] writes its newest frame: the interaction that caused the
//! frame, as its answer, or else the board's sender. So frames arrive in order, and when Discord
//! is slow the ones between are skipped. An ending is its board's newest frame, and never is.

mod answers;
mod place;
mod sender;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::Instant;

use super::Bot;
use super::rest::TOKEN_LIFE;
use crate::api::{BoardId, Dispatch, Flow, Frame, Ping};
use crate::sync::lock;
use place::Place;

/// A frame is kept this long, in case an earlier one turns up after it.
const FRAME_LIFE: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Boards(Mutex<HashMap<BoardId, Arc<Board>>>);

struct Board {
    inbox: Mutex<Inbox>,
    place: tokio::sync::Mutex<Place>,
}

struct Inbox {
    newest: Option<Arc<Frame>>,
    ping: Option<Ping>,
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

impl Boards {
    fn get(&self, id: BoardId) -> Arc<Board> {
        let new = || {
            let inbox =
                Inbox { newest: None, ping: None, sender: Sender::Idle, touched: Instant::now() };
            Arc::new(Board { inbox: Mutex::new(inbox), place: Default::default() })
        };
        Arc::clone(lock(&self.0).entry(id).or_insert_with(new))
    }

    /// Forgets frames that are old, and boards that have ended or whose token has died. A board
    /// that wakes again is found by its bookmark.
    pub fn sweep(&self, now: Instant) {
        lock(&self.0).retain(|_, board| {
            let in_use = Arc::strong_count(board) > 1;
            let mut inbox = lock(&board.inbox);
            let idle = now.saturating_duration_since(inbox.touched);
            if in_use || idle < FRAME_LIFE {
                return true;
            }
            let ended = inbox
                .newest
                .take()
                .is_some_and(|it| matches!(it.flow, Flow::Ended | Flow::Superseded));
            !ended && idle < TOKEN_LIFE
        });
    }
}

impl Board {
    /// Takes in a frame, and returns the newest there is.
    fn offer(&self, frame: Frame) -> Arc<Frame> {
        let mut inbox = lock(&self.inbox);
        inbox.touched = Instant::now();
        match &inbox.newest {
            Some(newest) if newest.revision >= frame.revision => Arc::clone(newest),
            _ => Arc::clone(inbox.newest.insert(Arc::new(frame))),
        }
    }
}

impl Bot {
    /// Takes what the app has published. It never waits, so the app never waits for Discord.
    pub fn dispatch(self: &Arc<Self>, dispatch: Dispatch) {
        let board = match dispatch {
            Dispatch::Frame(frame) => {
                let board = self.boards.get(frame.board);
                board.offer(*frame);
                board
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
