//! Fighting a duel between two sides that have been chosen, and recording it.

use super::fights::recording::{Entrant, Finished};
use super::outcomes::{self, Origin};
use crate::api::{FightId, ServerId};
use crate::app::runtime::Change;
use crate::rules::creature::Fighter;
use crate::rules::rating::record::{Kind, Stakes};
use crate::rules::trainer::Format;
use crate::rules::{Dice, Side, Sides, arena};
use crate::session::fight_log::DuelLog;
use crate::store;

/// Returns the fight, and its winner unless it is drawn. The sides must be of one size.
pub async fn fight(
    change: &mut Change<'_>,
    server: ServerId,
    (kind, stakes): (Kind, Stakes),
    sides: Sides<(Entrant, Vec<Fighter>)>,
    dice: &mut Dice,
) -> store::Result<(FightId, Option<Side>)> {
    let line_ups = sides.as_ref().map(|(_, fighters)| fighters.clone());
    let duel = match (line_ups.home.as_slice(), line_ups.away.as_slice()) {
        (&[home], &[away]) => arena::solo(Sides::new(home, away), dice),
        (home, away) => arena::teams(Sides::new(home, away), dice)
            .map_err(|_| store::Error::Inconsistent("a team's size is not that of its line-up"))?,
    };
    let (entrants, winner) = (sides.map(|(entrant, _)| entrant), duel.verdict.winner);
    let (format, log) = (Format::Own, DuelLog { line_ups, duel });
    let fight = Finished { server, kind, stakes, entrants, winner, format, cut_short: false, log };
    Ok((outcomes::decide(change, Origin::Players, fight).await?.fight, winner))
}
