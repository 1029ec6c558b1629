//! Unattended duels.
