//! The private screens of cups: the list, one cup, and all of its matches.

use super::bracket;
use super::sheet::{self, Sheet};
use crate::api::BattleId;
use crate::api::cup::{Act, Press, Source};
use crate::api::{
    Button, Card, ChannelId, Form, Language, MenuEntry, Span, Tone, UserId, arena, home,
};
use crate::rules::cup::SIZE;
use crate::session::cup::Play;
use crate::view::creature::beneath;
use crate::view::{Page, marked, next, question_on, say, word};

/// Who looks at a cup.
#[derive(Clone, Copy)]
pub struct Reader {
    pub user: UserId,
    /// Whether they are its host or a moderator.
    pub runs_it: bool,
    /// Where its board is, while it runs.
    pub channel: Option<ChannelId>,
}

/// `runs` has those that the reader may cancel.
pub fn list(
    language: Language,
    page: Page,
    cups: &[Sheet],
    reader: UserId,
    runs: &[BattleId],
    may_create: bool,
) -> Card {
    let state = |cup: &Sheet| match (&cup.session.play, cup.champion()) {
        (_, Some(winner)) => marked("🏆", winner),
        (Some(play), None) => bracket::round_name(language, play.bracket.round().len()),
        (None, None) => {
            marked("🕒", Span::Relative(cup.session.starts_at))
                + format!(" · 👥\u{a0}{}", cup.entrants.len())
        }
    };
    let lines = |cup: &Sheet| {
        [
            cup.name() + " · " + word(language, "format", cup.session.format.word()),
            beneath(state(cup)),
        ]
    };
    let join = |cup: &Sheet| {
        let entry = MenuEntry::new(
            say!(language, "cup-join-named", cup = cup.name()),
            Press::Act(cup.id, Act::Join, Source::Card),
        );
        may_join(cup, reader).then(|| entry.emoji("✋"))
    };
    let cancel = |cup: &Sheet| {
        MenuEntry::new(
            say!(language, "cup-cancel-named", cup = cup.name()),
            Press::AskCancel(cup.id),
        )
        .emoji("🚫")
    };
    let show = |cup: &Sheet| MenuEntry::new(cup.name(), Press::Show(cup.id)).emoji("🏆");
    let card = Card::new(Tone::Info, marked("🏆", say!(language, "cups-button")))
        .lines(
            cups.is_empty()
                .then(|| say!(language, if may_create { "cups-none" } else { "cups-none-ask" })),
        )
        .lines(cups.iter().flat_map(lines))
        .menu(
            say!(language, "cups-menu"),
            cups.iter()
                .filter_map(join)
                .chain(cups.iter().map(show))
                .chain(cups.iter().filter(|it| runs.contains(&it.id)).map(cancel)),
        );
    let create = may_create.then(|| Button::new(say!(language, "cup-new"), Form::NewCup).primary());
    page.turn(language, card, Press::List)
        .buttons(create.into_iter().chain([next::back(language, home::Press::Fights)]))
}

fn may_join(cup: &Sheet, reader: UserId) -> bool {
    cup.session.play.is_none() && cup.entrant(reader).is_none() && cup.entrants.len() < *SIZE.end()
}

pub fn card(cup: &Sheet, reader: Reader) -> Card {
    let (language, own) = (cup.language, cup.entrant(reader.user));
    let card = cup.card().lines(reader.channel.map(|it| marked("📍", Span::Channel(it))));
    let (card, act) = match &cup.session.play {
        None => {
            let card = card
                .line(word(language, "format-about", cup.session.format.word()))
                .line(sheet::start(language, cup.session.starts_at))
                .line(cup.count())
                .lines(own.map(|_| marked("✅", say!(language, "cup-you-are-in"))));
            (card, own.map(|_| Act::Leave).or(may_join(cup, reader.user).then_some(Act::Join)))
        }
        Some(play) => {
            let own = own
                .and_then(|it| play.match_of(it.seed?))
                .map(|(_, open, tie)| bracket::pairing(cup, open, tie.state));
            let state = cup
                .champion()
                .map_or_else(|| bracket::status(cup, play), |winner| marked("🏆", winner));
            let act = cup.awaited().any(|it| it.user == reader.user).then_some(Act::Play);
            (bracket::pictured(cup, play, card).line(state).lines(own), act)
        }
    };
    let details = Button::new(
        say!(language, if cup.session.play.is_some() { "cup-matches" } else { "cup-entrants" }),
        Press::Details(cup.id, 1),
    );
    let may_hurry = cup.session.play.is_none() || cup.session.format.live().is_none();
    let hurry = may_hurry.then(|| cup.button(Act::Hurry(cup.session.round() as u8), Source::Card));
    let cancel = Button::new(say!(language, "cup-cancel"), Press::AskCancel(cup.id));
    let hosting =
        hurry.into_iter().chain([cancel]).filter(|_| reader.runs_it && reader.channel.is_some());
    let card = card
        .buttons(act.map(|act| cup.button(act, Source::Card)).into_iter().chain([details]))
        .menu(say!(language, "cup-host-menu"), hosting.map(MenuEntry::from))
        .buttons([next::back(language, Press::List(1)), next::home(language)]);
    if card.fits() { card } else { Card { scene: None, ..card } }
}

/// Its entrants until it starts, and then every match, the latest round first.
pub fn details(cup: &Sheet, wanted: u32) -> Card {
    let language = cup.language;
    let (card, groups) = match &cup.session.play {
        None => {
            let names = cup.entrants.iter().map(|it| vec![it.persona.name().into()]);
            (cup.card().line(cup.count()), Vec::from_iter(names))
        }
        Some(play) => {
            let rounds =
                play.bracket.rounds().iter().enumerate().rev().flat_map(|(index, round)| {
                    let mut name = Some(bracket::round_name(language, round.len()).strong());
                    bracket::round(cup, play, index)
                        .into_iter()
                        .map(move |line| name.take().into_iter().chain([line]).collect())
                });
            (
                cup.card().menu(say!(language, "cup-replay-menu"), replays(cup, play)),
                rounds.collect(),
            )
        }
    };
    let card = card.buttons([next::back(language, Press::Show(cup.id))]);
    Page::fill(language, card, groups, wanted, |page| Press::Details(cup.id, page))
}

fn replays(cup: &Sheet, play: &Play) -> impl Iterator<Item = MenuEntry> {
    play.duels.iter().rev().filter_map(|&(round, place, fight)| {
        let matches = play.bracket.rounds().get(round)?;
        let names = matches.get(place)?.seeds.map(|seed| cup.player(seed));
        let round = bracket::round_name(cup.language, matches.len());
        let rival = say!(cup.language, "history-against", rival = names.away);
        Some(MenuEntry::new(names.home, arena::Press::Replay(fight)).detail(rival + " · " + round))
    })
}

/// The winner's news.
pub fn won(cup: &Sheet) -> Card {
    let language = cup.language;
    Card::new(Tone::Victory, marked("🏆", say!(language, "cup-you-won", cup = cup.name())))
        .line(say!(language, "cup-trophy"))
        .lines((cup.session.prize > 0).then(|| format!("🪙\u{a0}+{}", cup.session.prize).into()))
        .buttons([Button::new(say!(language, "cup-matches"), Press::Details(cup.id, 1))])
}

pub fn which_to_cancel(language: Language, running: &[Sheet]) -> Card {
    let entry = |cup: &Sheet| MenuEntry::new(cup.name(), Press::AskCancel(cup.id));
    Card::note(Tone::Info, say!(language, "cup-which"))
        .menu(say!(language, "cup-cancel"), running.iter().map(entry))
}

pub fn ask_to_cancel(cup: &Sheet) -> Card {
    let yes = Button::new(say!(cup.language, "cup-cancel"), Press::Cancel(cup.id));
    question_on(
        cup.language,
        Press::Show(cup.id),
        say!(cup.language, "cup-cancel-question", cup = cup.name()),
        yes,
    )
}

pub fn cancelled(language: Language) -> Card {
    Card::note(Tone::Info, say!(language, "cup-void-called-off")).buttons([list_button(language)])
}

pub(super) fn list_button(language: Language) -> Button {
    Button::new(say!(language, "cups-button"), Press::List(1))
}
