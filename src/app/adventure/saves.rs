//! Save slots and save files, loading them, and undoing a load.

use serde::{Deserialize, Serialize};

use super::stored::Adventure;
use crate::api::adventure::Origin;
use crate::api::{Answer, BattleId, Card, File, Frame, Upload};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, json_file, player};
use crate::rules::adventure::Spoils;
use crate::rules::adventure::levels::level_at;
use crate::rules::adventure::limits::{MOST_EXP, MOST_ROUNDS, SLOTS};
use crate::session::adventure::{Phase, Session};
use crate::store::battles::{self, Kind};
use crate::store::players::PlayerId;
use crate::store::saves::{self, Save, UNDO};
use crate::store::{self, Conn, players};
use crate::view::adventure::saves::{self as view, Point, Refused, Slot};

/// What the terminal writes. The level follows from the EXP.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct SaveFile {
    wildclash_save: u32,
    exp: u64,
    round: u32,
}

impl SaveFile {
    const VERSION: u32 = 1;
    const MOST_BYTES: u64 = 64 << 10;

    fn parse(bytes: &[u8]) -> Result<Self, Refused> {
        let file: Self = json_file::parse(bytes).map_err(Refused::NotASave)?;
        match file {
            Self { wildclash_save: version, .. } if version > Self::VERSION => {
                Err(Refused::NewerFile(version))
            }
            Self { exp, .. } if exp > MOST_EXP => {
                Err(Refused::ImpossibleFile { field: "exp", most: MOST_EXP })
            }
            Self { round, .. } if round > MOST_ROUNDS => {
                Err(Refused::ImpossibleFile { field: "round", most: MOST_ROUNDS.into() })
            }
            file => Ok(file),
        }
    }
}

pub async fn save(visit: &Visit<'_>, slot: Option<i64>, file: Option<String>) -> Outcome<Card> {
    let slot = slot.map(slot_number).transpose()?;
    let mut change = visit.change().await?;
    let (adventure, _) =
        Adventure::current(&mut change, visit).await?.ok_or(Refused::NothingWon)?;
    let point = point_reached(&mut change, visit, &adventure).await?;
    let Some(name) = file else { return keep(change, visit, point, slot).await };
    let file = SaveFile { wildclash_save: SaveFile::VERSION, exp: point.exp, round: point.round };
    let bytes = format!("{:#}\n", serde_json::json!(file)).into_bytes();
    Ok(view::saved_to_file(visit.language, File { name, bytes }))
}

/// **Save**.
pub async fn save_pressed(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome<Card> {
    let mut change = visit.change().await?;
    let (adventure, _) = Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    let point = point_reached(&mut change, visit, &adventure).await?;
    keep(change, visit, point, None).await
}

/// Where the caller stands, if that is after a won round.
async fn point_reached(
    change: &mut Change<'_>,
    visit: &Visit<'_>,
    adventure: &Adventure,
) -> Outcome<Save> {
    let (session, saved_at) = (&adventure.session, change.now);
    if !matches!(session.phase(), Phase::Won | Phase::Camp) || session.cleared() == 0 {
        return Err(Refused::NothingWon.into());
    }
    let exp = player::current(change, &visit.player).await?.exp;
    Ok(Save { slot: UNDO, exp, round: session.cleared(), ranked: false, saved_at })
}

/// Without a slot named, nothing is replaced unasked, and saving twice fills one slot.
async fn keep(
    mut change: Change<'_>,
    visit: &Visit<'_>,
    point: Save,
    slot: Option<u8>,
) -> Outcome<Card> {
    let taken = slots(&mut change, visit).await?;
    let same =
        taken.iter().find(|it| (it.exp, it.round) == (point.exp, point.round)).map(|it| it.number);
    let free = (1..=SLOTS).find(|&number| taken.iter().all(|it| it.number != number));
    let Some(slot) = slot.or(same).or(free) else {
        return Ok(view::which_slot(visit.language, &taken));
    };

    saves::put(&mut change, visit.player.id, &Save { slot, ..point }).await?;
    let slots = slots(&mut change, visit).await?;
    change.commit().await?;
    Ok(view::saved(visit.language, slot, &slots))
}

pub async fn load(visit: &Visit<'_>, slot: Option<i64>, file: Option<Upload>) -> Outcome {
    let origin = match (file, slot) {
        (Some(upload), _) => {
            let file = SaveFile::parse(&json_file::bytes(upload, SaveFile::MOST_BYTES)?)?;
            Origin::File(file.exp, file.round)
        }
        (None, Some(slot)) => Origin::Slot(slot_number(slot)?),
        (None, None) => {
            let slots = slots(&mut *visit.read().await?, visit).await?;
            Origin::Slot(
                slots.iter().max_by_key(|slot| slot.saved_at).ok_or(Refused::NoSaves)?.number,
            )
        }
    };
    Ok(go_back(visit.change().await?, visit, origin, None).await?.into_answer())
}

/// A load from a private card. `agreed_at` is the hero's EXP when they were asked, if they were.
pub async fn load_pressed(visit: &Visit<'_>, origin: Origin, agreed_at: Option<u64>) -> Outcome {
    Ok(match go_back(visit.change().await?, visit, origin, agreed_at).await? {
        Loading::Asks(question) => Answer::Replace(question),
        Loading::Done { exp, board } => {
            Answer::ReplaceAndPost(Box::new(view::loaded(visit.language, exp)), board)
        }
    })
}

/// **Undo**, on the board that a load put up.
pub async fn undo_pressed(visit: &Visit<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = visit.change().await?;
    Adventure::at_prompt(&mut change, visit, id, prompt).await?;
    Ok(go_back(change, visit, Origin::Undo, None).await?.into_answer())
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
    visit: &Visit<'_>,
    origin: Origin,
    agreed_at: Option<u64>,
) -> Outcome<Loading> {
    let player = player::current(&mut change, &visit.player).await?;
    let point = point_at(&mut change, visit, origin).await?;
    let run = resting_run(&mut change, visit).await?;
    let session = run.as_ref().map(|run| &run.session);
    let way_back = match origin {
        Origin::Undo => None,
        _ => Some(way_back(&mut change, &player, session).await?),
    };
    if agreed_at.is_some_and(|exp| exp != player.exp) {
        return Err(Refused::Outdated.into());
    }
    let (language, to) = (visit.language, place(point));
    let question = match way_back {
        Some(back) => (level_at(to.exp) < level_at(player.exp))
            .then(|| view::ask_to_load(language, origin, player.exp, to, place(back))),
        // Nothing undoes an undo, so it asks before any loss at all.
        None => (to.exp < player.exp || session.is_some_and(|run| run.phase() == Phase::Won))
            .then(|| view::ask_to_undo(language, player.exp, to)),
    };
    if let (Some(question), None) = (question, agreed_at) {
        return Ok(Loading::Asks(question));
    }

    match way_back {
        Some(back) => saves::put(&mut change, player.id, &back).await?,
        None => saves::delete(&mut change, player.id, UNDO).await?,
    }
    if let Some(mut run) = run {
        run.supersede(&mut change).await?;
    }
    players::set_exp(&mut change, player.id, point.exp).await?;
    let spoils = if point.ranked { Spoils::All } else { Spoils::ExpOnly };
    let (session, seat) = Session::solo(point.round, spoils, visit.app.dice(), change.now);
    let mut run = Adventure::create(&mut change, visit, session, &[(seat, player.id)]).await?;
    let board = run.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(Loading::Done { exp: point.exp, board })
}

async fn point_at(change: &mut Change<'_>, visit: &Visit<'_>, origin: Origin) -> Outcome<Save> {
    let stored = saves::all(change, visit.player.id).await?;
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
            None => return Err(Refused::EmptySlot(slot, slots(change, visit).await?).into()),
        },
    })
}

/// The caller's solo run, if they have one. A load is refused unless it is between rounds.
async fn resting_run(conn: &mut Conn, visit: &Visit<'_>) -> Outcome<Option<Adventure>> {
    if battles::is_busy(conn, visit.player.id, Kind::Party).await? {
        return Err(Refused::InParty.into());
    }
    match Adventure::of(conn, visit.player.id, Kind::Solo).await? {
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

/// Where **Undo** leads, if there is a load to undo.
pub async fn undo_point(conn: &mut Conn, player: PlayerId) -> store::Result<Option<Point>> {
    Ok(kept_for_undo(conn, player).await?.map(place))
}

async fn kept_for_undo(conn: &mut Conn, player: PlayerId) -> store::Result<Option<Save>> {
    Ok(saves::all(conn, player).await?.into_iter().find(|save| save.slot == UNDO))
}

fn place(save: Save) -> Point {
    Point { exp: save.exp, next_round: save.round + 1 }
}

async fn slots(conn: &mut Conn, visit: &Visit<'_>) -> store::Result<Vec<Slot>> {
    let saves =
        saves::all(conn, visit.player.id).await?.into_iter().filter(|save| save.slot != UNDO);
    Ok(saves
        .map(|Save { slot, exp, round, saved_at, .. }| Slot { number: slot, exp, round, saved_at })
        .collect())
}

fn slot_number(typed: i64) -> Result<u8, Refused> {
    u8::try_from(typed)
        .ok()
        .filter(|slot| (1..=SLOTS).contains(slot))
        .ok_or(Refused::NoSuchSlot(typed))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::view::file::{Damage, Flaw};

    #[test]
    fn a_file_saved_again_by_an_editor_reads_alike() {
        let file = b"\xEF\xBB\xBF{\r\n\t\"round\": 4,\r\n\t\"exp\": 420,\r\n\t\"wildclash_save\": 1\r\n}\r\n";

        assert_eq!(SaveFile::parse(file), Ok(SaveFile { wildclash_save: 1, exp: 420, round: 4 }));
    }

    #[test]
    fn a_damaged_file_is_refused_with_the_place() {
        let refused = SaveFile::parse(br#"{"wildclash_save": 1, "exp": -5, "round": 4}"#);

        let damage = Damage::Json { flaw: Flaw::WrongValue, place: "exp".into(), line: 1 };
        assert_eq!(refused, Err(Refused::NotASave(damage)));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn whatever_loads_is_within_the_limits(version in 0..3_u32, exp: u64, shift in 0..64, round in 0..20_000_u32) {
            let file = SaveFile { wildclash_save: version, exp: exp >> shift, round };
            let sound = version <= 1 && file.exp <= MOST_EXP && round <= MOST_ROUNDS;

            let parsed = SaveFile::parse(&serde_json::to_vec(&file).unwrap());

            prop_assert_eq!(parsed.ok(), sound.then_some(file));
        }

        #[test]
        fn a_file_cut_short_never_loads(length in 0..40_usize) {
            let file = br#"{"wildclash_save":1,"exp":420,"round":44}"#;

            prop_assert!(SaveFile::parse(&file[..length]).is_err());
        }
    }
}
