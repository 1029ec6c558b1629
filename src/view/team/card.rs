//! A team's card, with its line-up.

use super::{Summary, list_button, new_button};
use crate::api::team::Control;
use crate::api::{
    Button, Card, CreatureId, Form, Language, Line, MenuEntry, Scene, Span, Tone, arena, trainer,
};
use crate::picture::Portrait;
use crate::rules::arena::SMALLEST_TEAM;
use crate::rules::look::Look;
use crate::rules::team::Potential;
use crate::view::creature::{Brief, RESTING};
use crate::view::habitat::habitat_name;
use crate::view::{Page, marked, next, question_on, say};

pub struct Sheet {
    pub team: Summary,
    pub members: Vec<Member>,
    /// The owner's other creatures, each with the name of the team that it would leave.
    pub reserves: Vec<(Brief, Option<String>)>,
}

pub struct Member {
    pub brief: Brief,
    pub ready: bool,
    pub portrait: Option<Portrait>,
}

/// What has just happened to a team. Positions count from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Created,
    Renamed,
    Activated,
    Placed(Look, usize),
    /// It came from the team with this name.
    Moved(Look, String),
    Left(Look),
}

/// Which of a team's two screens is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Card,
    /// Its line-up to change, with this page of the creatures that can be added.
    LineUp(u32),
}

impl Screen {
    /// The screen on which a change is told.
    pub fn after(news: &[News]) -> Self {
        match news.last() {
            Some(News::Renamed | News::Activated) | None => Self::Card,
            Some(News::Created | News::Placed(..) | News::Moved(..) | News::Left(_)) => {
                Self::LineUp(1)
            }
        }
    }
}

pub fn show(language: Language, sheet: &Sheet, news: &[News], screen: Screen) -> Card {
    let Sheet { team, members, .. } = sheet;
    let line = |(member, position): (&Member, usize)| {
        let Brief { look, fighter, .. } = &member.brief;
        let mark = if member.ready { look.element.emoji() } else { RESTING };
        let line = Line::from(format!("{position} ")) + look.label(language) + " " + mark;
        match screen {
            Screen::Card => line,
            Screen::LineUp(_) => line + format!(" {}/{}", fighter.attack(), fighter.defence()),
        }
    };
    let card = Card::new(Tone::Info, marked(team.emoji(), team.name()))
        .lines(tell_all(language, news))
        .lines(members.iter().zip(1..).map(line))
        .lines(team.bar());
    match screen {
        Screen::Card => overview(language, card, sheet),
        Screen::LineUp(page) => line_up(language, card, sheet, page),
    }
}

/// Several creatures from other teams are told of in one line.
fn tell_all(language: Language, news: &[News]) -> Vec<Line> {
    let (moved, others): (Vec<_>, Vec<_>) =
        news.iter().partition(|it| matches!(it, News::Moved(..)));
    let lines = match moved.len() {
        ..=1 => Vec::from_iter(news.iter().map(|it| tell(language, it))),
        count => {
            let others = others.into_iter().map(|it| tell(language, it));
            others.chain([say!(language, "team-moved-several", count = count)]).collect()
        }
    };
    lines.into_iter().map(|line| marked("✅", line)).collect()
}

/// What the team's other screens have no room for.
fn details(language: Language, team: &Summary) -> impl Iterator<Item = Line> {
    let Potential { attack, defence, gear } = team.potential;
    let parts =
        say!(language, "team-potential-parts", attack = attack, defence = defence, gear = gear);
    let habitat =
        team.habitat.map(|it| say!(language, "team-habitat", habitat = habitat_name(language, it)));
    let record = marked("🏅", team.record.line(language));
    habitat.into_iter().chain([record]).chain((team.size > 0).then_some(parts))
}

fn state(language: Language, team: &Summary) -> Line {
    match (team.size, team.ready, team.active) {
        (0, ..) => say!(language, "team-is-empty"),
        (_, false, _) => marked(RESTING, say!(language, "team-is-resting")),
        (_, true, true) => marked("🟢", say!(language, "team-is-active")),
        (_, true, false) => marked("🟢", say!(language, "team-is-ready")),
    }
}

fn illustrate(language: Language, card: Card, Sheet { team, members, .. }: &Sheet) -> Card {
    if members.is_empty() {
        return card;
    }
    let Potential { attack, defence, gear } = team.potential;
    let figure = |member: &Member| member.brief.look.figure(member.portrait.clone());
    let scene = Scene::Team {
        members: members.iter().map(figure).collect(),
        habitat: team.habitat,
        potential: [attack, defence, gear],
    };
    card.scene(scene, say!(language, "team-picture", team = team.name()))
}

fn overview(language: Language, card: Card, sheet: &Sheet) -> Card {
    let Sheet { team, members, .. } = sheet;
    let button = |key, control| Button::new(say!(language, key), team.press(control));
    let duel =
        Button::new(say!(language, "creature-duel-button"), arena::Press::Team(Some(team.id)));
    let duel = duel.emoji("⚔️").primary().enabled(team.ready && team.size >= SMALLEST_TEAM);
    let battle =
        Button::new(say!(language, "team-battle-button"), trainer::Press::Quick).emoji("🎮");
    let more = [
        Some(match team.active {
            true => battle,
            false => button("team-use-button", Control::Use).emoji("⭐"),
        }),
        members
            .iter()
            .any(|it| !it.ready)
            .then(|| button("team-ready-button", Control::Ready).emoji("🟢")),
        Some(Button::new(say!(language, "form-team-name"), Form::TeamName(team.id)).emoji("✏️")),
        Some(new_button(language)),
        Some(button("creature-delete-button", Control::AskDelete).emoji("🗑️")),
    ];
    illustrate(language, card.line(state(language, team)), sheet)
        .buttons([duel, button("team-line-up", Control::Reserves(1))])
        .menu(say!(language, "team-more-menu"), more.into_iter().flatten().map(MenuEntry::from))
        .buttons([list_button(language), next::home(language)])
        .lines_if_room(details(language, team))
}

fn line_up(language: Language, card: Card, sheet: &Sheet, page: u32) -> Card {
    let Sheet { team, members, reserves } = sheet;
    let entry = |key, brief: &Brief, control: fn(CreatureId) -> Control| {
        let label = say!(language, key, creature = brief.look.name(language));
        MenuEntry::new(label, team.press(control(brief.id)))
            .emoji(brief.look.emoji.clone())
            .detail(brief.stats(language))
    };
    let add = |(brief, from): &(Brief, Option<String>)| {
        let from = from.clone().map(|it| say!(language, "creature-in-team", team = Span::Name(it)));
        let detail = Line::join([brief.stats(language)].into_iter().chain(from), " · ");
        entry("team-add-entry", brief, Control::Add).detail(detail)
    };
    let lead = members.iter().skip(1).map(|it| entry("team-lead-entry", &it.brief, Control::Lead));
    let remove = members.iter().map(|it| entry("team-remove-entry", &it.brief, Control::Remove));
    let done =
        Button::new(say!(language, "creature-done-button"), team.press(Control::Open)).primary();
    let card = card.lines(members.is_empty().then(|| state(language, team)));
    let (placeholder, turn) =
        (say!(language, "team-add-menu"), |to| team.press(Control::Reserves(to)));
    Page::menu(language, card, placeholder, reserves.iter().map(add), page, turn)
        .menu(say!(language, "team-lead-menu"), lead)
        .menu(say!(language, "team-remove-menu"), remove)
        .buttons([done, next::home(language)])
        .lines_if_room(details(language, team).chain([say!(language, "team-secret")]))
}

fn tell(language: Language, news: &News) -> Line {
    match news {
        News::Created => say!(language, "team-created"),
        News::Renamed => say!(language, "team-renamed"),
        News::Activated => say!(language, "team-activated"),
        News::Placed(look, position) => {
            say!(language, "team-placed", creature = look.name(language), position = *position)
        }
        News::Moved(look, from) => {
            let from = Span::Name(from.clone());
            say!(language, "team-moved", creature = look.name(language), from = from)
        }
        News::Left(look) => say!(language, "team-left", creature = look.name(language)),
    }
}

pub fn ask_delete(language: Language, team: &Summary) -> Card {
    let ask = say!(language, "team-delete-question", team = team.name());
    let yes = Button::new(say!(language, "creature-delete-button"), team.press(Control::Delete));
    question_on(language, team.press(Control::Open), ask, yes)
}

/// `heir` is the team that has become active in its place.
pub fn deleted(language: Language, team: &Summary, heir: Option<&Summary>) -> Card {
    Card::note(Tone::Info, say!(language, "team-deleted", team = team.name()))
        .lines(heir.map(|heir| say!(language, "team-heir", team = heir.name())))
        .buttons([list_button(language)])
}
