//! `/data`: a person exports, imports or erases their own.
//!
//! Anybody may ask, banned or not, and asking registers nobody.

#[cfg(test)]
pub mod tests;

use crate::api::privacy::{Command, Data, Press};
use crate::api::{Answer, Card, PlayerId, ServerId, Upload};
use crate::app::player_data::erase::erase;
use crate::app::player_data::export;
use crate::app::player_data::import::Import;
use crate::app::shared::{Outcome, Request};
use crate::store::moderation::log::NAMED_DAYS;
use crate::store::privacy::{Remains, Subject};
use crate::store::{Conn, in_server};
use crate::view::privacy::{self as view, Kept, Refused};

pub async fn command(request: &Request<'_>, Command::Data(command): Command) -> Outcome {
    let card = match command {
        Data::Export { file } => export::export(request, file).await,
        Data::Delete => ask_to_erase(request).await,
        Data::Import { file, replace } => import_own(request, file, replace == Some(true)).await,
    };
    card.map(Answer::Card)
}

pub async fn press(request: &Request<'_>, press: Press) -> Outcome {
    match press {
        Press::Export => export::export(request, None).await.map(Answer::Card),
        Press::AskToErase => ask_to_erase(request).await.map(Answer::Card),
        Press::Erase(asked_as) => erase_own(request, asked_as).await,
    }
}

async fn erase_own(request: &Request<'_>, asked_as: Option<PlayerId>) -> Outcome {
    let Subject { server, user } = subject(request);
    let mut change = request.change().await?;
    if erasable(request, &mut change).await? != asked_as {
        return Err(Refused::Outdated.into());
    }
    erase(&mut change, server, user).await?;
    let remains = subject(request).remains(&mut change).await?;
    change.commit().await?;
    Ok(Answer::Replace(view::erased(request.language, kept(remains))))
}

async fn ask_to_erase(request: &Request<'_>) -> Outcome<Card> {
    let player = erasable(request, &mut *request.read().await?).await?;
    Ok(view::ask_to_erase(request.language, Press::Erase(player)))
}

/// The id of the caller's player, if they have one. It refuses if there is nothing at all to erase.
async fn erasable(request: &Request<'_>, conn: &mut Conn) -> Outcome<Option<PlayerId>> {
    let subject @ Subject { server, user } = subject(request);
    if subject.is_known(conn).await? {
        return Ok(in_server(conn, server).player_of(user).await?.map(|player| player.id));
    }
    match subject.remains(conn).await? {
        Remains { ban: false, log: false, today: false } => Err(Refused::NothingStored.into()),
        remains => Err(Refused::OnlyId(kept(remains)).into()),
    }
}

fn kept(Remains { ban, log, today }: Remains) -> Kept {
    Kept { for_ban: ban, for_today: today, log_days: log.then_some(NAMED_DAYS) }
}

async fn import_own(request: &Request<'_>, file: Upload, replace: bool) -> Outcome<Card> {
    if request.server() != ServerId::TERMINAL {
        return Err(Refused::TerminalOnly.into());
    }
    request.check_not_banned().await?;
    let import = Import::prepare(request, file).await?;
    let mut change = request.change().await?;
    let Subject { server, user } = subject(request);
    in_server(&mut change, server).player_of(user).await?.ok_or(Refused::Erased)?;
    let card = import.apply(request, &mut change, &request.caller.account, replace).await?;
    change.commit().await?;
    Ok(card)
}

fn subject(request: &Request<'_>) -> Subject {
    Subject { server: request.server(), user: request.caller.account.id }
}
