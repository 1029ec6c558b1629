use std::collections::HashSet;
use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use resvg::tiny_skia::Pixmap;

use super::canvas::{Canvas, HEIGHT, Spot, WIDTH};
use super::palette::POTENTIAL;
use super::*;
use crate::content::{Element, Entry, Habitat, Species};

const MAGENTA: u32 = 0xff00ff;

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

fn draw(scene: &Scene) -> Pixmap {
    stage::compose(scene).into_pixmap().unwrap()
}

fn area(picture: &Pixmap, colour: u32) -> usize {
    let opaque = ((colour << 8) | 0xff).to_be_bytes();
    picture.data().chunks(4).filter(|pixel| *pixel == opaque).count()
}

fn all_differ(scenes: &[Scene]) -> bool {
    scenes.iter().map(|scene| draw(scene).take()).collect::<HashSet<_>>().len() == scenes.len()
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
        canvas.sprite(&species.emoji, Spot::new(18.0, 36.0, 36.0));
        let picture = canvas.into_pixmap().unwrap();

        let top_rows = picture.pixels().iter().take(36 * WIDTH as usize);
        assert!(top_rows.filter(|pixel| pixel.is_opaque()).count() > 50, "{species:?}");
    }
}

#[test]
fn every_kind_of_scene_is_a_small_opaque_png_even_when_crowded() {
    let crowd = vec![figure("🐉"); 9];
    let scenes = [
        adventure(9, &[Size::Boss; 9]),
        adventure(0, &[]),
        card(figure("🦊")),
        Scene::FaceOff { home: figure("🦊"), away: figure("🐙") },
        Scene::Team { members: crowd.clone(), habitat: None, potential: [u32::MAX; 3] },
        Scene::Team { members: vec![], habitat: Some(Habitat::Sea), potential: [0; 3] },
        Scene::LineUps { terrain: Habitat::Sky, home: crowd.clone(), away: crowd },
    ];
    for scene in scenes {
        let png = stage::compose(&scene).into_png().unwrap();
        let picture = image::load_from_memory(&png).unwrap().into_rgba8();

        assert!(png.len() < 128 << 10, "{} bytes for {scene:?}", png.len());
        assert_eq!(picture.dimensions(), (WIDTH, HEIGHT));
        assert!(picture.pixels().all(|pixel| pixel[3] == u8::MAX), "{scene:?}");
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
    const FROG_GREEN: u32 = 0x77b255;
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

#[test]
fn art_that_cannot_be_drawn_becomes_paw_prints() {
    let markup = figure(r#""/><rect width="640" height="240"/>"#);
    let damaged = Figure { art: Art::Upload(Portrait::from_stored(vec![1, 2])), ..figure("") };

    let paws = draw(&card(figure("🐾")));

    assert!(draw(&card(markup)) == paws);
    assert!(draw(&card(damaged)) == paws);
}
