//! Cups of every size in each format, with no-shows, bans, erasures and restarts at any point.

use crate::api::{BattleId, BoardId};
use std::collections::BTreeSet;

use super::*;
use crate::api::{Flow, Tone};
use crate::rules::Dice;
use crate::rules::cup::SIZE;

struct Sweep {
    game: Game,
    dice: Dice,
    size: u64,
    /// Every kind of thing that has happened.
    seen: BTreeSet<&'static str>,
}

impl Sweep {
    /// One time in `odds`, something befalls the cup.
    async fn meddle(&mut self, odds: u32) {
        if self.dice.roll(1..=odds) > 1 {
            return;
        }
        let victim = player(self.dice.roll(1..=self.size as u32).into());
        let game = &mut self.game;
        let what = match self.dice.roll(1..=10) {
            1..=3 => {
                game.restart(minutes(self.dice.roll(0..=20).into())).await;
                "restart"
            }
            4..=6 => {
                game.type_in(&meg(), &format!("admin player ban #{}", victim.account.id.0)).await;
                "ban"
            }
            7..=9 => {
                let question = game.type_in(&victim, "data delete").await;
                if question.tone == Tone::Warning {
                    game.press(&victim, &question, "Delete").await;
                }
                "erasure"
            }
            _ => {
                let newest = game
                    .number("SELECT coalesce(max(id), 0) FROM battles WHERE ending IS NULL")
                    .await;
                game.type_in(&meg(), &format!("admin battle end {newest}")).await;
                "void"
            }
        };
        self.seen.insert(what);
        self.game.pass(Duration::ZERO).await;
    }

    /// Some of those who are awaited come. Most of their battles are given up, and the rest left.
    async fn attend(&mut self, board: &Shown) {
        let Flow::Waiting(awaited) = board.flow() else { return };
        for pair in awaited.chunks(2) {
            let coming = *self.dice.pick(&[0, 0, 1, 2]).unwrap();
            for user in pair.iter().take(coming) {
                let shown = self.game.press(&player(user.0), board, "Play").await;
                self.meddle(12).await;
                if shown.call.is_some() && self.dice.chance(90) {
                    let question = self.game.press(&player(user.0), &shown, "Flee").await;
                    if question.tone == Tone::Warning {
                        self.game.press(&player(user.0), &question, "Surrender").await;
                        self.seen.insert("battle");
                    }
                }
            }
        }
    }

    async fn play(&mut self, format: &str) {
        // Whoever is paid and then erased takes their ledger along, so payments are counted apart.
        self.game
            .sql("DELETE FROM payments; DELETE FROM bans; UPDATE players SET banned = 0")
            .await;
        let cup = gathered(&self.game, format, self.size).await;
        cup.assert_has(&format!("Entered: {} ", self.size));
        for _ in 0..200 {
            self.meddle(3).await;
            let board = self.game.board(&cup);
            if *board.flow() == Flow::Ended {
                return self.audit(&board).await;
            }
            self.attend(&board).await;
            self.game.deliver_boards().await;
            self.game.pass(minutes(10)).await;
        }
        panic!("a cup of {} never ended:\n{}", self.size, self.game.board(&cup).card);
    }

    async fn audit(&mut self, last: &Shown) {
        let id = last.frame.as_ref().map(|frame| frame.board);
        let Some(BoardId::Battle(BattleId(id))) = id else { panic!("not a cup's board") };
        let is_won =
            self.game.number(&format!("SELECT count(*) FROM cups WHERE id = {id}")).await == 1;
        // A last board that has just been sent loses its names if one of its players then goes.
        let says = if is_won { " wins Winter!" } else { "called off" };
        assert!(last.has(says) || (is_won && last.has("is over")), "{}", last.card);
        self.seen.insert(if is_won { "won" } else { "called off" });
        self.game.restart(minutes(1)).await;
        self.game.pass(minutes(30)).await;
        let payments = self.game.number("SELECT count(*) FROM payments WHERE coins = 100").await;
        assert_eq!(payments, i64::from(is_won), "a cup of {}", self.size);
        assert_eq!(self.game.number("SELECT count(*) FROM payments").await, payments);
        let odd = "SELECT count(*) FROM cups WHERE result IS NULL
            OR (SELECT count(*) FROM cup_entrants WHERE cup_id = cups.id AND won) > 1";
        assert_eq!(self.game.number(odd).await, 0);
        self.game.sql("DELETE FROM battles").await;
    }
}

async fn sweep(format: &str, seed: u64) -> BTreeSet<&'static str> {
    let game = Game::seeded(seed).await;
    game.sql(
        "CREATE TABLE payments (coins);
         CREATE TRIGGER paid AFTER INSERT ON ledger WHEN new.reason = 'cup'
         BEGIN INSERT INTO payments VALUES (new.amount); END;
         CREATE TRIGGER paid_more AFTER UPDATE ON ledger WHEN new.reason = 'cup'
         BEGIN INSERT INTO payments VALUES (new.amount - old.amount); END",
    )
    .await;
    let mut sweep = Sweep { game, dice: Dice::seeded(seed), size: 0, seen: BTreeSet::new() };
    for size in SIZE {
        sweep.size = size as u64;
        sweep.play(format).await;
    }
    let missing = ["restart", "ban", "erasure", "won"].map(|it| !sweep.seen.contains(it));
    assert_eq!(missing, [false; 4], "too mild: {:?}", sweep.seen);
    sweep.seen
}

#[tokio::test(start_paused = true)]
async fn every_arena_cup_ends_with_one_winner_or_is_called_off_and_pays_once() {
    assert!(sweep("arena", 1).await.contains("called off"));
}

#[tokio::test(start_paused = true)]
async fn so_does_every_draft_cup() {
    assert!(sweep("draft", 2).await.contains("battle"));
}

#[tokio::test(start_paused = true)]
async fn so_does_every_cup_of_random_teams() {
    assert!(sweep("random", 3).await.contains("battle"));
}

#[tokio::test(start_paused = true)]
async fn so_does_every_cup_of_own_teams() {
    assert!(sweep("own", 4).await.contains("battle"));
}
