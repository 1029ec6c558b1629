//! Finding a creature by its code or its name.

use super::names::{answers_to, given_names, look, names};
use crate::api::CreatureId;
use crate::app::shared::{Outcome, PlayerRequest};
use crate::store::{self, Conn, Creature, Player, creatures};
use crate::text;
use crate::view::creature::Refused;
use crate::view::refusal::{Ambiguous, Meaning};

/// The caller's creature with this code or name, or start of a name.
pub async fn find_own(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    typed: &str,
) -> Outcome<Creature> {
    let found = find_of(conn, &request.player, typed).await?;
    Ok(found.ok_or_else(|| Refused::NotOwned(typed.to_owned()))?)
}

/// The same among any player's creatures, if one fits.
pub async fn find_of(conn: &mut Conn, owner: &Player, typed: &str) -> Outcome<Option<Creature>> {
    let (owned, code) = (creatures::of_player(conn, owner.id).await?, CreatureId::of_code(typed));
    let coded = owned.iter().find(|creature| Some(creature.id) == code);
    choose(typed, (&owned, owner), coded.map(|creature| (creature, owner)))
}

/// One of the caller's creatures, or anybody's in the server by its code.
pub async fn find_any(
    conn: &mut Conn,
    request: &PlayerRequest<'_>,
    typed: &str,
) -> Outcome<Creature> {
    let owned = creatures::of_player(conn, request.player.id).await?;
    let coded = match CreatureId::of_code(typed) {
        Some(id) => with_owner(request, conn, id).await?,
        None => None,
    };
    let found = choose(typed, (&owned, &request.player), coded.as_ref().map(|(it, by)| (it, by)))?;
    Ok(found.ok_or_else(|| Refused::NotOwned(typed.to_owned()))?)
}

/// Decides between the names of `owned`, and the creature whose code `typed` spells.
fn choose(
    typed: &str,
    (owned, owner): (&[Creature], &Player),
    coded: Option<(&Creature, &Player)>,
) -> Outcome<Option<Creature>> {
    let listed = |creature| names(creature).into_iter().map(move |name| (creature, name));
    let mut named = text::find(typed, owned.iter().flat_map(listed)).into_vec();
    let is_whole = named.iter().any(|creature| answers_to(creature, typed));
    // A code with its `#` beats the start of a name. Without it, it is only a word, which a whole
    // name beats, as does any name of one's own if the code is somebody else's.
    let coded = match text::is_marked(typed) {
        true => coded.inspect(|_| named.retain(|_| is_whole)),
        false => coded.filter(|(it, _)| named.is_empty() || !is_whole && it.player == owner.id),
    };
    named.retain(|creature| coded.is_none_or(|(coded, _)| coded.id != creature.id));

    match (coded, named.as_slice()) {
        (Some((creature, _)), []) | (None, &[creature]) => Ok(Some(creature.clone())),
        (None, []) => Ok(None),
        (None, alike) => {
            Err(Refused::Several(alike.iter().map(|it| look(it, owner)).collect()).into())
        }
        (Some(coded), alike) => {
            let taken = given_names(owned);
            let meaning = |(creature, owner): (&Creature, &Player)| Meaning {
                name: look(creature, owner).name,
                reference: taken.set_apart(&creature.id.code()),
            };
            let all = [coded].into_iter().chain(alike.iter().map(|&it| (it, owner)));
            Err(Ambiguous { typed: typed.to_owned(), meanings: all.map(meaning).collect() }.into())
        }
    }
}

/// A creature of the caller's server, and its owner.
pub async fn with_owner(
    request: &PlayerRequest<'_>,
    conn: &mut Conn,
    id: CreatureId,
) -> store::Result<Option<(Creature, Player)>> {
    let Some(creature) = request.here(conn).creature(id).await? else { return Ok(None) };
    Ok(request.here(conn).player(creature.player).await?.map(|owner| (creature, owner)))
}

/// How a request names one of the caller's creatures.
#[derive(Clone, Copy)]
pub enum Which<'a> {
    Typed(&'a str),
    Pressed(CreatureId),
}

impl Which<'_> {
    pub async fn get(self, conn: &mut Conn, request: &PlayerRequest<'_>) -> Outcome<Creature> {
        match self {
            Self::Typed(typed) => find_own(conn, request, typed).await,
            Self::Pressed(id) => {
                let creature = request.here(conn).creature(id).await?;
                Ok(creature.filter(|it| it.player == request.player.id).ok_or(Refused::Gone)?)
            }
        }
    }
}
