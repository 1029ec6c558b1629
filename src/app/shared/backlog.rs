//! Doing work whose size grows with a server, in steps, so that nobody waits behind it.
//!
//! The change that causes it does what players must see at once, and then the first step, which in most
//! servers is the last. What is left is stored, and goes on after a restart.

use super::creatures::names;
use super::{closing, locals};
use crate::api::{CreatureId, FightId, PlayerId, ServerId};
use crate::app::runtime::{Change, Runtime};
use crate::rules::adventure::LocalId;
use crate::store::backlog::{self, Task};
use crate::store::creatures::moving;
use crate::store::moderation::bins::{self, Contents};
use crate::store::moderation::names as past;
use crate::store::own_species::{self, Former};
use crate::store::{self, Creature, Player, Team, creatures, in_server, sweeping, teams, trainers};
use crate::text::fold;

/// Letting one creature follow its species is as much work as writing this many rows.
const TO_FOLLOW: u64 = 10;

/// Takes a step at a task, and stores what is left of it.
pub async fn begin(change: &mut Change<'_>, server: ServerId, task: Task) -> store::Result<()> {
    // Boxed, because it is large and seldom needed.
    match Box::pin(step(change, server, task)).await? {
        Some(rest) => backlog::add(change, server, &rest).await,
        None => Ok(()),
    }
}

/// Takes up to `most` steps, each in a change of its own.
pub async fn work_off(runtime: &Runtime, most: usize) -> store::Result<()> {
    if backlog::is_empty(&mut *runtime.store.read().await?).await? {
        return Ok(());
    }
    for _ in (0..most).take_while(|_| !runtime.stopping.is_cancelled()) {
        let mut change = runtime.sessions.change().await?;
        let Some((server, task)) = backlog::take(&mut change).await? else { break };
        begin(&mut change, server, task).await?;
        change.commit().await?;
    }
    Ok(())
}

/// Deletes a player or a holder, who must be in no battle.
pub async fn destroy(
    change: &mut Change<'_>,
    server: ServerId,
    player: PlayerId,
) -> store::Result<()> {
    sweeping::hide(change, player).await?;
    begin(change, server, Task::Sweep(player)).await
}

/// Its gear must have gone back to the bag.
pub async fn delete_creature(
    change: &mut Change<'_>,
    creature: &Creature,
    owner: &Player,
) -> store::Result<()> {
    store::closing::catch_up(change, owner.id).await?;
    if !sweeping::is_veteran(change, creature.id).await? {
        return creatures::delete(change, creature.id).await;
    }
    let now = change.now;
    let holder = bins::make(change, owner, &Contents::Creature(creature.id), now).await?;
    trainers::disown(change, creature.id).await?;
    moving::detach(change, creature).await?;
    moving::give(change, creature.id, holder, creature.name.as_deref()).await?;
    destroy(change, owner.server, holder).await
}

/// Its members stay. If it was active, the fittest of the others becomes so.
pub async fn delete_team(
    change: &mut Change<'_>,
    team: &Team,
    owner: &Player,
) -> store::Result<()> {
    store::closing::catch_up(change, owner.id).await?;
    if !sweeping::is_veteran_team(change, team.id).await? {
        return teams::delete(change, team).await;
    }
    let now = change.now;
    let holder = bins::make(change, owner, &Contents::Team(team.id, Vec::new()), now).await?;
    trainers::forget_team(change, team.id).await?;
    bins::move_team(change, team, holder, &team.name).await?;
    destroy(change, owner.server, holder).await
}

/// Returns what is left of it.
async fn step(
    change: &mut Change<'_>,
    server: ServerId,
    task: Task,
) -> store::Result<Option<Task>> {
    let (conn, effort) = change.for_step();
    Ok(match task {
        Task::Sweep(player) => (!sweeping::sweep(conn, player, effort).await?).then_some(task),
        Task::RenameCreature(id, before) => rename_creature(change, id, before).await?,
        Task::RenameTeam(id, before) => {
            let Some(name) = past::team_name(conn, id).await? else { return Ok(None) };
            past::of_team(conn, id, &name, before, effort)
                .await?
                .map(|it| Task::RenameTeam(id, Some(it)))
        }
        Task::FollowSpecies(id, former, after) => {
            follow_species(change, server, id, former, after).await?
        }
        Task::TellRaiders(week, after) => in_server(conn, server)
            .tell_raiders(week, after, effort)
            .await?
            .map(|it| Task::TellRaiders(week, it)),
        Task::CloseSeason(placing) => {
            closing::step(change, server, placing).await?.map(Task::CloseSeason)
        }
    })
}

async fn rename_creature(
    change: &mut Change<'_>,
    id: CreatureId,
    before: Option<FightId>,
) -> store::Result<Option<Task>> {
    let (conn, effort) = change.for_step();
    let Some((creature, is_binned)) = past::creature(conn, id).await? else { return Ok(None) };
    let look = names::true_look(&creature);
    let look = if is_binned { look.hidden() } else { look };
    Ok(past::of_creature(conn, id, &look, before, effort)
        .await?
        .map(|it| Task::RenameCreature(id, Some(it))))
}

async fn follow_species(
    change: &mut Change<'_>,
    server: ServerId,
    id: LocalId,
    former: Former,
    mut after: CreatureId,
) -> store::Result<Option<Task>> {
    let Some(species) = in_server(change, server).own_species(id).await? else { return Ok(None) };
    while !change.effort.is_spent() {
        let Some(creature) = own_species::creature_after(change, id, after).await? else {
            return Ok(None);
        };
        after = creature.id;
        locals::follow(change, creature, &former, &species).await?;
        if fold(&former.name) != fold(&species.design.name)
            && let Some(rest) = rename_creature(change, after, None).await?
        {
            backlog::add(change, server, &rest).await?;
        }
        change.effort.spend(TO_FOLLOW);
    }
    Ok(Some(Task::FollowSpecies(id, former, after)))
}
