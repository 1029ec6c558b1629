//! The screens of cups.

pub mod board;
mod bracket;
pub mod cards;
pub mod plan;
mod refusal;
mod sheet;

pub use refusal::{Refused, Unclear};
pub use sheet::{Entrant, Sheet};
