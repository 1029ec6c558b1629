//! `/admin setup`, a step at a time, and what is said of the channels that it names.

use super::server::Settings;
use crate::api::admin::{Press, Purpose, Setting, Step, Switch};
use crate::api::player::Preference;
use crate::api::{Button, Card, ChannelId, Closed, Language, MenuEntry, Span, Tone};
use crate::view::{marked, next, say, word};

const EVENTS: [Switch; 5] =
    [Switch::News, Switch::Sightings, Switch::Trading, Switch::MonthlySeasons, Switch::OpenCups];

pub fn step(language: Language, step: Step, settings: &Settings) -> Card {
    let (number, steps) = (step as usize, Step::ALL);
    let (previous, following) =
        (number.checked_sub(1).map(|it| steps[it]), steps.get(number + 1).copied());
    let title = say!(
        language,
        "setup-step",
        number = number + 1,
        steps = steps.len(),
        name = word(language, "setup-name", step.word())
    );
    let card =
        Card::new(Tone::Info, marked("⚙️", title)).line(word(language, "setup-about", step.word()));
    let set = |setting| Press::Set(setting, following.unwrap_or(step));
    let button = |key, setting| Button::new(say!(language, key), set(setting));
    let channel = |card: Card, purpose| {
        card.line(settings.channel_line(language, purpose).strong()).buttons([
            button("setup-here", Setting::Here(purpose, true)).primary(),
            button("setup-nowhere", Setting::Here(purpose, false)),
        ])
    };
    let card = match step {
        Step::Channel => channel(card, Purpose::Game),
        Step::Log => channel(card, Purpose::Log),
        Step::Language => {
            let choice = |&it: &Preference| {
                MenuEntry::new(
                    word(language, "language", it.language().map_or("automatic", Language::word)),
                    set(Setting::Language(it)),
                )
            };
            card.line(settings.language_line(language).strong())
                .menu(say!(language, "setup-language-menu"), Preference::ALL.iter().map(choice))
        }
        Step::Privacy => {
            card.line(settings.switch_line(language, Switch::PrivateRuns).strong()).buttons([
                button("setup-public", Setting::Switch(Switch::PrivateRuns, false)),
                button("setup-private", Setting::Switch(Switch::PrivateRuns, true)),
            ])
        }
        Step::Events => {
            let toggle = |switch: Switch| {
                let (is_on, what) =
                    (settings.on.contains(&switch), word(language, "setup-switch", switch.word()));
                let label = say!(
                    language,
                    if is_on { "setup-turn-off" } else { "setup-turn-on" },
                    what = what
                );
                MenuEntry::new(label, Press::Set(Setting::Switch(switch, !is_on), step))
            };
            let line = |switch| {
                marked(
                    if settings.on.contains(&switch) { "✅" } else { "➖" },
                    settings.switch_line(language, switch),
                )
            };
            card.lines(EVENTS.map(line))
                .menu(say!(language, "setup-events-menu"), EVENTS.map(toggle))
        }
        Step::Done => card
            .lines(Purpose::ALL.iter().map(|&it| settings.channel_line(language, it)))
            .line(settings.language_line(language)),
    };
    let onwards = following.map_or_else(
        || next::home(language),
        |it| Button::new(say!(language, "page-next"), Press::Setup(it)),
    );
    card.buttons([next::back(language, previous.map_or(Press::Open, Press::Setup)), onwards])
}

/// The first message in a channel that has just been named.
pub fn greeting(language: Language, purpose: Purpose) -> Card {
    let card =
        Card::note(Tone::Info, marked("👋", word(language, "setup-greeting", purpose.word())));
    card.buttons((purpose == Purpose::Game).then(|| next::home(language)))
}

pub fn lost(language: Language, channel: ChannelId, why: Closed) -> Card {
    let line = say!(
        language,
        "admin-lost-channel",
        channel = Span::Channel(channel),
        why = word(language, "closed", why.word())
    );
    Card::note(Tone::Warning, line)
        .buttons([Button::new(say!(language, "setup-title"), Press::Setup(Step::Channel))])
}
