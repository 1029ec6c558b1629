//! `/start`, and the buttons that begin a round.

use super::{access, party, trail};
use crate::api::adventure::Mode;
use crate::api::{Answer, BattleId, Frame, PlayerId};
use crate::app::battles::adventure::Adventure;
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, profiles};
use crate::rules::adventure::{Choice, Run, Seat, Tier, Trail};
use crate::session::Kind;
use crate::session::adventure::{Entry, Phase, Session};
use crate::store::{self, players, runs};
use crate::view::adventure::refusal::Refused;

/// What `/start` or its button asks for.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub mode: Option<Mode>,
    pub tier: Option<i64>,
    pub private: Option<bool>,
}

/// What starting does to a run that stands between two rounds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum AtFork {
    TakePlainPath,
    ShowBoard,
}

pub async fn typed(request: &PlayerRequest<'_>, wish: Wish, name: Option<&str>) -> Outcome {
    let mut change = request.change().await?;
    match (wish.mode, wish.private) {
        (Some(Mode::Party), Some(true)) => return Err(Refused::PartyIsPublic.into()),
        (Some(Mode::Daily), Some(false)) => return Err(Refused::TrailIsPrivate.into()),
        _ => {}
    }
    let private = wish.private.filter(|_| matches!(wish.mode, None | Some(Mode::Solo)));
    if name.is_some() || private.is_some() {
        let mut player = profiles::current(&mut change, &request.player).await?;
        profiles::rename(&mut player, name, None)?;
        player.private_runs = private.or(player.private_runs);
        players::save_settings(&mut change, &player).await?;
    }
    // Only a solo run can be private, and whoever only moves their board has chosen no path.
    let mode = wish.mode.or(private.filter(|&it| it).map(|_| Mode::Solo));
    let at_fork = if private.is_some() { AtFork::ShowBoard } else { AtFork::TakePlainPath };
    start(change, request, Wish { mode, ..wish }, at_fork).await.map(Answer::Post)
}

pub async fn pressed(request: &PlayerRequest<'_>, wish: Wish) -> Outcome {
    start(request.change().await?, request, wish, AtFork::ShowBoard).await.map(Answer::Post)
}

/// **New adventure**, on the last board of a run of `owner`.
pub async fn in_place_of_ending(
    request: &PlayerRequest<'_>,
    owner: PlayerId,
    mode: Option<Mode>,
) -> Outcome {
    let wish = Wish { mode, ..Wish::default() };
    let frame = start(request.change().await?, request, wish, AtFork::ShowBoard).await?;
    let reuses = owner == request.player.id && frame.bookmark.is_none();
    Ok(if reuses { Answer::Update(frame) } else { Answer::Post(frame) })
}

async fn start(
    mut change: Change<'_>,
    request: &PlayerRequest<'_>,
    Wish { mode, tier, .. }: Wish,
    at_fork: AtFork,
) -> Outcome<Frame> {
    if mode == Some(Mode::Daily) {
        return daily(change, request, tier).await;
    }
    let (mut adventure, goes_on) = match (own_party(&mut change, request, mode).await?, mode) {
        // Asking for the party again must not send off a lobby that is still filling.
        (Some(party), Some(_)) if party.session.is_lobby() => (party, false),
        (Some(party), _) => (party, true),
        (None, Some(Mode::Party)) => (party::gather(&mut change, request).await?, false),
        (None, _) => (solo(&mut change, request).await?, true),
    };
    let found = adventure.header.id;
    if let Some(asked) = tier {
        adventure = at_tier(&mut change, request, adventure, asked).await?;
    }
    let seat = adventure.seat_of(request.player.id).ok_or(Refused::NotInParty)?;
    // Bringing the board back must not change a vote.
    let stays = |run: &Run| at_fork == AtFork::ShowBoard || !run.awaited().contains(&seat);
    let stays =
        adventure.session.phase() != Phase::Lost && adventure.session.run().is_some_and(stays);
    let mut news = Vec::new();
    if adventure.header.id != found {
        news = adventure.set_out(&mut change).await?;
    } else if goes_on && !stays {
        if adventure.session.phase() == Phase::Lost {
            adventure.make_way(&mut change).await?;
        }
        (adventure, news) = go_on(&mut change, request, adventure, seat).await?;
    }
    adventure.session.greet(seat, change.now);
    let frame = adventure.settle(&mut change, &news).await?;
    change.commit().await?;
    Ok(frame)
}

/// The daily trail leaves the caller's own run and their party as they are.
async fn daily(
    mut change: Change<'_>,
    request: &PlayerRequest<'_>,
    tier: Option<i64>,
) -> Outcome<Frame> {
    if tier.is_some() {
        return Err(crate::view::adventure::trail::Refused::OwnTier.into());
    }
    let mut attempt = trail::open(&mut change, request).await?;
    attempt.session.greet(Trail::SEAT, change.now);
    let frame = attempt.save(&mut change, &[]).await?;
    change.commit().await?;
    Ok(frame)
}

/// **Begin**, **Next round** and **Try again**.
pub async fn next(request: &PlayerRequest<'_>, id: BattleId, prompt: u32) -> Outcome {
    let mut change = request.change().await?;
    let (mut adventure, seat) = access::at_prompt(&mut change, request, id, prompt).await?;
    adventure.session.check_quorum().map_err(|it| access::refusal(&adventure, request, &it))?;
    if adventure.session.phase() == Phase::Lost {
        adventure.give_up_board(&mut change).await?;
    }
    let (mut adventure, news) = go_on(&mut change, request, adventure, seat).await?;
    let frame = adventure.settle(&mut change, &news).await?;
    change.commit().await?;
    Ok(Answer::Update(frame))
}

/// The caller's party, if that is what they ask for. If they ask for something else, a party that
/// is over or abandoned lets them go, and one in play refuses. All that an abandoned party still
/// offers is the board of an unfinished round.
async fn own_party(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    mode: Option<Mode>,
) -> Outcome<Option<Adventure>> {
    let Some(mut party) = Adventure::of(change, request.player.id, Kind::Party).await? else {
        return Ok(None);
    };
    let (session, abandoned) = (&party.session, party.is_abandoned(change.now));
    let asked_for = match mode {
        None => !abandoned || session.phase() == Phase::Fighting,
        Some(Mode::Party) => !abandoned,
        Some(Mode::Solo | Mode::Daily) => false,
    };
    if asked_for && party.header.channel == request.caller.channel {
        return Ok(Some(party));
    }
    let alone_in_lobby = session.check_quorum().is_err();
    if !(abandoned || session.phase() == Phase::Lost || alone_in_lobby) {
        let refusal = Refused::InParty(party.header.id, party.header.channel);
        return Err(refusal.into());
    }
    if let Some(seat) = party.seat_of(request.player.id) {
        let frame = party.remove(change, seat).await?;
        change.publish(frame);
    }
    Ok(None)
}

/// The caller's solo run, moved to this channel, or a new one that has not set out.
async fn solo(change: &mut Change<'_>, request: &PlayerRequest<'_>) -> store::Result<Adventure> {
    if let Some(mut adventure) = Adventure::of(change, request.player.id, Kind::Solo).await? {
        if adventure.session.phase() != Phase::Lost {
            adventure.header.move_to(access::solo_venue(change, request).await?);
            return Ok(adventure);
        }
        adventure.make_way(change).await?;
    }
    let tier = Tier::at_most(runs::get(change, request.player.id).await?.last_tier);
    let (session, seat) = Session::solo(tier, request.runtime.dice(), change.now);
    access::start_here(change, request, session, &[(seat, request.player.id)]).await
}

/// The adventure at the tier that was asked for. A run gives way to a new one only if it is over,
/// has just cleared its tier, or has yet to fight.
async fn at_tier(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    mut adventure: Adventure,
    asked: i64,
) -> Outcome<Adventure> {
    let tier = Tier::choose(asked, adventure.best_cleared(change).await?).map_err(Refused::Tier)?;
    let session = &mut adventure.session;
    match session.phase() {
        Phase::Camp if session.run().is_none() && session.cleared() == 0 => session.set_tier(tier),
        Phase::Lost => return Ok(anew(change, request, adventure, tier).await?),
        _ if session.is_at_clear() => return Ok(anew(change, request, adventure, tier).await?),
        _ if session.tier() == tier => {}
        Phase::Camp if session.cleared() == 0 => {
            return Ok(anew(change, request, adventure, tier).await?);
        }
        _ => return Err(Refused::OtherTier(session.tier()).into()),
    }
    Ok(adventure)
}

/// Ends a run, and seats its members in a new one that has not set out.
async fn anew(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    mut adventure: Adventure,
    tier: Tier,
) -> store::Result<Adventure> {
    adventure.make_way(change).await?;
    follow_with_new_run(change, request, &adventure, tier).await
}

async fn follow_with_new_run(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    adventure: &Adventure,
    tier: Tier,
) -> store::Result<Adventure> {
    let session = adventure.session.again(tier, request.runtime.dice(), change.now);
    let seats: Vec<(Seat, _)> = adventure.members().map(|it| (it.seat, it.player.id)).collect();
    access::start_here(change, request, session, &seats).await
}

/// Sets out, or votes for the plain path. A lost run has been ended, and a new one sets out.
async fn go_on(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    mut adventure: Adventure,
    seat: Seat,
) -> Outcome<(Adventure, Vec<Entry>)> {
    let session = &adventure.session;
    let news = match session.phase() {
        Phase::Fighting => Vec::new(),
        Phase::Camp if session.check_quorum().is_err() => Vec::new(),
        Phase::Camp if session.run().is_none() => adventure.set_out(change).await?,
        Phase::Camp | Phase::Won => {
            let voted = adventure.act(change, seat, Choice::Path { path: 0 }).await?;
            voted.map_err(|denied| access::refusal(&adventure, request, &denied))?
        }
        Phase::Lost => {
            let tier = session.tier();
            adventure = follow_with_new_run(change, request, &adventure, tier).await?;
            adventure.set_out(change).await?
        }
    };
    Ok((adventure, news))
}
