//! The board's rows: moves and a switch menu for each person, and one row that they share.
//!
//! Rows stay where they are when a side chooses, so that nothing moves under its rival's finger.

use super::{Live, squads};
use crate::api::trainer::Press;
use crate::api::{Button, ButtonStyle, Controls, Line, MenuEntry, Row};
use crate::rules::Side;
use crate::rules::trainer::{Choice, MatchUp, Who};
use crate::view::{marked, name, say};

pub(super) fn rows(live: Live) -> Vec<Row> {
    let own = Side::BOTH.into_iter().filter_map(|side| {
        let owner = Some(live.cast.persona(side)?.user);
        let controls = [Some(moves(live, side)), switches(live, side)].into_iter().flatten();
        Some(controls.map(move |controls| Row { owner, controls }))
    });
    own.flatten().chain([Row { owner: None, controls: shared(live) }]).collect()
}

fn moves(live: Live, side: Side) -> Controls {
    let battle = live.session.battle();
    let style = match side {
        Side::Home => ButtonStyle::Primary,
        Side::Away => ButtonStyle::Danger,
    };
    let known = battle.field()[side].active().fighter.build.moves().into_iter().enumerate();
    let buttons = known.map(|(index, known)| {
        let choice = Choice::Move(index);
        Button::new(name(live.cast.language, known), press(live, side, choice))
            .style(style)
            .enabled(battle.choices(side).any(|legal| legal == choice))
    });
    Controls::Buttons(buttons.collect())
}

fn switches(live: Live, side: Side) -> Option<Controls> {
    let squad = &live.session.battle().field()[side];
    let entries: Vec<_> =
        squad.bench().map(|position| entry(live, Who { side, position })).collect();
    let key = if squad.active().has_fainted() { "trainer-send-out" } else { "trainer-switch" };
    let placeholder = say!(live.cast.language, key, trainer = live.cast.name(side));
    let placeholder = marked(super::colour(side), placeholder);
    (!entries.is_empty()).then_some(Controls::Menu { placeholder, entries })
}

fn entry(live: Live, who: Who) -> MenuEntry {
    let (language, field) = (live.cast.language, live.session.battle().field());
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
    let label = Line::from(format!("({}) ", who.position + 1)) + live.cast.creature(who);
    MenuEntry::new(label, press(live, who.side, Choice::Switch(who.position)))
        .emoji(&live.cast.look(who).emoji)
        .detail(Line::join(detail.into_iter().flatten(), " · "))
}

fn shared(live: Live) -> Controls {
    let language = live.cast.language;
    Controls::Buttons(vec![
        Button::new(say!(language, "trainer-teams"), Press::Teams(live.id)).emoji("🔎"),
        Button::new(say!(language, "trainer-log"), Press::Log(live.id)).emoji("📜"),
        Button::new(say!(language, "trainer-flee"), Press::Flee(live.id)).emoji("🏳️"),
    ])
}

fn press(live: Live, side: Side, choice: Choice) -> Press {
    Press::Choose(live.id, live.session.battle().prompt(), side, choice)
}
