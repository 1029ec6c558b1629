//! Searching a server's creatures, and keeping a search for its later pages.

use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{QueryBuilder, Sqlite};

use crate::api::{CreatureId, PlayerId, SearchId, ServerId};
use crate::content::{Ability, Element, Habitat, Key, Species};
use crate::store::{Conn, Result};

/// How many of a player's searches are kept.
const KEPT: u32 = 10;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Filters {
    pub name: Option<Words>,
    pub race: Option<Words>,
    pub element: Option<Element>,
    pub habitat: Option<Habitat>,
    pub ability: Option<Ability>,
    pub min_attack: Option<i64>,
    pub max_attack: Option<i64>,
    pub min_defence: Option<i64>,
    pub max_defence: Option<i64>,
    /// Not kept: a search for one creature has one page.
    #[serde(skip)]
    pub id: Option<CreatureId>,
    /// Kept in a column of its own, so that it is erased with its player.
    #[serde(skip)]
    pub owner: Option<PlayerId>,
}

/// Part of a name or a race.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Words {
    pub folded: String,
    /// The species whose names hold it, which stand in where a player wrote nothing.
    pub species: Vec<Key<Species>>,
}

/// The newest `most` creatures that pass the filters, but for those of banned players.
pub async fn find(
    conn: &mut Conn,
    server: ServerId,
    filters: &Filters,
    most: u32,
) -> Result<Vec<CreatureId>> {
    let mut query = QueryBuilder::<Sqlite>::new("SELECT id FROM creatures WHERE server_id = ");
    query.push_bind(server);
    compare(&mut query, "id = ", filters.id);
    compare(&mut query, "player_id = ", filters.owner);
    compare(&mut query, "attack >= ", filters.min_attack);
    compare(&mut query, "attack <= ", filters.max_attack);
    compare(&mut query, "defence >= ", filters.min_defence);
    compare(&mut query, "defence <= ", filters.max_defence);
    compare(&mut query, "element = ", filters.element);
    compare(&mut query, "habitat = ", filters.habitat);
    compare(&mut query, "ability = ", filters.ability);
    contain(&mut query, "folded_name", filters.name.as_ref());
    contain(&mut query, "folded_race", filters.race.as_ref());
    query.push(" AND player_id NOT IN (SELECT id FROM players WHERE banned AND server_id = ");
    query.push_bind(server).push(") ORDER BY id DESC LIMIT ").push_bind(most);
    Ok(query.build_query_scalar().fetch_all(conn).await?)
}

fn compare<T>(query: &mut QueryBuilder<Sqlite>, test: &'static str, value: Option<T>)
where
    T: for<'a> sqlx::Encode<'a, Sqlite> + sqlx::Type<Sqlite>,
{
    if let Some(value) = value {
        query.push(" AND ").push(test).push_bind(value);
    }
}

/// Unlike `LIKE`, `instr` has no wildcards. It is null where the column is.
fn contain(query: &mut QueryBuilder<Sqlite>, column: &'static str, words: Option<&Words>) {
    let Some(Words { folded, species }) = words else { return };
    query.push(format_args!(" AND coalesce(instr({column}, ")).push_bind(folded.clone());
    query.push("), species IN (");
    let mut list = query.separated(", ");
    for &one in species {
        list.push_bind(one);
    }
    query.push("))");
}

/// Keeps a search, and forgets the player's oldest beyond the number that are kept.
pub async fn keep(conn: &mut Conn, player: PlayerId, filters: &Filters) -> Result<SearchId> {
    let insert = sqlx::query_scalar(
        "INSERT INTO searches (player_id, owner_id, filters) VALUES (?, ?, ?) RETURNING id",
    );
    let insert = insert.bind(player).bind(filters.owner).bind(Json(filters));
    let id = insert.fetch_one(&mut *conn).await?;
    let forget = sqlx::query(
        "DELETE FROM searches WHERE id IN (
             SELECT id FROM searches WHERE player_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
    );
    forget.bind(player).bind(KEPT).execute(conn).await?;
    Ok(id)
}

pub async fn kept(conn: &mut Conn, player: PlayerId, id: SearchId) -> Result<Option<Filters>> {
    let query = sqlx::query_as::<_, (Json<Filters>, _)>(
        "SELECT filters, owner_id FROM searches WHERE id = ? AND player_id = ?",
    );
    let row = query.bind(id).bind(player).fetch_optional(conn).await?;
    Ok(row.map(|(Json(filters), owner)| Filters { owner, ..filters }))
}
