//! Replacing a name wherever the past has kept it: in history, replays and archives.

use sqlx::types::Json;

use crate::api::{CreatureId, TeamId};
use crate::rules::look::{Look, Name};
use crate::store::{Conn, Result};
use crate::text::HIDDEN;

/// Each fight keeps the element that the creature had in it.
pub async fn of_creature(conn: &mut Conn, id: CreatureId, look: &Look) -> Result<()> {
    let name = match &look.name {
        Name::Given(name) => Some(name.as_str()),
        Name::Species(_) => None,
        Name::Hidden => Some(HIDDEN),
    };
    let update = sqlx::query(
        "UPDATE line_ups SET look = json_set(?2, '$.element', look ->> 'element') WHERE creature_id = ?1;
         UPDATE standings SET name = ?3 WHERE entry_id = ?1 AND ladder = 'creatures'",
    );
    update.bind(id).bind(Json(look)).bind(name).execute(conn).await?;
    Ok(())
}

pub async fn of_team(conn: &mut Conn, id: TeamId, name: &str) -> Result<()> {
    let update = sqlx::query(
        "UPDATE corners SET team_name = ?2 WHERE team_id = ?1 AND team_name IS NOT NULL;
         UPDATE standings SET name = ?2 WHERE entry_id = ?1 AND ladder = 'teams'",
    );
    update.bind(id).bind(name).execute(conn).await?;
    Ok(())
}
