//! What a table was shown and what it pressed, to hold against the bot after a restart.

use std::collections::{BTreeMap, BTreeSet};

use super::script::{Action, press};
use crate::standin::{Control, Message};

#[derive(Default)]
pub struct Ledger {
    hero: String,
    /// The furthest that a board has been.
    reached: Option<Prompt>,
    /// The adventure's round under way.
    round: Option<Round>,
    /// A request has been sent that may have begun another round, and so another log.
    leaving: bool,
    restarts: u32,
    /// The bot has been restarted since the last audit.
    interrupted: bool,
    /// The EXP that each round's log gave the hero.
    earned: BTreeMap<RoundName, u64>,
}

/// A round's battle, and its title.
type RoundName = (u64, String);

/// The battle and the turn that a control was made for. Both only ever rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Prompt {
    battle: u64,
    number: u64,
}

#[derive(Clone)]
struct Round {
    name: RoundName,
    /// The end of the log as each board showed it, while the fight was on.
    tails: Vec<Vec<String>>,
    /// The same, on the board that ended it, which leaves some lines out.
    ending: Vec<String>,
    /// The turns on which the hero pressed a move, however often.
    played: BTreeSet<Prompt>,
    board: Message,
}

/// What the log must hold, as of one moment.
pub struct Claim {
    pub board: Message,
    hero: String,
    round: Round,
    /// The hero's moves whose outcome was shown.
    confirmed: usize,
}

impl Prompt {
    /// A control for a turn holds `[battle,number,…]`.
    fn of(control: &Control) -> Option<Self> {
        let mut numbers = press(control).split_once('[')?.1.split(',').map(str::parse);
        Some(Self { battle: numbers.next()?.ok()?, number: numbers.next()?.ok()? })
    }
}

impl Ledger {
    pub fn new(hero: &str) -> Self {
        Self { hero: hero.to_owned(), ..Self::default() }
    }

    /// The battle of the newest board that offered a turn.
    pub fn battle(&self) -> Option<u64> {
        self.reached.map(|prompt| prompt.battle)
    }

    /// The hero, and all the EXP that their logs have given them.
    pub fn earnings(&self) -> (String, u64) {
        (self.hero.clone(), self.earned.values().sum())
    }

    /// Notes a board. It is an error for it to be from before an earlier one.
    pub fn shown(&mut self, board: &Message) -> Result<(), String> {
        let Some(prompt) = board.controls().iter().find_map(Prompt::of) else { return Ok(()) };
        if let Some(reached) = self.reached.replace(prompt).filter(|&reached| reached > prompt) {
            self.round = None;
            return Err(format!("{} went back from {reached:?} to {prompt:?}", self.hero));
        }
        let title = board.text().lines().next().unwrap_or_default();
        let (name, tail) = ((prompt.battle, title.to_owned()), tail(board));
        if name.1.contains("Round ") {
            let round = self.round.take().filter(|round| round.name == name);
            let (mut tails, played) = round.map(|it| (it.tails, it.played)).unwrap_or_default();
            tails.push(tail);
            let board = board.clone();
            self.round = Some(Round { name, tails, ending: Vec::new(), played, board });
            self.leaving = false;
        } else if let Some(round) = &mut self.round {
            (round.ending, round.board) = (tail, board.clone());
        }
        Ok(())
    }

    /// A round is audited after each restart, and before anything that may leave it behind.
    pub fn is_due(&mut self, next: &Action, restarts: u32) -> bool {
        self.interrupted |= std::mem::replace(&mut self.restarts, restarts) != restarts;
        self.interrupted || !matches!(next, Action::Fight(_))
    }

    pub fn sent(&mut self, action: &Action) {
        match (action, &mut self.round) {
            (Action::Fight(control), Some(round)) => round.played.extend(Prompt::of(control)),
            _ => self.leaving = true,
        }
    }

    /// Notes an audit, and returns whether it was the first since a restart.
    pub fn audited(&mut self, claim: &Claim, pages: &[Message]) -> bool {
        let earned = format!("{} earned ", self.hero);
        let exp =
            |line: &str| line.split_once(&earned)?.1.split_once(" EXP")?.0.parse::<u64>().ok();
        let lines = pages.iter().flat_map(|page| page.text().lines());
        self.earned.insert(claim.round.name.clone(), lines.filter_map(exp).sum());
        std::mem::take(&mut self.interrupted)
    }

    pub fn claim(&self) -> Option<Claim> {
        let round = self.round.clone().filter(|_| !self.leaving)?;
        let confirmed = round.played.iter().filter(|&&it| Some(it) < self.reached).count();
        Some(Claim { board: round.board.clone(), hero: self.hero.clone(), round, confirmed })
    }
}

impl Claim {
    /// A move that was stored but never shown may be in the log or not. Any other is there once.
    pub fn check(&self, pages: &[Message]) -> Result<(), String> {
        let Self { hero, round, confirmed, .. } = self;
        let lines = pages.iter().flat_map(|page| page.text().lines().skip(1));
        let log: Vec<_> = lines.filter(|line| !line.starts_with("Page ")).collect();
        let wrong = |what: String| format!("{hero}, {}: {what}. The log: {log:#?}", round.name.1);

        if *confirmed > 0 && round.ending.is_empty() && round.tails.iter().all(Vec::is_empty) {
            return Err(wrong("no board's log could be read".to_owned()));
        }
        let mut from = 0;
        for tail in round.tails.iter().filter(|tail| !tail.is_empty()) {
            let found = log[from..].windows(tail.len()).position(|lines| lines == tail);
            from += found.ok_or_else(|| wrong(format!("lost or out of order: {tail:#?}")))?;
        }
        let mut rest = log[from..].iter();
        if let Some(line) = round.ending.iter().find(|line| !rest.any(|it| it == line)) {
            return Err(wrong(format!("lost from the ending: {line:?}")));
        }

        let moves = [format!("{hero} attacked"), format!("{hero} is on guard")];
        let logged = log.iter().filter(|line| moves.iter().any(|it| line.contains(it))).count();
        let played = round.played.len();
        if !(*confirmed..=played).contains(&logged) {
            return Err(wrong(format!("{played} moves made, {confirmed} shown, {logged} logged")));
        }
        Ok(())
    }
}

/// The lines under a board's "Log", up to the next heading.
fn tail(board: &Message) -> Vec<String> {
    let fields = board.embeds[0]["fields"].as_array().map_or(&[][..], Vec::as_slice);
    let is_heading = |line: &str| fields.iter().any(|field| field["name"] == line);
    let lines = board.text().lines().skip_while(|&line| line != "Log").skip(1);
    lines.take_while(|line| !is_heading(line)).map(str::to_owned).collect()
}
