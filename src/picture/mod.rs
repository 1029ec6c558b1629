//! Draws scenes and decodes uploads.
//!
//! A [`Scene`] is laid out as SVG, from the shapes in `art/` and Twemoji's artwork, and a
//! [`Painter`] renders it when there is time. Pictures hold no text, so they need no fonts and
//! serve every language.

mod budget;
mod cache;
mod canvas;
mod emoji;
mod figure;
mod painter;
mod palette;
mod scene;
mod stage;
#[cfg(test)]
mod tests;
mod upload;

pub use emoji::emoji;
pub use painter::{Painter, Picture};
pub use palette::colour;
pub use scene::{Art, Badge, Cell, Figure, Foe, Portrait, Profile, Scene, Size};
pub use upload::{BadImage, MAX_PORTRAIT_BYTES, MAX_UPLOAD_BYTES, portrait};
