//! What a player's runs have opened and taught.

use crate::api::ServerId;
use sqlx::types::Json;

use super::{Conn, Result};
use crate::api::PlayerId;
use crate::rules::adventure::{Idea, Tier};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The highest tier that they have cleared.
    pub best_cleared: Option<u8>,
    pub last_tier: u8,
    /// Those whose line of help they have been shown.
    pub ideas: Vec<Idea>,
}

pub async fn get(conn: &mut Conn, player: PlayerId) -> Result<Progress> {
    let query = sqlx::query_as(
        "SELECT best_cleared, last_tier, ideas FROM run_progress WHERE player_id = +?",
    );
    let row: Option<(_, _, Json<Vec<String>>)> = query.bind(player).fetch_optional(conn).await?;
    let Some((best_cleared, last_tier, told)) = row else { return Ok(Progress::default()) };
    // A newer version may have told of more.
    let ideas = Idea::ALL.iter().filter(|idea| told.iter().any(|word| word == idea.word()));
    Ok(Progress { best_cleared, last_tier, ideas: ideas.copied().collect() })
}

pub async fn set(conn: &mut Conn, player: PlayerId, progress: &Progress) -> Result<()> {
    let replace = sqlx::query(
        "REPLACE INTO run_progress (player_id, best_cleared, last_tier, ideas) VALUES (?, ?, ?, ?)",
    );
    let replace = replace.bind(player).bind(progress.best_cleared).bind(progress.last_tier);
    replace.bind(Json(&progress.ideas)).execute(conn).await?;
    Ok(())
}

/// A lower tier than their best changes nothing.
pub async fn note_cleared(conn: &mut Conn, player: PlayerId, tier: Tier) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO run_progress (player_id, best_cleared) VALUES (?1, ?2)
         ON CONFLICT DO UPDATE SET best_cleared = max(coalesce(best_cleared, 0), ?2)",
    );
    upsert.bind(player).bind(tier.number()).execute(conn).await?;
    Ok(())
}

pub async fn note_played(conn: &mut Conn, player: PlayerId, tier: Tier) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO run_progress (player_id, last_tier) VALUES (?1, ?2)
         ON CONFLICT DO UPDATE SET last_tier = ?2",
    );
    upsert.bind(player).bind(tier.number()).execute(conn).await?;
    Ok(())
}

pub async fn note_told(conn: &mut Conn, player: PlayerId, idea: Idea) -> Result<()> {
    let upsert = sqlx::query(
        "INSERT INTO run_progress (player_id, ideas) VALUES (?1, json_array(?2))
         ON CONFLICT DO UPDATE SET ideas = json_insert(ideas, '$[#]', ?2)
         WHERE instr(ideas, json_quote(?2)) = 0",
    );
    upsert.bind(player).bind(idea.word()).execute(conn).await?;
    Ok(())
}

/// Takes note of a clear, and returns whether nobody in the server had got as far.
pub async fn note_cleared_in(conn: &mut Conn, server: ServerId, tier: Tier) -> Result<bool> {
    let update = sqlx::query(
        "UPDATE servers SET best_cleared = ?2 WHERE id = ?1 AND coalesce(best_cleared, -1) < ?2",
    );
    Ok(update.bind(server).bind(tier.number()).execute(conn).await?.rows_affected() == 1)
}
