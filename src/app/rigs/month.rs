//! A month of one server on paused time, with people who come and go, restarts, a day of downtime and
//! a channel that is deleted. A failure prints its seed.

use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::join_all;

use super::harness::{Game, Shown, member};
use crate::api::community::Event;
use crate::api::{Caller, Card, ChannelId, Closed, Flow, Post, Press, ServerId, Timestamp};
use crate::app::features::adventure::tests::attack_on;
use crate::app::features::outings::tests::DAY;
use crate::content::Entry;
use crate::content::adventure::Titan;
use crate::rules::Dice;

const NAMES: [&str; 4] = ["Ada", "Bo", "Cy", "Di"];
const DAYS: u32 = 31;
const DOWN_ON: u32 = 9;
const CHANNEL_DELETED_ON: u32 = 15;
/// Nobody plays on these days.
const HOLIDAY: std::ops::Range<u32> = 21..27;

/// Triggers keep books of their own, which the game knows nothing of.
const BOOKS: &str = "
    CREATE TABLE took_part (player_id, week, UNIQUE (player_id, week));
    CREATE TRIGGER took_part AFTER INSERT ON raiders BEGIN INSERT INTO took_part VALUES (new.player_id, new.week); END;
    CREATE TABLE paid (player_id, amount);
    CREATE TRIGGER paid AFTER INSERT ON ledger WHEN new.reason = 'raid' BEGIN INSERT INTO paid VALUES (new.player_id, new.amount); END;
    CREATE TRIGGER paid_more AFTER UPDATE ON ledger WHEN new.reason = 'raid' BEGIN INSERT INTO paid VALUES (new.player_id, new.amount - old.amount); END;
    CREATE TABLE fallen (week UNIQUE);
    CREATE TRIGGER fallen AFTER UPDATE ON raids WHEN new.raid ->> 'hp' = 0 BEGIN INSERT INTO fallen VALUES (new.week); END;
    CREATE TABLE born (id, player_id, species);
    CREATE TRIGGER born AFTER INSERT ON creatures BEGIN INSERT INTO born VALUES (new.id, new.player_id, new.species); END;
    CREATE TABLE erased (id);
    CREATE TRIGGER erased BEFORE DELETE ON players BEGIN INSERT INTO erased SELECT id FROM creatures WHERE player_id = old.id; END;";

struct Month {
    game: Game,
    dice: Dice,
    seed: u64,
    members: Vec<Caller>,
    moderator: Caller,
    /// How many posts have been looked at.
    seen: usize,
    deleted: Option<ChannelId>,
    /// The tames that members were told of.
    tamed: i64,
    trades: u32,
}

impl Month {
    async fn new(seed: u64) -> Self {
        let (game, moderator) =
            (Game::seeded(seed).await, Caller { manages_server: true, ..member(99, "Meg") });
        game.sql(BOOKS).await;
        for line in
            ["admin settings channel:5 monthly_seasons:yes", "admin species add Gloop fire forest"]
        {
            game.type_in(&moderator, line).await;
        }
        let members = (1..).zip(NAMES).map(|(id, name)| member(id, name)).collect();
        Self {
            game,
            dice: Dice::seeded(seed),
            seed,
            members,
            moderator,
            seen: 0,
            deleted: None,
            tamed: 0,
            trades: 0,
        }
    }

    async fn day(&mut self, day: u32) {
        match day {
            DOWN_ON => {
                let before = self.game.posts().len();
                self.game.restart(DAY).await;
                self.game.app.do_jobs().await.unwrap();
                return assert_eq!(
                    self.game.posts().len(),
                    before,
                    "a backlog, with seed {}",
                    self.seed
                );
            }
            CHANNEL_DELETED_ON => self.deleted = Some(ChannelId(5)),
            _ if day == CHANNEL_DELETED_ON + 3 => {
                let answer = self.game.type_in(&self.moderator, "admin settings channel:6").await;
                assert!(
                    answer.notices.iter().any(|it| it.to_string().contains("no such channel")),
                    "seed {}",
                    self.seed
                );
            }
            _ => {}
        }
        let is_holiday = HOLIDAY.contains(&day);
        let present = Vec::from_iter(
            self.members.clone().into_iter().filter(|_| !is_holiday && self.dice.chance(70)),
        );
        let mut minutes = 0;
        while minutes < 24 * 60 {
            // They come in the first three hours, which are looked at closely.
            let step = if minutes < 240 { 10 } else { 120 };
            if minutes < 180 && minutes % 60 == 0 {
                let now = Vec::from_iter(
                    present.iter().filter(|it| it.account.id.0 % 3 == minutes / 60).cloned(),
                );
                self.raid(&now).await;
            }
            if minutes == 180 && present.len() >= 2 {
                self.trade(&present[0], &present[1]).await;
            }
            self.game.pass(Duration::from_mins(step)).await;
            self.game.app.do_jobs().await.unwrap();
            self.read_channel(&present).await;
            minutes += step;
        }
        if !is_holiday {
            self.come_and_go().await;
        }
    }

    async fn come_and_go(&mut self) {
        let who = self.dice.pick(&self.members).unwrap().clone();
        match self.dice.roll(1..=10) {
            1 => self.erase(&who).await,
            2 => drop(
                self.game
                    .type_in(
                        &self.moderator,
                        &format!("admin player ban {} length:day", who.account.name),
                    )
                    .await,
            ),
            3 | 4 => self.game.restart(Duration::ZERO).await,
            _ => {}
        }
        self.game.app.tidy().await.unwrap();
    }

    async fn erase(&self, who: &Caller) {
        let question = self.game.type_in(who, "data delete").await;
        if let Some(erase) = control(&question, "Delete") {
            self.game.send(who, erase).await;
        }
    }

    /// Both attempts of each member, move for move at the same moment.
    async fn raid(&mut self, members: &[Caller]) {
        for _ in 0..2 {
            let boards =
                join_all(members.iter().map(|it| self.game.send(it, Event::Attempt))).await;
            self.fight(members.iter().zip(boards).collect(), attack_on).await;
        }
    }

    async fn fight(
        &mut self,
        mut fights: Vec<(&Caller, Shown)>,
        choose: fn(&Card) -> Option<Press>,
    ) {
        fights.retain(|(_, board)| board.frame.is_some());
        loop {
            let mut moves = Vec::new();
            for (hero, board) in &fights {
                let now = self.game.settle(board).await;
                moves.extend(
                    choose(&now).filter(|_| *now.flow() != Flow::Ended).map(|press| (*hero, press)),
                );
            }
            if moves.is_empty() {
                return;
            }
            let answers =
                join_all(moves.into_iter().map(|(hero, press)| self.game.send(hero, press))).await;
            self.tamed += answers.iter().filter(|it| it.has("You have tamed")).count() as i64;
        }
    }

    async fn read_channel(&mut self, present: &[Caller]) {
        let posts = self.game.posts().split_off(self.seen);
        self.seen += posts.len();
        for (_, Post { channel, card, .. }) in posts {
            if self.deleted == Some(channel) {
                self.game.app.note_closed(ServerId(1), channel, Closed::Gone).await.unwrap();
            } else if let Some(approach) = control(&card, "Try to tame") {
                let boards =
                    join_all(present.iter().take(2).map(|it| self.game.send(it, approach.clone())))
                        .await;
                self.fight(present.iter().zip(boards).collect(), |board| {
                    control(board, "Tame").or(attack_on(board))
                })
                .await;
            }
        }
    }

    /// With a restart or an erasure, now and then, between the two confirmations.
    async fn trade(&mut self, first: &Caller, second: &Caller) {
        let board = self.game.type_in(first, &format!("trade {}", second.account.name)).await;
        if board.frame.is_none() {
            return;
        }
        for who in [first, second] {
            let picker = self.game.press(who, &self.game.board(&board), "Choose").await;
            let offers = Vec::from_iter(
                picker
                    .presses()
                    .filter(|it| it.1.to_string().starts_with("Offer"))
                    .map(|it| it.2.clone()),
            );
            self.game.send(who, self.dice.pick(&offers).unwrap().clone()).await;
        }
        let Some(confirm) = control(&self.game.board(&board), "Confirm") else { return };
        self.game.send(first, confirm.clone()).await;
        match self.dice.roll(1..=12) {
            1 => self.erase(first).await,
            2 | 3 => self.game.restart(Duration::ZERO).await,
            _ => {}
        }
        let answers =
            join_all([second, second, first].map(|who| self.game.send(who, confirm.clone()))).await;
        self.trades += answers.iter().filter(|it| it.has("Traded")).count() as u32;
    }

    async fn audit(&self) {
        self.game.pass(8 * DAY).await;
        self.game.app.tidy().await.unwrap();
        for member in &self.members {
            self.game.type_in(member, "bag").await;
        }
        let young =
            Vec::from_iter(Titan::all().map(|it| format!("'{}'", it.young.as_str()))).join(", ");
        let each_player = |wrong: &str| format!("SELECT count(*) FROM players p WHERE {wrong}");
        let faults = [
            "SELECT count(*) FROM raiders WHERE NOT paid".to_owned(),
            each_player("(SELECT count(*) FROM paid WHERE player_id = p.id) <> (SELECT count(*) FROM took_part WHERE player_id = p.id)"),
            each_player(&format!(
                "(SELECT count(*) FROM born WHERE player_id = p.id AND species IN ({young}))
                 <> (SELECT count(*) FROM took_part JOIN fallen USING (week) WHERE player_id = p.id)"
            )),
            each_player("coins <> (SELECT total(amount) FROM ledger WHERE player_id = p.id)"),
            "SELECT count(*) FROM born WHERE (id IN (SELECT id FROM creatures)) = (id IN erased)".to_owned(),
            format!(
                "SELECT count(*) - 10 * (SELECT seq FROM sqlite_sequence WHERE name = 'players') - {}
                 FROM born WHERE coalesce(species, '') NOT IN ({young})",
                self.tamed
            ),
        ];
        for fault in faults {
            assert_eq!(self.game.number(&fault).await, 0, "with seed {}: {fault}", self.seed);
        }
        let (fallen, raids) = (
            self.game.number("SELECT count(*) FROM fallen").await,
            self.game.number("SELECT count(DISTINCT week) FROM took_part").await,
        );
        assert!(
            fallen > 0 && raids >= 4 && self.tamed > 0 && self.trades > 5,
            "too little happened: {fallen} of {raids}, {}, {}",
            self.tamed,
            self.trades
        );
    }

    fn audit_channel(&self, began: Timestamp) {
        let mut by_day = BTreeMap::<i64, u32>::new();
        let posts = self.game.posts();
        posts.iter().for_each(|(at, _)| *by_day.entry(at.day() - began.day()).or_default() += 1);
        let silent = i64::from(HOLIDAY.start) + 3..i64::from(HOLIDAY.end);
        assert!(
            by_day.values().all(|&it| it <= 6) && by_day.range(silent).count() == 0,
            "with seed {}: {by_day:?}",
            self.seed
        );
        let on_deleted = |(at, post): &&(Timestamp, Post)| {
            post.channel == ChannelId(5) && at.day() - began.day() > i64::from(CHANNEL_DELETED_ON)
        };
        assert!(posts.iter().filter(on_deleted).count() <= 1 && posts.len() > 30, "{by_day:?}");
    }
}

fn control(card: &Card, label: &str) -> Option<Press> {
    card.presses().find(|it| it.1.to_string().starts_with(label)).map(|it| it.2.clone())
}

async fn live_through(seed: u64) {
    let mut month = Month::new(seed).await;
    let began = month.game.app.runtime.now();
    for day in 0..DAYS {
        month.day(day).await;
    }
    month.audit_channel(began);
    month.audit().await;
}

#[tokio::test(start_paused = true)]
async fn a_month_pays_each_reward_once_loses_no_creature_and_keeps_to_its_messages() {
    live_through(1).await;
}

#[tokio::test(start_paused = true)]
#[ignore = "it takes minutes"]
async fn so_do_many() {
    for seed in 2..12 {
        live_through(seed).await;
    }
}
