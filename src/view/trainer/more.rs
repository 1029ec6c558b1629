//! **More**: what a board has no room for, and the way out of its battle.

use super::squads::{self, element, health, move_name};
use super::{Ongoing, Rivals, controls};
use crate::api::trainer::Press;
use crate::api::{Card, Language, Line, Tone};
use crate::content::trainer::Tuning;
use crate::content::{Ability, Effect, Element, Key, Move};
use crate::rules::Side;
use crate::rules::creature::Fighter;
use crate::rules::trainer::{MatchUp, Member, Who};
use crate::view::{Page, marked, name, next, say, word};

/// `reader` is the side of whoever asked, if they are in the battle.
pub fn card(ongoing: Ongoing, reader: Option<Side>) -> Card {
    let (language, field) = (ongoing.rivals.language, ongoing.session.battle().field());
    let moves = reader.filter(|_| !field.is_replacing()).into_iter().flat_map(|side| {
        let (user, target) = (field[side].active(), field[side.rival()].active());
        user.fighter.build.moves().map(|used: Key<Move>| {
            let effect =
                used.effect.map(|it| format!(" {}", word(language, "creature-effect", it.word())));
            move_name(language, used)
                + " "
                + squads::outlook(user, used, target)
                + effect.unwrap_or_default()
        })
    });
    let [teams, log, flee] = controls::under_more(ongoing);
    Card::new(Tone::Info, ongoing.rivals.versus())
        .line(crate::view::records::stakes(language, ongoing.session.stakes()))
        .lines(squads::match_up(language, &ongoing.squads()))
        .field(say!(language, "trainer-moves-key"), moves)
        .buttons([teams, log].into_iter().chain(reader.map(|_| flee)))
}

/// Both teams in full, and then what the board's figures mean.
pub fn teams(ongoing: Ongoing, wanted: u32) -> Card {
    let (rivals, language) = (ongoing.rivals, ongoing.rivals.language);
    let headed = |heading: Line, groups: Vec<Vec<Line>>| {
        let mut heading = Some(heading.strong());
        groups.into_iter().map(move |group| Vec::from_iter(heading.take().into_iter().chain(group)))
    };
    let teams = Side::BOTH.into_iter().flat_map(|side| {
        let members = ongoing.squads()[side].members.into_iter().enumerate();
        let members = members.map(|(position, it)| details(rivals, Who { side, position }, &it));
        headed(rivals.heading(side), members.collect())
    });
    let chart = headed(say!(language, "trainer-elements"), vec![chart(language).collect()]);
    let rules = headed(say!(language, "trainer-rules"), rules(language).map(|it| vec![it]).into());
    let card = Card::new(Tone::Info, say!(language, "trainer-teams"))
        .buttons([next::back(language, Press::More(ongoing.id))]);
    Page::fill(language, card, teams.chain(chart).chain(rules), wanted, |to| {
        Press::TeamsPage(ongoing.id, to)
    })
}

fn details(rivals: Rivals, who: Who, member: &Member) -> Vec<Line> {
    let (language, fighter) = (rivals.language, &member.fighter);
    let heading = marked(super::colour(who.side), rivals.look(who).label(language))
        + " · "
        + health(language, member);
    if member.has_fainted() {
        return vec![heading];
    }
    sheet(language, heading, fighter)
}

/// A creature that is not in a battle yet, under its `heading`.
pub(super) fn profile(language: Language, heading: Line, fighter: &Fighter) -> Vec<Line> {
    sheet(
        language,
        heading + " · " + say!(language, "trainer-full-hp", hp = fighter.build.hp()),
        fighter,
    )
}

fn sheet(language: Language, heading: Line, fighter: &Fighter) -> Vec<Line> {
    let ability = Some(fighter.build.ability()).filter(|&ability| ability != Ability::None);
    let traits = [
        element(language, fighter.build.element()),
        say!(language, "trainer-stats", attack = fighter.attack(), defence = fighter.defence()),
    ];
    let ability = ability.map(|it| word(language, "ability", it.word()).into());
    let moves = fighter.build.moves().map(|known| match known.element == fighter.build.element() {
        true => name(language, known).into(),
        false => move_name(language, known),
    });
    vec![heading, Line::join(traits.into_iter().chain(ability), " · "), Line::join(moves, ", ")]
}

pub(super) fn chart(language: Language) -> impl Iterator<Item = Line> {
    Element::ALL.iter().map(move |&striking| {
        let beaten =
            Element::ALL.iter().filter(|&&it| MatchUp::of(striking, it) == MatchUp::Superior);
        let inferior = Line::join(beaten.map(|&it| element(language, it)), ", ");
        let superior = element(language, striking);
        say!(language, "trainer-match-up", superior = superior, inferior = inferior)
    })
}

fn rules(language: Language) -> [Line; 6] {
    let tuning = Tuning::get();
    let about = |effect, line| marked(squads::effect_emoji(effect), line);
    [
        say!(language, "trainer-rule-damage", least = tuning.roll.0, most = tuning.roll.1),
        about(Effect::Quick, say!(language, "trainer-rule-order")),
        about(Effect::Drain, say!(language, "trainer-rule-drain", percent = tuning.drain)),
        about(Effect::Recoil, say!(language, "trainer-rule-recoil", percent = tuning.recoil)),
        about(Effect::Weaken, say!(language, "trainer-rule-weaken", power = tuning.weaken)),
        about(Effect::Ailment, say!(language, "trainer-rule-ailment", hp = tuning.ailment)),
    ]
}
