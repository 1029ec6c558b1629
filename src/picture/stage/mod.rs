//! Lays out each kind of scene.

mod battle;
mod bracket;
mod grid;
mod prize;
mod profile;
mod props;
mod showcase;

use super::Scene;
use super::canvas::Canvas;

const WIDTH: u32 = 640;
const MIDDLE: f32 = WIDTH as f32 / 2.0;

/// The heights of a battle's picture and of a card's.
const STRIP: u32 = 160;
const CARD: u32 = 240;

const MAX_TEAM: usize = 6;

impl Scene {
    /// The width and height of the scene's picture in pixels, without drawing it.
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Adventure { .. } | Self::FaceOff { .. } | Self::LineUps { .. } => (WIDTH, STRIP),
            Self::Creature { .. }
            | Self::Team { .. }
            | Self::Choice(_)
            | Self::Tamed { .. }
            | Self::Evolved { .. }
            | Self::Badge { .. }
            | Self::Clear { .. } => (WIDTH, CARD),
            Self::Profile(_) => (WIDTH, profile::HEIGHT),
            Self::Grid(cells) => grid::size(cells),
            Self::Bracket(rounds) => (WIDTH, bracket::height(rounds)),
        }
    }
}

pub(super) fn compose(scene: &Scene) -> Canvas {
    let mut composed = Canvas::default();
    let canvas = &mut composed;
    match scene {
        Scene::Adventure { habitat, heroes, companions, foes } => {
            battle::adventure(canvas, *habitat, *heroes, companions, foes);
        }
        Scene::FaceOff { home, away } => battle::face_off(canvas, home, away),
        Scene::LineUps { terrain, home, away } => battle::line_ups(canvas, *terrain, home, away),
        Scene::Creature { figure, habitat } => showcase::creature(canvas, figure, *habitat),
        Scene::Team { members, habitat, potential } => {
            showcase::team(canvas, members, *habitat, *potential);
        }
        Scene::Choice(figures) => showcase::choice(canvas, figures),
        Scene::Tamed { figure, .. } if figure.golden => prize::golden(canvas, figure),
        Scene::Tamed { figure, habitat } => prize::tamed(canvas, figure, *habitat),
        Scene::Evolved { from, into, habitat } => prize::evolved(canvas, from, into, *habitat),
        Scene::Badge { badge, prize } => prize::badge(canvas, badge, prize.as_ref()),
        Scene::Clear { tier, habitat, heroes, guardian } => {
            prize::clear(canvas, *tier, *habitat, *heroes, guardian);
        }
        Scene::Profile(profile) => profile::card(canvas, profile),
        Scene::Grid(cells) => grid::cells(canvas, cells),
        Scene::Bracket(rounds) => bracket::draw(canvas, rounds),
    }
    composed
}

fn first<T>(all: &[T], most: usize) -> &[T] {
    all.get(..most).unwrap_or(all)
}

/// Where the middle of one of `count` things goes, in a row that is centred in the picture.
fn in_row(index: usize, count: usize, pitch: f32) -> f32 {
    MIDDLE + pitch * (index as f32 - (count as f32 - 1.0) / 2.0)
}
