//! One player's sheet, and their wallet's ledger.

use crate::rules::Side;
use std::collections::BTreeMap;
use std::time::Duration;

use super::players::Summary;
use super::server::{self, Logged};
use super::{Banned, fights};
use crate::api::admin::Press;
use crate::api::{
    Button, Card, Language, Line, MenuEntry, PlayerId, Span, Timestamp, Tone, records,
};
use crate::content::Gear;
use crate::content::adventure::Bag;
use crate::rules::adventure::levels::level_at;
use crate::view::gear::gear_emoji;
use crate::view::records::{Fight, signed};
use crate::view::{Page, Persona, marked, next, say, words};

pub struct Sheet {
    pub id: PlayerId,
    pub persona: Persona,
    pub summary: Summary,
    pub ban: Option<Banned>,
    pub items: Bag,
    pub gear: BTreeMap<Gear, u32>,
    /// The latest of any kind, and the latest that could be voided.
    pub fights: Vec<Fight>,
    pub rated: Vec<Fight>,
    /// Each with how often they have lately met.
    pub rivals: Vec<(Persona, u32)>,
    pub logged: Vec<Logged>,
}

/// What one reason brought on one day.
pub struct Booking {
    pub day: i64,
    pub reason: String,
    pub amount: i64,
}

pub fn sheet(language: Language, sheet: Sheet) -> Card {
    let Sheet { id, persona, summary, ban, items, gear, fights: latest, rated, rivals, logged } =
        sheet;
    let owned =
        say!(language, "admin-sheet-owned", creatures = summary.creatures, teams = summary.teams);
    let items = items.iter().map(|(item, count)| format!("{}×{count}", item.emoji));
    let bag = Line::join(
        items.chain(gear.iter().map(|(&piece, count)| format!("{}×{count}", gear_emoji(piece)))),
        " ",
    );
    let rivals = Line::join(
        rivals.iter().map(|(who, count)| Line::from(who.name()) + format!(" ×{count}")),
        ", ",
    );
    let void = |it: &Fight| {
        let [home, away] = Side::BOTH.map(|side| fights::side(language, it, side));
        MenuEntry::new(Line::from(format!("#{} ", it.id.0)) + home, Press::AskToVoid(it.id)).detail(
            say!(language, "history-against", rival = away) + " · " + fights::kind(language, it),
        )
    };
    let card = Card::new(Tone::Info, marked("👤", persona.name()))
        .line(
            Line::from(format!("#{} · ", persona.user.0))
                + say!(language, "admin-level", level = level_at(summary.exp)),
        )
        .line(owned + format!(" · 🪙 {}", summary.coins))
        .lines(Some(bag).filter(|it| !it.is_empty()))
        .lines(ban.as_ref().map(|it| {
            marked(
                "🚫",
                Line::join(
                    [say!(language, "admin-found-banned")].into_iter().chain(it.terms(language)),
                    " · ",
                ),
            )
        }))
        .lines((!rivals.is_empty()).then(|| say!(language, "admin-sheet-rivals", rivals = rivals)))
        .menu(say!(language, "admin-void-menu"), rated.iter().map(void))
        .buttons(
            [
                Button::new(say!(language, "admin-ledger"), Press::Ledger(id, 1)),
                Button::new(say!(language, "history-button"), records::Press::History(Some(id))),
            ]
            .into_iter()
            .chain(
                ban.map(|_| Button::new(say!(language, "admin-unban"), Press::Unban(persona.user))),
            ),
        );
    let with = |count: usize| {
        card.clone()
            .field(
                say!(language, "admin-sheet-fights"),
                latest.iter().take(count).map(|it| fights::line(language, it)),
            )
            .field(
                say!(language, "admin-log"),
                logged.iter().take(count).map(|it| server::line(language, it.clone())),
            )
    };
    [with(3), with(2)].into_iter().find(Card::fits).unwrap_or_else(|| with(1))
}

pub fn ledger(
    language: Language,
    (id, who, coins): (PlayerId, &Persona, u64),
    page: Page,
    bookings: Vec<Booking>,
) -> Card {
    let line = |Booking { day, reason, amount }| {
        // At noon, it is the same date nearly everywhere.
        let date = Span::Date(Timestamp::start_of_day(day) + Duration::from_hours(12));
        let reason =
            words::translations("ledger", &reason).nth(language as usize).unwrap_or(reason);
        Line::from(date) + format!(" · {} · {reason}", signed(amount))
    };
    let card = Card::new(
        Tone::Info,
        marked("🪙", say!(language, "admin-ledger-of", player = who.name(), coins = coins)),
    )
    .lines(bookings.is_empty().then(|| say!(language, "admin-log-empty")))
    .lines(bookings.into_iter().map(line));
    page.turn(language, card, |page| Press::Ledger(id, page))
        .button(next::back(language, Press::Sheet(id)))
}
