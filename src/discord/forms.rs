//! Forms, which Discord calls modals. A modal's id is its [`Form`] as JSON.

use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, CreateActionRow, CreateInputText, CreateModal, InputTextStyle,
    ModalInteraction,
};

use super::Bot;
use super::interaction::{self, Interaction};
use super::markdown::plain;
use crate::api::{Ask, Form, Input, Line};
use crate::text::shorten;
use crate::view::refusal::General;

/// Discord's limit on a modal's title, and on its field's label.
const LABEL: usize = 45;

pub fn modal(Input { form, title, label, value }: &Input) -> CreateModal {
    let words = |line: &Line| shorten(plain(line, false), LABEL);
    // The app checks the length, since Discord counts characters in another way.
    let field = CreateInputText::new(InputTextStyle::Short, words(label), "text");
    let field = value.iter().fold(field, CreateInputText::value);
    CreateModal::new(serde_json::json!(form).to_string(), words(title))
        .components(vec![CreateActionRow::InputText(field)])
}

pub async fn handle(bot: &Arc<Bot>, sent: ModalInteraction) {
    let interaction = Interaction::new(bot, &sent, sent.message.as_deref());
    let caller = interaction::caller(&sent);
    let mut fields = sent.data.components.into_iter().flat_map(|row| row.components);
    let text = fields.find_map(|field| match field {
        ActionRowComponent::InputText(field) => field.value,
        _ => None,
    });
    match (caller, serde_json::from_str::<Form>(&sent.data.custom_id)) {
        (Some(caller), Ok(form)) => {
            let ask = Ask::Submit(form, text.unwrap_or_default());
            interaction.answer(bot.app.admit(caller, ask)).await;
        }
        (Some(_), Err(_)) => interaction.refuse(General::UnknownControl).await,
        (None, _) => interaction.refuse(General::OutsideServer).await,
    }
}
