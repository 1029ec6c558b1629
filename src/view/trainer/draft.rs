//! A draft: the pool as numbered buttons, and what each trainer has taken.

use super::{controls, lobby, log, more};
use crate::api::trainer::{Format, Press};
use crate::api::{
    BattleId, Budget, Button, ButtonStyle, Call, Card, ChannelId, Language, Line, MenuEntry, Span,
    Tone,
};
use crate::content::{Key, Species};
use crate::rules::creature::Fighter;
use crate::rules::look::Look;
use crate::rules::trainer::draft::PER_ELEMENT;
use crate::rules::{Side, Sides, team};
use crate::session::trainer::clock::{CHOICE_TIME, Reminder};
use crate::session::trainer::{Drafting, Picked};
use crate::view::records::{self, Who, colour};
use crate::view::{Page, marked, name, say, word};

/// A draft under way, as its screens need it.
pub struct Picking<'a> {
    pub language: Language,
    pub id: BattleId,
    pub trainers: Sides<Who>,
    pub session: &'a Drafting,
}

/// A place in the pool, and the species there.
type Offer = (usize, Key<Species>);

impl Picking<'_> {
    pub fn name(&self, side: Side) -> Line {
        self.trainers[side].name(self.language).into()
    }

    pub fn picked(&self, (side, species): Picked) -> Line {
        let creature = Look::of(species).label(self.language);
        marked(
            colour(side),
            say!(self.language, "draft-picked", trainer = self.name(side), creature = creature),
        )
    }

    pub fn lapsed(&self, side: Side, count: u8) -> Line {
        log::lapsed(self.language, self.name(side), count)
    }

    pub fn reminder(&self, reminder: Reminder) -> Call {
        let people = self
            .trainers
            .as_ref()
            .map(|who| if let Who::Player(persona) = who { Some(persona) } else { None });
        log::reminder(self.language, people, reminder, "draft-reminder")
    }

    fn offers(&self) -> Vec<Offer> {
        self.session.draft().pool().iter().copied().enumerate().collect()
    }

    fn press(&self, place: usize) -> Press {
        Press::Pick(self.id, place as u8)
    }

    /// Those that are left, by name.
    fn free(&self) -> impl Iterator<Item = Button> {
        let free = self
            .offers()
            .into_iter()
            .filter(|&(place, _)| self.session.draft().owner(place).is_none());
        free.map(|(place, species)| {
            Button::new(name(self.language, species), self.press(place)).emoji(&species.emoji)
        })
    }

    /// A side's picks, with a blank for each that is to come.
    fn team(&self, side: Side) -> Line {
        let picks = &self.session.draft().teams()[side];
        let faces =
            String::from_iter((0..team::SIZE).map(|at| picks.get(at).map_or("▫️", |it| &it.emoji)));
        marked(colour(side), self.name(side)) + " " + faces
    }

    /// Its number, or the colour of whoever has taken it.
    fn mark(&self, place: usize) -> String {
        self.session
            .draft()
            .owner(place)
            .map_or_else(|| (place + 1).to_string(), |side| colour(side).to_owned())
    }
}

pub fn board(picking: &Picking) -> Card {
    let (language, session, offers) = (picking.language, picking.session, picking.offers());
    let clock = session.pace.is_timed().then(|| {
        Line::from(" · ⏱️ ") + say!(language, "trainer-clock", seconds = CHOICE_TIME.as_secs())
    });
    let title = marked(lobby::emoji(Format::Draft), word(language, "format", Format::Draft.word()))
        + clock.unwrap_or_default();
    let turn = session
        .draft()
        .turn()
        .map(|side| marked("👉", say!(language, "draft-turn", trainer = picking.name(side))));
    let button = |&(place, species): &Offer| {
        let button =
            Button::new((place + 1).to_string(), picking.press(place)).emoji(&species.emoji);
        match session.draft().owner(place) {
            Some(Side::Home) => button.primary().enabled(false),
            Some(Side::Away) => button.style(ButtonStyle::Danger).enabled(false),
            None => button,
        }
    };
    let card = Card::new(Tone::Battle, title)
        .lines(Side::BOTH.map(|side| picking.team(side)))
        .budget(if session.pace.computer().is_some() { Budget::Screen } else { Budget::Shared })
        .footer(say!(language, "draft-key"))
        .public();
    let card =
        offers.chunks(PER_ELEMENT).fold(card, |card, row| card.buttons(row.iter().map(button)));
    let card = card.button(Button::new(say!(language, "board-more"), Press::Pool(picking.id, 1)));
    let card = Card {
        shortcuts: picking.free().chain([controls::flee(language, picking.id)]).collect(),
        ..card
    };
    let figures = |species: Key<Species>| format!("{}/{}", species.attack, species.defence);
    let row = |row: &[Offer]| {
        let each = row.iter().map(|&(place, it)| {
            let state = session
                .draft()
                .owner(place)
                .map_or_else(|| figures(it), |side| colour(side).to_owned());
            format!("{}\u{a0}{state}", it.emoji)
        });
        Some(marked(&format!("{}:", row.first()?.1.element.emoji()), Line::join(each, " · ")))
    };
    let card = card.lines(offers.chunks(PER_ELEMENT).filter_map(row)).lines(turn);
    card.lines_if_room([records::short_stakes(language, session.stakes)])
}

/// The pool in private, for a trainer who may not bring the board from `channel`.
pub fn afar(picking: &Picking, channel: ChannelId) -> Card {
    let language = picking.language;
    Card::note(
        Tone::Refusal,
        say!(language, "trainer-refused-moved-once", channel = Span::Channel(channel)),
    )
    .lines(Side::BOTH.map(|side| picking.team(side)))
    .menu(say!(language, "draft-menu"), picking.free().map(MenuEntry::from))
}

/// Every creature of the pool in full, and the chart of elements.
pub fn pool(picking: &Picking, reader: Option<Side>, wanted: u32) -> Card {
    let language = picking.language;
    let entry = |(place, species): Offer| {
        let heading = Line::from(picking.mark(place)) + " " + Look::of(species).label(language);
        more::profile(language, heading, &Fighter::of(species))
    };
    let card = Card::new(Tone::Info, marked("🔎", say!(language, "draft-pool")))
        .line(say!(language, "draft-order"))
        .buttons(reader.map(|_| controls::flee(language, picking.id)));
    let groups = picking.offers().into_iter().map(entry).chain([more::chart(language).collect()]);
    Page::fill(language, card, groups, wanted, |page| Press::Pool(picking.id, page))
}
