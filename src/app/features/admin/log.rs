//! Reading the log of `/admin`.

use super::moderator::Moderator;
use super::players::mention;
use crate::api::Card;
use crate::app::shared::Outcome;
use crate::store::moderation::log::{self, Entry};
use crate::view::Page;
use crate::view::admin::server::{self, Logged};

const ON_PAGE: u32 = 6;

pub(super) async fn page(by: &Moderator<'_>, wanted: u32) -> Outcome<Card> {
    let mut conn = by.read().await?;
    let page = Page::nearest(wanted, log::count(&mut conn, by.server).await?, ON_PAGE);
    let mut logged = Vec::new();
    for entry in log::list(&mut conn, by.server, page.skip(), page.size).await? {
        let Entry { at, action, moderator, subject, detail } = entry;
        let mut people = [None, None];
        for (shown, user) in people.iter_mut().zip([moderator, subject]) {
            if let Some(user) = user {
                *shown = Some(mention(&mut conn, by.server, user).await?);
            }
        }
        let [moderator, subject] = people;
        logged.push(Logged { at, action, moderator, subject, detail });
    }
    Ok(server::log(by.language, page, logged))
}
