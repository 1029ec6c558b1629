//! A cup's one message: it gathers the players, and then becomes the bracket.

use super::bracket;
use super::sheet::{self, Sheet};
use crate::api::cup::{Act, Press, Source};
use crate::api::{Budget, Button, Call, Card, Language, Line, Tone};
use crate::session::cup::Play;
use crate::view::{Persona, fit, marked, next, say, word};

pub fn board(sheet: &Sheet) -> Card {
    let card = sheet.card().budget(Budget::Shared).public();
    match &sheet.session.play {
        None => gathering(sheet, card),
        Some(play) => playing(sheet, play, card),
    }
}

fn gathering(sheet: &Sheet, card: Card) -> Card {
    let language = sheet.language;
    let card = card
        .line(word(language, "format-about", sheet.session.format.word()))
        .line(sheet::start(language, sheet.session.starts_at))
        .line(sheet.count())
        .buttons([
            sheet.button(Act::Join, Source::Board),
            sheet.button(Act::Leave, Source::Board),
            more(sheet),
        ]);
    // The latest come first, so that whoever has just joined sees that they have.
    let names = |count| {
        Line::join(sheet.entrants.iter().rev().take(count).map(|it| it.persona.name()), ", ")
    };
    let room = card.room();
    let lists = (1..=sheet.entrants.len())
        .rev()
        .map(|count| names(count) + if count < sheet.entrants.len() { "…" } else { "" });
    card.lines(lists.into_iter().find(|list| fit::lines(list) <= room))
}

fn playing(sheet: &Sheet, play: &Play, card: Card) -> Card {
    let (language, present) = (sheet.language, play.bracket.rounds().len() - 1);
    let is_live = sheet.session.format.live().is_some();
    let buttons =
        is_live.then(|| sheet.button(Act::Play, Source::Board)).into_iter().chain([more(sheet)]);
    let mut card =
        bracket::pictured(sheet, play, card).line(bracket::status(sheet, play)).buttons(buttons);
    let earlier = present.checked_sub(1).into_iter().flat_map(|index| {
        let name = bracket::round_name(language, play.bracket.rounds()[index].len()).strong();
        [name].into_iter().chain(bracket::round(sheet, play, index))
    });
    let mut room = card.room() - 1;
    for line in bracket::round(sheet, play, present).into_iter().chain(earlier) {
        room -= fit::lines(&line);
        if room < 0 {
            return card.line("…");
        }
        card = card.line(line);
    }
    card
}

/// What stays in the channel, which is therefore short.
pub fn finished(sheet: &Sheet) -> Card {
    let language = sheet.language;
    let title = say!(
        language,
        "cup-won",
        winner = sheet.champion().unwrap_or_default(),
        cup = sheet.name()
    );
    let card = Card::new(Tone::Victory, marked("🏆", title))
        .buttons([more(sheet), next::home(language)])
        .budget(Budget::Result)
        .public();
    let card = card.line(sheet::terms(language, sheet.session.format, sheet.session.prize));
    let Some(play) = &sheet.session.play else { return card };
    let pictured = Some(bracket::pictured(sheet, play, card.clone())).filter(Card::fits);
    pictured
        .unwrap_or(card)
        .lines_if_room(play.bracket.round().iter().filter_map(|&it| bracket::result(sheet, it)))
}

fn more(sheet: &Sheet) -> Button {
    Button::new(say!(sheet.language, "board-more"), Press::Show(sheet.id))
}

/// Notifies those who have a match to play, if any do.
pub fn call(sheet: &Sheet) -> Option<Call> {
    let users = Vec::from_iter(sheet.awaited().map(|it| it.user));
    let players = Line::join(sheet.awaited().map(Persona::mention), " ");
    (!users.is_empty())
        .then(|| Call { users, line: say!(sheet.language, "cup-call", players = players) })
}

/// Notifies the one who was ready first that their rival has come.
pub fn match_begins(language: Language, waiting: &Persona, rival: &Persona) -> Call {
    waiting.call(say!(
        language,
        "cup-match-begins",
        player = waiting.mention(),
        rival = rival.name()
    ))
}

/// For one who was ready, and was busy when their rival came.
pub fn rival_came(language: Language, busy: &Persona, rival: &Persona) -> Call {
    busy.call(say!(language, "cup-rival-came", player = busy.mention(), rival = rival.name()))
}
