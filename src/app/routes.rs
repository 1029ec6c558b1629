//! Which feature takes each command, press, lookup, alarm and receipt.

use super::sessions::Alarm;
use super::{App, Outcome, Visit, adventure, player};
use crate::api::{Answer, Command, Lookup, Press, Receipt, Suggestion};
use crate::store::battles::{self, Kind};
use crate::view;

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    match command {
        Command::Adventure(command) => adventure::command(visit, command).await,
        Command::Player(command) => player::command(visit, command).await,
    }
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::Adventure(press) => adventure::press(visit, press).await,
        Press::Player(press) => Ok(player::press(visit, press)),
        Press::Cancel => Ok(Answer::Replace(view::cancelled(visit.language))),
    }
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    match lookup {
        Lookup::Adventure(lookup) => adventure::suggest(visit, lookup, typed).await,
    }
}

/// Wakes a battle, unless it has moved on since its alarm was set.
pub async fn wake(app: &App, alarm: Alarm) -> Outcome<()> {
    let mut change = app.sessions.change().await?;
    let row = battles::get(&mut change, alarm.battle).await?;
    let Some(row) = row.filter(|row| row.header.revision == alarm.revision) else { return Ok(()) };
    match row.header.kind {
        Kind::Solo | Kind::Party => adventure::wake(change, row).await,
    }
}

pub async fn delivered(app: &App, receipt: Receipt) -> Outcome<()> {
    let mut change = app.sessions.change().await?;
    if let Some(bookmark) = &receipt.bookmark {
        battles::set_bookmark(&mut change, receipt.battle, bookmark).await?;
    }
    Ok(change.commit().await?)
}
