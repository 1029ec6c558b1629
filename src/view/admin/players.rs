//! Players, as a moderator sees them.

use super::Banned;
use super::bins::restorable;
use super::done;
use crate::api::admin::Press;
use crate::api::{Button, Card, Language, Line, PlayerId, Span, Tone, UserId};
use crate::api::{FileId, MenuEntry};
use crate::rules::adventure::levels::level_at;
use crate::text::ShownName;
use crate::view::word;
use crate::view::{Page, Persona, marked, question, say};

/// What a moderator may edit of a player.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub persona: Persona,
    pub exp: u64,
    pub coins: u64,
    /// The EXP and coins that they had, unless they are new.
    pub before: Option<(u64, u64)>,
    /// How many saves were above the level that was just set.
    pub lowered_saves: usize,
}

/// A page of a search's results.
#[derive(Clone, Debug)]
pub struct Found {
    pub count: u32,
    pub page: Page,
    /// A name does not fit in a control, so such a search has only its first page.
    pub by_name: bool,
    pub banned: Option<bool>,
    pub rows: Vec<Listed>,
}

#[derive(Clone, Debug)]
pub struct Listed {
    pub user: UserId,
    pub player: Option<PlayerId>,
    pub alias: Option<ShownName>,
    /// A banned account may have no player.
    pub exp: Option<u64>,
    pub banned: bool,
}

/// Where mentions mean nothing, somebody without an alias to show goes by their id.
pub fn mention(user: UserId, alias: Option<ShownName>) -> Span {
    alias.map_or(Span::Stranger(user), |alias| Span::Mention(user, alias.to_string()))
}

pub fn saved(language: Language, sheet: &Sheet) -> Card {
    let Sheet { persona, exp, coins, before, lowered_saves } = sheet;
    let key = if before.is_none() { "admin-player-created" } else { "admin-player-saved" };
    let level = say!(language, "admin-level", level = level_at(*exp));
    done(say!(language, key, player = persona.name()))
        .line(persona.motto(language))
        .line(level + " · " + say!(language, "coins", coins = *coins))
        .lines(before.filter(|it| level_at(it.0) != level_at(*exp)).map(|it| {
            changed(
                say!(language, "admin-field-level"),
                level_at(it.0).into(),
                level_at(*exp).into(),
            )
        }))
        .lines(before.filter(|it| it.1 != *coins).map(|it| changed("🪙", it.1, *coins)))
        .lines((*lowered_saves > 0).then(|| say!(language, "admin-saves-lowered")))
}

pub fn ask_to_delete(language: Language, who: &Persona, id: PlayerId) -> Card {
    let line = say!(language, "admin-player-question", player = who.mention());
    question(language, line, say!(language, "admin-delete"), Press::DeletePlayer(id))
}

pub fn deleted(language: Language, banned: bool) -> Card {
    done(say!(
        language,
        if banned { "admin-player-deleted-banned" } else { "admin-player-deleted" }
    ))
    .line(restorable(language))
}

pub fn banned(language: Language, who: Span, user: UserId, ban: &Banned) -> Card {
    done(say!(language, "admin-banned", player = who))
        .lines(ban.terms(language))
        .buttons([Button::new(say!(language, "admin-unban"), Press::Unban(user))])
}

pub fn unbanned(language: Language, who: Span) -> Card {
    done(say!(language, "admin-unbanned", player = who))
}

pub fn found(language: Language, found: &Found) -> Card {
    let open = |it: &Listed| {
        Some(MenuEntry::new(
            it.alias
                .as_ref()
                .map_or_else(|| format!("#{}", it.user.0).into(), |it| Line::from(Span::from(it))),
            Press::Sheet(it.player?),
        ))
    };
    let title = marked("🔎", say!(language, "admin-found", count = found.count));
    let card = Card::new(Tone::Info, title)
        .lines(found.rows.iter().map(|it| line(language, it)))
        .menu(say!(language, "admin-open-sheet"), found.rows.iter().filter_map(open));
    match found.by_name {
        true if found.page.pages > 1 => card.footer(say!(language, "admin-found-narrow")),
        _ => found.page.turn(language, card, |page| Press::PlayersPage(found.banned, page)),
    }
}

fn line(language: Language, listed: &Listed) -> Line {
    let parts = [
        listed.alias.as_ref().map(|alias| Span::from(alias).into()),
        Some(mention(listed.user, None).into()),
        listed.exp.map(|exp| say!(language, "admin-level", level = level_at(exp))),
        listed.banned.then(|| marked("🚫", say!(language, "admin-found-banned"))),
    ];
    Line::join(parts.into_iter().flatten(), " · ")
}

/// A player in a few numbers, as they are or as a file has them.
#[derive(Clone, Debug)]
pub struct Summary {
    pub alias: ShownName,
    pub exp: u64,
    pub coins: u64,
    pub creatures: usize,
    pub teams: usize,
    pub badges: usize,
}

impl Summary {
    fn figures(&self) -> [(&'static str, u64); 5] {
        [
            ("level", level_at(self.exp).into()),
            ("coins", self.coins),
            ("creatures", self.creatures as u64),
            ("teams", self.teams as u64),
            ("badges", self.badges as u64),
        ]
    }
}

/// A number before and after.
pub fn changed(what: impl Into<Line>, before: u64, after: u64) -> Line {
    what.into() + format!(" {before} → {after}")
}

pub fn granted(language: Language, to: &Persona, lines: Vec<Line>) -> Card {
    done(say!(language, "admin-granted", player = to.name())).lines(lines)
}

/// What an import would change.
pub fn preview(
    language: Language,
    file: FileId,
    who: Span,
    before: Option<&Summary>,
    after: &Summary,
) -> Card {
    let key = if before.is_some() { "admin-import-replaces" } else { "admin-import-creates" };
    let figure = |(index, (field, new)): (usize, (&str, u64))| {
        let field = word(language, "admin-field", field);
        before.map_or_else(
            || format!("{field} {new}").into(),
            |old| changed(field.as_str(), old.figures()[index].1, new),
        )
    };
    question(
        language,
        say!(language, key, player = who, alias = Span::from(&after.alias)),
        say!(language, "admin-import-yes"),
        Press::Apply(file),
    )
    .lines(after.figures().into_iter().enumerate().map(figure))
    .line(say!(language, "admin-import-no-rating"))
}
