//! Looking through a whole server: its people, creatures, teams and battles.

use sqlx::FromRow;
use sqlx::types::Json;

use crate::api::{BattleId, PlayerId, ServerId, UserId};
use crate::content::{Key, Species};
use crate::store::battles::Header;
use crate::store::creatures::Creature;
use crate::store::teams::Team;
use crate::store::{Conn, Result};
use crate::text::fold;

/// Which of a server's players and banned accounts to list.
#[derive(Clone, Copy, Debug)]
pub struct People<'a> {
    pub server: ServerId,
    /// Part of an alias, or an account's id.
    pub name: &'a str,
    pub banned: Option<bool>,
}

#[derive(Clone, Debug, FromRow)]
pub struct Listed {
    pub user_id: UserId,
    /// A banned account may have no player.
    pub exp: Option<u64>,
    pub banned: bool,
}

macro_rules! from_people {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM (SELECT user_id, folded_alias, exp, banned FROM players WHERE server_id = ?1 AND user_id >= 0
                 UNION ALL SELECT user_id, '', NULL, 1 FROM bans WHERE server_id = ?1
                    AND user_id NOT IN (SELECT user_id FROM players WHERE server_id = ?1 AND banned))
              WHERE (instr(folded_alias, ?2) OR CAST(user_id AS TEXT) = ?2)
                AND banned = coalesce(?3, banned) ",
            $rest
        )
    };
}

impl People<'_> {
    pub async fn count(self, conn: &mut Conn) -> Result<u32> {
        let query = sqlx::query_scalar(from_people!("count(*)", "")).bind(self.server);
        Ok(query.bind(fold(self.name)).bind(self.banned).fetch_one(conn).await?)
    }

    pub async fn list(self, conn: &mut Conn, skip: u32, take: u32) -> Result<Vec<Listed>> {
        let sql = from_people!("*", "ORDER BY folded_alias, user_id LIMIT ?4 OFFSET ?5");
        let query = sqlx::query_as(sql).bind(self.server).bind(fold(self.name)).bind(self.banned);
        Ok(query.bind(take).bind(skip).fetch_all(conn).await?)
    }
}

/// Creatures whose name holds `typed`: those of just that name first, then the newest. One without
/// a name of its own is found if its species is among those `holding` it, or `named` just that.
pub async fn creatures(
    conn: &mut Conn,
    server: ServerId,
    typed: &str,
    holding: &[Key<Species>],
    named: &[Key<Species>],
) -> Result<Vec<Creature>> {
    let query = sqlx::query_as(
        "SELECT * FROM creatures WHERE server_id = ?1 AND player_id NOT IN (SELECT holder_id FROM bins WHERE server_id = ?1)
           AND coalesce(instr(folded_name, ?2), species IN (SELECT value FROM json_each(?3)))
         ORDER BY coalesce(rtrim(folded_name, char(8203)) = ?2,
             species IN (SELECT value FROM json_each(?4))) DESC, id DESC
         LIMIT 25",
    );
    let query = query.bind(server).bind(fold(typed)).bind(Json(holding)).bind(Json(named));
    Ok(query.fetch_all(conn).await?)
}

/// Teams whose name or owner's alias holds `typed`, in the same order.
pub async fn teams(conn: &mut Conn, server: ServerId, typed: &str) -> Result<Vec<Team>> {
    let query = sqlx::query_as(
        "SELECT teams.* FROM players JOIN teams ON player_id = players.id
         WHERE players.server_id = ?1 AND user_id >= 0 AND (instr(folded_name, ?2) OR instr(folded_alias, ?2))
         ORDER BY rtrim(folded_name, char(8203)) = ?2 DESC, teams.id DESC LIMIT 25",
    );
    Ok(query.bind(server).bind(fold(typed)).fetch_all(conn).await?)
}

pub async fn count_battles(conn: &mut Conn, server: ServerId) -> Result<u32> {
    let query =
        sqlx::query_scalar("SELECT count(*) FROM battles WHERE server_id = ? AND ending IS NULL");
    Ok(query.bind(server).fetch_one(conn).await?)
}

/// A stretch of the battles whose number or a player's alias holds `typed`, newest first.
pub async fn battles(
    conn: &mut Conn,
    server: ServerId,
    typed: &str,
    (skip, take): (u32, u32),
) -> Result<Vec<Header>> {
    let query = sqlx::query_as(
        "SELECT battles.id, server_id, channel_id, kind, revision, bookmark, audience, servers.language
         FROM battles JOIN servers ON servers.id = server_id
         WHERE server_id = ?1 AND ending IS NULL AND (instr('#' || battles.id, ?2) OR EXISTS (
             SELECT 1 FROM seats JOIN players ON players.id = player_id
             WHERE battle_id = battles.id AND instr(folded_alias, ?2)))
         ORDER BY battles.id DESC LIMIT ?3 OFFSET ?4",
    );
    Ok(query.bind(server).bind(fold(typed)).bind(take).bind(skip).fetch_all(conn).await?)
}

/// Every battle that names somebody: in a seat, in one that they left, as a challenged guest, or
/// as a cup's entrant or host.
pub async fn battles_naming(
    conn: &mut Conn,
    server: ServerId,
    user: UserId,
    player: Option<PlayerId>,
) -> Result<Vec<BattleId>> {
    let query = sqlx::query_scalar(
        "SELECT battle_id FROM seats WHERE player_id = ?1
         UNION SELECT battle_id FROM guests JOIN battles ON battles.id = battle_id
         WHERE server_id = ?2 AND user_id = ?3
         UNION SELECT cup_id FROM cup_entrants JOIN battles ON battles.id = cup_id WHERE player_id = ?1
         UNION SELECT cup_id FROM cup_hosts JOIN battles ON battles.id = cup_id WHERE player_id = ?1",
    );
    Ok(query.bind(player).bind(server).bind(user).fetch_all(conn).await?)
}
