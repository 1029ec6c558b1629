//! A player's name and motto, and how they are shown.

use crate::rules::Dice;
use crate::store::players::AliasSource;
use crate::store::{self, Conn, Player, in_server};
use crate::text::{ALIAS, MOTTO};
use crate::view::Persona;
use crate::view::refusal::General;

/// How a player is shown. A banned player's own words are not.
pub fn persona(player: &Player) -> Persona {
    let motto = player.motto.clone().filter(|_| !player.banned);
    Persona {
        user: player.user,
        alias: player.shown(&player.alias),
        motto,
        stock_motto: player.stock_motto,
    }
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

/// Whether the player's solo runs are private: as they have said, or else as their server has it.
pub async fn plays_in_private(conn: &mut Conn, player: &Player) -> store::Result<bool> {
    match player.private_runs {
        Some(private) => Ok(private),
        None => Ok(in_server(conn, player.server).settings().await?.private_runs),
    }
}

/// The player's own dice for one kind of draw. They roll the same each time, so that nothing has
/// to be stored, and asking again draws nothing new. With a `seed`, they do in every game.
pub fn lot(seed: Option<u64>, player: &Player, draw: Draw) -> Dice {
    let stream = match draw {
        Draw::Starters => 0,
        Draw::Motto => 1,
        Draw::Partners => 2,
        Draw::Quests { day } => day.cast_unsigned().wrapping_add(3),
    };
    let salt = seed.unwrap_or(player.registered_at.0.cast_unsigned() ^ player.user.0);
    Dice::stream(salt ^ player.id.0.rotate_left(32), stream)
}

#[derive(Clone, Copy, Debug)]
pub enum Draw {
    Starters,
    Motto,
    Partners,
    Quests { day: i64 },
}
