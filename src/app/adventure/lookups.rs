//! Questions that change nothing: stats, lists, the bag, and autocomplete.

use super::saves;
use super::stored::Adventure;
use super::targets::{Aim, aliases, reference, side};
use crate::api::adventure::{List, Lookup};
use crate::api::{Card, Suggestion};
use crate::app::gate::persona;
use crate::app::{Outcome, Visit, creature, player};
use crate::content::adventure::Spell;
use crate::content::{Entry, Key};
use crate::rules::adventure::{Fighter, Round, Seat, Who, levels};
use crate::session::adventure::Phase;
use crate::store::{Conn, bags};
use crate::view::adventure::{Run, fighters, hero};
use crate::view::name;

/// The caller's adventure, if it is in mid-round.
struct LiveRound(Option<(Adventure, Seat)>);

impl LiveRound {
    async fn of(conn: &mut Conn, visit: &Visit<'_>) -> Outcome<Self> {
        let current = Adventure::current(conn, visit).await?;
        Ok(Self(current.filter(|(adventure, _)| adventure.session.phase() == Phase::Fighting)))
    }

    fn round(&self, visit: &Visit<'_>) -> Option<(Run<'_>, &Round)> {
        let (adventure, _) = self.0.as_ref()?;
        Some((adventure.run(visit.language), adventure.session.round()?))
    }

    fn fighter(&self) -> Option<&Fighter> {
        let (adventure, seat) = self.0.as_ref()?;
        Some(&adventure.session.round()?.hero(*seat)?.fighter)
    }
}

pub async fn stats(visit: &Visit<'_>) -> Outcome<Card> {
    let (mut conn, player) = (visit.read().await?, &visit.player);
    let live = LiveRound::of(&mut conn, visit).await?;
    let undo = saves::undo_point(&mut conn, player.id).await?;
    Ok(hero::stats(visit.language, &persona(player), player.exp, live.fighter(), undo))
}

pub async fn list(visit: &Visit<'_>, list: List) -> Outcome<Card> {
    let mut conn = visit.read().await?;
    let live = LiveRound::of(&mut conn, visit).await?;
    match (list, live.round(visit)) {
        (List::Players, Some((run, round))) => Ok(fighters::living_heroes(run, round)),
        (List::Creatures, Some((run, round))) => Ok(fighters::living_foes(run, round)),
        (List::Players, None) => player::list(visit, &mut conn, 1).await,
        (List::Creatures, None) => creature::list(visit, &mut conn).await,
    }
}

pub async fn bag(visit: &Visit<'_>) -> Outcome<Card> {
    let (mut conn, player) = (visit.read().await?, &visit.player);
    let items = bags::items(&mut conn, player.id).await?;
    Ok(hero::bag(visit.language, &items, &bags::gear(&mut conn, player.id).await?, player.coins))
}

pub async fn suggest(visit: &Visit<'_>, lookup: Lookup, typed: &str) -> Outcome<Vec<Suggestion>> {
    let (mut conn, language) = (visit.read().await?, visit.language);
    let live = LiveRound::of(&mut conn, visit).await?;
    let targets =
        |aim| live.round(visit).into_iter().flat_map(move |(run, round)| targets(run, round, aim));
    let offers: Vec<Suggestion> = match lookup {
        Lookup::Foes => targets(Aim::Foes).collect(),
        Lookup::Heroes => targets(Aim::Heroes).collect(),
        Lookup::Fighters => targets(Aim::Foes).chain(targets(Aim::Heroes)).collect(),
        Lookup::Spells => {
            let level = levels::level_at(visit.player.exp);
            let caster = live.fighter().cloned().unwrap_or_else(|| Fighter::hero(level));
            let offer = |spell: Key<Spell>| {
                let detail = hero::spell_detail(language, spell, &caster);
                Suggestion::described(name(language, spell), detail)
            };
            Spell::all().filter(|spell| spell.level <= level).map(offer).collect()
        }
        Lookup::Items => {
            let offer = |(item, count)| {
                let detail = format!("×{count} · {}", hero::item_detail(language, item));
                Suggestion::described(name(language, item), detail)
            };
            let bag = bags::items(&mut conn, visit.player.id).await?.into_iter();
            let run = live.round(visit).map(|(run, _)| run);
            bag.filter(|&(item, _)| run.is_none_or(|run| run.allows(item))).map(offer).collect()
        }
    };
    Ok(Suggestion::matching(typed, offers))
}

fn targets(run: Run, round: &Round, aim: Aim) -> impl Iterator<Item = Suggestion> {
    let aliases = aliases(run);
    side(round, aim).into_iter().filter(|(_, alive)| *alive).filter_map(move |(who, _)| {
        let fighter = round.fighter(who)?;
        let (value, shown) = (reference(round, who)?, fighters::with_hp(run, who, fighter));
        let offer = match who {
            // The board's own name for a creature begins with its reference.
            Who::Foe(_) => Suggestion { label: shown.to_string(), value },
            Who::Hero(_) => Suggestion::described(value, shown),
        };
        Some(offer.apart_from(&aliases))
    })
}
