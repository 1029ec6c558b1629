//! Writing a finished fight down: its result, both records, both ratings and its history.

use serde::Serialize;

use crate::api::{FightId, ServerId};
use crate::app::progress;
use crate::app::sessions::Change;
use crate::content::economy::Deed;
use crate::rules::rating::record::{Fate, Kind, RATED_A_DAY, Rated, Stakes, StandIn};
use crate::rules::{Side, Sides, rating};
use crate::store::creatures::CreatureId;
use crate::store::fights::totals::{self, Holder};
use crate::store::fights::{self, Fight, NewCorner, events};
use crate::store::players::{self, PlayerId};
use crate::store::teams::TeamId;
use crate::store::{self, Conn};
use crate::view::creature::Look;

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
pub struct Finished<'a, Events> {
    pub server: ServerId,
    pub kind: Kind,
    /// What [`stakes`] said when it began.
    pub stakes: Stakes,
    pub entrants: Sides<Entrant>,
    pub winner: Option<Side>,
    /// All that a replay needs besides the entrants. It must hold no player's id or words.
    pub events: &'a Events,
}

#[derive(Clone, Copy, Debug)]
pub struct Recorded {
    pub id: FightId,
    /// What it did to the ratings, if it was rated.
    pub ratings: Option<Sides<Rated>>,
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

/// Writes all that a fight leaves behind, counts it towards quests, and pays for a rated win.
pub async fn record<Events: Serialize + Sync>(
    change: &mut Change<'_>,
    finished: Finished<'_, Events>,
) -> store::Result<Recorded> {
    let Finished { server, kind, stakes, entrants, winner, events } = finished;
    let now = change.now;
    let holders = entrants.as_ref().map(|entrant| entrant.holder(kind));
    let ratings = match (stakes, holders.home, holders.away) {
        (Stakes::Rated, Some(home), Some(away)) => {
            Some(rate(change, Sides::new(home, away), winner).await?)
        }
        _ => None,
    };
    let id = fights::create(change, Fight { server, kind, stakes, winner, ended_at: now }).await?;
    events::keep(change, id, events, now).await?;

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
        if let Some(player) = corner.player {
            for &deed in deeds(kind, side, fate) {
                progress::count_deed(change, player, deed).await?;
            }
        }
    }
    Ok(Recorded { id, ratings })
}

/// What a fight counts for in one side's quests. Being drawn for a duel is no deed.
fn deeds(kind: Kind, side: Side, fate: Fate) -> &'static [Deed] {
    match (kind, side, fate) {
        (Kind::Trainer, _, Fate::Won) => &[Deed::WinBattle],
        (Kind::Trainer, ..) | (_, Side::Away, _) => &[],
        (_, Side::Home, Fate::Won) => &[Deed::Duel, Deed::WinDuel],
        (_, Side::Home, _) => &[Deed::Duel],
    }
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
    conn: &mut Conn,
    kind: Kind,
    holder: Option<Holder>,
    corner: NewCorner,
    fate: Fate,
) -> store::Result<()> {
    let (Some(player), Some(holder)) = (corner.player, holder) else { return Ok(()) };
    holder.count(conn, fate, corner.rated.map_or(0, |rated| rated.change)).await?;
    if kind != Kind::Trainer {
        totals::count_duel(conn, player, fate).await?;
    }
    if fate == Fate::Won && corner.rated.is_some() {
        players::add_coins(conn, player, kind.prize()).await?;
    }
    if corner.unseen {
        players::set_has_news(conn, player, true).await?;
    }
    Ok(())
}

impl Contender {
    fn player(self) -> Option<PlayerId> {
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
