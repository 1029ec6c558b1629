//! What boons, talents and the other parts of an adventure do, in one line each.
//!
//! A line is written from the content's own numbers, so retuning never outdates it. It leaves out
//! its subject's name, has no full stop unless it is advice, and fits a menu entry.

mod clauses;
#[cfg(test)]
mod tests;

use super::habitat::habitat_name;
use super::{name, say, word};
use crate::api::{Language, Line};
use crate::content::Key;
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Boon, Hardship, Intent, Prize, Stat, Talent, Trade, Twist};
use crate::rules::adventure::{Companion, Fighter, HeroState, Idea, Terms, Tier, Unlock};
use clauses::{sentence, sentences};

/// What one copy of a boon does for a hero with these stats.
pub fn boon(language: Language, boon: Key<Boon>, holder: &Fighter) -> Line {
    let modifiers = boon.modifiers.iter().map(|&it| clauses::modifier(language, it));
    sentences(modifiers.chain(boon.reaction.map(|it| clauses::reaction(language, it, holder))))
}

/// What sets a companion's call apart from a usual hit, at its rank of bond and before boons.
pub fn talent(language: Language, companion: &Companion) -> Line {
    let effect = |it: Key<Talent>| clauses::effect(language, it.effect, companion.talent_amount());
    with_power(language, companion, companion.talent().map(effect))
}

/// The same for a hero in a run, with their stats and their boons.
pub fn talent_for(
    language: Language,
    companion: &Companion,
    hero: &HeroState,
    terms: Terms,
) -> Line {
    let amount = hero.talent_amount(companion, &terms);
    let effect = |it: Key<Talent>| clauses::effect_for(language, it.effect, amount, &hero.fighter);
    with_power(language, companion, companion.talent().map(effect))
}

fn with_power(language: Language, companion: &Companion, talent: Option<Line>) -> Line {
    let talent = talent.unwrap_or_else(|| say!(language, "no-talent"));
    sentences([talent].into_iter().chain(clauses::power(language, companion.power())))
}

/// The rule that a tier adds. A limit on the bag is given as it stands at that tier.
pub fn hardship(language: Language, hardship: Key<Hardship>) -> Line {
    let terms = Terms { tier: Tier::at_most(hardship.tier), ..Terms::default() };
    sentence(match hardship.modifier.stat {
        Stat::BagLimit => say!(language, "begin-with-items", most = terms.stat(Stat::BagLimit)),
        _ => clauses::modifier(language, hardship.modifier),
    })
}

pub fn twist(language: Language, twist: Key<Twist>) -> Line {
    let modifiers = twist.modifiers.iter().map(|&it| clauses::modifier(language, it));
    let boons =
        twist.boons.iter().map(|&it| say!(language, "begin-with-boon", boon = name(language, it)));
    sentences(modifiers.chain(boons))
}

/// An event's cost, and then its prize.
pub fn trade(language: Language, trade: Key<Trade>) -> Line {
    let prize = say!(language, "for-a-prize", prize = clauses::prize(language, trade.prize));
    sentences([clauses::cost(language, trade.cost), prize])
}

pub fn prize(language: Language, prize: Prize) -> Line {
    sentence(clauses::prize(language, prize))
}

/// What a level has opened, as a noun phrase.
pub fn unlock(language: Language, unlock: Unlock) -> Line {
    match unlock {
        Unlock::Habitat(habitat) => {
            say!(language, "unlock-habitat", habitat = habitat_name(language, habitat))
        }
        Unlock::Family(family) => {
            say!(language, "unlock-family", family = word(language, "family", family.word()))
        }
        Unlock::Boon(boon) => say!(language, "unlock-boon", boon = name(language, boon)),
        Unlock::Companions(count) => say!(language, "unlock-companions", count = count),
        Unlock::Errands(count) => say!(language, "unlock-errands", count = count),
        Unlock::Redraws(count) => say!(language, "unlock-redraws", count = count),
        Unlock::StartingBoons(count) => say!(language, "unlock-starting-boons", count = count),
        Unlock::ThirdPath => say!(language, "unlock-third-path"),
    }
}

/// The one line of help for an idea. Its numbers are those of tier 0, without boons.
pub fn idea(language: Language, idea: Idea) -> Line {
    let key = &format!("idea-{}", idea.word());
    let percent = match idea {
        Idea::Guard => TUNING.combat.through_guard,
        Idea::Shell => TUNING.intents.through_shell,
        Idea::Sap => TUNING.intents.sapped,
        Idea::Rage => TUNING.combat.rage,
        Idea::Boons => TUNING.run.boon_threshold,
        Idea::Companions => return say!(language, key, turns = TUNING.companions.rest),
        Idea::Intents
        | Idea::Guardian
        | Idea::Blow
        | Idea::Bolt
        | Idea::Cancel
        | Idea::Alert
        | Idea::Taming
        | Idea::Swap
        | Idea::Paths => return say!(language, key),
    };
    say!(language, key, percent = percent)
}

pub fn intent_name(language: Language, intent: Intent) -> Line {
    word(language, "intent", intent.word()).into()
}

pub fn intent_emoji(intent: Intent) -> &'static str {
    intent.emoji()
}
