//! Writing a finished fight down: its result, both records, both ratings and its history.

use crate::rules::trainer::Format;
use crate::store::closing;
use crate::store::daily_counts;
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
    /// As they were when it began.
    pub stakes: Stakes,
    pub entrants: Sides<Entrant>,
    pub winner: Option<Side>,
    pub format: Format,
    /// It was given up so early that it pays nothing.
    pub cut_short: bool,
    /// All that a replay needs besides the entrants. It must hold no player's id or words.
    pub log: Log,
}

/// Whether a trainer battle that two players begin now is rated, or else why not.
pub async fn stakes_between(
    change: &mut Change<'_>,
    players: [PlayerId; 2],
) -> store::Result<Stakes> {
    let today = change.now.day();
    let rated =
        daily_counts::fights(change, (Kind::Trainer, Stakes::Rated), players, today).await?;
    Ok(if rated < RATED_A_DAY { Stakes::Rated } else { Stakes::DailyLimit })
}

/// Writes all that a fight leaves behind, and pays for a rated win.
pub async fn record<Log: Serialize + Sync>(
    change: &mut Change<'_>,
    finished: &Finished<Log>,
) -> store::Result<Aftermath> {
    let &Finished { server, kind, stakes, ref entrants, winner, format, cut_short, ref log } =
        finished;
    let now = change.now;
    for player in Side::BOTH.into_iter().filter_map(|side| entrants[side].contender.player()) {
        closing::catch_up(change, player).await?;
    }
    let holders = entrants.as_ref().map(|entrant| entrant.holder(kind));
    let ratings = match (stakes, holders.home, holders.away) {
        (Stakes::Rated, Some(home), Some(away)) => {
            Some(rate(change, Sides::new(home, away), winner).await?)
        }
        _ => None,
    };
    let id = fights::create(
        change,
        Fight { server, kind, stakes, winner, ended_at: now, format, cut_short },
    )
    .await?;
    events::keep(change, id, log, now).await?;
    if let (Stakes::Rated | Stakes::Absent, Some(home), Some(away)) =
        (stakes, entrants.home.contender.player(), entrants.away.contender.player())
    {
        daily_counts::add_fight(change, (kind, stakes), [home, away], now.day()).await?;
    }
    let is_away_present =
        stakes == Stakes::Cup || (kind == Kind::Trainer && stakes != Stakes::Double);

    for side in Side::BOTH {
        let entrant = &entrants[side];
        let corner = NewCorner {
            player: entrant.contender.player(),
            stand_in: entrant.contender.stand_in(),
            rival: entrants[side.rival()].contender.player(),
            team: entrant.team,
            rated: ratings.map(|ratings| ratings[side]),
            unseen: side == Side::Away && !is_away_present && entrant.contender.player().is_some(),
        };
        fights::add_corner(change, (id, side), corner, now).await?;
        fights::add_line_up(change, (id, side), &entrant.line_up).await?;
        if let Some(player) = corner.player.filter(|_| corner.unseen) {
            players::set_has_news(change, player, true).await?;
        }
        if finished.counts_for(side) {
            credit(change, finished, side, corner.rated).await?;
        }
    }
    Ok(Aftermath { fight: id, ratings, award: None, cut_short })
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
async fn credit<Log: Sync>(
    change: &mut Change<'_>,
    fight: &Finished<Log>,
    side: Side,
    rated: Option<Rated>,
) -> store::Result<()> {
    let (entrant, kind, fate, now) =
        (&fight.entrants[side], fight.kind, Fate::of(side, fight.winner), change.now);
    let Some(player) = entrant.contender.player() else { return Ok(()) };
    if let Some(holder) = entrant.holder(kind) {
        holder.count(change, fate, rated.map(|rated| rated.change)).await?;
    }
    if kind != Kind::Solo {
        let members = Vec::from_iter(entrant.line_up.iter().filter_map(|&(id, _)| id));
        totals::count_members(change, &members, fate).await?;
    }
    if kind != Kind::Trainer {
        totals::count_duel(change, player, fate).await?;
    }
    if rated.is_some() {
        totals::count_rated(change, player, fate).await?;
    }
    if rated.is_some() && fate == Fate::Won && !fight.cut_short {
        wallet::add(change, player, kind.prize().into(), Reason::RatedWin, now).await?;
    }
    Ok(())
}

impl<Log> Finished<Log> {
    /// Whether it is part of a side's record. What a double does is not.
    pub fn counts_for(&self, side: Side) -> bool {
        side == Side::Home || self.stakes != Stakes::Double
    }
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
