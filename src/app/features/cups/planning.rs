//! Creating a cup: at once from a command, or through a plan that is confirmed by tapping.

use std::time::Duration;

use super::finding::{self, MOST_RUNNING};
use super::when::{self, Reading};
use crate::api::admin::Action;
use crate::api::cup::{Format, Plan, Start, Step};
use crate::api::{Answer, Card, Frame, PlanId, Timestamp};
use crate::app::battles::cup::Cup;
use crate::app::runtime::Change;
use crate::app::shared::creatures::editing::checked;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::session::cup::{LONGEST_WAIT, Session};
use crate::store::{Conn, cups};
use crate::text::fold;
use crate::view::cup::{Refused, plan as screens};

const USUAL_START: Start = Start::In(15);
const MOST_PRIZE: u32 = 10_000;

/// A time of day is shown back before anything is created, since it may have been misread.
pub async fn typed(
    request: &PlayerRequest<'_>,
    name: &str,
    format: Option<Format>,
    starts: Option<String>,
    prize: Option<i64>,
) -> Outcome {
    let mut change = request.change().await?;
    let prize = u32::try_from(prize.unwrap_or(0)).or(Err(Refused::Prize { most: MOST_PRIZE }))?;
    let mut plan = Plan {
        name: checked("name", name)?,
        format: format.unwrap_or_default(),
        start: USUAL_START,
        prize,
    };
    let mut is_certain = true;
    if let Some(typed) = starts {
        (plan.start, is_certain) =
            match when::read(&typed, change.now, None).map_err(Refused::When)? {
                Reading::Certain(at) => (Start::At(at), true),
                Reading::Clock(at) => (Start::At(at), false),
                Reading::Local => (Start::Local(typed), false),
            };
    }
    let answer = match is_certain {
        true => Answer::Post(create(&mut change, request, &plan).await?),
        false => Answer::Card(keep(&mut change, request, None, &plan).await?),
    };
    change.commit().await?;
    Ok(answer)
}

pub async fn plan_named(request: &PlayerRequest<'_>, name: &str) -> Outcome<Card> {
    let mut change = request.change().await?;
    let plan = Plan {
        name: checked("name", name)?,
        format: Format::default(),
        start: USUAL_START,
        prize: 0,
    };
    let card = keep(&mut change, request, None, &plan).await?;
    change.commit().await?;
    Ok(card)
}

pub async fn step(request: &PlayerRequest<'_>, id: PlanId, step: Step) -> Outcome {
    let mut change = request.change().await?;
    let mut plan =
        cups::take_plan(&mut change, request.player.id, id).await?.ok_or(Refused::PlanGone)?;
    match (step, &plan.start) {
        (Step::Format(format), _) => plan.format = format,
        (Step::In(minutes), _) => plan.start = Start::In(minutes),
        (Step::Prize(prize), _) => plan.prize = prize,
        (Step::Zone(offset), Start::Local(typed)) => {
            if let Reading::Certain(at) | Reading::Clock(at) =
                when::read(typed, change.now, Some(offset)).map_err(Refused::When)?
            {
                plan.start = Start::At(at);
            }
        }
        (Step::Zone(_), Start::In(_) | Start::At(_)) | (Step::Create, Start::Local(_)) => {}
        (Step::Create, Start::In(_) | Start::At(_)) => {
            let board = create(&mut change, request, &plan).await?;
            change.commit().await?;
            return Ok(Answer::ReplaceAndPost(screens::created(request.language).into(), board));
        }
    }
    let card = keep(&mut change, request, Some(id), &plan).await?;
    change.commit().await?;
    Ok(Answer::Replace(card))
}

async fn keep(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    id: Option<PlanId>,
    plan: &Plan,
) -> Outcome<Card> {
    let now = change.now;
    let is_moderator = check(change, request, plan, now).await?;
    let id = cups::keep_plan(change, request.player.id, id, plan).await?;
    Ok(match starts_at(plan, now) {
        Some(at) => screens::confirm(request.language, id, plan, at, is_moderator),
        None => screens::ask_zone(request.language, id, now),
    })
}

async fn create(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    plan: &Plan,
) -> Outcome<Frame> {
    let (now, &Plan { ref name, format, prize, .. }) = (change.now, plan);
    let is_official = check(change, request, plan, now).await?;
    let session = Session {
        format,
        prize,
        is_official,
        starts_at: starts_at(plan, now).ok_or(Refused::PlanGone)?,
        play: None,
    };
    let venue = request.shared_venue(change).await?;
    finding::log(change, request, Action::CupCreate, format!("🪙 {prize}")).await?;
    Ok(Cup::start(change, venue, &request.player, name, session).await?)
}

fn starts_at(plan: &Plan, now: Timestamp) -> Option<Timestamp> {
    match plan.start {
        Start::In(minutes) => Some(now + Duration::from_mins(minutes.into())),
        Start::At(at) => Some(at),
        Start::Local(_) => None,
    }
}

/// Refuses a cup that the caller may not create. Returns whether they are a moderator.
async fn check(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    plan: &Plan,
    now: Timestamp,
) -> Outcome<bool> {
    let (is_moderator, is_open) =
        (request.may_moderate(conn).await?, request.here(conn).settings().await?.open_cups);
    let running = finding::all_running(conn, request).await?;
    let hosts = || running.iter().filter_map(|it| it.roll.host.as_ref());
    let at = starts_at(plan, now);
    let faults = [
        (!is_moderator && !is_open).then_some(Refused::ModeratorsOnly),
        (!is_moderator && plan.prize > 0).then_some(Refused::PrizeNeedsModerator),
        (plan.prize > MOST_PRIZE).then_some(Refused::Prize { most: MOST_PRIZE }),
        at.filter(|&at| at <= now).map(Refused::Past),
        at.filter(|&at| at > now + LONGEST_WAIT).map(Refused::TooFar),
        hosts().any(|it| fold(&it.name) == fold(&plan.name)).then_some(Refused::NameTaken),
        (running.len() >= MOST_RUNNING as usize).then_some(Refused::TooMany { most: MOST_RUNNING }),
        (!is_moderator && hosts().any(|it| it.player.id == request.player.id))
            .then_some(Refused::OneEach),
    ];
    faults.into_iter().flatten().next().map_or(Ok(is_moderator), |why| Err(why.into()))
}
