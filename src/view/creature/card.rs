//! A creature's card, as its owner and as others see it.

use super::{Brief, RESTING, list_button, move_line};
use crate::api::creature::{Control, Press, Sort};
use crate::api::{
    Button, ButtonStyle, Card, CreatureId, Language, Line, MenuEntry, Scene, Span, TeamId, Tone,
    arena, team,
};
use crate::content::{Ability, Key, Species};
use crate::picture::{self, Portrait};
use crate::rules::errand::Haul;
use crate::rules::look::Look;
use crate::text::ShownName;
use crate::view::companions::errands::brought;
use crate::view::companions::{Absence, COMPANION, Member, evolve_button};
use crate::view::gear::gear_line;
use crate::view::team::Summary;
use crate::view::{Persona, marked, name, question, say, word};

/// All that anybody may know of a creature.
pub struct Sheet {
    pub brief: Brief,
    pub member: Member,
    pub race: Race,
    pub portrait: Option<Portrait>,
    pub owner: Persona,
}

pub enum Race {
    Species(Key<Species>),
    Given(ShownName),
    /// It was designed, and there is no word for it to show.
    Unknown,
}

/// What only its owner is shown, some of it because it could give a line-up away.
pub struct Secrets {
    pub is_companion: bool,
    pub absence: Option<Absence>,
    pub ready: bool,
    /// The id of the team that it is in.
    pub team: Option<TeamId>,
    pub teams: Vec<Summary>,
}

/// What has just happened to a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Joined,
    Saved,
    /// Its element changed, and its moves with it.
    Relearnt,
    /// An edit named nothing to change.
    Untouched,
}

/// The card for everybody else, and for sharing.
pub fn public(language: Language, sheet: Sheet) -> Card {
    let owner = say!(language, "creature-owner", owner = sheet.owner.name());
    describe(language, sheet, None).line(marked("👤", owner))
}

pub fn own(language: Language, sheet: Sheet, secrets: &Secrets, news: Option<News>) -> Card {
    let (id, ready) = (sheet.brief.id, secrets.ready);
    let button = |key, control| Button::new(say!(language, key), Press::Own(id, control));
    let (joined, others): (Vec<_>, Vec<_>) =
        secrets.teams.iter().partition(|team| Some(team.id) == secrets.team);
    let in_team = |team: &&Summary| say!(language, "creature-in-team", team = team.name());
    let join = |team: &Summary| {
        let label = say!(language, "creature-join-entry", team = team.name());
        MenuEntry::new(label, team.press(team::Control::Add(id))).detail(team.size(language))
    };
    let (state, toggle) = match ready {
        true => (
            marked("🟢", say!(language, "creature-is-ready")),
            button("creature-rest-button", Control::Ready(false)).emoji(RESTING),
        ),
        false => (
            marked(RESTING, say!(language, "creature-is-resting")),
            button("creature-ready-button", Control::Ready(true)).emoji("🟢").primary(),
        ),
    };
    let duel = Button::new(say!(language, "creature-duel-button"), arena::Press::Solo(Some(id)));
    let back = Press::ListPage(Sort::default(), 1);
    let may_evolve = secrets.absence.is_none() && !sheet.member.forms().is_empty();
    let evolution = sheet.member.evolution_line(language);
    let companion = || marked(COMPANION, say!(language, "creature-is-companion"));
    describe(language, sheet, news)
        .lines(evolution)
        .lines(secrets.is_companion.then(companion))
        .lines(secrets.absence.map(|absence| absence.line(language)))
        .line(state)
        .lines(joined.iter().map(in_team).map(|line| marked("🚩", line)))
        .buttons(may_evolve.then(|| evolve_button(language, id)).into_iter().chain([
            duel.emoji("⚔️").primary().enabled(ready),
            button("creature-moves-button", Control::Moves).emoji("📖"),
            button("creature-equip-button", Control::Gear).emoji("🛡️"),
        ]))
        .buttons([
            toggle,
            button("creature-share-button", Control::Share).emoji("📣"),
            button("creature-delete-button", Control::AskDelete).style(ButtonStyle::Danger),
            Button { press: back.into(), ..list_button(language) },
        ])
        .menu(say!(language, "creature-join-menu"), others.into_iter().map(join))
}

fn describe(language: Language, sheet: Sheet, news: Option<News>) -> Card {
    let Sheet { brief, member, race, portrait, .. } = sheet;
    let (look, build) = (&brief.look, brief.fighter.build);
    let (element, habitat) = (build.element(), build.habitat());
    let race = match race {
        Race::Species(species) => name(language, species).into(),
        Race::Given(race) => Span::from(&race).into(),
        Race::Unknown => say!(language, "creature-race-unknown"),
    };
    let home = word(language, "habitat", habitat.word());
    let kind = [race, word(language, "element", element.word()).into(), home.clone().into()];
    let alt = say!(language, "creature-picture", creature = look.name(language), habitat = home);
    let gear = brief.fighter.weapon().into_iter().chain(brief.fighter.armour());
    Card::new(Tone::Colour(picture::colour(element)), look.label(language))
        .lines(news.into_iter().flat_map(|news| [tell(language, news, &brief), Line::default()]))
        .line(Line::join(kind, " · "))
        .line(brief.stats(language))
        .lines(ability(language, build.ability()))
        .lines(gear.map(|piece| gear_line(language, piece)))
        .line(marked("🏅", brief.record.line(language)))
        .line(member.bond_line(language))
        .line(member.talent_line(language))
        .field(
            say!(language, "creature-moves"),
            build.moves().map(|it| move_line(language, &build, it)),
        )
        .footer(say!(language, "creature-code", code = brief.id.code()))
        .scene(Scene::Creature { figure: look.figure(portrait), habitat }, alt)
}

fn ability(language: Language, ability: Ability) -> Option<Line> {
    let (emoji, key) = match ability {
        Ability::None => return None,
        Ability::ExtremeSpeed => ("💨", "creature-extreme-speed"),
        Ability::KaitosAttack => ("🎲", "creature-kaitos-attack"),
    };
    Some(marked(emoji, say!(language, key)))
}

fn tell(language: Language, news: News, brief: &Brief) -> Line {
    let creature = brief.look.name(language);
    match news {
        News::Joined => marked("🎉", say!(language, "creature-joined", creature = creature)),
        News::Saved => marked("✅", say!(language, "creature-saved")),
        News::Relearnt => marked(brief.look.element.emoji(), say!(language, "creature-relearnt")),
        News::Untouched => say!(language, "creature-untouched"),
    }
}

/// What hangs on deleting a creature.
pub struct Stakes {
    pub team: Option<Summary>,
    pub absence: Option<Absence>,
    pub bequest: Option<Bequest>,
}

/// The bond that a released creature leaves to another of its kind.
pub struct Bequest {
    pub heir: CreatureId,
    pub look: Look,
    pub points: u32,
}

/// What deleting a creature has brought about.
pub struct Released {
    /// What it had brought from an errand, which nobody had collected.
    pub haul: Option<Haul>,
    pub bequest: Option<Bequest>,
    /// The guardians that had been waiting for room.
    pub joined: Vec<Look>,
}

impl Bequest {
    fn line(&self, language: Language, key: &str) -> Line {
        say!(language, key, heir = self.look.name(language), points = self.points)
    }
}

pub fn ask_delete(language: Language, brief: &Brief, stakes: &Stakes) -> Card {
    let Stakes { team, absence, bequest } = stakes;
    let ask = say!(language, "creature-delete-question", creature = brief.look.label(language));
    let geared = brief.fighter.weapon().or(brief.fighter.armour()).is_some();
    let errand = absence.map(|absence| match absence {
        Absence::Until(_) => say!(language, "creature-delete-errand"),
        Absence::Waiting => say!(language, "creature-delete-haul"),
    });
    question(language, ask, say!(language, "creature-delete-button"), brief.press(Control::Delete))
        .lines(team.iter().map(|team| say!(language, "creature-delete-leaves", team = team.name())))
        .lines(geared.then(|| say!(language, "creature-delete-gear")))
        .lines(errand)
        .lines(bequest.iter().map(|it| it.line(language, "creature-delete-bond")))
}

pub fn deleted(language: Language, brief: &Brief, released: &Released) -> Card {
    let Released { haul, bequest, joined } = released;
    let line = say!(language, "creature-deleted", creature = brief.look.name(language));
    let join = |it: &Look| say!(language, "creature-joined", creature = it.name(language));
    Card::note(Tone::Info, line)
        .lines(haul.iter().flat_map(|&haul| brought(language, &brief.look, haul)))
        .lines(bequest.iter().map(|it| it.line(language, "creature-deleted-bond")))
        .lines(joined.iter().map(|it| marked("🎉", join(it))))
        .buttons([list_button(language)])
}
