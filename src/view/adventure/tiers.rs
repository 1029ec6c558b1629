//! Choosing a tier.

use super::Run;
use crate::api::adventure::{Mode, Press};
use crate::api::{Card, Language, Line, MenuEntry};
use crate::rules::adventure::Tier;
use crate::view::{effects, say};

pub(super) fn tier_name(language: Language, tier: Tier) -> Line {
    say!(language, "tier-name", tier = tier.number())
}

pub(super) fn add_menu(run: Run, card: Card) -> Card {
    let (language, highest) = (run.language, run.prospects.highest_tier);
    let mode = if run.session.is_party() { Mode::Party } else { Mode::Solo };
    let key = if run.session.is_lobby() { "tier-menu" } else { "tier-menu-anew" };
    card.menu(say!(language, key), entries(language, mode, highest))
}

/// The open tiers, the highest first, if there is more than one.
pub fn entries(language: Language, mode: Mode, highest: Tier) -> impl Iterator<Item = MenuEntry> {
    let entry = move |tier| {
        MenuEntry::new(tier_name(language, tier), Press::StartAt(mode, tier))
            .detail(detail(language, tier))
    };
    let highest = highest.number();
    (0..=highest).rev().filter(move |_| highest > 0).map(Tier::at_most).map(entry)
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
