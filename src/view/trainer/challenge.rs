//! A challenge, from its asking to its lapse. It tells nothing of either team.

use super::outcome::quick_button;
use crate::api::trainer::Press;
use crate::api::{
    BattleId, Button, ButtonStyle, Call, Card, Controls, Language, MenuEntry, PlayerId, Row, Span,
    Timestamp, Tone, home,
};
use crate::rules::adventure::levels;
use crate::rules::rating::record::Stakes;
use crate::rules::{Side, Sides};
use crate::view::{Page, Persona, marked, next, records, say};

/// A challenge as its screens need it. The challenger is at home.
#[derive(Clone, Debug)]
pub struct Offer {
    pub language: Language,
    pub id: BattleId,
    pub people: Sides<Persona>,
}

pub fn board(offer: &Offer, lapses_at: Timestamp, stakes: Stakes) -> Card {
    let &Offer { language, id, people: Sides { ref home, ref away } } = offer;
    let row = |owner: &Persona, buttons| Row {
        owner: Some(owner.user),
        controls: Controls::Buttons(buttons),
    };
    let answers = vec![
        Button::new(say!(language, "challenge-accept"), Press::Accept(id))
            .emoji("⚔️")
            .style(ButtonStyle::Success),
        Button::new(say!(language, "challenge-decline"), Press::Decline(id)),
    ];
    let withdraw = Button::new(say!(language, "challenge-withdraw"), Press::Decline(id));
    let card = Card::new(Tone::Battle, marked("⚔️", say!(language, "challenge-title")))
        .line(say!(language, "challenge-line", home = home.name(), away = away.mention()))
        .line(home.motto(language))
        .line(records::stakes(language, stakes))
        .line(marked("⏳", say!(language, "challenge-lapses", when = Span::Relative(lapses_at))))
        .footer(say!(language, "challenge-footer"));
    Card { rows: vec![row(away, answers), row(home, vec![withdraw])], ..card }
}

/// The line above the board that notifies the challenged.
pub fn mention(&Offer { language, ref people, .. }: &Offer) -> Call {
    let Sides { home, away } = people;
    away.call(say!(language, "challenge-mention", home = home.name(), away = away.mention()))
}

/// `by` is the side that declined it or took it back, unless it lapsed.
pub fn closed(&Offer { language, ref people, .. }: &Offer, by: Option<Side>) -> Card {
    let key = match by {
        Some(Side::Home) => "challenge-withdrawn",
        Some(Side::Away) => "challenge-declined",
        None => "challenge-lapsed",
    };
    let line = say!(language, key, home = people.home.name(), away = people.away.mention());
    Card::note(Tone::Info, line).buttons([quick_button(language), next::home(language)])
}

/// A page of the players who could be challenged, each with their hero's EXP.
pub fn rivals(language: Language, page: Page, rivals: &[(PlayerId, Persona, u64)]) -> Card {
    let challenge = |(id, persona, exp): &(PlayerId, Persona, u64)| {
        MenuEntry::new(persona.name(), Press::Challenge(*id)).detail(say!(
            language,
            "profile-hero",
            level = levels::level_at(*exp)
        ))
    };
    let is_alone = rivals.is_empty() && page.pages == 1;
    let card = Card::new(Tone::Info, marked("🎮", say!(language, "challenge-somebody")))
        .line(say!(language, if is_alone { "challenge-nobody" } else { "challenge-intro" }))
        .menu(say!(language, "challenge-menu"), rivals.iter().map(challenge));
    page.turn(language, card, Press::Rivals).buttons([next::back(language, home::Press::Fights)])
}
