//! A trainer battle's timer: the clock between people, or the call for the computer to choose.

use super::computer;
use super::state::Battle;
use crate::app::runtime::{Change, Runtime};
use crate::app::shared::outcomes;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{Session, Tick};
use crate::store::{self, Row};
use crate::view::trainer::log;

pub async fn wake(
    runtime: &Runtime,
    mut change: Change<'_>,
    mut battle: Battle,
) -> store::Result<()> {
    if let Some(rival) = battle.session.thinking() {
        drop(change);
        return computer::play(runtime, battle, rival.difficulty()).await;
    }
    let (at, language) = (battle.next_board(change.now), battle.header.language);
    let board = if runtime.last_outage().is_some_and(|it| battle.session.was_running_at(it)) {
        battle.resume(&mut change).await?
    } else {
        match battle.session.tick(at, &mut runtime.dice()) {
            None => return Ok(()),
            Some(Tick::Played(entries)) => battle.save(&mut change, battle.news(&entries)).await?,
            Some(Tick::Resend) => battle.save(&mut change, Vec::new()).await?,
            Some(Tick::Void(why)) => outcomes::void(&mut change, &mut battle.header, why).await?,
            Some(Tick::Mention(reminder)) => {
                change
                    .ping(&battle.header, log::reminder(battle.ongoing(language).rivals, reminder));
                change.save(&mut battle.header, &mut battle.session).await?;
                return change.commit().await;
            }
        }
    };
    change.publish(board);
    change.commit().await
}

/// Starts the clock, if it waited for the board of this revision.
pub async fn start_clock(
    change: &mut Change<'_>,
    mut row: Row,
    revision: u64,
) -> store::Result<()> {
    let mut session: Session = row.read()?;
    if session.delivered(Moment { now: change.now, revision }) {
        change.save(&mut row.header, &mut session).await?;
    }
    Ok(())
}
