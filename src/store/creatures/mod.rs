//! Creatures and their portraits. Whatever changes a creature also updates its team.

pub mod moving;
pub mod search;
#[cfg(test)]
mod tests;

use crate::content::adventure::Talent;
use crate::rules::adventure::LocalId;
use sqlx::sqlite::SqliteRow;
use sqlx::types::Json;
use sqlx::{FromRow, Row};

use super::folds::CREATURE_NAME;
use super::players::Player;
use super::{Conn, Result, teams};
use crate::api::{CreatureId, PlayerId, ServerId};
use crate::content::{Gear, Kept, Key, Move, Species};
use crate::picture::Portrait;
use crate::rules::bond::Bond;
use crate::rules::creature::{Build, Draft, Fighter};
use crate::store::InServer;
use crate::text::fold;

/// A row of `creatures`. It does not tell which team the creature is in.
#[derive(Clone, Debug, PartialEq, FromRow)]
pub struct Creature {
    pub id: CreatureId,
    #[sqlx(rename = "server_id")]
    pub server: ServerId,
    #[sqlx(rename = "player_id")]
    pub player: PlayerId,
    /// Without one, it goes by its species' name in the reader's language.
    pub name: Option<String>,
    /// A designed creature has none.
    pub species: Option<Key<Species>>,
    /// The owner's word for a designed creature.
    pub race: Option<String>,
    /// The one that its owner chose.
    pub emoji: Option<String>,
    pub golden: bool,
    pub bond: Bond,
    /// Only a creature of a server's own species has one apart from its species. Its race is that one's name.
    pub talent: Option<Key<Talent>>,
    /// That species, if this server has it.
    #[sqlx(rename = "own_species_id")]
    pub local: Option<LocalId>,
    pub traded: bool,
    /// Who had it before it was first traded, unless they have been erased.
    #[sqlx(rename = "first_owner_id")]
    pub first_owner: Option<PlayerId>,
    #[sqlx(flatten)]
    pub build: Build,
    pub weapon: Option<Gear>,
    pub armour: Option<Gear>,
    pub ready: bool,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub rating: i64,
}

impl Creature {
    /// The copy that a fight uses.
    pub fn fighter(&self) -> Fighter {
        Fighter::from(self.build).wearing(self.gear())
    }

    pub fn gear(&self) -> impl Iterator<Item = Gear> + use<> {
        self.weapon.into_iter().chain(self.armour)
    }
}

impl FromRow<'_, SqliteRow> for Build {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let Json::<Vec<Kept<Move>>>(moves) = row.try_get("moves")?;
        let draft = Draft {
            element: row.try_get("element")?,
            habitat: row.try_get("habitat")?,
            hp: row.try_get("hp")?,
            attack: row.try_get("attack")?,
            defence: row.try_get("defence")?,
            ability: row.try_get("ability")?,
            moves: Some(moves.into_iter().map(|known| known.0).collect()),
            signature: row.try_get("signature")?,
        };
        draft.restore().ok_or_else(|| sqlx::Error::Decode("a creature's traits are damaged".into()))
    }
}

/// A creature that nobody owns yet. It needs a name or a species.
#[derive(Clone, Debug)]
pub struct NewCreature {
    pub name: Option<String>,
    pub species: Option<Key<Species>>,
    pub golden: bool,
    pub build: Build,
}

impl NewCreature {
    /// As the catalogue gives it.
    pub fn of(species: Key<Species>) -> Self {
        Self { name: None, species: Some(species), golden: false, build: Build::of(species) }
    }
}

pub async fn create(conn: &mut Conn, owner: &Player, new: NewCreature) -> Result<Creature> {
    let NewCreature { name, species, golden, build } = new;
    let folded = folded_name(conn, owner.id, None, name.as_deref()).await?;
    let insert = sqlx::query_as(
        "INSERT INTO creatures (server_id, player_id, name, folded_name, species, golden,
             element, habitat, hp, attack, defence, ability, moves, signature, in_arena)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT in_arena FROM players WHERE id = ?)) RETURNING *",
    );
    Ok(insert
        .bind(owner.server)
        .bind(owner.id)
        .bind(&name)
        .bind(folded)
        .bind(species)
        .bind(golden)
        .bind(build.element())
        .bind(build.habitat())
        .bind(build.hp())
        .bind(build.attack())
        .bind(build.defence())
        .bind(build.ability())
        .bind(Json(build.moves()))
        .bind(build.signature())
        .bind(owner.id)
        .fetch_one(conn)
        .await?)
}

async fn folded_name(
    conn: &mut Conn,
    owner: PlayerId,
    id: Option<CreatureId>,
    name: Option<&str>,
) -> Result<Option<String>> {
    let Some(name) = name else { return Ok(None) };
    Ok(Some(CREATURE_NAME.folded(conn, owner, id.map(|id| id.0), name).await?))
}

impl InServer<'_> {
    pub async fn creature(self, id: CreatureId) -> Result<Option<Creature>> {
        let query = sqlx::query_as(
            "SELECT * FROM creatures WHERE id = ? AND server_id = +?
             AND (SELECT user_id >= 0 FROM players WHERE id = player_id)",
        );
        Ok(query.bind(id).bind(self.server).fetch_optional(self.conn).await?)
    }
}

/// All of a player's creatures, oldest first.
pub async fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<Creature>> {
    let query = sqlx::query_as("SELECT * FROM creatures WHERE player_id = +? ORDER BY id");
    Ok(query.bind(player).fetch_all(conn).await?)
}

pub async fn count(conn: &mut Conn, player: PlayerId) -> Result<u32> {
    let query = sqlx::query_scalar("SELECT count(*) FROM creatures WHERE player_id = ?");
    Ok(query.bind(player).fetch_one(conn).await?)
}

/// Writes all that an owner or an evolution can change: not its bond, nor its record.
pub async fn save(conn: &mut Conn, creature: &Creature) -> Result<()> {
    let Creature { id, player, name, species, race, emoji, build, weapon, armour, ready, .. } =
        creature;
    let folded = folded_name(conn, *player, Some(*id), name.as_deref()).await?;
    sqlx::query(
        "UPDATE creatures SET name = ?, folded_name = ?, race = ?, folded_race = ?, emoji = ?,
             element = ?, habitat = ?, hp = ?, attack = ?, defence = ?, ability = ?, moves = ?,
             species = ?, signature = ?, weapon = ?, armour = ?, ready = ?
         WHERE id = ?",
    )
    .bind(name)
    .bind(folded)
    .bind(race)
    .bind(race.as_deref().map(fold))
    .bind(emoji)
    .bind(build.element())
    .bind(build.habitat())
    .bind(build.hp())
    .bind(build.attack())
    .bind(build.defence())
    .bind(build.ability())
    .bind(Json(build.moves()))
    .bind(species)
    .bind(build.signature())
    .bind(weapon)
    .bind(armour)
    .bind(ready)
    .bind(id)
    .execute(&mut *conn)
    .await?;
    match teams::of_creature(conn, *id).await? {
        Some(team) => teams::sum_up(conn, team.id).await,
        None => Ok(()),
    }
}

pub async fn delete(conn: &mut Conn, id: CreatureId) -> Result<()> {
    teams::leave(conn, id).await?;
    sqlx::query("DELETE FROM creatures WHERE id = ?").bind(id).execute(conn).await?;
    Ok(())
}

/// Its uploaded picture, unless its owner is banned or its server has turned uploads off.
pub async fn portrait(conn: &mut Conn, id: CreatureId) -> Result<Option<Portrait>> {
    let query = sqlx::query_scalar(
        "SELECT image FROM portraits
         JOIN creatures ON creatures.id = creature_id
         JOIN players ON players.id = creatures.player_id
         JOIN servers ON servers.id = creatures.server_id
         WHERE creature_id = +? AND uploads AND NOT banned",
    );
    Ok(query.bind(id).fetch_optional(conn).await?.map(Portrait::from_stored))
}

pub async fn has_portrait(conn: &mut Conn, id: CreatureId) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM portraits WHERE creature_id = ?)");
    Ok(query.bind(id).fetch_one(conn).await?)
}

/// How many of a player's creatures have an uploaded picture.
pub async fn count_portraits(conn: &mut Conn, player: PlayerId) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT count(*) FROM creatures JOIN portraits ON creature_id = id WHERE player_id = ?",
    );
    Ok(query.bind(player).fetch_one(conn).await?)
}

pub async fn set_portrait(conn: &mut Conn, id: CreatureId, to: Option<&Portrait>) -> Result<()> {
    let statement = match to {
        Some(portrait) => {
            sqlx::query("REPLACE INTO portraits VALUES (?, ?)").bind(id).bind(portrait.bytes())
        }
        None => sqlx::query("DELETE FROM portraits WHERE creature_id = ?").bind(id),
    };
    statement.execute(conn).await?;
    Ok(())
}

/// Notes that a player has been given their starters. Returns whether they had not been before.
pub async fn claim_starters(conn: &mut Conn, player: PlayerId) -> Result<bool> {
    let update =
        sqlx::query("UPDATE players SET has_starters = 1 WHERE id = ? AND NOT has_starters");
    Ok(update.bind(player).execute(conn).await?.rows_affected() == 1)
}
