//! Checking what a moderator has chosen for a species, and writing it.

use crate::api::CreatureId;
use crate::api::ServerId;
use crate::app::runtime::Change;
use crate::app::shared::backlog;
use crate::app::shared::creatures::names;
use crate::content::adventure::Talent;
use crate::content::{Content, Element, Entry, Habitat};
use crate::picture::{self, Portrait};
use crate::rules::adventure::{Local, LocalId};
use crate::store::backlog::Task;
use crate::store::own_species::Former;
use crate::store::own_species::{self, Design, OwnSpecies};
use crate::store::{self, in_server};
use crate::text::{self, Found, NAME};
use crate::view::admin::species::Flaw;
use crate::view::words;
use base64::prelude::{BASE64_STANDARD, Engine};

/// A species as it was typed. What is left out stays as it is.
#[derive(Default, PartialEq)]
pub struct Drawing {
    pub name: Option<String>,
    pub element: Option<Element>,
    pub habitat: Option<Habitat>,
    pub talent: Option<String>,
    pub emoji: Option<String>,
}

pub enum Picture {
    Keep,
    Set(Option<Portrait>),
}

impl Drawing {
    /// A flaw comes with the field that has it.
    pub fn check(
        self,
        content: &Content,
        old: Option<&Design>,
    ) -> Result<Design, (&'static str, Flaw)> {
        let name = self.name.or(old.map(|it| it.name.clone())).unwrap_or_default();
        let name = NAME.check(&name).map_err(|flaw| ("name", Flaw::Text(flaw)))?;
        if !names::species_named(content, &name).is_empty() {
            return Err(("name", Flaw::NameOfTheGame(name)));
        }
        let element =
            self.element.or(old.map(|it| it.element)).ok_or(("element", Flaw::Element))?;
        let habitat =
            self.habitat.or(old.map(|it| it.habitat)).ok_or(("habitat", Flaw::Habitat))?;
        let talent = match self.talent {
            None => old.map_or_else(|| Local::usual_talent(element, habitat), |it| it.talent),
            Some(typed) => {
                let keys = Talent::all().map(|it| (it, it.as_str().to_owned()));
                match text::find(text::value_in(&typed), words::names(Talent::all()).chain(keys)) {
                    Found::One(talent) => talent,
                    Found::None | Found::Several(_) => return Err(("talent", Flaw::Talent(typed))),
                }
            }
        };
        // One that was never given an emoji follows its element.
        let kept = old.filter(|it| it.emoji != it.element.emoji()).map(|it| it.emoji.clone());
        let emoji = match self.emoji {
            Some(typed) => picture::emoji(&typed).ok_or(("emoji", Flaw::Emoji(typed)))?,
            None => kept.unwrap_or_else(|| element.emoji().to_owned()),
        };
        Ok(Design { name, element, habitat, talent, emoji })
    }
}

/// Writes a species, and has its creatures follow it in all that their owners have not changed.
pub async fn write(
    change: &mut Change<'_>,
    server: ServerId,
    old: Option<&OwnSpecies>,
    new: &Design,
    picture: Picture,
) -> store::Result<LocalId> {
    let (id, mut image) =
        (in_server(change, server).save_species(old.map(|it| it.id), new).await?, None);
    if let Picture::Set(portrait) = picture {
        let former =
            own_species::portrait(change, id).await?.filter(|it| Some(it) != portrait.as_ref());
        image = former.map(|it| BASE64_STANDARD.encode(it.bytes()));
        own_species::set_portrait(change, id, portrait.as_ref()).await?;
    }
    if let Some(Design { name, emoji, .. }) =
        old.map(|it| it.design.clone()).filter(|old| old != new || image.is_some())
    {
        backlog::begin(
            change,
            server,
            Task::FollowSpecies(id, Former { name, emoji, image }, CreatureId(0)),
        )
        .await?;
    }
    Ok(id)
}
