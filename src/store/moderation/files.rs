//! Files whose preview waits for a moderator's answer. Each moderator has one at most.

use std::time::Duration;

use crate::api::{FileId, Timestamp, UserId};
use crate::store::{Conn, InServer, Result, servers};

const LIFE: Duration = Duration::from_mins(15);

impl InServer<'_> {
    /// `subject` is whom an export is for. A set of species has none.
    pub async fn keep_file(
        self,
        moderator: UserId,
        subject: Option<UserId>,
        bytes: &[u8],
        now: Timestamp,
    ) -> Result<FileId> {
        servers::ensure(self.conn, self.server).await?;
        servers::ensure(self.conn, self.server).await?;
        let replace = sqlx::query_scalar(
            "REPLACE INTO pending_files (server_id, moderator_user_id, subject_user_id, sent_at, bytes)
             VALUES (?, ?, ?, ?, ?) RETURNING id",
        );
        Ok(replace
            .bind(self.server)
            .bind(moderator)
            .bind(subject)
            .bind(now)
            .bind(bytes)
            .fetch_one(self.conn)
            .await?)
    }

    pub async fn file(
        self,
        id: FileId,
        moderator: UserId,
    ) -> Result<Option<(Option<UserId>, Vec<u8>)>> {
        let query = sqlx::query_as(
            "SELECT subject_user_id, bytes FROM pending_files WHERE id = ? AND server_id = ? AND moderator_user_id = ?",
        );
        Ok(query.bind(id).bind(self.server).bind(moderator).fetch_optional(self.conn).await?)
    }
}

/// Returns whether it was still there.
pub async fn forget(conn: &mut Conn, id: FileId) -> Result<bool> {
    Ok(sqlx::query("DELETE FROM pending_files WHERE id = ?")
        .bind(id)
        .execute(conn)
        .await?
        .rows_affected()
        == 1)
}

pub async fn forget_old(conn: &mut Conn, now: Timestamp) -> Result<()> {
    sqlx::query("DELETE FROM pending_files WHERE sent_at <= ?")
        .bind(now - LIFE)
        .execute(conn)
        .await?;
    Ok(())
}
