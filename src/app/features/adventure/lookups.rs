//! Questions that change nothing: stats, lists, the bag, and autocomplete.

use super::access;
use super::targets::{Aim, aliases, companion_reference, reference, side};
use crate::api::adventure::{List, Lookup};
use crate::api::{Card, Suggestion};
use crate::app::battles::adventure::{Adventure, undo_point};
use crate::app::shared::creatures::listing::own_page;
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::content::adventure::{Item, Spell};
use crate::content::{Entry, Key};
use crate::rules::adventure::Spoils;
use crate::rules::adventure::{Fighter, HeroState, Round, Seat, Who, levels};
use crate::session::adventure::Phase;
use crate::store::{Conn, bags, in_server};
use crate::view::adventure::{Run, fighters, hero, moves};
use crate::view::{Page, name, player};

const PLAYERS_ON_PAGE: u32 = 5;

/// The caller's adventure, if it is in mid-round.
struct LiveRound(Option<(Adventure, Seat)>);

impl LiveRound {
    async fn of(conn: &mut Conn, request: &PlayerRequest<'_>) -> Outcome<Self> {
        let current = access::current(conn, request).await?;
        Ok(Self(current.filter(|(adventure, _)| adventure.session.phase() == Phase::Fighting)))
    }

    fn round(&self, request: &PlayerRequest<'_>) -> Option<(Run<'_>, &Round)> {
        let (adventure, _) = self.0.as_ref()?;
        Some((adventure.run(request.language), adventure.session.round()?))
    }

    fn hero(&self) -> Option<&HeroState> {
        let (adventure, seat) = self.0.as_ref()?;
        adventure.session.round()?.hero(*seat)
    }

    /// The hero, if it is the one that the daily trail or a raid lends.
    fn lent(&self) -> Option<&HeroState> {
        self.hero().filter(|_| {
            self.0.as_ref().is_some_and(|(it, _)| it.session.spoils() == Spoils::Nothing)
        })
    }

    fn fighter(&self) -> Option<&Fighter> {
        self.hero().map(|hero| &hero.fighter)
    }

    fn companions(&self, request: &PlayerRequest<'_>) -> Vec<Suggestion> {
        let Some(((run, round), hero)) = self.round(request).zip(self.hero()) else {
            return Vec::new();
        };
        let offer = |(index, place)| {
            let detail = moves::call_detail(run, round, hero, index, place);
            let shown = run.companion(hero.seat, index) + " · " + detail;
            Suggestion::described(companion_reference(index), shown)
        };
        (0..).zip(&hero.kit.companions).map(offer).collect()
    }

    /// How many of an item the caller may use, of the `owned`.
    fn usable(&self, request: &PlayerRequest<'_>, item: Key<Item>, owned: u32) -> u32 {
        match self.round(request).zip(self.hero()) {
            Some(((run, _), _)) if !run.allows(item) => 0,
            Some(((run, round), hero)) => round.usable(run.heroes, hero, item),
            None => owned,
        }
    }
}

pub async fn stats(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let (mut conn, player) = (request.read().await?, &request.player);
    let live = LiveRound::of(&mut conn, request).await?;
    let (exp, undo) = match live.lent() {
        Some(hero) => (levels::exp_for(hero.own_level), None),
        None => (player.exp, undo_point(&mut conn, player.id).await?),
    };
    Ok(hero::stats(request.language, &persona(player), exp, live.fighter(), undo))
}

pub async fn list(request: &PlayerRequest<'_>, list: List) -> Outcome<Card> {
    let mut conn = request.read().await?;
    let live = LiveRound::of(&mut conn, request).await?;
    match (list, live.round(request)) {
        (List::Players, Some((run, round))) => Ok(fighters::living_heroes(run, round)),
        (List::Creatures, Some((run, round))) => Ok(fighters::living_foes(run, round)),
        (List::Players, None) => players_page(request, &mut conn, 1).await,
        (List::Creatures, None) => own_page(request, &mut conn, Default::default(), 1).await,
    }
}

pub async fn bag(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let (mut conn, player) = (request.read().await?, &request.player);
    let live = LiveRound::of(&mut conn, request).await?;
    let items = match live.lent() {
        Some(_) => {
            let lent = Item::all().map(|item| (item, live.usable(request, item, 0)));
            lent.filter(|&(_, count)| count > 0).collect()
        }
        None => bags::items(&mut conn, player.id).await?,
    };
    Ok(hero::bag(request.language, &items, &bags::gear(&mut conn, player.id).await?, player.coins))
}

pub async fn suggest(
    request: &PlayerRequest<'_>,
    lookup: Lookup,
    typed: &str,
) -> Outcome<Vec<Suggestion>> {
    let (mut conn, language) = (request.read().await?, request.language);
    let live = LiveRound::of(&mut conn, request).await?;
    let targets = |aim| {
        live.round(request).into_iter().flat_map(move |(run, round)| targets(run, round, aim))
    };
    let offers: Vec<Suggestion> = match lookup {
        Lookup::Foes => targets(Aim::Foes).collect(),
        Lookup::Heroes => targets(Aim::Heroes).collect(),
        Lookup::Fighters => targets(Aim::Foes).chain(targets(Aim::Heroes)).collect(),
        Lookup::Spells => {
            let own = levels::level_at(request.player.exp);
            let level = live.hero().map_or(own, |hero| hero.own_level);
            let caster = live.fighter().cloned().unwrap_or_else(|| Fighter::hero(level));
            let offer = |spell: Key<Spell>| {
                let detail = hero::spell_detail(language, spell, &caster);
                Suggestion::described(name(language, spell), detail)
            };
            let spells = Spell::all().filter(|spell| spell.level <= level).map(offer);
            live.companions(request).into_iter().chain(spells).collect()
        }
        Lookup::Items => {
            let offer = |(item, count)| {
                let detail = format!("×{count} · {}", hero::item_detail(language, item));
                Suggestion::described(name(language, item), detail)
            };
            let bag = bags::items(&mut conn, request.player.id).await?;
            let owned = |item| bag.get(&item).copied().unwrap_or(0);
            let usable = Item::all().map(|item| (item, live.usable(request, item, owned(item))));
            usable.filter(|&(_, count)| count > 0).map(offer).collect()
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

/// A page of the server's players.
pub async fn players_page(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    wanted: u32,
) -> Outcome<Card> {
    let server = request.server();
    let page =
        Page::nearest(wanted, in_server(conn, server).count_players().await?, PLAYERS_ON_PAGE);
    let players = in_server(conn, server).players(page.skip(), page.size).await?;
    let players: Vec<_> =
        players.iter().map(|player| (player.id, persona(player), player.exp)).collect();
    Ok(player::list(request.language, page, &players))
}
