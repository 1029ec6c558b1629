//! A server's species as one file. Files outlive releases: the names in it never change.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::design::{self, Drawing, Picture};
use crate::allowance;
use crate::api::admin::Action;
use crate::api::{Card, File, Upload};
use crate::app::features::admin::moderator::Moderator;
use crate::app::player_data::export::pretty;
use crate::app::player_data::import::portrait;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, json_file, locals};
use crate::content::{Content, Element, Habitat};
use crate::picture::Portrait;
use crate::store::own_species::{self, Design, OwnSpecies};
use crate::store::{self, Conn};
use crate::text::fold;
use crate::view::admin::species::{self as view, Difference, Flaw, Refused};
use crate::view::words;

const VERSION: u32 = 1;
/// Room for the most species, each with the largest picture.
const MOST_BYTES: u64 = 5 << 20;

#[derive(Deserialize)]
struct Heading {
    wildclash_species: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    wildclash_species: u32,
    species: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    name: String,
    element: String,
    habitat: String,
    talent: Option<String>,
    emoji: Option<String>,
    /// A PNG file, in Base64.
    #[serde(skip_serializing_if = "Option::is_none")]
    image: Option<String>,
}

/// A file that keeps every rule.
pub struct Set {
    species: Vec<Checked<Portrait>>,
    /// Whether it has pictures that the server does not allow.
    lacks_pictures: bool,
}

/// A species of a set. What its file leaves out stays as the server has it.
struct Checked<Image> {
    design: Design,
    has_talent: bool,
    has_emoji: bool,
    image: Option<Image>,
}

impl<Image> Checked<Image> {
    fn over(&self, old: Option<&OwnSpecies>) -> Design {
        let mut design = self.design.clone();
        if let Some(OwnSpecies { design: old, .. }) = old {
            design.talent = if self.has_talent { design.talent } else { old.talent };
            if !self.has_emoji && old.emoji != old.element.emoji() {
                design.emoji.clone_from(&old.emoji);
            }
        }
        design
    }
}

pub async fn export(by: &Moderator<'_>, name: Option<String>) -> Outcome<Card> {
    let (conn, mut species) = (&mut *by.read().await?, Vec::new());
    for OwnSpecies { id, design, .. } in by.here(conn).roaming_species().await? {
        species.push(Entry {
            name: design.name,
            element: design.element.word().to_owned(),
            habitat: design.habitat.word().to_owned(),
            talent: Some(design.talent.as_str().to_owned()),
            emoji: Some(design.emoji),
            image: own_species::portrait(conn, id)
                .await?
                .map(|it| BASE64_STANDARD.encode(it.bytes())),
        });
    }
    if species.is_empty() {
        return Err(Refused::NoneYet.into());
    }
    let (count, name) =
        (species.len(), name.unwrap_or_else(|| "wildclash-species.json".to_owned()));
    let bytes = pretty(&Contents { wildclash_species: VERSION, species })?;
    Ok(view::exported(by.language, File { name, bytes }, count))
}

pub async fn preview(by: &Moderator<'_>, file: Upload) -> Outcome<Card> {
    let bytes = json_file::bytes(file, MOST_BYTES)?;
    let set = read(by, bytes.clone()).await?;
    let mut change = by.change().await?;
    let (difference, now) = (compare(by, &mut change, &set).await?.0, change.now);
    if difference.added.is_empty() && difference.changed.is_empty() {
        return Ok(view::nothing_new(by.language));
    }
    let id = by.here(&mut change).keep_file(by.caller.account.id, None, &bytes, now).await?;
    change.commit().await?;
    Ok(view::preview(by.language, id, &difference))
}

/// Adds the set's species, and changes those of the same name. It retires none.
pub async fn apply(by: &Moderator<'_>, mut change: Change<'_>, set: Set) -> Outcome<Card> {
    let (difference, namesakes) = compare(by, &mut change, &set).await?;
    for (species, old) in set.species.into_iter().zip(namesakes) {
        let new = species.over(old.as_ref());
        let picture = species.image.map_or(Picture::Keep, |it| Picture::Set(Some(it)));
        design::write(&mut change, by.server, old.as_ref(), &new, picture).await?;
    }
    let detail = format!("➕ {} · ✏️ {}", difference.added.len(), difference.changed.len());
    by.record(&mut change, Action::SpeciesImport, None, &detail).await?;
    change.commit().await?;
    Ok(view::imported(by.language, &difference))
}

/// What the set would change, and the server's namesake of each of its species.
async fn compare(
    by: &Moderator<'_>,
    conn: &mut Conn,
    set: &Set,
) -> Outcome<(Difference, Vec<Option<OwnSpecies>>)> {
    let all = by.here(conn).all_own_species().await?;
    let (mut difference, mut namesakes) =
        (Difference { lacks_pictures: set.lacks_pictures, ..Difference::default() }, Vec::new());
    for species in &set.species {
        let old = all.iter().find(|it| fold(&it.design.name) == fold(&species.design.name));
        let (new, portrait) = (&species.over(old), &species.image);
        match old.filter(|it| !it.retired) {
            None => difference.added.push(new.name.clone()),
            Some(old)
                if old.design != *new
                    || (portrait.is_some()
                        && own_species::portrait(conn, old.id).await? != *portrait) =>
            {
                difference.changed.push(new.name.clone())
            }
            Some(_) => difference.same += 1,
        }
        namesakes.push(old.cloned());
    }
    match all.iter().filter(|it| !it.retired).count() + difference.added.len() {
        has if has > locals::MOST => Err(Refused::TooMany { has, most: locals::MOST }.into()),
        _ => Ok((difference, namesakes)),
    }
}

/// Reading a file and its pictures is slow, so this comes before any change.
pub async fn read(by: &Moderator<'_>, bytes: Vec<u8>) -> Outcome<Set> {
    let content = by.content().clone();
    let designs = allowance::read(move || designs(&content, &bytes)).await;
    let designs = designs.ok_or(store::Error::Inconsistent("reading a set was cut short"))??;
    let uploads = by.here(&mut *by.read().await?).settings().await?.uploads;
    let mut set = Set {
        lacks_pictures: !uploads && designs.iter().any(|it| it.image.is_some()),
        species: Vec::new(),
    };
    for (index, Checked { design, has_talent, has_emoji, image }) in designs.into_iter().enumerate()
    {
        let portrait = match image.filter(|_| uploads) {
            Some(image) => Some(
                portrait(image)
                    .await
                    .map_err(|rule| Refused::At(index, "image", Flaw::Image(rule)))?,
            ),
            None => None,
        };
        set.species.push(Checked { design, has_talent, has_emoji, image: portrait });
    }
    Ok(set)
}

/// The version is read first, so that a newer file is not called damaged.
fn designs(content: &Content, bytes: &[u8]) -> Result<Vec<Checked<String>>, Refused> {
    let Heading { wildclash_species } = json_file::parse(bytes).map_err(Refused::Unreadable)?;
    if wildclash_species != VERSION {
        return Err(Refused::OtherVersion(wildclash_species));
    }
    let Contents { species, .. } = json_file::parse(bytes).map_err(Refused::Unreadable)?;
    if species.len() > locals::MOST {
        return Err(Refused::TooMany { has: species.len(), most: locals::MOST });
    }
    let mut designs: Vec<Checked<_>> = Vec::new();
    for (index, Entry { name, element, habitat, talent, emoji, image }) in
        species.into_iter().enumerate()
    {
        let given = |text: Option<String>| text.filter(|it| !it.trim().is_empty());
        let drawing = Drawing {
            name: Some(name),
            element: Element::ALL
                .iter()
                .copied()
                .find(|it| is_called(&element, "element", it.word())),
            habitat: Habitat::ALL
                .iter()
                .copied()
                .find(|it| is_called(&habitat, "habitat", it.word())),
            talent: given(talent),
            emoji: given(emoji),
        };
        let (has_talent, has_emoji) = (drawing.talent.is_some(), drawing.emoji.is_some());
        let design = drawing
            .check(content, None)
            .map_err(|(field, flaw)| Refused::At(index, field, flaw))?;
        if designs.iter().any(|other| fold(&other.design.name) == fold(&design.name)) {
            return Err(Refused::At(index, "name", Flaw::Repeated));
        }
        designs.push(Checked { design, has_talent, has_emoji, image: given(image) });
    }
    Ok(designs)
}

fn is_called(typed: &str, kind: &str, word: &str) -> bool {
    words::translations(kind, word).chain([word.to_owned()]).any(|it| fold(&it) == fold(typed))
}
