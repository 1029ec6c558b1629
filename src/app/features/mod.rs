//! What players and moderators ask for. No feature knows another.

pub mod admin;
pub mod adventure;
pub mod arena;
pub mod channel;
pub mod companions;
pub mod creature;
pub mod cups;
pub mod departures;
pub mod forms;
pub mod home;
pub mod notices;
pub mod outings;
pub mod player;
pub mod privacy;
pub mod progress;
pub mod records;
pub mod team;
pub mod trades;
pub mod trainer;
