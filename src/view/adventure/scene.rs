//! The picture on a board.

use super::Run;
use crate::api::{Card, Line, Scene};
use crate::picture::{self, Size};
use crate::rules::adventure::{Foe, HeroState, Rank, Round};
use crate::rules::look::Look;
use crate::view::habitat::habitat_name;
use crate::view::say;

/// Adds whoever is still fighting. A party has room for each hero's first companion only.
pub(super) fn add(run: Run, round: &Round, card: Card) -> Card {
    let foe = |foe: &Foe| picture::Foe {
        figure: Look {
            golden: foe.golden,
            emoji: run.foe_emoji(foe).into(),
            ..Look::of(foe.species)
        }
        .figure(run.local(foe).and_then(|it| it.portrait.clone())),
        size: match foe.rank {
            Rank::Ordinary => Size::Ordinary,
            Rank::Elite => Size::Elite,
            Rank::Boss => Size::Boss,
        },
    };
    let shown = if round.heroes().len() > 1 { 1 } else { usize::MAX };
    let companions = |hero: &HeroState| {
        let places = hero.kit.companions.iter().take(shown);
        Vec::from_iter(places.map(|it| run.session.look(hero.seat, &it.companion).figure(None)))
    };
    let scene = Scene::Adventure {
        habitat: round.habitat(),
        heroes: round.living_heroes().count() as u8,
        companions: round.living_heroes().flat_map(companions).collect(),
        foes: round.fighting_foes().map(foe).collect(),
    };
    let foes = Line::join(round.fighting_foes().map(|foe| run.foe_name(foe)), ", ");
    let habitat = habitat_name(run.language, round.habitat());
    card.scene(scene, say!(run.language, "board-scene", habitat = habitat, foes = foes))
}
