//! Choosing a rival by tapping.

use crate::api::trainer::{Difficulty, Format, Opponent, Press};
use crate::api::{self, Button, Card, Language, Line, MenuEntry, PlayerId, Tone, arena, home};
use crate::rules::adventure::levels;
use crate::view::team::Summary;
use crate::view::{Page, Persona, marked, next, say, word};

/// A player, with their hero's EXP.
type Rival = (PlayerId, Persona, u64);

pub fn emoji(format: Format) -> &'static str {
    match format {
        Format::Own => "🎮",
        Format::Draft => "🃏",
        Format::Random => "🎲",
    }
}

pub fn of_format(language: Language, format: Format, page: Page, rivals: &[Rival]) -> Card {
    let level = |&level: &Difficulty| {
        MenuEntry::new(
            word(language, "records-computer", level.word()),
            Press::Begin(format, Opponent::Computer(level)),
        )
    };
    let open =
        Button::new(say!(language, "challenge-open"), Press::Begin(format, Opponent::Anyone));
    let is_alone = rivals.is_empty() && page.pages == 1;
    let card =
        Card::new(Tone::Info, marked(emoji(format), word(language, "format", format.word())))
            .line(word(language, "format-about", format.word()))
            .line(say!(language, if is_alone { "challenge-nobody" } else { "challenge-intro" }));
    let challenge = |id| Press::Begin(format, Opponent::Player(id)).into();
    let card = menu(language, card, say!(language, "challenge-menu"), rivals, challenge)
        .menu(say!(language, "home-computer-menu"), Difficulty::ALL.iter().map(level));
    page.turn(language, card, |number| Press::Lobby(format, number))
        .buttons([open, next::back(language, home::Press::Fights)])
}

pub fn friendlies(language: Language, page: Page, friends: &[Rival], teams: &[Summary]) -> Card {
    let card = Card::new(Tone::Info, marked("🤝", say!(language, "friendlies-title")))
        .line(say!(language, "friendlies-intro"));
    let card = menu(language, card, say!(language, "friendlies-double"), friends, |id| {
        Press::Double(id).into()
    });
    let card = menu(language, card, say!(language, "friendlies-team"), friends, |id| {
        arena::Press::TeamAgainst(id).into()
    });
    let card = menu(language, card, say!(language, "friendlies-solo"), friends, |id| {
        arena::Press::SoloAgainst(id).into()
    });
    let spar = |team: &Summary| MenuEntry::new(team.name(), Press::Spar(team.id)).emoji("🚩");
    let card = card.menu(say!(language, "friendlies-own"), teams.iter().map(spar));
    page.turn(language, card, Press::Friendlies).button(next::back(language, home::Press::Fights))
}

fn menu(
    language: Language,
    card: Card,
    placeholder: Line,
    players: &[Rival],
    press: impl Fn(PlayerId) -> api::Press,
) -> Card {
    let entry = |(id, persona, exp): &Rival| {
        MenuEntry::new(persona.name(), press(*id)).detail(say!(
            language,
            "profile-hero",
            level = levels::level_at(*exp)
        ))
    };
    card.menu(placeholder, players.iter().map(entry))
}
