//! The title that a player's deeds have earned them.

crate::word_enum! {
    /// From the humblest up.
    pub enum Title { Newcomer, Adventurer, Tamer, Slayer, Champion, Legend }
}

/// What a title goes by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Deeds {
    pub level: u32,
    pub species_tamed: u32,
    pub best_tier: Option<u8>,
    pub has_every_badge: bool,
}

impl Title {
    /// The highest that these deeds have earned.
    pub fn of(deeds: Deeds) -> Self {
        match deeds {
            Deeds { best_tier: Some(20..), .. } => Self::Legend,
            Deeds { has_every_badge: true, .. } => Self::Champion,
            Deeds { best_tier: Some(_), .. } => Self::Slayer,
            Deeds { species_tamed: 10.., .. } => Self::Tamer,
            Deeds { level: 5.., .. } => Self::Adventurer,
            Deeds { .. } => Self::Newcomer,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_highest_title_that_is_earned_is_worn() {
        let tamer = Deeds { level: 5, species_tamed: 10, ..Deeds::default() };

        assert_eq!(Title::of(Deeds { level: 4, species_tamed: 9, ..tamer }), Title::Newcomer);
        assert_eq!(Title::of(tamer), Title::Tamer);
        assert_eq!(Title::of(Deeds { best_tier: Some(0), ..tamer }), Title::Slayer);
        assert_eq!(Title::of(Deeds { best_tier: Some(20), ..tamer }), Title::Legend);
    }
}
