//! The words of the commands' schema, from `locales/`.

use std::borrow::Cow;

use super::Slash;
use crate::api::Language;
use crate::view::words::message;

/// Discord's locales for the languages that we speak besides English. It has none for Catalan.
const LOCALES: [(&str, Language); 2] = [("es-ES", Language::Es), ("es-419", Language::Es)];

type Text = Cow<'static, str>;

fn texts(key: &str) -> (Text, Cow<'static, [(Text, Text)]>) {
    let text = |language| Text::from(message(language, key, &[]).to_string());
    (
        text(Language::En),
        LOCALES.iter().map(|&(locale, language)| (locale.into(), text(language))).collect(),
    )
}

/// Keeps a command and its subcommands to servers, and describes them. Names stay English.
pub fn describe(command: &mut Slash, parent: &str) {
    (command.guild_only, command.subcommand_required) = (true, !command.subcommands.is_empty());
    let key = format!("{parent}-{}", command.name);
    let (description, localised) = texts(&key);
    (command.description, command.description_localizations) = (Some(description), localised);
    for option in &mut command.parameters {
        let (description, localised) = texts(&format!("{key}-{}", option.name.replace('_', "-")));
        (option.description, option.description_localizations) = (Some(description), localised);
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &key);
    }
}

pub fn choice(kind: &str, word: &str) -> poise::CommandParameterChoice {
    let (name, localizations) = texts(&format!("{kind}-{word}"));
    poise::CommandParameterChoice { name, localizations, __non_exhaustive: () }
}

/// Lets [`word_enum`](crate::word_enum)s be options with fixed choices. Each choice is named by
/// the message `KIND-word`.
macro_rules! choices {
    ($($type:ty => $kind:literal),* $(,)?) => {$(
        impl poise::ChoiceParameter for $type {
            fn list() -> std::borrow::Cow<'static, [poise::CommandParameterChoice]> {
                let choice = |it: &Self| $crate::discord::commands::schema::choice($kind, it.word());
                Self::ALL.iter().map(choice).collect()
            }

            fn from_index(index: usize) -> Option<Self> {
                Self::ALL.get(index).copied()
            }

            fn from_name(name: &str) -> Option<Self> {
                name.parse().ok()
            }

            fn name(&self) -> &'static str {
                self.word()
            }

            fn localized_name(&self, _locale: &str) -> Option<&'static str> {
                None
            }
        }
    )*};
}
pub(super) use choices;
