//! Players, as a moderator sees them.

use super::done;
use crate::api::admin::Press;
use crate::api::{Button, Card, Language, Line, PlayerId, Span, Tone, UserId};
use crate::rules::adventure::levels::level_at;
use crate::text::ShownName;
use crate::view::{Page, Persona, marked, question, say};

/// What a moderator may edit of a player.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub persona: Persona,
    pub exp: u64,
    pub coins: u64,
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
    pub alias: Option<ShownName>,
    /// A banned account may have no player.
    pub exp: Option<u64>,
    pub banned: bool,
}

/// Where mentions mean nothing, somebody without an alias to show goes by their id.
pub fn mention(user: UserId, alias: Option<ShownName>) -> Span {
    Span::Mention(user, alias.map_or_else(|| format!("#{}", user.0), |alias| alias.to_string()))
}

pub fn saved(language: Language, sheet: &Sheet, created: bool) -> Card {
    let Sheet { persona, exp, coins, lowered_saves } = sheet;
    let key = if created { "admin-player-created" } else { "admin-player-saved" };
    let level = say!(language, "admin-level", level = level_at(*exp));
    done(say!(language, key, player = persona.name()))
        .line(persona.motto(language))
        .line(level + " · " + say!(language, "coins", coins = *coins))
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
}

pub fn banned(language: Language, who: Span, user: UserId) -> Card {
    done(say!(language, "admin-banned", player = who))
        .buttons([Button::new(say!(language, "admin-unban"), Press::Unban(user))])
}

pub fn unbanned(language: Language, who: Span) -> Card {
    done(say!(language, "admin-unbanned", player = who))
}

pub fn found(language: Language, found: &Found) -> Card {
    let title = marked("🔎", say!(language, "admin-found", count = found.count));
    let card = Card::new(Tone::Info, title).lines(found.rows.iter().map(|it| line(language, it)));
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
