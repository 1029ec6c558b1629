//! The terminal's sign-ins.

use sqlx::FromRow;

use super::{Conn, Result};
use crate::api::UserId;
use crate::text::fold;

#[derive(Clone, FromRow)]
pub struct Account {
    pub id: UserId,
    pub name: String,
    pub password_hash: Option<String>,
}

/// The account with this name, or else this e-mail address.
pub async fn find(conn: &mut Conn, name_or_email: &str) -> Result<Option<Account>> {
    let query = sqlx::query_as(
        "SELECT id, name, password_hash FROM accounts WHERE folded_name = ?1 OR email = ?2
         ORDER BY folded_name = ?1 DESC",
    );
    Ok(query
        .bind(fold(name_or_email))
        .bind(name_or_email.to_lowercase())
        .fetch_optional(conn)
        .await?)
}

pub async fn create(
    conn: &mut Conn,
    name: &str,
    email: Option<&str>,
    password_hash: Option<&str>,
) -> Result<UserId> {
    let insert = sqlx::query_scalar(
        "INSERT INTO accounts (name, folded_name, email, password_hash)
         VALUES (?, ?, ?, ?) RETURNING id",
    );
    let email = email.map(str::to_lowercase);
    Ok(insert.bind(name).bind(fold(name)).bind(email).bind(password_hash).fetch_one(conn).await?)
}

pub async fn exists(conn: &mut Conn, id: UserId) -> Result<bool> {
    let query = sqlx::query_scalar("SELECT count(*) FROM accounts WHERE id = ?");
    Ok(query.bind(id).fetch_one(conn).await?)
}
