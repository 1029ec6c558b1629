//! Presses: a control's id is its place on the message, then its [`Press`] as JSON.

use std::io::Write;
use std::sync::Arc;

use serenity::all::{
    ActionRowComponent, Button, ButtonKind, ComponentInteraction, ComponentInteractionDataKind,
    Message,
};

use super::Bot;
use super::interaction::{self, Interaction};
use crate::api::Press;
use crate::view::refusal::General;

const LONGEST_ID: usize = 100;

/// The place keeps two controls with the same press apart, as Discord requires.
pub fn control_id(place: usize, press: &Press) -> String {
    let mut id = Vec::with_capacity(LONGEST_ID);
    // Neither can fail: a press holds nothing that JSON cannot.
    let _ = (write!(id, "{place}:"), serde_json::to_writer(&mut id, press));
    let id = String::from_utf8(id).unwrap_or_default();
    debug_assert!(id.len() <= LONGEST_ID, "{id} is too long for Discord");
    id
}

fn parse(control_id: &str) -> Option<Press> {
    serde_json::from_str(control_id.split_once(':')?.1).ok()
}

/// Whether one of the message's buttons [plays](Press::is_play) a battle.
pub fn any_plays(message: &Message) -> bool {
    message.components.iter().flat_map(|row| &row.components).any(|control| match control {
        ActionRowComponent::Button(Button {
            data: ButtonKind::NonLink { custom_id, .. }, ..
        }) => parse(custom_id).is_some_and(|press| press.is_play()),
        _ => false,
    })
}

/// Lets go of the press before it waits, since a press brings its whole message with it.
pub fn handle(bot: &Arc<Bot>, pressed: ComponentInteraction) -> impl Future<Output = ()> {
    let mut interaction = Interaction::new(bot, &pressed, Some(&pressed.message));
    interaction.is_pick = !matches!(pressed.data.kind, ComponentInteractionDataKind::Button);
    let id = match &pressed.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first(),
        _ => Some(&pressed.data.custom_id),
    };
    let caller = interaction::caller(&pressed);
    let press = id.and_then(|id| parse(id));
    async move {
        match (caller, press) {
            (Some(caller), Some(press)) => interaction.answer(bot.app.press(caller, press)).await,
            (Some(_), None) => interaction.refuse(General::UnknownControl).await,
            (None, _) => interaction.refuse(General::OutsideServer).await,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::api::BattleId;
    use crate::api::adventure::{self, Control, Loss, Own};
    use crate::content::adventure::{Boon, Item, Spell, SpellEffect};
    use crate::content::{Entry, Key};
    use crate::rules::adventure::{Choice, Seat, Who};

    #[test]
    fn a_control_made_by_the_first_release_still_reads() {
        let attack = Control::Act(Choice::Attack { target: Some(2) });

        assert_eq!(
            parse(r#"0:{"run":{"at":[7,3,{"act":{"attack":{"target":2}}}]}}"#),
            Some(adventure::Press::Board(BattleId(7), 3, attack).into())
        );
    }

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn the_longest_controls_fit_and_read_back(
            battle in 0..10_000_000_000_u64, prompt in 0..100_000_u32, seat in 0..1000_u32, at_hero: bool,
        ) {
            let target = Some(if at_hero { Who::Hero(Seat(seat)) } else { Who::Foe(5) });
            let fits_side = |spell: &Key<Spell>| (spell.effect == SpellEffect::Heal) == at_hero;
            let casts = Spell::all().filter(fits_side).map(|spell| Choice::Cast { spell, target });
            let uses = Item::all().map(|item| Choice::Use { item, target });
            let (battle, round) = (BattleId(battle), Some(prompt));
            let picks = Boon::all().map(|boon| Choice::Pick { boon });
            let others = [Choice::Call { companion: 2, target: Some(5) }, Choice::Cover { target: Some(Seat(seat)) }];
            let moves = casts.chain(uses).chain(picks).chain(others).flat_map(|it| [
                adventure::Press::Board(battle, prompt, Control::Act(it)),
                adventure::Press::Panel(battle, prompt, Own::Act(it)),
            ]);
            let answers = [
                adventure::Press::Quit(battle, Loss { streak: prompt, round, defeat: false, last: false }),
                adventure::Press::Replace(3, u64::MAX, u32::MAX),
            ];
            for press in moves.chain(answers).map(Press::from) {
                let id = control_id(24, &press);

                prop_assert!(id.len() <= 100);
                prop_assert_eq!(parse(&id), Some(press));
            }
        }

        #[test]
        fn a_damaged_control_is_no_press_or_one_that_reads_back(
            at in 0..40_usize, cut in 0..4_usize, noise in "\\PC{0,3}",
        ) {
            let mut id = control_id(0, &adventure::Press::Board(BattleId(7), 3, Control::Flee).into());
            id.replace_range(at.min(id.len())..(at + cut).min(id.len()), &noise);

            if let Some(press) = parse(&id) {
                prop_assert_eq!(parse(&control_id(0, &press)), Some(press));
            }
        }

        #[test]
        fn a_control_cut_short_is_no_press(length in 0..40_usize) {
            let id = control_id(0, &adventure::Press::Board(BattleId(7), 3, Control::Flee).into());

            prop_assert_eq!(parse(&id[..length.min(id.len() - 1)]), None);
        }
    }
}
