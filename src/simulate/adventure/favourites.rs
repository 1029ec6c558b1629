//! How much the players who do not look ahead like each boon.

use crate::content::Key;
use crate::content::adventure::Boon;

/// Tuned on the rounds won at tier 10. A boon that is not here counts 0.
const LIKINGS: &[(&str, f64)] = &[
    ("pack-leader", 2.82),
    ("braced-stance", 2.64),
    ("keen-eye", 2.35),
    ("deep-cut", 2.01),
    ("stunning-blow", 2.00),
    ("second-wind", 1.67),
    ("short-nap", 1.64),
    ("warding-words", 1.55),
    ("follow-through", 1.54),
    ("quick-wits", 1.50),
    ("heavy-armour", 1.46),
    ("wild-call", 1.45),
    ("natural-enemy", 1.26),
    ("low-bar", 1.15),
    ("close-ranks", 1.00),
    ("tin-flask", 0.77),
    ("deep-breath", 0.71),
    ("off-balance", 0.69),
    ("head-start", 0.63),
    ("bramble-guard", 0.58),
    ("whetstone", 0.56),
    ("tough-bark", 0.47),
    ("sigh-of-relief", 0.27),
    ("chain-spark", 0.18),
    ("tailwind", 0.14),
    ("wildfire", 0.13),
    ("light-whistle", 0.03),
    ("kind-hands", 0.03),
    ("sweet-tooth", 0.02),
    ("field-medic", -0.00),
    ("shock-wave", -0.09),
    ("victory-lap", -0.18),
    ("wind-up", -0.25),
    ("lingering-flame", -0.28),
    ("firecrackers", -0.31),
    ("bright-runes", -0.38),
    ("old-friends", -0.41),
    ("trail-rations", -0.42),
    ("spell-echo", -0.75),
    ("padded-coat", -1.08),
    ("wide-swing", -1.14),
    ("spring-water", -1.19),
    ("thirsty-blade", -1.30),
    ("glass-blade", -1.82),
];

pub(super) fn liking(boon: &Key<Boon>) -> f64 {
    LIKINGS.iter().find(|(key, _)| *key == boon.as_str()).map_or(0.0, |&(_, liking)| liking)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_a_boon() {
        assert!(LIKINGS.iter().all(|(key, _)| key.parse::<Key<Boon>>().is_ok()));
    }
}
