//! The clauses that a line is made of. They begin in lower case, so that any of them may come first.

use crate::api::{Language, Line, Span};
use crate::content::adventure::{Cost, Effect, Modifier, Prize, Reaction};
use crate::rules::adventure::Fighter;
use crate::view::{name, say, word};

/// A usual hit, and a certainty, in percent.
const WHOLE: u32 = 100;

/// A stat's message takes what suits it: `$change` with its sign, or `$way` and `$amount`.
pub fn modifier(language: Language, Modifier { stat, by }: Modifier) -> Line {
    let (way, sign) = if by < 0 { ("down", '−') } else { ("up", '+') };
    let amount = by.unsigned_abs();
    let key = &format!("modifier-{}", stat.word());
    say!(language, key, change = format!("{sign}{amount}"), way = way, amount = amount)
}

pub fn reaction(language: Language, reaction: Reaction, holder: &Fighter) -> Line {
    let effect = effect_for(language, reaction.effect, reaction.amount, holder);
    let trigger = match reaction.element {
        Some(element) => say!(language, "when-call-of", element = element.word()),
        None => word(language, "when", reaction.on.word()).into(),
    };
    trigger + ": " + effect
}

pub fn effect(language: Language, effect: Effect, amount: u32) -> Line {
    match effect {
        Effect::Stun if amount >= WHOLE => say!(language, "does-stun-surely"),
        _ => say!(language, &format!("does-{}", effect.word()), amount = amount),
    }
}

/// The same in HP or MP, where the amount is a share of the hero's.
pub fn effect_for(language: Language, it: Effect, amount: u32, hero: &Fighter) -> Line {
    match hero.points(it, amount) {
        Some(points) => say!(language, &format!("gives-{}", it.word()), points = points),
        None => effect(language, it, amount),
    }
}

/// How a companion's hit differs from a usual one, if it does.
pub fn power(language: Language, power: u32) -> Option<Line> {
    let way = if power < WHOLE { "down" } else { "up" };
    (power != WHOLE).then(|| say!(language, "hit-power", way = way, amount = power.abs_diff(WHOLE)))
}

pub fn cost(language: Language, cost: Cost) -> Line {
    match cost {
        Cost::Hp(percent) => say!(language, "cost-hp", percent = percent),
        Cost::Mp(percent) => say!(language, "cost-mp", percent = percent),
        Cost::Rest(turns) => say!(language, "cost-rest", turns = turns),
        Cost::Might(percent) => say!(language, "cost-might", percent = percent),
    }
}

pub fn prize(language: Language, prize: Prize) -> Line {
    match prize {
        Prize::Boon => say!(language, "prize-boon"),
        Prize::Redraw => say!(language, "prize-redraw"),
        Prize::Item(item) => name(language, item).into(),
        Prize::Coins(times) => say!(language, "prize-coins", times = times),
        Prize::Bond(times) => say!(language, "prize-bond", times = times),
        Prize::Rare(species) => say!(language, "prize-rare", species = name(language, species)),
    }
}

/// A clause with a capital letter.
pub fn sentence(mut clause: Line) -> Line {
    if let Some(Span::Plain(text)) = clause.0.first_mut() {
        let mut letters = text.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        *text = capital.chain(letters).collect();
    }
    clause
}

/// Each clause as a sentence, with a full stop between each two.
pub fn sentences(clauses: impl IntoIterator<Item = Line>) -> Line {
    let join = |line: Line, next: Line| {
        // An abbreviation's full stop also ends its sentence.
        let has_stop = matches!(line.0.last(), Some(Span::Plain(text)) if text.ends_with('.'));
        line + if has_stop { " " } else { ". " } + next
    };
    clauses.into_iter().map(sentence).reduce(join).unwrap_or_default()
}
