//! The private fights of one round that a whole server has in common: raids and sightings.

mod begin;
mod raid;
mod sighting;
#[cfg(test)]
pub mod tests;

use crate::api::Answer;
use crate::api::community::Event;
use crate::app::shared::{Outcome, PlayerRequest};

pub async fn press(request: &PlayerRequest<'_>, event: Event) -> Outcome {
    match event {
        Event::Raid => raid::show(request).await.map(Answer::Card),
        Event::ShareRaid => raid::share(request).await.map(Answer::Card),
        Event::Attempt => raid::attempt(request).await.map(Answer::Post),
        Event::Sighting(ends_at) => sighting::approach(request, ends_at).await.map(Answer::Post),
    }
}
