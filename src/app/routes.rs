//! Which feature takes each command, press, lookup, alarm and receipt.

use super::sessions::Alarm;
use super::{
    App, Outcome, Visit, admin, adventure, arena, creature, player, privacy, progress, records,
    team, trainer,
};
use crate::api::{Answer, Command, Lookup, Press, Receipt, Suggestion};
use crate::store::battles::{self, Kind};
use crate::view;

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    match command {
        Command::Adventure(command) => adventure::command(visit, command).await,
        Command::Creature(command) => creature::command(visit, command).await,
        Command::Team(command) => team::command(visit, command).await,
        Command::Arena(command) => arena::command(visit, command).await,
        Command::Records(command) => records::command(visit, command).await,
        Command::Trainer(command) => trainer::command(visit, command).await,
        Command::Progress(command) => progress::command(visit, command).await,
        Command::Admin(command) => admin::command(visit, command).await,
        Command::Privacy(command) => privacy::command(visit, command).await,
        Command::Player(command) => player::command(visit, command).await,
    }
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::Adventure(press) => adventure::press(visit, press).await,
        Press::Creature(press) => creature::press(visit, press).await,
        Press::Team(press) => team::press(visit, press).await,
        Press::Arena(press) => arena::press(visit, press).await,
        Press::Records(press) => records::press(visit, press).await,
        Press::Trainer(press) => trainer::press(visit, press).await,
        Press::Progress(press) => progress::press(visit, press).await,
        Press::Admin(press) => admin::press(visit, press).await,
        Press::Privacy(press) => privacy::press(visit, press).await,
        Press::Player(press) => Ok(player::press(visit, press)),
        Press::Cancel => Ok(Answer::Replace(view::cancelled(visit.language))),
    }
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    match lookup {
        Lookup::Creature(lookup) => creature::suggest(visit, lookup, typed).await,
        Lookup::Team(lookup) => team::suggest(visit, lookup, typed).await,
        Lookup::Records(lookup) => records::suggest(visit, lookup, typed).await,
        Lookup::Progress(lookup) => progress::suggest(visit, lookup, typed).await,
        Lookup::Admin(lookup) => admin::suggest(visit, lookup, typed).await,
        Lookup::Adventure(lookup) => adventure::suggest(visit, lookup, typed).await,
    }
}

/// Wakes a battle, unless it has moved on since its alarm was set.
pub async fn wake(app: &App, alarm: Alarm) -> Outcome<()> {
    let mut change = app.sessions.change().await?;
    let Some(row) = battles::get(&mut change, alarm.battle).await? else { return Ok(()) };
    match row.header.kind {
        Kind::Trainer if alarm.revision == battles::RESUMED => trainer::resume(change, row).await,
        _ if alarm.revision != row.header.revision => Ok(()),
        Kind::Solo | Kind::Party => adventure::wake(change, row).await,
        Kind::Challenge => trainer::challenge::lapse(change, row).await,
        Kind::Trainer => trainer::wake(app, change, row).await,
    }
}

pub async fn delivered(app: &App, receipt: Receipt) -> Outcome<()> {
    let mut change = app.sessions.change().await?;
    if let Some(bookmark) = &receipt.bookmark {
        battles::set_bookmark(&mut change, receipt.battle, bookmark).await?;
    }
    if let Some(row) = battles::get(&mut change, receipt.battle).await? {
        match row.header.kind {
            Kind::Solo | Kind::Party => {}
            Kind::Challenge => trainer::challenge::announce(&mut change, row).await?,
            Kind::Trainer => trainer::delivered(&mut change, row, receipt.revision).await?,
        }
    }
    Ok(change.commit().await?)
}
