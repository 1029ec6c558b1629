//! A server's battles, and the last board of one that counts for nobody.

use super::done;
use crate::api::admin::Press;
use crate::api::{
    BattleId, Button, Card, ChannelId, Language, Line, MenuEntry, Span, Suggestion, Tone,
};
use crate::view::{Page, Persona, marked, question, say, word};

/// A party's leavers keep their seats for a while, so it can have more than it holds.
const NAMED: usize = 4;

#[derive(Clone, Debug)]
pub struct Listed {
    pub id: BattleId,
    /// The word for its kind.
    pub kind: &'static str,
    pub channel: ChannelId,
    pub players: Vec<Persona>,
}

impl Listed {
    /// `#12 Party · Ada, Bo`.
    pub fn label(&self, language: Language) -> Line {
        Line::from(format!("#{} ", self.id.0)) + self.description(language)
    }

    pub fn suggestion(&self, language: Language) -> Suggestion {
        Suggestion::described(format!("#{}", self.id.0), self.description(language))
    }

    fn description(&self, language: Language) -> Line {
        let players = Line::join(self.players.iter().take(NAMED).map(Persona::name), ", ");
        Line::from(word(language, "admin-battle-kind", self.kind)) + " · " + players
    }
}

pub fn list(language: Language, page: Page, battles: &[Listed]) -> Card {
    let line = |it: &Listed| it.label(language) + " · " + Span::Channel(it.channel);
    let entry = |it: &Listed| MenuEntry::new(it.label(language), Press::AskToEnd(it.id));
    let card = Card::new(Tone::Info, marked("⚔️", say!(language, "admin-battles")))
        .lines(battles.iter().map(line))
        .lines(battles.is_empty().then(|| say!(language, "admin-battles-none")))
        .menu(say!(language, "admin-battles-menu"), battles.iter().map(entry));
    page.turn(language, card, Press::BattlesPage)
}

pub fn ask_to_end(language: Language, battle: &Listed) -> Card {
    let line = say!(language, "admin-battle-question", battle = battle.label(language));
    question(language, line, say!(language, "admin-battle-end"), Press::End(battle.id))
}

pub fn ended(language: Language, battle: &Listed) -> Card {
    done(say!(language, "admin-battle-ended", battle = battle.label(language)))
        .buttons([Button::new(say!(language, "admin-battles"), Press::BattlesPage(1))])
}
