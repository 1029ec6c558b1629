//! The backdrops, lights and furniture that scenes share.

use super::{CARD, STRIP, WIDTH};
use crate::content::Habitat;
use crate::picture::Badge;
use crate::picture::canvas::{Canvas, Spot};
use crate::picture::figure::{drawable, hero, sticker};
use crate::picture::palette::{AMBER, Colour, GOLD, ROYAL, WHITE};

pub(super) const HALL: &str = include_str!("../art/hall.svg");
pub(super) const GLOOM: &str = include_str!("../art/gloom.svg");
pub(super) const BUNTING: &str = include_str!("../art/bunting.svg");
pub(super) const CONFETTI: &str = include_str!("../art/confetti.svg");

/// A habitat, at the size of a card.
pub(super) fn backdrop(habitat: Habitat) -> &'static str {
    match habitat {
        Habitat::Forest => include_str!("../art/forest.svg"),
        Habitat::Mountain => include_str!("../art/mountain.svg"),
        Habitat::Sea => include_str!("../art/sea.svg"),
        Habitat::Desert => include_str!("../art/desert.svg"),
        Habitat::Sky => include_str!("../art/sky.svg"),
        Habitat::Cave => include_str!("../art/cave.svg"),
    }
}

/// A card's art, flattened to the height of a strip. The shapes that it places with `translate`
/// and then `scale` shrink in width too, so that they keep their proportions.
pub(super) fn flattened(art: &str) -> String {
    let ratio = STRIP as f32 / CARD as f32;
    let art = art.replace(") scale(", &format!(") scale({ratio} 1) scale("));
    format!(r#"<g transform="scale(1 {ratio})">{art}</g>"#)
}

/// Covers a picture of this height with one colour.
pub(super) fn wash(canvas: &mut Canvas, height: u32, colour: Colour, opacity: f32) {
    canvas.add(format!(
        r#"<rect width="{WIDTH}" height="{height}" fill="{colour}" fill-opacity="{opacity}"/>"#
    ));
}

/// Rays from behind whatever stands at the spot, which reach `reach` times its size.
pub(super) fn radiance(canvas: &mut Canvas, spot: Spot, light: Colour, reach: f32) {
    let light = format!(r#"fill="{light}""#);
    canvas.styled("rays", spot.part(0.0, 0.5, reach), &light);
    canvas.styled("halo", spot.part(0.0, 0.5, 0.76), &light);
}

pub(super) fn podium(canvas: &mut Canvas, spot: Spot, colour: Colour) {
    canvas.styled("podium", spot, &format!(r#"color="{colour}""#));
}

/// Sparkles, each as far right of and above the spot, and as large, as its entry says.
pub(super) fn sparkles(canvas: &mut Canvas, spot: Spot, places: &[(f32, f32, f32)]) {
    let style =
        format!(r#"fill="{}" stroke="{AMBER}" stroke-width=".04""#, GOLD.towards(WHITE, 80));
    for &(right, up, size) in places {
        canvas.styled("sparkle", spot.part(right, up, size), &style);
    }
}

pub(super) fn badge_colour(badge: &Badge) -> Colour {
    badge.element.map_or(ROYAL, Colour::of)
}

/// A badge as a medal, with ribbons that hang below the spot.
pub(super) fn medal(canvas: &mut Canvas, badge: &Badge, spot: Spot) {
    let colour = format!(r#"color="{}""#, badge_colour(badge));
    canvas.styled("ribbons", spot, &colour);
    canvas.styled("medal", spot, &colour);
    sticker(canvas, &drawable(&badge.emoji), WHITE, spot.part(0.0, 0.27, 0.46));
}

/// Up to four heroes of one size, around the spot.
pub(super) fn party(canvas: &mut Canvas, heroes: u8, spot: Spot) {
    let places: &[(&str, f32, f32)] = match heroes {
        0 => &[],
        1 => &[("knight", 0.0, 0.0)],
        2 => &[("mage", -0.45, 0.12), ("knight", 0.45, 0.0)],
        3 => &[("mage", -0.05, 0.32), ("ranger", -0.78, 0.0), ("knight", 0.68, 0.0)],
        _ => &[
            ("rogue", -1.0, 0.34),
            ("mage", 0.22, 0.34),
            ("ranger", -0.4, 0.0),
            ("knight", 0.85, 0.0),
        ],
    };
    for &(name, right, up) in places {
        hero(canvas, name, spot.part(right, up, 1.0));
    }
}
