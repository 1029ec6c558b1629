//! A cup that is about to be created.

use super::{cards, sheet};
use crate::api::cup::{Format, Plan, Press, Step};
use crate::api::{Button, Card, Language, Line, MenuEntry, PlanId, Span, Timestamp, Tone};
use crate::view::{marked, next, say, word};

/// In minutes.
const WAITS: [u32; 7] = [5, 15, 30, 60, 180, 480, 1440];
const PRIZES: [u32; 6] = [0, 50, 100, 250, 500, 1000];
/// The zones that are no whole number of hours from UTC, in minutes.
const ODD_ZONES: [i16; 11] = [-570, -210, -150, 210, 270, 330, 345, 390, 525, 570, 630];

/// What has been understood, and menus to change it. Only a moderator `may_pay` a prize.
pub fn confirm(language: Language, id: PlanId, plan: &Plan, at: Timestamp, may_pay: bool) -> Card {
    let entry = |label: Line, step| MenuEntry::new(label, Press::Plan(id, step));
    let format = |&it: &Format| {
        entry(word(language, "format", it.word()).into(), Step::Format(it)).detail(word(
            language,
            "format-about",
            it.word(),
        ))
    };
    let wait = |minutes: u32| {
        let span = match minutes {
            ..60 => say!(language, "time-minutes", count = minutes),
            _ => say!(language, "time-hours", count = minutes / 60),
        };
        entry(say!(language, "time-in", span = span), Step::In(minutes))
    };
    let prizes = PRIZES
        .into_iter()
        .filter(|_| may_pay)
        .map(|coins| entry(say!(language, "coins", coins = coins), Step::Prize(coins)));
    Card::new(Tone::Info, marked("🏆", Span::Name(plan.name.clone())))
        .line(sheet::terms(language, plan.format, plan.prize))
        .line(word(language, "format-about", plan.format.word()))
        .line(sheet::start(language, at))
        .menu(say!(language, "cup-format-menu"), Format::ALL.iter().map(format))
        .menu(say!(language, "cup-start-menu"), WAITS.map(wait))
        .menu(say!(language, "cup-prize-menu"), prizes)
        .buttons([
            Button::new(say!(language, "cup-create"), Press::Plan(id, Step::Create)).primary(),
            next::back(language, Press::List(1)),
        ])
}

/// Discord does not tell a bot where somebody is, so this asks what their clock says.
pub fn ask_zone(language: Language, id: PlanId, now: Timestamp) -> Card {
    let entry = |offset: i16| {
        let minute = (now.seconds() / 60 + i64::from(offset)).rem_euclid(24 * 60);
        let (sign, size) = (if offset < 0 { '−' } else { '+' }, offset.abs());
        let label = format!(
            "{:02}:{:02} · UTC{sign}{}:{:02}",
            minute / 60,
            minute % 60,
            size / 60,
            size % 60
        );
        MenuEntry::new(label, Press::Plan(id, Step::Zone(offset)))
    };
    Card::new(Tone::Info, marked("🕒", say!(language, "cup-zone-question")))
        .line(say!(language, "cup-zone-why"))
        .menu(say!(language, "cup-zone-menu"), (-11..=13).map(|hours| entry(hours * 60)))
        .menu(say!(language, "cup-zone-odd-menu"), ODD_ZONES.map(entry))
}

/// Takes the place of the plan.
pub fn created(language: Language) -> Card {
    Card::note(Tone::Info, marked("✅", say!(language, "cup-created")))
        .buttons([cards::list_button(language), next::home(language)])
}
