//! What is on offer at a fork: boons, and paths.

use super::{Run, moves};
use crate::api::adventure::{Control, Press};
use crate::api::{Button, Card, Language, Line, MenuEntry, Span};
use crate::content::Key;
use crate::content::adventure::Boon;
use crate::rules::adventure::{Choice, Fighter, HeroState, Path, Seat, Way};
use crate::view::habitat::{habitat_emoji, habitat_name};
use crate::view::{effects, marked, name, say};

/// A boon's name, and what it does.
pub(super) fn boon_line(language: Language, boon: Key<Boon>, copies: u8, holder: &Fighter) -> Line {
    let copies = if copies > 1 { format!(" ×{copies}") } else { String::new() };
    marked(boon.family.emoji(), Span::Strong(name(language, boon) + &copies))
        + " · "
        + effects::boon(language, boon, holder)
}

fn offer(run: Run, seat: Seat) -> Vec<Key<Boon>> {
    run.session.run().map(|it| it.offer(seat)).unwrap_or_default()
}

/// The boons that a hero may pick from, under a line that says how many are theirs.
pub(super) fn boon_lines(run: Run, hero: &HeroState) -> Vec<Line> {
    let (language, offer) = (run.language, offer(run, hero.seat));
    let heading = (!offer.is_empty()).then(|| say!(language, "fork-pick", owed = hero.kit.owed));
    heading
        .into_iter()
        .chain(offer.into_iter().map(|boon| boon_line(language, boon, 1, &hero.fighter)))
        .collect()
}

/// What a hero decides alone at a fork: a boon, a redraw, or a new companion.
pub(super) fn own_entries(
    run: Run,
    hero: &HeroState,
    press: impl Fn(Choice) -> Press,
) -> Vec<MenuEntry> {
    let (language, offer) = (run.language, offer(run, hero.seat));
    let redraw = (!offer.is_empty() && hero.kit.redraws > 0).then(|| {
        MenuEntry::new(say!(language, "fork-redraw"), press(Choice::Redraw))
            .emoji("🎲")
            .detail(say!(language, "fork-redraws", left = hero.kit.redraws))
    });
    let pick = |boon: Key<Boon>| {
        MenuEntry::new(name(language, boon), press(Choice::Pick { boon }))
            .emoji(boon.family.emoji())
            .detail(effects::boon(language, boon, &hero.fighter))
    };
    offer.into_iter().map(pick).chain(redraw).chain(moves::swaps(run, hero, &press)).collect()
}

pub(super) fn add_own_menu(
    run: Run,
    hero: &HeroState,
    card: Card,
    press: impl Fn(Choice) -> Press,
) -> Card {
    let key = if hero.kit.owed > 0 { "fork-menu" } else { "fork-menu-swap" };
    card.menu(say!(run.language, key), own_entries(run, hero, press))
}

/// The paths to the next round, as a board shows them.
pub(super) struct Paths<'a> {
    run: Run<'a>,
    paths: Vec<Path>,
}

impl<'a> Paths<'a> {
    pub fn of(run: Run<'a>) -> Self {
        Self { run, paths: run.session.run().map(|it| it.paths()).unwrap_or_default() }
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        (0..).zip(&self.paths).map(|(index, path)| {
            let voters = self.run.session.run().into_iter().flat_map(|it| it.voters(index));
            let voters = Line::join(voters.map(|seat| self.run.alias(seat)), ", ");
            let votes = (!voters.is_empty()).then(|| marked("🗳️", voters));
            let parts = [self.label(index, path).strong(), self.detail(index, path)];
            marked(habitat_emoji(path.habitat), Line::join(parts.into_iter().chain(votes), " · "))
        })
    }

    /// One for each path but the plain one, which is **Next round**.
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.detours().map(|(index, path)| Button::new(self.label(index, path), self.press(index)))
    }

    /// The same as entries, for a board that has no room for their lines.
    pub fn entries(&self) -> impl Iterator<Item = MenuEntry> {
        self.detours().map(|(index, path)| {
            MenuEntry::new(self.label(index, path), self.press(index))
                .emoji(habitat_emoji(path.habitat))
                .detail(self.detail(index, path))
        })
    }

    fn detours(&self) -> impl Iterator<Item = (u8, &Path)> {
        (0..).zip(&self.paths).skip(1)
    }

    fn press(&self, path: u8) -> Press {
        self.run.press(Control::Act(Choice::Path { path }))
    }

    fn label(&self, index: u8, path: &Path) -> Line {
        match self.kind(path.way).filter(|_| index > 0) {
            // Two paths to bosses differ in nothing but what their lines say.
            Some(kind) if path.way.has_boss() => kind + format!(" {}", index + 1),
            Some(kind) => kind,
            None => say!(self.run.language, "board-next-round"),
        }
    }

    fn kind(&self, way: Way) -> Option<Line> {
        let language = self.run.language;
        Some(match way {
            Way::Plain | Way::Titan(..) | Way::Sighting => return None,
            Way::Elite => say!(language, "path-elite"),
            Way::Den(_) => say!(language, "path-den"),
            Way::Event(trade) => name(language, trade).into(),
            Way::Boss => say!(language, "foe-boss"),
            Way::Guardian(it) => say!(language, "path-guardian", name = name(language, it.species)),
        })
    }

    /// Where it leads, the elements that wait there, and what it costs and pays.
    fn detail(&self, index: u8, path: &Path) -> Line {
        let language = self.run.language;
        let elements = String::from_iter(path.elements().map(|element| element.emoji()));
        let place = Line::from(habitat_name(language, path.habitat) + " " + &elements);
        let stakes = match path.way {
            Way::Event(trade) => Some(effects::trade(language, trade)),
            way if self.run.ends_with(way) => None,
            way => way.prize().map(|prize| marked("🎁", effects::prize(language, prize))),
        };
        let kind = self.kind(path.way).filter(|_| index == 0);
        Line::join(kind.into_iter().chain([place]).chain(stakes), " · ")
    }
}
