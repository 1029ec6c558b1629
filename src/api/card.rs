//! A screen, as plain data.

use std::fmt;

use super::{Line, Press, Scene, UserId};

/// One screen. Only its caller sees it, unless it is made [`public`](Self::public) or is a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub tone: Tone,
    pub title: Line,
    pub body: Vec<Line>,
    pub fields: Vec<Field>,
    /// The last lines of a board's log. A front end that scrolls prints a frame's news instead.
    pub log: Option<Field>,
    pub footer: Line,
    /// A picture and its description. It never tells what the text does not.
    pub scene: Option<(Scene, Line)>,
    pub rows: Vec<Row>,
    /// Controls from under **More**, which a front end with room to spare offers at once.
    pub shortcuts: Vec<Button>,
    pub file: Option<File>,
    pub public: bool,
    /// A line above the card that notifies people as it is posted.
    pub call: Option<Call>,
    pub budget: Budget,
}

/// How much of a phone a card may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Budget {
    /// One screen.
    #[default]
    Screen,
    /// The board of a party, or of two trainers.
    Shared,
    /// A finished fight, as it stays in the channel.
    Result,
}

/// A line that mentions people, and notifies only these and any role in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub users: Vec<UserId>,
    pub line: Line,
}

/// The mood of a card, which gives it its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Info,
    Battle,
    Victory,
    Defeat,
    /// A question to answer before something is lost, or a danger.
    Warning,
    /// Nothing was done, and the card says why.
    Refusal,
    /// A colour of the card's own, as `0xRRGGBB`.
    Colour(u32),
}

/// A headed group of lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: Line,
    pub lines: Vec<Line>,
}

/// A file for the caller to keep.
#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A row of controls. A card holds up to five.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Whose row it is, on a board where each player has their own.
    pub owner: Option<UserId>,
    pub controls: Controls,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Controls {
    /// Up to five.
    Buttons(Vec<Button>),
    /// Up to 25 entries.
    Menu { placeholder: Line, entries: Vec<MenuEntry> },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: Line,
    /// Figures that follow the label, and are not typed to press it.
    pub detail: Line,
    pub emoji: Option<String>,
    pub style: ButtonStyle,
    pub enabled: bool,
    pub press: Press,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonStyle {
    Plain,
    /// The obvious next step.
    Primary,
    Success,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuEntry {
    pub label: Line,
    pub emoji: Option<String>,
    pub detail: Line,
    pub press: Press,
}

impl Card {
    /// The most entries that one menu holds.
    pub const MENU_MOST: usize = 25;

    pub fn new(tone: Tone, title: impl Into<Line>) -> Self {
        Self { tone, title: title.into(), ..Self::default() }
    }

    /// A card of one line, with no title.
    pub fn note(tone: Tone, line: impl Into<Line>) -> Self {
        Self { tone, body: vec![line.into()], ..Self::default() }
    }

    pub fn line(self, line: impl Into<Line>) -> Self {
        self.lines([line.into()])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        self.body.extend(lines);
        self
    }

    /// Adds a field, unless it has no lines.
    pub fn field(mut self, name: impl Into<Line>, lines: impl IntoIterator<Item = Line>) -> Self {
        let lines: Vec<Line> = lines.into_iter().collect();
        if !lines.is_empty() {
            self.fields.push(Field { name: name.into(), lines });
        }
        self
    }

    pub fn footer(self, footer: impl Into<Line>) -> Self {
        Self { footer: footer.into(), ..self }
    }

    pub fn scene(self, scene: Scene, description: Line) -> Self {
        Self { scene: Some((scene, description)), ..self }
    }

    /// Adds buttons, five to a row.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        let row = |five: &[Button]| Row { owner: None, controls: Controls::Buttons(five.to_vec()) };
        self.rows.extend(buttons.chunks(5).map(row));
        self
    }

    /// Adds a menu, unless it has no entries. None is left out: those past
    /// [`MENU_MOST`](Self::MENU_MOST) go into further menus, which take a row each and say which
    /// entries they hold. So a list with no small bound must be paged.
    pub fn menu(mut self, placeholder: Line, entries: impl IntoIterator<Item = MenuEntry>) -> Self {
        let mut entries = Vec::from_iter(entries).into_iter();
        let count = entries.len();
        for first in (1..=count).step_by(Self::MENU_MOST) {
            let part: Vec<MenuEntry> = entries.by_ref().take(Self::MENU_MOST).collect();
            let mut placeholder = placeholder.clone();
            if part.len() < count {
                placeholder += format!(" ({first}–{})", first + part.len() - 1);
            }
            let controls = Controls::Menu { placeholder, entries: part };
            self.rows.push(Row { owner: None, controls });
        }
        self
    }

    /// Adds a button to the last row if that has room for one, or else in a row of its own.
    pub fn button(mut self, button: Button) -> Self {
        match self.rows.last_mut() {
            Some(Row { owner: None, controls: Controls::Buttons(row) }) if row.len() < 5 => {
                row.push(button);
                self
            }
            _ => self.buttons([button]),
        }
    }

    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Whether it has a control whose press `fits`.
    pub fn offers(&self, fits: impl Fn(&Press) -> bool) -> bool {
        self.presses().any(|(.., press)| fits(press))
    }

    /// Shows the card to the whole channel.
    pub fn public(self) -> Self {
        Self { public: true, ..self }
    }

    /// The label and press of every control that can be used, with the owner of its row.
    pub fn presses(&self) -> impl Iterator<Item = (Option<UserId>, &Line, &Press)> {
        let shortcuts = self.shortcuts.iter().map(|it| (None, &it.label, &it.press));
        let rows = self.rows.iter().flat_map(|row| {
            let (buttons, entries) = match &row.controls {
                Controls::Buttons(buttons) => (buttons.as_slice(), [].as_slice()),
                Controls::Menu { entries, .. } => ([].as_slice(), entries.as_slice()),
            };
            let buttons = buttons.iter().filter(|it| it.enabled).map(|it| (&it.label, &it.press));
            let entries = entries.iter().map(|it| (&it.label, &it.press));
            buttons.chain(entries).map(|(label, press)| (row.owner, label, press))
        });
        rows.chain(shortcuts)
    }
}

/// All the words of a card, controls included.
impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields = self.fields.iter().chain(&self.log);
        let fields = fields.flat_map(|field| [&field.name].into_iter().chain(&field.lines));
        let lines = [&self.title].into_iter().chain(&self.body).chain(fields).chain([&self.footer]);
        for line in lines.filter(|line| !line.is_empty()) {
            writeln!(f, "{line}")?;
        }
        self.presses().try_for_each(|(_, label, _)| write!(f, "[{label}]"))
    }
}

impl Button {
    pub fn new(label: impl Into<Line>, press: impl Into<Press>) -> Self {
        let (label, press) = (label.into(), press.into());
        Self {
            label,
            detail: Line::default(),
            emoji: None,
            style: ButtonStyle::Plain,
            enabled: true,
            press,
        }
    }

    pub fn emoji(self, emoji: impl Into<String>) -> Self {
        Self { emoji: Some(emoji.into()), ..self }
    }

    pub fn detail(self, detail: impl Into<Line>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    /// Its label and its detail.
    pub fn caption(&self) -> Line {
        match self.detail.is_empty() {
            true => self.label.clone(),
            false => self.label.clone() + " " + self.detail.clone(),
        }
    }

    pub fn style(self, style: ButtonStyle) -> Self {
        Self { style, ..self }
    }

    pub fn primary(self) -> Self {
        self.style(ButtonStyle::Primary)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

/// The same control as an entry of a menu.
impl From<Button> for MenuEntry {
    fn from(Button { label, detail, emoji, press, .. }: Button) -> Self {
        Self { label, emoji, detail, press }
    }
}

impl MenuEntry {
    pub fn new(label: impl Into<Line>, press: impl Into<Press>) -> Self {
        Self { label: label.into(), emoji: None, detail: Line::default(), press: press.into() }
    }

    pub fn emoji(self, emoji: impl Into<String>) -> Self {
        Self { emoji: Some(emoji.into()), ..self }
    }

    pub fn detail(self, detail: impl Into<Line>) -> Self {
        Self { detail: detail.into(), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_menu_that_is_too_long_goes_on_in_another() {
        let menus = |count| {
            let entries = vec![MenuEntry::new("Entry", Press::Cancel); count];
            let rows = Card::default().menu("Pick…".into(), entries).rows.into_iter();
            Vec::from_iter(rows.map(|row| match row.controls {
                Controls::Menu { placeholder, entries } => {
                    format!("{placeholder} {}", entries.len())
                }
                Controls::Buttons(_) => panic!("a menu has become buttons"),
            }))
        };

        assert!(menus(0).is_empty());
        assert_eq!(menus(25), ["Pick… 25"]);
        assert_eq!(menus(52), ["Pick… (1–25) 25", "Pick… (26–50) 25", "Pick… (51–52) 2"]);
    }
}
