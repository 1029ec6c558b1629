//! The servers that may have a list of commands of their own on Discord.

use super::{Result, Store};
use crate::api::ServerId;

/// To be called before commands are registered there, so that no crash can leave a list unknown.
pub async fn note(store: &Store, server: Option<ServerId>) -> Result<()> {
    match server {
        Some(server) => {
            write(store, "INSERT OR IGNORE INTO registrations VALUES (?)", server).await
        }
        None => Ok(()),
    }
}

pub async fn other_than(store: &Store, wanted: Option<ServerId>) -> Result<Option<ServerId>> {
    let query = sqlx::query_scalar("SELECT id FROM registrations WHERE id IS NOT ?");
    Ok(query.bind(wanted).fetch_optional(&mut *store.read().await?).await?)
}

pub async fn forget(store: &Store, server: ServerId) -> Result<()> {
    write(store, "DELETE FROM registrations WHERE id = ?", server).await
}

async fn write(store: &Store, statement: &'static str, server: ServerId) -> Result<()> {
    let mut change = store.write().await?;
    sqlx::query(statement).bind(server).execute(&mut *change).await?;
    change.commit().await
}
