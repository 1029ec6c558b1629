//! A server's own species: adding, editing, retiring and listing them.

mod design;
pub(super) mod set;

use design::{Drawing, Picture};

use super::moderator::Moderator;
use crate::api::admin::{Action, Extras, Species as Command};
use crate::api::{Card, Language, Suggestion};
use crate::app::shared::creatures::editing::decode;
use crate::app::shared::{Outcome, locals};
use crate::content::Entry;
use crate::content::adventure::Talent;
use crate::rules::adventure::LocalId;
use crate::store::Conn;
use crate::store::own_species::{self, OwnSpecies};
use crate::text::{self, Found, fold};
use crate::view::admin::species::{self as view, Refused};
use crate::view::name;

pub(super) async fn command(by: &Moderator<'_>, command: Command) -> Outcome<Card> {
    match command {
        Command::Add { name, element, habitat, extras } => {
            save(
                by,
                None,
                Drawing {
                    name: Some(name),
                    element: Some(element),
                    habitat: Some(habitat),
                    ..Drawing::default()
                },
                extras,
            )
            .await
        }
        Command::Edit { species, name, element, habitat, extras } => {
            save(
                by,
                Some(&species),
                Drawing { name, element, habitat, ..Drawing::default() },
                extras,
            )
            .await
        }
        Command::Retire { species } => retire(by, &species).await,
        Command::List => by.looked(Action::SpeciesView, list(by, 1).await?).await,
        Command::Export { file } => {
            by.looked(Action::SpeciesView, set::export(by, file).await?).await
        }
        Command::Import { file } => set::preview(by, file).await,
    }
}

/// Edits the species that is `named`, or adds one. Adding a retired one's name brings that back.
async fn save(
    by: &Moderator<'_>,
    named: Option<&str>,
    drawing: Drawing,
    Extras { talent, emoji, image }: Extras,
) -> Outcome<Card> {
    let drawing = Drawing { talent, emoji, ..drawing };
    if drawing == Drawing::default() && image.is_none() {
        return Err(crate::view::admin::Refused::NothingToChange.into());
    }
    let picture = match image {
        Some(upload) => Picture::Set(Some(decode(by, upload).await?)),
        None if drawing.emoji.is_some() || named.is_none() => Picture::Set(None),
        None => Picture::Keep,
    };
    let mut change = by.change().await?;
    let all = by.here(&mut change).all_own_species().await?;
    let edited = named.map(|typed| find(&all, typed)).transpose()?;
    let new = drawing
        .check(by.content(), edited.map(|it| &it.design))
        .map_err(|(_, flaw)| Refused::Flawed(flaw))?;
    let namesake = all.iter().find(|it| fold(&it.design.name) == fold(&new.name));
    let old = match (edited, namesake) {
        (None, Some(other)) if other.retired => Some(other),
        (_, Some(other)) if edited != Some(other) => {
            return Err(Refused::NameTaken(other.design.name.clone()).into());
        }
        _ => edited,
    };
    if edited.is_none() && all.iter().filter(|it| !it.retired).count() >= locals::MOST {
        return Err(Refused::TooMany { has: locals::MOST + 1, most: locals::MOST }.into());
    }
    let id = design::write(&mut change, by.server, old, &new, picture).await?;
    if edited.is_some_and(|it| it.retired) {
        own_species::retire(&mut change, id).await?;
    }
    let action = if edited.is_some() { Action::SpeciesEdit } else { Action::SpeciesAdd };
    by.record(&mut change, action, None, &new.emoji).await?;
    let card = view::saved(by.language, &shown(by, &mut change, id).await?, edited.is_none());
    change.commit().await?;
    Ok(card)
}

async fn retire(by: &Moderator<'_>, typed: &str) -> Outcome<Card> {
    let mut change = by.change().await?;
    let id = find(&by.here(&mut change).all_own_species().await?, typed)?.id;
    own_species::retire(&mut change, id).await?;
    let species = shown(by, &mut change, id).await?;
    let card = view::retired(by.language, &species);
    by.here(&mut change).prune_species(locals::MOST as u32).await?;
    by.record(&mut change, Action::SpeciesRetire, None, &species.emoji).await?;
    change.commit().await?;
    Ok(card)
}

async fn shown(
    by: &Moderator<'_>,
    conn: &mut Conn,
    id: LocalId,
) -> Outcome<crate::view::locals::Shown> {
    Ok(locals::shown(conn, by.server, id).await?.ok_or(crate::view::locals::Refused::Gone)?)
}

fn find<'a>(all: &'a [OwnSpecies], typed: &str) -> Result<&'a OwnSpecies, Refused> {
    match text::find(text::value_in(typed), all.iter().map(|it| (it, &it.design.name))) {
        Found::One(species) => Ok(species),
        Found::None => Err(Refused::Unknown(typed.to_owned())),
        Found::Several(alike) => {
            Err(Refused::Several(alike.iter().map(|it| it.design.name.clone()).collect()))
        }
    }
}

pub(super) async fn list(by: &Moderator<'_>, page: u32) -> Outcome<Card> {
    let mut all = by.here(&mut *by.read().await?).all_own_species().await?;
    all.sort_by_key(|it| it.retired);
    Ok(view::list(by.language, &Vec::from_iter(all.iter().map(locals::brief)), locals::MOST, page))
}

pub(super) async fn suggest(by: &Moderator<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let all = by.here(&mut *by.read().await?).all_own_species().await?;
    Ok(Suggestion::matching(
        typed,
        all.into_iter()
            .map(|it| Suggestion { label: it.design.name.clone(), value: it.design.name }),
    ))
}

pub(super) fn suggest_talents(language: Language, typed: &str) -> Vec<Suggestion> {
    Suggestion::matching(
        typed,
        Talent::all()
            .map(|it| Suggestion::described(name(language, it), view::talent_effect(language, it))),
    )
}
