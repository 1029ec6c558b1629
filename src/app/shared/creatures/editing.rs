//! Editing a creature. Nothing here asks whose it is: that is for the caller to settle.

use super::collection::MOST_PORTRAITS;
use super::names;
use crate::api::Upload;
use crate::api::creature::{Changes, Traits};
use crate::app::shared::{Outcome, Request};
use crate::picture::{self, MAX_UPLOAD_BYTES, Portrait};
use crate::rules::creature::Draft;
use crate::store::{Conn, Creature, creatures, in_server};
use crate::text::NAME;
use crate::view::creature::Refused;
use crate::view::refusal::General;

/// Changes whose words and picture have been checked.
pub struct Edit {
    name: Option<String>,
    race: Option<String>,
    emoji: Option<String>,
    portrait: Option<Portrait>,
    pub draft: Draft,
    ready: Option<bool>,
}

impl Edit {
    /// Decoding a picture is slow, so this comes before the change that applies the edit.
    pub async fn prepare(request: &Request<'_>, changes: Changes) -> Outcome<Self> {
        let Changes { name, traits, ready } = changes;
        let Traits { race, element, habitat, hp, attack, defence, ability, emoji, image } = traits;
        let as_emoji = |typed: String| picture::emoji(&typed).ok_or(Refused::NotAnEmoji(typed));
        Ok(Self {
            name: name.map(|name| checked("name", &name)).transpose()?,
            race: race.map(|race| checked("race", &race)).transpose()?,
            emoji: emoji.map(as_emoji).transpose()?,
            portrait: match image {
                Some(upload) => Some(decode(request, upload).await?),
                None => None,
            },
            draft: Draft { element, habitat, hp, attack, defence, ability, ..Draft::default() },
            ready,
        })
    }

    /// Stores the creature with these changes, unless it would then break a rule.
    pub async fn apply(self, conn: &mut Conn, mut creature: Creature) -> Outcome<Creature> {
        if let (Some(species), Some(_)) = (creature.species, &self.race) {
            return Err(Refused::RaceIsFixed(species).into());
        }
        if creature.talent.is_some() && self.race.is_some() {
            return Err(Refused::RaceIsOfServer.into());
        }
        creature.build = creature.build.edit(&self.draft).map_err(Refused::Broken)?;
        if let Some(name) = self.name {
            let mut others = creatures::of_player(conn, creature.player).await?;
            others.retain(|other| other.id != creature.id);
            creature.name = Some(names::claim(&others, name)?);
        }
        if self.portrait.is_some()
            && !creatures::has_portrait(conn, creature.id).await?
            && creatures::count_portraits(conn, creature.player).await? >= MOST_PORTRAITS
        {
            return Err(Refused::TooManyPictures { most: MOST_PORTRAITS }.into());
        }
        if self.portrait.is_some() || self.emoji.is_some() {
            creatures::set_portrait(conn, creature.id, self.portrait.as_ref()).await?;
        }
        creature.race = self.race.or(creature.race);
        creature.emoji = self.emoji.or(creature.emoji);
        creature.ready = self.ready.unwrap_or(creature.ready);
        creatures::save(conn, &creature).await?;
        Ok(creature)
    }
}

/// A name or a race, as it is stored.
pub fn checked(field: &'static str, typed: &str) -> Result<String, General> {
    NAME.check(typed).map_err(|flaw| General::Text(field, flaw))
}

pub async fn decode(request: &Request<'_>, upload: Upload) -> Outcome<Portrait> {
    let settings = in_server(&mut *request.read().await?, request.server()).settings().await?;
    match upload {
        _ if !settings.uploads => Err(Refused::UploadsOff.into()),
        Upload::Bytes(bytes) => Ok(picture::portrait(bytes).await.map_err(Refused::BadImage)?),
        Upload::TooLarge { bytes } => {
            Err(General::UploadTooLarge { bytes, most: MAX_UPLOAD_BYTES as u64 }.into())
        }
        Upload::Unreachable => Err(General::UploadUnreachable.into()),
    }
}
