//! A seeded storm through the real app and SQLite, and then calm.
//!
//! Players type and press at random, twice at once, all at once, out of turn and on each other's
//! boards, while a moderator meddles, clocks lapse, writes fail and the app restarts. A refusal or a
//! question must change nothing, and afterwards every battle must end and the books must balance. A
//! failure prints its seed.

mod aftermath;
mod script;
mod together;

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;
use regex::Regex;

use super::harness::{Game, Shown, member};
use crate::api::{Caller, Card, ChannelId, Flow, Frame, Press, Tone, adventure, player};
use crate::app::BEAT;
use crate::rules::Dice;
use script::{LINES, MEDDLING, TABLES, WAITS};

const NAMES: [&str; 8] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
/// A load moves EXP on purpose, so only this player loads, and their EXP is not audited.
const LOADER: usize = 0;

enum Input {
    Line(String),
    Press(Press),
}

/// One thing that a player does.
struct Act {
    who: usize,
    caller: Caller,
    input: Input,
}

impl Act {
    async fn perform(&self, game: &Game) -> Shown {
        match &self.input {
            Input::Line(line) => game.type_in(&self.caller, line).await,
            Input::Press(press) => match game.send(&self.caller, press.clone()).await {
                shown if shown.form.is_some() => {
                    game.submit(&self.caller, &shown, &self.caller.account.name).await
                }
                shown => shown,
            },
        }
    }
}

struct Storm {
    game: Game,
    dice: Dice,
    players: Vec<Caller>,
    /// Each player's latest private cards.
    cards: Vec<Vec<Card>>,
    /// Boards as they once were, for stale presses.
    old_boards: Vec<Frame>,
    /// What the daily reward, errands and the shop told each player that they gained or paid.
    told_coins: BTreeMap<String, i64>,
    refusals: u32,
    /// The moderator's commands that were not refused.
    meddlings: u32,
    /// The boards that asked for a target.
    aims: u32,
    /// The questions about leaving an adventure that were answered with yes.
    quits: u32,
    /// The moves that were chosen ahead.
    plans: u32,
}

impl Storm {
    async fn new(seed: u64) -> Self {
        let game = Game::seeded(seed).await;
        let players: Vec<Caller> = (1..).zip(NAMES).map(|(id, name)| member(id, name)).collect();
        for player in &players {
            game.type_in(player, "bag").await;
        }
        // Half of them are past their first runs, and meet every choice from the start.
        game.sql(
            "UPDATE players SET best_run = 9 WHERE id % 2 = 0;
             INSERT INTO run_progress (player_id, best_cleared) SELECT id, 0 FROM players WHERE best_run;
             CREATE TABLE quests_done (player_id, reward);
             CREATE TRIGGER quest_done AFTER UPDATE OF done ON quests WHEN new.done = new.goal
             BEGIN INSERT INTO quests_done VALUES (new.player_id, new.reward); END",
        )
        .await;
        let cards = vec![Vec::new(); players.len()];
        let (old_boards, told_coins, refusals, meddlings, aims, quits, plans) = Default::default();
        let dice = Dice::seeded(seed);
        Self {
            game,
            dice,
            players,
            cards,
            old_boards,
            told_coins,
            refusals,
            meddlings,
            aims,
            quits,
            plans,
        }
    }

    fn pick<T: Clone>(&mut self, among: &[T]) -> Option<T> {
        self.dice.pick(among).cloned()
    }

    fn anyone(&mut self) -> usize {
        self.dice.roll(0..=NAMES.len() as u32 - 1) as usize
    }

    async fn step(&mut self) {
        match self.dice.roll(1..=100) {
            1 => self.game.restart(Duration::from_secs(self.dice.roll(0..=600).into())).await,
            2..=5 => self.with_failing_writes().await,
            6..=25 => {
                let wait = self.pick(&WAITS).unwrap();
                self.game.pass(Duration::from_secs(wait)).await;
                self.game.app.do_jobs().await.unwrap();
            }
            26..=27 => self.meddle().await,
            28 => self.with_a_wrong_version_or_clock().await,
            29..=34 => self.open_and_press().await,
            35..=36 => self.barter().await,
            37..=38 => self.go_out().await,
            _ => self.act().await,
        }
        if self.dice.chance(70) {
            self.game.deliver_boards().await;
        }
        self.game.pass(Duration::ZERO).await;
    }

    /// The host goes back a version for a moment, or puts the clock back.
    async fn with_a_wrong_version_or_clock(&mut self) {
        if self.dice.chance(50) {
            self.game.restart_with_clock_back(Duration::from_hours(1)).await;
        } else {
            for step in [1, -1] {
                self.game.sql(&format!("UPDATE battles SET format = format + {step}")).await;
                self.game.restart(Duration::ZERO).await;
                self.game.pass(BEAT).await;
            }
        }
        self.game.app.tidy().await.unwrap();
    }

    async fn with_failing_writes(&mut self) {
        let (table, verb) =
            (self.pick(&TABLES).unwrap(), self.pick(&["INSERT", "UPDATE", "DELETE"]).unwrap());
        let fail = format!(
            "CREATE TRIGGER fault AFTER {verb} ON {table} BEGIN SELECT RAISE(FAIL, 'disk'); END"
        );
        self.game.sql(&fail).await;
        for _ in 0..3 {
            self.act().await;
            self.game.pass(BEAT).await;
        }
        self.game.sql("DROP TRIGGER fault").await;
    }

    async fn meddle(&mut self) {
        let moderator = Caller { manages_server: true, ..member(99, "Meg") };
        let name = NAMES[self.anyone()];
        let battle = self.game.number("SELECT coalesce(max(id), 0) FROM battles").await;
        for line in self.pick(MEDDLING).unwrap() {
            let line = line.replace('@', name).replace('#', &battle.to_string());
            let answer = self.game.type_in(&moderator, &line).await;
            self.meddlings += u32::from(answer.tone != Tone::Refusal);
            if answer.has("[Join]") {
                for who in 0..self.dice.roll(2..=NAMES.len() as u32) as usize {
                    self.game.press(&self.players[who], &answer, "Join").await;
                }
            }
        }
    }

    /// A member opens **More** or their panel and goes on from there, which chance seldom does.
    async fn open_and_press(&mut self) {
        let (labels, is_party): (&[&str], _) = match self.dice.chance(75) {
            true => (&["Choose ahead", "My picks", ""], true),
            false => (&["More", "Flee", "Leave", "Yes"], false),
        };
        let mut live = self.game.frames();
        live.retain(|it| matches!(&it.flow, Flow::Waiting(users) if !users.is_empty()));
        live.retain(|it| !is_party || it.card.to_string().contains("[Choose ahead]"));
        let Some(frame) = self.pick(&live) else { return self.gather().await };
        let Some(who) = self.awaited(&frame) else { return };
        let caller = Caller { channel: frame.channel, ..self.players[who].clone() };
        let mut card = frame.card;
        for label in labels {
            let found = card.presses().find(|(_, it, _)| it.to_string().starts_with(label));
            let Some(press) = found.map(|(.., press)| press.clone()) else { continue };
            let act = Act { who, caller: caller.clone(), input: Input::Press(press) };
            card = self.perform(vec![act]).await.remove(0);
        }
    }

    /// Two players set about a party, whatever else they are doing.
    async fn gather(&mut self) {
        let (first, second) = (self.anyone(), self.anyone());
        for (who, line) in [(first, "start party"), (second, "start party"), (first, "start")] {
            let caller = self.players[who].clone();
            self.perform(vec![Act { who, caller, input: Input::Line(line.into()) }]).await;
        }
    }

    /// One act, or several at the same moment, which share a commit.
    async fn act(&mut self) {
        let count = if self.dice.chance(15) { NAMES.len() } else { 1 };
        let acts: Vec<Act> = (0..count).flat_map(|_| self.choose()).collect();
        self.perform(acts).await;
    }

    /// Whether one of the acts is its player's first of the day, or since an errand fell due.
    async fn looks_for_news(&self, acts: &[Act]) -> bool {
        let users = Vec::from_iter(acts.iter().map(|act| act.caller.account.id.0.to_string()));
        let (users, now) = (users.join(", "), self.game.app.runtime.now());
        let due = format!(
            "SELECT count(*) FROM players
             WHERE user_id IN ({users}) AND (seen_on <> {} OR errand_due_at <= {})",
            now.day(),
            now.0
        );
        self.game.number(&due).await > 0
    }

    /// Returns each act's answer.
    async fn perform(&mut self, acts: Vec<Act>) -> Vec<Card> {
        let (before, looks_for_news) = (self.game.dump().await, self.looks_for_news(&acts).await);
        let answers = join_all(acts.iter().map(|act| act.perform(&self.game))).await;
        // Looking for a player's news, and giving it, is a change of its own.
        let is_question = |it: &Shown| it.tone == Tone::Warning && it.frame.is_none();
        let is_refusal = |it: &Shown| it.tone == Tone::Refusal;
        let is_idle = |it: &Shown| (is_refusal(it) || is_question(it)) && it.notices.is_empty();
        if !looks_for_news && answers.iter().all(is_idle) {
            self.refusals += u32::from(answers.iter().all(is_refusal));
            assert_eq!(
                self.game.dump().await,
                before,
                "a refusal or a question changed something:\n{}",
                answers[0].card
            );
        }
        let cards = answers.iter().map(|answer| answer.card.clone()).collect();
        for (act, answer) in acts.iter().zip(answers) {
            let says_yes =
                matches!(act.input, Input::Press(Press::Adventure(adventure::Press::Quit(..))));
            self.quits += u32::from(says_yes && answer.tone == Tone::Info);
            self.aims += u32::from(answer.has("Choose a target"));
            self.plans += u32::from(answer.has("On your turn:"));
            self.note(act.who, answer);
        }
        cards
    }

    /// A line, a press, or the same press twice.
    fn choose(&mut self) -> Vec<Act> {
        if let Some((who, caller, press)) = self.choose_press() {
            let act = |_| Act { who, caller: caller.clone(), input: Input::Press(press.clone()) };
            return (0..=u8::from(self.dice.chance(10))).map(act).collect();
        }
        let who = self.anyone();
        let loads = who == LOADER && self.dice.chance(20);
        let line = if loads { "load" } else { self.pick(LINES).unwrap() };
        let input = Input::Line(line.replace('@', NAMES[self.anyone()]));
        let channel = ChannelId(self.dice.roll(1..=9).div_ceil(8).into());
        vec![Act { who, caller: Caller { channel, ..self.players[who].clone() }, input }]
    }

    /// Mostly a control of a live board by whom it awaits; sometimes anyone's, or an old one.
    fn choose_press(&mut self) -> Option<(usize, Caller, Press)> {
        let live: Vec<Frame> = self
            .game
            .frames()
            .into_iter()
            .filter(|it| matches!(it.flow, Flow::Waiting(_)))
            .collect();
        let mut who = self.anyone();
        let (card, channel) = match self.dice.roll(1..=100) {
            1..=50 => {
                let frame = self.pick(&live)?;
                who = self.awaited(&frame).filter(|_| self.dice.chance(90)).unwrap_or(who);
                (frame.card, frame.channel)
            }
            51..=58 => {
                self.dice.pick(&self.old_boards).map(|frame| (frame.card.clone(), frame.channel))?
            }
            59..=72 => (self.dice.pick(&self.cards[who])?.clone(), ChannelId(1)),
            _ => return None,
        };
        // The audit reads everybody's news, in English.
        let spoils_audit = |press: &Press| {
            matches!(press, Press::Player(player::Press::Language(_)) | Press::Privacy(_))
        };
        let presses: Vec<_> = card
            .presses()
            .map(|(_, _, press)| press.clone())
            .filter(|it| !spoils_audit(it))
            .collect();
        // The first controls play on, and the last give up.
        let press =
            if self.dice.chance(50) { presses.first().cloned() } else { self.pick(&presses) }?;
        Some((who, Caller { channel, ..self.players[who].clone() }, press))
    }

    fn awaited(&mut self, frame: &Frame) -> Option<usize> {
        let Flow::Waiting(users) = &frame.flow else { return None };
        let user = self.pick(users)?;
        self.players.iter().position(|player| player.account.id == user)
    }

    fn note(&mut self, who: usize, Shown { card, frame, .. }: Shown) {
        let text = card.to_string();
        let told = |pattern| {
            let amounts = Regex::new(pattern).unwrap();
            amounts.captures_iter(&text).map(|it| it[1].parse::<i64>().unwrap()).sum::<i64>()
        };
        if text.contains(" coins") {
            let change = told(r"Here are today's (\d+)") + told(r"brought \d+ bond and (\d+)")
                - told(r"You bought .* for (\d+)");
            *self.told_coins.entry(NAMES[who].to_owned()).or_default() += change;
        }
        match frame {
            Some(frame) => remember(&mut self.old_boards, frame, 30),
            None if card.rows.is_empty() => {}
            None => remember(&mut self.cards[who], card, 3),
        }
    }
}

fn remember<T>(latest: &mut Vec<T>, thing: T, most: usize) {
    latest.push(thing);
    latest.drain(..latest.len().saturating_sub(most));
}

async fn weather(seed: u64, steps: u32) {
    println!("seed {seed}");
    let mut storm = Storm::new(seed).await;
    for _ in 0..steps {
        storm.step().await;
    }
    storm.calm().await;
    storm.audit().await;
    let fights = storm.game.number("SELECT count(*) FROM fights").await;
    let together = storm
        .game
        .number(
            "SELECT (SELECT count(*) FROM creatures WHERE traded) * (SELECT count(*) FROM raids)",
        )
        .await;
    assert!(together > 0, "nobody traded, or nobody raided");
    let Storm { refusals, meddlings, aims, quits, plans, .. } = storm;
    assert!(
        refusals > steps / 20
            && [meddlings, aims, quits, plans].iter().all(|&it| it > 0)
            && fights > 0,
        "too mild a storm: {refusals} refusals, {meddlings} meddlings, {aims} aims, {quits} quits, {plans} plans, {fights} fights",
    );
}

#[tokio::test(start_paused = true)]
async fn after_a_short_storm_every_battle_ends_and_the_books_balance() {
    weather(1, 600).await;
}

#[tokio::test(start_paused = true)]
async fn after_one_on_a_second_seed_too() {
    weather(2, 600).await;
}

#[tokio::test(start_paused = true)]
async fn after_one_on_a_third_seed_too() {
    weather(3, 600).await;
}

#[tokio::test(start_paused = true)]
#[ignore = "takes minutes; STORM_SEEDS=7,8,9 chooses the seeds"]
async fn after_long_storms_too() {
    let seeds = std::env::var("STORM_SEEDS").unwrap_or("4,5,6,7,8,9".into());
    for seed in seeds.split(',') {
        weather(seed.trim().parse().unwrap(), 3000).await;
    }
}
