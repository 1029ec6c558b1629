//! `/raid`: the week's titan, and what it pays.

use super::{Persona, Refusal, companions, marked, name, next, say, word};
use crate::api::community::Event;
use crate::api::{Button, Card, Gauge, Language, Line, Scene, Span, Timestamp, Tone};
use crate::content::adventure::Titan;
use crate::content::adventure::tuning::TUNING;
use crate::content::{Element, Key};
use crate::picture::{self, Art, Figure};
use crate::rules::look::Look;
use crate::rules::raid::Raid;
use crate::rules::trainer::MatchUp;

pub const EMOJI: &str = "🌋";

/// What anybody may know of a raid.
pub struct Standing {
    pub raid: Raid,
    /// Those who have done the most damage.
    pub best: Vec<(Persona, u64)>,
}

/// The reader's own part.
pub struct Own {
    pub attempts_left: u32,
    pub is_fighting: bool,
    /// There is none before their first attempt.
    pub damage: Option<u64>,
    /// Who has left them an opening.
    pub opener: Option<Persona>,
    pub today: i64,
}

pub struct Reward {
    pub raid: Raid,
    pub attempts: u32,
    pub coins: u32,
    pub young: Young,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Young {
    None,
    Joined,
    /// It waits for room.
    Owed,
}

pub enum Refused {
    Fallen(Raid),
    NoAttempts {
        today: i64,
    },
    /// A private board is behind, and this brings it back.
    Stale(Event),
}

pub fn button(language: Language) -> Button {
    Button::new(say!(language, "raid-name"), Event::Raid).emoji(EMOJI)
}

pub fn label(language: Language, titan: Key<Titan>) -> Line {
    marked(&titan.emoji, Span::Strong(name(language, titan)))
}

pub fn bar(hp: u32, max_hp: u32) -> Line {
    Line::from(Span::meter(Gauge::Hp, hp, max_hp)) + format!(" {hp}/{max_hp}")
}

pub fn own(language: Language, standing: &Standing, own: &Own) -> Card {
    let (card, share) = (describe(language, standing), next::share(language, Event::ShareRaid));
    let damage = own.damage.map(|damage| say!(language, "raid-own-damage", damage = damage));
    if standing.raid.has_fallen() {
        return card
            .lines(damage)
            .buttons([share, next::home(language)])
            .lines_if_room(best(standing));
    }
    let attempts = match own.attempts_left {
        0 => say!(language, "raid-next-attempts", when = midnight(own.today + 1)),
        left => say!(language, "raid-attempts-left", left = left),
    };
    let attack = Button::new(
        say!(language, if own.is_fighting { "raid-resume" } else { "raid-attack" }),
        Event::Attempt,
    );
    card.line(marked("⚔️", Line::join([attempts].into_iter().chain(damage), " · ")))
        .lines(own.opener.iter().map(|it| {
            marked(
                "✨",
                say!(language, "raid-opening", player = it.name(), percent = TUNING.raid.opening),
            )
        }))
        .buttons([
            attack.emoji("⚔️").primary().enabled(own.is_fighting || own.attempts_left > 0),
            companions::button(language),
        ])
        .buttons([share, next::home(language)])
        .lines_if_room(prize(language, &standing.raid).into_iter().chain(best(standing)))
}

pub fn shared(language: Language, standing: &Standing) -> Card {
    let card = describe(language, standing)
        .buttons([button(language).primary(), next::home(language)])
        .public();
    card.lines_if_room(prize(language, &standing.raid).into_iter().chain(best(standing)))
}

fn describe(language: Language, Standing { raid, .. }: &Standing) -> Card {
    let (titan, ends) = (raid.titan, midnight(raid.ends_on()));
    let element = titan.phases[usize::from(raid.phase())].element;
    let title = say!(language, "raid-title", titan = name(language, titan));
    let card = Card::new(Tone::Colour(picture::colour(element)), marked(&titan.emoji, title))
        .line(bar(raid.hp, raid.max_hp));
    if raid.has_fallen() {
        return card.line(marked(
            "🏆",
            say!(language, "raid-is-down", members = raid.members, when = ends),
        ));
    }
    let beaten_by =
        Element::ALL.iter().filter(|&&it| MatchUp::of(it, element) == MatchUp::Superior);
    let beaten_by = Line::join(beaten_by.map(|it| word(language, "element", it.word())), ", ");
    let phase = say!(
        language,
        "raid-phase",
        element = word(language, "element", element.word()),
        others = beaten_by
    );
    let figure = Figure { art: Art::Emoji(titan.emoji.clone()), element, golden: false };
    card.line(marked(element.emoji(), phase))
        .line(marked("👥", say!(language, "raid-members", members = raid.members, when = ends)))
        .scene(
            Scene::Creature { figure, habitat: titan.young.habitat },
            name(language, titan).into(),
        )
}

fn prize(language: Language, raid: &Raid) -> Option<Line> {
    let young = Look::of(raid.titan.young).label(language);
    (!raid.has_fallen()).then(|| {
        marked(
            "🎁",
            say!(language, "raid-prize", coins = TUNING.raid.coins_per_attempt, young = young),
        )
    })
}

fn best(standing: &Standing) -> impl Iterator<Item = Line> {
    ["🥇", "🥈", "🥉"]
        .into_iter()
        .zip(&standing.best)
        .map(|(medal, (who, damage))| marked(medal, who.name()) + format!(" · {damage}"))
}

fn midnight(day: i64) -> Span {
    Span::Relative(Timestamp::start_of_day(day))
}

/// What the raids that have ended have paid.
pub fn rewards(language: Language, rewards: &[Reward]) -> Option<Card> {
    let lines = |&Reward { raid, attempts, coins, young }: &Reward| {
        let key = if raid.has_fallen() { "raid-reward-fell" } else { "raid-reward-left" };
        let owed =
            say!(language, "raid-young-owed", young = Look::of(raid.titan.young).label(language));
        let paid = say!(
            language,
            key,
            titan = label(language, raid.titan),
            attempts = attempts,
            coins = coins
        );
        [paid].into_iter().chain((young == Young::Owed).then_some(owed))
    };
    let card = Card::new(Tone::Victory, marked(EMOJI, say!(language, "raid-reward")))
        .buttons([button(language)]);
    (!rewards.is_empty()).then(|| card.lines(rewards.iter().flat_map(lines)))
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::Fallen(raid) => say!(
                language,
                "raid-is-down",
                members = raid.members,
                when = midnight(raid.ends_on())
            ),
            Self::NoAttempts { today } => {
                say!(language, "raid-next-attempts", when = midnight(today + 1))
            }
            Self::Stale(_) => say!(language, "outing-stale"),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match *self {
            Self::Stale(event) => vec![Button::new(say!(language, "raid-resume"), event).primary()],
            Self::Fallen(_) | Self::NoAttempts { .. } => Vec::new(),
        }
    }
}
