//! The board's rows: moves and a switch menu for each person, and **More**.
//!
//! Rows stay where they are when a side chooses, so that nothing moves under its rival's finger.

use super::{Ongoing, squads};
use crate::api::Language;
use crate::api::trainer::Press;
use crate::api::{BattleId, Button, ButtonStyle, Controls, Line, MenuEntry, Row};
use crate::rules::Side;
use crate::rules::trainer::{Choice, MatchUp, Who};
use crate::view::{marked, name, say};

/// What a move's button says besides its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Figures {
    All,
    /// Only whether its damage is doubled or halved.
    MatchUp,
}

pub(super) fn rows(ongoing: Ongoing, figures: Figures) -> Vec<Row> {
    let people = Side::BOTH.into_iter().flat_map(|side| own(ongoing, side, figures, Press::Choose));
    let more = Button::new(say!(ongoing.rivals.language, "board-more"), Press::More(ongoing.id));
    people.chain([Row { owner: None, controls: Controls::Buttons(vec![more]) }]).collect()
}

/// The kind of press that a side's controls send.
type MakePress = fn(BattleId, u32, Side, Choice) -> Press;

/// The rows of one side, unless the computer plays it.
pub(super) fn own(
    ongoing: Ongoing,
    side: Side,
    figures: Figures,
    make_press: MakePress,
) -> Vec<Row> {
    let Some(owner) = ongoing.rivals.persona(side).map(|it| it.user) else { return Vec::new() };
    let press = |choice| make_press(ongoing.id, ongoing.session.battle().prompt(), side, choice);
    let can_move = !ongoing.session.battle().field().is_replacing();
    let controls =
        [can_move.then(|| moves(ongoing, side, figures, press)), switches(ongoing, side, press)];
    controls.into_iter().flatten().map(|controls| Row { owner: Some(owner), controls }).collect()
}

fn moves(
    ongoing: Ongoing,
    side: Side,
    figures: Figures,
    press: impl Fn(Choice) -> Press,
) -> Controls {
    let battle = ongoing.session.battle();
    let style = match side {
        Side::Home => ButtonStyle::Primary,
        Side::Away => ButtonStyle::Danger,
    };
    let (user, target) = (battle.field()[side].active(), battle.field()[side.rival()].active());
    let known = user.fighter.build.moves().into_iter().enumerate();
    let buttons = known.map(|(index, known)| {
        let choice = Choice::Move(index);
        Button::new(name(ongoing.rivals.language, known), press(choice))
            .detail(match figures {
                Figures::All => squads::outlook(user, known, target),
                Figures::MatchUp => squads::factor(known, target).unwrap_or_default().to_owned(),
            })
            .style(style)
            .enabled(battle.choices(side).any(|legal| legal == choice))
    });
    Controls::Buttons(buttons.collect())
}

/// A menu cannot be disabled, so a dead button keeps its place while the side is not awaited.
fn switches(ongoing: Ongoing, side: Side, press: impl Fn(Choice) -> Press) -> Option<Controls> {
    let squad = &ongoing.session.battle().field()[side];
    let first = press(Choice::Switch(squad.bench().next()?));
    let key = if squad.active().has_fainted() { "trainer-send-out" } else { "trainer-switch" };
    let placeholder = say!(ongoing.rivals.language, key, trainer = ongoing.rivals.name(side));
    let placeholder = marked(super::colour(side), placeholder);
    if !ongoing.session.battle().awaits(side) {
        let key = if ongoing.session.battle().has_chosen(side) {
            "trainer-log-chosen"
        } else {
            "trainer-waits"
        };
        let state = marked(
            super::colour(side),
            say!(ongoing.rivals.language, key, trainer = ongoing.rivals.name(side)),
        );
        return Some(Controls::Buttons(vec![Button::new(state, first).enabled(false)]));
    }
    let offer = |position| entry(ongoing, Who { side, position }, press(Choice::Switch(position)));
    Some(Controls::Menu { placeholder, entries: squad.bench().map(offer).collect() })
}

fn entry(ongoing: Ongoing, who: Who, press: Press) -> MenuEntry {
    let (language, field) = (ongoing.rivals.language, ongoing.session.battle().field());
    let (member, rival) = (&field[who], field[who.side.rival()].active());
    let element = member.fighter.build.element();
    let edge = match MatchUp::of(element, rival.fighter.build.element()) {
        _ if rival.has_fainted() => None,
        MatchUp::Superior => Some(say!(language, "trainer-edge-superior")),
        MatchUp::Inferior => Some(say!(language, "trainer-edge-inferior")),
        MatchUp::Even => None,
    };
    let detail =
        [Some(squads::element(language, element)), edge, Some(squads::health(language, member))];
    // Two team-mates may have one name, and the terminal tells entries apart by their labels.
    let label = Line::from(format!("({}) ", who.position + 1)) + ongoing.rivals.creature(who);
    MenuEntry::new(label, press)
        .emoji(&ongoing.rivals.look(who).emoji)
        .detail(Line::join(detail.into_iter().flatten(), " · "))
}

pub(super) fn under_more(ongoing: Ongoing) -> [Button; 3] {
    let language = ongoing.rivals.language;
    [
        Button::new(say!(language, "trainer-teams"), Press::Teams(ongoing.id)).emoji("🔎"),
        Button::new(say!(language, "trainer-log"), Press::Log(ongoing.id)).emoji("📜"),
        flee(language, ongoing.id),
    ]
}

pub(super) fn flee(language: Language, battle: BattleId) -> Button {
    Button::new(say!(language, "trainer-flee"), Press::Flee(battle))
        .emoji("🏳️")
        .style(ButtonStyle::Danger)
}
