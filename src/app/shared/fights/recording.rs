//! Writing a finished fight down: its result, both records, both ratings and its history.

use serde::Serialize;

use crate::api::{CreatureId, PlayerId, ServerId, TeamId};
use crate::app::runtime::Change;
use crate::rules::look::Look;
use crate::rules::rating::record::{Fate, Kind, RATED_A_DAY, Rated, Stakes, StandIn};
use crate::rules::{Side, Sides, rating};
use crate::session::ending::Aftermath;
use crate::store::fights::totals::{self, Holder};
use crate::store::fights::{self, Fight, NewCorner, events};
use crate::store::wallet::{self, Reason};
use crate::store::{self, Conn, players};

/// Who fights on one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Player(PlayerId),
    StandIn(StandIn),
}

/// One side of a fight. Its team and its creatures may have been deleted since it began.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub contender: Contender,
    pub team: Option<TeamId>,
    /// In order. A creature that nobody owns has no id.
    pub line_up: Vec<(Option<CreatureId>, Look)>,
}

/// A fight that has ended.
#[derive(Clone, Debug)]
pub struct Finished<Log> {
    pub server: ServerId,
    pub kind: Kind,
    /// What [`stakes`] said when it began.
    pub stakes: Stakes,
    pub entrants: Sides<Entrant>,
    pub winner: Option<Side>,
    /// All that a replay needs besides the entrants. It must hold no player's id or words.
    pub log: Log,
}

/// Whether a fight that begins now is rated, or else why not.
pub async fn stakes(
    change: &mut Change<'_>,
    kind: Kind,
    contenders: Sides<Contender>,
) -> store::Result<Stakes> {
    match (contenders.home, contenders.away) {
        (Contender::StandIn(stand_in), _) | (_, Contender::StandIn(stand_in)) => {
            Ok(stand_in.stakes())
        }
        (Contender::Player(home), Contender::Player(away)) => {
            let now = change.now;
            let rated = fights::rated_today(change, kind, [home, away], now).await?;
            Ok(if rated < RATED_A_DAY { Stakes::Rated } else { Stakes::DailyLimit })
        }
    }
}

/// Writes all that a fight leaves behind, and pays for a rated win.
pub async fn record<Log: Serialize + Sync>(
    change: &mut Change<'_>,
    finished: &Finished<Log>,
) -> store::Result<Aftermath> {
    let &Finished { server, kind, stakes, ref entrants, winner, ref log } = finished;
    let now = change.now;
    let holders = entrants.as_ref().map(|entrant| entrant.holder(kind));
    let ratings = match (stakes, holders.home, holders.away) {
        (Stakes::Rated, Some(home), Some(away)) => {
            Some(rate(change, Sides::new(home, away), winner).await?)
        }
        _ => None,
    };
    let id = fights::create(change, Fight { server, kind, stakes, winner, ended_at: now }).await?;
    events::keep(change, id, log, now).await?;

    for side in Side::BOTH {
        let entrant = &entrants[side];
        let corner = NewCorner {
            player: entrant.contender.player(),
            stand_in: entrant.contender.stand_in(),
            rival: entrants[side.rival()].contender.player(),
            team: entrant.team,
            rated: ratings.map(|ratings| ratings[side]),
            unseen: side == Side::Away
                && kind != Kind::Trainer
                && entrant.contender.player().is_some(),
        };
        fights::add_corner(change, (id, side), corner, now).await?;
        fights::add_line_up(change, (id, side), &entrant.line_up).await?;
        let fate = Fate::of(side, winner);
        credit(change, kind, holders[side], corner, fate).await?;
    }
    Ok(Aftermath { fight: id, ratings, award: None })
}

async fn rate(
    conn: &mut Conn,
    holders: Sides<Holder>,
    winner: Option<Side>,
) -> store::Result<Sides<Rated>> {
    let before = Sides::new(holders.home.rating(conn).await?, holders.away.rating(conn).await?);
    let changes = rating::changes(before, winner);
    Ok(Sides::from_fn(|side| Rated { after: before[side] + changes[side], change: changes[side] }))
}

/// Adds the fight to one side's totals.
async fn credit(
    change: &mut Change<'_>,
    kind: Kind,
    holder: Option<Holder>,
    corner: NewCorner,
    fate: Fate,
) -> store::Result<()> {
    let (Some(player), Some(holder)) = (corner.player, holder) else { return Ok(()) };
    holder.count(change, fate, corner.rated.map_or(0, |rated| rated.change)).await?;
    if kind != Kind::Trainer {
        totals::count_duel(change, player, fate).await?;
    }
    if fate == Fate::Won && corner.rated.is_some() {
        let now = change.now;
        wallet::add(change, player, kind.prize().into(), Reason::RatedWin, now).await?;
    }
    if corner.unseen {
        players::set_has_news(change, player, true).await?;
    }
    Ok(())
}

impl Contender {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Self::Player(player) => Some(player),
            Self::StandIn(_) => None,
        }
    }

    fn stand_in(self) -> Option<StandIn> {
        match self {
            Self::Player(_) => None,
            Self::StandIn(stand_in) => Some(stand_in),
        }
    }
}

impl Entrant {
    /// Whose record and rating a fight of this kind counts for.
    fn holder(&self, kind: Kind) -> Option<Holder> {
        let player = self.contender.player()?;
        match kind {
            Kind::Solo => self.line_up.first()?.0.map(Holder::Creature),
            Kind::Team => self.team.map(Holder::Team),
            Kind::Trainer => Some(Holder::Trainer(player)),
        }
    }
}
