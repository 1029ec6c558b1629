//! A creature's card, as its owner and as others see it.

use super::{Brief, RESTING, list_button};
use crate::api::creature::{Control, Press};
use crate::api::player::Reported;
use crate::api::{
    Button, Card, CreatureId, Form, Language, Line, MenuEntry, PlayerId, Span, TeamId, Tone, arena,
    records, team,
};
use crate::content::{Ability, Key, Species};
use crate::picture::{self, Portrait};
use crate::rules::creature::Build;
use crate::rules::errand::Haul;
use crate::rules::look::Look;
use crate::text::ShownName;
use crate::view::companions::errands::brought;
use crate::view::companions::{Absence, COMPANION, Member, Portrayed, evolve_button};
use crate::view::gear::gear_emoji;
use crate::view::habitat::habitat_name;
use crate::view::report;
use crate::view::team::Summary;
use crate::view::{Persona, marked, name, next, question_on, say, word};

/// All that anybody may know of a creature.
pub struct Sheet {
    pub brief: Brief,
    pub member: Member,
    pub race: Race,
    pub portrait: Option<Portrait>,
    pub owner: Persona,
    /// Who had it before it was traded.
    pub first_owner: Option<Persona>,
}

pub enum Race {
    Species(Key<Species>),
    Given(ShownName),
    /// It was designed, and there is no word for it to show.
    Unknown,
}

/// What only its owner is shown, some of it because it could give a line-up away.
pub struct Secrets {
    pub owner: PlayerId,
    pub partnership: Partnership,
    pub is_companion: bool,
    pub absence: Option<Absence>,
    pub ready: bool,
    /// The id of the team that it is in.
    pub team: Option<TeamId>,
    pub teams: Vec<Summary>,
}

/// Whether a creature is its owner's partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partnership {
    Is,
    CouldBe,
    /// Its owner has yet to choose their first.
    NotYet,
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
    let (report, details) =
        (report::button(language, Reported::Creature(sheet.brief.id)), details(language, &sheet));
    describe(language, sheet, None)
        .line(marked("👤", owner))
        .buttons([next::home(language), report])
        .lines_if_room(details)
}

pub fn own(language: Language, sheet: Sheet, secrets: &Secrets, news: Option<News>) -> Card {
    let (id, details) = (sheet.brief.id, details(language, &sheet));
    let may_evolve = secrets.absence.is_none() && !sheet.member.forms().is_empty();
    let first = match (may_evolve, secrets.ready) {
        (true, _) => evolve_button(language, id),
        (false, true) => duel(language, id).primary(),
        (false, false) => Button::new(
            say!(language, "creature-ready-button"),
            Press::Own(id, Control::Ready(true)),
        )
        .primary(),
    };
    let more = more(language, &sheet.brief, secrets).filter(|entry| entry.press != first.press);
    let more = Vec::from_iter(more);
    let evolution = sheet.member.evolution_line(language);
    describe(language, sheet, news)
        .line(state(language, secrets))
        .lines(secrets.absence.map(|absence| absence.line(language)))
        .buttons([first, next::share(language, Press::Own(id, Control::Share))])
        .menu(say!(language, "creature-more-menu"), more)
        .buttons([list_button(language), next::home(language)])
        .lines_if_room(evolution.into_iter().chain(details))
}

fn duel(language: Language, id: CreatureId) -> Button {
    Button::new(say!(language, "creature-duel-button"), arena::Press::Solo(Some(id))).emoji("⚔️")
}

/// Whether it rests, and where it belongs.
fn state(language: Language, secrets: &Secrets) -> Line {
    let team = secrets.teams.iter().find(|team| Some(team.id) == secrets.team);
    let parts = [
        (secrets.partnership == Partnership::Is)
            .then(|| marked("💞", say!(language, "creature-is-partner"))),
        secrets.is_companion.then(|| marked(COMPANION, say!(language, "creature-is-companion"))),
        team.map(|team| marked("🚩", team.name())),
        (!secrets.ready).then(|| marked(RESTING, say!(language, "creature-is-resting"))),
    ];
    let state = Line::join(parts.into_iter().flatten(), " · ");
    if state.is_empty() { marked("🟢", say!(language, "creature-is-ready")) } else { state }
}

fn more(language: Language, brief: &Brief, secrets: &Secrets) -> impl Iterator<Item = MenuEntry> {
    let id = brief.id;
    let entry = |key, emoji, control| {
        MenuEntry::new(say!(language, key), Press::Own(id, control)).emoji(emoji)
    };
    let history =
        records::Press::HistoryPage(records::Search(secrets.owner, Some(id), None, None), 1);
    let own = [
        Some(
            MenuEntry::new(say!(language, "form-creature-name"), Form::CreatureName(id))
                .emoji("✏️"),
        ),
        Some(entry("creature-design-button", "🎨", Control::Design)),
        Some(entry("creature-moves-button", "📖", Control::Moves)),
        Some(entry("creature-equip-button", "🛡️", Control::Gear)),
        secrets.ready.then(|| duel(language, id).into()),
        Some(match secrets.ready {
            true => entry("creature-rest-button", RESTING, Control::Ready(false)),
            false => entry("creature-ready-button", "🟢", Control::Ready(true)),
        }),
        (secrets.partnership == Partnership::CouldBe)
            .then(|| entry("creature-partner-button", "💞", Control::Partner)),
        Some(
            MenuEntry::new(say!(language, "history-button"), history)
                .emoji("📜")
                .detail(brief.record.line(language)),
        ),
    ];
    let join = move |team: &Summary| {
        let label = say!(language, "creature-join-entry", team = team.name());
        MenuEntry::new(label, team.press(team::Control::Add(id)))
            .emoji("🚩")
            .detail(team.size(language))
    };
    let teams = secrets.teams.iter().filter(|team| Some(team.id) != secrets.team).map(join);
    own.into_iter().flatten().chain(teams).chain([entry(
        "creature-delete-button",
        "🗑️",
        Control::AskDelete,
    )])
}

impl Race {
    pub fn line(&self, language: Language) -> Line {
        match self {
            Self::Species(species) => name(language, *species).into(),
            Self::Given(race) => Span::from(race).into(),
            Self::Unknown => say!(language, "creature-race-unknown"),
        }
    }
}

/// Its race, element and habitat.
pub(super) fn kind(language: Language, race: &Race, build: Build) -> Line {
    let element = word(language, "element", build.element().word());
    race.line(language) + " · " + element + " · " + habitat_name(language, build.habitat())
}

fn describe(language: Language, sheet: Sheet, news: Option<News>) -> Card {
    let Sheet { brief, member, race, portrait, first_owner, .. } = sheet;
    let first = if brief.fighter.build.signature().is_some() {
        "creature-first-tamed"
    } else {
        "creature-first-owned"
    };
    let build = brief.fighter.build;
    let gear = brief.fighter.weapon().into_iter().chain(brief.fighter.armour());
    let gear = gear.map(|piece| marked(gear_emoji(piece), word(language, "gear", piece.word())));
    let extras = Line::join(ability(language, build.ability()).into_iter().chain(gear), " · ");
    let title = brief.look.label(language) + " " + brief.id.code();
    let card = Card::new(Tone::Colour(picture::colour(build.element())), title)
        .lines(news.map(|news| tell(language, news, &brief)))
        .line(kind(language, &race, build))
        .line(brief.stats(language))
        .lines(Some(extras).filter(|it| !it.is_empty()))
        .line(member.bond_line(language))
        .lines(first_owner.map(|it| marked("🔁", say!(language, first, player = it.name()))));
    Portrayed { member, portrait, habitat: build.habitat() }.pictured(language, card)
}

/// What its own screens tell in full, the most telling first.
fn details(language: Language, Sheet { brief, member, .. }: &Sheet) -> [Line; 3] {
    let moves = Line::join(brief.fighter.build.moves().map(|it| name(language, it)), ", ");
    [marked("🏅", brief.record.line(language)), member.talent_line(language), marked("📖", moves)]
}

fn ability(language: Language, ability: Ability) -> Option<Line> {
    let emoji = match ability {
        Ability::None => return None,
        Ability::ExtremeSpeed => "💨",
        Ability::KaitosAttack => "🎲",
    };
    Some(marked(emoji, word(language, "ability", ability.word())))
}

pub(super) fn tell(language: Language, news: News, brief: &Brief) -> Line {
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
    let yes = Button::new(say!(language, "creature-delete-button"), brief.press(Control::Delete));
    question_on(language, brief.press(Control::Open), ask, yes)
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
