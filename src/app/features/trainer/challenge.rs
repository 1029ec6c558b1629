//! Making, accepting and declining challenges between people.

use super::access;
use crate::api::{Answer, BattleId, Card, Frame, Person, PlayerId};
use crate::app::battles::challenge::{Invitee, OpenChallenge};
use crate::app::battles::trainer::{self, Rival, Setup};
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, Request, persona};
use crate::rules::Side;
use crate::session::Kind;
use crate::store::{Conn, Player, Team, seats, trainers};
use crate::view::Page;
use crate::view::trainer::challenge as screens;
use crate::view::trainer::refusal::Refused;

pub async fn invitee(conn: &mut Conn, request: &Request<'_>, person: &Person) -> Outcome<Invitee> {
    match person {
        Person::Picked(account) if account.bot => Err(Refused::Bot.into()),
        Person::Picked(account) => Ok(Invitee::of(conn, request.server(), account.id).await?),
        Person::Typed(_) => request.find_player(conn, person).await.map(Invitee::Player),
    }
}

/// Challenges somebody. If they have challenged the caller, that is an acceptance.
pub async fn issue(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    invitee: Invitee,
    team: Option<Team>,
) -> Outcome<Frame> {
    let (player, now) = (&request.player, change.now);
    let venue = request.shared_venue(change).await?;
    if invitee.user() == player.user {
        return Err(Refused::Yourself.into());
    }
    let caller = access::check_fit(change, request, team.clone()).await?;
    if request.here(change).has_banned(invitee.user()).await? {
        return Err(Refused::Unavailable.into());
    }
    let is_for = |open: &OpenChallenge, user| open.invitee.user() == user && open.stands_at(now);
    if let Invitee::Player(rival) = &invitee {
        check_available(change, rival).await?;
        let theirs = OpenChallenge::by(change, rival.id).await?;
        if let Some(crossing) = theirs.filter(|it| is_for(it, player.user)) {
            return begin(change, request, crossing, caller).await;
        }
    }
    let own = OpenChallenge::by(change, player.id).await?;
    let mut open = match own.filter(|it| is_for(it, invitee.user())) {
        Some(repeated) => repeated,
        None => OpenChallenge::start(change, venue, player.clone(), invitee).await?,
    };
    if let Some(team) = team {
        trainers::set_team(change, open.header.id, Side::Home, team.id).await?;
    }
    open.header.channel = venue.channel;
    Ok(open.announce(request.runtime, change).await?)
}

/// A page of the server's players, to choose a rival from.
pub async fn rivals(request: &PlayerRequest<'_>, wanted: u32) -> Outcome<Card> {
    let conn = &mut *request.read().await?;
    let page =
        Page::nearest(wanted, request.here(conn).count_players().await?, Card::MENU_MOST as u32);
    let players = request.here(conn).players(page.skip(), page.size).await?;
    let rivals = players.iter().filter(|it| it.id != request.player.id && !it.banned);
    let rivals = Vec::from_iter(rivals.map(|it| (it.id, persona(it), it.exp)));
    Ok(screens::rivals(request.language, page, &rivals))
}

pub async fn pressed(request: &PlayerRequest<'_>, rival: PlayerId) -> Outcome {
    let mut change = request.change().await?;
    let rival = request.here(&mut change).player(rival).await?.ok_or(Refused::Unavailable)?;
    let frame = issue(&mut change, request, Invitee::Player(rival), None).await?;
    change.commit().await?;
    Ok(Answer::Post(frame))
}

async fn check_available(conn: &mut Conn, rival: &Player) -> Outcome<()> {
    if rival.banned {
        return Err(Refused::Unavailable.into());
    }
    if seats::is_busy(conn, rival.id, Kind::Trainer).await? {
        return Err(Refused::RivalBusy(persona(rival).alias).into());
    }
    Ok(())
}

pub async fn accept(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let mut change = request.change().await?;
    let (open, side) = own(&mut change, request, id).await?;
    if side == Side::Home {
        return Err(Refused::OwnChallenge.into());
    }
    let caller = access::check_fit(&mut change, request, None).await?;
    check_available(&mut change, &open.challenger).await?;
    let in_place = open.header.channel == request.caller.channel;
    let frame = begin(&mut change, request, open, caller).await?;
    change.commit().await?;
    Ok(if in_place { Answer::Update(frame) } else { Answer::Post(frame) })
}

pub async fn decline(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let mut change = request.change().await?;
    let (mut open, side) = own(&mut change, request, id).await?;
    let in_place = open.header.channel == request.caller.channel;
    open.header.channel = request.caller.channel;
    let frame = open.end(&mut change, Some(side)).await?;
    change.commit().await?;
    Ok(if in_place { Answer::Update(frame) } else { Answer::Post(frame) })
}

/// The challenge whose control the caller pressed, if it is theirs to answer, and their side.
async fn own(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    id: BattleId,
) -> Outcome<(OpenChallenge, Side)> {
    let row = request.here(change).battle(id).await?.filter(|it| it.header.kind == Kind::Challenge);
    let open = OpenChallenge::read(change, row.ok_or(Refused::ChallengeOver)?).await?;
    match request.player.user {
        _ if !open.stands_at(change.now) => Err(Refused::ChallengeOver.into()),
        user if user == open.challenger.user => Ok((open, Side::Home)),
        user if user == open.invitee.user() => Ok((open, Side::Away)),
        _ => Err(Refused::OthersChallenge.into()),
    }
}

/// Turns the challenge into a battle against the caller, in their channel.
async fn begin(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    OpenChallenge { header, challenger, .. }: OpenChallenge,
    caller: trainer::Person,
) -> Outcome<Frame> {
    let named = trainers::team(change, header.id, Side::Home).await?;
    let home = access::with_team(change, challenger, named).await?;
    if access::unready_team(&home).is_some() {
        return Err(Refused::RivalUnready(persona(&home.player).alias).into());
    }
    OpenChallenge::take_back(change, request.player.id).await?;
    trainers::forget_guest(change, header.id).await?;
    let (venue, away) = (request.shared_venue(change).await?, Rival::Person(Box::new(caller)));
    let setup = Setup { venue, home, away, challenge: Some(header) };
    Ok(trainer::start(change, setup, request.runtime.dice()).await?)
}
