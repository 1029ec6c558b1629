//! A party member's own panel, where they choose a move ahead or pick a boon.

use super::{access, moves};
use crate::api::adventure::Own;
use crate::api::{Answer, BattleId};
use crate::app::shared::{Outcome, PlayerRequest};
use crate::view::adventure::panel as view;

pub async fn open(request: &PlayerRequest<'_>, id: BattleId) -> Outcome {
    let (party, seat) = access::own(&mut *request.read().await?, request, id).await?;
    Ok(Answer::Card(view::card(party.run(request.language), seat)))
}

/// `round` is the one that the panel showed. Others' moves do not make a panel stale.
pub async fn press(request: &PlayerRequest<'_>, id: BattleId, round: u32, own: Own) -> Outcome {
    let (mut change, language) = (request.change().await?, request.language);
    let (mut party, seat) = access::own(&mut change, request, id).await?;
    let played = match own {
        Own::Show => return Ok(Answer::Replace(view::card(party.run(language), seat))),
        _ if round != party.session.round_number() => {
            return Ok(Answer::Replace(view::renewed(party.run(language), seat)));
        }
        Own::TakeBack => {
            party.session.cancel_plan(seat);
            Ok(Vec::new())
        }
        Own::Act(choice) if choice.is_move() => {
            moves::check_room(&mut change, request, choice).await?;
            let round = party.session.round();
            let targets = round.map(|it| it.targets_ahead(&party.heroes, seat, choice));
            let choice = match targets.unwrap_or_default()[..] {
                [] => choice,
                [(_, only)] => only,
                [..] => {
                    return Ok(Answer::Replace(view::aiming(party.run(language), seat, choice)));
                }
            };
            party.session.choose_ahead(&party.heroes, seat, choice, change.now).map(|()| Vec::new())
        }
        Own::Act(choice) => party.act(&mut change, seat, choice).await?,
    };
    let news = played.map_err(|denied| access::refusal(&party, request, &denied))?;
    let board = party.settle(&mut change, &news).await?;
    change.publish(board);
    change.commit().await?;
    Ok(Answer::Replace(view::card(party.run(language), seat)))
}
