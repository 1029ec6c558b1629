//! What an adventure is made of, and the numbers that tune it.

mod actions;
mod boons;
mod effects;
mod guardians;
mod items;
mod talents;
mod tiers;
mod titans;
mod trades;
pub mod tuning;
mod wild;

pub use actions::{Attack, Spell, SpellEffect, cure};
pub use boons::{Boon, Family, Reaction, Trigger};
pub use effects::{Effect, Modifier, Stat};
pub use guardians::Guardian;
pub use items::{Bag, Item, ItemEffect, bag_limit, snare, starting_bag};
pub use talents::Talent;
pub use tiers::{Hardship, Twist};
pub use titans::Titan;
pub use trades::{Cost, Prize, Trade};
pub use wild::{Build, Intent, Wild};
