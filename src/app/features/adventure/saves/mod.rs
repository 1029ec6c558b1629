//! Save slots and save files.

mod file;
mod loading;
mod saving;
mod slots;

pub use loading::{load, load_pressed, undo_pressed};
pub use saving::{replace, save, save_pressed};
pub use slots::show;
