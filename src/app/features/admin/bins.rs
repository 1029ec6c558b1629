//! Deleting so that it can be undone for a week, and undoing it.

use super::moderator::Moderator;
use crate::api::admin::Action;
use crate::api::{Card, CreatureId, PlayerId};
use crate::app::battles::withdrawal::withdraw;
use crate::app::player_data::erase::erase;
use crate::app::runtime::Change;
use crate::app::shared::backlog;
use crate::app::shared::creatures::collection::{self, hand_over_guardians, has_room};
use crate::app::shared::creatures::errands::collect;
use crate::app::shared::creatures::{look, names};
use crate::app::shared::{Outcome, own_teams, persona};
use crate::store::backlog::Task;
use crate::store::creatures::{self, moving};
use crate::store::moderation::bins::{self, Bin, Contents};
use crate::store::{self, Conn, Creature, Player, Team, errands, in_server, teams, trainers};
use crate::text::ShownName;
use crate::view::Page;
use crate::view::admin::bins::{self as view, Binned, What};
use crate::view::admin::{Refused, players};

const ON_PAGE: u32 = 6;
const EMPTY: store::Error = store::Error::Inconsistent("a bin is empty");

pub(super) async fn delete_player(by: &Moderator<'_>, id: PlayerId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let player = by.here(&mut change).player(id).await?.ok_or(Refused::Gone)?;
    by.record(&mut change, Action::PlayerDelete, Some(player.user), "").await?;
    bin_player(&mut change, &player).await?;
    change.commit().await?;
    Ok(players::deleted(by.language, player.banned))
}

async fn bin_player(change: &mut Change<'_>, player: &Player) -> store::Result<()> {
    let now = change.now;
    withdraw(change, player.server, player.user).await?;
    bins::make(change, player, &Contents::Player, now).await.map(drop)
}

/// Its gear goes back to the bag, and an errand that is over is paid. Its name leaves the past.
pub(super) async fn bin_creature(
    change: &mut Change<'_>,
    creature: &Creature,
    owner: &Player,
) -> store::Result<()> {
    let (now, hidden) = (change.now, look(creature, owner).hidden());
    if let Some(trip) =
        errands::of_creature(change, creature.id).await?.filter(|it| it.is_over(now))
    {
        collect(change, owner.id, &trip).await?;
    }
    trainers::restyle(change, creature.id, &hidden, None).await?;

    let holder = bins::make(change, owner, &Contents::Creature(creature.id), now).await?;
    moving::take(change, creature).await?;
    moving::give(change, creature.id, holder, creature.name.as_deref()).await?;
    backlog::begin(change, owner.server, Task::RenameCreature(creature.id, None)).await?;
    hand_over_guardians(change, owner).await.map(drop)
}

pub(super) async fn bin_team(
    change: &mut Change<'_>,
    team: &Team,
    owner: &Player,
) -> store::Result<()> {
    let (now, members) = (change.now, teams::members(change, team.id).await?);
    let holder = bins::make(
        change,
        owner,
        &Contents::Team(team.id, members.iter().map(|it| it.id).collect()),
        now,
    )
    .await?;
    bins::move_team(change, team, holder, &team.name).await?;
    backlog::begin(change, owner.server, Task::RenameTeam(team.id, None)).await
}

pub(super) async fn list(by: &Moderator<'_>, wanted: u32) -> Outcome<Card> {
    let conn = &mut *by.read().await?;
    let (page, mut listed) =
        (Page::nearest(wanted, by.here(conn).count_bins().await?, ON_PAGE), Vec::new());
    for bin in by.here(conn).bins(page.skip(), page.size).await? {
        listed.push(shown(conn, &bin).await?);
    }
    Ok(view::list(by.language, page, &listed))
}

pub(super) async fn ask(by: &Moderator<'_>, holder: PlayerId) -> Outcome<Card> {
    let conn = &mut *by.read().await?;
    let bin = by.here(conn).bin(holder).await?.ok_or(Refused::Gone)?;
    let has_begun_again =
        bin.contents == Contents::Player && by.here(conn).player_of(bin.user).await?.is_some();
    Ok(view::ask(by.language, &shown(conn, &bin).await?, has_begun_again))
}

pub(super) async fn restore(by: &Moderator<'_>, holder: PlayerId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let bin = by.here(&mut change).bin(holder).await?.ok_or(Refused::Gone)?;
    let (binned, present) =
        (shown(&mut change, &bin).await?, by.here(&mut change).player_of(bin.user).await?);
    let (action, detail) = match (&bin.contents, present) {
        (Contents::Player, present) => {
            if let Some(newer) = present {
                bin_player(&mut change, &newer).await?;
            }
            bins::restore_player(&mut change, &bin).await?;
            (Action::PlayerRestore, String::new())
        }
        (_, None) => return Err(Refused::OwnerDeleted.into()),
        (Contents::Creature(id), Some(owner)) => {
            restore_creature(by, &mut change, &bin, &owner).await?;
            (Action::CreatureRestore, id.code())
        }
        (Contents::Team(id, members), Some(owner)) => {
            restore_team(&mut change, &bin, members, &owner).await?;
            (Action::TeamRestore, format!("#{}", id.0))
        }
    };
    by.record(&mut change, action, Some(bin.user), &detail).await?;
    change.commit().await?;
    Ok(view::restored(by.language, &binned))
}

async fn restore_creature(
    by: &Moderator<'_>,
    conn: &mut Change<'_>,
    bin: &Bin,
    owner: &Player,
) -> Outcome<()> {
    if !has_room(conn, owner.id).await? {
        return Err(Refused::NoRoom(persona(owner), collection::MOST as usize).into());
    }
    store::closing::catch_up(conn, bin.holder).await?;
    let creature = creatures::of_player(conn, bin.holder).await?.pop().ok_or(EMPTY)?;
    let name = names::among(&creatures::of_player(conn, owner.id).await?, &creature, by.language);
    moving::give(conn, creature.id, owner.id, name.as_deref()).await?;
    backlog::begin(conn, owner.server, Task::RenameCreature(creature.id, None)).await?;
    Ok(bins::destroy(conn, bin.holder).await?)
}

/// It gets back those of its members that are still its owner's, and in no other team.
async fn restore_team(
    conn: &mut Change<'_>,
    bin: &Bin,
    members: &[CreatureId],
    owner: &Player,
) -> Outcome<()> {
    let others =
        Vec::from_iter(teams::of_player(conn, owner.id).await?.into_iter().map(|it| it.name));
    if others.len() >= own_teams::MOST {
        return Err(Refused::NoRoom(persona(owner), own_teams::MOST).into());
    }
    let team = teams::of_player(conn, bin.holder).await?.pop().ok_or(EMPTY)?;
    let name = names::first_unused(&team.name, &others);
    bins::move_team(conn, &team, owner.id, &name).await?;
    let (owned, enlisted) =
        (creatures::of_player(conn, owner.id).await?, teams::memberships(conn, owner.id).await?);
    let is_free =
        |id: &CreatureId| owned.iter().any(|it| it.id == *id) && !enlisted.contains_key(id);
    teams::set_members(conn, team.id, &Vec::from_iter(members.iter().copied().filter(is_free)))
        .await?;
    backlog::begin(conn, owner.server, Task::RenameTeam(team.id, None)).await?;
    Ok(bins::destroy(conn, bin.holder).await?)
}

async fn shown(conn: &mut Conn, bin: &Bin) -> store::Result<Binned> {
    let what = match bin.contents {
        Contents::Player => What::Player { creatures: creatures::count(conn, bin.holder).await? },
        Contents::Creature(_) => What::Creature(names::true_look(
            creatures::of_player(conn, bin.holder).await?.first().ok_or(EMPTY)?,
        )),
        Contents::Team(..) => {
            What::Team(teams::of_player(conn, bin.holder).await?.pop().ok_or(EMPTY)?.name)
        }
    };
    Ok(Binned {
        holder: bin.holder,
        owner: ShownName::new(&bin.alias, false),
        what,
        expires_at: bin.expires_at(),
    })
}

/// With the last thing that is kept of somebody, they are erased. Returns whether there was a bin.
pub(super) async fn empty_expired(change: &mut Change<'_>) -> store::Result<bool> {
    let now = change.now;
    let Some(bin) = bins::expired(change, now).await? else { return Ok(false) };
    backlog::destroy(change, bin.server, bin.holder).await?;
    if !in_server(change, bin.server).keeps_anything_of(bin.user).await? {
        erase(change, bin.server, bin.user).await?;
    }
    Ok(true)
}
