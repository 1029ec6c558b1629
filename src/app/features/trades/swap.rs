//! Whether creatures may change hands, and their doing so.

use crate::api::Language;
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::shared::creatures::collection::{MOST, MOST_PORTRAITS, hand_over_guardians};
use crate::app::shared::creatures::{look, names};
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::rules::bestiary::{Fact, Page};
use crate::rules::{Side, Sides};
use crate::session::Kind;
use crate::session::adventure::Phase;
use crate::store::creatures::{self, moving};
use crate::store::daily_counts::Allowance;
use crate::store::{self, Conn, Creature, Player, bestiary, errands, own_species};
use crate::view::trade::{Hold, Refused};

/// Refuses a trade that could not be made as it stands.
pub async fn check(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    traders: &Sides<Player>,
    offers: &Sides<Vec<Creature>>,
) -> Outcome<()> {
    if offers.home.is_empty() && offers.away.is_empty() {
        return Err(Refused::Empty.into());
    }
    let mut pictures = Sides::new(0, 0);
    for side in Side::BOTH {
        for creature in &offers[side] {
            check_free(conn, request, creature, &traders[side]).await?;
            pictures[side] += u32::from(creatures::has_portrait(conn, creature.id).await?);
        }
    }
    for side in Side::BOTH {
        let (player, other) = (&traders[side], side.rival());
        let owned = creatures::count(conn, player.id).await? as usize + offers[other].len()
            - offers[side].len();
        if owned > MOST as usize {
            return Err(Refused::NoRoom(persona(player), MOST).into());
        }
        if creatures::count_portraits(conn, player.id).await? + pictures[other] - pictures[side]
            > MOST_PORTRAITS
        {
            return Err(Refused::NoRoomForPictures(persona(player), MOST_PORTRAITS).into());
        }
    }
    Ok(())
}

/// Only its owner is told what holds a creature, since that could give a line-up away.
pub async fn check_free(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    creature: &Creature,
    owner: &Player,
) -> Outcome<()> {
    // Otherwise one account could erase itself and hand over a new partner every minute.
    let has_begun_again =
        Allowance::Partner.spent(conn, owner, request.runtime.now().day()).await? > 1;
    match hold(conn, creature).await?.or(has_begun_again.then_some(Hold::Restart)) {
        Some(hold) if owner.id == request.player.id => {
            Err(Refused::Held(look(creature, owner), hold).into())
        }
        Some(_) => Err(Refused::OthersHeld(persona(owner)).into()),
        None => Ok(()),
    }
}

async fn hold(conn: &mut Conn, creature: &Creature) -> store::Result<Option<Hold>> {
    for &kind in Kind::ALL.iter().filter(|it| it.is_adventure()) {
        let run = Adventure::of(conn, creature.player, kind)
            .await?
            .filter(|it| it.session.phase() != Phase::Lost);
        let companions = run.and_then(|run| {
            run.session
                .run()?
                .hero(run.seat_of(creature.player)?)
                .map(|it| it.kit.companions.clone())
        });
        if companions.into_iter().flatten().any(|it| it.companion.id == Some(creature.id.into())) {
            return Ok(Some(Hold::Adventure));
        }
    }
    let holds = [
        (errands::of_creature(conn, creature.id).await?.is_some(), Hold::Errand),
        (moving::is_in_battle(conn, creature.id).await?, Hold::Battle),
        (moving::is_in_cup(conn, creature).await?, Hold::Cup),
    ];
    Ok(holds.into_iter().find_map(|(is_held, hold)| is_held.then_some(hold)))
}

/// All leave before any arrives, so that a name which leaves is free for one that comes.
pub async fn swap(
    change: &mut Change<'_>,
    traders: &Sides<Player>,
    offers: &Sides<Vec<Creature>>,
    language: Language,
) -> store::Result<()> {
    for creature in offers.home.iter().chain(&offers.away) {
        moving::take(change, creature).await?;
    }
    for side in Side::BOTH {
        let to = &traders[side.rival()];
        for creature in &offers[side] {
            let name = names::among(
                &creatures::of_player(change, to.id).await?,
                creature,
                to.language.unwrap_or(language),
            );
            moving::give(change, creature.id, to.id, name.as_deref()).await?;
            moving::note_traded(change, creature.id, creature.player).await?;
            let seen = Page::default().with(Fact::Seen);
            match (creature.species, creature.local) {
                (Some(species), _) => bestiary::add(change, to.id, species, seen).await?,
                (None, Some(local)) => own_species::add_page(change, to.id, local, seen).await?,
                (None, None) => {}
            }
        }
    }
    for side in Side::BOTH {
        hand_over_guardians(change, &traders[side]).await?;
    }
    Ok(())
}
