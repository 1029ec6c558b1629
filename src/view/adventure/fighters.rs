//! Heroes and creatures, as the board and the lists show them.

use super::{Run, moves};
use crate::api::{Card, Gauge, Language, Line, Span, Tone};
use crate::content::adventure::tuning::TUNING;
use crate::content::adventure::{Intent, Stat};
use crate::rules::adventure::{
    Fighter, Foe, HeroState, Place, Rank, Round, State, Threat, Way, Who,
};
use crate::view::{effects, marked, say};

/// `[LVL: 1, HP: 20, MP: 10, STR: 2, DEF: 1]`
pub fn stats(language: Language, fighter: &Fighter) -> Line {
    let Fighter { level, hp, mp, str, def, .. } = *fighter;
    say!(language, "fighter-stats", level = level, hp = hp, mp = mp, str = str, def = def)
}

fn listed(run: Run, who: Who, fighter: &Fighter) -> Line {
    run.label(who) + " " + stats(run.language, fighter)
}

/// A creature as a round's first board lists it, with its stats in place of a bar.
pub(super) fn opening_lines(
    run: Run,
    round: &Round,
    foe: &Foe,
    hero: Option<&HeroState>,
) -> [Line; 2] {
    let state = marked(foe.species.element.emoji(), state(run, round, foe));
    let second = Line::join([state].into_iter().chain(remarks(run, round, foe, hero)), " ");
    [listed(run, Who::Foe(foe.number), &foe.fighter), marked(run.foe_emoji(foe), second)]
}

/// A creature and its intent, with the companions of `hero` that would cancel it.
pub(super) fn foe_lines(run: Run, round: &Round, foe: &Foe, hero: Option<&HeroState>) -> [Line; 2] {
    let Foe { species, number, fighter, .. } = *foe;
    let name = Line::from(format!("{} {number} ", run.foe_emoji(foe))) + run.name(Who::Foe(number));
    let name = name + " " + species.element.emoji();
    let bar = Line::from(Span::meter(Gauge::Hp, fighter.hp, fighter.max_hp));
    [
        Line::join([name].into_iter().chain(remarks(run, round, foe, hero)), " "),
        bar + format!(" {} ", fighter.hp) + state(run, round, foe),
    ]
}

fn state(run: Run, round: &Round, foe: &Foe) -> Line {
    Line::join([intent(run, round, foe)].into_iter().chain(conditions(run.language, foe)), " · ")
}

fn remarks(
    run: Run,
    round: &Round,
    foe: &Foe,
    hero: Option<&HeroState>,
) -> impl Iterator<Item = Line> {
    let cancellers = hero.and_then(|hero| cancellers(run, round, hero, foe));
    rank(run.language, round, foe).into_iter().chain(cancellers)
}

fn rank(language: Language, round: &Round, foe: &Foe) -> Option<Line> {
    match (foe.rank, round.way()) {
        (Rank::Boss, Way::Guardian(_)) => Some(say!(language, "foe-guardian")),
        (Rank::Boss, Way::Titan(..)) => None,
        (Rank::Boss, _) => Some(say!(language, "foe-boss")),
        _ if foe.golden => Some(marked("✨", say!(language, "foe-golden"))),
        (_, Way::Den(rare)) if rare == foe.species => Some(say!(language, "foe-rare")),
        (Rank::Elite, Way::Elite) => Some(say!(language, "foe-elite")),
        (Rank::Elite | Rank::Ordinary, _) => None,
    }
}

/// What a creature will do, and about how much. In a party, whom it is for takes the place of a
/// jab's name.
fn intent(run: Run, round: &Round, foe: &Foe) -> Line {
    let Threat { intent, target, amount } = round.threat(foe);
    let (emoji, name) =
        (effects::intent_emoji(intent), || effects::intent_name(run.language, intent));
    match target.filter(|_| intent.is_aimed() && round.living_heroes().count() > 1) {
        Some(seat) if intent != Intent::Jab => {
            marked(emoji, name()) + format!(" {amount} → ") + run.alias(seat)
        }
        Some(seat) => marked(emoji, format!("{amount} → ")) + run.alias(seat),
        None if amount == 0 => marked(emoji, name()),
        None if intent == Intent::Rally => marked(emoji, name()) + format!(" +{amount}%"),
        None => marked(emoji, name()) + format!(" {amount}"),
    }
}

/// What changes the outcome of hitting a creature. A weakened one's intent already shows less.
fn conditions(language: Language, foe: &Foe) -> impl Iterator<Item = Line> {
    let conditions = [
        foe.shelled.then(|| say!(language, "foe-shelled")),
        foe.alert.then(|| say!(language, "foe-alert")),
        (foe.burn > 0).then(|| say!(language, "foe-burning", damage = foe.burn)),
        (foe.exposed > 0).then(|| say!(language, "foe-exposed")),
    ];
    conditions.into_iter().flatten()
}

fn cancellers(run: Run, round: &Round, hero: &HeroState, foe: &Foe) -> Option<Line> {
    let places = (0..).zip(&hero.kit.companions);
    let able = places.filter(|&(index, _)| moves::cancels(round, hero, index, foe));
    let able =
        String::from_iter(able.map(|(_, it)| run.session.look(hero.seat, &it.companion).emoji));
    (!able.is_empty()).then(|| format!("✋{able}").into())
}

/// The hero whose moves the controls are, with all that decides between them.
pub(super) fn hero_lines(run: Run, round: &Round, hero: &HeroState) -> Vec<Line> {
    let (language, Fighter { hp, max_hp, mp, .. }) = (run.language, hero.fighter);
    let heading = match round.state() == State::Hero(hero.seat) && !has_chosen(run, hero) {
        true => marked("👉", say!(language, "board-turn-hero", hero = run.alias(hero.seat))),
        false => ticked(run, hero),
    };
    let bar = Line::from(Span::meter(Gauge::Hp, hp, max_hp)) + format!(" {hp}/{max_hp}");
    let companions = Line::join(hero.kit.companions.iter().map(|it| companion(run, hero, it)), " ");
    let rest = [companions, stance(run, hero)].into_iter().chain(boon_goal(run, round, hero));
    let rest = Line::join(rest.filter(|part| !part.is_empty()), " · ");
    let lines = [heading + " 🔷 " + say!(language, "mp", mp = mp), bar, rest];
    lines.into_iter().filter(|line| !line.is_empty()).collect()
}

/// Any other hero of a party.
pub(super) fn ally_line(run: Run, hero: &HeroState) -> Line {
    let Fighter { hp, max_hp, .. } = hero.fighter;
    if hp == 0 {
        return marked("💀", say!(run.language, "hero-fallen", hero = run.alias(hero.seat)));
    }
    let bar =
        Line::from(Span::meter(Gauge::Hp, hp, max_hp)) + format!(" {hp} ") + ticked(run, hero);
    Line::join([bar, stance(run, hero)].into_iter().filter(|part| !part.is_empty()), " · ")
}

fn has_chosen(run: Run, hero: &HeroState) -> bool {
    run.session.playable_plan(run.heroes, hero.seat).is_some()
}

/// A hero's alias, ticked if they have chosen ahead.
fn ticked(run: Run, hero: &HeroState) -> Line {
    let alias = run.alias(hero.seat);
    if has_chosen(run, hero) { marked("✅", alias) } else { alias }
}

/// A companion's face, with the turns that it still rests.
fn companion(run: Run, hero: &HeroState, place: &Place) -> String {
    let face = run.session.look(hero.seat, &place.companion).emoji;
    if place.rest > 0 { format!("{face}💤{}", place.rest) } else { face }
}

fn stance(run: Run, hero: &HeroState) -> Line {
    let language = run.language;
    let stances = [
        hero.guarding.then(|| say!(language, "hero-guarding")),
        hero.covering.map(|ally| say!(language, "hero-covering", ally = run.alias(ally))),
        (hero.shield > 0).then(|| say!(language, "hero-shield", amount = hero.shield)),
        (hero.shelter > 0).then(|| say!(language, "hero-shelter", percent = hero.shelter)),
        (hero.focus > 0).then(|| say!(language, "hero-focus", percent = hero.focus)),
    ];
    Line::join(stances.into_iter().flatten(), " · ")
}

/// The HP with which a hero must end the round to earn a boon, once they have met boons.
fn boon_goal(run: Run, round: &Round, hero: &HeroState) -> Option<Line> {
    let has_met = !round.terms().first_run || round.number() > TUNING.first_run.boons;
    let percent = u64::from(round.stat(hero, Stat::BoonThreshold));
    let hp = (u64::from(hero.fighter.max_hp) * percent).div_ceil(100);
    (has_met && run.session.outing().is_none() && !run.ends_with(round.way()))
        .then(|| say!(run.language, "hero-boon-goal", hp = hp))
}

/// The HP and MP bars.
pub(super) fn bars(language: Language, fighter: &Fighter) -> [Line; 2] {
    let Fighter { hp, max_hp, mp, max_mp, .. } = *fighter;
    let bar = |emoji, key, gauge, value: u32, most: u32| {
        marked(emoji, Span::meter(gauge, value, most))
            + " "
            + say!(language, key, value = value, most = most)
    };
    [bar("❤️", "meter-hp", Gauge::Hp, hp, max_hp), bar("🔷", "meter-mp", Gauge::Mp, mp, max_mp)]
}

pub fn living_heroes(run: Run, round: &Round) -> Card {
    let living = round.heroes().iter().filter(|hero| hero.fighter.is_alive());
    Card::new(Tone::Info, say!(run.language, "board-heroes", heroes = round.heroes().len()))
        .lines(living.map(|hero| listed(run, Who::Hero(hero.seat), &hero.fighter)))
}

pub fn living_foes(run: Run, round: &Round) -> Card {
    let living = round.foes().iter().filter(|foe| foe.is_fighting());
    Card::new(Tone::Info, say!(run.language, "board-creatures", creatures = round.foes().len()))
        .lines(living.map(|foe| listed(run, Who::Foe(foe.number), &foe.fighter)))
}

/// A fighter as a target to choose.
pub fn with_hp(run: Run, who: Who, fighter: &Fighter) -> Line {
    run.label(who)
        + " · "
        + say!(run.language, "meter-hp", value = fighter.hp, most = fighter.max_hp)
}

/// A fighter as a target for something that restores MP.
pub(super) fn with_mp(run: Run, who: Who, fighter: &Fighter) -> Line {
    run.label(who)
        + " · "
        + say!(run.language, "meter-mp", value = fighter.mp, most = fighter.max_mp)
}
