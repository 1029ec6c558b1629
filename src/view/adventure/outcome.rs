//! The boards that end a run.

use super::{Run, controls, gains, recap, tiers};
use crate::api::adventure::{Control, Mode, Press};
use crate::api::{Button, Card, PlayerId, Tone};
use crate::rules::adventure::{Round, Seat, State};
use crate::session::adventure::Phase;
use crate::view::{marked, next, say};

pub(super) fn lost(run: Run, round: &Round) -> Card {
    let language = run.language;
    let again = Button::new(say!(language, "board-try-again"), run.press(Control::Next));
    let log = Button::new(say!(language, "board-log"), run.press(Control::Log)).emoji("📜");
    let leave = run.session.is_party().then(|| controls::leave(run));
    let card = defeat(run, round).buttons([again.emoji("🔁").primary(), log, next::home(language)]);
    recap::add_to_ending(run, tiers::add_menu(run, card).buttons(controls::party(run).chain(leave)))
}

fn defeat(run: Run, round: &Round) -> Card {
    let card = run.board(Tone::Defeat, run.title("💀", say!(run.language, "log-lost")));
    let ended = say!(run.language, "lost-run", round = round.number());
    card.lines(gains::lines(run)).line(ended)
}

/// The last board of a run that its last hero left.
pub fn fled(run: Run, seat: Seat, player: Option<PlayerId>) -> Card {
    let (language, hero, session) = (run.language, run.alias(seat), run.session);
    let card = match session.round() {
        None if session.is_lobby() => run
            .board(Tone::Info, marked("🏕️", say!(language, "lobby-closed")))
            .line(say!(language, "log-left", hero = hero)),
        Some(round) if round.state() == State::Lost => defeat(run, round),
        _ if session.run().is_some_and(|it| it.is_cleared()) => {
            let (tier, rounds) = (session.tier().number(), session.cleared());
            run.board(Tone::Victory, marked("👑", say!(language, "fled-title"))).line(say!(
                language,
                "fled-cleared",
                hero = hero,
                tier = tier,
                rounds = rounds
            ))
        }
        _ => run.board(Tone::Info, marked("🏃", say!(language, "fled-title"))).line(say!(
            language,
            "fled-run",
            hero = hero,
            rounds = session.cleared()
        )),
    };
    let card = tiers::add_menu(run, card.buttons([start_anew(run, player), next::home(language)]));
    if session.phase() == Phase::Lost { recap::add_to_ending(run, card) } else { card }
}

/// The last board of a party that stood idle and gave way to a new one.
pub fn abandoned(run: Run) -> Card {
    run.board(Tone::Info, marked("💤", say!(run.language, "abandoned-title")))
        .line(say!(run.language, "abandoned-run"))
        .buttons([next::home(run.language)])
}

fn start_anew(run: Run, player: Option<PlayerId>) -> Button {
    let (key, mode) = match run.session.is_party() {
        true => ("fled-new-party", Some(Mode::Party)),
        false => ("fled-new-run", None),
    };
    let press = player.map_or(Press::Start(mode), |player| Press::Anew(player, mode));
    Button::new(say!(run.language, key), press).emoji("🧭").primary()
}
