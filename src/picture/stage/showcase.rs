//! Creatures on show: alone, as a team, or to be chosen from.

use super::props::{HALL, backdrop, podium, radiance};
use super::{MAX_TEAM, MIDDLE, first, in_row};
use crate::content::Habitat;
use crate::picture::Figure;
use crate::picture::canvas::{Canvas, Spot};
use crate::picture::figure::{Actor, Facing, cast, sticker};
use crate::picture::palette::{Colour, GOLD, INK, POTENTIAL, WHITE};

const MAX_CHOICES: usize = 3;

pub(super) fn creature(canvas: &mut Canvas, figure: &Figure, habitat: Habitat) {
    canvas.add(backdrop(habitat));
    on_podium(canvas, figure, Spot::new(MIDDLE, 204.0, 160.0), 2.2);
}

pub(super) fn choice(canvas: &mut Canvas, figures: &[Figure]) {
    let figures = first(figures, MAX_CHOICES);
    canvas.add(HALL);
    for (index, figure) in figures.iter().enumerate() {
        let spot = Spot::new(in_row(index, figures.len(), 204.0), 192.0, 132.0);
        on_podium(canvas, figure, spot, 0.76);
    }
}

/// A creature in its own light, whose rays reach `reach` times its size.
pub(super) fn on_podium(canvas: &mut Canvas, figure: &Figure, spot: Spot, reach: f32) {
    let colour = Colour::of(figure.element);
    radiance(canvas, spot, if figure.golden { GOLD } else { colour }.towards(WHITE, 75), reach);
    podium(canvas, spot, colour);
    cast(canvas, [Actor::ordinary(figure, spot, Facing::Left)]);
}

pub(super) fn team(
    canvas: &mut Canvas,
    members: &[Figure],
    habitat: Option<Habitat>,
    potential: [u32; 3],
) {
    let members = first(members, MAX_TEAM);
    canvas.add(habitat.map_or(HALL, backdrop));
    let pitch = (600.0 / members.len() as f32).min(150.0);
    let actors = members.iter().enumerate().map(|(index, figure)| {
        let x = in_row(index, members.len(), pitch);
        let facing = if x < MIDDLE { Facing::Right } else { Facing::Left };
        Actor::ordinary(figure, Spot::new(x, 172.0, pitch * 0.84), facing)
    });
    cast(canvas, actors);
    potential_bar(canvas, potential);
}

fn potential_bar(canvas: &mut Canvas, potential: [u32; 3]) {
    const LENGTH: f32 = 600.0;
    const ICON: f32 = 18.0;
    canvas.add(format!(
        r#"<rect x="15" y="201" width="610" height="32" rx="11" fill="{INK}" fill-opacity=".9"/>"#
    ));
    let total: f32 = potential.iter().map(|&points| points as f32).sum();
    let mut left = MIDDLE - LENGTH / 2.0;
    for ((points, colour), icon) in potential.into_iter().zip(POTENTIAL).zip(["⚔", "🛡", "🎒"])
    {
        if points == 0 {
            continue;
        }
        let width = LENGTH * points as f32 / total;
        let gap = colour.towards(INK, 70);
        canvas.add(format!(
            r#"<rect x="{left}" y="205" width="{width}" height="24" rx="7" fill="{colour}"
            stroke="{gap}" stroke-width="2"/>"#
        ));
        if width > ICON + 8.0 {
            sticker(canvas, icon, gap, Spot::new(left + width / 2.0, 226.0, ICON));
        }
        left += width;
    }
}
