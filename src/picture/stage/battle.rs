//! The strips that show a battle.
//!
//! These are drawn far more often than any other picture. Figures come in few sizes, so that their
//! sprites are found again.

use super::props::{BUNTING, GLOOM, backdrop, flattened, party, podium, radiance};
use super::{MAX_TEAM, MIDDLE, WIDTH, first};
use crate::content::{Element, Habitat};
use crate::picture::canvas::{Canvas, Spot};
use crate::picture::figure::{Actor, Facing, cast, roundel, sticker};
use crate::picture::palette::{Colour, GOLD, INK, WHITE};
use crate::picture::{Figure, Foe, Size};

const MAX_FOES: usize = 5;

const TINY: f32 = 50.0;
const SMALL: f32 = 68.0;
const MEDIUM: f32 = 86.0;
const LARGE: f32 = 104.0;
const HUGE: f32 = 116.0;

/// The lowest that a figure can stand and still show its element's mark.
const FRONT: f32 = 140.0;

pub(super) fn adventure(
    canvas: &mut Canvas,
    habitat: Habitat,
    heroes: u8,
    companions: &[Figure],
    foes: &[Foe],
) {
    let foes = first(foes, MAX_FOES);
    let gloom = if foes.iter().any(|foe| foe.size == Size::Boss) { GLOOM } else { "" };
    canvas.add(flattened(&[backdrop(habitat), gloom].concat()));
    horde(canvas, foes);
    let spot = match heroes {
        0 | 1 => Spot::new(128.0, 146.0, 100.0),
        2 => Spot::new(128.0, 142.0, 86.0),
        _ => Spot::new(122.0, 140.0, 78.0),
    };
    party(canvas, heroes, spot);
    retinue(canvas, companions, heroes);
}

/// Companions stand around a lone hero, and in a row at the feet of a party.
fn retinue(canvas: &mut Canvas, companions: &[Figure], heroes: u8) {
    let (places, size): (&[(f32, f32)], f32) = match heroes {
        0 | 1 => (&[(208.0, 143.0), (62.0, 144.0), (32.0, 112.0)], TINY),
        _ => (&[(236.0, 146.0), (134.0, 146.0), (28.0, 146.0), (242.0, 104.0)], 40.0),
    };
    let stand = |(figure, &(x, y))| Actor::ordinary(figure, Spot::new(x, y, size), Facing::Right);
    cast(canvas, companions.iter().zip(places).map(stand));
}

/// Foes stand in their order. A crowd is a size smaller, and every other foe in it steps back.
fn horde(canvas: &mut Canvas, foes: &[Foe]) {
    const CENTRE: f32 = 446.0;
    const ROOM: f32 = 364.0;
    let size = |foe: &Foe, crowded| match (foe.size, crowded) {
        (Size::Ordinary, true) => SMALL,
        (Size::Ordinary, false) | (Size::Elite, true) => MEDIUM,
        (Size::Elite, false) => LARGE,
        (Size::Boss, _) => HUGE,
    };
    let wanted = |crowded| foes.iter().map(|foe| size(foe, crowded)).sum::<f32>();
    let crowded = wanted(false) > ROOM;
    let spacing = (ROOM / wanted(crowded)).min(1.25);
    let step_back = if spacing < 1.1 { 24.0 } else { 8.0 };
    let mut left = CENTRE - wanted(crowded) * spacing / 2.0;
    let actors = foes.iter().enumerate().map(|(index, foe)| {
        let size = size(foe, crowded);
        let y = if size < LARGE { FRONT - step_back * (index % 2) as f32 } else { FRONT };
        let spot = Spot::new(left + size * spacing / 2.0, y, size);
        left += size * spacing;
        Actor { figure: &foe.figure, spot, facing: Facing::Left, rank: foe.size }
    });
    cast(canvas, actors);
}

pub(super) fn face_off(canvas: &mut Canvas, home: &Figure, away: &Figure) {
    const BOLT: &str = "M340 0H353L327 74H340L298 160H288L313 87H300Z";
    let sides = [
        (home, Facing::Right, "M0 0H346V160H0Z"),
        (away, Facing::Left, "M346 0H640V160H293L326 80H314Z"),
    ];
    let stand = |facing| on_side(Spot::new(152.0, 128.0, HUGE), facing);
    for (figure, facing, half) in sides {
        canvas.merged(|canvas| corner(canvas, figure.element, half, stand(facing)));
    }
    canvas.add(format!(r#"<path d="{BOLT}" fill="{WHITE}"/>"#));
    roundel(canvas, "⚔", WHITE, INK, Spot::new(MIDDLE, 107.0, 54.0));
    cast(canvas, sides.map(|(figure, facing, _)| Actor::ordinary(figure, stand(facing), facing)));
}

/// One half of a face-off, in the colours of the creature that will stand at the spot.
fn corner(canvas: &mut Canvas, element: Element, half: &str, spot: Spot) {
    let colour = Colour::of(element);
    canvas.add(format!(r#"<path d="{half}" fill="{}"/>"#, colour.towards(INK, 58)));
    radiance(canvas, spot, colour, 1.35);
    let inwards = (MIDDLE - spot.x).signum();
    for (right, up, size) in [(-1.0, 0.72, 0.25), (0.95, 0.8, 0.19), (-1.02, 0.14, 0.16)] {
        let edge = colour.towards(WHITE, 70);
        sticker(canvas, element.emoji(), edge, spot.part(right * inwards, up, size));
    }
    podium(canvas, spot, colour);
}

pub(super) fn line_ups(canvas: &mut Canvas, terrain: Habitat, home: &[Figure], away: &[Figure]) {
    canvas.add(flattened(&[backdrop(terrain), BUNTING].concat()));
    roundel(canvas, "⚔", GOLD, INK, Spot::new(MIDDLE, 52.0, 46.0));
    line_up(canvas, first(home, MAX_TEAM), Facing::Right);
    line_up(canvas, first(away, MAX_TEAM), Facing::Left);
}

/// The first of a line-up stands nearest the enemy, and the rest zigzag away behind it.
fn line_up(canvas: &mut Canvas, side: &[Figure], facing: Facing) {
    let (size, pitch, step_back) = match side.len() {
        0 | 1 => (LARGE, 0.0, 0.0),
        2 => (MEDIUM, 116.0, 10.0),
        3 => (MEDIUM, 92.0, 20.0),
        4 => (SMALL, 68.0, 30.0),
        5 => (SMALL, 54.0, 32.0),
        _ => (58.0, 45.0, 34.0),
    };
    let front = 156.0 + pitch * (side.len() as f32 - 1.0) / 2.0;
    let actors = side.iter().enumerate().map(|(index, figure)| {
        let y = FRONT - step_back * (index % 2) as f32;
        let spot = Spot::new(front - pitch * index as f32, y, size);
        Actor::ordinary(figure, on_side(spot, facing), facing)
    });
    cast(canvas, actors);
}

/// A spot of the left side, or its mirror image for those who face that side.
fn on_side(spot: Spot, facing: Facing) -> Spot {
    match facing {
        Facing::Right => spot,
        Facing::Left => Spot { x: WIDTH as f32 - spot.x, ..spot },
    }
}
