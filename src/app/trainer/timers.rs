//! What happens by itself: the computer's choices, and the clock between people.

use super::ending;
use super::stored::{self, Bout};
use crate::api::{BoardId, Ping, Timestamp};
use crate::app::sessions::Change;
use crate::app::{App, Outcome};
use crate::rules::Side;
use crate::rules::trainer::computer;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{COMPUTER, Computer, Entry, Session, Tick};
use crate::store;
use crate::store::battles::{self, Row};
use crate::view::trainer::log;

pub async fn wake(app: &App, mut change: Change<'_>, row: Row) -> Outcome<()> {
    let mut session: Session = row.read()?;
    if let Some(computer) = session.thinking() {
        drop(change);
        return think(app, &row, &session, computer).await;
    }
    if app.last_outage().is_some_and(|outage| session.was_running_at(outage)) {
        return resume(change, row).await;
    }
    let at = stored::next_board(&row.header, change.now);
    let Some(tick) = session.tick(at, &mut app.dice()) else { return Ok(()) };
    let mut bout = Bout::mustered(&mut change, row.header, session).await?;
    match tick {
        Tick::Mention(side, deadline) => mention(&mut change, bout, side, deadline).await?,
        Tick::Played(entries) => publish(&mut change, bout, &entries).await?,
        Tick::Resend => publish(&mut change, bout, &[]).await?,
        Tick::Void(why) => {
            let last = ending::void(&mut change, &mut bout.header, why).await?;
            change.publish(last);
        }
    }
    Ok(change.commit().await?)
}

/// Takes up a battle after a restart or an outage. Its board is sent again, and the present choice
/// gets its whole time from then.
pub async fn resume(mut change: Change<'_>, row: Row) -> Outcome<()> {
    let mut bout = Bout::read(&mut change, row).await?;
    bout.session.resume(bout.next_board(change.now));
    publish(&mut change, bout, &[]).await?;
    Ok(change.commit().await?)
}

/// Starts the clock, if it waited for the board of this revision.
pub async fn delivered(change: &mut Change<'_>, mut row: Row, revision: u64) -> store::Result<()> {
    let mut session: Session = row.read()?;
    if session.delivered(Moment { now: change.now, revision }) {
        change.save(&mut row.header, &session).await?;
    }
    Ok(())
}

/// The computer is given the open field and dice of its own, and holds up nobody while it thinks.
/// Its choice is dropped if the battle has moved on meanwhile.
async fn think(app: &App, row: &Row, session: &Session, rival: Computer) -> Outcome<()> {
    let (field, prompt, mut dice) =
        (*session.battle().field(), session.battle().prompt(), app.dice());
    let thought = tokio::task::spawn_blocking(move || {
        computer::choose(rival.difficulty(), &field, COMPUTER, &mut dice)
    });
    let choice = match thought.await {
        Ok(choice) => choice.ok_or(store::Error::Inconsistent("the computer has no choice"))?,
        Err(error) if error.is_panic() => std::panic::resume_unwind(error.into_panic()),
        Err(_shutting_down) => return Ok(()),
    };

    let mut change = app.sessions.change().await?;
    let Some(row) = battles::get(&mut change, row.header.id).await? else { return Ok(()) };
    let mut bout = Bout::read(&mut change, row).await?;
    if bout.session.battle().prompt() != prompt {
        return Ok(());
    }
    let entries = bout.session.choose(COMPUTER, choice, bout.next_board(change.now));
    let entries = entries.map_err(|_| store::Error::Inconsistent("the computer broke a rule"))?;
    publish(&mut change, bout, &entries).await?;
    Ok(change.commit().await?)
}

async fn publish(change: &mut Change<'_>, mut bout: Bout, entries: &[Entry]) -> store::Result<()> {
    let frame = bout.save(change, bout.news(entries)).await?;
    change.publish(frame);
    Ok(())
}

async fn mention(
    change: &mut Change<'_>,
    mut bout: Bout,
    side: Side,
    deadline: Timestamp,
) -> store::Result<()> {
    change.save(&mut bout.header, &bout.session).await?;
    let (header, language) = (&bout.header, bout.header.language);
    if let Some(trainer) = bout.live(language).cast.persona(side) {
        change.ping(Ping {
            board: BoardId::Battle(header.id),
            channel: header.channel,
            user: trainer.user,
            line: log::reminder(language, trainer, deadline),
        });
    }
    Ok(())
}
