//! The creatures that are away, what they bring back, and sending another.

use super::{ERRAND, Member, button, level_that_opens};
use crate::api::companions::Press;
use crate::api::{Button, Card, CreatureId, Language, Line, MenuEntry, Span, Timestamp, Tone};
use crate::content::Habitat;
use crate::rules::Dice;
use crate::rules::errand::{Errand, Haul};
use crate::rules::look::Look;
use crate::view::creature::beneath;
use crate::view::habitat::{habitat_emoji, habitat_name};
use crate::view::{Page, marked, next, question_on, say};

const LEAD: &str = "🗺️";

pub struct Board {
    /// How many creatures may be away at once.
    pub places: usize,
    pub away: Vec<Away>,
    /// The creatures that could be sent, each with its own habitat.
    pub spare: Vec<(Member, Habitat)>,
    pub leads: Vec<Habitat>,
}

pub struct Away {
    pub id: CreatureId,
    pub look: Look,
    pub habitat: Habitat,
    pub due_at: Timestamp,
}

/// What has just happened.
pub enum News {
    Back(Look, Haul),
    Sent(Look),
    Recalled(Look),
}

/// The errands, with a page of the creatures that could be sent.
pub fn board(language: Language, board: &Board, news: &[News], page: u32) -> Card {
    let Board { places, away, spare, leads } = board;
    let trip = |Away { look, habitat, due_at, .. }: &Away| {
        let due = say!(language, "errand-due", when = Span::Relative(*due_at));
        [look.label(language), beneath(place(language, *habitat) + " · " + due)]
    };
    let paid = news.iter().any(|it| matches!(it, News::Back(..)));
    let title = say!(language, "errands-title", away = away.len(), most = *places);
    let next_place = level_that_opens(|opened| opened.errands > *places);
    let card = Card::new(if paid { Tone::Victory } else { Tone::Info }, marked(ERRAND, title))
        .lines(news.iter().flat_map(|it| tell(language, it)))
        .lines((news.is_empty() && away.is_empty()).then(|| say!(language, "errands-intro")))
        .lines(away.iter().flat_map(trip))
        .lines((spare.is_empty() && away.is_empty()).then(|| say!(language, "errands-no-spare")))
        .lines(leads_line(language, leads))
        .footer(next_place.map_or_else(Line::default, |level| {
            say!(language, "errands-next-place", level = level)
        }));

    let sendable = if away.len() < *places { spare.as_slice() } else { &[] };
    let send = sendable.iter().map(|(member, home)| {
        member.entry(language, Press::Plan(member.id, None), Some(habitat_name(language, *home)))
    });
    let recall = away.iter().map(|it| {
        MenuEntry::new(it.look.title(language), Press::AskRecall(it.id)).emoji(&it.look.emoji)
    });
    Page::menu(language, card, say!(language, "errands-send-menu"), send, page, Press::ErrandsPage)
        .menu(say!(language, "errands-recall-menu"), recall)
        .buttons([button(language)])
}

fn tell(language: Language, news: &News) -> Vec<Line> {
    let about = |key, look: &Look| say!(language, key, creature = look.name(language));
    match news {
        News::Back(look, haul) => brought(language, look, *haul),
        News::Sent(look) => vec![marked("✅", about("errand-sent", look))],
        News::Recalled(look) => vec![marked("🏠", about("errand-recalled", look))],
    }
}

/// What a creature has brought back.
pub fn brought(language: Language, look: &Look, haul: Haul) -> Vec<Line> {
    let creature = look.name(language);
    let paid = say!(language, "errand-brought", creature = creature, pay = pay(language, haul));
    let lead = haul.lead.map(|habitat| {
        beneath(say!(language, "errand-found-den", habitat = place(language, habitat)))
    });
    [marked("🎁", paid)].into_iter().chain(lead).collect()
}

/// Where the next run's lead goes, if there is one.
pub fn leads_line(language: Language, leads: &[Habitat]) -> Option<Line> {
    let habitat = habitat_name(language, *leads.first()?);
    Some(marked(LEAD, say!(language, "errands-leads", count = leads.len(), habitat = habitat)))
}

/// Asks how long a creature whose own habitat is `home` is to spend in `habitat`.
pub fn plan(
    language: Language,
    member: &Member,
    home: Habitat,
    habitat: Habitat,
    open: &[Habitat],
) -> Card {
    let length = |hours: u32| say!(language, "errand-hours", hours = hours);
    let offer = |&hours: &u32| {
        // Only a lead takes dice, and that is not shown.
        let haul = Errand { habitat, hours }.haul(home, &mut Dice::seeded(0));
        length(hours).strong() + " · " + pay(language, haul)
    };
    let send = |&hours: &u32| Button::new(length(hours), Press::Send(member.id, habitat, hours));
    let elsewhere = open.iter().filter(|&&it| it != habitat).map(|&it| {
        let entry = MenuEntry::new(habitat_name(language, it), Press::Plan(member.id, Some(it)));
        let entry = entry.emoji(habitat_emoji(it));
        if it == home { entry.detail(say!(language, "errand-at-home")) } else { entry }
    });
    let title = say!(language, "errand-plan", creature = member.look.name(language));
    Card::new(Tone::Info, marked(ERRAND, title))
        .line(place(language, habitat))
        .lines((habitat == home).then(|| say!(language, "errand-at-home")))
        .lines(Errand::lengths().iter().map(offer))
        .line(marked(LEAD, say!(language, "errand-lead-hint")))
        .buttons(Errand::lengths().iter().map(send).map(Button::primary))
        .menu(say!(language, "errand-habitat-menu"), elsewhere)
        .buttons([next::back(language, Press::Errands)])
}

pub fn ask_recall(language: Language, id: CreatureId, look: &Look, left_at: Timestamp) -> Card {
    let ask = say!(language, "errand-recall-question", creature = look.name(language));
    let yes = Button::new(say!(language, "errand-recall-button"), Press::Recall(id, left_at));
    question_on(language, Press::Errands, ask, yes)
}

/// Says that these creatures are back, if any is.
pub fn back_line(language: Language, back: &[Look]) -> Option<Line> {
    let names = Line::join(back.iter().map(|look| look.name(language)), ", ");
    let line = || marked(ERRAND, say!(language, "errands-back", names = names, count = back.len()));
    (!back.is_empty()).then(line)
}

fn pay(language: Language, haul: Haul) -> Line {
    say!(language, "errand-pay", bond = haul.bond, coins = haul.coins)
}

fn place(language: Language, habitat: Habitat) -> Line {
    marked(habitat_emoji(habitat), habitat_name(language, habitat))
}
