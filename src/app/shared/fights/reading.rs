//! Reading a finished fight back, as it may be shown today.

use crate::rules::rating::record::Stakes;
use std::collections::HashMap;

use serde::de::DeserializeOwned;

use crate::api::{FightId, ServerId};
use crate::app::shared::{Outcome, PlayerRequest, persona};
use crate::rules::rating::record::Kind;
use crate::rules::{Side, Sides};
use crate::store::fights::{self, events};
use crate::store::{self, Conn, in_server};
use crate::text::ShownName;
use crate::view::records::{Corner, Fight, Member, Refused, Who};

/// Whether a fight is read with its creatures' uploaded pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Portraits {
    With,
    Without,
}

/// A fight of the caller's server, which must be of one of the `kinds`, and its events.
pub async fn replay<Log: DeserializeOwned + Send + Unpin + 'static>(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: FightId,
    kinds: &[Kind],
) -> Outcome<(Fight, Log)> {
    let fight = load(conn, request.server(), id, Portraits::With).await?;
    let fight = fight.filter(|fight| kinds.contains(&fight.kind)).ok_or(Refused::NoSuchFight)?;
    let events = events::get(conn, id, request.runtime.now()).await?;
    Ok((fight, events.ok_or(Refused::Expired)?))
}

/// A fight for a list.
pub async fn summary(conn: &mut Conn, server: ServerId, id: FightId) -> Outcome<Fight> {
    Ok(load(conn, server, id, Portraits::Without).await?.ok_or(Refused::NoSuchFight)?)
}

async fn load(
    conn: &mut Conn,
    server: ServerId,
    id: FightId,
    portraits: Portraits,
) -> store::Result<Option<Fight>> {
    let Some(fight) = in_server(conn, server).fight(id).await? else { return Ok(None) };
    let fights::Fight { kind, stakes, winner, ended_at, cut_short, .. } = fight;
    let home = corner(conn, server, (id, Side::Home), portraits).await?;
    let mut away = corner(conn, server, (id, Side::Away), portraits).await?;
    if let (Kind::Trainer, Stakes::Double, Who::Player(persona)) = (kind, stakes, &away.who) {
        away.who = Who::Double(persona.clone());
    }
    Ok(Some(Fight {
        id,
        kind,
        stakes,
        winner,
        ended_at,
        cut_short,
        corners: Sides::new(home, away),
    }))
}

async fn corner(
    conn: &mut Conn,
    server: ServerId,
    place: (FightId, Side),
    portraits: Portraits,
) -> store::Result<Corner> {
    let Some(corner) = fights::corner(conn, place).await? else { return Ok(Corner::default()) };
    let player = match corner.player {
        Some(player) => in_server(conn, server).player(player).await?,
        None => None,
    };
    // A moderator has deleted them.
    if corner.player.is_some() && player.is_none() {
        return Ok(Corner::default());
    }
    let banned = player.as_ref().is_some_and(|player| player.banned);
    let mut portraits = match portraits {
        Portraits::With => fights::portraits(conn, place).await?,
        Portraits::Without => HashMap::new(),
    };
    let mut members = Vec::new();
    for (creature, look) in fights::line_up(conn, place).await? {
        let portrait = creature.and_then(|creature| portraits.remove(&creature));
        members.push(Member { look: if banned { look.hidden() } else { look }, portrait });
    }
    let who = player.as_ref().map(persona).map(Who::Player).or(corner.stand_in.map(Who::StandIn));
    Ok(Corner {
        who: who.unwrap_or_default(),
        rated: corner.rated(),
        team: corner.team_name.map(|name| ShownName::new(&name, banned)),
        members,
    })
}

/// The kind of a fight of the caller's server, and the caller's side and corner if they were in it.
pub async fn own_corner(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    id: FightId,
) -> Outcome<(Kind, Option<(Side, fights::Corner)>)> {
    let kind = request.here(conn).fight(id).await?.ok_or(Refused::NoSuchFight)?.kind;
    for side in Side::BOTH {
        let corner = fights::corner(conn, (id, side)).await?;
        if let Some(own) = corner.filter(|it| it.player == Some(request.player.id)) {
            return Ok((kind, Some((side, own))));
        }
    }
    Ok((kind, None))
}
