//! **More**: what a board has no room for, and whatever loses something.

use super::outing;
use super::{Run, offers, tiers, trail};
use crate::api::adventure::{Control, Press};
use crate::api::{Button, ButtonStyle, Card, Line, Tone};
use crate::rules::adventure::{HeroState, Seat, Who};
use crate::session::adventure::Phase;
use crate::view::{Page, effects, name, say};

/// `reader` is the seat of whoever asked, if they are a member.
pub fn card(run: Run, reader: Option<Seat>) -> Card {
    let (language, session, tier) = (run.language, run.session, run.session.tier());
    let hero = session.run().zip(reader).and_then(|(it, seat)| it.hero(seat));
    let guardian = session
        .run()
        .filter(|it| !it.is_cleared() && session.outing().is_none())
        .map(|it| say!(language, "more-guardian", name = name(language, it.guardian().species)));
    let log = Button::new(say!(language, "board-log"), Press::LogPage(run.id, 1)).emoji("📜");
    let rules = Button::new(say!(language, "more-rules"), Press::Rules(run.id, 1)).emoji("📖");
    let has_rules = !rules_of(run, reader).is_empty();
    let drop = (reader.is_some() && !session.overdue().is_empty())
        .then(|| Button::new(say!(language, "board-drop"), run.press(Control::Drop)).emoji("👋"));
    let flee = reader.map(|_| {
        let key = if session.is_party() { "lobby-leave" } else { "board-flee" };
        Button::new(say!(language, key), Press::LeaveParty(run.id)).style(ButtonStyle::Danger)
    });
    let (title, terms) = match (session.outing(), session.attempt()) {
        (Some(it), _) => outing::terms(language, it),
        (_, Some(_)) => (tiers::tier_name(language, tier), tiers::strength(language, tier)),
        _ => (tiers::tier_name(language, tier), tiers::summary(language, tier)),
    };
    Card::new(Tone::Info, title)
        .line(terms)
        .lines(guardian)
        .field(say!(language, "board-order"), order(run))
        .field(
            say!(language, "more-companions"),
            hero.into_iter().flat_map(|it| companions(run, it)),
        )
        .buttons([log].into_iter().chain(has_rules.then_some(rules)))
        .buttons(drop.into_iter().chain(flee))
}

/// The reader's boons and the tier's rules, a page at a time.
pub fn rules(run: Run, reader: Option<Seat>, wanted: u32) -> Card {
    let lines = rules_of(run, reader).into_iter().map(|line| vec![line]);
    let card = Card::new(Tone::Info, say!(run.language, "more-rules"));
    Page::fill(run.language, card, lines, wanted, |number| Press::Rules(run.id, number))
}

fn rules_of(run: Run, reader: Option<Seat>) -> Vec<Line> {
    let language = run.language;
    let hero = run.session.run().zip(reader).and_then(|(it, seat)| it.hero(seat));
    let boons = hero.into_iter().flat_map(|HeroState { kit, fighter, .. }| {
        kit.boons.iter().map(|(boon, copies)| offers::boon_line(language, boon, copies, fighter))
    });
    let hardships = run.session.tier().hardships().map(|it| {
        Line::from("⛰️ ")
            + Line::from(name(language, it)).strong()
            + " · "
            + effects::hardship(language, it)
    });
    let twist = run.session.attempt().map(|attempt| trail::twist(language, attempt));
    twist.into_iter().chain(boons).chain(hardships).collect()
}

fn companions(run: Run, hero: &HeroState) -> impl Iterator<Item = Line> {
    hero.kit.companions.iter().map(move |place| {
        let (language, companion) = (run.language, &place.companion);
        run.session.look(hero.seat, companion).label(language)
            + format!(" {} · ", companion.element.emoji())
            + run.talent(hero, companion)
    })
}

fn order(run: Run) -> Option<Line> {
    let round = run.session.round().filter(|_| run.session.phase() == Phase::Fighting)?;
    let entries = round.order().iter().filter_map(|&who| match who {
        Who::Hero(seat) => round.hero(seat)?.fighter.is_alive().then(|| run.alias(seat)),
        Who::Foe(number) => {
            let foe = round.foe(number).filter(|foe| foe.is_fighting())?;
            Some(format!("{}\u{a0}{number}", run.foe_emoji(foe)).into())
        }
    });
    Some(Line::join(entries, " → "))
}
