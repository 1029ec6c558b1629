//! Lays out each kind of scene.

use super::canvas::{Canvas, Spot};
use super::figure::{Actor, Facing, badge, cast, hero, sticker};
use super::palette::{Colour, GOLD, INK, POTENTIAL, WHITE};
use super::{Figure, Foe, Scene, Size};
use crate::content::Habitat;

const MAX_FOES: usize = 5;
const MAX_TEAM: usize = 6;
const MIDDLE: f32 = 320.0;

pub(super) fn compose(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::default();
    match scene {
        Scene::Adventure { habitat, heroes, companions, foes } => {
            canvas.add(backdrop(*habitat));
            horde(&mut canvas, first(foes, MAX_FOES));
            party(&mut canvas, *heroes);
            retinue(&mut canvas, companions, *heroes);
        }
        Scene::FaceOff { home, away } => face_off(&mut canvas, home, away),
        Scene::Badge { .. } | Scene::Choice(_) | Scene::Profile(_) | Scene::Grid(_) => {
            canvas.add(include_str!("art/hall.svg"));
        }
        Scene::Creature { figure, habitat }
        | Scene::Tamed { figure, habitat }
        | Scene::Evolved { into: figure, habitat, .. }
        | Scene::Clear { guardian: figure, habitat, .. } => {
            canvas.add(backdrop(*habitat));
            showcase(&mut canvas, figure);
        }
        Scene::Team { members, habitat, potential } => {
            canvas.add(habitat.map_or(include_str!("art/hall.svg"), backdrop));
            team(&mut canvas, first(members, MAX_TEAM));
            potential_bar(&mut canvas, *potential);
        }
        Scene::LineUps { terrain, home, away } => {
            canvas.add(backdrop(*terrain));
            canvas.add(include_str!("art/bunting.svg"));
            badge(&mut canvas, "⚔", GOLD, INK, Spot::new(MIDDLE, 66.0, 54.0));
            line_up(&mut canvas, first(home, MAX_TEAM), Facing::Right);
            line_up(&mut canvas, first(away, MAX_TEAM), Facing::Left);
        }
    }
    canvas
}

fn backdrop(habitat: Habitat) -> &'static str {
    match habitat {
        Habitat::Forest => include_str!("art/forest.svg"),
        Habitat::Mountain => include_str!("art/mountain.svg"),
        Habitat::Sea => include_str!("art/sea.svg"),
        Habitat::Desert => include_str!("art/desert.svg"),
        Habitat::Sky => include_str!("art/sky.svg"),
        Habitat::Cave => include_str!("art/cave.svg"),
    }
}

fn first<T>(all: &[T], most: usize) -> &[T] {
    all.get(..most).unwrap_or(all)
}

fn ordinary(figure: &Figure, spot: Spot, facing: Facing) -> Actor<'_> {
    Actor { figure, spot, facing, rank: Size::Ordinary }
}

fn party(canvas: &mut Canvas, heroes: u8) {
    let places: &[(&str, f32, f32)] = match heroes {
        0 => &[],
        1 => &[("knight", 135.0, 214.0)],
        2 => &[("mage", 88.0, 196.0), ("knight", 165.0, 218.0)],
        3 => &[("mage", 118.0, 184.0), ("ranger", 58.0, 222.0), ("knight", 178.0, 222.0)],
        _ => &[
            ("rogue", 48.0, 180.0),
            ("mage", 142.0, 180.0),
            ("ranger", 92.0, 228.0),
            ("knight", 192.0, 226.0),
        ],
    };
    let size = 114.0 - 7.0 * places.len() as f32;
    for &(name, x, y) in places {
        hero(canvas, name, Spot::new(x, y, size));
    }
}

/// Companions stand around a lone hero, and in a row at the feet of a party.
fn retinue(canvas: &mut Canvas, companions: &[Figure], heroes: u8) {
    let (places, size): (&[(f32, f32)], f32) = match heroes {
        0 | 1 => (&[(208.0, 226.0), (58.0, 228.0), (48.0, 168.0)], 58.0),
        _ => (&[(238.0, 232.0), (140.0, 236.0), (30.0, 234.0), (232.0, 182.0)], 44.0),
    };
    let actors = companions.iter().zip(places);
    cast(canvas, actors.map(|(it, &(x, y))| ordinary(it, Spot::new(x, y, size), Facing::Right)));
}

/// Foes stand in their order. A crowd shrinks to fit, and every other foe in it steps back.
fn horde(canvas: &mut Canvas, foes: &[Foe]) {
    const CENTRE: f32 = 438.0;
    const ROOM: f32 = 350.0;
    let full_size = |foe: &Foe| match foe.size {
        Size::Ordinary => 92.0,
        Size::Elite => 120.0,
        Size::Boss => 158.0,
    };
    if foes.iter().any(|foe| foe.size == Size::Boss) {
        canvas.add(include_str!("art/gloom.svg"));
    }
    let wanted: f32 = foes.iter().map(full_size).sum();
    let spacing = (ROOM / wanted).min(1.2);
    let scale = (spacing * 1.12).min(1.0);
    let step_back = if spacing < 1.05 { 42.0 } else { 14.0 };
    let mut left = CENTRE - wanted * spacing / 2.0;
    let actors = foes.iter().enumerate().map(|(index, foe)| {
        let width = full_size(foe) * spacing;
        let y = match foe.size {
            Size::Boss => 210.0,
            _ if foes.len() == 1 => 212.0,
            _ => 217.0 - step_back * (index % 2) as f32,
        };
        let spot = Spot::new(left + width / 2.0, y, full_size(foe) * scale);
        left += width;
        Actor { figure: &foe.figure, spot, facing: Facing::Left, rank: foe.size }
    });
    cast(canvas, actors);
}

fn face_off(canvas: &mut Canvas, home: &Figure, away: &Figure) {
    const BOLT: &str = "M346 0H360L328 112H342L292 240H282L312 130H298Z";
    let spot = Spot::new(150.0, 196.0, 146.0);
    let sides = [
        (home, spot, Facing::Right, "M0 0H640V240H0Z"),
        (away, spot.opposite(), Facing::Left, "M352 0H640V240H288L326 128H314Z"),
    ];
    for (figure, spot, _, half) in sides {
        let colour = Colour::of(figure.element);
        canvas.add(format!(r#"<path d="{half}" fill="{}"/>"#, colour.towards(INK, 58)));
        let light = format!(r#"fill="{colour}""#);
        canvas.styled("rays", spot.part(0.0, 0.5, 1.15), &light);
        canvas.styled("halo", spot.part(0.0, 0.5, 0.8), &light);
        for (right, up, size) in [(-0.8, 0.95, 0.2), (0.74, 1.02, 0.15), (-0.82, 0.3, 0.13)] {
            let right = if spot.x < MIDDLE { right } else { -right };
            let edge = colour.towards(WHITE, 70);
            sticker(canvas, figure.element.emoji(), edge, spot.part(right, up, size));
        }
        canvas.styled("podium", spot, &format!(r#"color="{colour}""#));
    }
    canvas.add(format!(r#"<path d="{BOLT}" fill="{WHITE}"/>"#));
    badge(canvas, "⚔", WHITE, INK, Spot::new(MIDDLE, 152.0, 64.0));
    cast(canvas, sides.map(|(figure, spot, facing, _)| ordinary(figure, spot, facing)));
}

fn showcase(canvas: &mut Canvas, figure: &Figure) {
    let spot = Spot::new(MIDDLE, 204.0, 160.0);
    let colour = Colour::of(figure.element);
    let light = if figure.golden { GOLD } else { colour }.towards(WHITE, 75);
    canvas.styled("rays", spot.part(0.0, 0.5, 2.2), &format!(r#"fill="{light}""#));
    canvas.styled("halo", spot.part(0.0, 0.5, 0.74), &format!(r#"fill="{light}""#));
    canvas.styled("podium", spot, &format!(r#"color="{colour}""#));
    cast(canvas, [ordinary(figure, spot, Facing::Left)]);
}

fn team(canvas: &mut Canvas, members: &[Figure]) {
    let count = members.len() as f32;
    let pitch = (600.0 / count).min(150.0);
    let actors = members.iter().enumerate().map(|(index, figure)| {
        let x = MIDDLE + pitch * (index as f32 - (count - 1.0) / 2.0);
        let facing = if x < MIDDLE { Facing::Right } else { Facing::Left };
        ordinary(figure, Spot::new(x, 172.0, pitch * 0.84), facing)
    });
    cast(canvas, actors);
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

/// The first of a line-up stands nearest the enemy, and the rest zigzag away behind it.
fn line_up(canvas: &mut Canvas, side: &[Figure], facing: Facing) {
    let (size, pitch, step_back) = match side.len() {
        0 | 1 => (136.0, 0.0, 0.0),
        2 => (104.0, 124.0, 20.0),
        3 => (86.0, 88.0, 36.0),
        4 => (76.0, 64.0, 54.0),
        5 => (70.0, 51.0, 58.0),
        _ => (64.0, 43.0, 58.0),
    };
    let front = 156.0 + pitch * (side.len() as f32 - 1.0) / 2.0;
    let actors = side.iter().enumerate().map(|(index, figure)| {
        let y = 226.0 - size / 8.0 - step_back * (index % 2) as f32;
        let spot = Spot::new(front - pitch * index as f32, y, size);
        ordinary(figure, if facing == Facing::Right { spot } else { spot.opposite() }, facing)
    });
    cast(canvas, actors);
}
