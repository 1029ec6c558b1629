//! Logging the attempts of those who lack the right to moderate.

use crate::api::admin::{Action, Battle, Command, Creature, Player, Team};
use crate::app::shared::Request;
use crate::store;
use crate::store::moderation::log::{self, Entry};

/// Of one person's attempts, this many an hour are logged.
pub const MOST_AN_HOUR: u32 = 5;
/// A server's log keeps this many, the newest, so that they never bury its moderators' entries.
pub const MOST_KEPT: u32 = 100;

/// What the log says was tried, when it was a control.
pub const CONTROL: &str = "";

/// `tried` is the name of a command, or [`CONTROL`].
pub async fn log(request: &Request<'_>, tried: &str) -> store::Result<()> {
    let (server, user) = (request.server(), request.caller.account.id);
    let mut change = request.runtime.sessions.change().await?;
    let at = change.now;
    if log::refusals_in_the_last_hour(&mut change, server, user, at).await? >= MOST_AN_HOUR {
        return Ok(());
    }
    let (action, moderator, detail) = (Action::Refused, Some(user), tried.to_owned());
    log::add(&mut change, server, Entry { at, action, moderator, subject: None, detail }).await?;
    log::trim_refusals(&mut change, server, MOST_KEPT).await?;
    change.commit().await
}

/// A command's name, as it is typed after `/admin`.
pub fn name_of(command: &Command) -> &'static str {
    match command {
        Command::Player(Player::Create { .. }) => "player create",
        Command::Player(Player::Edit { .. }) => "player edit",
        Command::Player(Player::Delete { .. }) => "player delete",
        Command::Player(Player::Search { .. }) => "player search",
        Command::Player(Player::Show { .. }) => "player show",
        Command::Player(Player::Grant { .. }) => "player grant",
        Command::Player(Player::Ban { .. }) => "player ban",
        Command::Player(Player::Unban { .. }) => "player unban",
        Command::Player(Player::Import { .. }) => "player import",
        Command::Creature(Creature::Edit { .. }) => "creature edit",
        Command::Creature(Creature::Delete { .. }) => "creature delete",
        Command::Team(Team::Rename { .. }) => "team rename",
        Command::Team(Team::Delete { .. }) => "team delete",
        Command::Battle(Battle::List) => "battle list",
        Command::Battle(Battle::End { .. }) => "battle end",
        Command::Fight(_) => "fight void",
        Command::Species(_) => "species",
        Command::Setup => "setup",
        Command::Restore => "restore",
        Command::Season { .. } => "season",
        Command::Settings(_) => "settings",
        Command::Log => "log",
    }
}
