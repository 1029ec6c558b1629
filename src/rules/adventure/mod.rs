//! Heroes against creatures.
