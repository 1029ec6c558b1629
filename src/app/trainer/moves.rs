//! A trainer's own choices: a move, a switch or a surrender.

use super::stored::Bout;
use crate::api::{Answer, BattleId};
use crate::app::{Outcome, Visit};
use crate::rules::Side;
use crate::rules::trainer::Choice;
use crate::view::trainer::refusal::Refused;
use crate::view::trainer::{log, outcome};

/// The message whose control was pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Board,
    PrivateCard,
}

/// A press on the rows of side `row`. It counts from any channel, and brings the board there.
pub async fn choose(
    visit: &Visit<'_>,
    id: BattleId,
    prompt: u32,
    row: Side,
    choice: Choice,
    source: Source,
) -> Outcome {
    let mut turn = visit.turn().await?;
    let (mut bout, side) = Bout::to_move(&mut turn, visit, id).await?;
    if row != side {
        return Err(Refused::RivalsRow.into());
    }
    if prompt != bout.session.battle().prompt() {
        return Err(Refused::Stale.into());
    }
    let at = bout.next_board(turn.now);
    let entries = bout.session.choose(side, choice, at).map_err(Refused::Illegal)?;
    let news = match entries.is_empty() {
        true => vec![log::chosen(bout.live(bout.header.language).cast, side)],
        false => bout.news(&entries),
    };
    let here = bout.header.channel == visit.caller.channel;
    if !here {
        bout.take_to(turn.change().await?, side, visit.caller.channel);
    }
    let frame = bout.commit(visit.app, turn, news).await?;
    Ok(if here && source == Source::Board { Answer::Update(frame) } else { Answer::Post(frame) })
}

pub async fn ask_to_surrender(visit: &Visit<'_>, id: BattleId) -> Outcome {
    let (bout, side) = Bout::own(&mut *visit.read().await?, visit, id).await?;
    Ok(Answer::Card(outcome::ask_to_surrender(bout.live(visit.language), side)))
}

/// No later turn makes the question stale.
pub async fn surrender(visit: &Visit<'_>, id: BattleId) -> Outcome {
    let mut change = visit.change().await?;
    let (mut bout, side) = Bout::own(&mut change, visit, id).await?;
    let at = bout.next_board(change.now);
    bout.session.choose(side, Choice::Surrender, at).map_err(Refused::Illegal)?;
    let last = bout.save(&mut change, Vec::new()).await?;
    change.publish(last);
    change.commit().await?;
    Ok(Answer::Replace(outcome::surrendered(visit.language)))
}
