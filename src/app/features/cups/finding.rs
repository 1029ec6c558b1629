//! Finding a server's cups, and who may do what with one.

use crate::api::admin::Action;
use crate::api::{BattleId, ChannelId, ServerId, Suggestion};
use crate::app::battles::cup::Cup;
use crate::app::runtime::Change;
use crate::app::shared::cups::Roll;
use crate::app::shared::log::record;
use crate::app::shared::{Outcome, PlayerRequest, Request};
use crate::session::Kind;
use crate::session::cup::Session;
use crate::store::moderation::log;
use crate::store::{self, Conn};
use crate::text::{self, Found};
use crate::view::cup::cards::Reader;
use crate::view::cup::{Refused, Sheet};

/// A cup that runs, or has been won.
pub struct Known {
    pub id: BattleId,
    pub session: Session,
    pub roll: Roll,
    /// Where its board is, while it runs.
    pub channel: Option<ChannelId>,
}

impl Known {
    pub fn sheet(&self, request: &Request<'_>) -> Sheet {
        self.roll.sheet(request.language, self.id, &self.session)
    }

    pub async fn reader(
        &self,
        conn: &mut Conn,
        request: &PlayerRequest<'_>,
    ) -> store::Result<Reader> {
        let runs_it = runs(conn, request, &self.roll).await?;
        Ok(Reader { user: request.player.user, runs_it, channel: self.channel })
    }
}

pub async fn known(conn: &mut Conn, request: &Request<'_>, id: BattleId) -> Outcome<Option<Known>> {
    let (session, channel) = match request.here(conn).battle(id).await? {
        Some(row) if row.header.kind == Kind::Cup && !row.set_aside => {
            (Some(row.read()?), Some(row.header.channel))
        }
        _ => (request.here(conn).cup_result(id).await?, None),
    };
    let Some(session) = session else { return Ok(None) };
    Ok(Some(Known { id, session, roll: Roll::read(conn, id).await?, channel }))
}

/// A stretch of the server's cups: those that run, and then the latest.
pub async fn stretch(
    conn: &mut Conn,
    request: &Request<'_>,
    skip: u32,
    take: u32,
) -> Outcome<Vec<Known>> {
    let mut cups = Vec::new();
    for id in request.here(conn).cups(skip, take).await? {
        cups.extend(known(conn, request, id).await?);
    }
    Ok(cups)
}

/// The most cups that run in a server at once.
pub const MOST_RUNNING: u32 = 5;

pub async fn all_running(conn: &mut Conn, request: &Request<'_>) -> Outcome<Vec<Known>> {
    let mut cups = stretch(conn, request, 0, MOST_RUNNING).await?;
    cups.retain(|it| it.channel.is_some());
    Ok(cups)
}

/// The cup with this `#number`, or else this name or start of one. Those that run come first.
pub async fn named(conn: &mut Conn, request: &Request<'_>, typed: &str) -> Outcome<BattleId> {
    let number = text::number(text::value_in(typed)).map(BattleId);
    if let Some(id) = number.filter(|_| text::is_marked(typed))
        && known(conn, request, id).await?.is_some()
    {
        return Ok(id);
    }
    let latest = stretch(conn, request, 0, Suggestion::MOST as u32).await?;
    let among = |running_only: bool| {
        let cups = latest.iter().filter(|it| it.channel.is_some() || !running_only);
        text::find(typed, cups.filter_map(|it| Some((it.id, &it.roll.host.as_ref()?.name))))
    };
    match Some(among(true)).filter(|it| *it != Found::None).unwrap_or_else(|| among(false)) {
        Found::One(id) => Ok(id),
        Found::None => Err(Refused::NoSuchCup(typed.to_owned()).into()),
        Found::Several(alike) => Err(Refused::Several(alike).into()),
    }
}

pub async fn suggest(request: &Request<'_>, typed: &str) -> Outcome<Vec<Suggestion>> {
    let latest = stretch(&mut *request.read().await?, request, 0, Suggestion::MOST as u32).await?;
    let offer =
        |it: &Known| Suggestion::described(format!("#{}", it.id.0), it.sheet(request).name());
    Ok(Suggestion::matching(typed, latest.iter().map(offer)))
}

/// A cup that runs, up to date. The terminal has one screen, so its board follows the caller.
pub async fn running(change: &mut Change<'_>, request: &Request<'_>, id: BattleId) -> Outcome<Cup> {
    let row = request.here(change).battle(id).await?.filter(|row| row.header.kind == Kind::Cup);
    let mut cup = Cup::read(change, row.ok_or(Refused::Over)?).await?;
    cup.catch_up(change).await?;
    if request.server() == ServerId::TERMINAL {
        cup.header.channel = request.caller.channel;
    }
    Ok(cup)
}

/// Whether the caller may hurry or cancel a cup: its host, or a moderator.
pub async fn runs(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    roll: &Roll,
) -> store::Result<bool> {
    Ok(roll.is_host(request.player.id) || request.may_moderate(conn).await?)
}

/// Adds what the caller has done to the moderators' log, if they are one.
pub async fn log(
    change: &mut Change<'_>,
    request: &Request<'_>,
    action: Action,
    detail: String,
) -> store::Result<()> {
    if !request.may_moderate(change).await? {
        return Ok(());
    }
    let (at, moderator) = (change.now, Some(request.caller.account.id));
    record(
        change,
        request.server(),
        log::Entry { at, action, moderator, subject: None, detail },
        None,
    )
    .await
}
