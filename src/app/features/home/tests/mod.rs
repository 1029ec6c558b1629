//! Home, a newcomer's first half hour, and what they have to show for it.

mod channel;
mod goals;
mod mine;
mod walk;

use crate::api::{Caller, Card};
use crate::app::features::adventure::tests::{START, win};
use crate::app::rigs::harness::{Game, Shown, member};

fn ada() -> Caller {
    member(1, "Ada")
}

fn bo() -> Caller {
    member(2, "Bo")
}

/// Presses each label in turn, from a new home screen.
async fn tap(game: &Game, caller: &Caller, labels: &[&str]) -> Shown {
    let mut shown = game.type_in(caller, "home").await;
    for label in labels {
        shown = game.press(caller, &shown, label).await;
    }
    shown
}

/// Wins a round whose news has not been looked at, and returns the fork.
async fn first_victory(game: &Game, caller: &Caller) -> Shown {
    win(game, std::slice::from_ref(caller), &game.run(caller, START).await).await
}

/// Chooses the first partner on offer.
async fn choose_partner(game: &Game, caller: &Caller) -> Shown {
    tap(game, caller, &["Choose a partner", ""]).await
}

fn notice<'a>(shown: &'a Shown, words: &str) -> &'a Card {
    let found = shown.notices.iter().find(|card| card.to_string().contains(words));
    found.unwrap_or_else(|| panic!("no notice has {words:?}: {:#?}", shown.notices))
}
