//! How a battle ends: in victory, in defeat, or for nobody.

use super::{Identity, Ongoing, Rivals, league, log};
use crate::api::home::{self, Prize};
use crate::api::trainer::Press;
use crate::api::{BattleId, cup};
use crate::api::{Budget, Button, Card, FightId, Language, Line, Tone};
use crate::rules::rating::record::{Kind, Rated, Stakes};
use crate::rules::trainer::{Cause, Outcome};
use crate::rules::{Side, Sides};
use crate::session::ending::Aftermath;
use crate::session::trainer::COMPUTER;
use crate::view::{marked, next, question, records, say};

/// What stays in the channel, which is therefore short.
pub fn finished(ongoing: Ongoing, outcome: Outcome, aftermath: Aftermath) -> Card {
    let (rivals, Aftermath { fight, ratings, award, cut_short }) = (ongoing.rivals, aftermath);
    let language = rivals.language;
    let (first, card) = match award {
        Some(award) => {
            let open = home::Press::Show(Prize::Badge(award.leader));
            let winner = rivals.trainers[COMPUTER.rival()].identity.name(language);
            (
                Button::new(say!(language, "prize-button"), open),
                league::awarded(language, winner, award),
            )
        }
        None => {
            let ratings = Sides::from_fn(|side| ratings.map(|ratings| ratings[side]));
            let rematch = match ongoing.session.stakes() {
                Stakes::Cup => Button::new(say!(language, "cups-button"), cup::Press::List(1)),
                _ => Button::new(say!(language, "trainer-rematch"), Press::Rematch(fight)),
            };
            (rematch, result(rivals, outcome, ongoing.session.stakes(), ratings, cut_short))
        }
    };
    let buttons = [first.primary(), replay_button(language, fight), next::home(language)];
    let card = card.buttons(buttons).budget(Budget::Result).public();
    card.lines_if_room(
        log::last_turn_in_brief(ongoing)
            .filter(|_| award.is_none())
            .into_iter()
            .flat_map(|it| it.lines),
    )
}

/// The verdict, and what it did for each side.
pub(super) fn result(
    rivals: Rivals,
    outcome: Outcome,
    stakes: Stakes,
    ratings: Sides<Option<Rated>>,
    cut_short: bool,
) -> Card {
    let language = rivals.language;
    let (tone, title) = match outcome.winner {
        None => (Tone::Info, marked("🤝", say!(language, "trainer-draw"))),
        Some(side)
            if matches!(
                rivals.trainers[side].identity,
                Identity::StandIn(_) | Identity::Double(_)
            ) =>
        {
            let trainer = rivals.name(side.rival());
            (Tone::Defeat, marked("💀", say!(language, "trainer-defeat", trainer = trainer)))
        }
        Some(side) => (
            Tone::Victory,
            marked("🏆", say!(language, "trainer-victory", trainer = rivals.name(side))),
        ),
    };
    let spoils = Side::BOTH.into_iter().filter_map(|side| {
        let prize = (outcome.winner == Some(side) && !cut_short).then(|| Kind::Trainer.prize());
        Some(records::spoils(rivals.name(side), side, ratings[side]?, prize))
    });
    Card::new(tone, title)
        .line(verdict(rivals, outcome))
        .lines(spoils)
        .lines((stakes == Stakes::Rated && cut_short).then(|| say!(language, "trainer-unpaid")))
        .lines((stakes != Stakes::Rated).then(|| records::short_stakes(language, stakes)))
}

pub(super) fn verdict(rivals: Rivals, Outcome { winner, cause }: Outcome) -> Line {
    let language = rivals.language;
    match (winner, cause) {
        (None, Cause::TurnLimit) => say!(language, "trainer-drawn-turn-limit"),
        (None, _) => say!(language, "trainer-drawn-knockout"),
        (Some(side), _) => {
            let key = format!("trainer-won-{}", cause.word());
            say!(language, &key, winner = rivals.name(side), loser = rivals.name(side.rival()))
        }
    }
}

pub(super) fn replay_button(language: Language, fight: FightId) -> Button {
    Button::new(say!(language, "trainer-replay"), Press::Replay(fight))
}

pub(in crate::view) fn quick_button(language: Language) -> Button {
    Button::new(say!(language, "trainer-quick"), Press::Quick).emoji("🤖")
}

pub fn ask_to_surrender(language: Language, id: BattleId, rival: Line) -> Card {
    let line = say!(language, "trainer-flee-question", rival = rival);
    question(language, line, say!(language, "trainer-surrender"), Press::Surrender(id))
}

/// Takes the place of the question.
pub fn surrendered(language: Language) -> Card {
    Card::note(Tone::Info, say!(language, "trainer-surrendered"))
}
