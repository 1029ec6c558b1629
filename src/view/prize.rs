//! What a player has won, as a picture of its own: a new creature, an evolution or a badge.

use super::companions::{EVOLVES, Portrayed};
use super::creature::lists::species_stats;
use super::trainer::league;
use super::{Persona, marked, name, next, say, word};
use crate::api::home::{Press, Prize};
use crate::api::{Button, Card, CreatureId, Form, Language, Scene, Span, Tone};
use crate::content::{Entry, Evolution, Key, Leader, Source};
use crate::picture;
use crate::rules::look::Look;

pub enum Won {
    Joined(Portrayed),
    Evolved(Key<Evolution>, Portrayed),
    Badge {
        leader: Key<Leader>,
        /// Whether its creature waits for room.
        is_owed: bool,
        creature: Option<CreatureId>,
    },
}

/// A creature that has just joined. `is_new` if its owner had never had one of its species.
pub fn arrival(language: Language, owner: &Persona, creature: &Portrayed, is_new: bool) -> Card {
    let new = is_new.then(|| marked("🆕", say!(language, "prize-new-species")));
    let mut card = own(language, owner, &Won::Joined(creature.clone()));
    card.body.splice(..0, new);
    card
}

pub fn own(language: Language, owner: &Persona, won: &Won) -> Card {
    let (prize, nameable, onwards) = match *won {
        Won::Joined(ref it) => (Prize::Joined(it.member.id), Some(it.member.id), None),
        Won::Evolved(_, ref it) => (Prize::Evolved(it.member.id), None, None),
        Won::Badge { leader, creature, .. } => {
            (Prize::Badge(leader), creature, Some(league::onwards(language, leader)))
        }
    };
    let name = |id| Button::new(say!(language, "prize-name"), Form::CreatureName(id)).primary();
    card(language, owner, won)
        .buttons(onwards)
        .buttons(nameable.map(name).into_iter().chain([next::share(language, Press::Share(prize))]))
}

pub fn shared(language: Language, owner: &Persona, won: &Won) -> Card {
    card(language, owner, won).buttons([next::home(language)]).public()
}

fn card(language: Language, owner: &Persona, won: &Won) -> Card {
    match *won {
        Won::Joined(ref creature) => joined(language, owner, creature),
        Won::Evolved(evolution, ref creature) => {
            let &Evolution { from, into, .. } = evolution.get();
            let (from, form) = (name(language, from), name(language, into));
            let title = say!(language, "evolved", creature = from, form = form);
            let card =
                Card::new(Tone::Colour(picture::colour(into.element)), marked(EVOLVES, title))
                    .line(say!(
                        language,
                        "ranking-owned",
                        name = creature.member.look.label(language),
                        owner = owner.name()
                    ));
            add_evolution(language, card, evolution, creature)
        }
        Won::Badge { leader, is_owed, .. } => {
            let prize = Look::of(leader.prize).label(language);
            let key = if is_owed { "league-prize-owed" } else { "league-prize" };
            badge(language, owner.name(), leader)
                .line(say!(language, "prize-beat", leader = name(language, leader)))
                .line(say!(language, key, prize = prize))
                .lines(
                    Leader::all().all(|it| it <= leader).then(|| say!(language, "league-champion")),
                )
        }
    }
}

fn joined(language: Language, owner: &Persona, creature: &Portrayed) -> Card {
    let (member, look) = (&creature.member, &creature.member.look);
    let (emoji, key) = match member.species.map(|it| it.source) {
        _ if look.golden => ("✨", "prize-golden"),
        Some(Source::Guardian) => ("👑", "prize-guardian"),
        _ => ("🐾", "prize-joined"),
    };
    let title = say!(language, key, creature = look.name(language), player = owner.name());
    let scene = Scene::Tamed { figure: creature.figure(), habitat: creature.habitat };
    Card::new(Tone::Colour(picture::colour(look.element)), marked(emoji, title))
        .lines(member.species.map(|species| species_stats(language, species)))
        .scene(scene, creature.description(language))
}

/// A badge's title and picture.
pub fn badge(language: Language, winner: Span, leader: Key<Leader>) -> Card {
    let badge = word(language, "league-badge", leader.as_str());
    let title = say!(language, "prize-badge", badge = badge.clone(), player = winner);
    let scene =
        Scene::Badge { badge: emblem(leader), prize: Some(Look::of(leader.prize).figure(None)) };
    Card::new(Tone::Victory, marked(&leader.emoji, title)).scene(scene, badge.into())
}

pub fn emblem(leader: Key<Leader>) -> picture::Badge {
    picture::Badge { emoji: leader.emoji.clone(), element: leader.element }
}

/// Adds the picture of both forms, whatever picture the creature's owner has given it.
pub fn add_evolution(
    language: Language,
    card: Card,
    evolution: Key<Evolution>,
    creature: &Portrayed,
) -> Card {
    let &Evolution { from, into, .. } = evolution.get();
    let figure =
        |species| Look { golden: creature.member.look.golden, ..Look::of(species) }.figure(None);
    let scene = Scene::Evolved { from: figure(from), into: figure(into), habitat: into.habitat };
    card.scene(
        scene,
        say!(language, "evolved", creature = name(language, from), form = name(language, into)),
    )
}
