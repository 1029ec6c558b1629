use image::{GenericImageView, Rgb, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use proptest::prelude::*;

use super::*;
use crate::picture::upload::tests::{TURN_CLOCKWISE, difference};

fn gradient(x: u32, y: u32) -> [u8; 3] {
    [40 + x, 220 - y, 60 + (x + y) / 2].map(|level| level as u8)
}

/// A gradient of 100 by 70 under a chequer, which gives every block detail to skip.
fn photo(colour: ColorType, set_up: impl FnOnce(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let samples = RgbImage::new(100, 70)
        .enumerate_pixels()
        .flat_map(|(x, y, _)| {
            let [red, green, blue] =
                gradient(x, y).map(|it| if (x + y) % 2 == 0 { it - 20 } else { it + 20 });
            match colour {
                ColorType::Luma => vec![green],
                ColorType::Rgb => vec![red, green, blue],
                _ => vec![!red, !green, !blue, 0],
            }
        })
        .collect::<Vec<_>>();
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, 90);
    set_up(&mut encoder);
    encoder.encode(&samples, 100, 70, colour).unwrap();
    file
}

fn at_an_eighth(file: &[u8]) -> Option<DynamicImage> {
    eighth::decode(file, &header(file).ok()?.0)
}

fn segment(code: u8, data: &[u8]) -> Vec<u8> {
    [&[0xff, code], &(data.len() as u16 + 2).to_be_bytes(), data].concat()
}

/// A sideways, grey, progressive file, whose first scan is `blocks` long and sets each to 0, and
/// whose second adds the lowest bit to each, which is worth 10 levels.
fn sideways(kind: u8, width: u16, height: u16, blocks: usize) -> Vec<u8> {
    let one_code = [&[0, 1][..], &[0; 16]].concat();
    [
        vec![0xff, 0xd8],
        segment(0xe1, &[b"Exif\0\0", TURN_CLOCKWISE].concat()),
        segment(0xdb, &[&[0][..], &[80; 64]].concat()),
        segment(
            kind,
            &[&[8][..], &height.to_be_bytes(), &width.to_be_bytes(), &[1, 1, 0x11, 0]].concat(),
        ),
        segment(0xc4, &one_code),
        segment(0xda, &[1, 1, 0, 0, 0, 0x01]),
        vec![0; blocks.div_ceil(8)],
        segment(0xda, &[1, 1, 0, 0, 0, 0x10]),
        [0xff, 0].repeat(blocks.div_ceil(8)),
        b"\xff\xd9 and a motion photo's video \xff\xda\0\x02".to_vec(),
    ]
    .concat()
}

#[test]
fn every_layout_gives_the_mean_of_each_block() {
    use {ColorType as Colour, SamplingFactor as Sampling};
    for colour in [Colour::Luma, Colour::Rgb, Colour::Cmyk, Colour::CmykAsYcck] {
        let expected = RgbImage::from_fn(13, 9, |x, y| {
            let levels = gradient((x * 8 + 4).min(98), y * 8 + 4);
            Rgb(if colour == Colour::Luma { [levels[1]; 3] } else { levels })
        });
        // The encoder subsamples by skipping, which for plain inks leaves one shade of the chequer.
        let samplings = [Sampling::F_1_1, Sampling::F_2_1, Sampling::F_2_2];
        for sampling in samplings.into_iter().take(if colour == Colour::Cmyk { 1 } else { 3 }) {
            for (progressive, interval) in [(false, 0), (false, 3), (true, 0), (true, 5)] {
                let file = photo(colour, |encoder| {
                    encoder.set_sampling_factor(sampling);
                    encoder.set_progressive(progressive);
                    encoder.set_restart_interval(interval);
                });

                let off = difference(&at_an_eighth(&file).unwrap(), &expected.clone().into());

                assert!(off <= 12, "{off}: {colour:?} {sampling:?} {progressive} {interval}");
            }
        }
    }
}

#[test]
fn a_progressive_photo_of_fifty_megapixels_is_read_to_its_last_bit_and_turned_upright() {
    let image = decode(&sideways(0xc2, 8160, 6120, 1020 * 765)).unwrap();

    assert_eq!(image.dimensions(), (144, 192));
    assert!(image.to_rgb8().iter().all(|&level| level == 138));
}

#[test]
fn what_cannot_be_read_is_refused_for_its_own_reason() {
    let too_many =
        BadImage::TooManyPixels { width: 20_000, height: 15_000, max_pixels: MAX_PIXELS };

    assert_eq!(decode(&sideways(0xc2, 20_000, 15_000, 8)), Err(too_many));
    // The largest photos pass the limits, and this one fails only for being cut short.
    assert_eq!(decode(&sideways(0xc2, 16_320, 12_240, 8)), Err(BadImage::Damaged));
    assert_eq!(decode(&sideways(0xca, 8, 8, 1)), Err(BadImage::RareJpeg));
    assert_eq!(decode(&sideways(0xc2, 0, 8, 1)), Err(BadImage::Damaged));
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn a_damaged_file_is_refused_or_fits_a_portrait(at in 2..700_usize, byte: u8) {
        static FILE: std::sync::LazyLock<Vec<u8>> =
            std::sync::LazyLock::new(|| photo(ColorType::Rgb, |_| ()));
        let mut file = FILE.clone();
        file[at] = byte;

        if let Some(image) = at_an_eighth(&file) {
            prop_assert!(image.width().max(image.height()) <= SIDES[0]);
        }
    }
}
