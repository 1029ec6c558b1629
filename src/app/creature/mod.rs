//! Collecting, designing and equipping creatures.

mod cards;
pub mod design;
mod finding;
mod gifts;
mod lists;
pub mod names;
mod search;
#[cfg(test)]
pub mod tests;
mod training;

use super::{Call, Outcome, Visit};
use crate::api::creature::{Command, Control, Lookup, Press};
use crate::api::{Answer, Suggestion};
use crate::content::{Entry, GearSlot, Species};
use crate::store::Conn;
use crate::store::creatures::search::SearchId;
use crate::store::creatures::{self, Creature, CreatureId};
use crate::view::creature::{self as view, Refused};
pub use cards::brief;
pub use finding::{find_any, find_of, find_own};
pub use gifts::{MOST, adopt, give_starters, has_room};
pub use lists::list;
pub use names::look;

/// How a request names one of the caller's creatures.
#[derive(Clone, Copy)]
pub enum Which<'a> {
    Typed(&'a str),
    Pressed(u64),
}

impl Which<'_> {
    pub async fn get(self, conn: &mut Conn, visit: &Visit<'_>) -> Outcome<Creature> {
        match self {
            Self::Typed(typed) => find_own(conn, visit, typed).await,
            Self::Pressed(id) => {
                let creature = creatures::get(conn, CreatureId(id)).await?;
                Ok(creature.filter(|it| it.player == visit.player.id).ok_or(Refused::Gone)?)
            }
        }
    }
}

pub async fn command(visit: &Visit<'_>, command: Command) -> Outcome {
    use Which::Typed;

    let card = match command {
        Command::Add { species, name } => {
            design::take(visit, names::find_species(&species)?, name.as_deref()).await
        }
        Command::Create { name, traits } => design::create(visit, name, *traits).await,
        Command::Edit { creature, changes } => {
            design::edit(visit, Typed(&creature), *changes).await
        }
        Command::Moves { creature } => training::moves(visit, Typed(&creature), None).await,
        Command::Equip { creature, weapon, armour } => {
            let weapon = weapon.map(|it| (GearSlot::Weapon, it.gear()));
            let armour = armour.map(|it| (GearSlot::Armour, it.gear()));
            let slots: Vec<_> = weapon.into_iter().chain(armour).collect();
            training::equip(visit, Typed(&creature), &slots).await
        }
        Command::Delete { creature } => cards::ask_delete(visit, Typed(&creature)).await,
        Command::Show { creature } => cards::show_typed(visit, &creature).await,
        Command::List { sort } => {
            lists::page(visit, &mut *visit.read().await?, sort.unwrap_or_default(), 1).await
        }
        Command::Search(filters) => search::begin(visit, *filters).await,
    };
    card.map(Answer::Card)
}

pub async fn press(visit: &Visit<'_>, press: Press) -> Outcome {
    Ok(match press {
        Press::List => Answer::Card(list(visit, &mut *visit.read().await?).await?),
        Press::ListPage(sort, page) => {
            Answer::Replace(lists::page(visit, &mut *visit.read().await?, sort, page).await?)
        }
        Press::Catalogue => Answer::Replace(view::lists::catalogue(visit.language)),
        Press::Take(species) => Answer::Replace(design::take(visit, species, None).await?),
        Press::SearchPage(id, page) => {
            Answer::Replace(search::turn(visit, SearchId(id), page).await?)
        }
        Press::Show(id) => {
            let card = cards::show(visit, &mut *visit.read().await?, CreatureId(id)).await?;
            Answer::Card(card.ok_or(Refused::Gone)?)
        }
        Press::Own(id, control) => operate(visit, Which::Pressed(id), control).await?,
    })
}

async fn operate(visit: &Visit<'_>, which: Which<'_>, control: Control) -> Outcome {
    let card = match control {
        Control::Share => return cards::share(visit, which).await.map(Answer::Card),
        Control::AskDelete => return cards::ask_delete(visit, which).await.map(Answer::Card),
        Control::Open => cards::open(visit, which).await,
        Control::Ready(ready) => design::set_ready(visit, which, ready).await,
        Control::Moves => training::moves(visit, which, None).await,
        Control::Learn(new) => training::moves(visit, which, Some(new)).await,
        Control::Swap(new, old) => training::swap(visit, which, new, old).await,
        Control::Gear => training::equip(visit, which, &[]).await,
        Control::Wear(piece) => training::equip(visit, which, &[(piece.slot(), Some(piece))]).await,
        Control::TakeOff(slot) => training::equip(visit, which, &[(slot, None)]).await,
        Control::Delete => design::delete(visit, which).await,
    };
    card.map(Answer::Replace)
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    let language = visit.language;
    match lookup {
        Lookup::Own => {
            let owned = creatures::of_player(&mut *visit.read().await?, visit.player.id).await?;
            Ok(names::suggestions(language, &visit.player, &owned, typed))
        }
        Lookup::Any => search::suggest_codes(visit, typed).await,
        Lookup::Names => search::suggest_names(visit, typed).await,
        Lookup::Catalogue | Lookup::Species => Ok(suggest_to_anyone(visit, lookup, typed)),
    }
}

/// The suggestions that need no player.
pub fn suggest_to_anyone(call: &Call<'_>, lookup: Lookup, typed: &str) -> Vec<Suggestion> {
    match lookup {
        Lookup::Catalogue => names::suggest_species(call.language, Species::catalogue(), typed),
        Lookup::Species => names::suggest_species(call.language, Species::all(), typed),
        Lookup::Own | Lookup::Any | Lookup::Names => Vec::new(),
    }
}
