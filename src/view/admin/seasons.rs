//! The end of a season, and its archive.

use crate::api::admin::{Ladder, Press};
use crate::api::{Button, Card, Language, Line, MenuEntry, Span, Timestamp, Tone};
use crate::rules::look::Name;
use crate::rules::rating;
use crate::view::records;
use crate::view::{Page, Persona, marked, question, say, word};

/// A page of one ladder of an ended season.
#[derive(Clone, Debug)]
pub struct Table {
    pub season: u32,
    pub ended_at: Timestamp,
    pub ladder: Ladder,
    pub page: Page,
    pub rows: Vec<Placed>,
}

#[derive(Clone, Debug)]
pub struct Placed {
    pub place: u32,
    /// A creature's or a team's.
    pub name: Option<Name>,
    pub owner: Persona,
    pub rating: i64,
}

pub fn ask_to_end(language: Language, season: u32) -> Card {
    let line = say!(language, "admin-season-question", season = season, rating = rating::START);
    let entry = |season: u32| {
        let label = say!(language, "admin-season", season = season);
        MenuEntry::new(label, Press::Season(season))
    };
    question(language, line, say!(language, "admin-season-end"), Press::EndSeason(season))
        .menu(say!(language, "admin-season-menu"), (1..season).rev().map(entry))
}

/// The standings alone, which anyone may be shown.
pub fn standings(language: Language, table: &Table) -> Card {
    let season = say!(language, "admin-season", season = table.season);
    let line = |row: &Placed| {
        let name = row.name.as_ref().map(|name| name.span(language));
        let who = Line::join(name.into_iter().chain([row.owner.name()]), " · ");
        let measure = match table.ladder {
            Ladder::Players => records::signed(row.rating),
            _ => row.rating.to_string(),
        };
        Line::from(format!("#{} ", row.place)) + who + " · " + measure
    };
    Card::new(Tone::Info, marked("🏆", season + " · " + ladder(language, table.ladder)))
        .line(say!(language, "admin-season-ended", date = Span::Date(table.ended_at)))
        .lines(table.rows.iter().map(line))
        .lines(table.rows.is_empty().then(|| say!(language, "admin-season-empty")))
}

pub fn archive(language: Language, table: &Table) -> Card {
    let Table { season, ladder: shown, page, .. } = *table;
    let others = Ladder::ALL.iter().filter(|&&other| other != shown);
    let others =
        others.map(|&other| Button::new(ladder(language, other), Press::Archive(season, other, 1)));
    let share = Press::Share(season, shown, page.number);
    page.turn(language, standings(language, table), |page| Press::Archive(season, shown, page))
        .buttons(others.chain([Button::new(say!(language, "admin-season-share"), share)]))
}

/// The archive of a season that has just ended, under the news that the next has begun.
pub fn ended(language: Language, table: &Table) -> Card {
    let begun = say!(language, "admin-season-begun", season = table.season + 1);
    let mut card = archive(language, table);
    card.body.insert(0, marked("✅", begun));
    card
}

fn ladder(language: Language, ladder: Ladder) -> String {
    word(language, "ranking-board", ladder.word())
}

/// The same news, in a server so large that the archive takes a while.
pub fn archiving(language: Language, season: u32) -> Card {
    let open = Button::new(say!(language, "admin-season", season = season), Press::Season(season));
    Card::note(Tone::Info, marked("✅", say!(language, "admin-season-archiving", season = season)))
        .buttons([open])
}
