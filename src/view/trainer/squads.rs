//! Creatures in a battle: the one that is out, its moves, and who is left.

use super::Rivals;
use crate::api::{Gauge, Language, Line, Span};
use crate::content::{Effect, Element, Key, Move};
use crate::rules::trainer::{MatchUp, Member, Squad, Who, precision, usual_damage};
use crate::rules::{Side, Sides};
use crate::view::{marked, name, say, word};

/// The creature that is out, with its element and HP.
pub(super) fn standing(rivals: Rivals, side: Side, squad: &Squad) -> [Line; 2] {
    let (language, member) = (rivals.language, squad.active());
    let label = rivals.look(Who { side, position: squad.out }).label(language);
    let meter = Line::from(Span::meter(Gauge::Hp, member.hp, member.max_hp())) + " ";
    [label + " " + member.fighter.build.element().emoji(), meter + health(language, member)]
}

/// The whole team as emoji, with a skull for each that has fainted.
pub(super) fn team(rivals: Rivals, side: Side, squad: &Squad) -> String {
    let members = squad.members.iter().zip(&rivals.trainers[side].looks);
    members.map(|(member, look)| if member.has_fainted() { "💀" } else { &look.emoji }).collect()
}

/// Says that a move's damage to `target` is doubled or halved, if it is.
pub(super) fn factor(used: Key<Move>, target: &Member) -> Option<&'static str> {
    match MatchUp::of(used.element, target.fighter.build.element()) {
        MatchUp::Superior => Some("×2"),
        MatchUp::Even => None,
        MatchUp::Inferior => Some("×½"),
    }
}

/// How a move would fare now: `×2 ~280 85% 💢`.
pub(super) fn outlook(user: &Member, used: Key<Move>, target: &Member) -> String {
    let figures = format!(
        "~{} {}%",
        usual_damage(user, &used, target),
        precision(&user.fighter.build, &used)
    );
    let parts = factor(used, target)
        .into_iter()
        .chain([figures.as_str()])
        .chain(used.effect.map(effect_emoji));
    Vec::from_iter(parts).join(" ")
}

pub(super) fn effect_emoji(effect: Effect) -> &'static str {
    match effect {
        Effect::Quick => "⏩",
        Effect::Drain => "💚",
        Effect::Recoil => "💢",
        Effect::Weaken => "🔻",
        Effect::Ailment => "🤢",
    }
}

/// Which of the two elements that are out is superior, if either is.
pub(super) fn match_up(language: Language, squads: &Sides<Squad>) -> Option<Line> {
    let Sides { home, away } = squads.as_ref().map(|squad| squad.active().fighter.build.element());
    let (superior, inferior) = match MatchUp::of(home, away) {
        MatchUp::Superior => (home, away),
        MatchUp::Inferior => (away, home),
        MatchUp::Even => return None,
    };
    let [superior, inferior] = [superior, inferior].map(|it| element(language, it));
    Some(say!(language, "trainer-match-up", superior = superior, inferior = inferior))
}

/// HP in numbers, and what the creature suffers from.
pub(super) fn health(language: Language, member: &Member) -> Line {
    if member.has_fainted() {
        return say!(language, "trainer-fainted");
    }
    let hp = say!(language, "trainer-hp", hp = member.hp, most = member.max_hp());
    let ailing = member.ailing.then(|| marked("🤢", say!(language, "trainer-ailing")));
    let weakened = member.weakened.then(|| marked("🔻", say!(language, "trainer-weakened")));
    Line::join([hp].into_iter().chain(ailing).chain(weakened), " · ")
}

pub(super) fn element(language: Language, element: Element) -> Line {
    format!("{}\u{a0}{}", element.emoji(), word(language, "element", element.word())).into()
}

pub(super) fn move_name(language: Language, known: Key<Move>) -> Line {
    marked(known.element.emoji(), name(language, known))
}
