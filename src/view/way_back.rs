//! The ways back that keep any private card from being a dead end.

use super::{next, say};
use crate::api::community;
use crate::api::{Ask, Button, Card, Form, Language, Press, Tone};
use crate::api::{adventure, companions, creature, home, player, progress, team, trainer};
use crate::api::{arena, cup};

/// What the answer to a request must offer, besides its own controls.
pub enum WayBack {
    /// Moderation and a person's data are no part of the game.
    None,
    /// A typed command's refusal is put right by typing. Any other answer leads home.
    Typed,
    /// A refusal has taken the place of this screen.
    Screen(Option<Press>),
    /// A refusal is of what was typed into this form.
    Form(Form),
}

impl WayBack {
    pub fn of(ask: &Ask) -> Self {
        use crate::api::Command::{Admin, Privacy};
        match ask {
            Ask::Command(Admin(_) | Privacy(_))
            | Ask::Press(Press::Admin(_) | Press::Privacy(_)) => Self::None,
            Ask::Command(_) => Self::Typed,
            Ask::Press(press) if press.is_play() => Self::Typed,
            Ask::Press(press) => Self::Screen(screen_of(press)),
            Ask::Submit(form, _) => Self::Form(*form),
        }
    }

    pub fn add_to(self, language: Language, card: Card) -> Card {
        match (self, card.tone == Tone::Refusal) {
            (Self::None, _) | (Self::Typed, true) => card,
            (Self::Screen(Some(screen)), true) if !card.offers(|it| *it == screen) => {
                with_home(language, card.button(next::back(language, screen)))
            }
            (Self::Form(form), true) => {
                let again = Button::new(say!(language, "form-again"), form).primary();
                with_home(language, card.button(again))
            }
            _ => with_home(language, card),
        }
    }
}

/// Adds **Home** to a private card, unless it is a question, part of a battle, or home itself.
pub fn with_home(language: Language, card: Card) -> Card {
    let home = next::home(language);
    let needs_none = |it: &Press| *it == home.press || it.is_cancel() || it.is_play();
    let is_home = card.offers(|it| *it == Press::Home(home::Press::Fights))
        && card.offers(|it| *it == Press::Home(home::Press::Adventures));
    if card.public || is_home || card.offers(needs_none) { card } else { card.button(home) }
}

/// The screen that has this control, where that is not the one that it opens.
fn screen_of(press: &Press) -> Option<Press> {
    use companions::Press::{AskRecall, Choose, Evolve, Forms, Place, Plan, Recall, Send};
    Some(match *press {
        Press::Creature(creature::Press::Own(id, control))
            if control != creature::Control::Open =>
        {
            creature::Press::Own(id, creature::Control::Open).into()
        }
        Press::Creature(creature::Press::Take(_)) => creature::Press::Catalogue.into(),
        Press::Team(team::Press::Own(id, control)) if control != team::Control::Open => {
            team::Press::Own(id, team::Control::Open).into()
        }
        Press::Companions(Place(..) | Choose(..) | Forms(_) | Evolve(..)) => {
            companions::Press::Open.into()
        }
        Press::Companions(Plan(..) | Send(..) | AskRecall(_) | Recall(..)) => {
            companions::Press::Errands.into()
        }
        Press::Progress(progress::Press::Buy(..)) => progress::Press::Shop.into(),
        Press::Trainer(trainer::Press::Leader(_) | trainer::Press::Claim) => {
            trainer::Press::League.into()
        }
        Press::Trainer(trainer::Press::Challenge(_)) => trainer::Press::Rivals(1).into(),
        Press::Trainer(trainer::Press::Begin(format, _)) => trainer::Press::Lobby(format, 1).into(),
        Press::Trainer(trainer::Press::Double(_) | trainer::Press::Spar(_))
        | Press::Arena(arena::Press::SoloAgainst(_) | arena::Press::TeamAgainst(_)) => {
            trainer::Press::Friendlies(1).into()
        }
        Press::Trade(community::Trade::Open(_)) => community::Trade::Partners(1).into(),
        Press::Trade(community::Trade::Offer(id, .., page)) => {
            community::Trade::Choose(id, page).into()
        }
        Press::Event(community::Event::Attempt) => community::Event::Raid.into(),
        Press::Cup(cup::Press::Act(id, _, cup::Source::Card)) => cup::Press::Show(id).into(),
        Press::Adventure(adventure::Press::SaveOver(_) | adventure::Press::Load(_)) => {
            adventure::Press::Saves.into()
        }
        Press::Player(player::Press::Profile(Some(_))) => adventure::Press::PlayersPage(1).into(),
        _ => return None,
    })
}
