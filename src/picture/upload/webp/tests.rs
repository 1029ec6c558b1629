use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::picture::upload::cost::TOO_MUCH_MEMORY;
use crate::picture::upload::tests::difference;

/// Gradients of colour and opacity, 21 by 19. The library can encode nothing lossy.
const LOSSY: &str = "\
    UklGRpAAAABXRUJQVlA4WAoAAAAQAAAAFAAAEgAAQUxQSBgAAAAJuYzof4BIgASs/v9sNEZMwARQsSxN8TFWUDggUgAA\
    AHADAJ0BKhUAEwA+bTCSRyQioaEoCqiADYlAE6ZQAEQy3UaqVAD+3AvF0rckH+tXN6G7Uv/nYP9JP7/dVZgS0fTF5lGV\
    WyuOmsINw+jeOcywAAA=";

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let length = u32::try_from(data.len()).unwrap().to_le_bytes();
    [name, &length, data, &[0][..data.len() % 2]].concat()
}

/// A WebP file with a canvas of one pixel.
fn webp_with(chunks: &[u8]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WEBP", &chunk(b"VP8X", &[0; 10])[..], chunks].concat())
}

fn animated(chunks: &[u8]) -> Vec<u8> {
    webp_with(&chunk(b"ANMF", &[&[0; FRAME_HEADER], chunks].concat()))
}

/// A lossless stream of one pixel, whose map names this group of tables. Every code has one symbol.
fn one_pixel_in_group(group: u32) -> Vec<u8> {
    let codes = |green, red| [green, red, 0, 0, 0].map(|symbol: u32| (0b101 | symbol << 3, 11));
    let (header, map) = ([(0x2f, 8), (0, 32)], (0b100, 7));
    let fields =
        [&header[..], &[map], &codes(group & 255, group >> 8), &codes(9, 9).repeat(4)].concat();
    let bits: Vec<_> =
        fields.iter().flat_map(|&(value, size)| (0..size).map(move |at| value >> at & 1)).collect();
    let bytes = bits.chunks(8).map(|byte| byte.iter().rfold(0, |all, &bit| all << 1 | bit as u8));
    chunk(b"VP8L", &bytes.collect::<Vec<_>>())
}

#[test]
fn a_lossy_image_reads_as_the_library_reads_it_with_each_filter_and_as_a_frame() {
    let mut file = BASE64_STANDARD.decode(LOSSY).unwrap();
    let alpha = file.windows(4).position(|name| name == b"ALPH").unwrap();

    for filter in 0..4 {
        file[alpha + 8] = file[alpha + 8] & 3 | filter << 2;
        let expected = image::load_from_memory(&file).unwrap();

        assert!(difference(&decode(&file).unwrap(), &expected) <= 6, "filter {filter}");
        assert_eq!(decode(&animated(&file[alpha..])), decode(&file));
    }
}

#[test]
fn a_huge_frame_cannot_hide_behind_a_small_canvas() {
    let lossy = chunk(b"VP8 ", &[0, 0, 0, 0x9d, 0x01, 0x2a, 0xff, 0x3f, 0xff, 0x3f]);
    let lossless = chunk(b"VP8L", &[0x2f, 0xfe, 0xbf, 0xff, 0x0f]);

    for (frame, millions) in [(lossy, 30), (lossless, 12)] {
        for file in [webp_with(&frame), animated(&frame)] {
            let Err(BadImage::TooManyPixels { width, height, max_pixels }) = decode(&file) else {
                panic!("it is not refused for its size");
            };
            assert_eq!((width, height, max_pixels / 1_000_000), (16383, 16383, millions));
        }
    }
}

#[test]
fn one_pixel_cannot_ask_for_more_tables_than_fit() {
    assert_eq!(*decode(&webp_with(&one_pixel_in_group(3))).unwrap().to_rgb8(), [9, 9, 0]);
    assert_eq!(decode(&webp_with(&one_pixel_in_group(65535))), Err(TOO_MUCH_MEMORY));
}

#[test]
fn a_chunk_longer_than_its_file_never_reaches_the_decoder() {
    assert_eq!(decode(&webp_with(b"EXIF\xf0\xff\xff\xff")), Err(BadImage::Damaged));
}
