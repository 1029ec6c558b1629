//! After the storm: every battle is played to its end, and the books are checked.

use std::time::Duration;

use regex::Regex;

use super::{LOADER, NAMES, Storm};
use crate::api::{BoardId, Caller, Flow, Frame};
use crate::app::BEAT;
use crate::content::{Entry, Leader};
use crate::rules::rating::record::Kind;

impl Storm {
    /// Plays every fight to its end, with no faults and nobody giving up.
    pub(super) async fn calm(&mut self) {
        // Long enough for a trade to lapse.
        self.game.pass(Duration::from_mins(15)).await;
        // A failed write may have lost the note that a last board was shown, which upkeep mends.
        self.game.app.show_endings_older_than(Duration::ZERO).await.unwrap();
        for _ in 0..3000 {
            let mut frames = self.game.frames();
            frames.retain(|it| {
                matches!(&it.flow, Flow::Waiting(users) if !users.is_empty())
                    || it.flow == Flow::Running
            });
            // A party could go on for ever from one fork to the next.
            frames.retain(|it| !it.card.to_string().contains("[Next round]"));
            frames.retain(|it| matches!(it.board, BoardId::Battle(_)));
            if frames.is_empty() {
                if self.game.number("SELECT count(*) FROM cups WHERE result IS NULL").await == 0 {
                    return;
                }
                self.game.pass(Duration::from_secs(600)).await;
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
        let mut answer = self.game.press(&caller, &frame.card, "").await;
        for way_out in ["Leave the party", "Yes, leave"] {
            if answer.has(&format!("[{way_out}]")) {
                answer = self.game.press(&caller, &answer, way_out).await;
            }
        }
    }

    pub(super) async fn audit(&self) {
        let game = &self.game;
        let unended = "SELECT count(*) FROM battles WHERE kind NOT IN ('solo', 'party', 'trail')";
        let dump = game.dump().await;
        let battles = Vec::from_iter(dump.lines().filter(|row| row.starts_with("battles: ")));
        assert_eq!(game.number(unended).await, 0, "{battles:#?}");
        assert_ne!(game.number("SELECT count(*) FROM trails").await, 0, "nobody tried a trail");
        assert_eq!(game.number("SELECT count(*) FROM pragma_foreign_key_check").await, 0);
        let surplus = "SELECT (SELECT sum(duel_wins + trainer_wins - duel_losses - trainer_losses) FROM players)
                + (SELECT coalesce(sum(iif(winner = side, 1, -1)), 0) FROM corners JOIN fights ON id = fight_id
                   WHERE (player_id IS NULL OR (stakes = 'double' AND side = 'away')) AND winner IS NOT NULL)";
        assert_eq!(game.number(surplus).await, 0, "wins and losses differ");
        assert_eq!(game.number("SELECT sum(season_wins - season_losses) FROM players").await, 0);
        assert_eq!(game.number("SELECT sum(trainer_rating - 1000) FROM players").await, 0);
        assert_eq!(game.number("SELECT coalesce(sum(change), 0) FROM corners").await, 0);
        let unexplained = "SELECT count(*) FROM players
             WHERE coins <> (SELECT coalesce(sum(amount), 0) FROM ledger WHERE player_id = id)";
        assert_eq!(game.number(unexplained).await, 0, "the ledger does not add up");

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

    /// The coins that a player's quests, goals, cups, raids, rated wins and badges are worth.
    async fn prizes(&self, player: u64) -> i64 {
        let mut terms = vec![
            format!(
                "(SELECT coalesce(sum(reward), 0) FROM quests_done WHERE player_id = {player})"
            ),
            format!("(SELECT coalesce(sum(reward), 0) FROM goals WHERE player_id = {player})"),
            format!(
                "(SELECT coalesce(sum(amount), 0) FROM ledger WHERE player_id = {player} AND reason = 'raid')"
            ),
            format!("(SELECT 40 * count(*) FROM cup_entrants WHERE player_id = {player} AND won)"),
        ];
        terms.extend(Kind::ALL.iter().map(|kind| {
            format!(
                "{} * (SELECT count(*) FROM corners JOIN fights ON id = fight_id
                       WHERE player_id = {player} AND winner = side AND stakes = 'rated' AND NOT cut_short AND kind = '{}')",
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
