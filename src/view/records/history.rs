//! Lists of finished fights: a history, and a defender's news.

use super::{Corner, Fight, rating};
use crate::api::records::{Press, Search};
use crate::api::{self, Button, Card, Language, Line, MenuEntry, Span, Tone, arena, trainer};
use crate::rules::Side;
use crate::rules::look::Look;
use crate::rules::rating::record::{Fate, Kind, REPLAY_DAYS};
use crate::view::{Page, Persona, marked, next, say, word};

/// A page of the fights that a search found.
#[derive(Clone, Debug)]
pub struct Listing {
    pub search: Search,
    pub player: Persona,
    pub creature: Option<Look>,
    pub rival: Option<Persona>,
    pub rival_creature: Option<Look>,
    pub total: u32,
    pub page: Page,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub fight: Fight,
    /// The side of the player whose history it is.
    pub side: Side,
    pub replayable: bool,
    /// The search for every fight between its two creatures, if it was a solo duel.
    pub rivalry: Option<Search>,
}

pub fn page(language: Language, listing: &Listing) -> Card {
    let Listing { search, player, creature, rival, rival_creature, total, page, entries } = listing;
    let title = marked("📜", say!(language, "history-title", player = player.name()));
    let with =
        creature.iter().map(|it| say!(language, "history-with", creature = it.label(language)));
    let rivals = rival
        .iter()
        .map(|it| Line::from(it.name()))
        .chain(rival_creature.iter().map(|it| it.label(language)));
    let against = rivals.map(|rival| say!(language, "history-against", rival = rival));
    let mut card = Card::new(Tone::Info, title).lines(with).lines(against);
    if entries.is_empty() {
        let duel = next::solo_duel(language);
        return card.line(say!(language, "history-empty")).buttons([duel.primary()]);
    }
    card = card.line(say!(language, "history-count", fights = *total));
    if entries.iter().any(|entry| !entry.replayable) {
        card = card.line(say!(language, "history-expired", days = REPLAY_DAYS));
    }
    let numbered = || (1_u32..).zip(entries);
    let replays = numbered().filter(|(_, entry)| entry.replayable).map(|(number, entry)| {
        let label = match entries.len() {
            1 => say!(language, "records-replay"),
            _ => say!(language, "history-replay", number = number),
        };
        MenuEntry::new(label, replay(&entry.fight))
    });
    let mut rivalries =
        Vec::from_iter(entries.iter().filter_map(|Entry { fight, side, rivalry, .. }| {
            let [own, rival] =
                [*side, side.rival()].map(|side| fielded(language, &fight.corners[side]));
            let only = Press::HistoryPage(rivalry.filter(|it| it != search)?, 1);
            Some(
                MenuEntry::new(say!(language, "history-only", own = own), only)
                    .detail(say!(language, "history-against", rival = rival))
                    .emoji("🔎"),
            )
        }));
    rivalries.dedup();
    let card = card.menu(say!(language, "history-replay-menu"), replays.chain(rivalries));
    let card = page
        .turn(language, card, |number| Press::HistoryPage(*search, number))
        .button(next::home(language));
    let listed = |in_full: bool| {
        numbered().fold(card.clone(), |card, (number, Entry { fight, side, .. })| {
            let heading = Line::from(format!("{number}. ")) + headline(language, fight, *side);
            let [versus, kind, stakes] = details(language, fight, *side);
            match in_full {
                true => card.field(heading, [versus, kind, stakes]),
                false => card.field(heading, [versus, Span::Relative(fight.ended_at).into()]),
            }
        })
    };
    Some(listed(true)).filter(Card::fits).unwrap_or_else(|| listed(false))
}

/// Tells a defender of the `latest` of the `total` duels that they have missed, if there are any.
pub fn news(language: Language, latest: &[Fight], total: usize) -> Option<Card> {
    let last = latest.first()?;
    let card = Card::new(Tone::Info, marked("📬", say!(language, "news-title"))).line(say!(
        language,
        "news-count",
        duels = total
    ));
    let card = latest.iter().fold(card, |card, fight| {
        card.field(
            headline(language, fight, Side::Away),
            details(language, fight, Side::Away).into_iter().step_by(2),
        )
    });
    let enter = match last.kind {
        Kind::Solo | Kind::Team => {
            Button::new(say!(language, "news-duel"), arena::Press::Again(last.id))
        }
        Kind::Trainer => {
            Button::new(say!(language, "trainer-rematch"), trainer::Press::Rematch(last.id))
        }
    };
    Some(card.buttons([
        enter.primary(),
        Button::new(say!(language, "news-watch", duels = total), replay(last)),
        Button::new(say!(language, "history-button"), Press::History(None)),
    ]))
}

pub fn replay(fight: &Fight) -> api::Press {
    match fight.kind {
        Kind::Solo | Kind::Team => arena::Press::Replay(fight.id).into(),
        Kind::Trainer => trainer::Press::Replay(fight.id).into(),
    }
}

fn headline(language: Language, fight: &Fight, side: Side) -> Line {
    let (fate, rival) = (Fate::of(side, fight.winner), &fight.corners[side.rival()].who);
    let emoji = match fate {
        Fate::Won => "🏆",
        Fate::Lost => "💀",
        Fate::Drew => "⚖️",
    };
    marked(emoji, say!(language, &format!("history-{}", fate.word()), rival = rival.name(language)))
}

fn details(language: Language, fight: &Fight, side: Side) -> [Line; 3] {
    let [own, rival] = [side, side.rival()].map(|side| fielded(language, &fight.corners[side]));
    let kind = Line::from(word(language, "history-kind", fight.kind.word()));
    let stakes = match fight.corners[side].rated {
        Some(rated) => {
            let prize = fight.prize(side).map(|coins| format!("🪙 +{coins}"));
            Line::join([rating(language, rated)].into_iter().chain(prize.map(Line::from)), " · ")
        }
        None => word(language, "history-stakes", fight.stakes.word()).into(),
    };
    [
        say!(language, "records-versus", home = own, away = rival),
        kind + " · " + Span::Relative(fight.ended_at),
        stakes,
    ]
}

/// A corner's team by its name, or else its creatures.
fn fielded(language: Language, corner: &Corner) -> Line {
    match (&corner.team, corner.members.as_slice()) {
        (Some(team), _) => Span::from(team).into(),
        (None, []) => corner.who.name(language).into(),
        (None, [member]) => member.look.label(language),
        (None, members) => Line::join(members.iter().map(|it| it.look.emoji.as_str()), ""),
    }
}
