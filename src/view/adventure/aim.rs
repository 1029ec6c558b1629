//! What the board shows while the awaited hero chooses a target.

use super::{Run, fighters};
use crate::api::adventure::Control;
use crate::api::{Button, Line};
use crate::content::Key;
use crate::content::adventure::{Item, ItemEffect, snare};
use crate::rules::adventure::{Choice, Round, Seat, Who};
use crate::view::{marked, name, say};

pub(super) struct Aim<'a> {
    run: Run<'a>,
    round: &'a Round,
    hero: Seat,
    emoji: &'static str,
    name: String,
    /// What the move does, if it is an item's.
    effect: Option<ItemEffect>,
    targets: Vec<(Who, Choice)>,
}

impl<'a> Aim<'a> {
    /// The spell or item that is being aimed, unless all its targets have left the party since.
    pub fn of(run: Run<'a>, round: &'a Round) -> Option<Self> {
        let (hero, choice) = (run.session.awaited()?, run.session.aim()?);
        let of_item =
            |item: Key<Item>| (&item.get().emoji, name(run.language, item), Some(item.effect));
        let (emoji, name, effect) = match choice {
            Choice::Cast { spell, .. } => (&spell.get().emoji, name(run.language, spell), None),
            Choice::Use { item, .. } => of_item(item),
            Choice::Tame { .. } => of_item(snare()),
            Choice::Attack { .. } | Choice::Guard => return None,
        };
        let targets = round.targets(run.heroes, hero, choice);
        (!targets.is_empty()).then_some(Self { run, round, hero, emoji, name, effect, targets })
    }

    pub fn line(&self) -> Line {
        let (hero, what) = (self.run.alias(self.hero), self.name.clone());
        marked("🎯", say!(self.run.language, "board-aim", hero = hero, what = what))
    }

    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.targets.iter().filter_map(|&(who, aimed)| {
            let button = Button::new(self.label(who)?, self.run.press(Control::Act(aimed)));
            Some(button.emoji(self.emoji).primary())
        })
    }

    pub fn cancel(&self) -> Button {
        Button::new(say!(self.run.language, "cancel"), self.run.press(Control::CancelAim))
            .emoji("↩️")
    }

    /// A target, with the figure that decides whether to choose it.
    fn label(&self, who: Who) -> Option<Line> {
        let (run, fighter) = (self.run, self.round.fighter(who)?);
        Some(match (self.effect, who) {
            (Some(ItemEffect::Snare), Who::Foe(foe)) => {
                run.label(who) + format!(" · {}%", self.round.tame_chance(foe))
            }
            (Some(ItemEffect::Mana { .. }), _) => fighters::with_mp(run, who, fighter),
            _ => fighters::with_hp(run, who, fighter),
        })
    }
}
