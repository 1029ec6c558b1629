//! Evolution, which happens only when a creature's owner asks for it.

use crate::api::{Card, CreatureId};
use crate::app::shared::creatures::companions::{member, portrayed};
use crate::app::shared::creatures::errands::check_at_home;
use crate::app::shared::creatures::finding::Which;
use crate::app::shared::creatures::names::{free_name, is_numbered, look};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::content::{Evolution, Key, Species};
use crate::rules::bestiary::{Fact, Page};
use crate::rules::bond::NoEvolution;
use crate::rules::creature::Build;
use crate::store::bestiary;
use crate::store::creatures::{self, Creature};
use crate::view::companions::{Refused, evolving as view};

/// Shows the forms that a creature may take, and asks for one.
pub async fn ask(request: &PlayerRequest<'_>, id: CreatureId) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let creature = Which::Pressed(id).get(&mut conn, request).await?;
    check_at_home(&mut conn, request, &creature).await?;
    let member = member(&creature, &request.player);
    if member.forms().is_empty() {
        let first = creature.species.and_then(|it| Evolution::of(it).min_by_key(|it| it.rank));
        let why = first.map_or(NoEvolution::NoSuchForm, |evolution| NoEvolution::LowRank {
            has: creature.bond.rank(),
            needs: evolution.rank,
        });
        return Err(Refused::NoEvolution(member.look, why).into());
    }
    Ok(view::question(request.language, &member))
}

pub async fn evolve(
    request: &PlayerRequest<'_>,
    id: CreatureId,
    form: Key<Species>,
) -> Outcome<Card> {
    let (mut change, owner) = (request.change().await?, &request.player);
    let before = Which::Pressed(id).get(&mut change, request).await?;
    check_at_home(&mut change, request, &before).await?;
    let was = look(&before, owner);
    let build = build_as(&before, form).map_err(|why| Refused::NoEvolution(was.clone(), why))?;

    let mut others = creatures::of_player(&mut change, owner.id).await?;
    others.retain(|other| other.id != id);
    let given = before.name.clone().filter(|_| !is_numbered(&before));
    let name = given.or_else(|| free_name(&others, form, request.language));
    let after = Creature { name, species: Some(form), build, ..before };
    creatures::save(&mut change, &after).await?;
    let page = Page::default().with(Fact::Tamed { golden: after.golden });
    bestiary::add(&mut change, owner.id, form, page).await?;

    let evolution = Evolution::leading_to(form)
        .ok_or(Refused::NoEvolution(was.clone(), NoEvolution::NoSuchForm))?;
    let evolved = portrayed(&mut change, &after, owner).await?;
    let keeps_picture = after.emoji.is_some() || creatures::has_portrait(&mut change, id).await?;
    change.commit().await?;
    Ok(view::evolved(request.language, &was, evolution, &evolved, keeps_picture))
}

fn build_as(creature: &Creature, form: Key<Species>) -> Result<Build, NoEvolution> {
    creature.bond.evolve(creature.species.ok_or(NoEvolution::NoSuchForm)?, form)
}
