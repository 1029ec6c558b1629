//! Every kind of live battle. No `match` here has a `_` arm, so the compiler lists what a new kind
//! must answer.

use super::adventure::Adventure;
use super::challenge::OpenChallenge;
use super::cup::Cup;
use super::trade::Trade;
use super::trainer;
use crate::api::{Flow, Frame, PlayerId, Receipt};
use crate::app::runtime::{Alarm, Change, Runtime, frame};
use crate::app::shared::outcomes;
use crate::session::Kind;
use crate::session::ending::{Ending, Void};
use crate::session::trainer::{Drafting, Session};
use crate::store::{self, Conn, Header, Row, battles};
use crate::view::recovery::Refused;
use crate::view::{self, Refusal};

enum Live {
    Adventure(Box<Adventure>),
    Challenge(Box<OpenChallenge>),
    Draft(Box<trainer::Draft>),
    Trainer(Box<trainer::Battle>),
    Cup(Box<Cup>),
    Trade(Box<Trade>),
}

impl Live {
    async fn read(conn: &mut Conn, row: Row) -> store::Result<Self> {
        Ok(match row.header.kind {
            Kind::Solo | Kind::Party | Kind::Trail | Kind::Raid | Kind::Sighting => {
                Self::Adventure(Adventure::read(conn, row).await?.into())
            }
            Kind::Challenge => Self::Challenge(OpenChallenge::read(conn, row).await?.into()),
            Kind::Draft => Self::Draft(trainer::Draft::read(conn, row).await?.into()),
            Kind::Trainer => Self::Trainer(trainer::Battle::read(conn, row).await?.into()),
            Kind::Cup => Self::Cup(Cup::read(conn, row).await?.into()),
            Kind::Trade => Self::Trade(Trade::read(conn, row).await?.into()),
        })
    }
}

/// Does what a battle's alarm was set for, unless the battle has moved on since.
pub async fn wake(runtime: &Runtime, alarm: Alarm) -> store::Result<()> {
    let mut change = runtime.sessions.change().await?;
    match battles::anywhere(&mut change, alarm.battle).await? {
        Some(row) if alarm.is_resume() => resume(&mut change, row).await?,
        Some(row) if row.header.revision == alarm.revision => {
            match Live::read(&mut change, row).await? {
                Live::Adventure(it) => it.wake(runtime, &mut change).await?,
                Live::Challenge(it) => it.lapse(&mut change).await?,
                Live::Draft(it) => Box::pin(trainer::wake_draft(runtime, &mut change, *it)).await?,
                Live::Cup(it) => Box::pin(it.wake(runtime, &mut change)).await?,
                Live::Trade(it) => it.close(&mut change, Ending::Lapsed).await?,
                Live::Trainer(it) => return Box::pin(trainer::wake(runtime, change, *it)).await,
            }
        }
        // Commit even so: the change that made this alarm stale may share our commit, and if that
        // fails the alarm must be retried.
        Some(_) | None => {}
    }
    change.commit().await
}

/// Shows a battle's board again, and takes the battle up if no process has been running it.
pub async fn resume(change: &mut Change<'_>, row: Row) -> store::Result<()> {
    let (header, language) = (&row.header, row.header.language);
    let board = match row.ending {
        None if row.set_aside => set_aside_board(header),
        Some(Ending::Voided(why)) => {
            frame(header, view::void::board(language, header.kind, why), Flow::Ended)
        }
        Some(Ending::Redacted) => frame(header, view::void::redacted(language), Flow::Ended),
        Some(ending) => match Live::read(change, row).await? {
            Live::Adventure(it) => it.last_board(ending),
            Live::Challenge(it) => it.last_board(ending),
            Live::Trainer(it) => it.last_board(ending),
            // It ends only by being void.
            Live::Draft(it) => frame(
                &it.header,
                view::void::board(language, it.header.kind, Void::Broken),
                Flow::Ended,
            ),
            Live::Cup(it) => it.last_board(),
            Live::Trade(it) => Box::pin(it.last_board(change, ending)).await?,
        },
        None => match Live::read(change, row).await? {
            Live::Adventure(mut it) => {
                it.outdate_if_private();
                it.save(change, &[]).await?
            }
            Live::Challenge(mut it) => it.save(change).await?,
            Live::Draft(it) => Box::pin(it.resume(change)).await?,
            Live::Trainer(mut it) => it.resume(change).await?,
            Live::Cup(it) => Box::pin(it.save(change)).await?,
            Live::Trade(mut it) => Box::pin(it.save(change)).await?,
        },
    };
    change.publish(board);
    Ok(())
}

pub fn set_aside_board(header: &Header) -> Frame {
    frame(header, Refused::SetAside(header.id).card(header.language), Flow::Waiting(Vec::new()))
}

/// Stores where a board is now, and starts whatever waited for it to be seen.
pub async fn take_receipt(runtime: &Runtime, receipt: Receipt) -> store::Result<()> {
    let mut change = runtime.sessions.change().await?;
    if let Some(bookmark) = &receipt.bookmark {
        battles::set_bookmark(&mut change, receipt.battle, bookmark).await?;
    }
    let row = battles::anywhere(&mut change, receipt.battle).await?;
    if let Some(row) = row.filter(|row| row.ending.is_none() && !row.set_aside) {
        match row.header.kind {
            Kind::Solo
            | Kind::Party
            | Kind::Trail
            | Kind::Raid
            | Kind::Sighting
            | Kind::Challenge
            | Kind::Cup
            | Kind::Trade => {}
            Kind::Draft => {
                trainer::start_clock(&mut change, row, receipt.revision, |it: &mut Drafting| {
                    &mut it.pace
                })
                .await?
            }
            Kind::Trainer => {
                trainer::start_clock(&mut change, row, receipt.revision, |it: &mut Session| {
                    &mut it.pace
                })
                .await?
            }
        }
    }
    change.commit().await
}

/// Takes a player out of a battle that can go on without them. Any other counts for nobody.
pub async fn withdraw(
    change: &mut Change<'_>,
    row: Row,
    player: Option<PlayerId>,
) -> store::Result<()> {
    let mut header = row.header.clone();
    let going_on = match Live::read(change, row).await {
        Ok(Live::Adventure(party)) => party.without(change, player).await?,
        Ok(Live::Cup(cup)) => Some(Box::pin(cup.without(change, player)).await?),
        Ok(Live::Challenge(_) | Live::Draft(_) | Live::Trainer(_) | Live::Trade(_)) => None,
        Err(error) if error.is_unreadable() => None,
        Err(error) => return Err(error),
    };
    let board = match going_on {
        Some(board) => board,
        None => outcomes::void(change, &mut header, Void::Withdrawn).await?,
    };
    change.publish(board);
    Ok(())
}
