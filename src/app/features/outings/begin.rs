//! Beginning an outing, or bringing back the one that is under way.

use crate::api::Frame;
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::runtime::sessions::Setup;
use crate::app::shared::PlayerRequest;
use crate::session::Kind;
use crate::session::adventure::{Entry, Outing, Session};
use crate::store::{self, Audience};

/// The board of the caller's outing of this kind, if it `is_wanted`. Any other makes way.
pub async fn resume(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    kind: Kind,
    is_wanted: impl Fn(Outing) -> bool,
) -> store::Result<Option<Frame>> {
    let Some(mut earlier) = Adventure::of(change, request.player.id, kind).await? else {
        return Ok(None);
    };
    if !earlier.session.outing().is_some_and(is_wanted) {
        earlier.make_way(change).await?;
        return Ok(None);
    }
    earlier.header.move_to(request.venue(Audience::Private));
    earlier.session.greet(Outing::SEAT, change.now);
    earlier.settle(change, &[]).await.map(Some)
}

pub async fn begin(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    (session, news): (Session, Vec<Entry>),
) -> store::Result<Frame> {
    let setup = Setup {
        venue: request.venue(Audience::Private),
        seats: &[(Outing::SEAT, request.player.id)],
    };
    Adventure::start(change, setup, session).await?.settle(change, &news).await
}
