//! Draws scenes and decodes uploads.
