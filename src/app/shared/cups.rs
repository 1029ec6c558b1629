//! The people of a cup, and how a cup is shown.

use super::persona;
use crate::api::{BattleId, Language, PlayerId};
use crate::rules::cup::Seed;
use crate::session::cup::Session;
use crate::store::cups::{self, Entrant, Host};
use crate::store::{self, Conn};
use crate::view::cup::{self, Sheet};

/// Those who are banned or erased are not in it.
pub struct Roll {
    pub host: Option<Host>,
    pub entrants: Vec<Entrant>,
}

impl Roll {
    pub async fn read(conn: &mut Conn, cup: BattleId) -> store::Result<Self> {
        let host = cups::host(conn, cup).await?.filter(|it| !it.player.banned);
        Ok(Self { host, entrants: cups::entrants(conn, cup).await? })
    }

    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|it| it.player.id == player)
    }

    pub fn seeded(&self, seed: Option<Seed>) -> Option<&Entrant> {
        self.entrants.iter().find(|it| seed.is_some() && it.seed == seed)
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        self.host.as_ref().is_some_and(|it| it.player.id == player)
    }

    pub fn sheet(&self, language: Language, id: BattleId, session: &Session) -> Sheet {
        let entrant = |it: &Entrant| cup::Entrant {
            seed: it.seed,
            persona: persona(&it.player),
            emblem: it.emblem.clone(),
        };
        Sheet {
            language,
            id,
            name: self.host.as_ref().map(|it| it.player.shown(&it.name)),
            session: session.clone(),
            entrants: self.entrants.iter().map(entrant).collect(),
        }
    }
}
