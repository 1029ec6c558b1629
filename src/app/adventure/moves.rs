//! One move: a hero's, typed or pressed, or what a timer brings.

use super::rewards;
use super::stored::Adventure;
use super::targets::Order;
use crate::api::{Answer, BattleId, BoardId, Frame, Ping};
use crate::app::sessions::{Change, Turn};
use crate::app::{App, Outcome, Visit, creature};
use crate::content::adventure::snare;
use crate::rules::adventure::{Choice, Seat};
use crate::session::adventure::{Entry, Tick};
use crate::store;
use crate::store::battles::Row;
use crate::view::adventure::party;
use crate::view::adventure::refusal::Refused;

pub async fn typed(visit: &Visit<'_>, order: Order, target: Option<String>) -> Outcome {
    let mut change = visit.change().await?;
    let Some((mut adventure, seat)) = Adventure::current(&mut change, visit).await? else {
        return Err(Adventure::lacking(&mut change, visit).await);
    };
    adventure.check_channel(visit)?;
    let choice = order.resolve(adventure.run(visit.language), target.as_deref())?;
    let mut turn = Turn::from(change);
    check_room(&mut turn, visit, choice).await?;
    let played = adventure.session.act(&adventure.heroes, seat, choice, turn.now);
    let news = played.map_err(|denied| adventure.refusal(visit, &denied))?;
    finish(visit.app, turn, adventure, &news).await.map(Answer::Post)
}

/// A command takes the obvious target, but a press cannot name one, so the board may ask for it.
pub async fn pressed(visit: &Visit<'_>, id: BattleId, prompt: u32, choice: Choice) -> Outcome {
    let mut turn = visit.turn().await?;
    let (mut adventure, seat) = Adventure::to_move(&mut turn, visit, id, prompt).await?;
    check_room(&mut turn, visit, choice).await?;
    let played = adventure.session.act_or_aim(&adventure.heroes, seat, choice, turn.now);
    let news = played.map_err(|denied| adventure.refusal(visit, &denied))?;
    finish(visit.app, turn, adventure, &news).await.map(Answer::Update)
}

pub async fn cancel_aim(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut turn = visit.turn().await?;
    let (mut adventure, seat) = Adventure::to_move(&mut turn, visit, id, prompt).await?;
    adventure.session.cancel_aim(seat).map_err(|denied| adventure.refusal(visit, &denied))?;
    finish(visit.app, turn, adventure, &[]).await.map(Answer::Update)
}

pub async fn skip(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = visit.change().await?;
    let (mut party, by) = Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    let skipped = party.session.skip(&party.heroes, by, change.now);
    let news = skipped.map_err(|denied| party.refusal(visit, &denied))?;
    finish(visit.app, change.into(), party, &news).await.map(Answer::Update)
}

/// Refuses a snare whose catch would have no place in the caller's collection.
async fn check_room(turn: &mut Turn<'_>, visit: &Visit<'_>, choice: Choice) -> Outcome<()> {
    let tames = matches!(choice, Choice::Tame { .. })
        || matches!(choice, Choice::Use { item, .. } if item == snare());
    if tames && !creature::has_room(turn.change().await?, visit.player.id).await? {
        let owned = store::creatures::count(turn.change().await?, visit.player.id).await?;
        return Err(Refused::CollectionFull(owned).into());
    }
    Ok(())
}

async fn finish(
    app: &App,
    mut turn: Turn<'_>,
    mut adventure: Adventure,
    news: &[Entry],
) -> Outcome<Frame> {
    if rewards::are_due(&adventure, news) {
        rewards::apply(turn.change().await?, &mut adventure, news).await?;
    }
    Ok(adventure.commit(app, turn, news).await?)
}

pub async fn wake(app: &App, mut change: Change<'_>, row: Row) -> Outcome<()> {
    let Some(adventure) = Adventure::read(&mut change, Some(row)).await? else { return Ok(()) };
    tick(app, change.into(), adventure).await
}

/// Plays a creature's turn, or hurries a hero who keeps a party waiting.
pub async fn tick(app: &App, turn: Turn<'_>, mut adventure: Adventure) -> Outcome<()> {
    let since = app.listening_since();
    let postponed = since <= turn.now && adventure.session.discount_outage(since);
    let tick = if postponed { None } else { adventure.session.tick(turn.now) };
    let news = match tick {
        Some(Tick::Played(news)) => news,
        Some(Tick::Overdue) | None => Vec::new(),
        Some(Tick::Mention(seat)) => {
            return mention(turn.into_change().await?, adventure, seat).await;
        }
    };
    app.sessions.publish(finish(app, turn, adventure, &news).await?).await;
    Ok(())
}

async fn mention(mut change: Change<'_>, mut party: Adventure, seat: Seat) -> Outcome<()> {
    change.save(&mut party.header, &mut party.session).await?;
    let (header, run) = (&party.header, party.run(party.header.language));
    if let Some(persona) = run.persona(seat) {
        let line = party::your_turn(run.language, persona);
        change.ping(Ping {
            board: BoardId::Battle(header.id),
            channel: header.channel,
            user: persona.user,
            line,
        });
    }
    Ok(change.commit().await?)
}

/// Shows again a board that an earlier process may have stored but not delivered.
pub async fn resume(mut change: Change<'_>, row: Row) -> Outcome<()> {
    let Some(mut adventure) = Adventure::read(&mut change, Some(row)).await? else { return Ok(()) };
    let frame = adventure.save(&mut change, &[]).await?;
    change.publish(frame);
    Ok(change.commit().await?)
}
