//! The board's buttons and menus.
//!
//! They stay enabled out of turn: if a later edit never arrives, they still work.

use super::aim::Aim;
use super::{Run, hero};
use crate::api::adventure::Control;
use crate::api::{Button, ButtonStyle, Card, MenuEntry};
use crate::content::Entry;
use crate::content::adventure::{Spell, cure, snare};
use crate::rules::adventure::{Choice, HeroState, Round, State, Who};
use crate::view::{name, say};

pub(super) fn fight(run: Run, round: &Round, card: Card) -> Card {
    if let Some(aim) = Aim::of(run, round) {
        return aiming(run, &aim, card);
    }
    let language = run.language;
    let act = |choice| run.press(Control::Act(choice));
    let hero = next_hero(round);
    let style =
        if run.session.awaited().is_some() { ButtonStyle::Primary } else { ButtonStyle::Plain };

    let attacks = round.foes().iter().filter(|foe| foe.is_fighting()).map(|foe| {
        let attack = act(Choice::Attack { target: Some(foe.number) });
        Button::new(run.label(Who::Foe(foe.number)), attack).emoji("⚔️").style(style)
    });
    let guard = round.is_blow_coming().then(|| {
        let guard = Button::new(say!(language, "board-guard"), act(Choice::Guard));
        guard.emoji("🛡️").style(ButtonStyle::Success)
    });
    let cure = Button::new(
        say!(language, "board-cure"),
        act(Choice::Cast { spell: cure(), target: None }),
    );
    let urgent = hero.is_some_and(should_cure);
    let cure =
        cure.emoji("💚").style(if urgent { ButtonStyle::Success } else { ButtonStyle::Plain });
    // What comes and goes is last, so that it moves nothing under a thumb.
    let passing =
        guard.into_iter().chain(hero.and_then(|hero| tame(run, round, hero))).chain(party(run));

    card.buttons(attacks)
        .buttons([cure, log(run), flee(run)])
        .menu(say!(language, "board-spells"), hero.into_iter().flat_map(|it| spells(run, it)))
        .menu(say!(language, "board-items"), hero.into_iter().flat_map(|it| items(run, it)))
        .buttons(passing)
}

/// The targets take the place of the hero's moves. What the other members use stays where it was.
fn aiming(run: Run, aim: &Aim, card: Card) -> Card {
    card.buttons(aim.buttons()).buttons([aim.cancel(), log(run), flee(run)]).buttons(party(run))
}

/// The hero whose turn it is, or is next.
fn next_hero(round: &Round) -> Option<&HeroState> {
    let now = match round.state() {
        State::Hero(seat) => Who::Hero(seat),
        State::Foe(number) => Who::Foe(number),
        State::Won | State::Lost => return None,
    };
    let order = round.order();
    order.iter().skip_while(|&&who| who != now).chain(order).find_map(|&who| {
        round.heroes().iter().find(|hero| Who::Hero(hero.seat) == who && hero.fighter.is_alive())
    })
}

/// Whether a hero is down to a third of their HP.
pub(super) fn is_low(hero: &HeroState) -> bool {
    hero.fighter.hp <= hero.fighter.max_hp / 3
}

pub(super) fn should_cure(hero: &HeroState) -> bool {
    is_low(hero) && hero.fighter.mp >= hero.fighter.cost_of(cure())
}

/// The creatures that the rules allow the hero to throw a snare at.
pub(super) fn tameable(run: Run, round: &Round, hero: &HeroState) -> Vec<u8> {
    let targets = round.targets(run.heroes, hero.seat, Choice::Tame { target: None });
    let number = |(who, _)| match who {
        Who::Foe(number) => Some(number),
        Who::Hero(_) => None,
    };
    targets.into_iter().filter_map(number).collect()
}

fn tame(run: Run, round: &Round, hero: &HeroState) -> Option<Button> {
    let foes = tameable(run, round, hero);
    let chance = foes.iter().map(|&foe| round.tame_chance(foe)).max()?;
    let (label, target) = match foes[..] {
        [only] => {
            let foe = run.name(Who::Foe(only));
            (say!(run.language, "board-tame", foe = foe, chance = chance), Some(only))
        }
        _ => (say!(run.language, "board-tame-one-of", chance = chance), None),
    };
    Some(Button::new(label, run.press(Control::Act(Choice::Tame { target }))).emoji(&snare().emoji))
}

fn spells(run: Run, caster: &HeroState) -> impl Iterator<Item = MenuEntry> {
    let known = Spell::all().filter(|&spell| spell.level <= caster.own_level && spell != cure());
    known.map(move |spell| {
        let cast = run.press(Control::Act(Choice::Cast { spell, target: None }));
        MenuEntry::new(name(run.language, spell), cast)
            .emoji(&spell.emoji)
            .detail(hero::spell_detail(run.language, spell, &caster.fighter))
    })
}

fn items(run: Run, user: &HeroState) -> impl Iterator<Item = MenuEntry> {
    let bag = run.belongings(user.seat).into_iter().flat_map(|hero| &hero.bag);
    bag.filter(move |&(&item, _)| run.allows(item)).map(move |(&item, count)| {
        let label = format!("{} ×{count}", name(run.language, item));
        MenuEntry::new(label, run.press(Control::Act(Choice::Use { item, target: None })))
            .emoji(&item.emoji)
            .detail(hero::item_detail(run.language, item))
    })
}

fn party(run: Run) -> impl Iterator<Item = Button> {
    let overdue = run.session.overdue().map(|_| {
        [
            Button::new(say!(run.language, "board-skip"), run.press(Control::Skip)).emoji("⏭️"),
            Button::new(say!(run.language, "board-drop"), run.press(Control::Drop)).emoji("👋"),
        ]
    });
    overdue.into_iter().flatten().chain(run.session.has_room().then(|| join(run)))
}

/// A party's **Join** and **Leave**, between rounds.
pub(super) fn membership(run: Run) -> impl Iterator<Item = Button> {
    let join = run.session.has_room().then(|| join(run));
    join.into_iter().chain(run.session.is_party().then(|| leave(run)))
}

pub(super) fn next_round(run: Run) -> Button {
    Button::new(say!(run.language, "board-next-round"), run.press(Control::Next))
        .emoji("⚔️")
        .primary()
}

pub(super) fn join(run: Run) -> Button {
    Button::new(say!(run.language, "lobby-join"), run.press(Control::Join)).emoji("🙋")
}

pub(super) fn leave(run: Run) -> Button {
    Button::new(say!(run.language, "lobby-leave"), run.press(Control::Leave))
}

pub(super) fn log(run: Run) -> Button {
    Button::new(say!(run.language, "board-log"), run.press(Control::Log)).emoji("📜")
}

fn flee(run: Run) -> Button {
    Button::new(say!(run.language, "board-flee"), run.press(Control::Flee)).emoji("🏃")
}
