//! The computer's choices. It is given the open field and dice of its own, and thinks outside any
//! change, so that it holds up nobody.

use super::state::Battle;
use crate::app::runtime::Runtime;
use crate::content::Difficulty;
use crate::rules::trainer::computer;
use crate::session::trainer::COMPUTER;
use crate::store::{self, in_server};

/// The choice is dropped if the battle moves on while the computer thinks.
pub async fn play(runtime: &Runtime, asked: Battle, difficulty: Difficulty) -> store::Result<()> {
    let (field, mut dice) = (*asked.session.battle().field(), runtime.dice());
    let think = move || computer::choose(difficulty, &field, COMPUTER, &mut dice);
    let choice = match tokio::task::spawn_blocking(think).await {
        Ok(choice) => choice.ok_or(store::Error::Inconsistent("the computer has no choice"))?,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        Err(_shutting_down) => return Ok(()),
    };

    let mut change = runtime.sessions.change().await?;
    if let Some(row) = in_server(&mut change, asked.header.server).battle(asked.header.id).await?
        && let mut battle = Battle::read(&mut change, row).await?
        && battle.session.battle().prompt() == asked.session.battle().prompt()
    {
        let entries = battle.session.choose(COMPUTER, choice, battle.next_board(change.now));
        let entries = entries.or(Err(store::Error::Inconsistent("the computer broke a rule")))?;
        let board = battle.save(&mut change, battle.news(&entries)).await?;
        change.publish(board);
    }
    // Commit even so: the change that made this alarm stale may share our commit, and if that fails
    // the alarm must be retried.
    change.commit().await
}
