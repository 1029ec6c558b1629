//! Spells, items, wild creatures and the numbers that tune an adventure.
