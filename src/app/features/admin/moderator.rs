//! A request from somebody who has the right to moderate, and their entries in the log.

use crate::app::shared::log::record;
use std::ops::Deref;

use super::refusals;
use crate::api::admin::Action;
use crate::api::{Card, ServerId, UserId};
use crate::app::runtime::Change;
use crate::app::shared::{Failure, Outcome, Request};
use crate::store::moderation::log::Entry;
use crate::store::{self};
use crate::view::admin::Refused;

/// A request from somebody who has the right to moderate their server at this moment.
pub struct Moderator<'a> {
    request: &'a Request<'a>,
    pub server: ServerId,
}

impl<'a> Deref for Moderator<'a> {
    type Target = Request<'a>;

    fn deref(&self) -> &Request<'a> {
        self.request
    }
}

impl<'a> Moderator<'a> {
    pub async fn check(request: &'a Request<'a>) -> Outcome<Self> {
        // A moderator by role must not be able to lock out whoever named the role.
        if !request.caller.manages_server {
            request.check_not_banned().await?;
        }
        let server = request.server();
        let may_moderate = request.may_moderate(&mut *request.read().await?).await?;
        match may_moderate {
            true => Ok(Self { request, server }),
            false if server == ServerId::TERMINAL => Err(Refused::NeedsFlag.into()),
            false => Err(Refused::NotModerator.into()),
        }
    }

    /// Like [`check`](Self::check), and a refusal goes into the log with what was `tried`.
    pub async fn admit(request: &'a Request<'a>, tried: &str) -> Outcome<Self> {
        let checked = Self::check(request).await;
        if let Err(Failure::Refused(_)) = checked {
            refusals::log(request, tried).await?;
        }
        checked
    }

    /// Adds to the log, as part of the change that it tells of. `detail` holds nobody's words.
    pub async fn record(
        &self,
        change: &mut Change<'_>,
        action: Action,
        subject: Option<UserId>,
        detail: &str,
    ) -> store::Result<()> {
        let (at, moderator) = (change.now, Some(self.caller.account.id));
        record(
            change,
            self.server,
            Entry { at, action, moderator, subject, detail: detail.into() },
            None,
        )
        .await
    }

    /// Adds a use that changed nothing to the log, and passes on what it showed.
    pub async fn looked(&self, action: Action, shown: Card) -> Outcome<Card> {
        let mut change = self.change().await?;
        self.record(&mut change, action, None, "").await?;
        change.commit().await?;
        Ok(shown)
    }
}

/// For the log: the names of those options that were given.
pub fn given<const N: usize>(options: [(&str, bool); N]) -> String {
    let names = options.into_iter().filter_map(|(name, given)| given.then_some(name));
    names.collect::<Vec<_>>().join(", ")
}
