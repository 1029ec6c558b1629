//! The kinds of live battle: how each is started, read, woken, shown and ended, with nobody typing.

pub mod adventure;
pub mod challenge;
pub mod cup;
pub mod live;
pub mod recovery;
#[cfg(test)]
mod tests;
pub mod trade;
pub mod trainer;
pub mod withdrawal;
