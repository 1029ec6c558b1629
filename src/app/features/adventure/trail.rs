//! The daily trail: trying it, sharing a try, and playing back the best.

use super::access;
use crate::api::{Answer, BattleId, Card, PlaybackId};
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::runtime::playbacks::PlaybackKind;
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::rules::adventure::{Idea, Record, Trail};
use crate::session::Kind;
use crate::session::adventure::{Attempt, Session};
use crate::store::{self, trails};
use crate::view::Persona;
use crate::view::adventure::trail::{self as view, Refused};
use crate::view::adventure::{Prospects, Run};

/// Brings back the caller's try, or begins another.
pub async fn open(change: &mut Change<'_>, request: &PlayerRequest<'_>) -> Outcome<Adventure> {
    let (player, now) = (&request.player, change.now);
    if let Some(mut earlier) = Adventure::of(change, player.id, Kind::Trail).await? {
        if earlier.session.attempt().is_some_and(|it| it.is_open_at(now)) {
            access::follow_caller(&mut earlier, request);
            return Ok(earlier);
        }
        earlier.make_way(change).await?;
    }
    let (day, trail) = (now.day(), todays(change, request).await?);
    let scored = trails::begin_try(change, player, day).await?;
    let session = Session::on_trail(Attempt { trail, day, scored }, now);
    let mut adventure =
        access::start_here(change, request, session, &[(Trail::SEAT, player.id)]).await?;
    adventure.describe_members(change).await?;
    Ok(adventure)
}

/// The seed is drawn and stored, so that nobody can work it out from the date.
async fn todays(change: &mut Change<'_>, request: &PlayerRequest<'_>) -> store::Result<Trail> {
    let day = change.now.day();
    if let Some(trail) = request.here(change).trail(day).await? {
        return Ok(trail);
    }
    let trail = Trail::new(request.runtime.dice().seed(), day);
    request.here(change).set_trail(day, trail).await?;
    Ok(trail)
}

pub async fn share(request: &PlayerRequest<'_>, day: i64) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let record = trails::try_of(conn, request.player.id, day).await?.ok_or(Refused::Gone)?;
    let language = request.shared_language(conn).await?;
    Ok(view::shared(language, &persona(&request.player), day, &record))
}

/// A day's best try, which is a secret until that day is over.
struct Best {
    attempt: Attempt,
    by: Persona,
    record: Record,
}

async fn best(request: &PlayerRequest<'_>, day: i64) -> Outcome<Best> {
    let conn = &mut *request.read().await?;
    let trail = request.here(conn).trail(day).await?.filter(|_| day < request.runtime.now().day());
    let (trail, (player, record)) =
        trail.zip(request.here(conn).best_try(day).await?).ok_or(Refused::Gone)?;
    let by = persona(&request.here(conn).player(player).await?.ok_or(Refused::Gone)?);
    Ok(Best { attempt: Attempt { trail, day, scored: true }, by, record })
}

pub async fn replay(request: &PlayerRequest<'_>, day: i64) -> Outcome {
    let Best { attempt, by, record } = best(request, day).await?;
    let (player, channel, language) = (request.player.id, request.caller.channel, request.language);
    let playback = request.runtime.playbacks.reserve(player, channel, PlaybackKind::Replay)?;
    let last = view::replayed(language, &by, day, &record);

    let mut session = Session::on_trail(attempt, request.runtime.now());
    session.note_told(Trail::SEAT, Idea::ALL);
    let (personas, heroes) = ([(Trail::SEAT, by)], [attempt.trail.hero()]);
    let (prospects, mut steps) = (Prospects::default(), Vec::new());
    for &choice in &record.choices {
        let news = session.replay(choice).ok_or(Refused::RulesChanged)?;
        let run = Run {
            language,
            id: BattleId(0),
            session: &session,
            private: true,
            personas: &personas,
            heroes: &heroes,
            undo: None,
            prospects: &prospects,
        };
        // The camp's board speaks to whoever is about to play.
        steps.extend(session.round().map(|_| view::step(run, &news, playback.id)));
    }
    Ok(Answer::Update(playback.play(steps, last)))
}

pub async fn skip(request: &PlayerRequest<'_>, day: i64, playback: PlaybackId) -> Outcome {
    let Best { by, record, .. } = best(request, day).await?;
    let last = view::replayed(request.language, &by, day, &record).card;
    Ok(request.runtime.playbacks.skip(
        (playback, PlaybackKind::Replay),
        request.player.id,
        request.caller.channel,
        last,
    ))
}
