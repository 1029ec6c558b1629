//! A card's buttons and menus.

use serenity::all::{
    self as discord, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, ReactionType,
};

use super::{Draft, NOTHING_LEFT};
use crate::api::{Button, ButtonStyle, Controls, Line, MenuEntry};
use crate::discord::presses::control_id;

impl Draft<'_> {
    pub(super) fn rows(self) -> Vec<CreateActionRow> {
        let rows = self.card.rows.iter().take(5).enumerate();
        rows.map(|(row, it)| match &it.controls {
            Controls::Buttons(buttons) => {
                let buttons = buttons.iter().take(5).enumerate();
                CreateActionRow::Buttons(
                    buttons.map(|(n, it)| self.button(row * 5 + n, it)).collect(),
                )
            }
            Controls::Menu { placeholder, entries } => {
                let entries = entries.iter().take(25).enumerate();
                let options = entries.map(|(n, entry)| self.entry(n, entry)).collect();
                let menu = CreateSelectMenu::new(
                    format!("menu{row}"),
                    CreateSelectMenuKind::String { options },
                );
                CreateActionRow::SelectMenu(menu.placeholder(self.label(placeholder, 150)))
            }
        })
        .collect()
    }

    fn button(self, place: usize, button: &Button) -> CreateButton {
        let style = match button.style {
            ButtonStyle::Plain => discord::ButtonStyle::Secondary,
            ButtonStyle::Primary => discord::ButtonStyle::Primary,
            ButtonStyle::Success => discord::ButtonStyle::Success,
            ButtonStyle::Danger => discord::ButtonStyle::Danger,
        };
        let emoji = self.emoji(&button.emoji);
        let label = match emoji {
            Some(_) => self.label(&button.caption(), 80),
            None => self.required_label(&button.caption(), &button.emoji, 80),
        };
        let made = CreateButton::new(control_id(place, &button.press))
            .label(label)
            .style(style)
            .disabled(!button.enabled);
        emoji.into_iter().fold(made, CreateButton::emoji)
    }

    fn entry(self, place: usize, entry: &MenuEntry) -> CreateSelectMenuOption {
        let label = self.required_label(&entry.label, &entry.emoji, 100);
        let mut option = CreateSelectMenuOption::new(label, control_id(place, &entry.press));
        let detail = self.label(&entry.detail, 100);
        if !detail.is_empty() {
            option = option.description(detail);
        }
        self.emoji(&entry.emoji).into_iter().fold(option, CreateSelectMenuOption::emoji)
    }

    fn emoji(self, emoji: &Option<String>) -> Option<ReactionType> {
        emoji.clone().filter(|_| !self.omitted.control_emoji).map(ReactionType::Unicode)
    }

    /// A label that may not be blank. Any emoji is allowed as text, so the control's can serve.
    fn required_label(self, label: &Line, emoji: &Option<String>, most: usize) -> String {
        Some(self.label(label, most))
            .filter(|label| !label.is_empty())
            .or_else(|| emoji.clone().filter(|_| !self.omitted.text_emoji))
            .unwrap_or_else(|| NOTHING_LEFT.to_owned())
    }
}
