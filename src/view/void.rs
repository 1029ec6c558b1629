//! The last boards that name nobody.

use super::refusal::General;
use super::trainer::outcome::quick_button;
use super::{Refusal, marked, next, say};
use crate::api::{Card, Language, Tone};
use crate::rules::cup::SIZE;
use crate::session::Kind;
use crate::session::ending::Void;

pub fn board(language: Language, kind: Kind, why: Void) -> Card {
    if kind == Kind::Trade {
        return Card::note(Tone::Info, marked("🚫", say!(language, "trade-void")))
            .buttons([next::home(language)]);
    }
    let card = |title, reason| {
        Card::new(Tone::Info, marked("🚫", say!(language, title))).line(say!(language, reason))
    };
    let by_clock = |reason| {
        card("trainer-void", reason).buttons([quick_button(language), next::home(language)])
    };
    let from_outside = |reason| card("admin-board-title", reason).buttons([next::home(language)]);
    let cup = |reason| {
        Card::new(Tone::Info, marked("🚫", say!(language, "cup-void")))
            .line(reason)
            .buttons([next::home(language)])
    };
    match why {
        Void::Undelivered => by_clock("trainer-void-undelivered"),
        Void::Deserted => by_clock("trainer-void-deserted"),
        // It does not say who, nor whether they were banned or erased.
        Void::Withdrawn => from_outside("admin-board-withdrawn"),
        Void::ByModerator => from_outside("admin-board-ended"),
        Void::TooFew => cup(say!(language, "cup-void-too-few", least = *SIZE.start())),
        Void::CalledOff => cup(say!(language, "cup-void-called-off")),
        Void::Broken => General::BattleCancelled.card(language),
    }
}

/// The last board of a battle whose ending would name somebody who has since been withdrawn.
pub fn redacted(language: Language) -> Card {
    Card::new(Tone::Info, marked("🏁", say!(language, "admin-board-over")))
        .line(say!(language, "admin-board-stands"))
        .buttons([next::home(language)])
}
