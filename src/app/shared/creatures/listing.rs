//! A player's own creatures, sorted and paged.

use std::cmp::Reverse;

use super::collection::{MOST, brief};
use super::names::look;
use crate::api::creature::Sort;
use crate::api::{Card, Line};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::store::{Conn, Creature, creatures, teams};
use crate::text::fold;
use crate::view::Page;
use crate::view::creature::lists::{self, Owned};

const ON_PAGE: u32 = 10;

pub async fn own_page(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    sort: Sort,
    wanted: u32,
) -> Outcome<Card> {
    let (language, owner) = (request.language, &request.player);
    let mut owned = creatures::of_player(conn, owner.id).await?;
    let memberships = teams::memberships(conn, owner.id).await?;
    owned.sort_by_cached_key(|creature| {
        let name = Line::from(look(creature, owner).name(language));
        (Reverse(rank(sort, creature)), fold(&name.to_string()))
    });
    let count = owned.len() as u32;
    let page = Page::nearest(wanted, count, ON_PAGE);
    let row = |creature: &Creature| Owned {
        brief: brief(creature, owner),
        rank: creature.bond.rank(),
        ready: creature.ready,
        in_team: memberships.contains_key(&creature.id),
    };
    let rows: Vec<Owned> = page.of(&owned).map(row).collect();
    Ok(lists::own(language, (count, MOST), sort, page, &rows))
}

/// The higher comes first, and equals go by name.
fn rank(sort: Sort, creature: &Creature) -> i64 {
    match sort {
        Sort::Name => 0,
        Sort::Newest => creature.id.0.cast_signed(),
        Sort::Bond => creature.bond.0.into(),
        Sort::Element => -(creature.build.element() as i64),
        Sort::Hp => creature.build.hp().into(),
        Sort::Attack => creature.fighter().attack().into(),
        Sort::Defence => creature.fighter().defence().into(),
        Sort::Rating => creature.rating,
        Sort::Wins => creature.wins.into(),
    }
}
