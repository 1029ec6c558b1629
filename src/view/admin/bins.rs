//! What moderators have deleted, and restoring it.

use super::done;
use crate::api::admin::Press;
use crate::api::{Button, Card, Language, Line, MenuEntry, PlayerId, Span, Timestamp, Tone};
use crate::rules::look::Look;
use crate::text::ShownName;
use crate::view::{Page, marked, next, question_on, say};

pub struct Binned {
    pub holder: PlayerId,
    pub owner: ShownName,
    pub what: What,
    pub expires_at: Timestamp,
}

pub enum What {
    Player { creatures: u32 },
    Creature(Look),
    Team(String),
}

impl Binned {
    fn name(&self, language: Language) -> Line {
        let owner = Span::from(&self.owner);
        match &self.what {
            What::Player { creatures } => {
                say!(language, "bin-player", player = owner, creatures = *creatures)
            }
            What::Creature(look) => {
                say!(language, "bin-creature", name = look.name(language), player = owner)
            }
            What::Team(name) => {
                say!(language, "bin-team", name = Span::Name(name.clone()), player = owner)
            }
        }
    }
}

pub(super) fn restorable(language: Language) -> Line {
    say!(language, "bin-restorable")
}

pub fn list(language: Language, page: Page, bins: &[Binned]) -> Card {
    let line = |it: &Binned| {
        it.name(language)
            + " · "
            + say!(language, "bin-expires", when = Span::Relative(it.expires_at))
    };
    let card = Card::new(Tone::Info, marked("🗑️", say!(language, "bin-title")))
        .lines(bins.iter().map(line))
        .lines(bins.is_empty().then(|| say!(language, "bin-empty")))
        .menu(
            say!(language, "bin-menu"),
            bins.iter().map(|it| MenuEntry::new(it.name(language), Press::AskToRestore(it.holder))),
        );
    page.turn(language, card, Press::Bins).button(next::back(language, Press::Open))
}

pub fn ask(language: Language, bin: &Binned, has_begun_again: bool) -> Card {
    let yes = Button::new(say!(language, "bin-restore"), Press::Restore(bin.holder));
    question_on(
        language,
        Press::Bins(1),
        say!(language, "bin-question", what = bin.name(language)),
        yes,
    )
    .lines(has_begun_again.then(|| say!(language, "bin-begun-again")))
}

pub fn restored(language: Language, bin: &Binned) -> Card {
    done(say!(language, "bin-restored", what = bin.name(language)))
        .button(next::back(language, Press::Bins(1)))
}
