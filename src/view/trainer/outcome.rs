//! How a battle ends: in victory, in defeat, or for nobody.

use super::league::{self, Award};
use super::{Cast, Identity, Live, log, squads};
use crate::api::trainer::Press;
use crate::api::{Button, Card, FightId, Language, Line, Tone};
use crate::rules::rating::record::Rated;
use crate::rules::trainer::{Ending, Outcome, Squad};
use crate::rules::{Side, Sides};
use crate::session::trainer::{COMPUTER, Computer, Void};
use crate::view::{marked, next, question, records, say};

/// What a finished battle left behind.
#[derive(Clone, Debug)]
pub struct Aftermath {
    pub fight: FightId,
    /// What it did to the ratings, if it was rated.
    pub ratings: Option<Sides<Rated>>,
    pub award: Option<Award>,
}

pub fn finished(live: Live, outcome: Outcome, aftermath: Aftermath) -> Card {
    let (language, Aftermath { fight, ratings, award }) = (live.cast.language, aftermath);
    let ratings = Sides::from_fn(|side| ratings.map(|ratings| ratings[side]));
    let mut card = result(live.cast, &live.squads(), outcome, ratings)
        .line(records::stakes(language, live.session.stakes()));
    card.log = log::tail(live);

    let rematch = Button::new(say!(language, "trainer-rematch"), Press::Rematch(fight)).emoji("⚔️");
    let mut buttons = vec![rematch, replay_button(language, fight)];
    match live.session.computer() {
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
    cast: Cast,
    squads: &Sides<Squad>,
    outcome: Outcome,
    ratings: Sides<Option<Rated>>,
) -> Card {
    let language = cast.language;
    let (tone, title) = match outcome.winner {
        None => (Tone::Info, marked("🤝", say!(language, "trainer-draw"))),
        Some(side) if matches!(cast.trainers[side].identity, Identity::StandIn(_)) => {
            let trainer = cast.name(side.rival());
            (Tone::Defeat, marked("💀", say!(language, "trainer-defeat", trainer = trainer)))
        }
        Some(side) => (
            Tone::Victory,
            marked("🏆", say!(language, "trainer-victory", trainer = cast.name(side))),
        ),
    };
    let card = Side::BOTH.into_iter().fold(Card::new(tone, title), |card, side| {
        let rating = ratings[side].map(|rated| records::rating(language, rated));
        card.field(
            cast.heading(side),
            [squads::left(cast, side, &squads[side])].into_iter().chain(rating),
        )
    });
    cast.face_off(card.line(verdict(cast, outcome)), squads)
}

pub(super) fn verdict(cast: Cast, Outcome { winner, ending }: Outcome) -> Line {
    let language = cast.language;
    match (winner, ending) {
        (None, Ending::TurnLimit) => say!(language, "trainer-drawn-turn-limit"),
        (None, _) => say!(language, "trainer-drawn-knockout"),
        (Some(side), _) => {
            let key = format!("trainer-won-{}", ending.word());
            say!(language, &key, winner = cast.name(side), loser = cast.name(side.rival()))
        }
    }
}

pub(super) fn replay_button(language: Language, fight: FightId) -> Button {
    Button::new(say!(language, "trainer-replay"), Press::Replay(fight)).emoji("🎞️")
}

pub(super) fn quick_button(language: Language) -> Button {
    Button::new(say!(language, "trainer-quick"), Press::Quick).emoji("🤖")
}

/// The last board of a battle that counts for nobody.
pub fn void(language: Language, why: Void) -> Card {
    let reason = match why {
        Void::Undelivered => say!(language, "trainer-void-undelivered"),
        Void::Deserted => say!(language, "trainer-void-deserted"),
        Void::Withdrawn => say!(language, "trainer-void-withdrawn"),
    };
    Card::new(Tone::Info, marked("🚫", say!(language, "trainer-void")))
        .line(reason)
        .buttons([quick_button(language)])
}

pub fn ask_to_surrender(live: Live, side: Side) -> Card {
    let language = live.cast.language;
    let line = say!(language, "trainer-flee-question", rival = live.cast.name(side.rival()));
    question(language, line, say!(language, "trainer-surrender"), Press::Surrender(live.id))
}

/// Takes the place of the question.
pub fn surrendered(language: Language) -> Card {
    Card::note(Tone::Info, say!(language, "trainer-surrendered"))
}
