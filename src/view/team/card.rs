//! A team's card, with its line-up.

use super::{Summary, list_button};
use crate::api::team::Control;
use crate::api::{
    Button, ButtonStyle, Card, CreatureId, Language, Line, MenuEntry, Scene, Span, Tone, arena,
    trainer,
};
use crate::picture::Portrait;
use crate::rules::arena::SMALLEST_TEAM;
use crate::rules::look::Look;
use crate::rules::team::Potential;
use crate::view::creature::{Brief, RESTING, beneath};
use crate::view::{Page, marked, question, say, word};

pub struct Sheet {
    pub team: Summary,
    pub members: Vec<Member>,
    /// The owner's other creatures, each with the name of the team that it would leave.
    pub reserves: Vec<(Brief, Option<String>)>,
    /// The page of them that the menu offers.
    pub reserves_page: u32,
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

pub fn show(language: Language, sheet: &Sheet, news: &[News]) -> Card {
    let Sheet { team, members, .. } = sheet;
    let Potential { attack, defence, gear } = team.potential;
    let parts =
        say!(language, "team-potential-parts", attack = attack, defence = defence, gear = gear);
    let habitat = team.habitat.map(|habitat| {
        let habitat = word(language, "habitat", habitat.word());
        marked("🗺️", say!(language, "team-habitat", habitat = habitat))
    });
    let lines = |(member, position): (&Member, usize)| {
        let heading = Line::from(format!("({position}) ")) + member.brief.look.label(language);
        let heading = if member.ready { heading } else { heading + " " + RESTING };
        [heading, beneath(member.brief.stats(language))]
    };
    let card = Card::new(Tone::Info, marked(team.emoji(), team.name()))
        .lines(news.iter().map(|news| marked("✅", tell(language, news))))
        .lines((!news.is_empty()).then(Line::default))
        .line(state(language, team))
        .lines(habitat)
        .line(marked("🏅", team.record.line(language)))
        .field(say!(language, "team-line-up"), members.iter().zip(1..).flat_map(lines))
        .field(
            say!(language, "team-potential"),
            team.bar().into_iter().flat_map(|bar| [bar, parts.clone()]),
        )
        .footer(say!(language, "team-secret"));
    controls(language, illustrate(language, card, sheet), sheet)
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

fn controls(language: Language, card: Card, sheet: &Sheet) -> Card {
    let Sheet { team, members, reserves, reserves_page } = sheet;
    let button = |key, control| Button::new(say!(language, key), team.press(control));
    let entry = |key, brief: &Brief, control: fn(CreatureId) -> Control| {
        let label = say!(language, key, creature = brief.look.name(language));
        MenuEntry::new(label, team.press(control(brief.id))).emoji(brief.look.emoji.clone())
    };
    let add = |(brief, from): &(Brief, Option<String>)| {
        let from = from.clone().map(|it| say!(language, "creature-in-team", team = Span::Name(it)));
        let detail = Line::join([brief.stats(language)].into_iter().chain(from), " · ");
        entry("team-add-entry", brief, Control::Add).detail(detail)
    };
    let lead = |it: &Member| entry("team-lead-entry", &it.brief, Control::Lead);
    let remove = |it: &Member| entry("team-remove-entry", &it.brief, Control::Remove);

    let duel =
        Button::new(say!(language, "creature-duel-button"), arena::Press::Team(Some(team.id)));
    let duel = duel.emoji("⚔️").primary().enabled(team.ready && team.size >= SMALLEST_TEAM);
    let second = match team.active {
        true => Button::new(say!(language, "team-battle-button"), trainer::Press::Quick)
            .emoji("🎮")
            .enabled(team.ready),
        false => button("team-use-button", Control::Use).emoji("⭐"),
    };
    let wake = button("team-ready-button", Control::Ready).emoji("🟢");
    let wake = members.iter().any(|member| !member.ready).then_some(wake);
    let delete = button("creature-delete-button", Control::AskDelete).style(ButtonStyle::Danger);
    let card =
        card.buttons([duel, second].into_iter().chain(wake).chain([list_button(language), delete]));
    let (placeholder, turn) =
        (say!(language, "team-add-menu"), |to| team.press(Control::Reserves(to)));
    Page::menu(language, card, placeholder, reserves.iter().map(add), *reserves_page, turn)
        .menu(say!(language, "team-lead-menu"), members.iter().skip(1).map(lead))
        .menu(say!(language, "team-remove-menu"), members.iter().map(remove))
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
    question(language, ask, say!(language, "creature-delete-button"), team.press(Control::Delete))
}

/// `heir` is the team that has become active in its place.
pub fn deleted(language: Language, team: &Summary, heir: Option<&Summary>) -> Card {
    Card::note(Tone::Info, say!(language, "team-deleted", team = team.name()))
        .lines(heir.map(|heir| say!(language, "team-heir", team = heir.name())))
        .buttons([list_button(language)])
}
