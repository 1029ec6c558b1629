//! The terminal's sign-ins.

use sqlx::FromRow;

use super::{Conn, Result};
use crate::api::UserId;
use crate::text::{self, Found, fold};

#[derive(Clone, PartialEq, FromRow)]
pub struct Account {
    pub id: UserId,
    pub name: String,
    pub password_hash: Option<String>,
}

/// The account with this name, or else this e-mail address. Several names may fold alike.
pub async fn find(conn: &mut Conn, name_or_email: &str) -> Result<Found<Account>> {
    let folded = fold(name_or_email);
    let named = sqlx::query_as(
        "SELECT id, name, password_hash FROM accounts WHERE rtrim(folded_name, char(8203)) = ?",
    );
    let named: Vec<Account> = named.bind(&folded).fetch_all(&mut *conn).await?;
    if named.len() > 1 {
        return Ok(text::find(name_or_email, named.iter().map(|it| (it.clone(), &it.name))));
    }
    let addressed = sqlx::query_as(
        "SELECT id, name, password_hash FROM accounts WHERE email IN (?1, ?2)
         ORDER BY email = ?1 DESC",
    );
    let addressed = addressed.bind(name_or_email.to_lowercase()).bind(&folded);
    Ok(named.into_iter().chain(addressed.fetch_optional(conn).await?).take(1).collect())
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
