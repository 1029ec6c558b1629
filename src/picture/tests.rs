use crate::picture::Slot;
use std::cell::RefCell;
use std::collections::HashSet;
use std::io::Cursor;

use image::{DynamicImage, ImageFormat, RgbImage, Rgba, RgbaImage};

use super::canvas::{Canvas, Spot};
use super::palette::POTENTIAL;
use super::sprite::Bitmap;
use super::*;
use crate::content::{Element, Entry, Habitat, Species};

const MAGENTA: u32 = 0xff00ff;
const FROG_GREEN: u32 = 0x77b255;

fn bracket(size: u8) -> Scene {
    let slot = |seed| Some(Slot { seed, emblem: Some("🐸".into()), is_out: seed % 2 == 0 });
    Scene::Bracket(vec![(1..=size).map(slot).collect(), (1..=size).step_by(2).map(slot).collect()])
}

fn figure(emoji: &str) -> Figure {
    Figure { art: Art::Emoji(emoji.into()), element: Element::Water, golden: false }
}

fn card(figure: Figure) -> Scene {
    Scene::Creature { figure, habitat: Habitat::Forest }
}

fn adventure(heroes: u8, sizes: &[Size]) -> Scene {
    let foes = sizes.iter().map(|&size| Foe { figure: figure("🐸"), size }).collect();
    Scene::Adventure { habitat: Habitat::Cave, heroes, companions: Vec::new(), foes }
}

fn badge(element: Option<Element>) -> Badge {
    Badge { emoji: element.map_or("👑", Element::emoji).into(), element }
}

fn newcomer() -> Profile {
    Profile {
        level: 1,
        partner: None,
        badges: vec![(badge(None), false); 6],
        trophies: 0,
        title: "🌱".into(),
        best_tier: None,
        tamed: 0,
        species: 82,
    }
}

/// One of each kind, with more figures and larger numbers than there is room for.
fn crowded_scenes() -> Vec<Scene> {
    let (crowd, habitat) = (vec![figure("🐉"); 9], Habitat::Sea);
    let (golden, most) = (Figure { golden: true, ..figure("🦊") }, u32::MAX);
    let badges = vec![(badge(None), true); 9];
    let profile =
        Profile { level: most, trophies: most, tamed: most, species: 0, badges, ..newcomer() };
    vec![
        adventure(9, &[Size::Boss; 9]),
        Scene::FaceOff { home: golden.clone(), away: figure("🐙") },
        Scene::LineUps { terrain: habitat, home: crowd.clone(), away: crowd.clone() },
        card(figure("🦊")),
        Scene::Team { members: crowd.clone(), habitat: None, potential: [most; 3] },
        Scene::Choice(crowd),
        Scene::Tamed { figure: figure("🦊"), habitat },
        Scene::Tamed { figure: golden.clone(), habitat },
        Scene::Evolved { from: figure("🐸"), into: golden.clone(), habitat },
        Scene::Badge { badge: badge(None), prize: Some(golden) },
        Scene::Clear { tier: u8::MAX, habitat, heroes: u8::MAX, guardian: figure("🐉") },
        Scene::Profile(Box::new(profile)),
        Scene::Grid(vec![Cell::Owned(figure("🐸")); 120]),
        bracket(4),
        bracket(32),
    ]
}

fn draw(scene: &Scene) -> Bitmap {
    thread_local!(static RENDERER: RefCell<Renderer> = RefCell::default());
    RENDERER.with_borrow_mut(|it| it.bitmap(&stage::compose(scene), scene.size())).unwrap()
}

fn decoded(png: &[u8]) -> RgbImage {
    image::load_from_memory(png).unwrap().into_rgb8()
}

fn area(picture: &Bitmap, colour: u32) -> usize {
    picture.pixels.iter().filter(|pixel| pixel.swap_bytes() >> 8 == colour).count()
}

fn all_differ(scenes: &[Scene]) -> bool {
    scenes.iter().map(|scene| draw(scene).pixels).collect::<HashSet<_>>().len() == scenes.len()
}

async fn uploaded(image: RgbaImage) -> Figure {
    let mut png = Cursor::new(Vec::new());
    DynamicImage::from(image).write_to(&mut png, ImageFormat::Png).unwrap();
    Figure { art: Art::Upload(portrait(png.into_inner()).await.unwrap()), ..figure("") }
}

#[test]
fn every_species_has_a_standard_emoji_that_can_be_drawn() {
    for species in Species::all() {
        assert_eq!(emoji(&species.emoji).as_ref(), Some(&species.emoji), "{species:?}");

        let mut canvas = Canvas::default();
        canvas.shape(&species.emoji, Spot::new(18.0, 36.0, 36.0));
        let picture = Renderer::default().bitmap(&canvas, (36, 36)).unwrap();

        assert!(36 * 36 - area(&picture, 0) > 50, "{species:?}");
    }
}

#[test]
fn every_kind_of_scene_fills_a_small_png_of_its_stated_size_even_when_crowded_or_empty() {
    let empty = [
        adventure(0, &[]),
        Scene::Team { members: vec![], habitat: Some(Habitat::Sea), potential: [0; 3] },
        Scene::Choice(vec![]),
        Scene::Grid(vec![]),
        Scene::Bracket(vec![]),
        bracket(100),
    ];
    let mut renderer = Renderer::default();
    for scene in crowded_scenes().into_iter().chain(empty) {
        let png = renderer.png(&scene).unwrap();
        let picture = decoded(&png);

        assert!(png.len() < 64 << 10, "{} bytes for {scene:?}", png.len());
        assert_eq!(picture.dimensions(), scene.size());
        assert!(picture.pixels().all(|pixel| pixel.0 != [0; 3]), "a hole in {scene:?}");
    }
}

#[test]
fn the_busiest_board_is_within_30_kb_and_keeps_its_colours() {
    let mut renderer = Renderer::default();
    let mut figures = Species::all().map(|it| Figure { element: it.element, ..figure(&it.emoji) });
    for &habitat in Habitat::ALL {
        let companions = figures.by_ref().take(4).collect();
        let foes = figures.by_ref().take(5).map(|figure| Foe { figure, size: Size::Elite });
        let scene = Scene::Adventure { habitat, heroes: 4, companions, foes: foes.collect() };

        let png = renderer.png(&scene).unwrap();

        let exact = renderer.bitmap(&stage::compose(&scene), scene.size()).unwrap().pixels;
        let exact = exact.iter().flat_map(|pixel| pixel.to_le_bytes().into_iter().take(3));
        let levels = decoded(&png).into_raw();
        let error: usize = exact.zip(&levels).map(|(a, &b)| usize::from(a.abs_diff(b))).sum();
        assert!(png.len() <= 30_000, "{} bytes in {habitat:?}", png.len());
        assert!(error < 3 * levels.len(), "levels are off by {error} in all in {habitat:?}");
    }
}

#[test]
fn a_picture_is_the_same_whatever_was_drawn_before_it() {
    let mut used = Renderer::default();
    used.png(&card(Figure { golden: true, ..figure("🐸") })).unwrap();

    let scene = card(figure("🐸"));

    assert!(used.png(&scene).unwrap() == Renderer::default().png(&scene).unwrap());
}

#[test]
fn a_grid_is_low_and_its_cells_are_over_20_pixels_wide_on_a_phone() {
    let size = |count| Scene::Grid(vec![Cell::Empty; count]).size();

    assert_eq!([10, 17, 82, 100].map(size), [(648, 216), (648, 144), (648, 378), (648, 486)]);
    for count in 1..=100 {
        let (width, height) = size(count);
        let cell_area = 270 * (270 * height / width) / count as u32;
        assert!(height * 4 <= width * 3 && cell_area > 20 * 20, "{count}");
    }
}

#[test]
fn a_grid_tells_its_kinds_of_cell_apart_and_a_silhouette_gives_away_no_colour() {
    let frog = || figure("🐸");
    let cells = [Cell::Owned(frog()), Cell::Seen(frog()), Cell::Missing(frog()), Cell::Empty];
    let grids = cells.map(|cell| Scene::Grid(vec![cell]));

    assert!(all_differ(&grids));
    assert_eq!(grids.map(|grid| area(&draw(&grid), FROG_GREEN) > 0), [true, false, false, false]);
}

#[test]
fn everything_in_a_profile_shows() {
    let profiles = [
        newcomer(),
        Profile { level: 2, ..newcomer() },
        Profile { partner: Some(figure("🐸")), ..newcomer() },
        Profile { badges: vec![(badge(None), true); 6], ..newcomer() },
        Profile { trophies: 1, ..newcomer() },
        Profile { title: "🐲".into(), ..newcomer() },
        Profile { best_tier: Some(0), ..newcomer() },
        Profile { tamed: 1, ..newcomer() },
        Profile { species: 83, ..newcomer() },
    ];

    assert!(all_differ(&profiles.map(|profile| Scene::Profile(Box::new(profile)))));
}

#[test]
fn a_clear_shows_each_digit_of_its_tier_and_a_guardian_without_its_colours() {
    let clear =
        |tier| Scene::Clear { tier, habitat: Habitat::Cave, heroes: 1, guardian: figure("🐸") };

    assert!(all_differ(&(0..=10).map(clear).collect::<Vec<_>>()));
    assert_eq!(area(&draw(&clear(1)), FROG_GREEN), 0);
}

#[test]
fn a_badge_is_a_medal_in_its_element_s_colour() {
    for &element in Element::ALL {
        let picture = draw(&Scene::Badge { badge: badge(Some(element)), prize: None });

        assert!(area(&picture, colour(element)) > 3000, "{element:?}");
    }
}

#[test]
fn each_habitat_has_its_own_backdrop() {
    let empty =
        |&habitat| Scene::Adventure { habitat, heroes: 0, companions: vec![], foes: vec![] };

    assert!(all_differ(&Habitat::ALL.iter().map(empty).collect::<Vec<_>>()));
}

#[test]
fn every_hero_foe_and_rank_shows() {
    use Size::{Boss, Elite, Ordinary};
    let parties = (1..=4).map(|heroes| adventure(heroes, &[Ordinary]));
    let hordes = [&[Elite][..], &[Boss], &[Ordinary; 4], &[Ordinary; 5]];

    assert!(all_differ(&parties.chain(hordes.map(|foes| adventure(1, foes))).collect::<Vec<_>>()));
}

#[test]
fn a_creature_stands_in_its_element_s_colour() {
    for &element in Element::ALL {
        let picture = draw(&card(Figure { element, ..figure("🐺") }));

        assert!(area(&picture, colour(element)) > 300, "{element:?}");
    }
}

#[test]
fn a_golden_creature_loses_its_own_colours() {
    let green = |golden| area(&draw(&card(Figure { golden, ..figure("🐸") })), FROG_GREEN);

    assert!(green(true) < green(false) / 10);
}

#[test]
fn the_potential_bar_is_divided_in_proportion() {
    let picture = draw(&Scene::Team { members: vec![], habitat: None, potential: [30, 20, 10] });

    let areas = POTENTIAL.map(|colour| area(&picture, colour.0) as f32);

    let total: f32 = areas.iter().sum();
    assert_eq!(areas.map(|area| (area / total * 6.0).round()), [3.0, 2.0, 1.0]);
}

#[tokio::test]
async fn a_photo_is_framed_in_a_circle_and_a_cut_out_is_left_whole() {
    let mut image = RgbaImage::from_pixel(64, 64, Rgba([255, 0, 255, 255]));
    let photo = area(&draw(&card(uploaded(image.clone()).await)), MAGENTA);
    image.put_pixel(0, 0, Rgba([0; 4]));
    let cut_out = area(&draw(&card(uploaded(image).await)), MAGENTA);

    assert!(photo > 10_000 && cut_out > photo * 5 / 4, "{photo} and {cut_out} pixels");
}

#[tokio::test]
async fn a_photo_of_one_row_or_column_still_fills_its_frame() {
    for (width, height) in [(192, 1), (1, 192)] {
        let image = RgbaImage::from_pixel(width, height, Rgba([255, 0, 255, 255]));

        assert!(area(&draw(&card(uploaded(image).await)), MAGENTA) > 10_000, "{width}x{height}");
    }
}

#[test]
fn art_that_cannot_be_drawn_becomes_paw_prints() {
    let markup = figure(r#""/><rect width="640" height="240"/>"#);
    let damaged = Figure { art: Art::Upload(Portrait::from_stored(vec![1, 2])), ..figure("") };

    let paws = draw(&card(figure("🐾")));

    assert!(draw(&card(markup)).pixels == paws.pixels);
    assert!(draw(&card(damaged)).pixels == paws.pixels);
}
