//! The day's reward and quests.

use super::{purse, shop_button};
use crate::api::{Card, Gauge, Language, Line, Span, Timestamp, Tone};
use crate::content::economy::Quest;
use crate::rules::economy::Streak;
use crate::view::{marked, next, say};

pub struct Day {
    pub streak: Streak,
    /// Whether this very request claimed it.
    pub paid_now: bool,
    pub ends: Timestamp,
    /// Each with how often its deed has been done.
    pub quests: Vec<(Quest, u32)>,
    pub coins: u64,
}

pub fn day(language: Language, day: &Day) -> Card {
    let Day { streak, paid_now, ends, quests, coins } = day;
    let (tone, key) =
        if *paid_now { (Tone::Victory, "daily-paid") } else { (Tone::Info, "daily-claimed") };
    let tomorrow = streak.claim(streak.last_day + 1).map_or(0, Streak::pay);
    let lines = quests.iter().flat_map(|&(quest, done)| {
        let told = task(language, quest);
        if done == quest.goal {
            return vec![marked("✅", told)];
        }
        let meter = Line::from(Span::meter(Gauge::Progress, done, quest.goal));
        vec![marked("🎯", told), meter + format!(" {done}/{}", quest.goal)]
    });
    Card::new(tone, marked("📅", say!(language, "daily-title", days = streak.days)))
        .line(say!(language, key, coins = streak.pay()))
        .line(say!(language, "daily-next", coins = tomorrow, when = Span::Relative(*ends)))
        .line(purse(language, *coins))
        .field(say!(language, "daily-quests"), lines)
        .buttons([next::adventure(language), shop_button(language)])
}

pub fn completed(language: Language, quest: Quest) -> Line {
    marked("✅", say!(language, "quest-complete", task = task(language, quest)))
}

/// A quest and how far it has got, in as few words as may be.
pub fn in_brief(language: Language, quest: Quest, done: u32) -> Line {
    match done == quest.goal {
        true => marked("✅", deed(language, quest)),
        false => marked("🎯", deed(language, quest)) + format!(" {done}/{}", quest.goal),
    }
}

fn deed(language: Language, quest: Quest) -> Line {
    say!(language, &format!("quest-{}", quest.deed.word()), goal = quest.goal)
}

fn task(language: Language, quest: Quest) -> Line {
    deed(language, quest) + format!(" · 🪙\u{a0}+{}", quest.reward)
}
