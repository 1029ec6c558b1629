//! Choosing a creature's moves and gear.

use std::collections::BTreeMap;

use super::{Brief, move_detail, move_line};
use crate::api::creature::Control;
use crate::api::{Button, Card, Language, Line, MenuEntry, Span, Tone};
use crate::content::{Gear, Key, Move};
use crate::picture::colour;
use crate::view::gear::{gear_emoji, gear_line};
use crate::view::{marked, name, say, word};

/// The moves that it knows and those that it could. `learnt` is the one that it has just learnt.
pub fn moves(language: Language, brief: &Brief, learnt: Option<Key<Move>>) -> Card {
    let build = brief.fighter.build;
    let others: Vec<_> = build.learnable().filter(|it| !build.moves().contains(it)).collect();
    let signature = |known: Key<Move>| match known.element == build.element() {
        true => Line::default(),
        false => Line::from(" · ") + say!(language, "creature-signature"),
    };
    let line = |known: Key<Move>| move_line(language, &build, known) + signature(known);
    let learn = |&known: &Key<Move>| {
        MenuEntry::new(name(language, known), brief.press(Control::Learn(known)))
            .emoji(known.element.emoji())
            .detail(move_detail(language, &build, known) + signature(known))
    };
    let news =
        |known| say!(language, "creature-learnt", move = Span::Strong(name(language, known)));
    screen(language, brief)
        .lines(learnt.map(news).map(|line| marked("✅", line)))
        .field(say!(language, "creature-moves-known"), build.moves().map(line))
        .footer(say!(language, "creature-moves-key"))
        .menu(say!(language, "creature-learn-menu"), others.iter().map(learn))
        .buttons([done(language, brief)])
}

/// Asks which move makes way for `new`.
pub fn forget(language: Language, brief: &Brief, new: Key<Move>) -> Card {
    let build = brief.fighter.build;
    let known = build.moves();
    let swap = |old: Key<Move>| {
        Button::new(name(language, old), brief.press(Control::Swap(new, old)))
            .emoji(old.element.emoji())
    };
    screen(language, brief)
        .field(say!(language, "creature-moves-new"), [move_line(language, &build, new)])
        .field(
            say!(language, "creature-moves-forget"),
            known.map(|it| move_line(language, &build, it)),
        )
        .buttons(known.map(swap))
        .buttons([Button::new(say!(language, "cancel"), brief.press(Control::Moves))])
}

/// What it wears, and what the bag holds.
pub fn gear(language: Language, brief: &Brief, bag: &BTreeMap<Gear, u32>) -> Card {
    let worn: Vec<Gear> =
        brief.fighter.weapon().into_iter().chain(brief.fighter.armour()).collect();
    let button = |key, piece: Gear, control| {
        let label = say!(language, key, gear = word(language, "gear", piece.word()));
        Button::new(label, brief.press(control))
    };
    let wear = |&piece: &Gear| {
        button("creature-wear-button", piece, Control::Wear(piece)).emoji(gear_emoji(piece))
    };
    let take_off =
        |&piece: &Gear| button("creature-take-off-button", piece, Control::TakeOff(piece.slot()));
    let spare = |(&piece, count): (&Gear, &u32)| gear_line(language, piece) + format!(" ×{count}");
    screen(language, brief)
        .line(brief.stats(language))
        .lines(bag.is_empty().then(|| say!(language, "creature-no-spare-gear")))
        .field(say!(language, "creature-gear-worn"), worn.iter().map(|&it| gear_line(language, it)))
        .field(say!(language, "creature-gear-spare"), bag.iter().map(spare))
        .buttons(bag.keys().filter(|piece| !worn.contains(piece)).map(wear))
        .buttons(worn.iter().map(take_off).chain([done(language, brief)]))
}

fn screen(language: Language, brief: &Brief) -> Card {
    Card::new(Tone::Colour(colour(brief.look.element)), brief.look.label(language))
}

fn done(language: Language, brief: &Brief) -> Button {
    Button::new(say!(language, "creature-done-button"), brief.press(Control::Open)).primary()
}
