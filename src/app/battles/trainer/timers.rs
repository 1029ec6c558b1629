//! The timer of a battle or a draft: the clock between people, or the call for the computer to choose.

use super::computer;
use super::draft::Draft;
use super::state::Battle;
use crate::app::runtime::{Change, Runtime};
use crate::app::shared::outcomes;
use crate::rules::Sides;
use crate::session::Snapshot;
use crate::session::trainer::Tick;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{Lapse, Pace};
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
    let board = if runtime
        .last_outage(battle.header.server)
        .is_some_and(|it| battle.session.pace.was_running_at(it))
    {
        battle.resume(&mut change).await?
    } else {
        match battle.session.tick(at, &mut runtime.dice()) {
            None => return Ok(()),
            Some(Tick::Played(entries)) => battle.save(&mut change, battle.news(&entries)).await?,
            Some(Tick::Resend) => battle.save(&mut change, Vec::new()).await?,
            Some(Tick::Void(why)) => outcomes::void(&mut change, &mut battle.header, why).await?,
            Some(Tick::Mention(reminder)) => {
                let rivals = battle.ongoing(language).rivals;
                change.ping(
                    &battle.header,
                    log::reminder(
                        language,
                        Sides::from_fn(|side| rivals.persona(side)),
                        reminder,
                        "trainer-reminder",
                    ),
                );
                change.save(&mut battle.header, &mut battle.session).await?;
                return change.commit().await;
            }
        }
    };
    change.publish(board);
    change.commit().await
}

pub async fn wake_draft(
    runtime: &Runtime,
    change: &mut Change<'_>,
    mut draft: Draft,
) -> store::Result<()> {
    let (at, language) = (draft.next_board(change.now), draft.header.language);
    let board = if let Some(picked) = draft.session.think(at.now) {
        let news = draft.picking(language).picked(picked);
        draft.save(change, vec![news]).await?
    } else if runtime
        .last_outage(draft.header.server)
        .is_some_and(|it| draft.session.pace.was_running_at(it))
    {
        draft.resume(change).await?
    } else {
        match draft.session.tick(at) {
            None => return Ok(()),
            Some(Tick::Played(Some(Lapse::Picked(picked, count)))) => {
                let picking = draft.picking(language);
                let news = vec![picking.lapsed(picked.0, count), picking.picked(picked)];
                draft.save(change, news).await?
            }
            Some(Tick::Played(Some(Lapse::Forfeit(side)))) => {
                let mut battle = draft.into_battle(change).await?;
                battle.session.forfeit(side, at);
                battle.save(change, Vec::new()).await?
            }
            Some(Tick::Played(None) | Tick::Resend) => draft.save(change, Vec::new()).await?,
            Some(Tick::Void(why)) => outcomes::void(change, &mut draft.header, why).await?,
            Some(Tick::Mention(reminder)) => {
                change.ping(&draft.header, draft.picking(language).reminder(reminder));
                return change.save(&mut draft.header, &mut draft.session).await;
            }
        }
    };
    change.publish(board);
    Ok(())
}

/// Starts the clock of a session, if it waited for the board of this revision.
pub async fn start_clock<S: Snapshot>(
    change: &mut Change<'_>,
    mut row: Row,
    revision: u64,
    pace: fn(&mut S) -> &mut Pace,
) -> store::Result<()> {
    let mut session: S = row.read()?;
    if pace(&mut session).delivered(Moment { now: change.now, revision }) {
        change.save(&mut row.header, &mut session).await?;
    }
    Ok(())
}
