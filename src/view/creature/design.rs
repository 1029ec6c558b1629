//! Designing a creature by choosing from menus. Each choice is saved as it is made.

use super::Brief;
use super::card::{self, News, Race};
use crate::api::creature::{Control, Trait};
use crate::api::{Button, Card, Form, Language, MenuEntry, Tone};
use crate::content::{Ability, Element, Habitat};
use crate::picture::colour;
use crate::rules::creature::{ATTACK, Build, DEFENCE, HP, budget};
use crate::view::habitat::{habitat_emoji, habitat_name};
use crate::view::{next, say, word};

const HP_STEP: usize = 25;
/// Any other emoji can be typed into `/creature edit`.
const FACES: &str = "🐲🐉🦖🦕🦄🐺🦁🐯🐻🐼🐰🐭🐙🦑🦈🐬🦅🦇🐍🦂🦋👻👾🤖🌵";

pub fn screen(language: Language, brief: &Brief, race: &Race, news: Option<News>) -> Card {
    let build = brief.fighter.build;
    let entry = |label: String, chosen| MenuEntry::new(label, brief.press(Control::Set(chosen)));
    let elements = Element::ALL.iter().filter(|&&it| it != build.element()).map(|&it| {
        entry(word(language, "element", it.word()), Trait::Element(it))
            .emoji(it.emoji())
            .detail(say!(language, "design-element"))
    });
    let habitats = Habitat::ALL.iter().filter(|&&it| it != build.habitat()).map(|&it| {
        entry(habitat_name(language, it), Trait::Habitat(it))
            .emoji(habitat_emoji(it))
            .detail(say!(language, "design-habitat"))
    });
    let abilities = Ability::ALL.iter().filter(|&&it| it != build.ability()).map(|&it| {
        let label =
            say!(language, "bestiary-ability", ability = word(language, "ability", it.word()));
        entry(label.to_string(), with_ability(build, it)).detail(word(
            language,
            "design",
            it.word(),
        ))
    });
    let most = budget(build.ability());
    let splits = ATTACK.rev().filter_map(|attack| Some((attack, most.checked_sub(attack)?)));
    let splits =
        splits.filter(|(_, defence)| DEFENCE.contains(defence)).map(|(attack, defence)| {
            let label = say!(language, "design-points", attack = attack, defence = defence);
            entry(label.to_string(), Trait::Points(attack, defence, build.ability()))
        });
    let hp = HP.step_by(HP_STEP).filter(|&hp| hp != build.hp());
    let hp = hp.map(|hp| entry(say!(language, "design-hp", hp = hp).to_string(), Trait::Hp(hp)));
    let faces = (1..).zip(FACES.chars()).map(|(number, face): (u8, char)| {
        entry(say!(language, "design-face", number = number).to_string(), Trait::Emoji(face))
            .emoji(face)
    });
    let designed = !matches!(race, Race::Species(_));
    let done =
        Button::new(say!(language, "creature-done-button"), brief.press(Control::Open)).primary();
    Card::new(Tone::Colour(colour(build.element())), brief.look.label(language))
        .lines(news.map(|news| card::tell(language, news, brief)))
        .line(card::kind(language, race, build))
        .line(brief.stats(language))
        .line(say!(
            language,
            "bestiary-ability",
            ability = word(language, "ability", build.ability().word())
        ))
        .line(say!(language, "design-hint"))
        .menu(say!(language, "design-nature-menu"), elements.chain(habitats))
        .menu(say!(language, "design-points-menu"), splits.chain(abilities))
        .menu(say!(language, "design-hp-menu"), hp)
        .menu(say!(language, "design-face-menu"), faces)
        .buttons([done].into_iter().chain(
            designed.then(|| Button::new(say!(language, "form-race"), Form::Race(brief.id))),
        ))
        .button(next::home(language))
}

/// Another ability, with its whole budget shared out about as it is now.
fn with_ability(build: Build, ability: Ability) -> Trait {
    let (most, spent) = (budget(ability), build.attack() + build.defence());
    let attack = (u32::from(build.attack()) * u32::from(most) + u32::from(spent) / 2)
        / u32::from(spent.max(1));
    let defence = most.saturating_sub(attack as u8).clamp(*DEFENCE.start(), *DEFENCE.end());
    Trait::Points(most - defence, defence, ability)
}
