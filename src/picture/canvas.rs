//! Collects SVG markup and renders it.
//!
//! Markup places a sprite with `<use href="#name">`, where the name is an emoji or an id in
//! `art/sprites.svg`. A sprite is one unit square and stands on its origin.

use std::collections::BTreeSet;

use anyhow::Context;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::emoji::artwork;

pub(super) const WIDTH: u32 = 640;
pub(super) const HEIGHT: u32 = 240;

/// Where something stands: the middle of its base, and its width and height.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub x: f32,
    pub y: f32,
    pub size: f32,
}

impl Spot {
    pub const fn new(x: f32, y: f32, size: f32) -> Self {
        Self { x, y, size }
    }

    /// Another spot, measured from this one in units of its size.
    pub fn part(self, right: f32, up: f32, size: f32) -> Self {
        Self::new(self.x + right * self.size, self.y - up * self.size, size * self.size)
    }

    /// The same spot on the other side of the picture.
    pub fn opposite(self) -> Self {
        Self { x: WIDTH as f32 - self.x, ..self }
    }

    /// The attribute that puts a sprite here.
    pub fn transform(self) -> String {
        format!(r#"transform="translate({} {}) scale({})""#, self.x, self.y, self.size)
    }
}

/// A picture in the making, drawn from back to front. Its first layer must be opaque.
#[derive(Default)]
pub(super) struct Canvas {
    markup: String,
}

impl Canvas {
    pub fn add(&mut self, markup: impl AsRef<str>) {
        self.markup.push_str(markup.as_ref());
    }

    pub fn sprite(&mut self, name: &str, spot: Spot) {
        self.styled(name, spot, "");
    }

    /// Places a sprite with some attributes for it to inherit.
    pub fn styled(&mut self, name: &str, spot: Spot, style: &str) {
        self.add(format!(r##"<use href="#{name}" {} {style}/>"##, spot.transform()));
    }

    pub fn into_png(self) -> anyhow::Result<Vec<u8>> {
        let pixmap = self.into_pixmap()?;
        let mut png = Vec::new();
        PngEncoder::new_with_quality(&mut png, CompressionType::Level(2), FilterType::Up)
            .write_image(pixmap.data(), WIDTH, HEIGHT, ExtendedColorType::Rgba8)?;
        Ok(png)
    }

    pub fn into_pixmap(self) -> anyhow::Result<Pixmap> {
        let tree = Tree::from_str(&self.document(), &Options::default(), &Resolvers::default())?;
        let mut pixmap = Pixmap::new(WIDTH, HEIGHT).context("the canvas has no area")?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
        Ok(pixmap)
    }

    fn document(&self) -> String {
        let links = self.markup.split("href=\"#").skip(1);
        let names: BTreeSet<_> = links.filter_map(|link| link.split('"').next()).collect();
        let emoji: String = names.into_iter().filter_map(emoji_sprite).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">
            <defs>{}{emoji}</defs>{}</svg>"#,
            include_str!("art/sprites.svg"),
            self.markup,
        )
    }
}

fn emoji_sprite(emoji: &str) -> Option<String> {
    // Different emoji use the same ids for their own parts.
    let artwork = artwork(emoji)?
        .replace(" id=\"", &format!(" id=\"{emoji}-"))
        .replace("url(#", &format!("url(#{emoji}-"))
        .replace("href=\"#", &format!("href=\"#{emoji}-"));
    let (_, rest) = artwork.split_once("<svg")?;
    Some(format!(
        r#"<g id="{emoji}"><svg x="-.5" y="-1" width="1" height="1" overflow="visible"{rest}</g>"#
    ))
}
