//! `/battle`: bringing a board back, or beginning in any of its ways.

use super::{access, challenge, draft};
use crate::api::trainer::{self, Difficulty, Format, Opponent};
use crate::api::{Answer, Frame, PlayerId, TeamId};
use crate::app::battles::challenge::{Invitee, OpenChallenge};
use crate::app::battles::trainer::{Battle, Rival, Setup, fitness, start};
use crate::app::runtime::Change;
use crate::app::shared::{Outcome, PlayerRequest, doubles, own_teams};
use crate::rules::Side;
use crate::session::Kind;
use crate::session::trainer::Computer;
use crate::store::{Audience, Conn, Row, Team, battles, trainers};
use crate::view;
use crate::view::trainer::board;
use crate::view::trainer::refusal::Refused;

pub async fn battle(request: &PlayerRequest<'_>, options: trainer::Battle) -> Outcome {
    let mut change = request.change().await?;
    if let Some(row) = battles::of_player(&mut change, request.player.id, Kind::Trainer).await? {
        return bring_here(change, request, row).await;
    }
    check_options(&options)?;
    let trainer::Battle { opponent, team, difficulty, format, rival_team, open } = options;
    let (format, level) = (format.unwrap_or_default(), difficulty.unwrap_or_default());
    let team = named_team(&mut change, request, team).await?;
    let frame = match (opponent, named_team(&mut change, request, rival_team).await?) {
        (Some(person), _) => {
            let invitee = challenge::invitee(&mut change, request, &person).await?;
            challenge::issue(&mut change, request, invitee, format, team).await?
        }
        _ if open == Some(true) => {
            challenge::issue(&mut change, request, Invitee::Anyone, format, team).await?
        }
        (None, Some(theirs)) => {
            against(&mut change, request, Rival::Sparring(level, theirs.into()), format, team)
                .await?
        }
        (None, None) => {
            against(&mut change, request, Rival::Computer(Computer::Level(level)), format, team)
                .await?
        }
    };
    post(change, frame).await
}

fn check_options(options: &trainer::Battle) -> Result<(), Refused> {
    let trainer::Battle { opponent, team, difficulty, format, rival_team, open } = options;
    let is_open = *open == Some(true);
    let is_between_people = opponent.is_some() || is_open;
    let names_a_team = team.is_some() || rival_team.is_some();
    let clashes = [
        (opponent.is_some() && is_open, Refused::OpenForPerson),
        (is_between_people && difficulty.is_some(), Refused::DifficultyForPerson),
        (is_between_people && rival_team.is_some(), Refused::RivalTeamForPerson),
        (names_a_team && format.unwrap_or_default() != Format::Own, Refused::TeamIsLent),
    ];
    clashes.into_iter().find(|&(clash, _)| clash).map_or(Ok(()), |(_, why)| Err(why))
}

async fn named_team(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    typed: Option<String>,
) -> Outcome<Option<Team>> {
    let Some(typed) = typed else { return Ok(None) };
    own_teams::find_own(conn, request, Some(&typed)).await.map(Some)
}

pub async fn pressed(request: &PlayerRequest<'_>, format: Format, opponent: Opponent) -> Outcome {
    let options = trainer::Battle { format: Some(format), ..trainer::Battle::default() };
    match opponent {
        Opponent::Computer(level) => {
            battle(request, trainer::Battle { difficulty: Some(level), ..options }).await
        }
        Opponent::Anyone => battle(request, trainer::Battle { open: Some(true), ..options }).await,
        Opponent::Player(rival) => {
            let mut change = request.change().await?;
            let rival =
                request.here(&mut change).player(rival).await?.ok_or(Refused::Unavailable)?;
            let frame =
                challenge::issue(&mut change, request, Invitee::Player(rival), format, None)
                    .await?;
            post(change, frame).await
        }
    }
}

pub async fn spar_pressed(request: &PlayerRequest<'_>, team: TeamId) -> Outcome {
    let mut change = request.change().await?;
    let team =
        request.here(&mut change).team(team).await?.filter(|it| it.player == request.player.id);
    let rival =
        Rival::Sparring(Difficulty::default(), team.ok_or(view::team::Refused::Gone)?.into());
    let frame = against(&mut change, request, rival, Format::Own, None).await?;
    post(change, frame).await
}

pub async fn double_pressed(request: &PlayerRequest<'_>, friend: PlayerId) -> Outcome {
    let mut change = request.change().await?;
    let frame = double(&mut change, request, friend, None).await?;
    post(change, frame).await
}

/// Battles a friend's double. It takes the place of a challenge to them, and brings its team.
pub async fn double(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    friend: PlayerId,
    team: Option<Team>,
) -> Outcome<Frame> {
    let friend = request.here(change).player(friend).await?.ok_or(Refused::Unavailable)?;
    let open = OpenChallenge::by(change, request.player.id).await?;
    let Some(open) = open.filter(|it| it.invitee.user() == Some(friend.user)) else {
        let rival = Rival::Double(doubles::of(change, request, friend).await?.into());
        return against(change, request, rival, Format::Own, team).await;
    };
    let named = trainers::team(change, open.header.id, Side::Home).await?;
    let home = fitness::check_fit(change, request, Format::Own, team.or(named)).await?;
    let away = Rival::Double(doubles::of(change, request, friend).await?.into());
    let (venue, challenge) = (request.venue(Audience::Solo), Some(open.header));
    Ok(start(
        change,
        Setup { venue, format: Format::Own, home, away, challenge },
        request.runtime.dice(),
    )
    .await?)
}

async fn post(change: Change<'_>, frame: Frame) -> Outcome {
    change.commit().await?;
    Ok(Answer::Post(frame))
}

pub async fn resume(request: &PlayerRequest<'_>) -> Outcome {
    let mut change = request.change().await?;
    let row = battles::of_player(&mut change, request.player.id, Kind::Trainer).await?;
    bring_here(change, request, row.ok_or(Refused::Finished)?).await
}

/// A trainer who has moved the board once during this choice may not again. If they are awaited,
/// they are given their controls in private, so that they can always choose.
async fn bring_here(mut change: Change<'_>, request: &PlayerRequest<'_>, row: Row) -> Outcome {
    if row.header.kind == Kind::Draft {
        return draft::bring_here(change, request, row).await;
    }
    let mut battle = Battle::read(&mut change, row).await?;
    let side = battle.seating.side_of(request.player.id).ok_or(Refused::Spectator)?;
    let (channel, at) = (battle.header.channel, battle.next_board(change.now));
    let is_awaited = battle.session.battle().awaits(side);
    if channel != request.caller.channel && !battle.session.pace.move_board(side, is_awaited, at) {
        return match is_awaited {
            true => Ok(Answer::Card(board::afar(battle.ongoing(request.language), side, channel))),
            false => Err(Refused::RivalChoosing(channel).into()),
        };
    }
    access::follow_caller(&mut battle.header, &battle.session.pace, request);
    battle.seating.take_to(&mut change, &mut battle.header, side, request.caller.channel);
    let frame = battle.save(&mut change, Vec::new()).await?;
    post(change, frame).await
}

/// Begins a battle in which the computer plays the rival.
pub async fn against(
    change: &mut Change<'_>,
    request: &PlayerRequest<'_>,
    away: Rival,
    format: Format,
    team: Option<Team>,
) -> Outcome<Frame> {
    let home = fitness::check_fit(change, request, format, team).await?;
    OpenChallenge::take_back(change, request.player.id).await?;
    let setup = Setup { venue: request.venue(Audience::Solo), format, home, away, challenge: None };
    Ok(start(change, setup, request.runtime.dice()).await?)
}
