//! A hero's own screens: stats and bag.

use std::collections::BTreeMap;

use super::fighters;
use super::saves::{Point, undo_button};
use crate::api::adventure::{LoadFrom, Press};
use crate::api::{Card, Gauge, Language, Line, Span, Tone};
use crate::content::adventure::{Bag, Item, ItemEffect, Spell, SpellEffect, bag_limit};
use crate::content::{Entry, Gear, Key};
use crate::rules::adventure::{Fighter, levels};
use crate::view::gear::gear_line;
use crate::view::{Persona, marked, name, next, say};

/// How far a hero is from the next level.
pub fn progress(language: Language, exp: u64) -> Line {
    let level = levels::level_at(exp);
    if level == levels::MAX {
        return say!(language, "meter-exp-top", exp = exp);
    }
    let (from, to) = (levels::exp_for(level), levels::exp_for(level + 1));
    marked("✨", Span::meter(Gauge::Progress, exp - from, to - from))
        + " "
        + say!(language, "meter-exp", value = exp, most = to)
}

/// `fighter` is the hero as they stand in a round, if they are in one.
pub fn stats(
    language: Language,
    persona: &Persona,
    exp: u64,
    fighter: Option<&Fighter>,
    undo: Option<Point>,
) -> Card {
    let level = levels::level_at(exp);
    let rested = Fighter::hero(level);
    let fighter = fighter.unwrap_or(&rested);
    let in_full = |spell| spell_detail(language, spell, fighter);
    let in_brief = |spell| {
        let (least, most) = fighter.reach(spell).into_inner();
        say!(language, "mp", mp = fighter.cost_of(spell)) + format!(" · {least}–{most}")
    };
    let next = Spell::all().filter(|spell| spell.level > level).min_by_key(|spell| spell.level);
    let locked = next.map(|next| {
        marked(
            "🔒",
            say!(language, "stats-next-spell", spell = name(language, next), level = next.level),
        )
    });
    let lowered =
        (fighter.level != level).then(|| say!(language, "stats-lowered", level = fighter.level));
    let undo = undo.map(|to| undo_button(language, to, Press::Load(LoadFrom::Undo)));

    let card =
        Card::new(Tone::Info, say!(language, "hero-heading", hero = persona.name(), level = level))
            .lines(fighters::bars(language, fighter))
            .line(progress(language, exp))
            .line(say!(language, "stats-strength", str = fighter.str, def = fighter.def))
            .lines(lowered)
            .buttons(undo.into_iter().chain([next::home(language)]));
    let with_spells = |detail: &dyn Fn(Key<Spell>) -> Line| {
        let line = |spell: Key<Spell>| {
            marked(&spell.emoji, Span::Strong(name(language, spell))) + " · " + detail(spell)
        };
        let known = Spell::all().filter(|spell| spell.level <= level);
        card.clone().field(say!(language, "stats-spells"), known.map(line).chain(locked.clone()))
    };
    Some(with_spells(&in_full)).filter(Card::fits).unwrap_or_else(|| with_spells(&in_brief))
}

pub fn bag(language: Language, items: &Bag, spare: &BTreeMap<Gear, u32>, coins: u64) -> Card {
    let item = |(&item, count): (&Key<Item>, &u32)| {
        let label = Span::Strong(format!("{} ×{count}", name(language, item)));
        let detail = item.is_known().then(|| item_detail(language, item));
        Line::join([marked(&item.emoji, label)].into_iter().chain(detail), " · ")
    };
    let empty = items.is_empty().then(|| say!(language, "bag-empty"));
    Card::new(Tone::Info, marked("🎒", say!(language, "bag-title")))
        .line(marked("🪙", say!(language, "coins", coins = coins)))
        .field(say!(language, "bag-items"), items.iter().map(item).chain(empty))
        .field(
            say!(language, "bag-gear"),
            spare.iter().map(|(&piece, count)| gear_line(language, piece) + format!(" ×{count}")),
        )
        .footer(say!(language, "bag-limit", most = bag_limit()))
}

pub fn spell_detail(language: Language, spell: Key<Spell>, caster: &Fighter) -> Line {
    let key = match spell.effect {
        SpellEffect::Heal => "effect-heal",
        SpellEffect::HealAll => "effect-heal-all",
        SpellEffect::Strike => "effect-strike",
        SpellEffect::StrikeAll => "effect-strike-all",
    };
    let (least, most) = caster.reach(spell).into_inner();
    let effect = say!(language, key, least = least, most = most);
    say!(language, "spell-detail", mp = caster.cost_of(spell), effect = effect)
}

pub fn item_detail(language: Language, item: Key<Item>) -> Line {
    match item.effect {
        ItemEffect::Heal { percent } => say!(language, "effect-hp", percent = percent),
        ItemEffect::Mana { percent } => say!(language, "effect-mp", percent = percent),
        ItemEffect::Restore => say!(language, "effect-restore"),
        ItemEffect::Blast { .. } => say!(language, "effect-blast"),
        ItemEffect::Snare => say!(language, "effect-snare"),
    }
}
