//! Reading the log of `/admin`.

use super::moderator::Moderator;
use crate::app::shared::log::shown;

use crate::api::Card;
use crate::app::shared::Outcome;
use crate::store::moderation::log::{self};
use crate::view::Page;
use crate::view::admin::server::{self};

const ON_PAGE: u32 = 6;

pub(super) async fn page(by: &Moderator<'_>, wanted: u32) -> Outcome<Card> {
    let mut conn = by.read().await?;
    let page = Page::nearest(wanted, log::count(&mut conn, by.server).await?, ON_PAGE);
    let mut logged = Vec::new();
    for entry in log::list(&mut conn, by.server, page.skip(), page.size).await? {
        logged.push(shown(&mut conn, by.server, entry).await?);
    }
    Ok(server::log(by.language, page, logged))
}
