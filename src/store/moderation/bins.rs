//! What moderators have deleted, for as long as it can be restored.
//!
//! It all stays in its tables, and belongs to a *holder*: a row of `players` that counts as banned, so
//! that nothing of it is shown or ranked, and whose negative `user_id` no look-up finds.

use crate::store::closing;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::FromRow;
use sqlx::types::Json;

use crate::api::{CreatureId, PlayerId, ServerId, TeamId, Timestamp, UserId};
use crate::store::folds::TEAM_NAME;
use crate::store::{Conn, InServer, Player, Result, Team, teams};

pub const KEPT_DAYS: u64 = 7;

/// The names here are stored, and never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contents {
    /// The holder itself.
    Player,
    Creature(CreatureId),
    /// With the members that it had.
    Team(TeamId, Vec<CreatureId>),
}

#[derive(Clone, Debug, FromRow)]
pub struct Bin {
    #[sqlx(rename = "holder_id")]
    pub holder: PlayerId,
    #[sqlx(rename = "server_id")]
    pub server: ServerId,
    /// Whose it was.
    #[sqlx(rename = "user_id")]
    pub user: UserId,
    /// Their alias at the time.
    pub alias: String,
    pub deleted_at: Timestamp,
    #[sqlx(json)]
    pub contents: Contents,
}

impl Bin {
    pub fn expires_at(&self) -> Timestamp {
        self.deleted_at + Duration::from_hours(24 * KEPT_DAYS)
    }
}

macro_rules! select_bins {
    ($filter:literal) => {
        sqlx::query_as(concat!(
            "SELECT bins.*, alias FROM bins JOIN players ON id = holder_id ",
            $filter
        ))
    };
}

impl InServer<'_> {
    pub async fn bin(self, holder: PlayerId) -> Result<Option<Bin>> {
        let query = select_bins!("WHERE holder_id = ? AND bins.server_id = +?");
        Ok(query.bind(holder).bind(self.server).fetch_optional(self.conn).await?)
    }

    pub async fn count_bins(self) -> Result<u32> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM bins WHERE server_id = ?")
            .bind(self.server)
            .fetch_one(self.conn)
            .await?)
    }

    /// A stretch of them, the latest first.
    pub async fn bins(self, skip: u32, take: u32) -> Result<Vec<Bin>> {
        let query = select_bins!(
            "WHERE bins.server_id = ? ORDER BY +deleted_at DESC, +holder_id DESC LIMIT ? OFFSET ?"
        );
        Ok(query.bind(self.server).bind(take).bind(skip).fetch_all(self.conn).await?)
    }

    /// Whether this account has a player, deleted or not, or anything that was deleted.
    pub async fn keeps_anything_of(self, user: UserId) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM players WHERE server_id = ?1 AND user_id = ?2)
                 OR EXISTS (SELECT 1 FROM bins WHERE server_id = ?1 AND user_id = ?2)",
        );
        Ok(query.bind(self.server).bind(user).fetch_one(self.conn).await?)
    }
}

/// Makes a bin for something of `owner`, and returns its holder.
pub async fn make(
    conn: &mut Conn,
    owner: &Player,
    contents: &Contents,
    now: Timestamp,
) -> Result<PlayerId> {
    let holder = match contents {
        Contents::Player => owner.id,
        Contents::Creature(_) | Contents::Team(..) => {
            let insert = sqlx::query_scalar(
                "INSERT INTO players (server_id, user_id, alias, folded_alias, registered_at)
                 VALUES (?, -9223372036854775807, ?, '', ?) RETURNING id",
            );
            insert.bind(owner.server).bind(&owner.alias).bind(now).fetch_one(&mut *conn).await?
        }
    };
    let insert = sqlx::query(
        "UPDATE players SET user_id = -id, banned = 1 WHERE id = ?1; INSERT INTO bins VALUES (?1, ?2, ?3, ?4, ?5)",
    );
    insert
        .bind(holder)
        .bind(owner.server)
        .bind(owner.user)
        .bind(now)
        .bind(Json(contents))
        .execute(conn)
        .await?;
    Ok(holder)
}

/// Gives a deleted player back to their account, which must have no other.
pub async fn restore_player(conn: &mut Conn, bin: &Bin) -> Result<()> {
    let update = sqlx::query(
        "UPDATE players SET user_id = ?2, banned = EXISTS (SELECT 1 FROM bans WHERE server_id = ?3 AND user_id = ?2)
         WHERE id = ?1;
         DELETE FROM bins WHERE holder_id = ?1",
    );
    update.bind(bin.holder).bind(bin.user).bind(bin.server).execute(conn).await?;
    Ok(())
}

/// Gives a team, without its members, to a player who has no other of this name.
pub async fn move_team(conn: &mut Conn, team: &Team, to: PlayerId, name: &str) -> Result<()> {
    for player in [team.player, to] {
        closing::catch_up(conn, player).await?;
    }
    teams::set_members(conn, team.id, &[]).await?;
    let folded = TEAM_NAME.folded(conn, to, Some(team.id.0), name).await?;
    let update = sqlx::query(
        "UPDATE teams SET player_id = ?2, name = ?3, folded_name = ?4, active = 0,
                          in_arena = (SELECT in_arena FROM players WHERE id = ?2)
         WHERE id = ?1",
    );
    update.bind(team.id).bind(to).bind(name).bind(folded).execute(&mut *conn).await?;
    teams::elect(conn, team.player).await?;
    teams::elect(conn, to).await
}

/// One whose time is up.
pub async fn expired(conn: &mut Conn, now: Timestamp) -> Result<Option<Bin>> {
    let query = select_bins!("WHERE deleted_at <= ? LIMIT 1");
    Ok(query.bind(now - Duration::from_hours(24 * KEPT_DAYS)).fetch_optional(conn).await?)
}

/// Deletes a bin that has been emptied.
pub async fn destroy(conn: &mut Conn, holder: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM players WHERE id = ?").bind(holder).execute(conn).await?;
    Ok(())
}
