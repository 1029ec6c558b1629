//! Making, accepting and declining challenges between people.

use crate::api::{Answer, BattleId, Frame, Person};
use crate::app::battles::challenge::{Invitee, OpenChallenge};
use crate::app::battles::trainer::fitness;
use crate::app::battles::trainer::{self, Rival, Setup};
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, Request, persona};
use crate::rules::Side;
use crate::rules::trainer::Format;
use crate::session::Kind;
use crate::store::{Conn, Player, Team, seats, trainers};
use crate::view::trainer::refusal::Refused;

pub async fn invitee(conn: &mut Conn, request: &Request<'_>, person: &Person) -> Outcome<Invitee> {
    match person {
        Person::Picked(account) if account.bot => Err(Refused::Bot.into()),
        Person::Picked(account) => Ok(Invitee::of(conn, request.server(), account.id).await?),
        Person::Typed(_) => request.find_player(conn, person).await.map(Invitee::Player),
    }
}

/// Challenges somebody. If they have challenged the caller to the same format, that is an acceptance.
pub async fn issue(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    invitee: Invitee,
    format: Format,
    team: Option<Team>,
) -> Outcome<Frame> {
    let (player, now) = (&request.player, change.now);
    let venue = request.shared_venue(change).await?;
    if invitee.user() == Some(player.user) {
        return Err(Refused::Yourself.into());
    }
    let caller = fitness::check_fit(change, request, format, team.clone()).await?;
    if let Some(user) = invitee.user()
        && request.here(change).has_banned(user).await?
    {
        return Err(Refused::Unavailable.into());
    }
    let is_for = |open: &OpenChallenge, user| {
        open.invitee.user() == user && open.format() == format && open.stands_at(now)
    };
    if let Invitee::Player(rival) = &invitee {
        check_available(change, rival).await?;
        let theirs = OpenChallenge::by(change, rival.id).await?;
        if let Some(crossing) =
            theirs.filter(|it| is_for(it, Some(player.user)) || is_for(it, None))
        {
            return begin(change, request, crossing, caller).await;
        }
    }
    let own = OpenChallenge::by(change, player.id).await?;
    let mut open = match own.filter(|it| is_for(it, invitee.user())) {
        Some(repeated) => repeated,
        None => OpenChallenge::start(change, venue, player.clone(), invitee, format).await?,
    };
    if let Some(team) = team {
        trainers::set_team(change, open.header.id, Side::Home, team.id).await?;
    }
    open.header.channel = venue.channel;
    Ok(open.announce(request.runtime, change).await?)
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
    let caller = fitness::check_fit(&mut change, request, open.format(), None).await?;
    check_available(&mut change, &open.challenger).await?;
    let in_place = open.header.channel == request.caller.channel;
    let frame = begin(&mut change, request, open, caller).await?;
    change.commit().await?;
    Ok(if in_place { Answer::Update(frame) } else { Answer::Post(frame) })
}

pub async fn decline(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let mut change = request.change().await?;
    let (mut open, side) = own(&mut change, request, id).await?;
    if side == Side::Away && open.invitee.user().is_none() {
        return Err(Refused::OthersChallenge.into());
    }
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
        user if open.invitee.user().is_none_or(|it| it == user) => Ok((open, Side::Away)),
        _ => Err(Refused::OthersChallenge.into()),
    }
}

/// Turns the challenge into a battle against the caller, in their channel.
async fn begin(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    open: OpenChallenge,
    caller: trainer::Person,
) -> Outcome<Frame> {
    let (format, OpenChallenge { header, challenger, .. }) = (open.format(), open);
    let named = trainers::team(change, header.id, Side::Home).await?;
    let home = fitness::with_team(change, challenger, named).await?;
    if fitness::unready_team(&home, format).is_some() {
        return Err(Refused::RivalUnready(persona(&home.player).alias).into());
    }
    OpenChallenge::take_back(change, request.player.id).await?;

    let (venue, away) = (request.shared_venue(change).await?, Rival::Person(Box::new(caller)));
    let setup = Setup { venue, format, home, away, challenge: Some(header) };
    Ok(trainer::start(change, setup, request.runtime.dice()).await?)
}
