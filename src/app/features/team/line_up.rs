//! Who is in a team, and in what order.

use super::cards::conclude;
use super::which::WhichTeam;
use crate::api::Card;
use crate::app::runtime::Change;
use crate::app::shared::creatures::{Which, brief, look};
use crate::app::shared::own_teams::summary;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::rules::team::SIZE;
use crate::store::{self, Conn, Creature, Team, creatures, teams};
use crate::view::team::Refused;
use crate::view::team::card::News;

/// A line-up that is being changed.
struct LineUp<'a> {
    request: &'a PlayerRequest<'a>,
    change: Change<'a>,
    team: Team,
    members: Vec<Creature>,
    news: Vec<News>,
}

impl<'a> LineUp<'a> {
    async fn open(request: &'a PlayerRequest<'a>, which: WhichTeam<'_>) -> Outcome<Self> {
        let mut change = request.change().await?;
        let team = which.get(&mut change, request).await?;
        let members = teams::members(&mut change, team.id).await?;
        Ok(Self { request, change, team, members, news: Vec::new() })
    }

    async fn creature(&mut self, which: Which<'_>) -> Outcome<Creature> {
        which.get(&mut self.change, self.request).await
    }

    fn index_of(&self, creature: &Creature) -> Result<usize, Refused> {
        let index = self.members.iter().position(|member| member.id == creature.id);
        index.ok_or_else(|| Refused::NotMember(look(creature, &self.request.player)))
    }

    /// Puts a creature at `index`, or last if the line-up is shorter, from wherever it was.
    async fn place(mut self, creature: Creature, index: usize) -> Outcome<Card> {
        let owner = &self.request.player;
        self.members.retain(|member| member.id != creature.id);
        if self.members.len() >= SIZE {
            let members = self.members.iter().map(|member| brief(member, owner)).collect();
            let team = Box::new(summary(&self.team));
            return Err(Refused::Full { team, members, newcomer: creature.id }.into());
        }
        let index = index.min(self.members.len());
        self.news.extend(recruit(&mut self.change, self.request, &self.team, &creature).await?);
        self.news.push(News::Placed(look(&creature, owner), index + 1));
        self.members.insert(index, creature);
        let ids: Vec<_> = self.members.iter().map(|member| member.id).collect();
        teams::set_members(&mut self.change, self.team.id, &ids).await?;
        conclude(self.request, self.change, self.team.id, &self.news).await
    }
}

/// Frees a creature to join `team`. It is news if that takes it from another.
pub(super) async fn recruit(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    team: &Team,
    creature: &Creature,
) -> store::Result<Option<News>> {
    let left = teams::leave(conn, creature.id).await?.filter(|left| left.id != team.id);
    Ok(left.map(|left| News::Moved(look(creature, &request.player), left.name)))
}

/// Adds a creature, or with a position moves one that is already a member.
pub(super) async fn add(
    request: &PlayerRequest<'_>,
    team: WhichTeam<'_>,
    which: Which<'_>,
    position: Option<i64>,
) -> Outcome<Card> {
    let index = position.map(|given| match usize::try_from(given) {
        Ok(position @ 1..=SIZE) => Ok(position - 1),
        _ => Err(Refused::NoSuchPosition(given)),
    });
    let index = index.transpose()?;
    let mut line_up = LineUp::open(request, team).await?;
    let creature = line_up.creature(which).await?;
    if index.is_none() && line_up.index_of(&creature).is_ok() {
        return Err(Refused::AlreadyMember(look(&creature, &request.player)).into());
    }
    line_up.place(creature, index.unwrap_or(SIZE)).await
}

pub(super) async fn lead(
    request: &PlayerRequest<'_>,
    team: WhichTeam<'_>,
    which: Which<'_>,
) -> Outcome<Card> {
    let mut line_up = LineUp::open(request, team).await?;
    let creature = line_up.creature(which).await?;
    line_up.index_of(&creature)?;
    line_up.place(creature, 0).await
}

pub(super) async fn swap(
    request: &PlayerRequest<'_>,
    team: WhichTeam<'_>,
    new: Which<'_>,
    old: Which<'_>,
) -> Outcome<Card> {
    let mut line_up = LineUp::open(request, team).await?;
    let (new, old) = (line_up.creature(new).await?, line_up.creature(old).await?);
    if line_up.index_of(&new).is_ok() {
        return Err(Refused::AlreadyMember(look(&new, &request.player)).into());
    }
    let index = line_up.index_of(&old)?;
    line_up.members.remove(index);
    line_up.news.push(News::Left(look(&old, &request.player)));
    line_up.place(new, index).await
}

/// Takes a creature out of the team `from`, or by default out of whichever it is in.
pub(super) async fn remove(
    request: &PlayerRequest<'_>,
    from: Option<WhichTeam<'_>>,
    which: Which<'_>,
) -> Outcome<Card> {
    let mut change = request.change().await?;
    let creature = which.get(&mut change, request).await?;
    let look = look(&creature, &request.player);
    let left = teams::leave(&mut change, creature.id).await?;
    let team = left.ok_or_else(|| Refused::InNoTeam(look.clone()))?;
    if let Some(from) = from
        && from.get(&mut change, request).await?.id != team.id
    {
        return Err(Refused::NotMember(look).into());
    }
    conclude(request, change, team.id, &[News::Left(look)]).await
}

pub(super) async fn make_ready(request: &PlayerRequest<'_>, team: WhichTeam<'_>) -> Outcome<Card> {
    let LineUp { mut change, team, members, .. } = LineUp::open(request, team).await?;
    for member in members.into_iter().filter(|member| !member.ready) {
        creatures::save(&mut change, &Creature { ready: true, ..member }).await?;
    }
    conclude(request, change, team.id, &[]).await
}
