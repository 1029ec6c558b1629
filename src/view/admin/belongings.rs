//! Somebody else's creature or team, as a moderator sees it.

use super::bins::restorable;
use super::done;
use crate::api::admin::Press;
use crate::api::{Card, CreatureId, Language, Line, Suggestion, TeamId};
use crate::rules::look::Name;
use crate::view::{Persona, question, say};

/// A creature or a team.
#[derive(Clone, Debug, PartialEq)]
pub struct Owned {
    /// With its `#`.
    pub code: String,
    pub name: Name,
    pub owner: Persona,
}

impl Owned {
    pub fn line(&self, language: Language) -> Line {
        let (name, owner) = (self.name.span(language), self.owner.name());
        say!(language, "admin-owned", name = name, code = self.code.clone(), owner = owner)
    }

    pub fn suggestion(&self, language: Language) -> Suggestion {
        let description = Line::join([self.name.span(language), self.owner.name()], " · ");
        Suggestion::described(self.code.clone(), description)
    }
}

pub fn saved(language: Language, owned: &Owned) -> Card {
    done(say!(language, "admin-saved", what = owned.line(language)))
}

pub fn ask_to_delete_creature(language: Language, id: CreatureId, creature: &Owned) -> Card {
    ask_to_delete(language, "admin-creature-question", creature, Press::DeleteCreature(id))
}

pub fn ask_to_delete_team(language: Language, id: TeamId, team: &Owned) -> Card {
    ask_to_delete(language, "admin-team-question", team, Press::DeleteTeam(id))
}

fn ask_to_delete(language: Language, key: &str, owned: &Owned, yes: Press) -> Card {
    let line = say!(language, key, what = owned.line(language));
    question(language, line, say!(language, "admin-delete"), yes)
}

pub fn deleted(language: Language, owned: &Owned) -> Card {
    done(say!(language, "admin-deleted", what = owned.line(language))).line(restorable(language))
}
