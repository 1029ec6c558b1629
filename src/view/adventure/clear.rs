//! A cleared tier: its board, and the card that is shared.

use super::offers::{self, Paths};
use super::{Run, controls, fork, gains, recap, tiers};
use crate::api::adventure::Control;
use crate::api::{Button, ButtonStyle, Card, Line, Scene, Tone};
use crate::rules::adventure::{HeroState, Round, Spoils, Tier};
use crate::rules::look::Look;
use crate::view::{marked, name, next, say};

pub(super) fn board(run: Run, round: &Round) -> Card {
    let (language, tier) = (run.language, run.session.tier());
    let opens = run.session.spoils() == Spoils::All && tier < Tier::MAX;
    let opened =
        opens.then(|| marked("🔓", say!(language, "clear-opens", tier = tier.number() + 1)));
    let card =
        trophy(run, round).lines(gains::lines(run)).lines(opened).lines(fork::voting_line(run));

    let share = Button::new(say!(language, "board-share"), run.press(Control::Share));
    let own = fork::lone_hero(run)
        .into_iter()
        .flat_map(|hero| offers::own_entries(run, hero, |choice| run.press(Control::Act(choice))));
    let paths = Paths::of(run);
    let card = tiers::add_menu(
        run,
        card.buttons([share.style(ButtonStyle::Success), controls::next_round(run)]),
    )
    .menu(say!(language, "fork-menu-paths"), own.chain(paths.entries()));
    let last = [controls::save(run), controls::more(run), next::home(language)]
        .into_iter()
        .chain(fork::party_buttons(run));
    let mut card = recap::add_to_ending(run, card.buttons(last));
    // **Share** has the picture in any case.
    if card.room() < 0 {
        card.scene = None;
    }
    card
}

/// What **Share** posts: who cleared the tier, beside whom, and with which boons.
pub fn shared(run: Run, round: &Round) -> Card {
    let language = run.language;
    let lines = |hero: &HeroState| {
        let places = hero.kit.companions.iter();
        let companions =
            places.map(|it| run.session.look(hero.seat, &it.companion).label(language));
        let heading =
            say!(language, "hero-heading", hero = run.alias(hero.seat), level = hero.own_level);
        let boons = hero
            .kit
            .boons
            .iter()
            .map(|(boon, _)| marked(boon.family.emoji(), name(language, boon)));
        let boons = Some(Line::join(boons, " · ")).filter(|it| !it.is_empty());
        let boons = boons
            .map(|it| if run.session.is_party() { run.alias(hero.seat) + ": " + it } else { it });
        (Line::join([heading].into_iter().chain(companions), " · "), boons)
    };
    let (heroes, boons): (Vec<Line>, Vec<Option<Line>>) = round.heroes().iter().map(lines).unzip();
    trophy(run, round)
        .public()
        .lines(heroes)
        .buttons([next::home(language)])
        .lines_if_room(boons.into_iter().flatten())
}

fn trophy(run: Run, round: &Round) -> Card {
    let language = run.language;
    let title = say!(language, "clear-title", tier = run.session.tier().number());
    let card = run.board(
        Tone::Victory,
        marked("👑", Line::join([title].into_iter().chain(run.exp_only()), " · ")),
    );
    let Some(guardian) = round.foes().first().map(|foe| foe.species) else { return card };
    let scene = Scene::Clear {
        tier: run.session.tier().number(),
        habitat: round.habitat(),
        heroes: round.heroes().len() as u8,
        guardian: Look::of(guardian).figure(None),
    };
    let guardian = name(language, guardian);
    card.line(
        say!(language, "log-won") + " " + say!(language, "clear-guardian", name = guardian.clone()),
    )
    .scene(scene, say!(language, "clear-scene", name = guardian))
}
