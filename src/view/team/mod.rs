//! The screens of `/team`. Only a team's owner ever sees them.

pub mod card;
mod refusal;

use crate::api::team::{Control, Press};
use crate::api::{Button, Card, Form, Language, Line, MenuEntry, Span, TeamId, Tone};
use crate::content::Habitat;
use crate::rules::team::{Potential, SIZE};
use crate::view::creature::{RESTING, Record};
use crate::view::{Page, marked, say};
pub use refusal::Refused;

/// A team without its line-up.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: TeamId,
    pub name: String,
    pub active: bool,
    pub size: usize,
    pub ready: bool,
    pub potential: Potential,
    pub habitat: Option<Habitat>,
    pub record: Record,
}

impl Summary {
    pub fn name(&self) -> Span {
        Span::Name(self.name.clone())
    }

    pub fn press(&self, control: Control) -> Press {
        Press::Own(self.id, control)
    }

    pub fn size(&self, language: Language) -> Line {
        say!(language, "team-size", size = self.size, most = SIZE)
    }

    fn emoji(&self) -> &'static str {
        if self.active { "⭐" } else { "🚩" }
    }

    /// Its potential as a bar and a number.
    fn bar(&self) -> Option<Line> {
        let Potential { attack, defence, gear } = self.potential;
        let bar = Line::from(Span::Potential { attack, defence, gear });
        (self.size > 0).then(|| bar + format!(" {}", self.potential.total()))
    }
}

/// A player's teams, who has room for `most`.
pub fn list(language: Language, teams: &[Summary], most: usize, page: u32) -> Card {
    let lines = |team: &Summary| {
        let heading = marked(team.emoji(), team.name()) + " · " + team.size(language);
        let heading = if team.ready { heading } else { heading + " " + RESTING };
        let record = marked("🏅", team.record.line(language));
        Vec::from_iter([Some(heading), team.bar(), Some(record)].into_iter().flatten())
    };
    let activate = |team: &Summary| {
        MenuEntry::new(
            say!(language, "team-use-entry", team = team.name()),
            team.press(Control::Use),
        )
        .emoji("⭐")
    };
    let open = |team: &Summary| {
        MenuEntry::new(team.name(), team.press(Control::Open))
            .emoji(team.emoji())
            .detail(team.size(language))
    };
    let card = Card::new(Tone::Info, say!(language, "team-list", count = teams.len(), most = most))
        .line(say!(language, if teams.is_empty() { "team-none" } else { "team-list-hint" }))
        .menu(say!(language, "team-open-menu"), teams.iter().map(open))
        .menu(say!(language, "team-use-menu"), teams.iter().filter(|it| !it.active).map(activate))
        .buttons((teams.len() < most).then(|| new_button(language)));
    Page::fill(language, card, teams.iter().map(lines), page, Press::ListPage)
}

fn new_button(language: Language) -> Button {
    Button::new(say!(language, "form-new-team"), Form::NewTeam).emoji("➕")
}

pub fn list_button(language: Language) -> Button {
    Button::new(say!(language, "team-list-button"), Press::List).emoji("🚩")
}
