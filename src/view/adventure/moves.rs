//! A hero's moves as controls. The board and the hero's own panel differ only in what they press.

use super::{Run, hero};
use crate::api::adventure::Press;
use crate::api::{Button, ButtonStyle, Card, Line, MenuEntry};
use crate::content::adventure::{Item, Spell, cure, snare};
use crate::content::{Entry, Key};
use crate::rules::adventure::{Choice, Foe, HeroState, Place, Round, Who};
use crate::view::{name, say};

/// Beside more creatures' buttons a phone has no room for **Tame**, which is then in the menu.
const FOES_BESIDE_TAME: usize = 2;

pub(super) struct Moves<'a, P> {
    pub run: Run<'a>,
    pub round: &'a Round,
    pub hero: &'a HeroState,
    pub press: P,
}

impl<P: Fn(Choice) -> Press> Moves<'_, P> {
    /// Adds three rows: the attacks, **Guard** and **Cure** with `beside` them, and the menu.
    pub fn add_to(&self, card: Card, beside: Button) -> Card {
        let press = (self.press)(Choice::Tame { target: None });
        let (button, entry) = match self.tame() {
            Some(label) if self.round.fighting_foes().count() <= FOES_BESIDE_TAME => {
                (Some(Button::new(label, press)), None)
            }
            label => (None, label.map(|label| MenuEntry::new(label, press).emoji(&snare().emoji))),
        };
        let key = if self.hero.kit.companions.is_empty() { "board-menu" } else { "board-menu-all" };
        let entries = (self.calls().chain(swaps(self.run, self.hero, &self.press)))
            .chain(entry)
            .chain(self.cover())
            .chain(self.spells())
            .chain(self.items());
        card.buttons(self.attacks().chain(button))
            .buttons([self.guard(), self.cure(), beside])
            .menu(say!(self.run.language, key), entries)
    }

    fn attacks(&self) -> impl Iterator<Item = Button> {
        let is_awaited = self.run.session.awaited() == Some(self.hero.seat);
        let style = if is_awaited { ButtonStyle::Primary } else { ButtonStyle::Plain };
        self.round.fighting_foes().map(move |foe| {
            let attack = (self.press)(Choice::Attack { target: Some(foe.number) });
            Button::new(foe.number.to_string(), attack).emoji(self.run.foe_emoji(foe)).style(style)
        })
    }

    fn guard(&self) -> Button {
        let is_heavy =
            |foe: &Foe| foe.intent.is_heavy() && self.round.threat_to(foe, self.hero) > 0;
        let guard =
            Button::new(say!(self.run.language, "board-guard"), (self.press)(Choice::Guard));
        guard.style(urgent_if(self.round.fighting_foes().any(is_heavy)))
    }

    fn cure(&self) -> Button {
        let press = (self.press)(Choice::Cast { spell: cure(), target: None });
        Button::new(say!(self.run.language, "board-cure"), press)
            .style(urgent_if(should_cure(self.hero)))
    }

    /// The label of **Tame**, with its best chance and whether a species is new, if a snare could be thrown.
    fn tame(&self) -> Option<Line> {
        let chance = self.round.fighting_foes().map(|foe| self.round.tame_chance(foe.number)).max();
        let chance = chance.filter(|&it| it > 0 && self.usable(snare()) > 0)?;
        let is_new = |foe: &Foe| {
            self.round.tame_chance(foe.number) > 0 && self.run.is_new_to(self.hero.seat, foe.number)
        };
        let key =
            if self.round.fighting_foes().any(is_new) { "board-tame-new" } else { "board-tame" };
        Some(say!(self.run.language, key, chance = chance))
    }

    fn calls(&self) -> impl Iterator<Item = MenuEntry> {
        (0..).zip(&self.hero.kit.companions).map(|(index, place)| {
            let look = self.run.session.look(self.hero.seat, &place.companion);
            let call = (self.press)(Choice::Call { companion: index, target: None });
            MenuEntry::new(look.title(self.run.language), call)
                .emoji(look.emoji)
                .detail(call_detail(self.run, self.round, self.hero, index, place))
        })
    }

    fn cover(&self) -> Option<MenuEntry> {
        let (language, cover) = (self.run.language, Choice::Cover { target: None });
        (self.round.living_heroes().count() > 1).then(|| {
            MenuEntry::new(say!(language, "board-cover"), (self.press)(cover))
                .emoji("🛡️")
                .detail(say!(language, "effect-cover"))
        })
    }

    fn spells(&self) -> impl Iterator<Item = MenuEntry> {
        let known = Spell::all().filter(|&it| it.level <= self.hero.own_level && it != cure());
        known.map(|spell| {
            let cast = (self.press)(Choice::Cast { spell, target: None });
            MenuEntry::new(name(self.run.language, spell), cast)
                .emoji(&spell.emoji)
                .detail(hero::spell_detail(self.run.language, spell, &self.hero.fighter))
        })
    }

    fn items(&self) -> impl Iterator<Item = MenuEntry> {
        let carried = Item::all().map(|item| (item, self.usable(item)));
        carried.filter(|&(item, count)| count > 0 && self.run.allows(item)).map(|(item, count)| {
            let label = format!("{} ×{count}", name(self.run.language, item));
            let (language, choice) = (self.run.language, Choice::Use { item, target: None });
            let outlooks = self
                .round
                .fighting_foes()
                .filter_map(|foe| self.round.outlook(self.hero, choice, foe));
            let damage = outlooks
                .map(|it| it.damage)
                .max()
                .map(|it| say!(language, "call-damage", damage = it));
            MenuEntry::new(label, (self.press)(choice)).emoji(&item.emoji).detail(Line::join(
                [hero::item_detail(language, item)].into_iter().chain(damage),
                " · ",
            ))
        })
    }

    fn usable(&self, item: Key<Item>) -> u32 {
        self.round.usable(self.run.heroes, self.hero, item)
    }
}

fn urgent_if(urgent: bool) -> ButtonStyle {
    if urgent { ButtonStyle::Success } else { ButtonStyle::Plain }
}

/// Whether a hero is down to a third of their HP.
pub(super) fn is_low(hero: &HeroState) -> bool {
    hero.fighter.hp <= hero.fighter.max_hp / 3
}

pub(super) fn should_cure(hero: &HeroState) -> bool {
    is_low(hero) && hero.fighter.mp >= hero.fighter.cost_of(cure())
}

/// Whether the companion in place `index` could be called now, and would cancel the intent of `foe`.
pub(super) fn cancels(round: &Round, hero: &HeroState, index: u8, foe: &Foe) -> bool {
    let call = Choice::Call { companion: index, target: None };
    hero.kit.companions.get(usize::from(index)).is_some_and(|place| place.rest == 0)
        && hero.fighter.mp >= round.call_cost(hero)
        && round.outlook(hero, call, foe).is_some_and(|outlook| outlook.cancels)
}

/// What calling a companion would cost and do, or how long it still rests.
pub fn call_detail(run: Run, round: &Round, hero: &HeroState, index: u8, place: &Place) -> Line {
    let (language, element) = (run.language, place.companion.element.emoji());
    if place.rest > 0 {
        return Line::from(element) + " " + say!(language, "call-resting", turns = place.rest);
    }
    let cost = Line::from(element) + " " + say!(language, "mp", mp = round.call_cost(hero));
    let foes = round.fighting_foes().filter(|foe| cancels(round, hero, index, foe));
    let foes = Line::join(foes.map(|foe| foe.number.to_string()), ", ");
    let cancelled = (!foes.is_empty()).then(|| say!(language, "call-cancels", foes = foes));
    let talent = run.talent(hero, &place.companion);
    Line::join(
        [cost]
            .into_iter()
            .chain(call_damage(run, round, hero, index))
            .chain(cancelled)
            .chain([talent]),
        " · ",
    )
}

/// About what a companion's hit does, or the most that it does if the target matters.
fn call_damage(run: Run, round: &Round, hero: &HeroState, companion: u8) -> Option<Line> {
    let call = Choice::Call { companion, target: None };
    let hits =
        || round.fighting_foes().filter_map(|foe| Some(round.outlook(hero, call, foe)?.damage));
    let key = if hits().min() == hits().max() { "call-damage" } else { "call-damage-at-best" };
    Some(say!(run.language, key, damage = format!("~{}", hits().max()?)))
}

/// An entry for each place that the creature which a hero has just tamed could take.
pub(super) fn swaps(run: Run, hero: &HeroState, press: impl Fn(Choice) -> Press) -> Vec<MenuEntry> {
    let (language, Some(recruit)) = (run.language, hero.kit.recruit) else { return Vec::new() };
    let joined = run.session.look(hero.seat, &recruit);
    let swap = |(companion, place): (u8, &Place)| {
        let left = run.session.look(hero.seat, &place.companion).name(language);
        let label = say!(language, "board-swap", joined = joined.name(language), left = left);
        MenuEntry::new(label, press(Choice::Swap { companion }))
            .emoji("🔄")
            .detail(Line::from(recruit.element.emoji()) + " " + run.talent(hero, &recruit))
    };
    (0..).zip(&hero.kit.companions).map(swap).collect()
}

/// What a move is called.
pub(super) fn name_of(run: Run, hero: &HeroState, choice: Choice) -> Line {
    let language = run.language;
    match choice {
        Choice::Cast { spell, .. } => name(language, spell).into(),
        Choice::Use { item, .. } => name(language, item).into(),
        Choice::Tame { .. } => name(language, snare()).into(),
        Choice::Guard => say!(language, "board-guard"),
        Choice::Cover { .. } => say!(language, "board-cover"),
        Choice::Call { companion, .. } => run.companion(hero.seat, companion),
        _ => say!(language, "board-attack"),
    }
}

/// Whom a move names.
pub(super) fn target_of(choice: Choice) -> Option<Who> {
    match choice {
        Choice::Attack { target } | Choice::Tame { target } | Choice::Call { target, .. } => {
            target.map(Who::Foe)
        }
        Choice::Cast { target, .. } | Choice::Use { target, .. } => target,
        Choice::Cover { target } => target.map(Who::Hero),
        _ => None,
    }
}
