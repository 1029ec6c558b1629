//! What a table was shown and what it pressed, to hold against the bot after a restart.

use std::collections::{BTreeMap, BTreeSet};

use super::script::{Action, press};
use crate::standin::{Control, Message};

/// What a hero's plain attack may be called.
const ATTACKS: [&str; 3] = ["Tackle", "Slash", "Kick"];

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
    /// What each board told of the log.
    told: Vec<Vec<String>>,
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
        let (name, lines) = ((prompt.battle, title.to_owned()), told(board, &self.hero));
        if name.1.contains("Round ") {
            let round = self.round.take().filter(|round| round.name == name);
            let (mut told, played) = round.map(|it| (it.told, it.played)).unwrap_or_default();
            told.push(lines);
            let board = board.clone();
            self.round = Some(Round { name, told, played, board });
            self.leaving = false;
        } else if let Some(round) = &mut self.round {
            round.told.push(lines);
            round.board = board.clone();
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

        if *confirmed > 1 && round.told.iter().all(Vec::is_empty) {
            return Err(wrong("no board's log could be read".to_owned()));
        }
        // Boards repeat the last move until there is another.
        let mut from = 0;
        for told in &round.told {
            let mut rest = log.iter().enumerate().skip(from);
            for (number, line) in told.iter().enumerate() {
                let found = rest.find(|(_, it)| *it == line);
                let (at, _) =
                    found.ok_or_else(|| wrong(format!("lost or out of order: {line:?}")))?;
                from = if number == 0 { at } else { from };
            }
        }

        // A companion's or a boon's hit is the hero's too, so only their own attacks count.
        let attacks = ATTACKS.map(|attack| format!("attacked with \"{attack}\""));
        let deeds = attacks.iter().map(String::as_str).chain(["is on guard", "called"]);
        let moves = Vec::from_iter(deeds.map(|deed| format!("{hero} {deed}")));
        let logged = log.iter().filter(|line| moves.iter().any(|it| line.contains(it))).count();
        let played = round.played.len();
        if !(*confirmed..=played).contains(&logged) {
            return Err(wrong(format!("{played} moves made, {confirmed} shown, {logged} logged")));
        }
        Ok(())
    }
}

/// The whole sentences of the log that a board shows about the hero's last move.
fn told(board: &Message, hero: &str) -> Vec<String> {
    let deeds = ["attacked", "is on guard", "killed"].map(|deed| format!("{hero} {deed}"));
    let lines = board.text().lines().filter(|line| deeds.iter().any(|deed| line.contains(deed)));
    lines.map(str::to_owned).collect()
}
