//! Trainer battles, against people and the computer, and the league.

pub mod challenge;
mod computer;
mod ending;
mod league;
mod line_up;
mod mentions;
mod moves;
mod replay;
mod start;
mod stored;
#[cfg(test)]
mod tests;
mod timers;

use super::{Outcome, Visit};
use crate::api::trainer::{Command, Press};
use crate::api::{Answer, BattleId, Card};
use crate::view::trainer::{Live, log, squads};
pub use computer::Question;
pub use mentions::Mentions;
use moves::Source;
pub use stored::Bout;
pub use timers::{delivered, resume, start_clock, wake};

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    match command {
        Command::Battle { opponent, team, difficulty } => {
            start::battle(visit, opponent, team.as_deref(), difficulty).await
        }
        Command::League => league::show(visit).await,
    }
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::Quick => start::battle(visit, None, None, None).await,
        Press::Resume => start::resume(visit).await,
        Press::Accept(id) => challenge::accept(visit, id).await,
        Press::Decline(id) => challenge::decline(visit, id).await,
        Press::Choose(id, prompt, side, choice) => {
            moves::choose(visit, id, prompt, side, choice, Source::Board).await
        }
        Press::Afar(id, prompt, side, choice) => {
            moves::choose(visit, id, prompt, side, choice, Source::PrivateCard).await
        }
        Press::Flee(id) => moves::ask_to_surrender(visit, id).await,
        Press::Surrender(id) => moves::surrender(visit, id).await,
        Press::Teams(id) => look(visit, id, squads::teams).await.map(Answer::Card),
        Press::Log(id) => look(visit, id, |live| log::page(live, u32::MAX)).await.map(Answer::Card),
        Press::LogPage(id, page) => {
            look(visit, id, |live| log::page(live, page)).await.map(Answer::Replace)
        }
        Press::Rematch(fight) => replay::rematch(visit, fight).await,
        Press::Replay(fight) => replay::tell(visit, fight).await,
        Press::Result(fight, show) => replay::skip(visit, fight, show).await,
        Press::League => league::show(visit).await,
        Press::Leader(leader) => league::challenge(visit, leader).await,
        Press::Claim => league::claim(visit).await,
    }
}

/// Anyone who can see a board may read its teams and its log.
async fn look(visit: &Visit<'_>, id: BattleId, draw: impl FnOnce(Live) -> Card) -> Outcome<Card> {
    let bout = Bout::get(&mut *visit.read().await?, visit, id).await?;
    Ok(draw(bout.live(visit.language)))
}
