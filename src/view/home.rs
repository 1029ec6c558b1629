//! Home, and the two screens from which every kind of play begins.

use super::adventure::{tiers, trail};
use super::companions::{self, Portrayed};
use super::progress::{self, daily};
use super::{Persona, help, marked, next, say, word};
use crate::api::Timestamp;
use crate::api::adventure::{self, Mode};
use crate::api::cup;
use crate::api::home::Press;
use crate::api::player::{self, Topic};
use crate::api::records::{self, Leaderboard};
use crate::api::trainer::Format;
use crate::api::{self, Button, Card, Language, Line, MenuEntry, Tone, creature, team, trainer};
use crate::content::Difficulty;
use crate::content::Key;
use crate::content::adventure::Titan;
use crate::content::economy::{Goal, Quest, Step};
use crate::rules::adventure::{Tier, levels};
use crate::rules::economy::Streak;
use crate::rules::look::Look;
use crate::view::trainer::lobby;
use crate::view::{admin, name, raid, sighting, trade};

pub struct Home {
    pub persona: Persona,
    pub exp: u64,
    pub coins: u64,
    pub partner: Option<Portrayed>,
    /// Until they have chosen a partner, their first companion stands in.
    pub has_chosen: bool,
    /// Each with how often its deed has been done.
    pub quests: Vec<(Quest, u32)>,
    pub next: Next,
    pub may_moderate: bool,
}

/// The one thing most worth doing.
pub enum Next {
    /// A trainer battle is under way.
    Battle,
    /// A creature is there until this time.
    Sighting(Timestamp),
    Raid(Key<Titan>),
    Goal(Step),
    /// The day's reward is unclaimed, and would make this streak.
    Daily(Streak),
    Errands,
    Evolve(Vec<Look>),
    Trail,
    Adventure,
}

pub fn home(language: Language, home: &Home) -> Card {
    let Home { persona, exp, coins, partner, has_chosen, quests, next, may_moderate } = home;
    let role =
        say!(language, if *has_chosen { "creature-is-partner" } else { "creature-is-companion" });
    let hero = say!(language, "profile-hero", level = levels::level_at(*exp));
    let (advice, step) = advice(language, next);
    let button =
        |key, emoji, press: api::Press| Button::new(say!(language, key), press).emoji(emoji);
    let card = Card::new(Tone::Info, marked("🏠", persona.name()))
        .line(hero + " · " + marked("🪙", coins.to_string()))
        .lines(partner.iter().map(|it| it.member.look.label(language) + " · " + role.clone()))
        .lines(quests.iter().map(|&(quest, done)| daily::in_brief(language, quest, done)))
        .line(marked("👉", advice.strong()))
        .buttons([step.primary()])
        .buttons([
            button("home-adventures", "🌲", Press::Adventures.into()),
            button("home-fights", "⚔️", Press::Fights.into()),
        ])
        .buttons([
            button("home-creatures", "🐾", creature::Press::List.into()),
            button("home-team", "🚩", team::Press::Active.into()),
        ])
        .menu(
            say!(language, "home-menu"),
            everything_else(language)
                .chain(may_moderate.then(|| admin::server::tools_button(language)))
                .map(MenuEntry::from),
        );
    match partner {
        Some(partner) => partner.pictured(language, card),
        None => card,
    }
}

fn everything_else(language: Language) -> impl Iterator<Item = Button> {
    let entry =
        |key, emoji, press: api::Press| Button::new(say!(language, key), press).emoji(emoji);
    [
        raid::button(language),
        trade::button(language),
        progress::daily_button(language),
        progress::shop_button(language),
        entry("bag-title", "🎒", adventure::Press::Bag.into()),
        companions::button(language),
        companions::errands_button(language),
        progress::bestiary_button(language),
        entry("home-hero", "🛡️", adventure::Press::Stats.into()),
        entry("home-profile", "🪪", player::Press::Profile(None).into()),
        entry("ranking-button", "🏆", records::Press::Ranking(Leaderboard::Players).into()),
        entry("history-button", "📜", records::Press::History(None).into()),
        entry("players-title", "👥", adventure::Press::PlayersPage(1).into()),
        entry("creature-search", "🔎", creature::Press::Narrow(None, None).into()),
        entry("home-settings", "⚙️", player::Press::Settings.into()),
        help::button(language, Topic::Basics),
        entry("home-about", "ℹ️", player::Press::About.into()),
    ]
    .into_iter()
}

fn advice(language: Language, next: &Next) -> (Line, Button) {
    match *next {
        Next::Battle => (
            say!(language, "home-next-battle"),
            Button::new(say!(language, "trainer-resume"), trainer::Press::Resume),
        ),
        Next::Sighting(ends_at) => {
            (say!(language, "home-next-sighting"), sighting::button(language, ends_at))
        }
        Next::Raid(titan) => (
            say!(language, "home-next-raid", titan = name(language, titan)),
            raid::button(language),
        ),
        Next::Goal(step) => (goal(language, step), goal_button(language, step.goal)),
        Next::Daily(streak) => (
            say!(language, "home-next-daily", coins = streak.pay()),
            progress::daily_button(language),
        ),
        Next::Errands => {
            (say!(language, "home-next-errands"), companions::errands_button(language))
        }
        Next::Evolve(ref ready) => {
            (companions::evolutions_due(language, ready), companions::button(language))
        }
        Next::Trail => (say!(language, "home-next-trail"), trail::play_button(language)),
        Next::Adventure => (say!(language, "home-next-adventure"), next::adventure(language)),
    }
}

/// What a goal asks for, and what it pays.
pub fn goal(language: Language, Step { goal, reward }: Step) -> Line {
    Line::from(word(language, "goal", goal.word())) + format!(" · 🪙\u{a0}+{reward}")
}

pub fn goal_reached(language: Language, Step { goal, reward }: Step) -> Line {
    marked("✅", word(language, "goal-done", goal.word())) + format!(" · 🪙\u{a0}+{reward}")
}

fn goal_button(language: Language, goal: Goal) -> Button {
    match goal {
        Goal::Round | Goal::Tame | Goal::Companion => next::adventure(language),
        Goal::Partner => Button::new(say!(language, "partner-title"), Press::Partners).emoji("💞"),
        Goal::Shop => progress::shop_button(language),
        Goal::League => next::league(language),
        Goal::Duel => next::duel(language),
        Goal::Party => party_button(language),
    }
}

fn party_button(language: Language) -> Button {
    Button::new(say!(language, "home-party"), adventure::Press::Start(Some(Mode::Party)))
        .emoji("🏕️")
}

/// `highest` is the highest tier that is open, and `private` whether solo runs are.
pub fn adventures(language: Language, highest: Tier, private: bool) -> Card {
    let solo = Button::new(say!(language, "home-solo"), adventure::Press::Start(Some(Mode::Solo)));
    let (state, toggle) = match private {
        true => ("home-is-private", "home-make-public"),
        false => ("home-is-public", "home-make-private"),
    };
    Card::new(Tone::Info, marked("🌲", say!(language, "home-adventures")))
        .line(marked("🧭", say!(language, "home-about-solo")))
        .line(marked("🏕️", say!(language, "home-about-party")))
        .line(marked(trail::EMOJI, say!(language, "home-about-trail")))
        .line(marked(if private { "🔒" } else { "👁️" }, say!(language, state)))
        .buttons([solo.emoji("🧭").primary(), party_button(language), trail::play_button(language)])
        .menu(say!(language, "tier-menu-anew"), tiers::entries(language, Mode::Solo, highest))
        .buttons([
            Button::new(say!(language, toggle), Press::Private(!private)),
            Button::new(say!(language, "saves-title"), adventure::Press::Saves),
        ])
}

pub fn fights(language: Language) -> Card {
    let level = |&level: &Difficulty| {
        MenuEntry::new(
            word(language, "records-computer", level.word()),
            trainer::Press::Computer(level),
        )
    };
    let challenge = Button::new(say!(language, "challenge-somebody"), trainer::Press::Rivals(1));
    let lent = [Format::Draft, Format::Random].map(|format| {
        let entry = MenuEntry::new(
            word(language, "format", format.word()),
            trainer::Press::Lobby(format, 1),
        );
        entry.emoji(lobby::emoji(format)).detail(word(language, "format-about", format.word()))
    });
    let friendlies =
        MenuEntry::new(say!(language, "friendlies-title"), trainer::Press::Friendlies(1))
            .emoji("🤝");
    let cups = Button::new(say!(language, "cups-button"), cup::Press::List(1)).emoji("🏆");
    Card::new(Tone::Info, marked("⚔️", say!(language, "home-fights")))
        .line(marked("🏅", say!(language, "home-about-league")))
        .line(marked("🎮", say!(language, "home-about-battles")))
        .line(marked("🏟️", say!(language, "home-about-arena")))
        .buttons([next::league(language).primary(), challenge.emoji("🎮"), cups])
        .menu(say!(language, "home-computer-menu"), Difficulty::ALL.iter().map(level))
        .menu(say!(language, "home-formats-menu"), lent.into_iter().chain([friendlies]))
        .buttons([next::solo_duel(language), next::team_duel(language)])
}
