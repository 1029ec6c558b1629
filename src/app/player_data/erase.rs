//! Erasing a person.

use crate::api::{ServerId, UserId};
use crate::app::battles::withdrawal::withdraw;
use crate::app::runtime::Change;
use crate::app::shared::backlog;
use crate::store;
use crate::store::privacy::Subject;

/// Takes somebody out of their battles, and erases all that is stored about them but what
/// [`Remains`](store::privacy::Remains).
pub async fn erase(change: &mut Change<'_>, server: ServerId, user: UserId) -> store::Result<()> {
    withdraw(change, server, user).await?;
    let (subject, now) = (Subject { server, user }, change.now);
    for player in subject.players(change).await? {
        backlog::destroy(change, server, player).await?;
    }
    subject.erase(change, now).await
}
