//! What is read between rounds or as one begins, so that no move has to.

use super::state::Adventure;
use crate::api::PlayerId;
use crate::app::shared::creatures::companions;
use crate::rules::adventure::{Opened, Round, Spoils, Tier};
use crate::session::adventure::Phase;
use crate::store::own_species;
use crate::store::{self, Conn, bestiary, runs, saves};
use crate::view::adventure::saves::Point;

impl Adventure {
    /// Reads whom the heroes would bring to the next round, and what the board offers until then.
    pub(super) async fn read_between_rounds(&mut self, conn: &mut Conn) -> store::Result<()> {
        let (phase, spoils) = (self.session.phase(), self.session.spoils());
        let mut evolving = Vec::new();
        for index in 0..self.heroes.len() {
            let hero = &self.heroes[index];
            let Some(player) = self.player(hero.seat) else { continue };
            if phase == Phase::Won && spoils == Spoils::All {
                evolving.extend(companions::ready_to_evolve(conn, player).await?);
            }
            let kit = self.session.run().and_then(|run| run.hero(hero.seat)).map(|it| &it.kit);
            if kit.is_none_or(|kit| kit.companions.len() < Opened::at(hero.level()).companions) {
                self.heroes[index].companions = companions::of_player(conn, player).await?;
            }
        }
        self.prospects.evolving = evolving;
        self.session.muster(&self.heroes);
        if self.session.is_lobby() || self.session.is_at_clear() || phase == Phase::Lost {
            self.read_open_tiers(conn).await?;
        }
        let just_loaded = phase == Phase::Camp && spoils == Spoils::ExpOnly;
        let loader = self.members().next().filter(|_| just_loaded).map(|it| it.player.id);
        self.undo = match loader {
            Some(player) => undo_point(conn, player).await?,
            None => None,
        };
        Ok(())
    }

    pub(super) async fn read_open_tiers(&mut self, conn: &mut Conn) -> store::Result<()> {
        self.prospects.highest_tier = Tier::highest_open(self.best_cleared(conn).await?);
        Ok(())
    }

    /// The highest tier that any member has cleared.
    pub async fn best_cleared(&self, conn: &mut Conn) -> store::Result<Option<Tier>> {
        let mut best = None;
        for player in Vec::from_iter(self.members().map(|it| it.player.id)) {
            best = best.max(runs::get(conn, player).await?.best_cleared);
        }
        Ok(best.map(Tier::at_most))
    }

    /// Gives the session what its board must know of each member on every move: how their
    /// companions look, which ideas they have been told, and which species are new to them.
    pub async fn describe_members(&mut self, conn: &mut Conn) -> store::Result<()> {
        for seat in Vec::from_iter(self.heroes.iter().map(|hero| hero.seat)) {
            let Some(player) = self.player(seat) else { continue };
            let ids = Vec::from_iter(self.session.creatures_of(seat).into_iter().map(Into::into));
            let looks = companions::looks(conn, player, &ids).await?;
            let told = runs::get(conn, player.id).await?.ideas;
            let foes = self.session.round().map_or(&[][..], Round::foes);
            let species = Vec::from_iter(foes.iter().map(|foe| foe.species));
            let new = bestiary::new_to(conn, player.id, &species).await?;
            let has_local = foes.iter().any(|foe| foe.local.is_some());
            let pages = if has_local {
                own_species::pages(conn, player.id).await?
            } else {
                Default::default()
            };
            let new_foes = foes.iter().filter(|foe| match foe.local {
                Some(local) => pages.get(&local.id).is_none_or(|page| !page.tamed),
                None => new.contains(&foe.species),
            });
            let new_foes = new_foes.map(|foe| foe.number).collect();
            self.session
                .set_looks(seat, looks.into_iter().map(|(id, it)| (id.into(), it)).collect());
            self.session.note_told(seat, &told);
            self.session.set_new_foes(seat, new_foes);
        }
        self.read_locals(conn).await
    }
}

/// Where **Undo** leads, if there is a load to undo.
pub async fn undo_point(conn: &mut Conn, player: PlayerId) -> store::Result<Option<Point>> {
    let saves = saves::all(conn, player).await?;
    let undo = saves.into_iter().find(|save| save.slot == saves::UNDO);
    Ok(undo.map(|save| Point { exp: save.exp, next_round: save.round + 1 }))
}
