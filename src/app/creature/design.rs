//! Making, editing and deleting creatures.
//!
//! [`Edit`] and [`release`] do not ask whose creature it is: that is for their callers to settle.

use super::gifts::MOST;
use super::{Which, brief, cards, has_room, names};
use crate::api::creature::{Changes, Traits};
use crate::api::{Card, Upload};
use crate::app::{Call, Outcome, Visit};
use crate::content::{Key, Source, Species};
use crate::picture::{self, MAX_UPLOAD_BYTES, Portrait};
use crate::rules::creature::Draft;
use crate::store::creatures::{self, Creature, Newborn};
use crate::store::{self, Conn, bags, servers};
use crate::text::NAME;
use crate::view::creature::Refused;
use crate::view::creature::card::{self, News};
use crate::view::refusal::General;

/// Changes whose words and picture have been checked.
pub struct Edit {
    name: Option<String>,
    race: Option<String>,
    emoji: Option<String>,
    portrait: Option<Portrait>,
    draft: Draft,
    ready: Option<bool>,
}

impl Edit {
    /// Decoding a picture is slow, so this comes before the change that applies the edit.
    pub async fn prepare(call: &Call<'_>, changes: Changes) -> Outcome<Self> {
        let Changes { name, traits, ready } = changes;
        let Traits { race, element, habitat, hp, attack, defence, ability, emoji, image } = traits;
        let as_emoji = |typed: String| picture::emoji(&typed).ok_or(Refused::NotAnEmoji(typed));
        Ok(Self {
            name: name.map(|name| checked("name", &name)).transpose()?,
            race: race.map(|race| checked("race", &race)).transpose()?,
            emoji: emoji.map(as_emoji).transpose()?,
            portrait: match image {
                Some(upload) => Some(decode(call, upload).await?),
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
        creature.build = creature.build.edit(&self.draft).map_err(Refused::Broken)?;
        if let Some(name) = self.name {
            let mut others = creatures::of_player(conn, creature.player).await?;
            others.retain(|other| other.id != creature.id);
            creature.name = Some(names::claim(&others, name)?);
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

async fn decode(call: &Call<'_>, upload: Upload) -> Outcome<Portrait> {
    let settings = servers::settings(&mut *call.read().await?, call.caller.server).await?;
    match upload {
        _ if !settings.uploads => Err(Refused::UploadsOff.into()),
        Upload::Bytes(bytes) => Ok(picture::portrait(bytes).await.map_err(Refused::BadImage)?),
        Upload::TooLarge { bytes } => {
            Err(General::UploadTooLarge { bytes, most: MAX_UPLOAD_BYTES as u64 }.into())
        }
        Upload::Unreachable => Err(General::UploadUnreachable.into()),
    }
}

/// Deletes a creature, and puts its gear back in its owner's bag.
pub async fn release(conn: &mut Conn, creature: &Creature) -> store::Result<()> {
    for piece in creature.gear() {
        bags::add_gear(conn, creature.player, piece, 1).await?;
    }
    creatures::delete(conn, creature.id).await
}

/// The caller's creatures, if there is room for another beside them.
async fn companions(conn: &mut Conn, visit: &Visit<'_>) -> Outcome<Vec<Creature>> {
    match has_room(conn, visit.player.id).await? {
        true => Ok(creatures::of_player(conn, visit.player.id).await?),
        false => Err(Refused::TooMany { most: MOST }.into()),
    }
}

pub(super) async fn take(
    visit: &Visit<'_>,
    species: Key<Species>,
    name: Option<&str>,
) -> Outcome<Card> {
    if species.source != Source::Catalogue {
        return Err(Refused::NotInCatalogue(species).into());
    }
    let mut change = visit.change().await?;
    let owned = companions(&mut change, visit).await?;
    let name = match name {
        Some(name) => Some(names::claim(&owned, checked("name", name)?)?),
        None => names::free_name(&owned, species, visit.language),
    };
    let newborn = Newborn { name, ..Newborn::of(species) };
    let creature = creatures::create(&mut change, &visit.player, newborn).await?;
    let card = cards::own(visit, &mut change, &creature, Some(News::Joined)).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn create(visit: &Visit<'_>, name: String, traits: Traits) -> Outcome<Card> {
    let name = checked("name", &name)?;
    let edit = Edit::prepare(visit, Changes { traits, ..Changes::default() }).await?;
    let build = edit.draft.create().map_err(Refused::Broken)?;

    let mut change = visit.change().await?;
    let name = Some(names::claim(&companions(&mut change, visit).await?, name)?);
    let newborn = Newborn { name, species: None, golden: false, build };
    let creature = creatures::create(&mut change, &visit.player, newborn).await?;
    let creature = edit.apply(&mut change, creature).await?;
    let card = cards::own(visit, &mut change, &creature, Some(News::Joined)).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn edit(visit: &Visit<'_>, which: Which<'_>, changes: Changes) -> Outcome<Card> {
    let untouched = changes == Changes::default();
    let edit = Edit::prepare(visit, changes).await?;

    let mut change = visit.change().await?;
    let creature = which.get(&mut change, visit).await?;
    let moves = creature.build.moves();
    let creature = edit.apply(&mut change, creature).await?;
    let news = match creature.build.moves() == moves {
        _ if untouched => News::Untouched,
        true => News::Saved,
        false => News::Relearnt,
    };
    let card = cards::own(visit, &mut change, &creature, Some(news)).await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn set_ready(visit: &Visit<'_>, which: Which<'_>, ready: bool) -> Outcome<Card> {
    edit(visit, which, Changes { ready: Some(ready), ..Changes::default() }).await
}

pub(super) async fn delete(visit: &Visit<'_>, which: Which<'_>) -> Outcome<Card> {
    let mut change = visit.change().await?;
    let creature = which.get(&mut change, visit).await?;
    release(&mut change, &creature).await?;
    change.commit().await?;
    Ok(card::deleted(visit.language, &brief(&creature, &visit.player)))
}
