//! Who fights a duel: those whom the caller sends in, and the opponents drawn for them.

use std::cmp::Reverse;

use crate::api::FightId;
use crate::app::records::{Contender, Entrant};
use crate::app::sessions::Change;
use crate::app::{Outcome, Visit, creature, team};
use crate::rules::creature::Fighter;
use crate::rules::rating::record::{Kind, StandIn};
use crate::rules::{self, Dice, Side, rating};
use crate::store::creatures::{self, Creature, CreatureId};
use crate::store::fights;
use crate::store::fights::matchmaking::{Candidate, Pool, Seeker};
use crate::store::players::{self, Player, PlayerId};
use crate::store::teams::{self, Team, TeamId};
use crate::store::{self, Conn};
use crate::view::arena::Refused;
use crate::view::creature::Look;
use crate::view::records;

/// The draw is among those no further off in rating than the nearest by more than this.
const LEEWAY: u64 = 100;
const VANISHED: store::Error = store::Error::Inconsistent("a duellist vanished in mid-change");

/// Whom the caller asks to send in. Without an id, it is the obvious one.
pub enum Pick {
    Creature(Option<CreatureId>),
    NamedCreature(String),
    Team(Option<TeamId>),
    NamedTeam(String),
}

/// One side of a duel: copies of its creatures, taken as it begins.
pub struct Squad {
    pub entrant: Entrant,
    pub fighters: Vec<Fighter>,
    rating: i64,
}

impl Pick {
    /// Whoever fought an earlier duel for the caller, if anybody did and is still theirs.
    pub async fn as_in(conn: &mut Conn, visit: &Visit<'_>, id: FightId) -> Outcome<Self> {
        let fight = fights::get(conn, visit.caller.server, id).await?;
        let kind = fight.ok_or(records::Refused::NoSuchFight)?.kind;
        let (mut creature, mut team) = (None, None);
        for side in Side::BOTH {
            let corner = fights::corner(conn, (id, side)).await?;
            if let Some(own) = corner.filter(|corner| corner.player == Some(visit.player.id)) {
                let line_up = fights::line_up::<Look>(conn, (id, side)).await?;
                (creature, team) = (line_up.first().and_then(|&(id, _)| id), own.team);
            }
        }
        Ok(if kind == Kind::Solo { Self::Creature(creature) } else { Self::Team(team) })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Creature(_) | Self::NamedCreature(_) => Kind::Solo,
            Self::Team(_) | Self::NamedTeam(_) => Kind::Team,
        }
    }

    pub async fn squad(self, conn: &mut Conn, visit: &Visit<'_>) -> Outcome<Squad> {
        let owner = &visit.player;
        match self {
            Self::NamedCreature(typed) => {
                ready_creature(owner, creature::find_own(conn, visit, &typed).await?)
            }
            Self::Creature(Some(id)) => {
                let own = creatures::get(conn, id).await?.filter(|it| it.player == owner.id);
                ready_creature(owner, own.ok_or(Refused::NotYours)?)
            }
            Self::Creature(None) => {
                let owned = creatures::of_player(conn, owner.id).await?;
                let best =
                    owned.into_iter().filter(|it| it.ready).min_by_key(|it| Reverse(it.rating));
                ready_creature(owner, best.ok_or(Refused::NobodyReady)?)
            }
            Self::NamedTeam(typed) => {
                let team = team::find_own(conn, visit, Some(&typed)).await?;
                ready_team(conn, owner, team).await
            }
            Self::Team(Some(id)) => {
                let own = teams::get(conn, id).await?.filter(|it| it.player == owner.id);
                ready_team(conn, owner, own.ok_or(Refused::NotYours)?).await
            }
            Self::Team(None) => {
                let team = team::find_own(conn, visit, None).await?;
                ready_team(conn, owner, team).await
            }
        }
    }
}

fn ready_creature(owner: &Player, creature: Creature) -> Outcome<Squad> {
    if !creature.ready {
        return Err(Refused::Resting(vec![creature::look(&creature, owner)]).into());
    }
    Ok(Squad::of(owner, None, creature.rating, &[creature]))
}

async fn ready_team(conn: &mut Conn, owner: &Player, team: Team) -> Outcome<Squad> {
    let members = teams::members(conn, team.id).await?;
    if members.len() < 2 {
        return Err(Refused::TooFew { team: team.name, size: members.len() }.into());
    }
    if !team.ready {
        let resting = members.iter().filter(|member| !member.ready);
        return Err(Refused::Resting(resting.map(|it| creature::look(it, owner)).collect()).into());
    }
    Ok(Squad::of(owner, Some(team.id), team.rating, &members))
}

impl Squad {
    fn of(owner: &Player, team: Option<TeamId>, rating: i64, members: &[Creature]) -> Self {
        let line_up = members.iter().map(|it| (Some(it.id), creature::look(it, owner))).collect();
        let entrant = Entrant { contender: Contender::Player(owner.id), team, line_up };
        Self { entrant, fighters: members.iter().map(Creature::fighter).collect(), rating }
    }

    fn house(size: usize, dice: &mut Dice) -> Self {
        let species = rules::team::house(size, dice);
        let line_up = species.iter().map(|&species| (None, Look::of(species))).collect();
        Self {
            entrant: Entrant { contender: Contender::StandIn(StandIn::House), team: None, line_up },
            fighters: species.into_iter().map(Fighter::of).collect(),
            rating: rating::START,
        }
    }

    /// Another player's, if a rated fight is left against any; else the house's.
    pub async fn draw_opponent(
        &self,
        change: &mut Change<'_>,
        visit: &Visit<'_>,
        dice: &mut Dice,
    ) -> store::Result<Self> {
        let (size, now, rating) = (self.fighters.len(), change.now, self.rating);
        let pool = self.entrant.team.map_or(Pool::Creatures, |_| Pool::Teams { size: size as u8 });
        let seeker = Seeker { server: visit.caller.server, player: visit.player.id, pool, rating };
        let mut near = seeker.neighbours(change, dice.roll(0..=u32::MAX), now).await?;

        let gap = |candidate: &Candidate| candidate.rating.abs_diff(rating);
        let nearest = near.iter().map(gap).min().unwrap_or_default();
        near.retain(|candidate| gap(candidate) <= nearest + LEEWAY);
        match (dice.pick(&near), pool) {
            (None, _) => Ok(Self::house(size, dice)),
            (Some(drawn), Pool::Creatures) => {
                let creature =
                    creatures::get(change, CreatureId(drawn.id)).await?.ok_or(VANISHED)?;
                let owner = owner(change, creature.player).await?;
                Ok(Self::of(&owner, None, creature.rating, &[creature]))
            }
            (Some(drawn), Pool::Teams { .. }) => {
                let team = teams::get(change, TeamId(drawn.id)).await?.ok_or(VANISHED)?;
                let owner = owner(change, team.player).await?;
                let members = teams::members(change, team.id).await?;
                Ok(Self::of(&owner, Some(team.id), team.rating, &members))
            }
        }
    }
}

async fn owner(conn: &mut Conn, id: PlayerId) -> store::Result<Player> {
    players::get(conn, id).await?.ok_or(VANISHED)
}
