//! A seeded storm through the real app and SQLite, and then calm.
//!
//! Players type and press at random, twice at once, out of turn and on each other's boards, while
//! clocks lapse, writes fail and the app restarts. A refusal must change nothing, and afterwards
//! every battle must end and the books must balance. A failure prints its seed.

use std::collections::BTreeMap;
use std::time::Duration;

use regex::Regex;

use super::BEAT;
use super::harness::{Game, Shown, member};
use crate::api::{BoardId, Caller, Card, ChannelId, Flow, Frame, Press, Receipt, Tone};
use crate::content::{Entry, Leader};
use crate::rules::Dice;
use crate::rules::rating::record::Kind;

const NAMES: [&str; 8] = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];
/// A load moves EXP on purpose, so only this player loads, and their EXP is not audited.
const LOADER: usize = 0;

/// `@` stands for another player.
const LINES: &[&str] = &[
    "start",
    "start",
    "start party",
    "start party",
    "start solo",
    "attack",
    "attack",
    "attack 2",
    "attack nobody",
    "cure",
    "cure @",
    "spark",
    "meteor",
    "potion",
    "tame",
    "guard",
    "flee",
    "save",
    "save 9",
    "daily",
    "shop",
    "shop snare",
    "shop dagger",
    "shop potion -1",
    "duel solo",
    "duel team",
    "battle",
    "battle @",
    "battle @",
    "battle difficulty:easy",
    "league",
    "history",
    "creature list",
    "creature add dusk owl",
    "creature create Rex hp:501",
    "creature create Rex",
    "creature delete Rex",
    "creature edit ember fox ready:no",
    "creature edit ember fox ready:yes",
    "team show",
    "team add Rex",
    "team remove Rex",
    "ranking",
    "profile @",
];
const TABLES: [&str; 7] =
    ["battles", "players", "items", "seats", "corners", "creatures", "habits"];
const WAITS: [u64; 12] = [1, 1, 1, 1, 1, 1, 2, 31, 61, 95, 601, 86_400];

struct Storm {
    game: Game,
    dice: Dice,
    players: Vec<Caller>,
    /// Each player's latest private cards.
    cards: Vec<Vec<Card>>,
    /// Boards as they once were, for stale presses.
    old_boards: Vec<Frame>,
    /// What the daily reward and the shop told each player that they gained or paid.
    told_coins: BTreeMap<String, i64>,
    refusals: u32,
}

impl Storm {
    async fn new(seed: u64) -> Self {
        let game = Game::seeded(seed).await;
        let players: Vec<Caller> = (1..).zip(NAMES).map(|(id, name)| member(id, name)).collect();
        for player in &players {
            game.type_in(player, "bag").await;
        }
        game.sql(
            "CREATE TABLE quests_done (player_id, reward);
             CREATE TRIGGER quest_done AFTER UPDATE OF done ON quests WHEN new.done = new.goal
             BEGIN INSERT INTO quests_done VALUES (new.player_id, new.reward); END",
        )
        .await;
        let cards = vec![Vec::new(); players.len()];
        let (old_boards, told_coins) = Default::default();
        Self { game, dice: Dice::seeded(seed), players, cards, old_boards, told_coins, refusals: 0 }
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
            }
            _ => self.act().await,
        }
        if self.dice.chance(70) {
            self.deliver().await;
        }
        self.game.pass(Duration::ZERO).await;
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

    /// Reports the boards that wait for it as shown, which starts their clocks.
    async fn deliver(&self) {
        for frame in self.game.frames().into_iter().filter(|frame| frame.wants_receipt) {
            if let BoardId::Battle(battle) = frame.board {
                self.game
                    .app
                    .delivered(Receipt { battle, revision: frame.revision, bookmark: None })
                    .await;
            }
        }
    }

    async fn act(&mut self) {
        let before = self.game.dump().await;
        let (who, answers) = match self.choose_press() {
            Some((who, caller, press)) if self.dice.chance(10) => {
                let twice = tokio::join!(
                    self.game.send(&caller, press.clone()),
                    self.game.send(&caller, press)
                );
                (who, vec![twice.0, twice.1])
            }
            Some((who, caller, press)) => (who, vec![self.game.send(&caller, press).await]),
            None => {
                let who = self.anyone();
                let line = if who == LOADER && self.dice.chance(20) {
                    "load"
                } else {
                    self.pick(LINES).unwrap()
                };
                let line = line.replace('@', NAMES[self.anyone()]);
                let channel = ChannelId(self.dice.roll(1..=9).div_ceil(8).into());
                (
                    who,
                    vec![
                        self.game
                            .type_in(&Caller { channel, ..self.players[who].clone() }, &line)
                            .await,
                    ],
                )
            }
        };
        // Giving a player their news is a change of its own.
        if answers.iter().all(|it| it.tone == Tone::Refusal && it.notices.is_empty()) {
            self.refusals += 1;
            assert_eq!(
                self.game.dump().await,
                before,
                "a refusal changed something:\n{}",
                answers[0].card
            );
        }
        answers.into_iter().for_each(|answer| self.note(who, answer));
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
        let presses: Vec<_> = card.presses().map(|(_, _, press)| press.clone()).collect();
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
            Regex::new(pattern).unwrap().captures(&text).map_or(0, |it| it[1].parse().unwrap())
        };
        if text.contains(" coins") {
            let change: i64 = told(r"Here are today's (\d+)") - told(r"You bought .* for (\d+)");
            *self.told_coins.entry(NAMES[who].to_owned()).or_default() += change;
        }
        match frame {
            Some(frame) => remember(&mut self.old_boards, frame, 30),
            None if card.rows.is_empty() => {}
            None => remember(&mut self.cards[who], card, 3),
        }
    }

    /// Plays every fight to its end, with no faults and nobody giving up.
    async fn calm(&mut self) {
        self.game.pass(Duration::from_secs(600)).await;
        for _ in 0..3000 {
            let mut frames = self.game.frames();
            frames.retain(|it| {
                matches!(&it.flow, Flow::Waiting(users) if !users.is_empty())
                    || it.flow == Flow::Running
            });
            frames.retain(|it| matches!(it.board, BoardId::Battle(_)));
            if frames.is_empty() {
                return;
            }
            for frame in frames {
                self.play_on(frame).await;
            }
            self.game.pass(BEAT).await;
        }
        panic!(
            "some battles never ended: {:#?}",
            self.game.frames().last().map(|it| it.card.to_string())
        );
    }

    async fn play_on(&mut self, frame: Frame) {
        let Some(who) = self.awaited(&frame) else { return };
        let caller = Caller { channel: frame.channel, ..self.players[who].clone() };
        let answer = self.game.press(&caller, &frame.card, "").await;
        if answer.has("[Leave the party]") {
            self.game.press(&caller, &answer, "Leave the party").await;
        }
    }

    async fn audit(&self) {
        let game = &self.game;
        assert_eq!(
            game.number("SELECT count(*) FROM battles WHERE kind NOT IN ('solo', 'party')").await,
            0
        );
        assert_eq!(game.number("SELECT count(*) FROM pragma_foreign_key_check").await, 0);
        let surplus = "SELECT (SELECT sum(duel_wins + trainer_wins - duel_losses - trainer_losses) FROM players)
                + (SELECT coalesce(sum(iif(winner = side, 1, -1)), 0) FROM corners JOIN fights ON id = fight_id
                   WHERE player_id IS NULL AND winner IS NOT NULL)";
        assert_eq!(game.number(surplus).await, 0, "wins and losses differ");
        assert_eq!(game.number("SELECT sum(trainer_rating - 1000) FROM players").await, 0);
        assert_eq!(game.number("SELECT coalesce(sum(change), 0) FROM corners").await, 0);

        let news = game.news().join("\n");
        for (index, caller) in self.players.iter().enumerate() {
            let (player, name) = (game.player(caller).await, NAMES[index]);
            let earned = |what| {
                let pattern = Regex::new(&format!(r"{name} earned (\d+) {what}")).unwrap();
                pattern.captures_iter(&news).map(|it| it[1].parse::<i64>().unwrap()).sum::<i64>()
            };
            let coins = earned("coins")
                + self.told_coins.get(name).unwrap_or(&0)
                + self.prizes(player.id.0).await;
            assert_eq!(player.coins as i64, coins, "{name}'s coins");
            assert!(index == LOADER || player.exp as i64 == earned("EXP"), "{name}'s EXP");
        }
    }

    /// The coins that a player's quests, rated wins and badges are worth.
    async fn prizes(&self, player: u64) -> i64 {
        let mut terms = vec![format!(
            "(SELECT coalesce(sum(reward), 0) FROM quests_done WHERE player_id = {player})"
        )];
        terms.extend(Kind::ALL.iter().map(|kind| {
            format!(
                "{} * (SELECT count(*) FROM corners JOIN fights ON id = fight_id
                       WHERE player_id = {player} AND winner = side AND stakes = 'rated' AND kind = '{}')",
                kind.prize(),
                kind.word()
            )
        }));
        terms.extend(Leader::table().iter().map(|leader| {
            let (coins, key) = (leader.coins, leader.key());
            format!("{coins} * (SELECT count(*) FROM badges WHERE player_id = {player} AND leader = '{key}')")
        }));
        self.game.number(&format!("SELECT {}", terms.join(" + "))).await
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
    assert!(
        storm.refusals > steps / 20 && fights > 0,
        "too mild a storm: {} refusals, {fights} fights",
        storm.refusals
    );
}

#[tokio::test(start_paused = true)]
async fn after_a_short_storm_every_battle_ends_and_the_books_balance() {
    weather(1, 600).await;
}

#[tokio::test(start_paused = true)]
#[ignore = "takes minutes; STORM_SEEDS=7,8,9 chooses the seeds"]
async fn after_long_storms_too() {
    let seeds = std::env::var("STORM_SEEDS").unwrap_or("2,3,4,5,6,7,8,9".into());
    for seed in seeds.split(',') {
        weather(seed.trim().parse().unwrap(), 3000).await;
    }
}
