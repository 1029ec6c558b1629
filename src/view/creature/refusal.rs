//! Why something cannot be done to a creature.

use super::Look;
use crate::api::creature::Press;
use crate::api::{Button, Language, Line};
use crate::view::refusal::echo;
use crate::view::{Refusal, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NotOwned(String),
    Several(Vec<Look>),
}

impl Refusal for Refused {
    fn reason(&self, language: Language) -> Line {
        match self {
            Self::NotOwned(typed) => say!(language, "creature-not-owned", typed = echo(typed)),
            Self::Several(looks) => {
                let names = Line::join(looks.iter().take(5).map(|it| it.name(language)), ", ");
                say!(language, "refused-several", names = names)
            }
        }
    }

    fn ways_out(&self, language: Language) -> Vec<Button> {
        vec![Button::new(say!(language, "creature-list-button"), Press::List)]
    }
}
