//! A cup as its screens need it, and the lines that they share.

use crate::api::cup::{Act, Format, Press, Source};
use crate::api::{
    BattleId, Button, ButtonStyle, Card, Language, Line, Span, Timestamp, Tone, UserId,
};
use crate::rules::Side;
use crate::rules::cup::{SIZE, Seed};
use crate::session::cup::Session;
use crate::text::ShownName;
use crate::view::{Persona, marked, say, word};

const GOLD: u32 = 0xffd45e;

pub struct Sheet {
    pub language: Language,
    pub id: BattleId,
    /// It has none once its host is banned or erased.
    pub name: Option<ShownName>,
    pub session: Session,
    /// Those who are still there, in the order of joining.
    pub entrants: Vec<Entrant>,
}

pub struct Entrant {
    pub seed: Option<Seed>,
    pub persona: Persona,
    pub emblem: Option<String>,
}

impl Sheet {
    pub fn name(&self) -> Line {
        self.name.as_ref().map_or_else(
            || say!(self.language, "cup-nameless", number = self.id.0.to_string()),
            |name| Span::from(name).into(),
        )
    }

    /// Those who have yet to press **Play**.
    pub fn awaited(&self) -> impl Iterator<Item = &Persona> {
        let play = self.session.play.iter().filter(|_| self.session.format.live().is_some());
        let seeds = play.flat_map(|play| play.open()).flat_map(|(_, open, tie)| {
            Side::BOTH
                .into_iter()
                .filter(move |&side| tie.awaits(side))
                .map(move |side| open.seeds[side])
        });
        seeds.filter_map(|seed| Some(&self.seeded(seed)?.persona))
    }

    pub(super) fn seeded(&self, seed: Option<Seed>) -> Option<&Entrant> {
        self.entrants.iter().find(|it| seed.is_some() && it.seed == seed)
    }

    pub(super) fn entrant(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|it| it.persona.user == user)
    }

    pub(super) fn player(&self, seed: Option<Seed>) -> Line {
        self.seeded(seed)
            .map_or_else(|| say!(self.language, "someone"), |it| it.persona.name().into())
    }

    /// The winner, once there is one.
    pub(super) fn champion(&self) -> Option<Line> {
        self.session.play.as_ref()?.bracket.champion().map(|seed| self.player(Some(seed)))
    }

    /// A card with its name, its format and its prize.
    pub(super) fn card(&self) -> Card {
        let Session { format, prize, .. } = self.session;
        Card::new(Tone::Colour(GOLD), marked("🏆", self.name())).line(terms(
            self.language,
            format,
            prize,
        ))
    }

    pub(super) fn count(&self) -> Line {
        say!(
            self.language,
            "cup-entered",
            count = self.entrants.len(),
            least = *SIZE.start(),
            most = *SIZE.end()
        )
    }

    pub(super) fn button(&self, act: Act, source: Source) -> Button {
        let (key, style) = match act {
            Act::Join => ("cup-join", ButtonStyle::Success),
            Act::Leave => ("cup-leave", ButtonStyle::Plain),
            Act::Play => ("cup-play", ButtonStyle::Primary),
            Act::Hurry(0) => ("cup-start-now", ButtonStyle::Plain),
            Act::Hurry(_) => ("cup-fight-now", ButtonStyle::Plain),
        };
        Button::new(say!(self.language, key), Press::Act(self.id, act, source)).style(style)
    }
}

pub(super) fn terms(language: Language, format: Format, prize: u32) -> Line {
    let prize = (prize > 0).then(|| say!(language, "cup-prize", coins = prize));
    Line::join([word(language, "format", format.word()).into()].into_iter().chain(prize), " · ")
}

/// When it starts, in the reader's own zone, and how soon that is.
pub(super) fn start(language: Language, at: Timestamp) -> Line {
    marked("🕒", say!(language, "cup-starts", time = Span::Moment(at), when = Span::Relative(at)))
}
