//! Importing a player, and applying any file once its preview has been seen.

use super::moderator::Moderator;
use super::players::account_of;
use super::species;
use crate::api::admin::Action;
use crate::api::{Account, Card, FileId, Person, Upload};
use crate::app::player_data::import::Import;
use crate::app::runtime::Change;
use crate::app::shared::log::mention;
use crate::app::shared::{Outcome, json_file, persona};
use crate::store::moderation::files;
use crate::store::{self, Conn, Player, creatures, teams, trainers};
use crate::view::admin::Refused;
use crate::view::admin::players::{self as view, Summary};

/// Shows what the file would change, unless `replace` has already said yes to all of it.
pub(super) async fn player(
    by: &Moderator<'_>,
    who: &Person,
    file: Upload,
    replace: bool,
) -> Outcome<Card> {
    let bytes = json_file::bytes(file, Upload::MOST_BYTES)?;
    let kept = (!replace).then(|| bytes.clone());
    let import = Import::prepare(by, Upload::Bytes(bytes)).await?;
    let mut change = by.change().await?;
    let account = account_of(by, &mut change, who).await?;
    let Some(bytes) = kept else { return bring_in(by, change, import, &account).await };

    let now = change.now;
    let id =
        by.here(&mut change).keep_file(by.caller.account.id, Some(account.id), &bytes, now).await?;
    let before = match by.here(&mut change).player_of(account.id).await? {
        Some(player) => Some(summary(&mut change, &player).await?),
        None => None,
    };
    let who = mention(&mut change, by.server, account.id).await?;
    change.commit().await?;
    Ok(view::preview(by.language, id, who, before.as_ref(), &import.summary()))
}

pub(super) async fn apply(by: &Moderator<'_>, id: FileId) -> Outcome<Card> {
    let file = by.here(&mut *by.read().await?).file(id, by.caller.account.id).await?;
    let (user, bytes) = match file.ok_or(Refused::FileGone)? {
        (Some(user), bytes) => (user, bytes),
        (None, bytes) => {
            let set = species::set::read(by, bytes).await?;
            return species::set::apply(by, spend(by, id).await?, set).await;
        }
    };
    let import = Import::prepare(by, Upload::Bytes(bytes)).await?;
    let mut change = spend(by, id).await?;
    let account = Account { id: user, name: import.summary().alias.to_string(), bot: false };
    let account = account_of(by, &mut change, &Person::Picked(account)).await?;
    bring_in(by, change, import, &account).await
}

/// Begins the change that applies a file, which only one press gets to do.
async fn spend<'a>(by: &'a Moderator<'_>, id: FileId) -> Outcome<Change<'a>> {
    let mut change = by.change().await?;
    if files::forget(&mut change, id).await? { Ok(change) } else { Err(Refused::FileGone.into()) }
}

async fn bring_in(
    by: &Moderator<'_>,
    mut change: Change<'_>,
    import: Import,
    account: &Account,
) -> Outcome<Card> {
    let card = import.apply(by, &mut change, account, true).await?;
    by.record(&mut change, Action::PlayerImport, Some(account.id), "").await?;
    change.commit().await?;
    Ok(card)
}

pub(super) async fn summary(conn: &mut Conn, player: &Player) -> store::Result<Summary> {
    Ok(Summary {
        alias: persona(player).alias,
        exp: player.exp,
        coins: player.coins,
        creatures: creatures::count(conn, player.id).await? as usize,
        teams: teams::of_player(conn, player.id).await?.len(),
        badges: trainers::badges(conn, player.id).await?.len(),
    })
}
