//! The one place where refusals become cards, and faults are logged and apologised for.

use crate::api::{Answer, Card, Language};
use crate::store;
use crate::view::Refusal;
use crate::view::recovery::Refused::SetAside;
use crate::view::refusal::General;

pub type Outcome<T = Answer> = Result<T, Failure>;

/// Why a request went no further. Either way its change, if it had begun one, is undone.
#[derive(derive_more::From)]
pub enum Failure {
    Refused(Box<dyn Refusal + Sync>),
    /// The machine's fault, not the player's.
    #[from]
    Fault(store::Error),
}

impl<R: Refusal + Sync> From<R> for Failure {
    fn from(refusal: R) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl Failure {
    pub fn log(&self) {
        match self {
            Self::Refused(_) | Self::Fault(store::Error::SetAside(_)) => {}
            Self::Fault(error @ store::Error::Unreadable { .. }) => {
                tracing::warn!(%error, "a battle is kept for a version that can read it");
            }
            Self::Fault(error) => tracing::error!(%error, "the database failed a request"),
        }
    }

    /// Logs it, and says what to tell the player.
    pub fn explain(self, language: Language) -> Card {
        self.log();
        match self {
            Self::Refused(refusal) => refusal.card(language),
            Self::Fault(store::Error::SetAside(battle)) => SetAside(battle).card(language),
            Self::Fault(_) => General::Fault.card(language),
        }
    }
}
