//! The question before a hero leaves an adventure, and the note after it.

use super::Run;
use crate::api::adventure::{Loss, Press};
use crate::api::{Card, Language, Tone};
use crate::session::adventure::Outing;
use crate::view::help::start_button;
use crate::view::{question, say};

pub fn ask(run: Run, loss: Loss) -> Card {
    let (language, party) = (run.language, run.session.is_party());
    let (ask, yes) = match party {
        true => (say!(language, "leave-question"), say!(language, "leave-yes")),
        false => (say!(language, "flee-question"), say!(language, "flee-yes")),
    };
    let card = question(language, ask, yes, Press::Quit(run.id, loss));
    if let Some(record) = run.session.trail_record().filter(|_| run.session.is_scored()) {
        return card.line(say!(language, "stake-trail", score = record.score));
    }
    if let Some(outing) = run.session.outing() {
        return card.line(say!(
            language,
            if matches!(outing, Outing::Raid(_)) { "stake-raid" } else { "stake-sighting" }
        ));
    }
    let round = loss.round.map(|round| match loss.defeat {
        true => say!(language, "stake-defeat", round = round),
        false => say!(language, "stake-round", round = round),
    });
    card.lines(round)
        .lines((loss.streak > 0).then(|| say!(language, "stake-streak", rounds = loss.streak)))
        .lines((party && loss.last).then(|| say!(language, "stake-party")))
        .line(say!(language, "stake-kept"))
}

/// For an answer that came after the run had moved on.
pub fn ask_again(run: Run, loss: Loss) -> Card {
    let mut card = ask(run, loss);
    card.body.insert(0, say!(run.language, "stake-changed"));
    card
}

/// Told to a hero who left, when the answer is not their board.
pub fn left(language: Language, party: bool) -> Card {
    Card::note(Tone::Info, say!(language, if party { "left-party" } else { "left-solo" }))
        .buttons([start_button(language)])
}
