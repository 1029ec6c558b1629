//! The screens of `/creature`.

mod look;
mod refusal;

pub use look::{Look, Name, element_emoji, move_detail, move_line};
pub use refusal::Refused;
