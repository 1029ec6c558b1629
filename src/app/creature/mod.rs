//! Collecting, designing and equipping creatures.

mod gifts;
mod names;

use super::{Outcome, Visit};
use crate::api::creature::{Command, Lookup, Press};
use crate::api::{Answer, Card, Suggestion, Tone};
use crate::store::{Conn, creatures};
use crate::view::say;
pub use gifts::{adopt, give_starters, has_room};
pub use names::{find_of, find_own, look};

pub async fn command(_visit: &Visit<'_>, command: Command) -> Outcome {
    match command {}
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    match press {
        Press::List => Ok(Answer::Card(list(visit, &mut *visit.read().await?).await?)),
    }
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    let Lookup::Own = lookup;
    let owned = creatures::of_player(&mut *visit.read().await?, visit.player.id).await?;
    Ok(names::suggestions(visit.language, &visit.player, &owned, typed))
}

/// The caller's creatures.
pub async fn list(visit: &Visit<'_>, conn: &mut Conn) -> Outcome<Card> {
    let owned = creatures::of_player(conn, visit.player.id).await?;
    let lines = owned.iter().map(|creature| look(creature, &visit.player).label(visit.language));
    Ok(Card::new(Tone::Info, say!(visit.language, "creature-list-button")).lines(lines))
}
