//! Who fights a duel: those whom the caller sends in, and the opponents drawn for them.

use crate::api::PlayerId;
use crate::app::shared::doubles::{self, Double};
use crate::app::shared::persona;
use crate::rules::arena::SMALLEST_TEAM;
use crate::rules::rating::record::Stakes;
use crate::view::refusal::General;
use std::cmp::Reverse;

use crate::api::{CreatureId, FightId, TeamId};
use crate::app::runtime::Change;
use crate::app::shared::creatures::{finding, look};
use crate::app::shared::fights::recording::{Contender, Entrant};
use crate::app::shared::{Outcome, PlayerRequest, Request, own_teams};
use crate::content::{Content, Key, Species};
use crate::rules::creature::Fighter;
use crate::rules::look::Look;
use crate::rules::rating::record::{Kind, StandIn};
use crate::rules::{self, Dice, Side, rating};
use crate::store::fights::matchmaking::{Candidate, Pool, Seeker};
use crate::store::{self, Conn, Creature, Player, Team, creatures, fights, teams};
use crate::view::arena::Refused;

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
    /// That of a creature that fights alone. Against its own kind it would most likely draw.
    species: Option<Key<Species>>,
}

impl Pick {
    /// Whoever fought an earlier duel for the caller, if anybody did and is still theirs.
    pub async fn as_in(
        conn: &mut Conn,
        id: FightId,
        kind: Kind,
        own: Option<(Side, fights::Corner)>,
    ) -> Outcome<Self> {
        let (mut creature, mut team) = (None, None);
        if let Some((side, own)) = own {
            let line_up = fights::line_up(conn, (id, side)).await?;
            (creature, team) = (line_up.first().and_then(|&(id, _)| id), own.team);
        }
        Ok(if kind == Kind::Solo { Self::Creature(creature) } else { Self::Team(team) })
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Creature(_) | Self::NamedCreature(_) => Kind::Solo,
            Self::Team(_) | Self::NamedTeam(_) => Kind::Team,
        }
    }

    pub async fn squad(
        self,
        conn: &mut Conn,
        request: &PlayerRequest<'_>,
        dice: &mut Dice,
    ) -> Outcome<Squad> {
        let owner = &request.player;
        match self {
            Self::NamedCreature(typed) => {
                ready_creature(owner, finding::find_own(conn, request, &typed).await?)
            }
            Self::Creature(Some(id)) => {
                let own = request.here(conn).creature(id).await?.filter(|it| it.player == owner.id);
                ready_creature(owner, own.ok_or(Refused::NotYours)?)
            }
            Self::Creature(None) => ready_creature(
                owner,
                best_of(conn, owner, dice).await?.ok_or(Refused::NobodyReady)?,
            ),
            Self::NamedTeam(typed) => {
                let team = own_teams::find_own(conn, request, Some(&typed)).await?;
                ready_team(conn, owner, team).await
            }
            Self::Team(Some(id)) => {
                let own = request.here(conn).team(id).await?.filter(|it| it.player == owner.id);
                ready_team(conn, owner, own.ok_or(Refused::NotYours)?).await
            }
            Self::Team(None) => {
                let team = own_teams::find_own(conn, request, None).await?;
                ready_team(conn, owner, team).await
            }
        }
    }
}

/// The best rated of a player's ready creatures.
async fn best_of(
    conn: &mut Conn,
    owner: &Player,
    dice: &mut Dice,
) -> store::Result<Option<Creature>> {
    let mut owned = creatures::of_player(conn, owner.id).await?;
    // A newcomer's starters all have the same rating.
    dice.shuffle(&mut owned);
    Ok(owned.into_iter().filter(|it| it.ready).min_by_key(|it| Reverse(it.rating)))
}

fn ready_creature(owner: &Player, creature: Creature) -> Outcome<Squad> {
    if !creature.ready {
        return Err(Refused::Resting(vec![look(&creature, owner)]).into());
    }
    Ok(Squad::of(owner, None, creature.rating, &[creature]))
}

async fn ready_team(conn: &mut Conn, owner: &Player, team: Team) -> Outcome<Squad> {
    let members = teams::members(conn, team.id).await?;
    if members.len() < SMALLEST_TEAM {
        return Err(Refused::TooFew { team: team.name, size: members.len() }.into());
    }
    if !team.ready {
        return Err(own_teams::resting(&members, owner).into());
    }
    Ok(Squad::of(owner, Some(team.id), team.rating, &members))
}

impl Squad {
    fn of(owner: &Player, team: Option<TeamId>, rating: i64, members: &[Creature]) -> Self {
        let line_up = members.iter().map(|it| (Some(it.id), look(it, owner))).collect();
        let entrant = Entrant { contender: Contender::Player(owner.id), team, line_up };
        let species = members.first().filter(|_| team.is_none()).and_then(|it| it.species);
        Self { entrant, fighters: members.iter().map(Creature::fighter).collect(), rating, species }
    }

    /// The house's answer to this squad.
    fn house(&self, content: &Content, dice: &mut Dice) -> Self {
        let size = self.fighters.len();
        let mut species =
            rules::team::house(content, size + usize::from(self.species.is_some()), dice);
        species.sort_by_key(|&it| Some(it) == self.species);
        species.truncate(size);
        let line_up = species.iter().map(|&species| (None, Look::of(species))).collect();
        Self {
            entrant: Entrant { contender: Contender::StandIn(StandIn::House), team: None, line_up },
            fighters: species.into_iter().map(Fighter::of).collect(),
            rating: rating::START,
            species: None,
        }
    }

    /// What a friend who is away meets this squad with. The larger team leaves its last members out.
    pub async fn meet(
        &mut self,
        conn: &mut Conn,
        request: &PlayerRequest<'_>,
        friend: PlayerId,
        dice: &mut Dice,
    ) -> Outcome<Self> {
        let friend = request.here(conn).player(friend).await?.ok_or(General::PlayerGone)?;
        let unready = Refused::FriendUnready(persona(&friend).alias);
        if self.entrant.team.is_none() {
            doubles::check(request, &friend)?;
            let creature = best_of(conn, &friend, dice).await?.ok_or(unready)?;
            return Ok(Self::of(&friend, None, creature.rating, &[creature]));
        }
        let Double { player, team, members } = doubles::of(conn, request, friend).await?;
        let size = members.len().min(self.fighters.len());
        if size < SMALLEST_TEAM {
            return Err(Refused::FriendUnseen(persona(&player).alias).into());
        }
        self.fighters.truncate(size);
        self.entrant.line_up.truncate(size);
        Ok(Self::of(&player, team, rating::START, &members[..size]))
    }

    /// Somebody in the arena, for a rated duel. Failing that it is anybody else, and last the house.
    pub async fn draw_opponent(
        &self,
        change: &mut Change<'_>,
        request: &PlayerRequest<'_>,
        dice: &mut Dice,
    ) -> store::Result<(Self, Stakes)> {
        for stakes in [Stakes::Rated, Stakes::Absent] {
            if let Some(opponent) =
                self.draw(change, request, stakes == Stakes::Rated, dice).await?
            {
                return Ok((opponent, stakes));
            }
        }
        Ok((self.house(change.content, dice), Stakes::House))
    }

    async fn draw(
        &self,
        change: &mut Change<'_>,
        request: &PlayerRequest<'_>,
        rated: bool,
        dice: &mut Dice,
    ) -> store::Result<Option<Self>> {
        let (size, now, rating) = (self.fighters.len(), change.now, self.rating);
        let pool = self.entrant.team.map_or(Pool::Creatures, |_| Pool::Teams { size: size as u8 });
        let seeker =
            Seeker { server: request.server(), player: request.player.id, pool, rating, rated };
        let mut near = seeker.neighbours(change, dice.roll(0..=u32::MAX), now).await?;

        let gap = |candidate: &Candidate| candidate.rating.abs_diff(rating);
        let nearest = near.iter().map(gap).min().unwrap_or_default();
        near.retain(|candidate| gap(candidate) <= nearest + LEEWAY);
        dice.shuffle(&mut near);
        match (near.first(), pool) {
            (None, _) => Ok(None),
            (Some(_), Pool::Creatures) => {
                let creature = self.unlike(change, request, &near).await?;
                let owner = request.here(change).player(creature.player).await?.ok_or(VANISHED)?;
                Ok(Some(Self::of(&owner, None, creature.rating, &[creature])))
            }
            (Some(drawn), Pool::Teams { .. }) => {
                let team = request.here(change).team(TeamId(drawn.id)).await?.ok_or(VANISHED)?;
                let owner = request.here(change).player(team.player).await?.ok_or(VANISHED)?;
                let members = teams::members(change, team.id).await?;
                Ok(Some(Self::of(&owner, Some(team.id), team.rating, &members)))
            }
        }
    }

    /// The first of `near` that is of another species, or else the last.
    async fn unlike(
        &self,
        conn: &mut Conn,
        request: &Request<'_>,
        near: &[Candidate],
    ) -> store::Result<Creature> {
        let mut twin = None;
        for candidate in near {
            let creature =
                request.here(conn).creature(CreatureId(candidate.id)).await?.ok_or(VANISHED)?;
            if self.species.is_none() || creature.species != self.species {
                return Ok(creature);
            }
            twin = Some(creature);
        }
        twin.ok_or(VANISHED)
    }
}
