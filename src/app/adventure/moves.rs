//! One move: a hero's, typed or pressed, or what a timer brings.

use super::rewards;
use super::stored::Adventure;
use super::targets::Order;
use crate::api::{Answer, BattleId, BoardId, Frame, Ping};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, creature};
use crate::content::adventure::snare;
use crate::rules::adventure::{Choice, Seat};
use crate::session::adventure::{Entry, Tick};
use crate::store;
use crate::store::battles::Row;
use crate::view::adventure::refusal::{self, Refused};

pub async fn typed(visit: &Visit<'_>, order: Order, target: Option<String>) -> Outcome {
    let mut change = visit.change().await?;
    let (adventure, seat) =
        Adventure::current(&mut change, visit).await?.ok_or(Refused::NoAdventure)?;
    adventure.check_channel(visit)?;
    let choice = order.resolve(adventure.run(visit.language), target.as_deref())?;
    act(change, visit, adventure, seat, choice).await.map(Answer::Post)
}

pub async fn pressed(visit: &Visit<'_>, id: BattleId, prompt: u32, choice: Choice) -> Outcome {
    let mut change = visit.change().await?;
    let (adventure, seat) = Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    act(change, visit, adventure, seat, choice).await.map(Answer::Update)
}

pub async fn skip(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = visit.change().await?;
    let (mut party, by) = Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    let skipped = party.session.skip(&party.heroes, by, change.now);
    let news = skipped.map_err(|denied| party.refusal(visit, &denied))?;
    finish(change, party, &news).await.map(Answer::Update)
}

async fn act(
    mut change: Change<'_>,
    visit: &Visit<'_>,
    mut adventure: Adventure,
    seat: Seat,
    choice: Choice,
) -> Outcome<Frame> {
    let tames = matches!(choice, Choice::Tame { .. })
        || matches!(choice, Choice::Use { item, .. } if item == snare());
    if tames && !creature::has_room(&mut change, visit.player.id).await? {
        return Err(Refused::CollectionFull(
            store::creatures::count(&mut change, visit.player.id).await?,
        )
        .into());
    }
    let played = adventure.session.act(&adventure.heroes, seat, choice, change.now);
    let news = played.map_err(|denied| adventure.refusal(visit, &denied))?;
    finish(change, adventure, &news).await
}

async fn finish(
    mut change: Change<'_>,
    mut adventure: Adventure,
    news: &[Entry],
) -> Outcome<Frame> {
    rewards::apply(&mut change, &mut adventure, news).await?;
    let frame = adventure.save(&mut change, news).await?;
    change.commit().await?;
    Ok(frame)
}

/// Plays a creature's turn, or hurries a hero who keeps a party waiting.
pub async fn wake(mut change: Change<'_>, row: Row) -> Outcome<()> {
    let Some(mut adventure) = Adventure::read(&mut change, Some(row)).await? else { return Ok(()) };
    let news = match adventure.session.tick(change.now) {
        Some(Tick::Played(news)) => news,
        Some(Tick::Overdue) | None => Vec::new(),
        Some(Tick::Mention(seat)) => return mention(change, adventure, seat).await,
    };
    rewards::apply(&mut change, &mut adventure, &news).await?;
    let frame = adventure.save(&mut change, &news).await?;
    change.publish(frame);
    Ok(change.commit().await?)
}

async fn mention(mut change: Change<'_>, mut party: Adventure, seat: Seat) -> Outcome<()> {
    change.save(&mut party.header, &party.session).await?;
    let (header, run) = (&party.header, party.run(party.header.language));
    if let Some(persona) = run.persona(seat) {
        let line = refusal::your_turn(run.language, persona);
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
