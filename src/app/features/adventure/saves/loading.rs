//! Loading a save, and undoing a load.

use super::file::SaveFile;
use super::slots::{slot_number, slots};
use crate::api::adventure::{Carried, LoadFrom};
use crate::api::{Answer, BattleId, Card, Frame, PlayerId, Upload};
use crate::app::battles::adventure::Adventure;
use crate::app::features::adventure::access;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, json_file, profiles};
use crate::rules::adventure::levels::level_at;
use crate::rules::adventure::{self, Run, Spoils, Tier};
use crate::session::Kind;
use crate::session::adventure::{Phase, Session};
use crate::store::saves::{self, Save, UNDO};
use crate::store::{self, Conn, players, runs, seats};
use crate::view::adventure::saves::{self as view, Point, Refused};

pub async fn load(request: &PlayerRequest<'_>, slot: Option<i64>, file: Option<Upload>) -> Outcome {
    let from = match (file, slot) {
        (Some(upload), _) => {
            SaveFile::parse(&json_file::bytes(upload, SaveFile::MOST_BYTES)?)?.into_load()
        }
        (None, Some(slot)) => LoadFrom::Slot(slot_number(slot)?),
        (None, None) => {
            let slots = slots(&mut *request.read().await?, request).await?;
            LoadFrom::Slot(
                slots.iter().max_by_key(|slot| slot.saved_at).ok_or(Refused::NoSaves)?.number,
            )
        }
    };
    Ok(go_back(request.change().await?, request, from, None).await?.into_answer())
}

/// A load from a private card. `agreed_at` is the hero's EXP when they were asked, if they were.
pub async fn load_pressed(
    request: &PlayerRequest<'_>,
    from: LoadFrom,
    agreed_at: Option<u64>,
) -> Outcome {
    Ok(match go_back(request.change().await?, request, from, agreed_at).await? {
        Loading::Asks(question) => Answer::Replace(question),
        Loading::Done { exp, board } => {
            Answer::ReplaceAndPost(Box::new(view::loaded(request.language, exp)), board)
        }
    })
}

/// **Undo**, on the board that a load put up.
pub async fn undo_pressed(request: &PlayerRequest<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = request.change().await?;
    access::at_prompt(&mut change, request, id, prompt).await?;
    Ok(go_back(change, request, LoadFrom::Undo, None).await?.into_answer())
}

enum Loading {
    Asks(Card),
    Done { exp: u64, board: Frame },
}

impl Loading {
    fn into_answer(self) -> Answer {
        match self {
            Self::Asks(question) => Answer::Card(question),
            Self::Done { board, .. } => Answer::Post(board),
        }
    }
}

async fn go_back(
    mut change: Change<'_>,
    request: &PlayerRequest<'_>,
    from: LoadFrom,
    agreed_at: Option<u64>,
) -> Outcome<Loading> {
    let player = profiles::current(&mut change, &request.player).await?;
    let point = point_at(&mut change, request, &from).await?;
    let run = resting_run(&mut change, request).await?;
    let session = run.as_ref().map(|run| &run.session);
    let way_back = match from {
        LoadFrom::Undo => None,
        _ => Some(way_back(&mut change, &player, session).await?),
    };
    if agreed_at.is_some_and(|exp| exp != player.exp) {
        return Err(Refused::Outdated.into());
    }
    let (language, to) = (request.language, place(&point));
    let costs = to.exp < player.exp || session.is_some_and(|run| run.phase() == Phase::Won);
    let question = match way_back.as_ref().map(WayBack::point) {
        Some(back) if level_at(to.exp) < level_at(player.exp) => {
            Some(view::ask_to_load(language, from, player.exp, to, place(back)))
        }
        Some(back) => {
            let run = session.filter(|run| run.phase() != Phase::Lost);
            let here = Point { exp: player.exp, next_round: run.map_or(0, Session::cleared) + 1 };
            let is_for_good = back.exp != player.exp && here != to;
            (costs && is_for_good).then(|| view::ask_to_give_up(language, from, here, place(back)))
        }
        // Nothing undoes an undo, so it asks before any loss at all.
        None => costs.then(|| view::ask_to_undo(language, player.exp, to)),
    };
    if let (Some(question), None) = (question, agreed_at) {
        return Ok(Loading::Asks(question));
    }

    let mut interrupted = None;
    match way_back {
        Some(WayBack::Earlier(_)) => {}
        Some(WayBack::Here(back)) => {
            saves::put(&mut change, player.id, &back).await?;
            if let Some(run) = session.filter(|it| it.phase() != Phase::Lost).and_then(Session::run)
            {
                saves::keep_interrupted(&mut change, player.id, run).await?;
            }
        }
        None => {
            interrupted = saves::interrupted(&mut change, player.id).await?;
            saves::delete(&mut change, player.id, UNDO).await?;
        }
    }
    if let Some(mut run) = run {
        run.make_way(&mut change).await?;
    }
    players::set_exp(&mut change, player.id, point.exp).await?;
    let board = set_down(&mut change, request, &point, interrupted).await?;
    change.commit().await?;
    Ok(Loading::Done { exp: point.exp, board })
}

/// Starts a solo run at `point`. It is the `interrupted` one, if an undo has that to give back.
async fn set_down(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    point: &Save,
    interrupted: Option<Run>,
) -> store::Result<Frame> {
    let (player, mut dice) = (request.player.id, request.runtime.dice());
    let tier = Tier::at_most(runs::get(change, player).await?.last_tier);
    let (session, seat) = Session::solo(tier, dice.fork(), change.now);
    let mut adventure = access::start_here(change, request, session, &[(seat, player)]).await?;
    let spoils = if point.ranked { Spoils::All } else { Spoils::ExpOnly };
    // An undo to where there was no run leaves the hero to set out as usual.
    let hero = adventure.heroes.first().filter(|_| !point.ranked || point.round > 0);
    let resumed = || hero.map(|hero| Run::resume(point.run(), spoils, hero, dice.seed()));
    if let Some(run) = interrupted.or_else(resumed) {
        adventure.session.take_up(run);
        adventure.reload_players(change).await?;
        adventure.describe_members(change).await?;
    }
    adventure.save(change, &[]).await
}

async fn point_at(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    from: &LoadFrom,
) -> Outcome<Save> {
    let stored = saves::all(change, request.player.id).await?;
    let in_slot = |slot| stored.iter().find(|save| save.slot == slot).cloned();
    Ok(match *from {
        LoadFrom::File(exp, rounds, ref carried) => {
            let Carried { tier, boons, owed } = carried.as_deref().cloned().unwrap_or_default();
            Save::of(exp, &adventure::Save { rounds, tier, boons, owed }, change.now)
        }
        LoadFrom::Undo => in_slot(UNDO).ok_or(Refused::NothingToUndo)?,
        LoadFrom::Slot(slot) => match in_slot(slot) {
            Some(save) => save,
            None if stored.iter().all(|save| save.slot == UNDO) => {
                return Err(Refused::NoSaves.into());
            }
            None => return Err(Refused::EmptySlot(slot, slots(change, request).await?).into()),
        },
    })
}

/// The caller's solo run, if they have one. A load is refused unless it is between rounds.
async fn resting_run(conn: &mut Conn, request: &PlayerRequest<'_>) -> Outcome<Option<Adventure>> {
    if seats::is_busy(conn, request.player.id, Kind::Party).await? {
        return Err(Refused::InParty.into());
    }
    match Adventure::of(conn, request.player.id, Kind::Solo).await? {
        Some(run) if run.session.phase() == Phase::Fighting => Err(Refused::MidRound.into()),
        run => Ok(run),
    }
}

/// Where an undo would lead after a load.
enum WayBack {
    Here(Save),
    /// The point that an earlier load left.
    Earlier(Save),
}

impl WayBack {
    fn point(&self) -> &Save {
        let (Self::Here(point) | Self::Earlier(point)) = self;
        point
    }
}

/// One load after another must not cost the point that the first left, so only a further one
/// replaces it.
async fn way_back(
    change: &mut Change<'_>,
    player: &players::Player,
    run: Option<&Session>,
) -> store::Result<WayBack> {
    let run = run.filter(|run| run.phase() != Phase::Lost);
    let kept = run.and_then(|run| Some(run.save(run.members().first()?.seat))).unwrap_or_default();
    let ranked = run.is_none_or(|run| run.spoils() == Spoils::All);
    let here = Save { ranked, ..Save::of(player.exp, &kept, change.now) };
    Ok(match kept_for_undo(change, player.id).await? {
        Some(it) if (it.exp, it.ranked) > (here.exp, here.ranked) => WayBack::Earlier(it),
        _ => WayBack::Here(here),
    })
}

async fn kept_for_undo(conn: &mut Conn, player: PlayerId) -> store::Result<Option<Save>> {
    Ok(saves::all(conn, player).await?.into_iter().find(|save| save.slot == UNDO))
}

fn place(save: &Save) -> Point {
    Point { exp: save.exp, next_round: save.round + 1 }
}
