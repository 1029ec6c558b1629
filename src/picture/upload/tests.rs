use std::io::Cursor;

use image::codecs::gif::GifEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::codecs::webp::WebPEncoder;
use image::{Frame, GenericImageView, GrayImage, ImageEncoder, Rgb, RgbImage, Rgba, RgbaImage};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];

pub const TURN_CLOCKWISE: &[u8] =
    b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Red on the left and blue on the right.
fn flag(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] })
    })
}

fn noise() -> RgbaImage {
    let mut image = RgbaImage::new(192, 192);
    ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut image);
    image
}

async fn stored(file: Vec<u8>) -> DynamicImage {
    image::load_from_memory(portrait(file).await.unwrap().bytes()).unwrap()
}

/// The most that any channel of any pixel differs by.
pub fn difference(one: &DynamicImage, other: &DynamicImage) -> u8 {
    assert_eq!(one.dimensions(), other.dimensions());
    one.to_rgba8().iter().zip(other.to_rgba8().iter()).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

/// A grey PNG file with this header, and `rows` as they are before compression.
fn raw_png(width: u32, height: u32, interlaced: bool, rows: &[u8]) -> Vec<u8> {
    let mut info = ::png::Info::with_size(width, height);
    info.interlaced = interlaced;
    let length = rows.len() as u16;
    let uncompressed =
        [&[0x78, 1, 1][..], &length.to_le_bytes(), &(!length).to_le_bytes(), rows, &[0; 4]];
    let mut file = Vec::new();
    let mut writer = ::png::Encoder::with_info(&mut file, info).unwrap().write_header().unwrap();
    writer.write_chunk(::png::chunk::IDAT, &uncompressed.concat()).unwrap();
    drop(writer);
    file
}

fn is_red(pixel: Rgba<u8>) -> bool {
    pixel[0] > 200 && pixel[2] < 50
}

#[tokio::test]
async fn each_format_is_known_by_its_content_and_shrunk_in_proportion() {
    for format in FORMATS {
        let image = stored(file(flag(384, 64), format)).await;

        assert_eq!(image.dimensions(), (192, 32), "{format:?}");
        assert!(is_red(image.get_pixel(9, 9)) && !is_red(image.get_pixel(180, 9)), "{format:?}");
    }
}

#[tokio::test]
async fn the_smallest_and_thinnest_images_keep_a_pixel() {
    assert_eq!(stored(file(flag(1, 1), ImageFormat::Png)).await.dimensions(), (1, 1));
    assert_eq!(stored(file(flag(9000, 1), ImageFormat::Png)).await.dimensions(), (192, 1));
}

#[tokio::test]
async fn a_scrolling_screenshot_is_admitted() {
    let screenshot = file(GrayImage::new(720, 19_200), ImageFormat::Png);

    assert_eq!(stored(screenshot).await.dimensions(), (7, 192));
}

#[tokio::test]
async fn a_photo_taken_sideways_is_turned_upright() {
    fn sideways(mut encoder: impl ImageEncoder) {
        encoder.set_exif_metadata(TURN_CLOCKWISE.to_vec()).unwrap();
        flag(64, 32).write_with_encoder(encoder).unwrap();
    }
    let [mut jpeg, mut png, mut webp] = [const { Vec::new() }; 3];
    sideways(JpegEncoder::new(&mut jpeg));
    sideways(PngEncoder::new(&mut png));
    sideways(WebPEncoder::new_lossless(&mut webp));

    for photo in [jpeg, png, webp] {
        let image = stored(photo).await;

        assert_eq!(image.dimensions(), (32, 64));
        assert!(is_red(image.get_pixel(28, 4)) && !is_red(image.get_pixel(4, 60)));
    }
}

#[tokio::test]
async fn an_animation_gives_its_first_frame() {
    let frames = [[255, 0, 0, 255], [0, 0, 255, 255]]
        .map(|colour| Frame::new(RgbaImage::from_pixel(8, 8, Rgba(colour))));
    let mut gif = Vec::new();
    GifEncoder::new(&mut gif).encode_frames(frames).unwrap();

    assert!(is_red(stored(gif).await.get_pixel(4, 4)));
}

#[tokio::test]
async fn transparency_is_kept() {
    let half = RgbaImage::from_fn(400, 8, |x, _| Rgba([9, 9, 9, if x < 200 { 0 } else { 255 }]));

    let image = stored(file(half, ImageFormat::WebP)).await;

    assert_eq!((image.get_pixel(9, 1)[3], image.get_pixel(180, 1)[3]), (0, 255));
}

#[tokio::test]
async fn even_noise_is_stored_within_the_limit() {
    let portrait = portrait(file(noise(), ImageFormat::Png)).await.unwrap();

    assert!(portrait.bytes().len() <= MAX_PORTRAIT_BYTES);
}

#[tokio::test]
async fn a_portrait_imported_again_is_unchanged() {
    for upload in [file(flag(300, 200), ImageFormat::Jpeg), file(noise(), ImageFormat::Png)] {
        let exported = portrait(upload).await.unwrap();

        assert_eq!(portrait(exported.bytes().to_vec()).await, Ok(exported));
    }
}

#[tokio::test]
async fn other_kinds_of_file_are_refused() {
    for other in [&b""[..], b"hello", b"<svg/>", b"BM a bitmap", b"%PDF-1.7"] {
        assert_eq!(portrait(other.to_vec()).await, Err(BadImage::UnknownFormat));
    }
}

#[tokio::test]
async fn a_file_cut_short_is_refused() {
    for format in FORMATS {
        let mut cut = file(flag(64, 64), format);
        cut.truncate(40);

        assert_eq!(portrait(cut).await, Err(BadImage::Damaged), "{format:?}");
    }
}

#[tokio::test]
async fn a_file_past_the_limit_is_refused_with_its_size() {
    let (bytes, max_bytes) = (MAX_UPLOAD_BYTES + 1, MAX_UPLOAD_BYTES);

    assert_eq!(portrait(vec![0; bytes]).await, Err(BadImage::TooManyBytes { bytes, max_bytes }));
}

#[tokio::test]
async fn a_small_file_of_too_many_pixels_is_refused_with_its_size() {
    let mut gif = file(flag(2, 2), ImageFormat::Gif);
    let frame = gif.windows(9).position(|it| it == b",\0\0\0\0\x02\0\x02\0").unwrap();
    gif[frame + 5..frame + 9].fill(0xff);

    for file in [gif, raw_png(65535, 65535, false, &[])] {
        let refusal = portrait(file).await.unwrap_err();

        assert!(matches!(
            refusal,
            BadImage::TooManyPixels {
                width: 65535,
                height: 65535,
                max_pixels: 50_000_000..=64_000_000
            }
        ));
    }
}

#[tokio::test]
async fn a_row_too_long_to_hold_is_refused() {
    assert_eq!(portrait(raw_png(10_000_000, 1, false, &[])).await, Err(cost::TOO_MUCH_MEMORY));
}

#[tokio::test]
async fn deep_colour_reads_as_its_eight_bit_self() {
    let deep = DynamicImage::from(flag(64, 8)).into_rgba16();

    assert_eq!(stored(file(deep, ImageFormat::Png)).await, flag(64, 8).into());
}

#[tokio::test]
async fn an_interlaced_image_has_each_pixel_in_its_place() {
    // Each row begins with its filter, 0. Two of the seven passes are empty at this size.
    let rows = [0, 1, 0, 3, 0, 7, 9, 0, 2, 0, 8, 0, 4, 5, 6];

    let image = stored(raw_png(3, 3, true, &rows)).await;

    assert_eq!(*image.to_luma8(), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[tokio::test]
async fn heic_and_avif_are_told_from_other_files_of_their_family() {
    for (brand, refusal) in [
        ("heic", BadImage::Heif),
        ("mif1", BadImage::Heif),
        ("avif", BadImage::Heif),
        ("mp42", BadImage::UnknownFormat),
    ] {
        assert_eq!(portrait(format!("\0\0\0\x18ftyp{brand}\0\0\0\0").into()).await, Err(refusal));
    }
}
