//! Loading a save, and undoing a load.

use super::file::SaveFile;
use super::slots::{slot_number, slots};
use crate::api::adventure::Origin;
use crate::api::{Answer, BattleId, Card, Frame, PlayerId, Upload};
use crate::app::battles::adventure::Adventure;
use crate::app::features::adventure::access;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, json_file, profiles};
use crate::rules::adventure::Spoils;
use crate::rules::adventure::levels::level_at;
use crate::session::Kind;
use crate::session::adventure::{Phase, Session};
use crate::store::saves::{self, Save, UNDO};
use crate::store::{self, Conn, players, seats};
use crate::view::adventure::saves::{self as view, Point, Refused};

pub async fn load(request: &PlayerRequest<'_>, slot: Option<i64>, file: Option<Upload>) -> Outcome {
    let origin = match (file, slot) {
        (Some(upload), _) => {
            let file = SaveFile::parse(&json_file::bytes(upload, SaveFile::MOST_BYTES)?)?;
            Origin::File(file.exp, file.round)
        }
        (None, Some(slot)) => Origin::Slot(slot_number(slot)?),
        (None, None) => {
            let slots = slots(&mut *request.read().await?, request).await?;
            Origin::Slot(
                slots.iter().max_by_key(|slot| slot.saved_at).ok_or(Refused::NoSaves)?.number,
            )
        }
    };
    Ok(go_back(request.change().await?, request, origin, None).await?.into_answer())
}

/// A load from a private card. `agreed_at` is the hero's EXP when they were asked, if they were.
pub async fn load_pressed(
    request: &PlayerRequest<'_>,
    origin: Origin,
    agreed_at: Option<u64>,
) -> Outcome {
    Ok(match go_back(request.change().await?, request, origin, agreed_at).await? {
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
    Ok(go_back(change, request, Origin::Undo, None).await?.into_answer())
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
    origin: Origin,
    agreed_at: Option<u64>,
) -> Outcome<Loading> {
    let player = profiles::current(&mut change, &request.player).await?;
    let point = point_at(&mut change, request, origin).await?;
    let run = resting_run(&mut change, request).await?;
    let session = run.as_ref().map(|run| &run.session);
    let way_back = match origin {
        Origin::Undo => None,
        _ => Some(way_back(&mut change, &player, session).await?),
    };
    if agreed_at.is_some_and(|exp| exp != player.exp) {
        return Err(Refused::Outdated.into());
    }
    let (language, to) = (request.language, place(point));
    let costs = to.exp < player.exp || session.is_some_and(|run| run.phase() == Phase::Won);
    let question = match way_back {
        Some(back) if level_at(to.exp) < level_at(player.exp) => {
            Some(view::ask_to_load(language, origin, player.exp, to, place(back)))
        }
        Some(back) => {
            let run = session.filter(|run| run.phase() != Phase::Lost);
            let here = Point { exp: player.exp, next_round: run.map_or(0, Session::cleared) + 1 };
            let is_for_good = back.exp != player.exp && here != to;
            (costs && is_for_good)
                .then(|| view::ask_to_give_up(language, origin, here, place(back)))
        }
        // Nothing undoes an undo, so it asks before any loss at all.
        None => costs.then(|| view::ask_to_undo(language, player.exp, to)),
    };
    if let (Some(question), None) = (question, agreed_at) {
        return Ok(Loading::Asks(question));
    }

    match way_back {
        Some(back) => saves::put(&mut change, player.id, &back).await?,
        None => saves::delete(&mut change, player.id, UNDO).await?,
    }
    if let Some(mut run) = run {
        run.make_way(&mut change).await?;
    }
    players::set_exp(&mut change, player.id, point.exp).await?;
    let spoils = if point.ranked { Spoils::All } else { Spoils::ExpOnly };
    let (session, seat) = Session::solo(point.round, spoils, request.runtime.dice(), change.now);
    let mut run = access::start_here(&mut change, request, session, &[(seat, player.id)]).await?;
    let board = run.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(Loading::Done { exp: point.exp, board })
}

async fn point_at(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    origin: Origin,
) -> Outcome<Save> {
    let stored = saves::all(change, request.player.id).await?;
    let in_slot = |slot| stored.iter().find(|save| save.slot == slot).copied();
    Ok(match origin {
        Origin::File(exp, round) => {
            Save { slot: UNDO, exp, round, ranked: false, saved_at: change.now }
        }
        Origin::Undo => in_slot(UNDO).ok_or(Refused::NothingToUndo)?,
        Origin::Slot(slot) => match in_slot(slot) {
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

/// Where an undo would lead after a load from here. One load after another must not cost the point
/// that the first left, so only a further one replaces it.
async fn way_back(
    change: &mut Change<'_>,
    player: &players::Player,
    run: Option<&Session>,
) -> store::Result<Save> {
    let run = run.filter(|run| run.phase() != Phase::Lost);
    let point = Save {
        slot: UNDO,
        exp: player.exp,
        round: run.map_or(0, Session::cleared),
        ranked: run.is_none_or(|run| run.spoils() == Spoils::All),
        saved_at: change.now,
    };
    let earlier = kept_for_undo(change, player.id).await?;
    Ok(earlier.filter(|it| (it.exp, it.ranked) > (point.exp, point.ranked)).unwrap_or(point))
}

async fn kept_for_undo(conn: &mut Conn, player: PlayerId) -> store::Result<Option<Save>> {
    Ok(saves::all(conn, player).await?.into_iter().find(|save| save.slot == UNDO))
}

fn place(save: Save) -> Point {
    Point { exp: save.exp, next_round: save.round + 1 }
}
