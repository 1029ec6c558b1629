//! Types lines, presses whatever they bring up, and has every screen inspected on the way.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use super::inspector::Inspector;
use super::names;
use crate::api::adventure::{self, Control};
use crate::api::{BoardId, Caller, Card, Flow, Frame, Language, Press, Receipt, player, trainer};
use crate::app::BEAT;
use crate::app::rigs::harness::{Game, Shown};
use crate::text::NAME;

/// Enough to turn a page and to turn it back.
const PRESSES_OF_A_KIND: usize = 2;

pub struct Guide {
    pub game: Game,
    pub inspector: Inspector,
    pub typed: BTreeSet<String>,
    /// Every press that was sent, as it is debugged.
    pub sent: BTreeSet<String>,
    /// The answers "yes" to questions, which would spoil the rest of the tour.
    pub put_off: Vec<(Caller, Press)>,
    /// The controls pressed so far, by their words without their numbers.
    pressed: HashMap<String, HashSet<String>>,
    seen: HashSet<(BoardId, u64)>,
}

impl Guide {
    pub async fn new(language: Language) -> Self {
        let (game, inspector) = (Game::new().await, Inspector::new(language));
        let (typed, sent, put_off, pressed, seen) = Default::default();
        Self { game, inspector, typed, sent, put_off, pressed, seen }
    }

    pub async fn type_in(&mut self, caller: &Caller, line: &str) -> Shown {
        self.typed.insert(line.to_owned());
        let shown = self.game.type_in(caller, line).await;
        self.look(shown).await
    }

    /// A form that the press opens is filled in.
    pub async fn press(&mut self, caller: &Caller, press: Press) -> Shown {
        self.sent.insert(format!("{press:?}"));
        let shown = self.game.send(caller, press).await;
        let shown = self.look(shown).await;
        if shown.form.is_none() {
            return shown;
        }
        let name = names::text(500 + self.sent.len(), NAME.most);
        let shown = self.game.submit(caller, &shown, &name).await;
        self.look(shown).await
    }

    /// Types a line, and follows the controls of every card that it leads to.
    pub async fn explore(&mut self, caller: &Caller, line: &str) {
        let shown = self.type_in(caller, line).await;
        self.follow(caller, shown).await;
    }

    /// A battle that a control begins is left again, so that the next control finds the player free.
    pub async fn follow(&mut self, caller: &Caller, shown: Shown) {
        let mut cards = [vec![shown.card], shown.notices].concat();
        while let Some(card) = cards.pop() {
            let is_question = card.offers(Press::is_cancel);
            for press in offered(&card, caller) {
                if leaves_run(&press) || changes_language(&press) || !self.is_new(&press) {
                    continue;
                }
                if is_question && !press.is_cancel() {
                    self.put_off.push((caller.clone(), press));
                    continue;
                }
                let earlier =
                    Vec::from_iter(self.game.frames().into_iter().map(|frame| frame.board));
                let shown = self.press(caller, press).await;
                match shown.frame.as_ref().map(|frame| frame.board) {
                    Some(board @ BoardId::Battle(_)) if earlier.contains(&board) => {}
                    Some(BoardId::Battle(_)) => self.give_up(caller, &shown).await,
                    Some(BoardId::Playback(_)) => cards.push(self.game.board(&shown).card),
                    None => cards.push(shown.card),
                }
                cards.extend(shown.notices);
            }
        }
    }

    pub async fn give_up(&mut self, caller: &Caller, board: &Shown) {
        let mut card = board.card.clone();
        for leads_out in [opens_more, gives_up, gives_up] {
            if let Some(press) = offered(&card, caller).into_iter().find(leads_out) {
                card = self.press(caller, press).await.card;
            }
        }
    }

    /// Plays a board until it waits for none of `players`, by an untried control where it has one.
    pub async fn play(&mut self, players: &[Caller], board: &Shown) -> Shown {
        for _ in 0..1000 {
            let now = self.game.board(board);
            let Flow::Waiting(users) = now.flow() else { return now };
            let awaited = players.iter().find(|it| users.contains(&it.account.id));
            let Some(player) = awaited.filter(|_| !is_fork(&now)) else { return now };
            let mut presses = offered(&now.card, player);
            presses.retain(|press| !gives_up(press));
            // It is the last control, and would otherwise always lose to an untried target.
            let cancel = presses.iter().filter(|press| cancels_aim(press));
            let press = cancel.chain(&presses).find(|it| self.is_new(it)).unwrap_or(&presses[0]);
            let shown = self.press(player, press.clone()).await;
            if shown.frame.is_none() {
                self.follow(player, shown).await;
                self.look(self.game.board(board)).await;
            }
        }
        panic!("the battle never ended:\n{}", self.game.board(board).card)
    }

    /// Tries what a player can do at a fork without leaving it, and then votes for its last path.
    pub async fn decide(&mut self, player: &Caller, board: &Shown) {
        let is = |press: &Press, word: &str| format!("{press:?}").contains(word);
        for word in ["Redraw", "Swap", "Pick", "Panel", "More", "Share"] {
            let controls = offered(&self.game.board(board).card, player);
            let Some(press) = controls.into_iter().find(|it| is(it, word)) else { continue };
            let shown = self.press(player, press).await;
            if shown.frame.is_none() {
                self.follow(player, shown).await;
            }
        }
        let controls = offered(&self.game.board(board).card, player);
        let last = controls.into_iter().rfind(|it| is(it, "Next)") || is(it, "Path {"));
        let last = last.unwrap_or_else(|| panic!("no path on:\n{}", self.game.board(board).card));
        self.press(player, last).await;
    }

    /// Lets time pass with every board reported as shown, so that their clocks run.
    pub async fn wait(&mut self, seconds: u64) {
        for frame in self.game.frames().into_iter().filter(|frame| frame.wants_receipt) {
            if let Frame { board: BoardId::Battle(battle), revision, .. } = frame {
                self.game.app.delivered(Receipt { battle, revision, bookmark: None }).await;
            }
        }
        self.game.pass(Duration::from_secs(seconds)).await;
        for frame in self.game.frames() {
            self.frame(&frame);
        }
    }

    /// Inspects an answer, and each frame that follows it by itself.
    async fn look(&mut self, shown: Shown) -> Shown {
        shown.notices.iter().chain([&shown.card]).for_each(|card| self.inspector.card(card));
        while let Some(frame) = shown.frame.as_ref().and_then(|_| self.game.board(&shown).frame) {
            self.frame(&frame);
            if frame.flow != Flow::Running {
                break;
            }
            self.game.pass(BEAT).await;
        }
        shown
    }

    fn frame(&mut self, frame: &Frame) {
        if self.seen.insert((frame.board, frame.revision)) {
            self.inspector.card(&frame.card);
            frame.news.iter().for_each(|line| self.inspector.line(line));
        }
    }

    /// Whether a control is still worth pressing. Asking counts as pressing it.
    fn is_new(&mut self, press: &Press) -> bool {
        let whole = format!("{press:?}");
        let alike = self.pressed.entry(whole.replace(char::is_numeric, "")).or_default();
        alike.len() < PRESSES_OF_A_KIND && alike.insert(whole)
    }
}

pub fn offered(card: &Card, caller: &Caller) -> Vec<Press> {
    let own = card.presses().filter(|(owner, ..)| owner.is_none_or(|it| it == caller.account.id));
    own.map(|(_, _, press)| press.clone()).collect()
}

fn opens_more(press: &Press) -> bool {
    matches!(press, Press::Adventure(adventure::Press::Board(_, _, Control::More)))
}

fn leaves_run(press: &Press) -> bool {
    matches!(press, Press::Adventure(adventure::Press::LeaveParty(_)))
}

fn changes_language(press: &Press) -> bool {
    matches!(press, Press::Player(player::Press::Language(_)))
}

fn gives_up(press: &Press) -> bool {
    matches!(
        press,
        Press::Adventure(
            adventure::Press::Board(_, _, Control::Flee | Control::Leave)
                | adventure::Press::LeaveParty(_)
                | adventure::Press::Quit(..)
        ) | Press::Trainer(
            trainer::Press::Flee(_) | trainer::Press::Surrender(_) | trainer::Press::Decline(_)
        )
    )
}

fn is_fork(card: &Card) -> bool {
    let is_next = |press: &Press| {
        matches!(press, Press::Adventure(adventure::Press::Board(_, _, Control::Next)))
    };
    card.presses().any(|(.., press)| is_next(press))
}

fn cancels_aim(press: &Press) -> bool {
    matches!(press, Press::Adventure(adventure::Press::Board(_, _, Control::CancelAim)))
}
