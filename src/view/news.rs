//! The news that is gathered into one message for the game's channel.

use super::locals::Shown;
use super::{Persona, marked, next, raid, say};
use crate::api::community::News;
use crate::api::{Card, Language, Line, Tone};
use crate::rules::look::Look;

pub struct Item {
    pub news: News,
    /// Unless they are banned.
    pub about: Option<Persona>,
    /// The species of the server's own that it names.
    pub local: Option<Shown>,
}

/// There is none if nothing is left to tell. What has no room is counted.
pub fn card(language: Language, items: &[Item]) -> Option<Card> {
    let lines = Vec::from_iter(items.iter().filter_map(|item| line(language, item)));
    let card = Card::new(Tone::Info, marked("📰", say!(language, "news-heading")))
        .buttons([raid::button(language), next::home(language)]);
    let first = |count: usize| {
        let more =
            (count < lines.len()).then(|| say!(language, "news-more", count = lines.len() - count));
        card.clone().lines(lines[..count].iter().cloned()).lines(more).public()
    };
    (1..=lines.len()).rev().map(first).find(Card::fits)
}

fn line(language: Language, Item { news, about, local }: &Item) -> Option<Line> {
    let player = about.as_ref().map(Persona::name);
    let golden = |look: Look| {
        Some(marked(
            "✨",
            say!(
                language,
                "news-golden",
                player = player.clone()?,
                creature = look.label(language)
            ),
        ))
    };
    Some(match *news {
        News::FirstClear(tier) => {
            marked("👑", say!(language, "news-first-clear", player = player?, tier = tier))
        }
        News::Golden(species) => golden(Look::of(species))?,
        News::GoldenLocal(_) => golden(local.as_ref()?.look())?,
        News::Champion => marked("🏅", say!(language, "news-champion", player = player?)),
        News::Trail(score) => {
            marked("🗺️", say!(language, "news-trail", player = player?, score = score))
        }
        News::SeasonEnd(season) => marked(
            "🏆",
            match player {
                Some(player) => say!(language, "news-season-won", season = season, player = player),
                None => say!(language, "news-season", season = season),
            },
        ),
        News::TitanCame(titan) => {
            say!(language, "news-titan-came", titan = raid::label(language, titan))
        }
        News::TitanFell(titan, members) => {
            let player = player.map_or_else(|| say!(language, "someone"), Line::from);
            say!(
                language,
                "news-titan-fell",
                titan = raid::label(language, titan),
                members = members,
                player = player
            )
        }
    })
}
