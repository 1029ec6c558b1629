//! The league: its ladder of leaders, and what beating one brings.

use super::outcome::quick_button;
use super::squads;
use crate::api::trainer::Press;
use crate::api::{Button, ButtonStyle, Card, Gauge, Language, Line, MenuEntry, Span, Tone};
use crate::content::{Entry, Key, Leader};
use crate::rules::look::Look;
use crate::session::ending::Award;
use crate::view::{marked, name, next, say, word};

/// How far a player has come with one leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Beaten,
    /// Beaten, with a prize that waits for room.
    Owed,
    Next,
    Locked,
}

pub fn ladder(language: Language, standings: &[(Key<Leader>, Standing)]) -> Card {
    let with = |wanted: &'static [Standing]| {
        standings.iter().filter(move |(_, it)| wanted.contains(it)).map(|&(leader, _)| leader)
    };
    let beaten: Vec<_> = with(&[Standing::Beaten, Standing::Owed]).collect();
    let (next, owed) = (with(&[Standing::Next]).next(), with(&[Standing::Owed]).next());

    let meter = Span::meter(Gauge::Progress, beaten.len() as u64, standings.len() as u64);
    let badges = say!(language, "league-badges", badges = beaten.len(), most = standings.len());
    let card = Card::new(Tone::Info, marked("🏅", say!(language, "league-title")))
        .line(say!(language, if next.is_some() { "league-intro" } else { "league-champion" }))
        .line(Line::from(meter) + " " + badges);
    let card = standings.iter().fold(card, |card, &(leader, standing)| {
        let mark = match standing {
            Standing::Beaten | Standing::Owed => &leader.emoji,
            Standing::Next => "👉",
            Standing::Locked => "🔒",
        };
        card.field(marked(mark, name(language, leader)), rung(language, leader, standing))
    });

    let claim = Button::new(say!(language, "league-claim"), Press::Claim).emoji("🎁");
    let buttons = [
        next.map(|leader| challenge(language, leader).primary()),
        owed.map(|_| claim.style(ButtonStyle::Success)),
        Some(quick_button(language)),
    ];
    let again = beaten.into_iter().map(|leader| {
        MenuEntry::new(name(language, leader), Press::Leader(leader)).emoji(&leader.emoji)
    });
    card.buttons(buttons.into_iter().flatten()).menu(say!(language, "league-again"), again)
}

fn rung(language: Language, leader: Key<Leader>, standing: Standing) -> Vec<Line> {
    let prize = |key| say!(language, key, prize = prize(language, leader));
    match standing {
        Standing::Beaten => vec![prize("league-prize-won")],
        Standing::Owed => vec![prize("league-prize-owed")],
        Standing::Next | Standing::Locked => {
            let element = match leader.element {
                Some(element) => squads::element(language, element),
                None => say!(language, "league-all-elements"),
            };
            let difficulty = word(language, "difficulty", leader.difficulty.word());
            let level =
                (leader.level > 1).then(|| say!(language, "league-level", level = leader.level));
            [element + " · " + difficulty, prize("league-prize")].into_iter().chain(level).collect()
        }
    }
}

/// Adds the award to a victory screen.
pub(super) fn awarded(language: Language, card: Card, award: &Award) -> Card {
    let Award { leader, coins, joined } = *award;
    let key = if joined { "league-prize-joined" } else { "league-prize-owed" };
    let crowned = after(leader).is_none().then(|| marked("👑", say!(language, "league-crowned")));
    let lines = [
        say!(language, key, prize = prize(language, leader)),
        marked("🪙", say!(language, "coins", coins = coins)),
    ];
    let badge = marked(&leader.emoji, word(language, "league-badge", leader.as_str()));
    card.field(badge, crowned.into_iter().chain(lines))
}

pub fn claimed(language: Language, leader: Key<Leader>) -> Line {
    marked("🎁", say!(language, "league-prize-joined", prize = prize(language, leader)))
}

/// The next thing to do after beating `leader`.
pub(super) fn onwards(language: Language, leader: Key<Leader>) -> Button {
    after(leader).map_or_else(|| next::league(language), |it| challenge(language, it))
}

pub(super) fn challenge(language: Language, leader: Key<Leader>) -> Button {
    let label = say!(language, "league-challenge", leader = name(language, leader));
    Button::new(label, Press::Leader(leader)).emoji(&leader.emoji)
}

fn after(leader: Key<Leader>) -> Option<Key<Leader>> {
    Leader::all().find(|&other| other > leader)
}

fn prize(language: Language, leader: Key<Leader>) -> Line {
    Look::of(leader.prize).label(language)
}
