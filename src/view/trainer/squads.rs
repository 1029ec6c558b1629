//! Creatures in a battle: the one that is out, its moves, and who is left.

use super::{Ongoing, Rivals};
use crate::api::{Card, Gauge, Language, Line, Span, Tone};
use crate::content::trainer::Tuning;
use crate::content::{Ability, Element, Key, Move};
use crate::rules::trainer::{MatchUp, Member, Squad, Who, power, precision};
use crate::rules::{Side, Sides};
use crate::view::{marked, name, say, word};

/// The creature that is out, with its element and HP, and who is left.
pub(super) fn standing(rivals: Rivals, side: Side, squad: &Squad) -> [Line; 3] {
    let (language, member) = (rivals.language, squad.active());
    let label = rivals.look(Who { side, position: squad.out }).label(language);
    let meter = Line::from(Span::meter(Gauge::Hp, member.hp, member.max_hp())) + " ";
    [
        label + " · " + element(language, member.fighter.build.element()),
        meter + health(language, member),
        left(rivals, side, squad),
    ]
}

/// The whole team as emoji, with a skull for each that has fainted.
pub(super) fn left(rivals: Rivals, side: Side, squad: &Squad) -> Line {
    let members = squad.members.iter().zip(&rivals.trainers[side].looks);
    let emoji = members.map(|(member, look)| if member.has_fainted() { "💀" } else { &look.emoji });
    let left = squad.members.iter().filter(|member| !member.has_fainted()).count();
    Line::join(emoji, " ") + " · " + say!(rivals.language, "trainer-left", left = left)
}

/// Adds what only the opening shows: both mottos, and both teams by name.
pub(super) fn introduce(rivals: Rivals, card: Card) -> Card {
    let teams = Side::BOTH.map(|side| roll_call(rivals, side));
    card.lines(rivals.mottos()).field(say!(rivals.language, "trainer-teams"), teams)
}

fn roll_call(rivals: Rivals, side: Side) -> Line {
    let entries = rivals.trainers[side]
        .looks
        .iter()
        .map(|look| Line::from(format!("{}\u{a0}", look.emoji)) + look.title(rivals.language));
    rivals.heading(side) + ": " + Line::join(entries, ", ")
}

/// Each move of `user`, as it would strike `target` now.
pub(super) fn moves(language: Language, user: &Member, target: &Member) -> [Line; 4] {
    user.fighter.build.moves().map(|used| {
        let factor = match MatchUp::of(used.element, target.fighter.build.element()) {
            MatchUp::Superior => " ×2",
            MatchUp::Even => "",
            MatchUp::Inferior => " ×½",
        };
        let numbers = say!(
            language,
            "trainer-move",
            power = format!("{}{factor}", power(user, &used)),
            precision = precision(&user.fighter.build, &used)
        );
        let effect = used.effect.map(|it| word(language, "creature-effect", it.word()).into());
        Line::join([move_name(language, used), numbers].into_iter().chain(effect), " · ")
    })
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

/// Both teams in full, and what the board's words mean.
pub fn teams(ongoing: Ongoing) -> Card {
    let (rivals, language) = (ongoing.rivals, ongoing.rivals.language);
    let card = Card::new(Tone::Info, rivals.versus());
    let card = Side::BOTH.into_iter().fold(card, |card, side| {
        let members = ongoing.squads()[side].members.into_iter().enumerate();
        let lines = members.flat_map(|(position, it)| details(rivals, Who { side, position }, &it));
        card.field(rivals.heading(side), lines)
    });
    card.field(say!(language, "trainer-elements"), chart(language))
        .field(say!(language, "trainer-rules"), rules(language))
}

fn details(rivals: Rivals, who: Who, member: &Member) -> Vec<Line> {
    let (language, fighter) = (rivals.language, &member.fighter);
    let heading = rivals.look(who).label(language) + " · " + health(language, member);
    if member.has_fainted() {
        return vec![heading];
    }
    let ability = Some(fighter.build.ability()).filter(|&ability| ability != Ability::None);
    let traits = [
        element(language, fighter.build.element()),
        say!(language, "trainer-stats", attack = fighter.attack(), defence = fighter.defence()),
    ];
    let ability = ability.map(|it| word(language, "ability", it.word()).into());
    let moves = fighter.build.moves().map(|known| match known.element == fighter.build.element() {
        true => name(language, known).into(),
        false => move_name(language, known),
    });
    vec![heading, Line::join(traits.into_iter().chain(ability), " · "), Line::join(moves, ", ")]
}

fn chart(language: Language) -> impl Iterator<Item = Line> {
    Element::ALL.iter().map(move |&striking| {
        let beaten =
            Element::ALL.iter().filter(|&&it| MatchUp::of(striking, it) == MatchUp::Superior);
        let inferior = Line::join(beaten.map(|&it| element(language, it)), ", ");
        let superior = element(language, striking);
        say!(language, "trainer-match-up", superior = superior, inferior = inferior)
    })
}

fn rules(language: Language) -> [Line; 6] {
    let tuning = Tuning::get();
    [
        say!(language, "trainer-rule-damage", least = tuning.roll.0, most = tuning.roll.1),
        say!(language, "trainer-rule-order"),
        say!(language, "trainer-rule-drain", percent = tuning.drain),
        say!(language, "trainer-rule-recoil", percent = tuning.recoil),
        say!(language, "trainer-rule-weaken", power = tuning.weaken),
        say!(language, "trainer-rule-ailment", hp = tuning.ailment),
    ]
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

fn move_name(language: Language, known: Key<Move>) -> Line {
    marked(known.element.emoji(), name(language, known))
}
