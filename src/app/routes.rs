//! Which feature takes each command, press, lookup, alarm and receipt.
//!
//! Only the game itself is entered by a [`Visit`], so `/admin` and `/data` register nobody.
//! A future is as large as its largest branch, so the large and rare ones are boxed.

use super::sessions::{Alarm, Change, Live};
use super::{
    App, Call, Outcome, Visit, admin, adventure, arena, creature, player, privacy, progress,
    records, recovery, team, trainer,
};
use crate::api::{self, Answer, Caller, Command, Lookup, Press, Receipt, Suggestion};
use crate::store::battles::{self, Kind};
use crate::store::players::Player;
use crate::{text, view};

pub async fn command(call: &Call<'_>, command: Command) -> Outcome {
    let visit = Visit::enter(call);
    match command {
        Command::Adventure(command) => adventure::command(&visit.await?, command).await,
        Command::Creature(command) => creature::command(&visit.await?, command).await,
        Command::Team(command) => team::command(&visit.await?, command).await,
        Command::Arena(command) => arena::command(&visit.await?, command).await,
        Command::Records(command) => records::command(&visit.await?, command).await,
        Command::Trainer(command) => trainer::command(&visit.await?, command).await,
        Command::Progress(command) => progress::command(&visit.await?, command).await,
        Command::Admin(command) => admin::command(call, command).await,
        Command::Privacy(command) => privacy::command(call, command).await,
        Command::Player(command) => player::command(&visit.await?, command).await,
    }
}

pub async fn press(call: &Call<'_>, press: Press) -> Outcome {
    let visit = Visit::enter(call);
    match press {
        Press::Adventure(press) => adventure::press(&visit.await?, press).await,
        Press::Creature(press) => creature::press(&visit.await?, press).await,
        Press::Team(press) => team::press(&visit.await?, press).await,
        Press::Arena(press) => arena::press(&visit.await?, press).await,
        Press::Records(press) => records::press(&visit.await?, press).await,
        Press::Trainer(press) => Box::pin(trainer::press(&visit.await?, press)).await,
        Press::Progress(press) => progress::press(&visit.await?, press).await,
        Press::Admin(press) => admin::press(call, press).await,
        Press::Privacy(press) => privacy::press(call, press).await,
        Press::Player(press) => Ok(player::press(&visit.await?, press)),
        Press::BringBack(battle) => recovery::bring_back_pressed(&visit.await?, battle).await,
        Press::Cancel => Ok(Answer::Replace(view::cancelled(call.language))),
    }
}

/// The player who presses for a move, if its battle is on the shelf and they sit in it.
pub fn mover(app: &App, caller: &Caller, press: &Press) -> Option<Player> {
    use api::adventure::Control::{Act, Next};
    fn seated(battle: &impl Live, caller: &Caller) -> Option<Player> {
        let is_caller = |it: &&Player| (it.server, it.user) == (caller.server, caller.account.id);
        battle.players().find(is_caller).cloned()
    }
    match *press {
        Press::Adventure(api::adventure::Press::Board(id, _, Act(_) | Next)) => {
            app.adventures.peek(id, |adventure| seated(adventure, caller))
        }
        Press::Trainer(api::trainer::Press::Choose(id, ..)) => {
            app.bouts.peek(id, |bout| seated(bout, caller))
        }
        _ => None,
    }
}

pub async fn suggest(call: &Call<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    // An option that was filled by a pick holds its label when it is opened again.
    let typed = text::value_in(typed);
    match (lookup, &Visit::of_known(call)) {
        (Lookup::Admin(lookup), _) => admin::suggest(call, lookup, typed).await,
        (Lookup::Creature(lookup), None) => Ok(creature::suggest_to_anyone(call, lookup, typed)),
        (Lookup::Progress(lookup), None) => Ok(progress::suggest_to_anyone(call, lookup, typed)),
        (_, None) => Ok(Vec::new()),
        (Lookup::Creature(lookup), Some(visit)) => creature::suggest(visit, lookup, typed).await,
        (Lookup::Team(lookup), Some(visit)) => team::suggest(visit, lookup, typed).await,
        (Lookup::Records(lookup), Some(visit)) => records::suggest(visit, lookup, typed).await,
        (Lookup::Progress(lookup), Some(visit)) => progress::suggest(visit, lookup, typed).await,
        (Lookup::Adventure(lookup), Some(visit)) => adventure::suggest(visit, lookup, typed).await,
    }
}

/// Wakes a battle, unless it has moved on since its alarm was set.
pub async fn wake(app: &App, alarm: Alarm) -> Outcome<()> {
    if let Some(question) = trainer::Question::shelved(app, alarm) {
        return Box::pin(question.answer(app)).await;
    }
    let turn = app.sessions.turn().await?;
    let shelved = turn.recall(&app.adventures, alarm.battle);
    if let Some(adventure) = shelved.filter(|it| it.header.revision == alarm.revision) {
        return adventure::tick(app, turn, adventure).await;
    }
    Box::pin(wake_stored(app, turn.into_change().await?, alarm)).await
}

async fn wake_stored(app: &App, mut change: Change<'_>, alarm: Alarm) -> Outcome<()> {
    let resumed = alarm.revision == battles::RESUMED;
    let row = battles::get(&mut change, alarm.battle).await?;
    let Some(row) = row.filter(|row| resumed || row.header.revision == alarm.revision) else {
        // What moved the battle on may be in this very commit. If that fails, the alarm stands.
        return Ok(change.commit().await?);
    };
    match row.header.kind {
        _ if resumed => resume(change, row).await,
        Kind::Solo | Kind::Party => adventure::wake(app, change, row).await,
        Kind::Challenge => trainer::challenge::lapse(change, row).await,
        Kind::Trainer => trainer::wake(app, change, row).await,
    }
}

/// Takes up a battle that no process has been running, and shows its board again.
pub async fn resume(change: Change<'_>, row: battles::Row) -> Outcome<()> {
    match row.header.kind {
        Kind::Solo | Kind::Party => adventure::resume(change, row).await,
        Kind::Challenge => trainer::challenge::resume(change, row).await,
        Kind::Trainer => trainer::resume(change, row).await,
    }
}

pub async fn delivered(app: &App, receipt: Receipt) -> Outcome<()> {
    let turn = app.sessions.turn().await?;
    if receipt.bookmark.is_none()
        && let Some(bout) = turn.recall(&app.bouts, receipt.battle)
    {
        return Ok(trainer::start_clock(app, turn, bout, receipt.revision).await?);
    }
    let mut change = turn.into_change().await?;
    if let Some(bookmark) = &receipt.bookmark {
        battles::set_bookmark(&mut change, receipt.battle, bookmark).await?;
    }
    if let Some(row) = battles::get(&mut change, receipt.battle).await? {
        match row.header.kind {
            Kind::Solo | Kind::Party => {}
            Kind::Challenge => trainer::challenge::announce(app, &mut change, row).await?,
            Kind::Trainer => trainer::delivered(&mut change, row, receipt.revision).await?,
        }
    }
    Ok(change.commit().await?)
}
