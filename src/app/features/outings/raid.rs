//! `/raid`, and an attempt at the titan.

use super::begin::{begin, resume};
use crate::api::{Card, Frame};
use crate::app::shared::creatures::companions;
use crate::app::shared::{Outcome, PlayerRequest, persona, raids};
use crate::content::adventure::tuning::TUNING;
use crate::rules::adventure::{Companion, Hero, Opened};
use crate::session::Kind;
use crate::session::adventure::{Outing, Session, Start};
use crate::store::daily_counts::Allowance;
use crate::store::{self, Conn, seats};
use crate::view::raid::{self as view, Own, Refused, Standing};

const BEST_SHOWN: u32 = 3;

pub async fn show(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let (player, today) = (&request.player, request.runtime.now().day());
    let parts = store::raids::parts(&mut *request.read().await?, player.id).await?;
    if parts.iter().any(|it| it.young_owed) {
        let mut change = request.change().await?;
        change.leave_news(player.id).await?;
        change.commit().await?;
    }
    let conn = &mut *request.read().await?;
    let standing = standing(conn, request).await?;
    let week = standing.raid.week;
    let opener = match store::raids::opener_for(conn, player, week).await? {
        Some(id) => request.here(conn).player(id).await?,
        None => None,
    };
    let own = Own {
        attempts_left: TUNING
            .raid
            .attempts
            .saturating_sub(Allowance::Raid.spent(conn, player, today).await?),
        is_fighting: seats::is_busy(conn, player.id, Kind::Raid).await?,
        damage: parts.iter().find(|it| it.week == week).map(|it| it.damage),
        opener: opener.as_ref().map(persona),
        today,
    };
    Ok(view::own(request.language, &standing, &own))
}

pub async fn share(request: &PlayerRequest<'_>) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    Ok(view::shared(request.shared_language(conn).await?, &standing(conn, request).await?))
}

async fn standing(conn: &mut Conn, request: &PlayerRequest<'_>) -> store::Result<Standing> {
    let raid = raids::current(conn, request.server(), request.runtime.now().day()).await?;
    let mut best = Vec::new();
    for (id, damage) in request.here(conn).best_raiders(raid.week, BEST_SHOWN).await? {
        best.extend(request.here(conn).player(id).await?.map(|it| (persona(&it), damage)));
    }
    Ok(Standing { raid, best })
}

pub async fn attempt(request: &PlayerRequest<'_>) -> Outcome<Frame> {
    let (mut change, player) = (request.change().await?, &request.player);
    let (now, today) = (change.now, change.now.day());
    let mut raid = raids::current(&mut change, player.server, today).await?;
    let week = raid.week;
    let is_this_weeks = |it| matches!(it, Outing::Raid(assault) if assault.week == week);
    if let Some(board) = resume(&mut change, request, Kind::Raid, is_this_weeks).await? {
        change.commit().await?;
        return Ok(board);
    }
    if raid.has_fallen() {
        return Err(Refused::Fallen(raid).into());
    }
    if !Allowance::Raid.spend(&mut change, player, today, TUNING.raid.attempts).await? {
        return Err(Refused::NoAttempts { today }.into());
    }

    let spent = Allowance::Raid.spent(&mut change, player, today).await?;
    if raid.members == 0 {
        request.here(&mut change).forget_raids(week - 1).await?;
        request.here(&mut change).save_raid(&raid).await?;
    }
    // Somebody who has attacked today has been counted, though they have erased themselves since.
    if store::raids::add_attempt(&mut change, player, week).await? && spent == 1 {
        raid.admit(today);
        request.here(&mut change).save_raid(&raid).await?;
    }
    let opener = store::raids::opener_for(&mut change, player, week).await?;
    if let Some(opener) = opener {
        store::raids::set_opening(&mut change, opener, week, false).await?;
    }
    let line_up =
        companions::line_up(&mut change, player.id, Opened::at(TUNING.raid.level).companions)
            .await?;
    let hero = Hero::raider(Outing::SEAT, line_up.into_iter().map(Companion::from).collect());
    let start = Start { has_opening: opener.is_some(), is_last: spent >= TUNING.raid.attempts };
    let session = Session::on_raid(&raid, start, &hero, request.runtime.dice().seed(), now);
    let board = begin(&mut change, request, session).await?;
    change.commit().await?;
    Ok(board)
}
