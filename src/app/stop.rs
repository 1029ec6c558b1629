//! The one place where refusals become cards, and faults are logged and apologised for.

use super::{App, Call, recovery};
use crate::api::{Answer, Card, Language};
use crate::store;
use crate::view::Refusal;
use crate::view::recovery::Refused::SetAside;
use crate::view::refusal::General;

pub type Outcome<T = Answer> = Result<T, Stop>;

/// Why a request went no further. Either way its change, if it had begun one, is undone.
pub enum Stop {
    Refused(Box<dyn Refusal + Sync>),
    /// The machine's fault, not the player's.
    Fault(store::Error),
}

impl<R: Refusal + Sync> From<R> for Stop {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Self {
        Self::Fault(error)
    }
}

impl Stop {
    pub fn log(&self) {
        match self {
            Self::Refused(_) | Self::Fault(store::Error::SetAside(_)) => {}
            Self::Fault(error @ store::Error::Unreadable { .. }) => {
                tracing::warn!(%error, "a battle is kept for a version that can read it");
            }
            Self::Fault(error) => tracing::error!(%error, "the database failed a request"),
        }
    }

    /// What to tell the player. A battle that cannot be read is set aside, to free its players.
    pub async fn explain(self, app: &App, language: Language) -> Card {
        self.log();
        match self {
            Self::Refused(refusal) => refusal.card(language),
            Self::Fault(store::Error::SetAside(battle)) => SetAside(battle).card(language),
            Self::Fault(store::Error::Unreadable { battle, .. })
                if recovery::set_aside(app, battle).await.is_ok() =>
            {
                SetAside(battle).card(language)
            }
            Self::Fault(_) => General::Fault.card(language),
        }
    }
}

/// What to tell a player whose request panicked.
pub async fn explain_panic(call: &Call<'_>) -> Card {
    let why = match recovery::after_panic(call).await {
        true => General::BattleCancelled,
        false if call.has_committed() => General::FaultAfterChange,
        false => General::Fault,
    };
    why.card(call.language)
}
