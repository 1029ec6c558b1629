//! Screens: state and events to a [`Card`], in the reader's language.
//!
//! Every sentence comes from `locales/`, through [`say!`].

pub mod account;
pub mod admin;
pub mod adventure;
pub mod arena;
pub mod companions;
pub mod creature;
pub mod cup;
pub mod effects;
pub mod file;
pub mod fit;
pub mod form;
pub mod gear;
mod habitat;
pub mod help;
pub mod home;
pub mod locals;
pub mod news;
pub mod next;
mod page;
pub mod partner;
pub mod player;
pub mod privacy;
pub mod prize;
pub mod profile;
pub mod progress;
pub mod raid;
pub mod records;
pub mod recovery;
pub mod refusal;
pub mod report;
pub mod sighting;
pub mod team;
pub mod trade;
pub mod trainer;
pub mod void;
pub mod way_back;
pub mod words;

use crate::api::{Button, ButtonStyle, Call, Card, Language, Line, Press, Span, Tone, UserId};
use crate::text::ShownName;
pub use page::Page;
pub use refusal::Refusal;
pub(crate) use words::say;
pub use words::{name, word};

/// How many mottos there are for players who have written none.
pub const STOCK_MOTTOS: u8 = 12;

/// How a player is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Persona {
    pub user: UserId,
    pub alias: ShownName,
    pub motto: Option<String>,
    pub stock_motto: u8,
}

impl Persona {
    /// Somebody who has never played, and so has no alias.
    pub fn stranger(language: Language, user: UserId) -> Self {
        Self {
            user,
            alias: ShownName::new(&say!(language, "someone").to_string(), false),
            motto: None,
            stock_motto: 0,
        }
    }

    pub fn name(&self) -> Span {
        Span::from(&self.alias)
    }

    pub fn mention(&self) -> Span {
        Span::Mention(self.user, self.alias.to_string())
    }

    /// A line that notifies them.
    pub fn call(&self, line: Line) -> Call {
        Call { users: vec![self.user], line }
    }

    /// Their own motto, or the stock one.
    pub fn motto(&self, language: Language) -> Span {
        let stock =
            || word(language, "stock-motto", &(self.stock_motto % STOCK_MOTTOS).to_string());
        Span::Quote(self.motto.clone().unwrap_or_else(stock))
    }
}

/// Asks before something is lost. `yes` is the label and press that go ahead.
pub fn question(language: Language, line: Line, yes: Line, press: impl Into<Press>) -> Card {
    Card::note(Tone::Warning, line).buttons([
        Button::new(yes, press).style(ButtonStyle::Danger),
        Button::new(say!(language, "cancel"), Press::Cancel),
    ])
}

/// The same on a screen that **Cancel** goes `back` to.
pub fn question_on(language: Language, back: impl Into<Press>, line: Line, yes: Button) -> Card {
    let cancel = Button::new(say!(language, "cancel"), Press::CancelTo(Box::new(back.into())));
    Card::note(Tone::Warning, line).buttons([yes.style(ButtonStyle::Danger), cancel])
}

/// Takes the place of a question that was answered with no.
pub fn cancelled(language: Language) -> Card {
    Card::note(Tone::Info, say!(language, "cancelled"))
}

/// A line behind an emoji.
pub fn marked(emoji: &str, line: impl Into<Line>) -> Line {
    let mut line = line.into();
    match line.0.first_mut() {
        Some(Span::Plain(text)) => *text = [emoji, " ", text].concat(),
        _ => line.0.insert(0, Span::Plain([emoji, " "].concat())),
    }
    line
}
