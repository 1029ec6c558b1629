//! Draws scenes and decodes uploads.

mod palette;
mod scene;

pub use palette::colour;
pub use scene::{Art, Figure, Foe, Portrait, Scene, Size};
