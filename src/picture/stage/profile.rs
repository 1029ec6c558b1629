//! A player's card: hero and partner on the left, figures on the right, and badges below.

use super::props::{medal, podium, radiance, wash};
use super::{first, in_row};
use crate::picture::canvas::{Canvas, Spot};
use crate::picture::figure::{Actor, Facing, cast, drawable, hero, likeness, roundel, sticker};
use crate::picture::palette::{AMBER, Colour, GOLD, INK, SLATE, WHITE};
use crate::picture::tint::Tint;
use crate::picture::{Art, Badge, Profile, digits};

pub(super) const HEIGHT: u32 = 320;

const MAX_BADGES: usize = 6;

pub(super) fn card(canvas: &mut Canvas, profile: &Profile) {
    let colour = profile.partner.as_ref().map_or(SLATE, |partner| Colour::of(partner.element));
    canvas.merged(|canvas| background(canvas, colour));
    pair(canvas, profile);

    let level = Spot::new(52.0, 90.0, 76.0);
    canvas.styled(
        "rosette",
        level,
        &format!(r#"fill="{GOLD}" stroke="{AMBER}" stroke-width=".04""#),
    );
    digits::write(canvas, &profile.level.to_string(), INK, level.part(0.0, 0.32, 0.36), 54.0);
    roundel(canvas, &drawable(&profile.title), GOLD, INK, Spot::new(364.0, 80.0, 60.0));

    let tier = profile.best_tier.map_or_else(|| "-".to_owned(), |tier| tier.to_string());
    let bestiary = format!("{}/{}", profile.tamed, profile.species);
    let share = profile.tamed as f32 / profile.species.max(1) as f32;
    tally(canvas, 16.0, "🏆", &profile.trophies.to_string(), 0.0);
    tally(canvas, 82.0, "🚩", &tier, 0.0);
    tally(canvas, 148.0, "📖", &bestiary, share.min(1.0));

    badges(canvas, first(&profile.badges, MAX_BADGES));
}

fn background(canvas: &mut Canvas, colour: Colour) {
    wash(canvas, HEIGHT, colour.towards(INK, 58), 1.0);
    radiance(canvas, Spot::new(208.0, 200.0, 170.0), colour.towards(WHITE, 15), 2.7);
    let shelf = SLATE.towards(INK, 55);
    canvas.add(format!(
        r#"<path d="M0 222H640V320H0Z" fill="{shelf}"/>
        <path d="M0 222H640" stroke="{GOLD}" stroke-width="2"/>
        <path d="M2 2H638V318H2Z" fill="none" stroke="{GOLD}" stroke-width="4"/>"#
    ));
}

fn pair(canvas: &mut Canvas, profile: &Profile) {
    let Some(partner) = &profile.partner else {
        return hero(canvas, "knight", Spot::new(208.0, 202.0, 156.0));
    };
    let spot = Spot::new(278.0, 186.0, 112.0);
    hero(canvas, "knight", Spot::new(136.0, 206.0, 128.0));
    podium(canvas, spot, Colour::of(partner.element));
    cast(canvas, [Actor::ordinary(partner, spot, Facing::Left)]);
}

/// A number beside its emblem, on a plate of which a `share` is filled.
fn tally(canvas: &mut Canvas, top: f32, emblem: &str, number: &str, share: f32) {
    const LEFT: f32 = 412.0;
    const LENGTH: f32 = 212.0;
    let plate = |length: f32, colour: Colour| {
        format!(
            r#"<rect x="{LEFT}" y="{top}" width="{length}" height="58" rx="14" fill="{colour}"/>"#
        )
    };
    let filled = Some((LENGTH * share).round()).filter(|&length| length > 0.0);
    canvas.add(plate(LENGTH, INK) + &filled.map(|length| plate(length, SLATE)).unwrap_or_default());
    sticker(canvas, emblem, WHITE, Spot::new(LEFT + 32.0, top + 48.0, 38.0));
    digits::write(canvas, number, WHITE, Spot::new(LEFT + 134.0, top + 43.0, 28.0), 136.0);
}

fn badges(canvas: &mut Canvas, badges: &[(Badge, bool)]) {
    for (index, (badge, won)) in badges.iter().enumerate() {
        let spot = Spot::new(in_row(index, badges.len(), 100.0), 296.0, 68.0);
        if *won {
            medal(canvas, badge, spot);
        } else {
            canvas.styled("rosette", spot, &format!(r#"fill="{}""#, SLATE.towards(INK, 20)));
            let art = Art::Emoji(badge.emoji.clone());
            likeness(canvas, &art, Tint::SILHOUETTE, spot.part(0.0, 0.25, 0.5));
        }
    }
}
