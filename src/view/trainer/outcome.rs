//! How a battle ends: in victory, in defeat, or for nobody.

use super::{Identity, Ongoing, Rivals, league, log, squads};
use crate::api::trainer::Press;
use crate::api::{Button, Card, FightId, Language, Line, Tone};
use crate::rules::rating::record::Rated;
use crate::rules::trainer::{Cause, Outcome, Squad};
use crate::rules::{Side, Sides};
use crate::session::ending::Aftermath;
use crate::session::trainer::{COMPUTER, Computer};
use crate::view::{marked, next, question, records, say};

pub fn finished(ongoing: Ongoing, outcome: Outcome, aftermath: Aftermath) -> Card {
    let (language, Aftermath { fight, ratings, award }) = (ongoing.rivals.language, aftermath);
    let ratings = Sides::from_fn(|side| ratings.map(|ratings| ratings[side]));
    let mut card = result(ongoing.rivals, &ongoing.squads(), outcome, ratings)
        .line(records::stakes(language, ongoing.session.stakes()));
    card.log = log::tail(ongoing);

    let rematch = Button::new(say!(language, "trainer-rematch"), Press::Rematch(fight)).emoji("⚔️");
    let mut buttons = vec![rematch, replay_button(language, fight)];
    match ongoing.session.computer() {
        Some(Computer::Leader(leader)) if outcome.winner == Some(COMPUTER.rival()) => {
            buttons.insert(0, league::onwards(language, leader));
        }
        Some(_) => buttons.push(next::league(language)),
        None => {}
    }
    buttons[0] = buttons[0].clone().primary();
    match award {
        Some(award) => league::awarded(language, card, &award).buttons(buttons),
        None => card.buttons(buttons),
    }
}

/// The verdict, and how each side was left.
pub(super) fn result(
    rivals: Rivals,
    squads: &Sides<Squad>,
    outcome: Outcome,
    ratings: Sides<Option<Rated>>,
) -> Card {
    let language = rivals.language;
    let (tone, title) = match outcome.winner {
        None => (Tone::Info, marked("🤝", say!(language, "trainer-draw"))),
        Some(side) if matches!(rivals.trainers[side].identity, Identity::StandIn(_)) => {
            let trainer = rivals.name(side.rival());
            (Tone::Defeat, marked("💀", say!(language, "trainer-defeat", trainer = trainer)))
        }
        Some(side) => (
            Tone::Victory,
            marked("🏆", say!(language, "trainer-victory", trainer = rivals.name(side))),
        ),
    };
    let card = Side::BOTH.into_iter().fold(Card::new(tone, title), |card, side| {
        let rating = ratings[side].map(|rated| records::rating(language, rated));
        card.field(
            rivals.heading(side),
            [squads::left(rivals, side, &squads[side])].into_iter().chain(rating),
        )
    });
    rivals.face_off(card.line(verdict(rivals, outcome)), squads)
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
    Button::new(say!(language, "trainer-replay"), Press::Replay(fight)).emoji("🎞️")
}

pub(in crate::view) fn quick_button(language: Language) -> Button {
    Button::new(say!(language, "trainer-quick"), Press::Quick).emoji("🤖")
}

pub fn ask_to_surrender(ongoing: Ongoing, side: Side) -> Card {
    let language = ongoing.rivals.language;
    let line = say!(language, "trainer-flee-question", rival = ongoing.rivals.name(side.rival()));
    question(language, line, say!(language, "trainer-surrender"), Press::Surrender(ongoing.id))
}

/// Takes the place of the question.
pub fn surrendered(language: Language) -> Card {
    Card::note(Tone::Info, say!(language, "trainer-surrendered"))
}
