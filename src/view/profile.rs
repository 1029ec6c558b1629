//! A player's profile: a drawn card, and their records.

use super::companions::Portrayed;
use super::records::short_score;
use super::{Persona, marked, next, prize, say, word};
use crate::api::player::Reported;
use crate::api::{Button, Card, Language, Line, PlayerId, Scene, Span, Timestamp, Tone};
use crate::api::{player, records, trainer};
use crate::content::{Entry, Key, Leader};
use crate::picture;
use crate::rules::adventure::levels;
use crate::rules::rating::record::Score;
use crate::rules::title::{Deeds, Title};
use crate::view::records::medals::{self, Medal};
use crate::view::report;

/// What anyone may know of a player.
#[derive(Clone, Debug)]
pub struct Profile {
    pub id: PlayerId,
    pub persona: Persona,
    pub registered_at: Timestamp,
    pub exp: u64,
    pub rounds_won: u32,
    pub rounds_lost: u32,
    pub best_run: u32,
    pub duels: Score,
    pub trainer: Score,
    pub trainer_rating: i64,
    pub partner: Option<Portrayed>,
    pub badges: Vec<Key<Leader>>,
    pub best_tier: Option<u8>,
    /// The latest season's first, and of those the best.
    pub medals: Vec<Medal>,
    /// The season under way. A medal from the one before gives its title.
    pub season: u32,
    /// A banned player holds no title, and is not challenged.
    pub banned: bool,
    /// The cups that they have won.
    pub trophies: u32,
    /// How many species they have tamed, of how many.
    pub tamed: u32,
    pub species: u32,
}

pub fn card(language: Language, profile: &Profile, is_own: bool) -> Card {
    let first = match is_own {
        true => next::share(language, player::Press::ShareProfile),
        false => {
            Button::new(say!(language, "challenge-button"), trainer::Press::Challenge(profile.id))
        }
    };
    let history =
        Button::new(say!(language, "history-button"), records::Press::History(Some(profile.id)));
    let report = (!is_own).then(|| report::button(language, Reported::Player(profile.id)));
    // One's own history is on the home screen.
    describe(language, profile).buttons(
        Some(first)
            .filter(|_| !profile.banned)
            .into_iter()
            .chain((!is_own).then_some(history))
            .chain(report),
    )
}

pub fn shared(language: Language, profile: &Profile) -> Card {
    let challenge =
        Button::new(say!(language, "challenge-button"), trainer::Press::Challenge(profile.id));
    describe(language, profile)
        .buttons([
            challenge,
            next::home(language),
            report::button(language, Reported::Player(profile.id)),
        ])
        .public()
}

fn describe(language: Language, profile: &Profile) -> Card {
    let &Profile { ref persona, registered_at, best_tier, trophies, tamed, species, .. } = profile;
    let level = levels::level_at(profile.exp);
    let has_every_badge = profile.badges.len() == Leader::all().count();
    let title = Title::of(Deeds { level, species_tamed: tamed, best_tier, has_every_badge });
    let partner = profile.partner.iter().map(|it| it.member.look.label(language));
    let badges = String::from_iter(profile.badges.iter().map(|leader| leader.emoji.as_str()));
    let haul = [
        Some(marked("📖", say!(language, "profile-tamed", tamed = tamed, species = species))),
        best_tier.map(|tier| marked("👑", say!(language, "tier-name", tier = tier))),
        (trophies > 0).then(|| say!(language, "profile-trophies", count = trophies)),
        medals::tally(&profile.medals),
        (!badges.is_empty()).then(|| say!(language, "profile-badges", badges = badges)),
    ];
    let (date, ago) = (Span::Date(registered_at), Span::Relative(registered_at));
    let (mark, title) = match profile.medals.first().filter(|it| it.season + 1 == profile.season) {
        _ if profile.banned => ("👤", None),
        Some(medal) => (medal.emoji(), Some(medal.title(language))),
        None => (emblem(title), Some(word(language, "title", title.word()).into())),
    };
    let picture = picture::Profile {
        level,
        partner: profile.partner.as_ref().map(Portrayed::figure),
        badges: Leader::all().map(|it| (prize::emblem(it), profile.badges.contains(&it))).collect(),
        trophies,
        title: mark.to_owned(),
        best_tier,
        tamed,
        species,
    };
    let heading = Line::join([persona.name().into()].into_iter().chain(title), " · ");
    Card::new(Tone::Info, marked(mark, heading))
        .line(persona.motto(language))
        .line(Line::join(
            [say!(language, "profile-level", level = level)].into_iter().chain(partner),
            " · ",
        ))
        .line(Line::join(haul.into_iter().flatten(), " · "))
        .lines(records(language, profile))
        .line(say!(language, "profile-registered", date = date, ago = ago))
        .scene(
            Scene::Profile(picture.into()),
            say!(language, "profile-scene", player = persona.name()),
        )
}

fn records(language: Language, profile: &Profile) -> [Line; 3] {
    let &Profile { rounds_won: won, rounds_lost: lost, best_run, trainer_rating, .. } = profile;
    let (duels, battles) =
        (short_score(language, profile.duels), short_score(language, profile.trainer));
    [
        say!(language, "profile-rounds", won = won, lost = lost, best = best_run),
        say!(language, "profile-duels", score = duels),
        say!(language, "profile-trainer", score = battles, rating = trainer_rating),
    ]
}

fn emblem(title: Title) -> &'static str {
    match title {
        Title::Newcomer => "🌱",
        Title::Adventurer => "🧭",
        Title::Tamer => "🐾",
        Title::Slayer => "🗡️",
        Title::Champion => "🏅",
        Title::Legend => "🌟",
    }
}
