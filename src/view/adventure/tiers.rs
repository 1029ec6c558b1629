//! Choosing a tier.

use super::Run;
use crate::api::adventure::{Mode, Press};
use crate::api::{Card, Language, Line, MenuEntry};
use crate::rules::adventure::Tier;
use crate::view::{effects, say};

pub(super) fn tier_name(language: Language, tier: Tier) -> Line {
    say!(language, "tier-name", tier = tier.number())
}

/// Adds a menu of the open tiers, the highest first, if there is more than one.
pub(super) fn add_menu(run: Run, card: Card) -> Card {
    let (language, highest) = (run.language, run.prospects.highest_tier.number());
    if highest == 0 {
        return card;
    }
    let mode = if run.session.is_party() { Mode::Party } else { Mode::Solo };
    let entry = |tier| {
        MenuEntry::new(tier_name(language, tier), Press::StartAt(mode, tier))
            .detail(detail(language, tier))
    };
    let key = if run.session.is_lobby() { "tier-menu" } else { "tier-menu-anew" };
    card.menu(say!(language, key), (0..=highest).rev().map(Tier::at_most).map(entry))
}

/// What a tier pays, and the rule that it adds or else how strong its creatures are.
fn detail(language: Language, tier: Tier) -> Line {
    match tier.hardships().find(|hardship| hardship.tier == tier.number()) {
        Some(hardship) => pay(language, tier) + " · " + effects::hardship(language, hardship),
        None => summary(language, tier),
    }
}

pub(super) fn summary(language: Language, tier: Tier) -> Line {
    pay(language, tier) + " · " + strength(language, tier)
}

pub(super) fn strength(language: Language, tier: Tier) -> Line {
    say!(language, "tier-strength", percent = tier.strength())
}

fn pay(language: Language, tier: Tier) -> Line {
    say!(language, "tier-pay", percent = tier.pay())
}
