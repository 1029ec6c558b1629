//! A trainer battle's timer: the clock between people, or the call for the computer to choose.

use super::computer::Question;
use super::ending;
use super::stored::{self, Bout};
use crate::api::{BoardId, Ping, Timestamp};
use crate::app::sessions::{Change, Turn};
use crate::app::{App, Outcome};
use crate::rules::Side;
use crate::session::trainer::clock::Moment;
use crate::session::trainer::{Entry, Session, Tick};
use crate::store;
use crate::store::battles::Row;
use crate::view::trainer::log;

pub async fn wake(app: &App, mut change: Change<'_>, row: Row) -> Outcome<()> {
    let mut session: Session = row.read()?;
    if let Some(question) = Question::of(row.header.id, &session) {
        drop(change);
        return question.answer(app).await;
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
        change.save(&mut row.header, &mut session).await?;
    }
    Ok(())
}

/// Like [`delivered`], for a battle from the shelf.
pub async fn start_clock(
    app: &App,
    turn: Turn<'_>,
    mut bout: Bout,
    revision: u64,
) -> store::Result<()> {
    if bout.session.delivered(Moment { now: turn.now, revision }) {
        turn.commit(&app.bouts, bout, |_| ()).await?;
    }
    Ok(())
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
    change.save(&mut bout.header, &mut bout.session).await?;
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
