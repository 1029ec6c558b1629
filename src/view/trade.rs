//! A trade's board, and choosing what to offer.

use super::creature::Brief;
use super::{Page, Persona, Refusal, marked, name, next, say};
use crate::api::community::Trade as Press;
use crate::api::{
    BattleId, Budget, Button, ButtonStyle, Call, Card, Language, Line, MenuEntry, PlayerId, Span,
    Tone, creature,
};
use crate::content::{Key, Species};
use crate::rules::look::{Look, Name};
use crate::rules::{Side, Sides};
use crate::session::trade::{MOST, Session};

const EMOJI: &str = "🔁";

pub struct Deal<'a> {
    pub language: Language,
    pub id: BattleId,
    pub session: &'a Session,
    pub traders: Sides<Trader>,
}

pub struct Trader {
    pub persona: Persona,
    pub offer: Vec<Offered>,
}

/// A creature, with all that its name could disguise.
pub struct Offered {
    pub brief: Brief,
    pub species: Option<Key<Species>>,
    /// The name of its species, if that is the server's own.
    pub server_species: Option<String>,
    pub is_tamed: bool,
}

crate::word_enum! {
    /// What keeps a creature from changing hands.
    pub enum Hold { Adventure, Battle, Errand, Cup, Restart }
}

pub enum Refused {
    Off,
    Yourself,
    Unavailable,
    Over,
    NotYours,
    TooMany,
    Empty,
    Held(Look, Hold),
    OthersHeld(Persona),
    NoRoom(Persona, u32),
    NoRoomForPictures(Persona, u32),
}

impl Offered {
    /// What it really is. A creature of a species that goes by its name needs no more.
    fn kind(&self, language: Language) -> Line {
        let kind = match (self.species, &self.server_species, &self.brief.look.name) {
            (Some(_), _, Name::Species(_)) => None,
            (Some(species), ..) => Some(name(language, species).into()),
            (None, Some(own), _) => Some(Line::from(Span::Name(own.clone()))),
            (None, None, _) => return say!(language, "trade-designed"),
        };
        let origin = match (self.is_tamed, self.brief.look.golden) {
            (_, true) => "trade-golden",
            (true, false) => "trade-tamed",
            (false, false) => "trade-catalogue",
        };
        Line::join(kind.into_iter().chain([say!(language, origin)]), " · ")
    }

    fn lines(&self, language: Language) -> [Line; 2] {
        let Brief { id, look, .. } = &self.brief;
        [look.label(language) + " " + id.code(), marked(look.element.emoji(), self.kind(language))]
    }
}

pub fn button(language: Language) -> Button {
    Button::new(say!(language, "trade-title"), Press::Partners(1)).emoji(EMOJI)
}

pub fn partners(language: Language, page: Page, players: Vec<(PlayerId, Persona)>) -> Card {
    let card = Card::new(Tone::Info, marked(EMOJI, say!(language, "trade-title")))
        .line(say!(language, "trade-about", most = MOST))
        .lines(players.is_empty().then(|| say!(language, "trade-nobody")))
        .menu(
            say!(language, "trade-with"),
            players.iter().map(|(id, it)| MenuEntry::new(it.name(), Press::Open(*id))),
        );
    page.turn(language, card, Press::Partners)
}

pub fn call(language: Language, by: &Persona, other: &Persona) -> Call {
    other.call(say!(language, "trade-call", other = other.mention(), player = by.name()))
}

pub fn board(deal: &Deal) -> Card {
    let &Deal { language, id, session, ref traders } = deal;
    let side = |card: Card, side: Side| {
        let Trader { persona, offer } = &traders[side];
        let key = if session.has_confirmed(side) { "trade-confirmed" } else { "trade-gives" };
        let nothing = offer.is_empty().then(|| say!(language, "trade-nothing"));
        card.field(
            say!(language, key, player = persona.name()),
            offer.iter().flat_map(|it| it.lines(language)).chain(nothing),
        )
    };
    let look = |it: &Offered| {
        let Brief { id, look, .. } = &it.brief;
        MenuEntry::new(look.title(language), creature::Press::Show(*id))
            .emoji(&look.emoji)
            .detail(it.brief.stats(language))
    };
    let card =
        Card::new(Tone::Info, marked(EMOJI, say!(language, "trade-title"))).budget(Budget::Shared);
    let is_empty = traders.home.offer.is_empty() && traders.away.offer.is_empty();
    let confirm =
        Button::new(say!(language, "trade-confirm"), Press::Confirm(id, session.version()));
    Side::BOTH
        .into_iter()
        .fold(
            card.line(say!(language, "trade-terms", when = Span::Relative(session.lapses_at()))),
            side,
        )
        .menu(
            say!(language, "trade-look"),
            traders.home.offer.iter().chain(&traders.away.offer).map(look),
        )
        .buttons([
            Button::new(say!(language, "trade-choose"), Press::Choose(id, 1)).primary(),
            confirm.style(ButtonStyle::Success).enabled(!is_empty),
            Button::new(say!(language, "cancel"), Press::Cancel(id)),
        ])
}

/// `owned` has the newest first, each with whether it is on offer.
pub fn picker(
    language: Language,
    id: BattleId,
    mut owned: Vec<(Offered, bool)>,
    page: u32,
) -> Card {
    owned.sort_by_key(|&(_, is_offered)| !is_offered);
    let entry = |(it, is_offered): &(Offered, bool)| {
        let key = if *is_offered { "trade-take-back" } else { "trade-offer" };
        let label = say!(language, key, creature = it.brief.look.title(language));
        MenuEntry::new(label, Press::Offer(id, it.brief.id, !is_offered, page))
            .emoji(&it.brief.look.emoji)
            .detail(it.kind(language))
    };
    let offered =
        Vec::from_iter(owned.iter().filter(|it| it.1).map(|(it, _)| it.brief.look.label(language)));
    let card = Card::new(
        Tone::Info,
        marked(EMOJI, say!(language, "trade-own", count = offered.len(), most = MOST)),
    )
    .lines(offered)
    .line(say!(language, "trade-own-help"));
    Page::menu(
        language,
        card,
        say!(language, "trade-menu"),
        owned.iter().map(entry),
        page,
        |page| Press::Choose(id, page),
    )
}

pub fn changed(language: Language) -> Card {
    Card::note(Tone::Info, marked("⚠️", say!(language, "trade-changed")))
}

pub fn made(&Deal { language, ref traders, .. }: &Deal) -> Card {
    let gets = |side: Side| {
        let creatures = traders[side.rival()].offer.iter().map(|it| it.brief.look.label(language));
        let creatures = Some(Line::join(creatures, ", ")).filter(|it| !it.is_empty())?;
        Some(say!(
            language,
            "trade-gets",
            player = traders[side].persona.name(),
            creatures = creatures
        ))
    };
    Card::new(Tone::Victory, marked(EMOJI, say!(language, "trade-made")))
        .budget(Budget::Result)
        .lines(Side::BOTH.into_iter().filter_map(gets))
        .buttons([next::creatures(language), next::home(language)])
}

/// It was cancelled `by` one side, or else has lapsed.
pub fn closed(&Deal { language, ref traders, .. }: &Deal, by: Option<Side>) -> Card {
    let line = match by {
        Some(side) => say!(language, "trade-cancelled", player = traders[side].persona.name()),
        None => say!(language, "trade-lapsed"),
    };
    Card::note(Tone::Info, marked(EMOJI, line))
        .budget(Budget::Result)
        .buttons([next::home(language)])
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::Off => say!(language, "trade-off"),
            Self::Yourself => say!(language, "trade-yourself"),
            Self::Unavailable => say!(language, "trade-unavailable"),
            Self::Over => say!(language, "trade-over"),
            Self::NotYours => say!(language, "trade-not-yours"),
            Self::TooMany => say!(language, "trade-too-many", most = MOST),
            Self::Empty => say!(language, "trade-empty"),
            Self::Held(look, hold) => say!(
                language,
                &format!("trade-held-{}", hold.word()),
                creature = look.label(language)
            ),
            Self::OthersHeld(who) => say!(language, "trade-others-held", player = who.name()),
            Self::NoRoom(who, most) => {
                say!(language, "trade-no-room", player = who.name(), most = *most)
            }
            Self::NoRoomForPictures(who, most) => {
                say!(language, "trade-no-room-pictures", player = who.name(), most = *most)
            }
        }
    }
}
