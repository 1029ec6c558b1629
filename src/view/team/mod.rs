//! The screens of `/team`.

mod refusal;

pub use refusal::Refused;
