//! A player's name and motto, and how they are shown.

use crate::store::players::AliasSource;
use crate::store::{self, Conn, Player, in_server};
use crate::text::{ALIAS, MOTTO};
use crate::view::Persona;
use crate::view::refusal::General;

/// How a player is shown. A banned player's own words are not.
pub fn persona(player: &Player) -> Persona {
    let motto = player.motto.clone().filter(|_| !player.banned);
    Persona { user: player.user, alias: player.shown(&player.alias), motto }
}

/// The player as they are now, which within a change is as they will stay.
pub async fn current(conn: &mut Conn, player: &Player) -> store::Result<Player> {
    let current = in_server(conn, player.server).player(player.id).await?;
    current.ok_or(store::Error::Inconsistent("a player was erased in mid-request"))
}

/// Checks and sets whichever of an alias and a motto is given.
pub fn rename(
    player: &mut Player,
    alias: Option<&str>,
    motto: Option<&str>,
) -> Result<(), General> {
    if let Some(alias) = alias {
        player.alias = ALIAS.check(alias).map_err(|flaw| General::Text("alias", flaw))?;
        player.alias_source = AliasSource::Chosen;
    }
    if let Some(motto) = motto {
        player.motto = Some(MOTTO.check(motto).map_err(|flaw| General::Text("motto", flaw))?);
    }
    Ok(())
}
