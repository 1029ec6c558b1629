//! Renders a piece of SVG, with the shapes and emoji that it names.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use anyhow::Context;
use resvg::tiny_skia::{IntRect, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::emoji::artwork;
use super::sprite::Sprite;

/// Nothing further than this from a piece's origin, or half as far above it, is in any picture. A
/// very narrow portrait would otherwise take a pixmap of many megabytes.
const REACH: i32 = 648;

/// The markup of each shape, by its id. A shape begins on a line that is indented once.
static SHAPES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let elements = include_str!("art/shapes.svg").trim_end().trim_end_matches("</svg>");
    let starts = elements.match_indices("\n  <").map(|(at, _)| at);
    let starts = starts.filter(|&at| !elements[at..].starts_with("\n  </"));
    let bounds: Vec<_> = starts.chain([elements.len()]).collect();
    let shapes = bounds.windows(2).map(|bounds| &elements[bounds[0]..bounds[1]]);
    shapes.filter_map(|shape| Some((quoted(shape, " id=\"").next()?, shape))).collect()
});

/// A sprite of all that the markup covers, with the same origin.
pub(super) fn render(markup: &str) -> anyhow::Result<Sprite> {
    let tree = Tree::from_str(&document(markup), &Options::default(), &Resolvers::default())?;
    let bounds = tree.root().abs_layer_bounding_box().context("nothing is drawn")?.to_int_rect();
    let reach = IntRect::from_ltrb(-REACH, -REACH / 2, REACH, REACH);
    let bounds = reach.and_then(|reach| reach.intersect(&bounds)).context("all is out of sight")?;
    // Smoothed edges reach one pixel further than the shapes do.
    let (left, top) = (bounds.x() - 1, bounds.y() - 1);
    let mut pixmap = Pixmap::new(bounds.width() + 2, bounds.height() + 2).context("no area")?;
    resvg::render(
        &tree,
        Transform::from_translate(-left as f32, -top as f32),
        &mut pixmap.as_mut(),
    );
    Ok(Sprite::new(&pixmap, left, top))
}

/// Parsing is much of the cost of a small piece, so its document defines only what it uses.
fn document(markup: &str) -> String {
    let mut definitions = String::new();
    define(markup, &mut BTreeSet::new(), &mut definitions);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="640" height="240">
        <defs>{definitions}</defs>{markup}</svg>"#
    )
}

fn define<'a>(markup: &'a str, known: &mut BTreeSet<&'a str>, definitions: &mut String) {
    for name in quoted(markup, "href=\"#").chain(quoted(markup, "url(#")) {
        if !known.insert(name) {
            continue;
        }
        if let Some(shape) = SHAPES.get(name) {
            definitions.push_str(shape);
            define(shape, known, definitions);
        } else {
            definitions.extend(emoji_shape(name));
        }
    }
}

/// The name that follows each `opening`.
fn quoted<'a>(markup: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    markup.split(opening).skip(1).filter_map(|rest| rest.split(['"', ')']).next())
}

fn emoji_shape(emoji: &str) -> Option<String> {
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
