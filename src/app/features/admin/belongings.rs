//! Editing and deleting anybody's creatures and teams. Nothing here shows a line-up.
//!
//! Unlike an owner's, a moderator's change to a name or a picture reaches a battle under way, and the past.
//! A moderator names one by its code, or by its whole name if only one in the server has that.
//! What is one's code and another's name means neither.

use super::bins;
use super::moderator::{Moderator, given};
use crate::api::admin::Action;
use crate::api::creature::Changes;
use crate::api::{Card, CreatureId, PlayerId, Suggestion, TeamId};
use crate::app::shared::backlog;
use crate::app::shared::creatures::editing::Edit;
use crate::app::shared::creatures::names::{self, look};
use crate::app::shared::creatures::public_brief;
use crate::app::shared::{Outcome, own_teams, persona};
use crate::rules::look::Name;
use crate::store::backlog::Task;
use crate::store::folds::{Among, marked_names};
use crate::store::moderation::find;
use crate::store::{self, Conn, Creature, Player, Team, creatures, trainers};
use crate::text::{self, Names, fold};
use crate::view::admin::Refused;
use crate::view::admin::belongings::{self as view, Owned};

pub(super) async fn edit_creature(
    by: &Moderator<'_>,
    typed: &str,
    changes: Changes,
) -> Outcome<Card> {
    let options = options_of(&changes);
    if options.is_empty() {
        return Err(Refused::NothingToChange.into());
    }
    let is_restyled = changes.name.is_some() || changes.traits.emoji.is_some();
    let edit = Edit::prepare(by, changes).await?;
    // A search by name reads the whole server, which no change may wait for.
    let id = find_creature(by, &mut *by.read().await?, typed).await?.id;
    let mut change = by.change().await?;
    let creature = by.here(&mut change).creature(id).await?.ok_or(Refused::Gone)?;
    let creature = edit.apply(&mut change, creature).await?;
    let owner = owner(by, &mut change, creature.player).await?;
    let portrait = creatures::portrait(&mut change, creature.id).await?;
    trainers::restyle(&mut change, creature.id, &look(&creature, &owner), portrait.as_ref())
        .await?;
    if is_restyled {
        backlog::begin(&mut change, by.server, Task::RenameCreature(id, None)).await?;
    }
    let detail = format!("{} ({options})", creature.id.code());
    by.record(&mut change, Action::CreatureEdit, Some(owner.user), &detail).await?;
    change.commit().await?;
    let stats = public_brief(&creature, &owner).stats(by.language);
    Ok(view::saved(by.language, &shown_creature(&creature, &owner)).line(stats))
}

pub(super) async fn ask_about_creature(by: &Moderator<'_>, typed: &str) -> Outcome<Card> {
    let mut conn = by.read().await?;
    let creature = find_creature(by, &mut conn, typed).await?;
    let shown = shown_creature(&creature, &owner(by, &mut conn, creature.player).await?);
    Ok(view::ask_to_delete_creature(by.language, creature.id, &shown))
}

pub(super) async fn delete_creature(by: &Moderator<'_>, id: CreatureId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let creature = by.here(&mut change).creature(id).await?.ok_or(Refused::Gone)?;
    let owner = owner(by, &mut change, creature.player).await?;
    bins::bin_creature(&mut change, &creature, &owner).await?;
    by.record(&mut change, Action::CreatureDelete, Some(owner.user), &creature.id.code()).await?;
    change.commit().await?;
    Ok(view::deleted(by.language, &shown_creature(&creature, &owner)))
}

pub(super) async fn rename_team(by: &Moderator<'_>, typed: &str, name: &str) -> Outcome<Card> {
    let id = find_team(by, &mut *by.read().await?, typed).await?.id;
    let mut change = by.change().await?;
    let old = by.here(&mut change).team(id).await?.ok_or(Refused::Gone)?;
    own_teams::rename(&mut change, &old, name).await?;
    let team = by.here(&mut change).team(old.id).await?.ok_or(Refused::Gone)?;
    let shown = shown_team(&team, &owner(by, &mut change, team.player).await?);
    backlog::begin(&mut change, by.server, Task::RenameTeam(id, None)).await?;
    by.record(&mut change, Action::TeamRename, Some(shown.owner.user), &shown.code).await?;
    change.commit().await?;
    Ok(view::saved(by.language, &shown))
}

pub(super) async fn ask_about_team(by: &Moderator<'_>, typed: &str) -> Outcome<Card> {
    let mut conn = by.read().await?;
    let team = find_team(by, &mut conn, typed).await?;
    let shown = shown_team(&team, &owner(by, &mut conn, team.player).await?);
    Ok(view::ask_to_delete_team(by.language, team.id, &shown))
}

pub(super) async fn delete_team(by: &Moderator<'_>, id: TeamId) -> Outcome<Card> {
    let mut change = by.change().await?;
    let team = by.here(&mut change).team(id).await?.ok_or(Refused::Gone)?;
    let owner = owner(by, &mut change, team.player).await?;
    let shown = shown_team(&team, &owner);
    bins::bin_team(&mut change, &team, &owner).await?;
    by.record(&mut change, Action::TeamDelete, Some(shown.owner.user), &shown.code).await?;
    change.commit().await?;
    Ok(view::deleted(by.language, &shown))
}

pub(super) async fn suggest_creatures(by: &Moderator<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let conn = &mut *by.read().await?;
    let coded = creature(by, conn, CreatureId::of_code(typed)).await?;
    let found = coded_first(coded, creatures_like(by, conn, typed).await?);
    let shown = show_all(by, conn, &found, |it| it.player, shown_creature).await?;
    Ok(suggestions(by, &shown, &marked_names(conn, Among::Creatures(by.server)).await?))
}

pub(super) async fn suggest_teams(by: &Moderator<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let conn = &mut *by.read().await?;
    let coded = team(by, conn, text::number(typed)).await?;
    let found = coded_first(coded, find::teams(conn, by.server, typed).await?);
    let shown = show_all(by, conn, &found, |it| it.player, shown_team).await?;
    Ok(suggestions(by, &shown, &marked_names(conn, Among::Teams(by.server)).await?))
}

fn suggestions(by: &Moderator<'_>, shown: &[Owned], taken: &Names) -> Vec<Suggestion> {
    let offer = |owned: &Owned| owned.suggestion(by.language).apart_from(taken);
    shown.iter().take(Suggestion::MOST).map(offer).collect()
}

async fn find_creature(by: &Moderator<'_>, conn: &mut Conn, typed: &str) -> Outcome<Creature> {
    let code = CreatureId::of_code(typed).filter(|_| text::is_marked(typed));
    let (coded, alike) = (creature(by, conn, code).await?, creatures_like(by, conn, typed).await?);
    let refusal = if coded.is_some() { Refused::CodeOrName } else { Refused::WhichCreature };
    let choices = match only(coded, alike, |it| names::answers_to(it, typed)) {
        Ok(creature) => return Ok(creature),
        Err(choices) => show_all(by, conn, &choices, |it| it.player, shown_creature).await?,
    };
    let taken = marked_names(conn, Among::Creatures(by.server)).await?;
    Err(refusal(typed.to_owned(), set_apart(choices, &taken)).into())
}

async fn find_team(by: &Moderator<'_>, conn: &mut Conn, typed: &str) -> Outcome<Team> {
    let code = text::number(typed).filter(|_| text::is_marked(typed));
    let (coded, alike) = (team(by, conn, code).await?, find::teams(conn, by.server, typed).await?);
    let refusal = if coded.is_some() { Refused::CodeOrName } else { Refused::WhichTeam };
    let choices = match only(coded, alike, |it| fold(&it.name) == fold(typed)) {
        Ok(team) => return Ok(team),
        Err(choices) => show_all(by, conn, &choices, |it| it.player, shown_team).await?,
    };
    let taken = marked_names(conn, Among::Teams(by.server)).await?;
    Err(refusal(typed.to_owned(), set_apart(choices, &taken)).into())
}

/// The one thing that has the code or the whole name, or else those to choose from.
fn only<T: Clone + PartialEq>(
    coded: Option<T>,
    alike: Vec<T>,
    is_named: impl Fn(&T) -> bool,
) -> Result<T, Vec<T>> {
    let has_code = coded.is_some();
    let meant = coded_first(coded, alike.iter().filter(|it| is_named(it)).cloned().collect());
    match <[T; 1]>::try_from(meant) {
        Ok([one]) => Ok(one),
        Err(meant) => Err(if has_code { meant } else { alike }),
    }
}

fn coded_first<T: PartialEq>(coded: Option<T>, mut others: Vec<T>) -> Vec<T> {
    others.retain(|other| Some(other) != coded.as_ref());
    coded.into_iter().chain(others).collect()
}

/// The same, with codes that none of the `taken` names can be mistaken for.
fn set_apart(shown: Vec<Owned>, taken: &Names) -> Vec<Owned> {
    shown.into_iter().map(|it| Owned { code: taken.set_apart(&it.code), ..it }).collect()
}

/// The server's creatures whose name holds `typed`, be it their own or their species'.
async fn creatures_like(
    by: &Moderator<'_>,
    conn: &mut Conn,
    typed: &str,
) -> store::Result<Vec<Creature>> {
    let holding = names::species_holding(by.content().species(), typed);
    find::creatures(conn, by.server, typed, &holding, &names::species_named(by.content(), typed))
        .await
}

async fn creature(
    by: &Moderator<'_>,
    conn: &mut Conn,
    id: Option<CreatureId>,
) -> Outcome<Option<Creature>> {
    let Some(id) = id else { return Ok(None) };
    Ok(by.here(conn).creature(id).await?)
}

async fn team(by: &Moderator<'_>, conn: &mut Conn, id: Option<u64>) -> Outcome<Option<Team>> {
    let Some(id) = id else { return Ok(None) };
    Ok(by.here(conn).team(TeamId(id)).await?)
}

async fn owner(by: &Moderator<'_>, conn: &mut Conn, id: PlayerId) -> Outcome<Player> {
    Ok(by.here(conn).player(id).await?.ok_or(Refused::Gone)?)
}

async fn show_all<T: Sync>(
    by: &Moderator<'_>,
    conn: &mut Conn,
    all: &[T],
    owner_of: fn(&T) -> PlayerId,
    show: fn(&T, &Player) -> Owned,
) -> Outcome<Vec<Owned>> {
    let mut shown = Vec::new();
    for one in all {
        shown.push(show(one, &owner(by, conn, owner_of(one)).await?));
    }
    Ok(shown)
}

fn shown_creature(creature: &Creature, owner: &Player) -> Owned {
    Owned { code: creature.id.code(), name: look(creature, owner).name, owner: persona(owner) }
}

fn shown_team(team: &Team, owner: &Player) -> Owned {
    let name = Name::from(owner.shown(&team.name));
    Owned { code: format!("#{}", team.id.0), name, owner: persona(owner) }
}

fn options_of(Changes { name, traits, ready }: &Changes) -> String {
    given([
        ("name", name.is_some()),
        ("race", traits.race.is_some()),
        ("element", traits.element.is_some()),
        ("habitat", traits.habitat.is_some()),
        ("hp", traits.hp.is_some()),
        ("attack", traits.attack.is_some()),
        ("defence", traits.defence.is_some()),
        ("ability", traits.ability.is_some()),
        ("emoji", traits.emoji.is_some()),
        ("image", traits.image.is_some()),
        ("ready", ready.is_some()),
    ])
}
