//! Creature.
