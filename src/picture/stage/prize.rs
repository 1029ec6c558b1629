//! The pictures of something won.

use super::props::{
    CONFETTI, backdrop, badge_colour, medal, party, podium, radiance, sparkles, wash,
};
use super::showcase::on_podium;
use super::{CARD, MIDDLE};
use crate::content::Habitat;
use crate::picture::canvas::{Canvas, Spot};
use crate::picture::figure::{Actor, Facing, cast, hero, likeness, roundel, sticker};
use crate::picture::palette::{AMBER, Colour, GOLD, INK, ROYAL, WHITE};
use crate::picture::tint::Tint;
use crate::picture::{Badge, Figure, digits};

const SNARE: &str = "🪤";
const ROSE: Colour = Colour(0xff5c8a);

/// Around something large, as [`sparkles`] takes them.
const TWINKLES: [(f32, f32, f32); 4] =
    [(-0.72, 0.78, 0.2), (0.7, 0.84, 0.15), (-0.66, 0.2, 0.12), (0.74, 0.3, 0.19)];

pub(super) fn tamed(canvas: &mut Canvas, figure: &Figure, habitat: Habitat) {
    let spot = Spot::new(404.0, 200.0, 150.0);
    canvas.add(backdrop(habitat));
    radiance(canvas, spot, Colour::of(figure.element).towards(WHITE, 75), 2.9);
    hero(canvas, "knight", Spot::new(130.0, 214.0, 136.0));
    snared(canvas, figure, spot);
    let style = format!(r#"fill="{ROSE}" stroke="{WHITE}" stroke-width=".08""#);
    for (right, up, size) in [(-0.92, 0.72, 0.3), (-0.66, 1.04, 0.18), (0.76, 0.82, 0.22)] {
        canvas.styled("heart", spot.part(right, up, size), &style);
    }
}

/// The taming of a golden creature, which outshines its habitat.
pub(super) fn golden(canvas: &mut Canvas, figure: &Figure) {
    let spot = Spot::new(MIDDLE, 200.0, 164.0);
    wash(canvas, CARD, AMBER.towards(GOLD, 35), 1.0);
    for reach in [2.3, 1.5] {
        radiance(canvas, spot, GOLD.towards(WHITE, 75), reach);
    }
    let night = format!(r#"fill="{}" stroke="{WHITE}" stroke-width=".02""#, ROYAL.towards(INK, 45));
    canvas.styled("sun", spot.part(0.0, 0.46, 0.94), &night);
    radiance(canvas, spot, ROYAL.towards(WHITE, 30), 0.92);
    canvas.add(CONFETTI);
    snared(canvas, figure, spot);
    for side in [-1.0, 1.0] {
        sticker(canvas, "⭐", ROYAL, spot.part(side * 1.42, 0.34, 0.38));
        let places = [(0.95, 0.85, 0.24), (1.72, 0.9, 0.17), (1.7, 0.0, 0.2)];
        sparkles(canvas, spot, &places.map(|(right, up, size)| (side * right, up, size)));
    }
    canvas.add(format!(
        r#"<path d="M3 3H637V237H3Z" fill="none" stroke="{ROYAL}" stroke-width="6"/>"#
    ));
}

/// A creature in a loop of rope, which leads to the snare on its left.
fn snared(canvas: &mut Canvas, figure: &Figure, spot: Spot) {
    const ROPE: &str = "M-.66 0a.66 .16 0 1 1 1.32 0a.66 .16 0 1 1-1.32 0Q-.8 .14-1 .02";
    let rope = format!(
        r##"<g fill="none"><path d="{ROPE}" stroke="#6b4630" stroke-width=".07"/>
        <path d="{ROPE}" stroke="#e5b873" stroke-width=".045" stroke-dasharray=".06 .015"/></g>"##
    );
    canvas.place(spot, &rope);
    roundel(canvas, SNARE, AMBER, WHITE, spot.part(-1.02, -0.16, 0.38));
    cast(canvas, [Actor::ordinary(figure, spot, Facing::Left)]);
}

pub(super) fn evolved(canvas: &mut Canvas, from: &Figure, into: &Figure, habitat: Habitat) {
    let spot = Spot::new(462.0, 202.0, 164.0);
    canvas.add(backdrop(habitat));
    wash(canvas, CARD, ROYAL.towards(INK, 35), 0.7);
    on_podium(canvas, into, spot, 3.0);
    sparkles(canvas, spot, &TWINKLES);
    cast(canvas, [Actor::ordinary(from, Spot::new(104.0, 200.0, 96.0), Facing::Right)]);
    for (x, size, gold) in [(204.0, 34.0, 30), (242.0, 44.0, 65), (288.0, 56.0, 100)] {
        let fill = WHITE.towards(GOLD, gold);
        let style = format!(r#"fill="{fill}" stroke="{INK}" stroke-width=".05""#);
        canvas.styled("chevron", Spot::new(x, 148.0 + size / 2.0, size), &style);
    }
}

pub(super) fn badge(canvas: &mut Canvas, badge: &Badge, prize: Option<&Figure>) {
    let colour = badge_colour(badge);
    let spot = Spot::new(if prize.is_some() { 204.0 } else { MIDDLE }, 184.0, 172.0);
    wash(canvas, CARD, colour.towards(INK, 62), 1.0);
    radiance(canvas, spot, colour.towards(WHITE, 25), 2.8);
    canvas.add(CONFETTI);
    medal(canvas, badge, spot);
    sparkles(canvas, spot, &TWINKLES);
    if let Some(prize) = prize {
        let spot = Spot::new(482.0, 196.0, 132.0);
        podium(canvas, spot, Colour::of(prize.element));
        cast(canvas, [Actor::ordinary(prize, spot, Facing::Left)]);
    }
}

pub(super) fn clear(
    canvas: &mut Canvas,
    tier: u8,
    habitat: Habitat,
    heroes: u8,
    guardian: &Figure,
) {
    let (cup, plaque) = (Spot::new(352.0, 222.0, 190.0), Spot::new(540.0, 206.0, 136.0));
    canvas.add(backdrop(habitat));
    radiance(canvas, cup, GOLD.towards(WHITE, 50), 2.1);
    canvas.add(CONFETTI);
    let size = 156.0 - 15.0 * f32::from(heroes.min(4));
    party(canvas, heroes, Spot::new(140.0, 224.0, size));

    canvas.shape("shadow", cup);
    canvas.shape("trophy", cup);
    digits::write(
        canvas,
        &tier.to_string(),
        AMBER.towards(INK, 70),
        cup.part(0.0, 0.56, 0.27),
        88.0,
    );

    canvas.shape("shadow", plaque.part(0.0, -0.02, 0.8));
    canvas.shape("plaque", plaque);
    likeness(canvas, &guardian.art, Tint::FADED, plaque.part(0.0, 0.25, 0.56));
    sticker(canvas, "💫", WHITE, plaque.part(0.24, 0.72, 0.28));
}
