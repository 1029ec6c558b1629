//! A page of a ranking.

use super::short_score;
use crate::api::Timestamp;
use crate::api::records::{Leaderboard, Press, Sort};
use crate::api::{Button, Card, Language, Line, MenuEntry, Span, Tone};
use crate::rules::look::Look;
use crate::rules::rating::record::Score;
use crate::text::ShownName;
use crate::view::adventure::trail;
use crate::view::{Page, Persona, marked, next, say, word};

#[derive(Clone, Debug)]
pub struct Table {
    pub board: Leaderboard,
    pub sort: Sort,
    pub page: Page,
    /// How many are ranked.
    pub total: u32,
    pub standings: Vec<Standing>,
    /// The reader's best standing, and the number of its page.
    pub own: Option<(Standing, u32)>,
    /// The day whose best trail can be replayed.
    pub replay: Option<i64>,
    /// The season under way, and when it ends by itself.
    pub season: (u32, Option<Timestamp>),
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub place: u32,
    pub player: Persona,
    /// What is ranked, if not the player.
    pub entrant: Option<Entrant>,
    pub score: Score,
    /// Wins less losses, a rating or a level, as the board has it.
    pub measure: i64,
    /// On the board of players, the season's rounds won less those lost.
    pub rounds: i64,
    pub best_run: u32,
    /// Whether it is the reader's.
    pub own: bool,
}

#[derive(Clone, Debug)]
pub enum Entrant {
    Creature(Look),
    Team(ShownName),
}

pub fn shared(language: Language, table: &Table) -> Card {
    let open = Button::new(say!(language, "ranking-button"), Press::Ranking(table.board));
    standings(language, table, false).buttons([open, next::home(language)]).public()
}

/// `marks_own` points out the reader's standings.
fn standings(language: Language, table: &Table, marks_own: bool) -> Card {
    let Table { board, sort, total, .. } = *table;
    let title = marked(emoji(board), word(language, "ranking-title", board.word()));
    let card = Card::new(Tone::Info, title).line(match (total, sort) {
        (0, _) => say!(language, "ranking-empty"),
        _ if board == Leaderboard::Daily => say!(language, "ranking-by-daily"),
        (_, Sort::Rating) => say!(language, &format!("ranking-by-{}", board.word())),
        (_, Sort::Wins) => say!(language, "ranking-by-wins"),
    });
    let (season, ends_at) = table.season;
    let season = say!(language, "admin-season", season = season);
    let ends = ends_at.map(|at| say!(language, "ranking-season-ends", when = Span::Relative(at)));
    let is_seasonal = !matches!(board, Leaderboard::Heroes | Leaderboard::Daily);
    let card = card.lines(is_seasonal.then(|| Line::join([season].into_iter().chain(ends), " · ")));
    card.lines(
        table.standings.iter().flat_map(|it| lines(language, board, it, marks_own && it.own)),
    )
}

pub fn page(language: Language, table: &Table) -> Card {
    let Table { board, sort, page, total, .. } = *table;
    let card = standings(language, table, true);
    let card = match &table.own {
        Some((own, number)) => {
            let place = say!(language, "ranking-own", place = own.place, total = total);
            match *number == page.number {
                true => card.line(place.strong()),
                false => card
                    .line(place.strong())
                    .lines(lines(language, board, own, false).into_iter().skip(1)),
            }
        }
        None => {
            let how = say!(language, &format!("ranking-unranked-{}", board.word()));
            card.field(say!(language, "ranking-unranked"), [how])
        }
    };
    let boards = Leaderboard::ALL.iter().filter(|&&other| other != board).map(|&other| {
        MenuEntry::new(
            word(language, "ranking-board", other.word()),
            Press::RankingPage(other, sort, 1),
        )
        .emoji(emoji(other))
    });
    let card =
        card.menu(say!(language, "ranking-boards"), other_views(language, table).chain(boards));
    let share =
        (total > 0).then(|| next::share(language, Press::ShareRanking(board, sort, page.number)));
    page.turn(language, card, |number| Press::RankingPage(board, sort, number)).buttons(
        share
            .or_else(|| climb(language, board).map(Button::primary))
            .into_iter()
            .chain([next::home(language)]),
    )
}

fn lines(
    language: Language,
    board: Leaderboard,
    standing: &Standing,
    is_marked: bool,
) -> [Line; 2] {
    let Standing { place, measure, .. } = *standing;
    let alias = standing.player.name();
    let name = standing.entrant.as_ref().map(|entrant| match entrant {
        Entrant::Creature(look) => look.title(language),
        Entrant::Team(name) => Span::from(name).into(),
    });
    let who = match name {
        Some(name) => say!(language, "ranking-owned", name = name, owner = alias),
        None if board == Leaderboard::Heroes => {
            say!(language, "hero-heading", hero = alias, level = measure)
        }
        None => alias.into(),
    };
    let medal = super::medals::emoji(place).map(|medal| format!("{medal} ")).unwrap_or_default();
    let heading = Line::from(format!("{medal}#{place} ")) + who;
    let score = short_score(language, standing.score);
    let figures = match board {
        Leaderboard::Players => {
            say!(language, "ranking-net", net = super::signed(measure), score = score)
                + format!(" · 🧭\u{a0}{}", super::signed(standing.rounds))
        }
        Leaderboard::Creatures | Leaderboard::Teams | Leaderboard::Trainers => {
            say!(language, "ranking-rating", rating = measure, score = score)
        }
        Leaderboard::Daily => {
            say!(language, "trail-figures", score = measure, rounds = standing.score.wins)
        }
        Leaderboard::Heroes => say!(
            language,
            "ranking-hero",
            run = standing.best_run,
            wins = standing.score.wins,
            losses = standing.score.losses
        ),
    };
    [if is_marked { heading + " 👈" } else { heading }, figures]
}

fn other_views(language: Language, table: &Table) -> impl Iterator<Item = MenuEntry> {
    let Table { board, sort, page, .. } = *table;
    // The page before and the page after have their buttons already.
    let far = table.own.as_ref().map(|&(_, own)| own).filter(|own| own.abs_diff(page.number) > 1);
    let mine = far.map(|own| {
        Button::new(say!(language, "ranking-my-page"), Press::RankingPage(board, sort, own))
    });
    let sortable = table.total > 0 && board != Leaderboard::Daily;
    let other =
        Sort::ALL.iter().filter(move |&&other| other != sort && sortable).map(move |&other| {
            Button::new(
                word(language, "ranking-sort", other.word()),
                Press::RankingPage(board, other, 1),
            )
        });
    let replay = table.replay.map(|day| trail::replay_button(language, day));
    let climb = climb(language, board).filter(|_| table.total > 0);
    mine.into_iter().chain(other).chain(replay).chain(climb).map(MenuEntry::from)
}

/// The way to a place on a board.
fn climb(language: Language, board: Leaderboard) -> Option<Button> {
    match board {
        Leaderboard::Players | Leaderboard::Creatures => Some(next::solo_duel(language)),
        Leaderboard::Teams => Some(next::team_duel(language)),
        Leaderboard::Heroes => Some(next::adventure(language)),
        Leaderboard::Daily => Some(trail::play_button(language)),
        Leaderboard::Trainers => None,
    }
}

fn emoji(board: Leaderboard) -> &'static str {
    match board {
        Leaderboard::Players => "🏆",
        Leaderboard::Creatures => "🐾",
        Leaderboard::Teams => "🛡️",
        Leaderboard::Trainers => "🎓",
        Leaderboard::Heroes => "🧭",
        Leaderboard::Daily => trail::EMOJI,
    }
}
