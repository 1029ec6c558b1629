//! Collecting, designing and equipping creatures.

mod cards;
mod design;
mod search;
#[cfg(test)]
pub mod tests;
mod training;

pub use design::{begin as begin_design, rename, set_race};
pub use search::by_name as search_by_name;

use crate::api::creature::{Changes, Command, Control, Lookup, Press, Sort};
use crate::api::{Answer, Suggestion};
use crate::app::shared::creatures::listing::own_page;
use crate::app::shared::creatures::{Which, names};
use crate::app::shared::{Outcome, PlayerRequest, Request};
use crate::content::GearSlot;
use crate::store::creatures;
use crate::view::creature::{self as view, Refused};

pub async fn command(request: &PlayerRequest<'_>, command: Command) -> Outcome {
    use Which::Typed;

    let card = match command {
        Command::Add { species, name } => {
            design::take(
                request,
                names::find_species(request.content(), &species)?,
                name.as_deref(),
            )
            .await
        }
        Command::Create { name, traits } => design::create(request, name, *traits).await,
        Command::Edit { creature, changes } => {
            design::edit(request, Typed(&creature), *changes).await
        }
        Command::Moves { creature } => training::moves(request, Typed(&creature), None).await,
        Command::Equip { creature, weapon, armour } => {
            let weapon = weapon.map(|it| (GearSlot::Weapon, it.gear()));
            let armour = armour.map(|it| (GearSlot::Armour, it.gear()));
            let slots: Vec<_> = weapon.into_iter().chain(armour).collect();
            training::equip(request, Typed(&creature), &slots).await
        }
        Command::Delete { creature } => cards::ask_delete(request, Typed(&creature)).await,
        Command::Show { creature } => cards::show_typed(request, &creature).await,
        Command::List { sort } => {
            own_page(request, &mut *request.read().await?, sort.unwrap_or_default(), 1).await
        }
        Command::Search(filters) => search::begin(request, *filters).await,
    };
    card.map(Answer::Card)
}

pub async fn press(request: &PlayerRequest<'_>, press: Press) -> Outcome {
    Ok(match press {
        Press::List => {
            Answer::Card(own_page(request, &mut *request.read().await?, Sort::default(), 1).await?)
        }
        Press::ListPage(sort, page) => {
            Answer::Replace(own_page(request, &mut *request.read().await?, sort, page).await?)
        }
        Press::ShareCollection => Answer::Card(cards::share_collection(request).await?),
        Press::Narrow(id, filter) => Answer::Card(search::narrow(request, id, filter).await?),
        Press::Catalogue => {
            Answer::Replace(view::lists::catalogue(request.language, request.content()))
        }
        Press::Take(species) => Answer::Replace(design::take(request, species, None).await?),
        Press::SearchPage(id, page) => Answer::Replace(search::turn(request, id, page).await?),
        Press::Show(id) => {
            let card = cards::show(request, &mut *request.read().await?, id).await?;
            Answer::Card(card.ok_or(Refused::Gone)?)
        }
        Press::Own(id, control) => operate(request, Which::Pressed(id), control).await?,
    })
}

async fn operate(request: &PlayerRequest<'_>, which: Which<'_>, control: Control) -> Outcome {
    let card = match control {
        Control::Share => return cards::share(request, which).await.map(Answer::Card),
        Control::AskDelete => return cards::ask_delete(request, which).await.map(Answer::Card),
        Control::Open => cards::open(request, which).await,
        Control::Ready(ready) => {
            design::edit(request, which, Changes { ready: Some(ready), ..Changes::default() }).await
        }
        Control::Moves => training::moves(request, which, None).await,
        Control::Learn(new) => training::moves(request, which, Some(new)).await,
        Control::Swap(new, old) => training::swap(request, which, new, old).await,
        Control::Gear => training::equip(request, which, &[]).await,
        Control::Wear(piece) => {
            training::equip(request, which, &[(piece.slot(), Some(piece))]).await
        }
        Control::TakeOff(slot) => training::equip(request, which, &[(slot, None)]).await,
        Control::Delete => design::delete(request, which).await,
        Control::Design => design::open(request, which).await,
        Control::Set(chosen) => design::set(request, which, chosen.into()).await,
        Control::Partner => cards::make_partner(request, which).await,
    };
    card.map(Answer::Replace)
}

pub async fn suggest(
    request: &Request<'_>,
    lookup: Lookup,
    typed: &str,
) -> Outcome<Vec<Suggestion>> {
    let (language, content) = (request.language, request.content());
    match (lookup, &PlayerRequest::of_known(request)) {
        (Lookup::Catalogue, _) => Ok(names::suggest_species(language, content.catalogue(), typed)),
        (Lookup::Species, _) => Ok(names::suggest_species(language, content.species(), typed)),
        (_, None) => Ok(Vec::new()),
        (Lookup::Own, Some(PlayerRequest { player, .. })) => {
            let owned = creatures::of_player(&mut *request.read().await?, player.id).await?;
            Ok(names::suggestions(language, player, &owned, typed))
        }
        (Lookup::Any, Some(request)) => search::suggest_codes(request, typed).await,
        (Lookup::Names, Some(request)) => search::suggest_names(request, typed).await,
    }
}
