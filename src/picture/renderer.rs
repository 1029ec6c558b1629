//! Composes pictures from sprites, which it renders once and keeps.

use super::cache::Cache;
use super::canvas::Canvas;
use super::scene::digest;
use super::sprite::{Bitmap, Sprite};
use super::{Scene, indexed, stage, svg};

/// Room for the backdrops, and for every species at the sizes in which boards show it.
const SPRITE_BYTES: usize = 6 << 20;

/// Draws scenes on the calling thread. It is fastest with figures that it has drawn before.
pub struct Renderer {
    sprites: Cache<Sprite>,
}

impl Default for Renderer {
    fn default() -> Self {
        Self { sprites: Cache::new(SPRITE_BYTES) }
    }
}

impl Renderer {
    /// The scene as a PNG file of [`Scene::size`].
    pub fn png(&mut self, scene: &Scene) -> anyhow::Result<Vec<u8>> {
        Ok(indexed::encode(&self.bitmap(&stage::compose(scene), scene.size())?)?)
    }

    pub(super) fn bitmap(&mut self, canvas: &Canvas, size: (u32, u32)) -> anyhow::Result<Bitmap> {
        let mut bitmap = Bitmap::new(size.0, size.1);
        for piece in canvas.pieces() {
            let mut draw = |sprite: &Sprite| match piece.tint {
                Some(tint) => bitmap.draw(&sprite.tinted(tint), piece.x, piece.y),
                None => bitmap.draw(sprite, piece.x, piece.y),
            };
            let key = digest(&piece.markup);
            if let Some(sprite) = self.sprites.get(key) {
                draw(sprite);
            } else {
                let sprite = svg::render(&piece.markup)?;
                draw(&sprite);
                let bytes = sprite.bytes();
                self.sprites.put(key, sprite, bytes);
            }
        }
        Ok(bitmap)
    }
}
