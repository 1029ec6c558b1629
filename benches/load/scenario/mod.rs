//! The scenarios: one file for each.

pub mod crash;
pub mod crowded;
pub mod flood;
pub mod ramp;
pub mod soak;
pub mod startup;
pub mod steady;

use anyhow::Result;

use crate::report::Figure;
use crate::rig::Rig;

/// The load at which the targets must hold.
const BATTLES: u32 = 1000;

fn peak_memory(rig: &Rig) -> Result<Figure> {
    Ok(Figure::mib("resident memory, peak", rig.bot()?.peak_mib()?).at_most(80))
}
