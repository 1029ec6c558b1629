//! Choosing a move's target, on the board or on a hero's own panel.

use super::{Run, fighters, moves};
use crate::api::adventure::Press;
use crate::api::{Button, Line};
use crate::content::adventure::ItemEffect;
use crate::rules::adventure::{Choice, HeroState, Round, Seat, Who};
use crate::rules::trainer::MatchUp;
use crate::view::{marked, say};

pub(super) struct Aim<'a> {
    run: Run<'a>,
    round: &'a Round,
    hero: &'a HeroState,
    choice: Choice,
    targets: Vec<(Who, Choice)>,
}

impl<'a> Aim<'a> {
    /// What the awaited hero is aiming, unless all its targets have left the party since.
    pub fn on_board(run: Run<'a>) -> Option<Self> {
        Self::of(run, run.session.awaited()?, run.session.aim()?)
    }

    pub fn of(run: Run<'a>, seat: Seat, choice: Choice) -> Option<Self> {
        let round = run.session.round()?;
        let (hero, targets) = (round.hero(seat)?, round.targets_ahead(run.heroes, seat, choice));
        (!targets.is_empty()).then_some(Self { run, round, hero, choice, targets })
    }

    pub fn line(&self) -> Line {
        let (run, what) = (self.run, moves::name_of(self.run, self.hero, self.choice));
        marked("🎯", say!(run.language, "board-aim", hero = run.alias(self.hero.seat), what = what))
    }

    pub fn buttons(&self, press: impl Fn(Choice) -> Press) -> Vec<Button> {
        let button = |&(who, aimed): &(Who, Choice)| {
            Some(Button::new(self.label(who)?, press(aimed)).primary())
        };
        self.targets.iter().filter_map(button).collect()
    }

    /// A target, with the figure that decides whether to choose it.
    fn label(&self, who: Who) -> Option<Line> {
        let (run, fighter) = (self.run, self.round.fighter(who)?);
        let Who::Foe(number) = who else {
            return Some(match self.choice {
                Choice::Use { item, .. } if matches!(item.effect, ItemEffect::Mana { .. }) => {
                    fighters::with_mp(run, who, fighter)
                }
                _ => fighters::with_hp(run, who, fighter),
            });
        };
        let Some(outlook) = self.round.outlook(self.hero, self.choice, self.round.foe(number)?)
        else {
            let chance = Line::from(format!("{number} · {}%", self.round.tame_chance(number)));
            let new = run.is_new_to(self.hero.seat, number).then(|| say!(run.language, "aim-new"));
            return Some(Line::join([chance].into_iter().chain(new), " "));
        };
        let remark = match outlook.match_up {
            _ if outlook.cancels => Some(say!(run.language, "aim-cancels")),
            MatchUp::Superior => Some(say!(run.language, "aim-strong")),
            MatchUp::Inferior => Some(say!(run.language, "aim-weak")),
            MatchUp::Even => None,
        };
        let figures = Line::from(format!("{number} · ~{}", outlook.damage));
        Some(Line::join([figures].into_iter().chain(remark), " "))
    }
}
