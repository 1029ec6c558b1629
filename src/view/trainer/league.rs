//! The league: its ladder of leaders, and what beating one brings.

use super::squads;
use crate::api::home::{self, Prize};
use crate::api::trainer::Press;
use crate::api::{Button, ButtonStyle, Card, Gauge, Language, Line, MenuEntry, Span, Tone};
use crate::content::league::Recruit;
use crate::content::{Entry, Key, Leader};
use crate::rules::creature::Fighter;
use crate::rules::look::Look;
use crate::session::ending::Award;
use crate::view::creature::beneath;
use crate::view::{marked, name, next, prize, say, word};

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
        .lines(beaten.is_empty().then(|| say!(language, "league-intro")))
        .lines(next.is_none().then(|| say!(language, "league-champion")))
        .line(Line::from(meter) + " " + badges);
    let card = card.lines(standings.iter().flat_map(|&(leader, it)| rung(language, leader, it)));

    let claim = Button::new(say!(language, "league-claim"), Press::Claim).emoji("🎁");
    let buttons = [
        next.map(|leader| challenge(language, leader).primary()),
        owed.map(|_| claim.style(ButtonStyle::Success)),
    ];
    let again = beaten.iter().map(|&leader| {
        MenuEntry::new(name(language, leader), Press::Leader(leader)).emoji(&leader.emoji)
    });
    let badges = beaten.iter().map(|&leader| {
        MenuEntry::new(
            word(language, "league-badge", leader.as_str()),
            home::Press::Show(Prize::Badge(leader)),
        )
        .emoji(&leader.emoji)
    });
    let teams = next.iter().chain(&beaten).map(|&leader| {
        MenuEntry::new(
            say!(language, "league-team", leader = name(language, leader)),
            Press::Scout(leader),
        )
        .emoji("🔎")
    });
    card.menu(say!(language, "league-again"), teams.chain(again).chain(badges))
        .buttons(buttons.into_iter().flatten())
}

/// Only the leader who is next is told of in full.
fn rung(language: Language, leader: Key<Leader>, standing: Standing) -> Vec<Line> {
    let prize = |key| say!(language, key, prize = prize(language, leader));
    let named = |mark| marked(mark, Span::Strong(name(language, leader)));
    let element = || match leader.element {
        Some(element) => squads::element(language, element),
        None => say!(language, "league-all-elements"),
    };
    match standing {
        Standing::Beaten => vec![named("✅") + " " + leader.emoji.as_str()],
        Standing::Owed => vec![named("✅") + " " + leader.emoji.as_str() + " 🎁"],
        Standing::Locked => vec![named("🔒") + " · " + element()],
        Standing::Next => {
            let difficulty = word(language, "difficulty", leader.difficulty.word());
            let level =
                (leader.level > 1).then(|| say!(language, "league-level", level = leader.level));
            let prize = prize("league-prize") + format!(" · 🪙\u{a0}{}", leader.coins);
            let heading = named("👉") + " · " + element() + " · " + difficulty;
            let team = Line::join(leader.team.iter().map(|it| it.species.element.emoji()), "");
            let team = say!(language, "league-fields", elements = team);
            [heading]
                .into_iter()
                .chain([team, prize].into_iter().chain(level).map(beneath))
                .collect()
        }
    }
}

/// The team that a leader fields, which for a champion `is_rematch`.
pub fn team(language: Language, leader: Key<Leader>, is_rematch: bool) -> Card {
    let team = if is_rematch { leader.rematch_team() } else { leader.team.clone() };
    let member = |recruit: &Recruit| {
        let fighter = Fighter::from(recruit);
        let heading =
            Look::of(recruit.species).label(language) + " " + recruit.species.element.emoji();
        let signature =
            recruit.signature.then(|| squads::move_name(language, recruit.species.signature));
        let figures = Line::from(format!(
            "❤️{} ⚔️{} 🛡️{}",
            fighter.build.hp(),
            fighter.attack(),
            fighter.defence()
        ));
        [heading, beneath(Line::join([figures].into_iter().chain(signature), " · "))]
    };
    Card::new(Tone::Info, marked(&leader.emoji, name(language, leader)))
        .line(say!(language, if is_rematch { "league-rematch" } else { "league-plan" }))
        .lines(team.iter().flat_map(member))
        .buttons([challenge(language, leader).primary(), next::back(language, Press::League)])
}

/// The result of a first victory over a leader.
pub(super) fn awarded(
    language: Language,
    winner: Span,
    Award { leader, coins, .. }: Award,
) -> Card {
    prize::badge(language, winner, leader)
        .line(prize(language, leader) + format!(" · 🪙\u{a0}+{coins}"))
}

pub fn claimed(language: Language, leader: Key<Leader>) -> Line {
    marked("🎁", say!(language, "league-prize-joined", prize = prize(language, leader)))
}

/// The next thing to do after beating `leader`.
pub fn onwards(language: Language, leader: Key<Leader>) -> Button {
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
