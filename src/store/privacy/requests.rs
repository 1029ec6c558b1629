//! One account across all servers, and the host's requests to the running bot to erase one.

use crate::api::{ServerId, UserId};
use crate::store::{Conn, Result};

/// The Discord servers in which anything is stored about an account.
pub async fn servers_of(conn: &mut Conn, user: UserId) -> Result<Vec<ServerId>> {
    let query = sqlx::query_scalar(
        "SELECT server_id FROM players WHERE user_id = ?1
         UNION SELECT server_id FROM bans WHERE user_id = ?1
         UNION SELECT server_id FROM admin_log WHERE moderator_user_id = ?1 OR subject_user_id = ?1
         UNION SELECT server_id FROM guests JOIN battles ON id = battle_id WHERE user_id = ?1
         EXCEPT SELECT ?2",
    );
    Ok(query.bind(user).bind(ServerId::TERMINAL).fetch_all(conn).await?)
}

pub async fn add(conn: &mut Conn, user: UserId) -> Result<()> {
    let insert = sqlx::query("INSERT OR IGNORE INTO erasure_requests VALUES (?)");
    insert.bind(user).execute(conn).await?;
    Ok(())
}

pub async fn pending(conn: &mut Conn) -> Result<Vec<UserId>> {
    Ok(sqlx::query_scalar("SELECT user_id FROM erasure_requests").fetch_all(conn).await?)
}

pub async fn remove(conn: &mut Conn, user: UserId) -> Result<()> {
    sqlx::query("DELETE FROM erasure_requests WHERE user_id = ?").bind(user).execute(conn).await?;
    Ok(())
}
