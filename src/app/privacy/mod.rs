//! Exporting, importing and erasing a person's data.
//!
//! Anybody may ask, banned or not, and asking registers nobody.

mod check;
mod export;
mod file;
mod host;
mod import;
mod rows;
#[cfg(test)]
pub mod tests;

use super::sessions::Change;
use super::withdrawal::withdraw;
use super::{Call, Outcome};
use crate::api::privacy::{Command, Data, Press};
use crate::api::{Answer, Card, ServerId, Upload, UserId};
use crate::store::moderation::log::NAMED_DAYS;
use crate::store::privacy::{Remains, Subject};
use crate::store::{self, Conn, players};
use crate::view::privacy::{self as view, Kept, Refused};
pub use check::MOST_COINS;
pub use import::Import;

pub async fn command(call: &Call<'_>, Command::Data(command): Command) -> Outcome {
    let card = match command {
        Data::Export { file } => export::export(call, file).await,
        Data::Delete => ask_to_erase(call).await,
        Data::Import { file, replace } => import_own(call, file, replace == Some(true)).await,
    };
    card.map(Answer::Card)
}

pub async fn press(call: &Call<'_>, Press::Erase(asked_as): Press) -> Outcome {
    let Subject { server, user } = subject(call);
    let mut change = call.change().await?;
    if erasable(call, &mut change).await? != asked_as {
        return Err(Refused::Outdated.into());
    }
    erase(&mut change, server, user).await?;
    let remains = subject(call).remains(&mut change).await?;
    change.commit().await?;
    Ok(Answer::Replace(view::erased(call.language, kept(remains))))
}

/// Takes somebody out of their battles, and erases all that is stored about them but what
/// [`Remains`].
pub async fn erase(change: &mut Change<'_>, server: ServerId, user: UserId) -> store::Result<()> {
    withdraw(change, server, user).await?;
    let now = change.now;
    Subject { server, user }.erase(change, now).await
}

async fn ask_to_erase(call: &Call<'_>) -> Outcome<Card> {
    let player = erasable(call, &mut *call.read().await?).await?;
    Ok(view::ask_to_erase(call.language, Press::Erase(player)))
}

/// The id of the caller's player, if they have one. It refuses if there is nothing at all to erase.
async fn erasable(call: &Call<'_>, conn: &mut Conn) -> Outcome<Option<u64>> {
    let subject @ Subject { server, user } = subject(call);
    if subject.is_known(conn).await? {
        return Ok(players::of_user(conn, server, user).await?.map(|player| player.id.0));
    }
    match subject.remains(conn).await? {
        Remains { ban: false, log: false } => Err(Refused::NothingStored.into()),
        remains => Err(Refused::OnlyId(kept(remains)).into()),
    }
}

fn kept(Remains { ban, log }: Remains) -> Kept {
    Kept { for_ban: ban, log_days: log.then_some(NAMED_DAYS) }
}

async fn import_own(call: &Call<'_>, file: Upload, replace: bool) -> Outcome<Card> {
    if call.caller.server != ServerId::TERMINAL {
        return Err(Refused::TerminalOnly.into());
    }
    call.check_not_banned().await?;
    let import = Import::prepare(call, file).await?;
    let mut change = call.change().await?;
    let Subject { server, user } = subject(call);
    players::of_user(&mut change, server, user).await?.ok_or(Refused::Erased)?;
    let card = import.apply(call, &mut change, &call.caller.account, replace).await?;
    change.commit().await?;
    Ok(card)
}

fn subject(call: &Call<'_>) -> Subject {
    Subject { server: call.caller.server, user: call.caller.account.id }
}
