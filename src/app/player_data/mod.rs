//! All that is stored about one person: exporting, importing and erasing it.

pub mod check;
pub mod erase;
pub mod export;
mod file;
pub mod import;
mod rows;
