//! A finished battle, turn by turn, from its line-ups and events alone.

use crate::rules::Sides;
use crate::rules::trainer::{Event, LineUp, Member, Squad, Who};

/// A turn, the replacements that followed it, and how they left the field.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn<'a> {
    pub events: &'a [Event],
    pub squads: Sides<Squad>,
}

/// The opening, which has no events, and then each turn.
pub fn turns(line_ups: Sides<LineUp>, events: &[Event]) -> Vec<Turn<'_>> {
    let mut squads = line_ups.map(|line_up| Squad { members: line_up.map(Member::from), out: 0 });
    let mut turns = vec![Turn { events: &[], squads }];
    for events in events.chunk_by(|_, next| !matches!(next, Event::TurnBegan { .. })) {
        events.iter().for_each(|&event| apply(&mut squads, event));
        turns.push(Turn { events, squads });
    }
    turns
}

fn apply(squads: &mut Sides<Squad>, event: Event) {
    match event {
        Event::Switched { who, .. } | Event::SentOut { who } => {
            member(squads, Who { position: squads[who.side].out, ..who }).weakened = false;
            squads[who.side].out = who.position;
        }
        Event::Hit { target: who, hp, .. }
        | Event::Drained { who, hp, .. }
        | Event::Recoiled { who, hp, .. }
        | Event::Suffered { who, hp, .. } => member(squads, who).hp = hp,
        Event::Weakened { who } => member(squads, who).weakened = true,
        Event::Afflicted { who } => member(squads, who).ailing = true,
        Event::TurnBegan { .. }
        | Event::Missed { .. }
        | Event::Fainted { .. }
        | Event::Ended(_) => {}
    }
}

fn member(squads: &mut Sides<Squad>, who: Who) -> &mut Member {
    &mut squads[who.side].members[who.position]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Difficulty;
    use crate::rules::Dice;
    use crate::rules::trainer::{Battle, computer, fill};

    #[test]
    fn each_turn_is_told_with_the_field_as_the_battle_had_it() {
        for seed in 0..20 {
            let mut dice = Dice::seeded(seed);
            let line_ups = Sides::from_fn(|_| fill(&Default::default(), &[], &mut dice).0);
            let mut battle = Battle::new(line_ups, dice.fork());
            let mut events = Vec::new();

            while let Some(side) = { battle.awaited().next() } {
                let choice = computer::choose(Difficulty::Easy, battle.field(), side, &mut dice);
                events.extend(battle.step(side, choice.unwrap()).unwrap());
                let told = turns(line_ups, &events).pop().unwrap();
                assert_eq!(told.squads, Sides::from_fn(|side| battle.field()[side]));
            }
            assert_eq!(turns(line_ups, &events).len(), 1 + battle.turn() as usize);
        }
    }
}
