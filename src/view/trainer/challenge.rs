//! A challenge, from its asking to its lapse. It tells nothing of either team.

use super::outcome::quick_button;
use crate::api::trainer::{Format, Press};
use crate::api::{
    BattleId, Button, ButtonStyle, Call, Card, Controls, Language, Line, PlayerId, Row, Span,
    Timestamp, Tone,
};
use crate::rules::Side;
use crate::rules::rating::record::Stakes;
use crate::view::{Persona, marked, next, records, say, word};

/// A challenge as its screens need it.
#[derive(Clone, Debug)]
pub struct Offer {
    pub language: Language,
    pub id: BattleId,
    pub format: Format,
    /// The challenger.
    pub home: Persona,
    /// The challenged, unless it is open.
    pub away: Option<Persona>,
    /// Their player, if they have one.
    pub double: Option<PlayerId>,
}

impl Offer {
    fn away(&self) -> Line {
        self.away
            .as_ref()
            .map_or_else(|| say!(self.language, "challenge-anyone"), |it| it.mention().into())
    }

    fn double_button(&self) -> Option<Button> {
        let friend = self.double.filter(|_| self.format == Format::Own)?;
        Some(Button::new(say!(self.language, "challenge-double"), Press::Double(friend)))
    }
}

pub fn board(offer: &Offer, lapses_at: Timestamp, stakes: Stakes) -> Card {
    let &Offer { language, id, format, ref home, ref away, .. } = offer;
    let row = |owner: Option<&Persona>, buttons| Row {
        owner: owner.map(|it| it.user),
        controls: Controls::Buttons(buttons),
    };
    let accept = Button::new(say!(language, "challenge-accept"), Press::Accept(id))
        .emoji("⚔️")
        .style(ButtonStyle::Success);
    let decline =
        away.as_ref().map(|_| Button::new(say!(language, "challenge-decline"), Press::Decline(id)));
    let withdraw = Button::new(say!(language, "challenge-withdraw"), Press::Decline(id));
    let rows = vec![
        row(away.as_ref(), [accept].into_iter().chain(decline).collect()),
        row(Some(home), [withdraw].into_iter().chain(offer.double_button()).collect()),
    ];
    let footer = match format {
        Format::Own => say!(language, "challenge-footer"),
        Format::Draft | Format::Random => word(language, "format-about", format.word()).into(),
    };
    let card =
        Card::new(Tone::Battle, marked("⚔️", word(language, "challenge-title", format.word())))
            .line(say!(language, "challenge-line", home = home.name(), away = offer.away()))
            .line(home.motto(language))
            .line(records::stakes(language, stakes))
            .line(marked(
                "⏳",
                say!(language, "challenge-lapses", when = Span::Relative(lapses_at)),
            ))
            .footer(footer);
    // One who has never played has no alias, so a mention that notifies nobody names them.
    let call = mention(offer)
        .filter(|_| offer.double.is_none())
        .map(|it| Call { users: Vec::new(), ..it });
    Card { rows, call, ..card }
}

/// The line above the board that notifies the challenged, if anybody is.
pub fn mention(offer: &Offer) -> Option<Call> {
    let line =
        say!(offer.language, "challenge-mention", home = offer.home.name(), away = offer.away());
    Some(offer.away.as_ref()?.call(line))
}

/// `by` is the side that declined it or took it back, unless it lapsed.
pub fn closed(offer: &Offer, by: Option<Side>) -> Card {
    let language = offer.language;
    let (key, double) = match by {
        Some(Side::Home) => ("challenge-withdrawn", None),
        Some(Side::Away) => ("challenge-declined", None),
        None => ("challenge-lapsed", offer.double_button()),
    };
    Card::note(Tone::Info, say!(language, key, home = offer.home.name(), away = offer.away()))
        .buttons([double.unwrap_or_else(|| quick_button(language)), next::home(language)])
}
