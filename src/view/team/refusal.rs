//! Why something cannot be done to a team.

use super::{Summary, list_button};
use crate::api::team::Control;
use crate::api::{Button, CreatureId, Language, Line, Span};
use crate::rules::look::Look;
use crate::rules::team::SIZE;
use crate::view::creature::Brief;
use crate::view::refusal::{echo, several};
use crate::view::{Refusal, next, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NoTeams,
    NotOwned(String),
    Several(Vec<String>),
    /// A control names a team that was deleted, or is somebody else's.
    Gone,
    TooMany {
        most: usize,
    },
    NameTaken(String),
    Twice(Look),
    /// There is no room for the creature with the id `newcomer`, unless a member makes way.
    Full {
        team: Box<Summary>,
        members: Vec<Brief>,
        newcomer: CreatureId,
    },
    NoSuchPosition(i64),
    AlreadyMember(Look),
    NotMember(Look),
    InNoTeam(Look),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        let about = |key, look: &Look| say!(language, key, creature = look.name(language));
        match self {
            Self::NoTeams => say!(language, "team-none"),
            Self::NotOwned(typed) => say!(language, "team-not-owned", typed = echo(typed)),
            Self::Several(names) => several(language, names.iter().cloned().map(Span::Name)),
            Self::Gone => say!(language, "team-gone"),
            Self::TooMany { most } => say!(language, "team-too-many", most = *most),
            Self::NameTaken(name) => say!(language, "team-name-taken", name = echo(name)),
            Self::Twice(look) => about("team-twice", look),
            Self::Full { team, .. } => say!(language, "team-full", team = team.name(), most = SIZE),
            Self::NoSuchPosition(given) => {
                say!(language, "team-no-position", given = given.to_string(), most = SIZE)
            }
            Self::AlreadyMember(look) => about("team-already-member", look),
            Self::NotMember(look) => about("team-not-member", look),
            Self::InNoTeam(look) => about("team-in-none", look),
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        match self {
            Self::Full { team, members, newcomer } => {
                let swap = |member: &Brief| {
                    let label =
                        say!(language, "team-swap-button", creature = member.look.name(language));
                    Button::new(label, team.press(Control::Swap(*newcomer, member.id)))
                        .emoji(member.look.emoji.clone())
                };
                members.iter().map(swap).collect()
            }
            Self::NotOwned(_) | Self::Gone | Self::TooMany { .. } | Self::NotMember(_) => {
                vec![list_button(language)]
            }
            Self::NoTeams => vec![super::new_button(language), next::solo_duel(language)],
            _ => Vec::new(),
        }
    }
}
