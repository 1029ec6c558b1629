//! What Discord's errors mean.

use super::limits::LONGEST_WAIT;
use crate::api::Closed;
use crate::discord::wire::Fault;

/// What a failed request means for whoever made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Failure {
    /// The message was deleted, or takes no more edits: post it anew.
    Gone,
    /// Use the channel instead.
    DeadToken,
    /// The interaction's three seconds have passed.
    TooLate,
    AlreadyAnswered,
    /// The channel is gone, closed or locked, or a permission is missing.
    NoAccess(Closed),
    /// The server's filters object to a player's text.
    Blocked,
    /// The edit was made without its embed: Embed Links has been taken away.
    Stripped,
    /// It has had no effect, and is worth trying again.
    Passing,
    /// It may have got through, so only what is safe to do twice may be tried again.
    #[strum(serialize = "passing")]
    Unsure,
    /// A rate limit closes this way for longer than anybody would wait.
    Limited,
    /// It was not sent, because an answer wanted its board while it waited for its turn.
    GaveWay,
    /// Discord calls the request malformed: for an emoji that it does not know, or by our bug.
    Rejected,
}

impl Failure {
    pub fn may_pass(self) -> bool {
        matches!(self, Self::Passing | Self::Unsure)
    }

    /// Says what a fault means, and logs it.
    pub(super) fn of(fault: &Fault) -> Self {
        let failure = match *fault {
            Fault::Unsent(_) => Self::Passing,
            Fault::Unanswered(_) => Self::Unsure,
            Fault::Limited { code: 30046, .. } => Self::Gone,
            Fault::Limited { wait, .. } if wait > LONGEST_WAIT => Self::Limited,
            Fault::Limited { .. } => Self::Passing,
            Fault::Refused { status, code, .. } => match (status, code) {
                (_, 10008 | 30046) => Self::Gone,
                (_, 10015 | 50027) => Self::DeadToken,
                (_, 10062) => Self::TooLate,
                (_, 40060) => Self::AlreadyAnswered,
                (_, 200_000 | 200_001 | 240_000) => Self::Blocked,
                (_, 50013 | 50083 | 160_005) => Self::NoAccess(Closed::Muted),
                (401 | 403, _) => Self::NoAccess(Closed::Unseen),
                (404, _) => Self::NoAccess(Closed::Gone),
                (408 | 500.., _) => Self::Unsure,
                _ => Self::Rejected,
            },
        };
        match failure {
            Self::Passing | Self::Unsure | Self::Limited | Self::TooLate | Self::Rejected => {
                tracing::warn!(%fault, "a request failed")
            }
            _ => tracing::debug!(%fault, "a request was turned away"),
        }
        failure
    }
}

/// A rejection is our bug only once nothing is left to try.
pub(super) fn given_up(failure: Failure) -> Failure {
    if failure == Failure::Rejected {
        tracing::error!("Discord rejected a request: the warning before this one says why");
    }
    failure
}
