//! The species that a server's moderators have added, and what its players know of them.

use super::servers;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use sqlx::FromRow;

use super::{Conn, Creature, InServer, Result};
use crate::api::{CreatureId, PlayerId};
use crate::content::adventure::Talent;
use crate::content::{Element, Habitat, Key};
use crate::picture::Portrait;
use crate::rules::adventure::{Local, LocalId};
use crate::rules::bestiary::Page;

#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct OwnSpecies {
    pub id: LocalId,
    #[sqlx(flatten)]
    pub design: Design,
    /// It is no longer met. Those that were tamed stay.
    pub retired: bool,
}

/// What a species was before an edit. Its creatures follow it in all that they still have of that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Former {
    pub name: String,
    pub emoji: String,
    /// Its picture in Base64, if that has changed.
    pub image: Option<String>,
}

/// All that a moderator chooses, but for a picture.
#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Design {
    pub name: String,
    pub element: Element,
    pub habitat: Habitat,
    pub talent: Key<Talent>,
    pub emoji: String,
}

impl OwnSpecies {
    pub fn local(&self) -> Local {
        let Design { element, habitat, talent, .. } = self.design;
        Local { id: self.id, element, habitat, talent }
    }
}

macro_rules! select_species {
    ($filter:literal) => {
        sqlx::query_as(concat!("SELECT id, name, element, habitat, talent, emoji, retired FROM own_species WHERE server_id = ? ", $filter))
    };
}

impl InServer<'_> {
    /// All of them, oldest first, the retired included.
    pub async fn all_own_species(self) -> Result<Vec<OwnSpecies>> {
        Ok(select_species!("ORDER BY +id").bind(self.server).fetch_all(self.conn).await?)
    }

    /// Those that are met.
    pub async fn roaming_species(self) -> Result<Vec<OwnSpecies>> {
        Ok(select_species!("AND retired = 0 ORDER BY id")
            .bind(self.server)
            .fetch_all(self.conn)
            .await?)
    }

    pub async fn own_species(self, id: LocalId) -> Result<Option<OwnSpecies>> {
        Ok(select_species!("AND id = ?")
            .bind(self.server)
            .bind(id)
            .fetch_optional(self.conn)
            .await?)
    }

    /// Writes a species under its id, or else as a new one, and lets it roam.
    pub async fn save_species(self, id: Option<LocalId>, design: &Design) -> Result<LocalId> {
        servers::ensure(self.conn, self.server).await?;
        let upsert = sqlx::query_scalar(
            "INSERT INTO own_species (id, server_id, name, element, habitat, talent, emoji) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
             ON CONFLICT DO UPDATE SET name = ?3, element = ?4, habitat = ?5, talent = ?6, emoji = ?7, retired = 0
             RETURNING id",
        );
        let Design { name, element, habitat, talent, emoji } = design;
        Ok(upsert
            .bind(id)
            .bind(self.server)
            .bind(name)
            .bind(element)
            .bind(habitat)
            .bind(talent)
            .bind(emoji)
            .fetch_one(self.conn)
            .await?)
    }

    /// Deletes the retired that nobody owns, but for the latest `kept`, which a run may still hold.
    pub async fn prune_species(self, kept: u32) -> Result<()> {
        let delete = sqlx::query(
            "DELETE FROM own_species WHERE id IN (
                 SELECT id FROM own_species WHERE server_id = ? AND retired = 1
                 AND NOT EXISTS (SELECT 1 FROM creatures WHERE own_species_id = own_species.id)
                 ORDER BY id DESC LIMIT -1 OFFSET ?)",
        );
        delete.bind(self.server).bind(kept).execute(self.conn).await?;
        Ok(())
    }
}

pub async fn retire(conn: &mut Conn, id: LocalId) -> Result<()> {
    sqlx::query("UPDATE own_species SET retired = 1 WHERE id = ?").bind(id).execute(conn).await?;
    Ok(())
}

pub async fn portrait(conn: &mut Conn, id: LocalId) -> Result<Option<Portrait>> {
    let query =
        sqlx::query_scalar("SELECT image FROM own_species WHERE id = ? AND image IS NOT NULL");
    Ok(query.bind(id).fetch_optional(conn).await?.map(Portrait::from_stored))
}

pub async fn set_portrait(conn: &mut Conn, id: LocalId, to: Option<&Portrait>) -> Result<()> {
    let update = sqlx::query("UPDATE own_species SET image = ? WHERE id = ?");
    update.bind(to.map(Portrait::bytes)).bind(id).execute(conn).await?;
    Ok(())
}

/// Gives a creature its species' picture, if it still has the `former` one.
pub async fn follow_portrait(
    conn: &mut Conn,
    creature: CreatureId,
    id: LocalId,
    former: &[u8],
) -> Result<()> {
    let update = sqlx::query("DELETE FROM portraits WHERE creature_id = ?1 AND image = ?3 AND (SELECT image IS NULL FROM own_species WHERE id = ?2);
         UPDATE portraits SET image = (SELECT image FROM own_species WHERE id = ?2) WHERE creature_id = ?1 AND image = ?3");
    update.bind(creature).bind(id).bind(former).execute(conn).await?;
    Ok(())
}

/// The next of its creatures.
pub async fn creature_after(
    conn: &mut Conn,
    id: LocalId,
    after: CreatureId,
) -> Result<Option<Creature>> {
    let query = sqlx::query_as(
        "SELECT * FROM creatures WHERE own_species_id = ? AND id > ? ORDER BY id LIMIT 1",
    );
    Ok(query.bind(id).bind(after).fetch_optional(conn).await?)
}

/// Gives a creature its talent, and its species if this server has that.
pub async fn set_kind(
    conn: &mut Conn,
    creature: CreatureId,
    talent: Key<Talent>,
    species: Option<LocalId>,
) -> Result<()> {
    let update = sqlx::query("UPDATE creatures SET talent = ?, own_species_id = ? WHERE id = ?");
    update.bind(talent).bind(species).bind(creature).execute(conn).await?;
    Ok(())
}

/// The pages of those that the player has seen.
pub async fn pages(conn: &mut Conn, player: PlayerId) -> Result<BTreeMap<LocalId, Page>> {
    let query =
        sqlx::query_as("SELECT species_id, tamed, golden FROM own_pages WHERE player_id = ?");
    let page = |(id, tamed, golden)| (id, Page { seen: true, tamed, golden, best_tier: None });
    Ok(query.bind(player).fetch_all(conn).await?.into_iter().map(page).collect())
}

/// Adds to what the player knows of one, if it still exists.
pub async fn add_page(conn: &mut Conn, player: PlayerId, id: LocalId, page: Page) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO own_pages SELECT ?1, id, ?3, ?4 FROM own_species WHERE id = ?2
         ON CONFLICT DO UPDATE SET tamed = max(tamed, ?3), golden = max(golden, ?4)",
    );
    upsert.bind(player).bind(id).bind(page.tamed).bind(page.golden).execute(conn).await?;
    Ok(())
}
